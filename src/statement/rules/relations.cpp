#include "statement/rules/relations.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/strings.h"
#include "statement/model/words.h"
#include "statement/rules/subjects.h"

namespace upsolve::statement {

namespace {

using ConstraintKind = Constraint::Kind;

bool is_running(const Term& term) {
  return term.is(Term::Kind::dots);
}

bool is_field(const Term& term) {
  return term.is(Term::Kind::field);
}

/// True for a and a_i, but not for a_1 or a_{i+1}.
bool is_each_value(const Term& term) {
  return is_field(term) && std::ranges::all_of(term.parts, is_running);
}

/// A name that means no field. A character is a name too, in quotes.
bool is_unknown(const Term& term) {
  return term.is(Term::Kind::name) && !term.text.starts_with('\'');
}

std::size_t last_field_in(const Term& term) {
  std::size_t last = nowhere;
  any_part(term, [&](const Term& part) {
    if (is_field(part) && (last == nowhere || part.field > last)) last = part.field;
    return false;
  });
  return last;
}

Term pair_of(const Comparison& comparison) {
  return {Term::Kind::tuple, "", {comparison.left, comparison.right}};
}

/// Turns 1.5*10^5 into a number, and |s| into the length of s.
void tidy(Term& term, const Fit& fit) {
  for (Term& part : term.parts) tidy(part, fit);
  if (const auto value = real_value(term);
      value && !integer_value(term) && std::abs(*value) < 1e18L &&
      std::abs(*value - std::round(*value)) < 1e-12L && term.is(Term::Kind::operation) &&
      std::abs(*value) >= 1) {
    term = number_term(std::llround(*value));
  }
  if ((!term.is_call("abs") && !term.is_call("len")) || !is_field(term.parts[0])) return;
  const FittedField& field = fit.fields[term.parts[0].field];
  if (is_text(field)) term.text = "len";
  if (field.count && (field.joined || (term.text == "len" && !is_text(field)))) term = *field.count;
}

/// Writes terms as they are meant on the line of one field, the last that they use.
class TermPlacer {
 public:
  TermPlacer(const Fit& fit, const Term& whole) : fit_(fit), owner_(last_field_in(whole)) {
    any_part(whole, [&](const Term& part) {
      if (is_field(part) && part.field == owner_ && letters_.empty()) letters_ = letters_of(part);
      return false;
    });
  }

  std::size_t owner() const { return owner_; }
  bool failed() const { return failed_; }
  /// It picks values by their numbers, so it belongs to the whole case.
  bool picks_rows() const { return picks_rows_; }
  /// It is about each value of a list in a row, where `i` is the row.
  bool needs_loop() const { return needs_loop_; }

  Term bound(const Term& term) {
    is_bound_ = true;
    return placed(term);
  }

  Term placed(Term term) {
    if (term.is_call("sum") || term.is_call("count") || term.is_call("len") ||
        term.is_call("kinds")) {
      // "There is one S" is about a whole grid, and not about each of its rows.
      const Term& counted = term.parts[0];
      if (term.is_call("count") && is_field(counted) && in_rows(counted.field) &&
          fit_.fields[counted.field].count)
        picks_rows_ = true;
      return whole_fields(std::move(term));
    }
    if (is_field(term)) return field(term);
    if (is_unknown(term)) return position(term);
    if (is_running(term) || (term.is(Term::Kind::number) && !integer_value(term) && !is_bound_)) {
      failed_ = true;
    }
    for (Term& part : term.parts) part = placed(part);
    return term;
  }

 private:
  static std::string letters_of(const Term& field) {
    std::string letters;
    any_part(field, [&](const Term& part) {
      if (is_running(part)) letters += part.text;
      return false;
    });
    return letters;
  }

  bool in_rows(std::size_t field) const {
    return fit_.lines[fit_.fields[field].line].rows.has_value();
  }

  Term whole_fields(Term term) {
    failed_ = failed_ || is_unknown(term) || (is_field(term) && !is_each_value(term));
    if (is_field(term)) term.parts.clear();
    for (Term& part : term.parts) part = whole_fields(part);
    return term;
  }

  Term position(const Term& letter) {
    const FittedField& own = fit_.fields[owner_];
    failed_ = failed_ || !letter.parts.empty() ||
              !has_text(letters_.empty() ? "i" : letters_, letter.text);
    if (own.count && in_rows(owner_)) {
      needs_loop_ = true;
      failed_ = failed_ || !letters_.starts_with(letter.text);
      return name_term("i");
    }
    return plus(name_term("i"), own.first_index - 1);
  }

