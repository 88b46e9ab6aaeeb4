#pragma once

#include "statement/fit/fit.h"
#include "statement/outline/outline.h"
#include "statement/rules/claim_list.h"

namespace upsolve::statement {

/// Reads a bound that words give, as in "the length of s is at most 100". False if it is not
/// understood.
bool read_worded_bound(const Fact& fact, const Outline& outline, const Fit& fit, ClaimList& claims);

}  // namespace upsolve::statement
