#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "game/moves.h"

namespace upsolve::game {

/// Exact misère play of several heaps: a search of the game tree that remembers its positions.
/// Heaps without a move are dropped, and so are pairs of heaps whose every move ends them: the
/// winner without such a pair answers a move in one by ending the other, or ends one if stuck.
class MisereSearch {
 public:
  static constexpr std::int64_t largest_heap = std::int64_t{1} << 24;

  /// The rules must outlive it.
  explicit MisereSearch(const Rules& rules) : moves_(rules) {}

  /// Whether the mover wins. Throws Stopped past the budget or limits::game_search_bytes.
  bool wins(std::span<const std::int64_t> heaps, Meter& meter);

 private:
  /// Heaps in ascending order. A string, because short ones need no allocation and it has a hash.
  using Heaps = std::u32string;

  struct Frame {
    Heaps heaps;
    std::size_t heap = 0;
    std::size_t option = 0;
  };

  /// How many moves a heap can last, where 2 stands for more.
  int life(char32_t heap, Meter& meter);
  const std::vector<Heaps>& options(char32_t heap, Meter& meter);
  Heaps simplified(const Heaps& heaps, Meter& meter);
  void use_memory(std::size_t bytes);

  MoveList moves_;
  std::unordered_map<char32_t, std::vector<Heaps>> options_;
  std::vector<signed char> lives_;
  std::unordered_map<Heaps, bool> known_{{Heaps(), true}};
  std::size_t bytes_ = 0;
};

}  // namespace upsolve::game
