#pragma once

#include <gmpxx.h>

#include <string>
#include <vector>

#include "base/error.h"

namespace upsolve::game {

/// A heap, value or count of any size.
using Number = mpz_class;

struct NumberRange {
  Number low;
  Number high;
};

// Each parser takes expressions such as 10^100 or 1e9+7, and throws an Error with a caret for a
// negative heap or one of more than limits::heap_digits digits.

Number parse_heap(const Source& source);

/// Heaps separated by white space.
std::vector<Number> parse_heaps(const Source& source);

/// "LOW..HIGH", which must not be empty, from `offset` on.
NumberRange parse_range(const Source& source, std::size_t offset = 0);

}  // namespace upsolve::game