  Term field(Term term) {
    const FittedField& known = fit_.fields[term.field];
    const bool is_list = known.count && !known.joined;
    if (is_each_value(term)) {
      const std::string letters = letters_of(term);
      const bool is_own_row = in_rows(term.field) && fit_.share_rows(term.field, owner_);
      if (!letters.empty() && !letters_.empty() && !letters_.starts_with(letters)) failed_ = true;
      term.parts.clear();
      if (is_list && in_rows(term.field)) {
        failed_ = failed_ || term.field != owner_;
        needs_loop_ = true;
        return name_term("each");
      }
      if (is_list || (in_rows(term.field) && !is_own_row)) term.parts = {name_term("i")};
      return term;
    }
    for (Term& index : term.parts) {
      if (is_running(index)) {
        index = name_term("i");
      } else if (any_part(index, is_running)) {
        index.parts[0] = name_term("i");
        failed_ = failed_ || term.parts.size() > 1 || (is_list && in_rows(term.field));
      } else {
        index = plus(placed(index), term.parts.size() == 1 ? 1 - known.first_index : 0);
        picks_rows_ = picks_rows_ || (in_rows(term.field) && !any_part(term, is_running) &&
                                      (!is_text(known) || term.parts.size() > 1));
      }
    }
    return term;
  }

