#pragma once

#include <cstddef>
#include <set>
#include <vector>

#include "statement/fit/fit.h"
#include "statement/outline/outline.h"
#include "statement/rules/constraint.h"

namespace upsolve::statement {

/// Rules of which the first that the samples obey is meant. The likeliest comes first.
using Rivals = std::vector<Claim>;

/// Guesses at the guarantees that were not understood, from single words such as "distinct" in the
/// `unread` sentences, and from patterns in the samples. They are for a draft only, where an
/// illegal input costs more than a legal one that is left out. `known` has a range for each field.
std::vector<Rivals> guesses_from_cues(const std::vector<Claim>& known,
                                      const std::set<std::size_t>& unread, const Outline& outline,
                                      const Fit& fit);

}  // namespace upsolve::statement
