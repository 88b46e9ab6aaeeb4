#include "statement/rules/fractions.h"

#include <algorithm>
#include <utility>

namespace upsolve::statement {

namespace {

/// True for n(n-1)/2: a polynomial in one value that its divisor always divides.
bool is_whole(const Term& quotient) {
  constexpr std::int64_t largest_divisor = 100;
  const auto divisor = integer_value(quotient.parts[1]);
  if (!divisor || *divisor <= 0) return false;
  const Term& dividend = quotient.parts[0];
  if (const auto value = integer_value(dividend)) return *value % *divisor == 0;
  if (*divisor > largest_divisor) return false;
  // Its remainders repeat after `divisor` values.
  for (std::int64_t value = 0; value < *divisor; ++value) {
    std::optional<Term> only_name;
    const auto result = integer_value(dividend, [&](const Term& name) {
      if (!only_name) only_name = name;
      return name == *only_name ? std::optional(value) : std::nullopt;
    });
    if (!result || *result % *divisor != 0) return false;
  }
  return true;
}

bool is_fraction(const Term& term) {
  return term.is(Term::Kind::operation) && term.text == "/" && !term.is_rounded && !is_whole(term);
}

bool has_fraction(const Term& term) {
  return any_part(term, is_fraction);
}

/// Rounds the value of `term` by rounding its fractions. False if that gives another value.
bool round_value(Term& term, bool up) {
  if (is_fraction(term)) {
    if (std::ranges::any_of(term.parts, has_fraction)) return false;
    const std::optional<Term> ceiling = rounded_up(term);
    if (!ceiling) return false;
    if (up) term = *ceiling;
    term.is_rounded = true;
    return true;
  }
  if (term.is_call("min") || term.is_call("max"))
    return std::ranges::all_of(term.parts, [&](Term& part) { return round_value(part, up); });
  const bool is_sum = term.is(Term::Kind::operation) && (term.text == "+" || term.text == "-");
  if (!is_sum || std::ranges::all_of(term.parts, has_fraction)) return !has_fraction(term);
  return round_value(term.parts[0], up) && round_value(term.parts[1], up == (term.text == "+"));
}

}  // namespace

std::optional<Comparison> without_fractions(Comparison comparison, const Fit& fit) {
  auto& [left, relation, right] = comparison;
  if (!has_fraction(left) && !has_fraction(right)) return comparison;
  const auto is_real = [&](const Term& part) {
    return part.is(Term::Kind::field) && fit.fields[part.field].type == ValueType::real;
  };
  const bool is_strict = relation == Relation::less;
  const bool can_round = (is_strict || relation == Relation::at_most) &&
                         has_fraction(left) != has_fraction(right) && !any_part(left, is_real) &&
                         !any_part(right, is_real);
  if (!can_round || !round_value(left, !is_strict) || !round_value(right, is_strict))
    return std::nullopt;
  return comparison;
}

}  // namespace upsolve::statement
