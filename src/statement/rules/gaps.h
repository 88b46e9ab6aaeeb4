#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "statement/fit/fit.h"
#include "statement/outline/outline.h"
#include "statement/rules/constraint.h"

namespace upsolve::statement {

/// The bounds that follow from others, as n >= 1 does from 1 <= k <= n.
std::vector<Claim> derived_bounds(const std::vector<Claim>& claims, const Outline& outline,
                                  const Fit& fit);

/// Claims for the bounds and alphabets that `claims` leave open: the derived bounds, and then
/// guesses that take in the samples.
std::vector<Claim> fill_gaps(const std::vector<Claim>& claims, const Outline& outline,
                             const Fit& fit);

/// The terms of the claims' constraints of that kind on `field`, in order.
std::vector<Term> terms_of(const std::vector<Claim>& claims, Constraint::Kind kind,
                           std::size_t field);

bool has_constraint(const std::vector<Claim>& claims, Constraint::Kind kind, std::size_t field);

/// The greatest or the least value that `term` can have, if the bounds of its fields tell.
std::optional<std::int64_t> extreme_of(const Term& term, bool greatest,
                                       const std::vector<Claim>& claims);

}  // namespace upsolve::statement
