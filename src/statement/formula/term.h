#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace upsolve::statement {

/// A part of a formula that has no relation in it: `2*10^5`, `a_{i+1}`, `(x_i, y_i)`.
struct Term {
  enum class Kind {
    number,     ///< `text` is its digits, perhaps with a decimal point.
    name,       ///< `parts` are its subscripts.
    operation,  ///< `text` is one of + - * / % ^, and there are two parts.
    call,       ///< `text` is the function. |x| is a call of "abs".
    tuple,
    set,
    dots,
    field,  ///< A name that was found in the input. `parts` are its indices.
  };

  Kind kind = Kind::number;
  std::string text;
  std::vector<Term> parts;
  std::size_t field = 0;
  bool is_rounded = false;  ///< For a division that rounds down, as in floor(n/2).

  bool is(Kind wanted) const { return kind == wanted; }
  bool is_call(std::string_view function) const { return kind == Kind::call && text == function; }
  bool operator==(const Term&) const = default;
};

Term number_term(std::int64_t value);
Term name_term(std::string name, std::vector<Term> subscripts = {});
Term field_term(std::size_t field);
Term call_term(std::string function, std::vector<Term> arguments);
Term operation_term(char operation, Term left, Term right);

/// A name of two letters as a product: nk may be n times k. Nothing for any other term.
std::optional<Term> as_product(const Term& name);

/// `term` + `offset`, with constants folded: n-1 plus 1 is n.
Term plus(const Term& term, std::int64_t offset);

/// A division, changed so that it rounds up. Nothing if the divisor is a constant below 1.
std::optional<Term> rounded_up(Term quotient);

/// True for `term` or for any part of it, at any depth.
bool any_part(const Term& term, const std::function<bool(const Term&)>& test);

/// True if it has numbers only.
bool is_constant(const Term& term);

/// True for the letters that statements use as positions: i, j and k, and pairs such as ij.
bool is_index(const Term& term);

/// Gives the value of a name or a field, or nothing.
using ValueOf = std::function<std::optional<std::int64_t>(const Term&)>;

/// Nothing if a value is missing, is no integer, or does not fit in 64 bits.
std::optional<std::int64_t> integer_value(const Term& term, const ValueOf& value_of = {});

/// The value of a constant that may be a decimal, or too large for 64 bits.
std::optional<long double> real_value(const Term& term);

/// `term` in the notation of formats. `names` has the name of each field.
std::string notation_of(const Term& term, const std::vector<std::string>& names = {});

}  // namespace upsolve::statement
