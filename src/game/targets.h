#pragma once

#include <optional>
#include <vector>

#include "game/analysis.h"
#include "game/moves.h"
#include "game/number.h"

namespace upsolve::game {

/// The non-empty heaps that a move leaves, ascending.
using Remains = std::vector<Number>;

/// Finds and counts the moves from one heap to a given value. Moves that leave the same heaps are
/// one move. Where outcomes are measured the value must be 0, and the rules must not split.
/// The heap must be in the table, or there must be a pattern. Both methods may throw Stopped.
class TargetFinder {
 public:
  /// Both must outlive it.
  TargetFinder(const Analysis& analysis, Meter& meter)
      : analysis_(analysis), meter_(meter), moves_(analysis.rules) {}

  /// Under a proved pattern, there always is one to a value below the heap's own.
  std::optional<Remains> find(const Number& heap, const Number& value);

  /// Nothing if there are too many moves to go through, as with the primes below 10^18.
  std::optional<Number> count(const Number& heap, const Number& value);

 private:
  struct Tally;

  void tally(Tally& tally);
  void tally_tabulated(Tally& tally);
  void tally_lists(Tally& tally) const;
  void tally_families(Tally& tally);
  void tally_splits(Tally& tally, std::int64_t taken);
  void tally_formulas(Tally& tally);

  const Analysis& analysis_;
  Meter& meter_;
  MoveList moves_;
  std::vector<std::int64_t> members_;  ///< Of the families, up to listed_to_, outside the takes.
  std::int64_t listed_to_ = 0;
};

}  // namespace upsolve::game