  const Fit& fit_;
  std::size_t owner_;
  std::string letters_;
  bool is_bound_ = false;
  bool failed_ = false;
  bool picks_rows_ = false;
  bool needs_loop_ = false;
};

std::string text_of(const Comparison& comparison, TermPlacer& placer, const Fit& fit) {
  const auto side = [&](const Term& term) { return notation_of(placer.placed(term), fit.names); };
  return side(comparison.left) + sign_of(comparison.relation) + side(comparison.right);
}

std::optional<Constraint> condition_of(std::string text, const TermPlacer& placer, const Fit& fit) {
  if (placer.failed()) return std::nullopt;
  if (placer.needs_loop()) text = "all(" + text + " for each in " + fit.names[placer.owner()] + ")";
  return Constraint{placer.picks_rows() ? ConstraintKind::where : ConstraintKind::clause,
                    placer.owner(),
                    {},
                    std::move(text)};
}

/// a_i != a_j, and (u_i, v_i) != (u_j, v_j).
std::optional<Constraint> difference_of(const Term& left, const Term& right, const Fit& fit) {
  const auto fields_of = [](const Term& side) {
    std::vector<std::size_t> fields;
    for (const Term& part : is_field(side) ? std::vector{side} : side.parts) {
      fields.push_back(is_each_value(part) && !part.parts.empty() ? part.field : nowhere);
    }
    return fields;
  };
  const std::vector<std::size_t> fields = fields_of(left);
  const std::vector<std::size_t> others = fields_of(right);
  const bool is_group = is_field(left) || left.is(Term::Kind::tuple) || left.is(Term::Kind::set);
  if (!is_group || std::ranges::count(fields, nowhere) > 0 ||
      !std::ranges::is_permutation(fields, others)) {
    return std::nullopt;
  }
  if (fields != others || left.is(Term::Kind::set)) return row_rule("simple", fields, fit);
  const FittedField& first = fit.fields[fields[0]];
  const bool is_within_row = first.count && (!fit.lines[first.line].rows || left.parts.size() > 1);
  if (fields.size() == 1 && is_within_row)
    return Constraint{ConstraintKind::modifier, fields[0], {}, "distinct"};
  return row_rule("distinct", fields, fit);
}

/// a_i < a_{i+1}.
std::optional<Constraint> order_of(const Comparison& comparison, const Fit& fit) {
  const auto& [left, relation, right] = comparison;
  if (!is_field(left) || !is_field(right) || left.field != right.field || left.parts.empty() ||
      right.parts.empty() || !any_part(left.parts.back(), is_running) ||
      plus(left.parts.back(), 1) != right.parts.back()) {
    return std::nullopt;
  }
  const std::string word = relation == Relation::less ? "increasing" : "sorted";
  if (fit.fields[left.field].count)
    return Constraint{ConstraintKind::modifier, left.field, {}, word};
  return row_rule(word, {left.field}, fit);
}

/// The bounds that `comparison` gives its last field, if that stands alone on one side.
std::optional<Constraints> bounds_of(const Comparison& comparison, const Fit& fit) {
  TermPlacer placer(fit, pair_of(comparison));
  const std::size_t owner = placer.owner();
  const bool on_left = last_field_in(comparison.left) == owner;
  const Term& own = on_left ? comparison.left : comparison.right;
  Term other = on_left ? comparison.right : comparison.left;
  const bool is_length = own.is_call("len");
  const bool is_magnitude = own.is_call("abs") && on_left && comparison.relation != Relation::equal;
  if (!is_each_value(is_length || is_magnitude ? own.parts[0] : own) ||
      last_field_in(other) == owner || is_length != is_text(fit.fields[owner])) {
    return std::nullopt;
  }
  if (is_each_value(other) && !fit.is_single(other.field) && fit.is_single(owner)) {
    other = call_term(on_left ? "min" : "max", {field_term(other.field)});
  } else {
    other = placer.bound(other);
  }
  const bool is_decimal =
      any_part(other, [](const Term& part) { return has_text(part.text, "."); }) ||
      (is_constant(other) && !integer_value(other));
  if (placer.failed() || placer.needs_loop() ||
      (is_decimal && fit.fields[owner].type != ValueType::real)) {
    return std::nullopt;
  }
  const bool strict = comparison.relation == Relation::less;
  Constraints bounds{
      {on_left ? ConstraintKind::high : ConstraintKind::low, owner, other, "", strict}};
  if (comparison.relation == Relation::equal) {
    bounds.push_back({on_left ? ConstraintKind::low : ConstraintKind::high, owner, other});
  }
  if (is_magnitude) {
    bounds.push_back(
        {ConstraintKind::low, owner, operation_term('-', number_term(0), other), "", strict});
  }
  return bounds;
}

/// The bound of a number that is written as a string of digits.
std::optional<Constraints> digits_of(const Comparison& comparison, const Fit& fit) {
  const bool is_high = is_constant(comparison.right);
  const Term& own = is_high ? comparison.left : comparison.right;
  const auto value = real_value(is_high ? comparison.right : comparison.left);
  const Term& limit = comparison.right;
  if (!is_each_value(own) || !is_text(fit.fields[own.field]) ||
      comparison.relation == Relation::equal) {
    return std::nullopt;
  }
  const std::string& name = fit.names[own.field];
  const Constraint digits{ConstraintKind::values, own.field, {}, "[0-9]"};
  const Constraint not_zero{ConstraintKind::clause, own.field, {}, name + "[1] != '0'"};
  const Constraint no_leading_zero{
      ConstraintKind::clause, own.field, {}, "len(" + name + ") == 1 or " + not_zero.text};
  if (!is_high && value >= 0 && value <= 1) {
    const bool allows_zero = value == 0 && comparison.relation == Relation::at_most;
    return Constraints{digits,
                       {ConstraintKind::low, own.field, number_term(1)},
                       allows_zero ? no_leading_zero : not_zero};
  }
  if (!is_high || !limit.is(Term::Kind::operation) || limit.text != "^" ||
      integer_value(limit.parts[0]) != 10) {
    return std::nullopt;
  }
  return Constraints{digits, {ConstraintKind::high, own.field, limit.parts[1]}, no_leading_zero};
}

/// True for 1 <= i and for j <= k_i, but not for p_i < i.
bool is_range_of_index(const Comparison& comparison) {
  const Term both = pair_of(comparison);
  const auto is_free = [&](const Term& side) {
    const Term& letter = side.is(Term::Kind::operation) ? side.parts[0] : side;
    return is_index(letter) && !any_part(both, [&](const Term& part) {
             return is_running(part) && part.text == letter.text;
           });
  };
  return is_free(comparison.left) || is_free(comparison.right);
}

}  // namespace

Term character_term(char character) {
  const bool is_plain =
      character > ' ' && character <= '~' && character != '\'' && character != '\\';
  return is_plain ? name_term({'\'', character, '\''}) : number_term(character);
}

bool says_nothing(const Comparison& comparison, const Fit& fit) {
  const auto constraints = constraints_of(comparison, fit);
  return constraints && constraints->empty();
}

std::string sign_of(Relation relation) {
  return relation == Relation::less      ? " < "
         : relation == Relation::at_most ? " <= "
         : relation == Relation::equal   ? " == "
                                         : " != ";
}

Constraint row_rule(const std::string& word, const std::vector<std::size_t>& fields,
                    const Fit& fit) {
  std::vector<std::string> names;
  names.reserve(fields.size());
  for (const std::size_t field : fields) names.push_back(fit.names[field]);
  const std::size_t line = fit.fields[fields[0]].line;
  const bool is_whole_row =
      std::ranges::count(fit.fields, line, &FittedField::line) == std::ssize(fields);
  return {ConstraintKind::clause,
          fields[0],
          {},
          is_whole_row ? word : word + "(" + join(names, ", ") + ")"};
}

std::optional<Constraints> constraints_of(Comparison comparison, const Fit& fit) {
  auto& [left, relation, right] = comparison;
  tidy(left, fit);
  tidy(right, fit);
  if (is_range_of_index(comparison) || left == right) return Constraints{};
  const Term both = pair_of(comparison);
  if (last_field_in(both) == nowhere) {
    return is_constant(left) && is_constant(right) ? std::optional(Constraints{}) : std::nullopt;
  }
  if (relation == Relation::member) return std::nullopt;
  if (relation == Relation::unequal) {
    if (const auto rule = difference_of(left, right, fit)) return Constraints{*rule};
  }
  const bool excludes_zero =
      relation == Relation::unequal
          ? is_each_value(left) && integer_value(right) == 0
          : right.is_call("abs") && is_each_value(right.parts[0]) &&
                integer_value(left) == (relation == Relation::less ? 0 : 1) &&
                relation != Relation::equal;
  if (excludes_zero && !is_text(fit.fields[last_field_in(both)])) {
    return Constraints{{ConstraintKind::modifier, last_field_in(both), {}, "nonzero"}};
  }
  if (right.is_call("abs") && integer_value(left) == 0 && relation == Relation::at_most)
    return Constraints{};
  Constraints result;
  if (relation != Relation::unequal) {
    if (const auto rule = relation == Relation::equal ? std::nullopt : order_of(comparison, fit)) {
      return Constraints{*rule};
    }
    if (auto digits = digits_of(comparison, fit)) return digits;
    // The notation would compare the digits of two long numbers one by one.
    const auto is_string = [&](const Term& side) {
      return is_each_value(side) && is_text(fit.fields[side.field]);
    };
    if (relation != Relation::equal && is_string(left) && is_string(right)) return std::nullopt;
    result.push_back({ConstraintKind::order, nowhere, both, "", relation == Relation::less});
    if (relation == Relation::equal)
      result.push_back({ConstraintKind::order, nowhere, pair_of({right, relation, left})});
    if (const auto bounds = bounds_of(comparison, fit)) {
      result.insert(result.end(), bounds->begin(), bounds->end());
      return result;
    }
  }
  TermPlacer placer(fit, both);
  const auto condition = condition_of(text_of(comparison, placer, fit), placer, fit);
  if (!condition) return std::nullopt;
  result.push_back(*condition);
  return result;
}

std::optional<Constraints> constraints_of_either(
    const std::vector<std::vector<Comparison>>& options, const Fit& fit) {
  // u_i != u_j or v_i != v_j.
  Comparison rows{{Term::Kind::tuple}, Relation::unequal, {Term::Kind::tuple}};
  Term whole{Term::Kind::tuple};
  bool all_differ = true;
  for (const std::vector<Comparison>& option : options) {
    for (const Comparison& comparison : option) {
      all_differ = all_differ && option.size() == 1 && comparison.relation == Relation::unequal;
      rows.left.parts.push_back(comparison.left);
      rows.right.parts.push_back(comparison.right);
      whole.parts.push_back(pair_of(comparison));
      if (comparison.relation == Relation::member) return std::nullopt;
    }
  }
  if (last_field_in(whole) == nowhere) return std::nullopt;
  if (const auto rule = all_differ ? difference_of(rows.left, rows.right, fit) : std::nullopt) {
    return Constraints{*rule};
  }
  TermPlacer placer(fit, whole);
  std::vector<std::string> texts;
  for (const std::vector<Comparison>& option : options) {
    std::vector<std::string> parts;
    parts.reserve(option.size());
    for (const Comparison& comparison : option) parts.push_back(text_of(comparison, placer, fit));
    texts.push_back(join(parts, " and "));
  }
  const auto condition = condition_of(join(texts, " or "), placer, fit);
  return condition ? std::optional(Constraints{*condition}) : std::nullopt;
}

}  // namespace upsolve::statement
