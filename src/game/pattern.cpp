#include "game/pattern.h"

#include <algorithm>
#include <cstring>
#include <vector>

namespace upsolve::game {
namespace {

/// The first n from which values[n] == values[n + period], given that it holds from `known` on.
template <class Value>
std::int64_t start_of_matches(const Value* values, std::size_t known, std::size_t period) {
  while (known > 0 && values[known - 1] == values[known - 1 + period]) --known;
  return static_cast<std::int64_t>(known);
}

/// Rabin and Karp's search, backwards from the end, by a hash of only the last `probe` values.
/// Returns the period, 0 if there is none, or nothing if the probe is too short to be of use.
template <class Value>
std::optional<std::size_t> search_back(const Value* values, std::size_t size, std::size_t window,
                                       std::size_t probe) {
  constexpr std::uint64_t base = 0x9E3779B97F4A7C15;
  std::uint64_t wanted = 0;
  std::uint64_t leaving = 1;
  for (std::size_t i = 1; i <= probe; ++i) {
    wanted = wanted * base + values[size - i];
    leaving *= base;
  }
  std::uint64_t hash = wanted;
  std::size_t compared = 0;
  for (std::size_t end = size - 1; end >= window; --end) {
    hash = hash * base + (values[end - probe] - leaving * values[end]);
    if (hash != wanted) continue;
    std::size_t matched = 0;
    while (matched < window && values[end - 1 - matched] == values[size - 1 - matched]) ++matched;
    if (matched == window) return size - end;
    compared += matched;
    if (probe < window && compared > size) return std::nullopt;
  }
  return 0;
}

template <class Value>
std::optional<Pattern> repeat_in(const Value* values, std::size_t size, std::size_t window) {
  if (window == 0 || window >= size) return std::nullopt;
  std::optional<std::size_t> period =
      search_back(values, size, window, std::min<std::size_t>(window, 1024));
  if (!period) period = search_back(values, size, window, window);
  if (*period == 0) return std::nullopt;
  return Pattern{start_of_matches(values, size - window - *period, *period),
                 static_cast<std::int64_t>(*period)};
}

/// A saltus shows as a period of the differences.
std::optional<Pattern> observed_saltus(const ValueTable& table) {
  std::vector<std::uint32_t> steps(std::min<std::size_t>(table.size() - 1, 1 << 22));
  for (std::size_t n = 0; n < steps.size(); ++n) steps[n] = table[n + 1] - table[n];
  std::optional<Pattern> pattern =
      repeat_in(steps.data(), steps.size(), steps.size() - steps.size() / 16);
  if (!pattern) return std::nullopt;
  const auto rise = [&](std::size_t n) {
    return std::int64_t{table[n + pattern->period]} - table[n];
  };
  pattern->saltus = rise(pattern->preperiod);
  for (std::size_t n = pattern->preperiod; n + pattern->period < table.size(); ++n) {
    if (rise(n) != pattern->saltus) return std::nullopt;
  }
  return pattern->saltus > 0 ? pattern : std::nullopt;
}

}  // namespace

std::optional<Pattern> last_repeat(const ValueTable& table, std::size_t window) {
  return table.visit([&](const auto* values) { return repeat_in(values, table.size(), window); });
}

std::optional<Pattern> observed_pattern(const ValueTable& table) {
  if (table.size() < 32) return std::nullopt;
  const std::optional<Pattern> plain = last_repeat(table, table.size() - table.size() / 16);
  // Only values that need four bytes can grow without end.
  return plain || table.width() < 4 ? plain : observed_saltus(table);
}

Pattern least_pattern(const ValueTable& table, Pattern pattern) {
  table.visit([&]<class Value>(const Value* values) {
    const Value* const cycle = values + pattern.preperiod;
    // The least period divides every other, so it is reached by dropping prime factors.
    std::int64_t factors = pattern.period;
    for (std::int64_t prime = 2; factors > 1; ++prime) {
      if (prime * prime > factors) prime = factors;
      for (; factors % prime == 0; factors /= prime) {
        const std::int64_t shorter = pattern.period / prime;
        if (std::equal(cycle + shorter, cycle + pattern.period, cycle)) pattern.period = shorter;
      }
    }
    pattern.preperiod = start_of_matches(values, pattern.preperiod, pattern.period);
  });
  return pattern;
}

}  // namespace upsolve::game
