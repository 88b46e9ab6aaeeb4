#include "game/kernels/kernel.h"

namespace upsolve::game {

std::unique_ptr<Kernel> choose_kernel(const Rules& rules, Measure measure) {
  if (measure == Measure::misere && rules.can_split()) return search_kernel(rules);
  // Long ranges of amounts are cheap only in the plain kernel, whose windows slide.
  const bool has_long_ranges = rules.take_count() > 100 * std::ssize(rules.takes);
  if (rules.any || has_long_ranges || !rules.formulas.empty()) return plain_kernel(rules, measure);
  if (rules.can_split()) return split_kernel(rules);
  // The primes are many and their values few. Other sets are the other way round.
  const bool few_values =
      rules.families == std::vector<Family>{{Family::Kind::primes}} && rules.take_count() <= 8;
  if (rules.only_takes() && (measure != Measure::grundy || few_values)) {
    return sieve_kernel(rules, measure);
  }
  return plain_kernel(rules, measure);
}

}  // namespace upsolve::game
