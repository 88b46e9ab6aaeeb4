#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

namespace upsolve::format {

/// Disjoint sets of 0..size-1, with path halving: O(log n) amortised.
class Components {
 public:
  explicit Components(std::size_t size) : parent_(size) {
    std::iota(parent_.begin(), parent_.end(), 0);
  }

  std::size_t find(std::size_t member) {
    while (parent_[member] != member) member = parent_[member] = parent_[parent_[member]];
    return member;
  }

  /// Puts the set of `member` under that of `leader`. False if they were one already.
  bool join(std::size_t member, std::size_t leader) {
    member = find(member);
    leader = find(leader);
    parent_[member] = static_cast<std::uint32_t>(leader);
    return member != leader;
  }

 private:
  std::vector<std::uint32_t> parent_;
};

}  // namespace upsolve::format
