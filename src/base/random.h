#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace upsolve {

/// Random numbers that are the same on every platform, so that a seed means one input. The
/// standard library's distributions are not. The generator is SplitMix64 (Steele, Lea and Flood).
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  /// Uniform in [0, bound), for bound > 0, by Lemire's multiplication with rejection.
  std::uint64_t below(std::uint64_t bound) {
    while (true) {
      const unsigned __int128 product = static_cast<unsigned __int128>(next()) * bound;
      const auto low = static_cast<std::uint64_t>(product);
      if (low >= bound || low >= -bound % bound) return static_cast<std::uint64_t>(product >> 64);
    }
  }

  /// Uniform in [low, high], for low <= high.
  std::int64_t between(std::int64_t low, std::int64_t high) {
    const std::uint64_t count = static_cast<std::uint64_t>(high) - low + 1;
    return static_cast<std::int64_t>(low + (count == 0 ? next() : below(count)));
  }

  bool one_in(std::uint64_t count) { return below(count) == 0; }

  /// A copy of one of `items`, which must not be empty.
  template <class Items>
  auto pick(const Items& items) {
    return items[below(std::size(items))];
  }

  template <class Items>
  void shuffle(Items&& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

/// The seed of the index-th of many independent draws, so that they can be made in any order.
inline std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t index) {
  return Random(Random(seed).next() ^ index).next();
}

}  // namespace upsolve
