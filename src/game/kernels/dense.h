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

/// Works out one heap exactly, whatever the values look like. Vector code cannot mark options as
/// the textbook loop does, but it can pass quickly over splits that give nothing new. Either way it
/// reads n / 2 pairs for each amount that splits.
///
/// `bound` is a power of two above every value so far.
class DenseHeap {
 public:
  /// Does the bulk of the work on heap n when only the heaps below `known` are in game.values.
  /// It writes nothing shared, so that several heaps can be prepared at once.
  void prepare(const SplitGame& game, std::int64_t n, std::int64_t known, std::uint32_t bound);

  /// The value of heap n, which need not have been prepared. All smaller heaps must be known.
  std::uint32_t finish(const SplitGame& game, std::int64_t n, std::uint32_t bound);

 private:
  /// The splits of one rest whose smaller part is first..last.
  struct Stretch {
    std::int64_t rest;
    std::int64_t first;
    std::int64_t last;
  };

  void start(const SplitGame& game, std::int64_t n, std::int64_t known, std::uint32_t bound);
  void mark(const SplitGame& game, const Stretch& stretch);
  std::uint32_t next_unseen(std::uint32_t from) const;
  std::uint32_t least_missing(const SplitGame& game, std::uint32_t bound);
  void seek(const SplitGame& game, std::uint32_t bound);

  std::int64_t heap_ = -1;
  std::vector<std::uint8_t> seen_;
  std::vector<Stretch> waiting_;    ///< Their larger parts were not yet known.
  std::vector<Stretch> stretches_;  ///< They are not marked one by one.
  std::uint32_t exact_ = 0;         ///< Below it, seen_ holds all that stretches_ reach.
  /// How many splits are marked one by one. It follows the cost of seeking.
  std::int64_t marked_ = 256;
};

}  // namespace upsolve::game
