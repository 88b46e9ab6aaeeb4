#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

namespace upsolve::game {

/// An endless set of amounts, other than "any".
struct Family {
  enum class Kind { squares, primes, fibonacci, powers };

  Kind kind = Kind::squares;
  std::int64_t base = 0;  ///< Of the powers, which start at 1.

  auto operator<=>(const Family&) const = default;

  /// Whether it grows so fast that its members up to any heap can be listed.
  bool is_thin() const { return kind == Kind::fibonacci || kind == Kind::powers; }

  /// As written after "take".
  std::string name() const;

  bool contains(std::int64_t amount) const;

  /// Its members up to `limit`, ascending. O(limit) for primes, else O(members).
  std::vector<std::int64_t> members(std::int64_t limit) const;

  /// Marks in `seen` the residue modulo seen.size() of every member that is at least `from`. It
  /// may mark more, which can only make a proof fail. O(seen.size()).
  void mark_residues(std::int64_t from, std::vector<bool>& seen) const;
};

}  // namespace upsolve::game
