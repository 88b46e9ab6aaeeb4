#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "catalog/aaab/aaab.h"
#include "catalog/texts.h"

namespace upsolve::catalog::aaab {
namespace {

/// What eight letters do to the count of A less B.
struct Swing {
  std::int8_t lowest = 0;
  std::int8_t total = 0;
};

/// By a mask in which bit k is set if the k-th letter is A.
constexpr std::array<Swing, 256> swings = [] {
  std::array<Swing, 256> table;
  for (unsigned mask = 0; mask < table.size(); ++mask) {
    for (unsigned k = 0; k < 8; ++k) {
      (mask >> k & 1) != 0 ? ++table[mask].total : --table[mask].total;
      table[mask].lowest = std::min(table[mask].lowest, table[mask].total);
    }
  }
  return table;
}();

}  // namespace

std::optional<std::size_t> overdrawn_prefix(std::string_view text) {
  std::int64_t balance = 0;
  std::size_t at = 0;
  for (; std::endian::native == std::endian::little && at + 8 <= text.size(); at += 8) {
    // 'A' is odd and 'B' even; the product gathers the eight low bits in its top byte.
    std::uint64_t letters = 0;
    std::memcpy(&letters, text.data() + at, 8);
    const Swing swing = swings[(letters & 0x0101010101010101) * 0x0102040810204080 >> 56];
    if (balance + swing.lowest < 0) break;
    balance += swing.total;
  }
  while (at < text.size()) {
    balance += 2 * (text[at++] & 1) - 1;
    if (balance < 0) return at;
  }
  return std::nullopt;
}

bool can_build(std::string_view text) {
  return text.back() == 'B' && !overdrawn_prefix(text);
}

std::vector<Insertion> insertions(std::string_view text) {
  // Take the string apart from the left: what has been read is always a run of A. Each B leaves
  // with the A before it, and the last B with all that remain. Then play that backwards.
  std::vector<Insertion> steps;
  std::size_t waiting = 0;
  for (const char letter : text.substr(0, text.size() - 1)) {
    if (letter == 'A') {
      ++waiting;
    } else {
      steps.push_back({--waiting, 1});
    }
  }
  steps.push_back({0, waiting});
  std::ranges::reverse(steps);
  return steps;
}

Builtin make(std::string_view id) {
  const format::Format format = format_of(id);
  const format::Field s = format.field("s");
  const auto answering = [=](bool (*decide)(std::string_view)) {
    return [=](const format::Case& one, std::string& output) {
      output += decide(one.text(s)) ? std::string_view("YES\n") : std::string_view("NO\n");
    };
  };
  const auto working = [=](const format::Case& one, Language language) {
    return explain(one.text(s), language);
  };
  return {.format = format,
          .methods = {{"prefixes", answering(can_build), working}, {"brute", answering(brute)}},
          .ignore_case = true};
}

}  // namespace upsolve::catalog::aaab
