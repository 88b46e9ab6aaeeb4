// Theory of operation. Rules are parsed to one form (rules.h). A kernel (kernels/) tabulates the
// value of each heap; the table grows in steps, and after each a theorem is tried on it (proof.h),
// so nobody guesses its size. The result is an Analysis: a table, and a pattern that is proved,
// merely observed, or absent. Questions about heaps of any size (position.h) are answered from it.

#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

#include "game/effort.h"
#include "game/proof.h"
#include "game/rules.h"
#include "game/table.h"

namespace upsolve::game {

/// What an answer is worth.
enum class Status {
  proved,       ///< It follows from a theorem whose conditions were checked.
  computed,     ///< It was worked out directly for these heaps.
  conjectured,  ///< It follows from a pattern that holds as far as the table goes.
  unknown,
};

std::string_view to_string(Status status);

constexpr bool is_certain(Status status) {
  return status == Status::proved || status == Status::computed;
}

/// What is known of single heaps.
struct Analysis {
  Rules rules;
  Measure measure = Measure::grundy;
  /// Never empty. It holds the preperiod and a whole period, except under Theorem::interval.
  ValueTable table;
  std::optional<Pattern> pattern;
  std::optional<Proof> proof;
  Stop stop = Stop::none;

  /// That of the pattern: proved, conjectured or unknown.
  Status status() const;
  /// That of an answer about heaps up to `heap`.
  Status status_up_to(std::uint64_t heap) const;
  /// The largest heap that was worked out.
  std::size_t checked_to() const { return table.size() - 1; }
  /// Whether values come from the formula for `take a..b`.
  bool is_interval() const { return proof && proof->theorem == Theorem::interval; }

  /// O(1). The heap must be in the table, or there must be a pattern.
  std::uint64_t value(std::int64_t heap) const;
  bool wins(std::int64_t heap) const { return value(heap) != 0; }
};

/// When a table without a proof is long enough.
struct Goal {
  /// The number of heaps, from 0 on, whose values answer the question. 0 asks for the pattern.
  std::size_t heaps = 0;
  /// Whether to go on past the budget, if that many fit in memory.
  bool finish = false;
};

/// Tabulates until a pattern is proved, the goal is met, or time or memory runs out. Throws an
/// Error if a `to` rule turns out to be faulty.
Analysis analyse(const Rules& rules, Measure measure, const Effort& effort = {}, Goal goal = {});

/// The outcomes that follow from an analysis of Grundy values.
Analysis to_outcomes(Analysis grundy);

}  // namespace upsolve::game
