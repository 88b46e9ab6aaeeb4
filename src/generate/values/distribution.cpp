#include "generate/values/distribution.h"

#include <array>

namespace upsolve::generate {

Distribution random_distribution(Random& random) {
  using enum Scale;
  // An entry that is listed several times is that much more likely. Small values with little spread
  // get the most weight, because they give the ties and coincidences that most faults need.
  constexpr std::array scales = {
      whole,    whole,    whole, whole,    simplest, simplest, simplest,    simplest,
      simplest, simplest, least, greatest, greatest, extremes, logarithmic, special_numbers};
  constexpr std::array<std::int64_t, 12> spreads = {0, 1, 1, 2, 2, 3, 4, 5, 9, 9, 20, 100};
  constexpr std::uint64_t ordered_odds = 3;
  return {random.one_in(2) ? Content::independent : any_up_to(random, Content::drawn_out),
          random.one_in(ordered_odds) ? any_up_to(random, Order::rotated) : Order::drawn,
          random.pick(scales), random.pick(spreads)};
}

}  // namespace upsolve::generate
