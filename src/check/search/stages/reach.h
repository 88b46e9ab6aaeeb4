#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

namespace upsolve::check {

/// What the reference can answer in good time. A brute force may be slow in the size of an input or
/// in its values, so there is a greatest size for each of a few caps on the values.
class Reach {
 public:
  static constexpr std::size_t any_size = std::numeric_limits<std::size_t>::max();
  using Magnitude = std::optional<std::uint64_t>;
  /// What brute forces in v!, v^3, v^2 and v steps can bear, for values up to v; then no cap.
  static constexpr std::array<Magnitude, 5> magnitudes = {12, 200, 5'000, 1'000'000, std::nullopt};

  Reach() { sizes_.fill(any_size); }

  /// With the smallest values. Zero if nothing is in reach.
  std::size_t greatest_size() const { return sizes_.front(); }
  bool unbounded() const { return sizes_.back() == any_size; }

  /// True if an input of full size is worth a long wait for its answer, although shorter waits may
  /// have run out. The reference may be a real solution that needs a second.
  bool may_reach_full_size(bool format_has_sizes) const {
    if (unbounded() || has_answered_full_size_) return true;
    constexpr std::size_t level_of_a_million = magnitudes.size() - 2;
    return !format_has_sizes && !long_wait_ran_out_ && level_for(1) >= level_of_a_million;
  }

  void note_full_size_answered() { has_answered_full_size_ = true; }
  void note_long_wait_ran_out() { long_wait_ran_out_ = true; }
  bool long_wait_ran_out() const { return long_wait_ran_out_; }

  /// The index of the loosest cap on values under which `size` is in reach, or else 0.
  std::size_t level_for(std::size_t size) const {
    std::size_t level = sizes_.size() - 1;
    while (level > 0 && sizes_[level] < size) --level;
    return level;
  }

  /// Nothing larger than `size` is tried again at this level or a looser one.
  void cap(std::size_t level, std::size_t size) {
    for (; level < sizes_.size(); ++level) sizes_[level] = std::min(sizes_[level], size);
  }

  /// For an input of `size` that was too large at `level`. With the smallest values the size is the
  /// cause, and a little less may do. With large values either may be the cause, and a deep cut
  /// saves the time-outs that would tell which.
  void cap_below(std::size_t level, std::size_t size) {
    cap(level, level == 0 ? size * 3 / 4 : size / 3);
  }

 private:
  bool has_answered_full_size_ = false;
  bool long_wait_ran_out_ = false;
  std::array<std::size_t, magnitudes.size()> sizes_{};
};

}  // namespace upsolve::check
