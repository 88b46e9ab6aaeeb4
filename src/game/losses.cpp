#include <algorithm>
#include <optional>
#include <vector>

#include "base/strings.h"
#include "game/explain.h"
#include "game/wording.h"

namespace upsolve::game {
namespace {

constexpr std::size_t listed_heaps = 24;

/// The losing heaps as whole residue classes, and the heaps that break that rule.
struct ByResidue {
  std::int64_t modulus = 1;
  std::vector<std::int64_t> residues;
  std::vector<std::int64_t> others;      ///< They lose outside the classes.
  std::vector<std::int64_t> exceptions;  ///< They win inside the classes.

  std::size_t length() const { return residues.size() + others.size() + exceptions.size(); }
};

/// Sorts the heaps below `end`. `loses[r]` says whether class r counts as losing.
ByResidue sort_by_residue(const ValueTable& table, std::int64_t end,
                          const std::vector<bool>& loses) {
  ByResidue result{.modulus = static_cast<std::int64_t>(loses.size())};
  for (std::int64_t r = 0; r < result.modulus; ++r) {
    if (loses[r]) result.residues.push_back(r);
  }
  for (std::int64_t heap = 0; heap < end; ++heap) {
    const bool in_class = loses[heap % result.modulus];
    if (in_class == (table[heap] == 0)) continue;
    (in_class ? result.exceptions : result.others).push_back(heap);
  }
  return result;
}

/// The modulus, up to 64, that describes the losses below `end` in the fewest numbers.
ByResidue best_residues(const ValueTable& table, std::int64_t end) {
  ByResidue best;
  for (std::int64_t modulus = 1; modulus == 1 || (modulus <= 64 && modulus * 16 <= end);
       ++modulus) {
    std::vector<std::int64_t> losses(modulus);
    for (std::int64_t heap = 0; heap < end; ++heap) losses[heap % modulus] += table[heap] == 0;
    std::vector<bool> loses(modulus);
    for (std::int64_t r = 0; r < modulus; ++r) loses[r] = 4 * losses[r] * modulus > 3 * end;
    ByResidue candidate = sort_by_residue(table, end, loses);
    if (modulus == 1 || 2 * candidate.length() < best.length()) best = std::move(candidate);
  }
  return best;
}

std::string listing(const std::vector<std::int64_t>& numbers) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < std::min(numbers.size(), listed_heaps); ++i) {
    parts.push_back(std::to_string(numbers[i]));
  }
  if (numbers.size() > listed_heaps) parts.emplace_back("…");
  return join(parts, ", ");
}

std::string in_words(const ByResidue& losses, const Wording& say) {
  if (losses.residues.empty()) {
    return losses.others.empty() ? say("none", "없음") : listing(losses.others);
  }
  std::string text = say("all n with n mod {0} = {1}", "n mod {0} = {1}인 모든 n", losses.modulus,
                         listing(losses.residues));
  if (losses.modulus == 1) text = say("all n", "모든 n");
  if (losses.modulus == 2) {
    text = losses.residues[0] == 0 ? say("all even n", "모든 짝수") : say("all odd n", "모든 홀수");
  }
  if (!losses.exceptions.empty())
    text += say(" except {0}", "({0} 제외)", listing(losses.exceptions));
  if (!losses.others.empty()) text += say("; and {0}", ", 그리고 {0}", listing(losses.others));
  return text;
}

/// From a pattern that the table holds in full. With a saltus, no class loses for ever.
ByResidue periodic_losses(const Analysis& analysis) {
  const auto [start, period, saltus] = *analysis.pattern;
  if (saltus != 0) return sort_by_residue(analysis.table, start + period, {false});
  ValueTable outcomes;
  outcomes.reserve(start + period);
  for (std::int64_t heap = 0; heap < start + period; ++heap) outcomes.push(analysis.wins(heap));
  const Pattern least = least_pattern(outcomes, *analysis.pattern);
  std::vector<bool> loses(least.period);
  for (std::int64_t heap = start; heap < start + least.period; ++heap) {
    loses[heap % least.period] = outcomes[heap] == 0;
  }
  return sort_by_residue(outcomes, start, loses);
}

}  // namespace

std::string describe_losses(const Analysis& analysis, Language language) {
  const Wording say(language);
  if (analysis.is_interval()) {
    const std::int64_t length = analysis.rules.takes[0].low;
    const std::int64_t first = analysis.measure == Measure::misere ? length : 0;
    const std::string run = length == 1
                                ? say("= {0}", "= {0}", first)
                                : say("in {0}..{1}", "∈ {0}..{1}", first, first + length - 1);
    return say("Losing heaps: all n with n mod {0} {1}.", "지는 더미: n mod {0} {1}인 모든 n.",
               analysis.pattern->period, run);
  }
  if (analysis.pattern && analysis.pattern->preperiod + analysis.pattern->period < 1 << 24) {
    const std::string losses = in_words(periodic_losses(analysis), say);
    const std::string stop = losses.ends_with("…") ? "" : ".";
    return analysis.proof
               ? say("Losing heaps: {0}{1}", "지는 더미: {0}{1}", losses, stop)
               : say("Losing heaps up to {2}: {0}{1}", "크기 {2}까지의 지는 더미: {0}{1}", losses,
                     stop, analysis.checked_to());
  }
  const auto end = static_cast<std::int64_t>(std::min<std::size_t>(analysis.table.size(), 1 << 16));
  const std::string losses = in_words(best_residues(analysis.table, end), say);
  return say("Losing heaps up to {2}: {0}{1}", "크기 {2}까지의 지는 더미: {0}{1}", losses,
             losses.ends_with("…") ? "" : ".", end - 1);
}

}  // namespace upsolve::game
