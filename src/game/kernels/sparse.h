#pragma once

#include <cstdint>
#include <vector>

#include "game/effort.h"
#include "game/kernels/confirmer.h"
#include "game/kernels/crew.h"
#include "game/kernels/guesser.h"
#include "game/table.h"

namespace upsolve::game {

/// What a SparseSolver is built for. It must be rebuilt when a value does not fit.
struct SparsePlan {
  std::uint32_t bound = 0;  ///< A power of two, at least 128, above every value.
  std::uint32_t mask = 0;
  bool alternates = false;
  std::int64_t planes = 0;

  bool operator==(const SparsePlan&) const = default;
};

/// Works out runs of common heaps. It guesses a stretch and then confirms it; with more threads,
/// the next stretch is guessed meanwhile. No guess enters the table unconfirmed.
class SparseSolver {
 public:
  /// The game, which must outlive it, holds `size` values, at least 512.
  SparseSolver(const SplitGame& game, const SparsePlan& plan, std::int64_t size);
  SparseSolver(const SparseSolver&) = delete;
  SparseSolver& operator=(const SparseSolver&) = delete;

  const SparsePlan& plan() const { return plan_; }

  /// Grows the table to `end` values, or up to the first heap that needs a DenseHeap.
  void run(ValueTable& table, std::int64_t end, Crew& crew, Meter& meter);

  /// Takes note of such a heap once its value is in the table. False if the value does not fit.
  bool accept(std::int64_t heap);

 private:
  const SplitGame& game_;
  SparsePlan plan_;
  SparseSpace space_;
  Guesser guesser_;
  std::vector<Confirmer> confirmers_;  ///< One a thread.
  std::int64_t last_rare_ = 0;
};

}  // namespace upsolve::game
