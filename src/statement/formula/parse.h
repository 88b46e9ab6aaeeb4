#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "statement/formula/term.h"

// Formulas are spelt as in statement/model/statement.h. Nothing is returned for one that is
// malformed, very long or deeply nested.
namespace upsolve::statement {

/// `1 <= n, m <= 100` has three sides, and the middle one has two terms.
struct Chain {
  std::vector<std::vector<Term>> sides;
  std::vector<std::string> relations;  ///< One between each two sides.
};

bool has_relation(std::string_view formula);

/// The terms of a formula without relations, between commas or spaces: `n, a_1 ... a_n`.
std::optional<std::vector<Term>> parse_terms(std::string_view formula);

/// A formula that is exactly one term.
std::optional<Term> parse_term(std::string_view formula);

/// The names and dots of a formula in order, as far as it can be read. A sum sign gives the two
/// ends of its list, with dots between them.
std::vector<Term> mentions_in(std::string_view formula);

/// The separate claims of a formula: `1 <= n <= 9, 1 <= a_i <= n (1 <= i <= n)` has three.
std::optional<std::vector<Chain>> parse_chains(std::string_view formula);

}  // namespace upsolve::statement
