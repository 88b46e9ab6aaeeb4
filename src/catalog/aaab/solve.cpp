#include <algorithm>
#include <cstring>

#include "catalog/aaab/aaab.h"
#include "catalog/texts.h"

namespace upsolve::catalog::aaab {

std::optional<std::size_t> overdrawn_prefix(std::string_view text) {
  std::int64_t balance = 0;
  std::size_t at = 0;
  while (at < text.size()) {
    if (balance >= 8 && at + 8 <= text.size()) {
      // Eight letters cannot overdraw this balance, so count them at once. 'A' is odd, 'B' even.
      constexpr std::uint64_t low_bits = 0x0101010101010101;
      std::uint64_t letters = 0;
      std::memcpy(&letters, text.data() + at, 8);
      balance += 2 * static_cast<std::int64_t>((letters & low_bits) * low_bits >> 56) - 8;
      at += 8;
      continue;
    }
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
      output += decide(one.text(s)) ? "YES\n" : "NO\n";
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
