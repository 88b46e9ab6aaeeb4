#pragma once

#include <cstdint>
#include <vector>

#include "game/kernels/loops.h"
#include "game/rules.h"

namespace upsolve::game {

/// A game that splits, as its kernels see it. Values stay below 2^15.
struct SplitGame {
  const Rules* rules = nullptr;
  const Loops* loops = nullptr;
  std::uint16_t* values = nullptr;
  std::vector<std::int64_t> amounts;  ///< Rules::amounts, as far as the table will go.

  /// Visits the value of each option of heap n that is not a split.
  template <class Visit>
  void each_take(std::int64_t n, const Visit& visit) const {
    for (const std::int64_t amount : amounts) {
      if (amount > n) break;
      visit(values[n - amount]);
    }
    for (const std::int64_t amount : rules->shrinks) {
      if (amount < n) visit(values[n - amount]);
    }
    for (const std::int64_t amount : rules->clears) {
      if (amount == n) visit(values[0]);
    }
  }
};

/// Works out one heap exactly, whatever the values look like. It marks the options of the first
/// splits one by one, which leaves few small values unseen, and seeks those by vector scans. The
/// scan that fails, and so gives the value, reads n / 2 pairs for each amount that splits.
class DenseSolver {
 public:
  /// All smaller heaps must be in game.values, with values below `bound`, a power of two.
  std::uint32_t value(const SplitGame& game, std::int64_t n, std::uint32_t bound);

 private:
  /// The splits of one heap that are not yet marked, laid end to end.
  struct Stretch {
    std::int64_t rest;
    std::int64_t first;
    std::int64_t last;
  };

  std::uint32_t next_unseen(std::uint32_t from) const;
  std::uint32_t seek(const SplitGame& game, std::uint32_t bound);

  std::vector<std::uint8_t> seen_;
  std::vector<Stretch> stretches_;
  /// How many splits are marked one by one. It follows the cost of seeking.
  std::int64_t marked_ = 256;
};

}  // namespace upsolve::game
