#pragma once

#include <cstdint>
#include <vector>

#include "game/kernels/loops.h"

namespace upsolve::game {

/// A sparse space: under `mask`, nearly every heap's value has odd parity and is called common.
/// With `alternates` the parity of the heap's own size counts too.
///
/// A value's code drops the lowest bit of the mask. Codes keep the order of the values of one
/// class, and the code of an xor is the xor of the codes.
class SparseSpace {
 public:
  /// Values are below `bound`, a power of two. `phase` is the parity of the amounts that split.
  SparseSpace(std::uint32_t bound, std::uint32_t mask, bool alternates, std::int64_t phase);

  /// Set in the result of code() for a rare value.
  std::uint32_t rare_flag() const { return bound_ / 2; }
  std::uint32_t code(std::int64_t heap, std::uint32_t value) const {
    return codes_[(heap & 1) * bound_ + value];
  }
  /// The inverse of code().
  std::uint16_t value(std::int64_t heap, std::uint32_t code) const {
    return values_[(heap & 1) * bound_ + code];
  }
  /// How many rare values are below a common one.
  std::uint16_t rare_below(std::uint32_t value) const {
    return static_cast<std::uint16_t>(((value >> dropped_) + 1) >> 1 << dropped_);
  }

 private:
  std::uint32_t bound_;
  int dropped_;
  std::vector<std::uint16_t> codes_;
  std::vector<std::uint16_t> values_;
};

/// The recent common heaps as bit planes: a heap with code c sets bit c % 8 of its own byte in
/// plane c / 8. One load then tells, for a block of heaps and eight codes, which of those codes a
/// split with a given smaller part leaves in its larger part.
class Planes {
 public:
  /// How far before its end a read may start.
  static constexpr std::int64_t reach = std::int64_t{1} << 15;
  /// And how far before the end the block that it is read for.
  static constexpr std::int64_t slack = 1024;

  /// For codes below 8 * count. The space must outlive it.
  Planes(const SparseSpace& space, std::int64_t count);

  std::int64_t count() const { return count_; }

  /// Makes `end` the first heap that the planes do not hold.
  void move_to(const std::uint16_t* values, std::int64_t end);
  /// Forgets the heaps from `heap` on, whose values were guessed wrong.
  void forget_from(std::int64_t heap);

  const std::uint8_t* at(std::int64_t heap) const { return bytes_.data() + (heap - origin_); }

  /// Adds to `probes`, for the codes of `plane`, the splits that leave a part with `code` and a
  /// part `distance` below the heap that they are read for. Does nothing if no heap can be that
  /// part.
  void add_probe(Probes& probes, std::int64_t plane, std::uint32_t code,
                 std::int64_t distance) const;

 private:
  static constexpr std::int64_t kept = reach + slack;
  /// An odd number of cache lines, so that the planes do not compete for the same cache sets.
  static constexpr std::int64_t stride = 2 * kept + 11 * 64;

  void start_at(std::int64_t origin);

  const SparseSpace* space_;
  std::int64_t count_;
  std::vector<std::uint8_t> bytes_;  ///< Zero from end_ on.
  std::int64_t origin_ = -kept;
  std::int64_t end_ = 1;  ///< Heap 0 is never a part.
};

}  // namespace upsolve::game
