#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "base/error.h"
#include "expr/node.h"
#include "game/effort.h"

namespace upsolve::game {

/// The non-empty heaps that a move leaves in place of the one that it changed.
using Left = std::span<const std::int64_t>;

/// A `to` rule passes limits::game_loop_steps for some heap.
class LoopTooLong : public Error {
 public:
  using Error::Error;
};

/// A `to` rule. In its expressions n has slot 0, and the variable of loops[i] has slot i + 1.
struct Formula {
  struct Loop {
    expr::Node low;
    expr::Node high;
  };

  std::vector<expr::Node> heaps;
  std::vector<Loop> loops;
  std::optional<expr::Node> condition;
  std::shared_ptr<const Source> source;

  /// Visits every move from a heap of n, perhaps more than once. An empty heap has none.
  /// Throws an Error with a caret if a move does not shrink the heap or cannot be evaluated.
  void each_move(std::int64_t n, Meter& meter, const std::function<void(Left)>& visit) const;
};

}  // namespace upsolve::game
