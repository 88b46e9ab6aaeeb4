#pragma once

#include <optional>
#include <string>

#include "statement/fit/fit.h"
#include "statement/formula/comparisons.h"
#include "statement/outline/outline.h"

// What a bound in words is a bound of: "the length of s", "the sum of n over all cases".
namespace upsolve::statement {

/// The aspect of `term` that `fact` is about. Nothing if it cannot be written.
std::optional<Term> measured(const Term& term, const Fact& fact, const Fit& fit);

/// `term` as a limit on a sum over all cases writes it. Nothing if it has an unknown name.
std::optional<Term> summed_over_cases(Term term, const Fit& fit);

/// `verb` is a bound, such as Verb::min.
Comparison comparison_of(Verb verb, const Term& own, const Term& limit);

/// A term that no field has if `text` is neither.
Term name_or_number(const std::string& text);

}  // namespace upsolve::statement
