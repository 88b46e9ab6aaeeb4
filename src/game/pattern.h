#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "game/table.h"

namespace upsolve::game {

/// value(n + period) = value(n) + saltus for all n >= preperiod; both are the least that do.
struct Pattern {
  std::int64_t preperiod = 0;
  std::int64_t period = 1;
  std::int64_t saltus = 0;

  bool operator==(const Pattern&) const = default;
};

/// The shortest period with which the last `window` values repeat earlier ones, and how far back it
/// holds. O(table.size()).
std::optional<Pattern> last_repeat(const ValueTable& table, std::size_t window);

/// A pattern that shows itself within the first sixteenth of the table and holds for the rest. The
/// margin keeps exceptions that thin out, such as the powers of 10, from passing as a preperiod.
std::optional<Pattern> observed_pattern(const ValueTable& table);

/// The least pattern of a table that is known to follow `pattern`, which has no saltus.
Pattern least_pattern(const ValueTable& table, Pattern pattern);

}  // namespace upsolve::game
