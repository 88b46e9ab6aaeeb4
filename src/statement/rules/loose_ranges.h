#pragma once

#include <vector>

#include "statement/fit/fit.h"
#include "statement/outline/outline.h"
#include "statement/rules/constraint.h"

namespace upsolve::statement {

/// Guesses for the fields that `claims` leave without an upper bound. Each gets the next range in
/// the words that no field has taken, and that holds its values in the samples.
std::vector<Claim> claims_of_loose_ranges(const std::vector<Claim>& claims, const Outline& outline,
                                          const Fit& fit);

/// The same, from a field that looks alike: the other string, or the other of "x and y".
std::vector<Claim> claims_of_twins(const std::vector<Claim>& claims, const Fit& fit);

}  // namespace upsolve::statement
