#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "game/analysis.h"
#include "game/number.h"

namespace upsolve::game {

struct Move {
  std::size_t heap = 0;  ///< Its index in the position.
  Number from;
  std::vector<Number> to;  ///< The non-empty heaps left, ascending.
};

/// Who wins a position.
struct Verdict {
  Status status = Status::unknown;
  /// Whether the player to move wins. It means nothing if the status is unknown.
  bool first_wins = false;
  /// The xor of the heaps' values, unless only the outcome is known.
  std::optional<Number> grundy;
  /// Absent if the mover loses, or wins a misère game by having no move, or if a conjecture gives
  /// the winner but not the way.
  std::optional<Move> move;
  /// If asked for and within reach. Moves that leave the same heaps in place of the same heap are
  /// one.
  std::optional<Number> winning_moves;
  /// What the answer rests on. Absent for a search of misère positions.
  std::optional<Analysis> analysis;
  /// What cut the work short, if anything did.
  Stop stop = Stop::none;
};

struct Question {
  /// Grundy values are still used for `outcomes` where the position needs them.
  Measure measure = Measure::grundy;
  bool count_moves = false;
};

/// Analyses as far as these heaps need, and decides them.
Verdict solve(const Rules& rules, std::span<const Number> heaps, Question question = {},
              const Effort& effort = {});

/// Decides heaps by an analysis that is already made, and leaves Verdict::analysis empty. Unless it
/// holds Grundy values, at most one heap may be non-empty.
Verdict decide(const Analysis& analysis, std::span<const Number> heaps, bool count_moves = false,
               const Effort& effort = {});

/// How many heaps in a range, each played alone, lose for the mover.
struct LossCount {
  Status status = Status::unknown;
  std::optional<Number> losing;
  Analysis analysis;
};

/// Goes on past the budget if the range fits in a table.
LossCount count_losing(const Rules& rules, const NumberRange& range, bool misere,
                       const Effort& effort = {});

}  // namespace upsolve::game
