// The input is a game's rules, then optionally "|" and heaps. Besides crashes, it looks for a
// proved pattern that a plainly computed table contradicts, and for a winning move that does not
// win.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "game/kernels/kernel.h"
#include "game/report.h"
#include "game/sequence.h"

namespace upsolve::game {
namespace {

void check_pattern(const Analysis& analysis) {
  if (!analysis.proof || (analysis.measure != Measure::grundy && analysis.rules.can_split()))
    return;
  Meter meter({.seconds = 0});
  ValueTable table(4);
  table.reserve(1500);
  try {
    plain_kernel(analysis.rules, analysis.measure)->extend(table, 1500, meter);
  } catch (const Stopped&) {  // NOLINT(bugprone-empty-catch): a shorter table serves too.
  }
  for (std::int64_t heap = 0; heap < std::ssize(table); ++heap) {
    if (analysis.value(heap) != table[heap]) std::abort();
  }
}

void check_move(const Verdict& verdict) {
  if (!verdict.grundy || !verdict.first_wins || !is_certain(verdict.status)) return;
  if (!verdict.move || verdict.winning_moves == 0) std::abort();
  Number total = *verdict.grundy ^ value_of(*verdict.analysis, verdict.move->from);
  for (const Number& heap : verdict.move->to) total ^= value_of(*verdict.analysis, heap);
  if (total != 0) std::abort();
}

void play(const std::string& text) {
  const std::size_t bar = std::min(text.find('|'), text.size());
  const Rules rules = parse_rules(text.substr(0, bar));
  const Question question{static_cast<Measure>(text.size() % 3), true};
  const auto language = static_cast<Language>(text.size() % 2);
  if (bar == text.size()) {
    const Analysis analysis = analyse(rules, question.measure, {.seconds = 0});
    report_pattern(analysis, language);
    check_pattern(analysis);
    return;
  }
  const std::vector<Number> heaps = parse_heaps({"", text.substr(bar + 1)});
  const Verdict verdict = solve(rules, heaps, question, {.seconds = 0});
  report_verdict(verdict, heaps, question, language);
  check_move(verdict);
}

}  // namespace
}  // namespace upsolve::game

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    upsolve::game::play(std::string(data, data + size));
  } catch (const upsolve::Error&) {
    return 0;
  }
  return 0;
}
