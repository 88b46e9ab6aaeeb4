#pragma once

#include <optional>

#include "statement/fit/fit.h"
#include "statement/formula/comparisons.h"

namespace upsolve::statement {

/// A statement's n/2 is exact, and a format's rounds down. This gives a comparison that holds for
/// the same integers in a format: n/2 <= k becomes (n+1)/2 <= k. Nothing if rounding cannot do
/// that.
std::optional<Comparison> without_fractions(Comparison comparison, const Fit& fit);

}  // namespace upsolve::statement
