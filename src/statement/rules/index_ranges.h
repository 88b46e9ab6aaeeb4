#pragma once

#include <cstddef>
#include <vector>

#include "statement/fit/fit.h"
#include "statement/formula/comparisons.h"
#include "statement/outline/outline.h"

// A format's rule holds for a whole list. A sentence about a part of one must not pass for that.
namespace upsolve::statement {

/// True if `comparisons`, which are all those of one sentence, let an index skip values of a list.
/// For example, "p_i >= 1 for 2 <= i <= n" skips p_1.
bool skips_by_index(const std::vector<Comparison>& comparisons, const Fit& fit);

/// True if the sentence has a run that is not a whole list, such as a_1 + ... + a_{n-1}.
bool skips_by_dots(std::size_t sentence, const Outline& outline, const Fit& fit);

}  // namespace upsolve::statement
