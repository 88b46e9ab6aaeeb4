#pragma once

#include <vector>

#include "statement/fit/fit.h"
#include "statement/outline/outline.h"
#include "statement/rules/constraint.h"

namespace upsolve::statement {

/// Claims that fields without bounds are the numbers of things that the input counts, such as the
/// ends of edges.
std::vector<Claim> claims_of_labels(const std::vector<Claim>& claims, const Outline& outline,
                                    const Fit& fit);

}  // namespace upsolve::statement
