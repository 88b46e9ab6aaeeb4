#pragma once

#include <cstdint>
#include <vector>

#include "game/kernels/dense.h"
#include "game/kernels/planes.h"

namespace upsolve::game {

/// Checks that each heap reaches every rare value below its guess, by finding a move for each.
///
/// Any split will do, and the smaller part that served one heap serves many others. So the parts
/// that have served are kept and tried first, on a block of heaps at a time. Only what they leave
/// is sought among all splits, and the part found there joins them.
class Confirmer {
 public:
  /// Both must outlive it.
  Confirmer(const SplitGame& game, const SparseSpace& space, std::int64_t planes);

  void forget_from(std::int64_t heap) { planes_.forget_from(heap); }

  /// The first heap in from..to-1 whose guess is wrong if all before it are right, else `to`.
  /// The heaps below `settled` are final.
  std::int64_t first_wrong(std::int64_t from, std::int64_t to, std::int64_t settled);

 private:
  std::int64_t check_block(std::int64_t first, std::int64_t end);
  bool reaches(std::int64_t heap, std::uint32_t code);
  void learn(std::int64_t heap, std::uint32_t code, std::int64_t part, std::int64_t taken);

  const SplitGame& game_;
  const SparseSpace& space_;
  Planes planes_;
  /// For each plane, in batches: after each, the block is done if nothing is missing.
  std::vector<std::vector<Probes>> learned_;
  std::vector<std::int64_t> counts_;  ///< Of each common code, in a sample of heaps.
  std::int64_t settled_ = 0;
};

}  // namespace upsolve::game
