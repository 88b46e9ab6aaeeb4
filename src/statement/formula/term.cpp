#include "statement/formula/term.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "base/strings.h"

namespace upsolve::statement {

namespace {

using Integer = std::optional<std::int64_t>;

Integer narrowed(__int128 value) {
  using Limits = std::numeric_limits<std::int64_t>;
  if (value < Limits::min() || value > Limits::max()) return std::nullopt;
  return static_cast<std::int64_t>(value);
}

/// Wider than the result, so that 2^63-1 has a value.
std::optional<__int128> wide_operation(char operation, __int128 left, __int128 right) {
  constexpr __int128 largest = __int128{1} << 100;
  __int128 result = 1;
  if (operation == '+') result = left + right;
  if (operation == '-') result = left - right;
  if (operation == '*' && __builtin_mul_overflow(left, right, &result)) return std::nullopt;
  if (operation == '/' || operation == '%') {
    if (right <= 0 || left < 0) return std::nullopt;
    result = operation == '/' ? left / right : left % right;
  }
  if (operation == '^') {
    if (right < 0 || right > 100) return std::nullopt;
    for (; right > 0; --right) {
      if (__builtin_mul_overflow(result, left, &result)) return std::nullopt;
    }
  }
  if (result > largest || result < -largest) return std::nullopt;
  return result;
}

std::optional<__int128> wide_value(const Term& term, const ValueOf& value_of) {
  if (term.is(Term::Kind::number)) return integer_in(term.text);
  if (term.is(Term::Kind::name) || term.is(Term::Kind::field)) {
    return value_of ? value_of(term) : std::nullopt;
  }
  std::vector<__int128> values;
  for (const Term& part : term.parts) {
    const auto value = wide_value(part, value_of);
    if (!value) return std::nullopt;
    values.push_back(*value);
  }
  if (values.empty()) return std::nullopt;
  if (term.is(Term::Kind::operation)) return wide_operation(term.text[0], values[0], values[1]);
  if (term.is_call("min")) return std::ranges::min(values);
  if (term.is_call("max")) return std::ranges::max(values);
  if (term.is_call("abs")) return values[0] < 0 ? -values[0] : values[0];
  return std::nullopt;
}

/// 200000 is 2e5. Numbers below 10,000 are easier to read in full.
std::string short_number(std::int64_t value) {
  std::string digits = std::to_string(value);
  const std::size_t kept = digits.find_last_not_of('0') + 1;
  const std::size_t zeros = digits.size() - kept;
  if (value == 0 || zeros < 4) return digits;
  return digits.substr(0, kept) + "e" + std::to_string(zeros);
}

int precedence_of(const Term& term) {
  constexpr int atom = 4;
  if (const Integer value = integer_value(term)) return *value < 0 ? 1 : atom;
  if (!term.is(Term::Kind::operation)) return atom;
  if (term.text == "^") return 3;
  return term.text == "+" || term.text == "-" ? 1 : 2;
}

}  // namespace

Term number_term(std::int64_t value) {
  return {Term::Kind::number, std::to_string(value)};
}

Term name_term(std::string name, std::vector<Term> subscripts) {
  return {Term::Kind::name, std::move(name), std::move(subscripts)};
}

Term field_term(std::size_t field) {
  return {.kind = Term::Kind::field, .field = field};
}

Term call_term(std::string function, std::vector<Term> arguments) {
  return {Term::Kind::call, std::move(function), std::move(arguments)};
}

Term operation_term(char operation, Term left, Term right) {
  Term result{Term::Kind::operation, std::string(1, operation)};
  result.parts.push_back(std::move(left));
  result.parts.push_back(std::move(right));
  return result;
}

std::optional<Term> as_product(const Term& name) {
  if (!name.is(Term::Kind::name) || name.text.size() != 2 || !name.parts.empty())
    return std::nullopt;
  return operation_term('*', name_term(name.text.substr(0, 1)), name_term(name.text.substr(1)));
}

Term plus(const Term& term, std::int64_t offset) {
  if (offset == 0) return term;
  if (const auto value = wide_value(term, {})) {
    if (const Integer sum = narrowed(*value + offset)) return number_term(*sum);
  }
  if (term.is(Term::Kind::operation) && (term.text == "+" || term.text == "-")) {
    if (const Integer last = integer_value(term.parts[1])) {
      const __int128 signed_last = term.text == "+" ? *last : -__int128{*last};
      if (const Integer sum = narrowed(signed_last + offset)) return plus(term.parts[0], *sum);
    }
  }
  if (const Integer opposite = narrowed(-__int128{offset}); opposite && offset < 0) {
    return operation_term('-', term, number_term(*opposite));
  }
  return operation_term('+', term, number_term(offset));
}

std::optional<Term> rounded_up(Term quotient) {
  Term& dividend = quotient.parts[0];
  const auto divisor = integer_value(quotient.parts[1]);
  if (divisor && *divisor <= 0) return std::nullopt;
  dividend = divisor ? plus(dividend, *divisor - 1)
                     : plus(operation_term('+', dividend, quotient.parts[1]), -1);
  quotient.is_rounded = true;
  return quotient;
}

bool any_part(const Term& term, const std::function<bool(const Term&)>& test) {
  return test(term) ||
         std::ranges::any_of(term.parts, [&](const Term& part) { return any_part(part, test); });
}

bool is_constant(const Term& term) {
  return !any_part(term, [](const Term& part) {
    return !part.is(Term::Kind::number) && !part.is(Term::Kind::operation) &&
           !part.is(Term::Kind::call);
  });
}

bool is_index(const Term& term) {
  return term.is(Term::Kind::name) && term.parts.empty() && term.text.size() <= 2 &&
         term.text.find_first_not_of("ijk") == std::string::npos;
}

std::optional<std::int64_t> integer_value(const Term& term, const ValueOf& value_of) {
  const auto value = wide_value(term, value_of);
  return value ? narrowed(*value) : std::nullopt;
}

std::optional<long double> real_value(const Term& term) {
  if (term.is(Term::Kind::number)) {
    long double value = 0;
    long double scale = 1;
    bool after_point = false;
    for (const char c : term.text) {
      if (is_digit(c)) value = value * 10 + (c - '0');
      if (after_point) scale *= 10;
      after_point = after_point || c == '.';
    }
    return (term.text.starts_with('-') ? -value : value) / scale;
  }
  if (!term.is(Term::Kind::operation)) return std::nullopt;
  const auto left = real_value(term.parts[0]);
  const auto right = real_value(term.parts[1]);
  if (!left || !right) return std::nullopt;
  switch (term.text[0]) {
    case '+': return *left + *right;
    case '-': return *left - *right;
    case '*': return *left * *right;
    case '^': return std::pow(*left, *right);
    default: return std::nullopt;
  }
}

std::string notation_of(const Term& term, const std::vector<std::string>& names) {
  if (const Integer value = integer_value(term)) return short_number(*value);
  std::vector<std::string> parts;
  parts.reserve(term.parts.size());
  for (const Term& part : term.parts) parts.push_back(notation_of(part, names));
  if (term.is(Term::Kind::operation)) {
    const int own = precedence_of(term);
    if (precedence_of(term.parts[0]) < own + (term.text == "^" ? 1 : 0)) {
      parts[0] = "(" + parts[0] + ")";
    }
    if (precedence_of(term.parts[1]) <= own) parts[1] = "(" + parts[1] + ")";
    return (parts[0] == "0" && term.text == "-" ? "" : parts[0]) + term.text + parts[1];
  }
  if (term.is(Term::Kind::call) || term.is(Term::Kind::tuple)) {
    return term.text + "(" + join(parts, ", ") + ")";
  }
  if (term.is(Term::Kind::set)) return "{" + join(parts, ", ") + "}";
  std::string text = term.is(Term::Kind::field) ? names.at(term.field) : term.text;
  for (const std::string& index : parts) text += "[" + index + "]";
  return text;
}

}  // namespace upsolve::statement
