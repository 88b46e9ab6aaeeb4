#pragma once

#include <cstdint>
#include <vector>

#include "game/kernels/dense.h"
#include "game/kernels/planes.h"

namespace upsolve::game {

/// Gives each heap the least common value that it does not reach. A split has a common value only
/// if exactly one part is rare, so the rare heaps are all that it looks at. The guess is right
/// unless some smaller rare value is not reached either, which is for a Confirmer to rule out.
class Guesser {
 public:
  /// Both must outlive it.
  Guesser(const SplitGame& game, const SparseSpace& space, std::int64_t planes);

  /// Every rare heap must be added before a larger heap is guessed.
  void add_rare(std::int64_t heap);
  void forget_from(std::int64_t heap) { planes_.forget_from(heap); }

  /// Writes the guesses for from..to-1, where from >= 512. Returns `to`, or the first heap whose
  /// guess does not fit the planes.
  std::int64_t guess(std::int64_t from, std::int64_t to);

  /// Roughly, in nanoseconds.
  std::int64_t cost_of_a_guess() const;

 private:
  using Bits128 [[gnu::vector_size(16)]] = std::uint64_t;

  struct Rare {
    std::int64_t heap;
    std::uint32_t code;  ///< Without the rare flag.
  };

  /// As bits, the codes that the splits of `rest` reach: the common ones, then room for the rare.
  std::uint8_t* reached(std::int64_t rest) { return &reached_[(rest & 511) * set_bytes_]; }
  void start_block(std::int64_t first);
  /// `codes` points at the rest itself, among the codes of the heaps before it.
  void add_near(std::uint8_t* set, const std::uint16_t* codes) const;
  std::uint32_t least_unreached(std::int64_t heap);

  const SplitGame& game_;
  const SparseSpace& space_;
  Planes planes_;
  std::vector<Rare> near_;      ///< Their partners lie inside the block being guessed.
  std::vector<Probes> probes_;  ///< For each plane, the rare heaps within its reach.
  std::vector<Rare> far_;
  std::int64_t set_bytes_;
  std::vector<std::uint8_t> reached_;
  std::vector<Bits128> single_bits_;  ///< 1 << code, or 0 from 128 on.
};

}  // namespace upsolve::game
