#pragma once

#include "base/message.h"

namespace upsolve::run {

/// Why two runs of a program on one input might print different things.
struct Chance {
  /// A sign of randomness or of the clock: "it uses random (a.py, line 1)". Also set if upsolve
  /// cannot see inside the program. Empty if there is no such sign.
  Message source;
  /// True if the order of a set may reach the output. Request::variation changes that order.
  bool order_of_sets = false;

  bool runs_may_differ() const { return order_of_sets || !source.empty(); }
};

}  // namespace upsolve::run
