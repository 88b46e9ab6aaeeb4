#pragma once

#include <optional>
#include <string>
#include <vector>

#include "statement/fit/fit.h"
#include "statement/rules/relations.h"

// Facts that hold for only some values: under a premise, for one index, or in one kind of query.
namespace upsolve::statement {

/// "If t = 1, then x <= H". The comparisons are as for constraints_of().
std::optional<Constraints> constraints_of_implication(const std::vector<Comparison>& premises,
                                                      const std::vector<Comparison>& conclusions,
                                                      const Fit& fit);

/// For a field whose bounds all have premises: the widest of them, as a guess.
std::vector<Claim> widest_bounds(const Constraints& conditional_bounds, const Fit& fit);

/// "There is an i such that a_i = x", or exactly one such i.
std::optional<Constraint> constraint_of_existence(const std::vector<Comparison>& comparisons,
                                                  bool is_unique, const Fit& fit);

/// As constraints_of(), but for only one index if `aspect` says "at least one".
std::optional<Constraints> constraints_for(Aspect aspect, const Comparison& comparison,
                                           const Fit& fit);

/// "At least one query starts with `keyword`". Nothing if no names tell that kind from the others.
std::optional<Constraint> constraint_of_some_query(const std::string& keyword, const Fit& fit);

}  // namespace upsolve::statement
