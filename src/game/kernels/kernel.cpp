#include "game/kernels/kernel.h"

namespace upsolve::game {

std::unique_ptr<Kernel> choose_kernel(const Rules& rules, Measure measure) {
  if (measure == Measure::misere && rules.can_split()) return search_kernel(rules);
  return plain_kernel(rules, measure);
}

}  // namespace upsolve::game
