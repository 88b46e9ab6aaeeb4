#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "game/effort.h"

namespace upsolve::game {

/// The heaps that `strike` treats at once, one in each byte.
inline constexpr std::int64_t block_heaps = 64;
/// The values that `sift` watches at once.
inline constexpr std::uint32_t sift_values = 1024;
/// The words that `or_shifted` fills.
inline constexpr std::int64_t sieve_words = 64;

/// Places in bit planes (see planes.h), in eight groups. The bits read for group g are permuted:
/// bit i moves to i xor g.
class Probes {
 public:
  void add(std::int32_t offset, unsigned group) {
    offsets_.insert(offsets_.begin() + ends_[group], offset);
    for (; group < 8; ++group) ++ends_[group];
  }

  std::size_t size() const { return offsets_.size(); }
  const std::int32_t* offsets() const { return offsets_.data(); }
  std::uint32_t end_of(unsigned group) const { return ends_[group]; }

 private:
  std::vector<std::int32_t> offsets_;
  std::array<std::uint32_t, 8> ends_{};
};

/// The values that `find_split` looks for. They need not differ.
using Sought = std::array<std::uint16_t, 4>;

/// The inner loops of the kernels, compiled once for each instruction set.
struct Loops {
  /// Clears, in the block_heaps bytes of `missing`, the bits that `probes` find from `base`.
  /// Returns whether any bit is left.
  bool (*strike)(const std::uint8_t* base, const Probes& probes, std::uint8_t* missing);

  /// The least part in first..last for which values[part] xor values[rest - part] is sought, else
  /// last + 1.
  std::int64_t (*find_split)(const std::uint16_t* values, std::int64_t rest, std::int64_t first,
                             std::int64_t last, const Sought& sought);

  /// For each shift, ORs into `out` the sieve_words words that start at bit `start - shift` of
  /// `bits`. It may read one word more.
  void (*or_shifted)(const std::uint64_t* bits, std::int64_t start,
                     std::span<const std::int32_t> shifts, std::uint64_t* out);

  /// Sets seen[values[part] xor values[rest - part]] for each part in first..last, except that it
  /// may leave out options outside the sift_values values from `lowest` on. Null for instruction
  /// sets that cannot look a vector up in a table of that size.
  void (*sift)(const std::uint16_t* values, std::int64_t rest, std::int64_t first,
               std::int64_t last, std::uint32_t lowest, std::uint8_t* seen) = nullptr;
};

/// The processor must run `simd`.
const Loops& loops_for(Simd simd);

}  // namespace upsolve::game
