#pragma once

#include <cstdint>

#include "base/random.h"

namespace upsolve::generate {

/// Where in its range a value falls.
enum class Scale {
  whole,
  simplest,         ///< Within `spread` of the value nearest zero.
  least,            ///< Within `spread` of the low end.
  greatest,         ///< Within `spread` of the high end.
  extremes,         ///< Near either end.
  logarithmic,      ///< Each number of bits is equally likely.
  special_numbers,  ///< Powers, squares, and their neighbours.
};

/// How the values of a sequence relate to each other.
enum class Content {
  independent,
  equal,
  two_valued,
  few_valued,
  distinct,
  runs,
  periodic,
  mostly_equal,
  one_odd,
  steps,      ///< An arithmetic progression.
  balanced,   ///< Two values that nest like brackets.
  doubling,   ///< Each is about twice the one before, as far as the range allows.
  drawn_out,  ///< A short period, in which some of the values come several times.
};

enum class Order { drawn, sorted, reversed, nearly_sorted, zigzag, peak, palindrome, rotated };

/// How to draw the values of one field.
struct Distribution {
  Content content = Content::independent;
  Order order = Order::drawn;
  Scale scale = Scale::whole;
  std::int64_t spread = 0;
};

Distribution random_distribution(Random& random);

/// One of the enumerators from the first to `last`, all equally likely.
template <class Enum>
Enum any_up_to(Random& random, Enum last) {
  return static_cast<Enum>(random.below(static_cast<std::uint64_t>(last) + 1));
}

}  // namespace upsolve::generate
