#pragma once

#include <optional>
#include <string>
#include <vector>

#include "statement/fit/fit.h"
#include "statement/formula/comparisons.h"
#include "statement/rules/constraint.h"

namespace upsolve::statement {

using Constraints = std::vector<Constraint>;

/// What a comparison asks of the format. Its names have been resolved by Subjects::readings. The
/// list is empty for the range of an index, such as 1 <= i <= n. Nothing if it cannot be written.
std::optional<Constraints> constraints_of(Comparison comparison, const Fit& fit);

/// The same for comparisons of which one must hold. Each inner list holds as a whole.
std::optional<Constraints> constraints_of_either(
    const std::vector<std::vector<Comparison>>& options, const Fit& fit);

/// True for the range of an index, and for a comparison of two numbers.
bool says_nothing(const Comparison& comparison, const Fit& fit);

/// As the notation writes it, with its spaces. It has none for Relation::member.
std::string sign_of(Relation relation);

/// A rule on the rows of the line of `fields`, such as `simple(u, v)`.
Constraint row_rule(const std::string& word, const std::vector<std::size_t>& fields,
                    const Fit& fit);

/// A character in a comparison.
Term character_term(char character);

}  // namespace upsolve::statement
