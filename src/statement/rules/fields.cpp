#include "statement/rules/fields.h"

#include <algorithm>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <string_view>

#include "base/strings.h"
#include "format/notation/lexical.h"
#include "statement/formula/comparisons.h"
#include "statement/model/words.h"
#include "statement/rules/subjects.h"

namespace upsolve::statement {

namespace {

ValueType type_shown_by(std::string_view token) {
  skip_prefix(token, "-");
  const std::string_view whole = take_while(token, is_digit);
  if (whole.empty()) return ValueType::string;
  if (token.empty()) {
    const bool is_plain = (whole[0] != '0' || whole.size() == 1) &&
                          integer_value({Term::Kind::number, std::string(whole)});
    return is_plain ? ValueType::integer : ValueType::string;
  }
  const bool has_places = skip_prefix(token, ".") && !take_while(token, is_digit).empty();
  return has_places && token.empty() ? ValueType::real : ValueType::string;
}

void settle_by_samples(FittedField& field) {
  if (field.joined) field.type = ValueType::string;
  if (is_text(field) || field.type == ValueType::keyword) return;
  for (const SeenValue& seen : field.seen) {
    // The order of ValueType is that of width.
    field.type = std::max(field.type, type_shown_by(seen.text));
  }
}

/// A string of digits looks like a number.
bool needs_text(const Fact& fact) {
  if (fact.is_hint && fact.text != "binary") return false;
  return fact.verb == Verb::chars || fact.aspect == Aspect::digits ||
         (fact.verb == Verb::is && is_listed(fact.text, "string binary"));
}

/// What the upper bounds in formulas say of the fields' types.
struct BoundedFields {
  std::vector<Term> numbers;
  std::vector<Term> past_64_bits;
};

BoundedFields bounded_fields(const Outline& outline, const Subjects& subjects) {
  BoundedFields fields;
  for (const Fact& fact : outline.facts) {
    if (fact.verb != Verb::holds) continue;
    for (const Comparison& bound : comparisons_in(fact.text).value_or(std::vector<Comparison>{})) {
      const auto value = integer_value(bound.right);
      const bool is_huge = !value && real_value(bound.right) > 0x1p63L;
      const bool may_bound_each_digit = value && *value <= 9;
      if (!is_huge && (fact.is_hint || bound.relation > Relation::at_most || may_bound_each_digit))
        continue;
      std::vector<Term>& list = is_huge ? fields.past_64_bits : fields.numbers;
      for (const Term& term : subjects.readings(bound.left, fact.sentence)) {
        if (term.is(Term::Kind::field)) list.push_back(field_term(term.field));
      }
    }
  }
  return fields;
}

bool is_length_of(std::size_t count, std::size_t field, const Fit& fit) {
  const std::vector<SeenValue>& values = fit.fields[field].seen;
  return fit.is_single(count) && !values.empty() &&
         std::ranges::all_of(values, [&](const SeenValue& seen) {
           return fit.value_in(count, seen.in_case) == std::ssize(seen.text);
         });
}

void settle_by_words(const Outline& outline, Fit& fit) {
  const Subjects subjects(outline, fit);
  const BoundedFields bounded = bounded_fields(outline, subjects);
  const auto make_text = [&](const Term& term) {
    if (!term.is(Term::Kind::field) || is_text(fit.fields[term.field])) return;
    if (fit.is_count(term.field)) return;
    fit.fields[term.field].type = ValueType::string;
  };
  for (const Fact& fact : outline.facts) {
    const bool has_texts = std::ranges::any_of(fit.fields, is_text);
    const auto is_long = [&](std::size_t field) {
      return !fit.fields[field].count &&
             std::ranges::any_of(fit.fields[field].seen,
                                 [](const SeenValue& seen) { return seen.text.size() > 2; });
    };
    const bool is_about_length = fact.aspect == Aspect::length || fact.verb == Verb::option;
    if (needs_text(fact) || (is_about_length && !fact.is_hint)) {
      const auto suits = [&](std::size_t field) { return !has_texts && is_long(field); };
      for (const Term& term : subjects.about(fact, suits).terms) {
        if (!term.is(Term::Kind::field)) continue;
        if (fact.aspect != Aspect::digits &&
            std::ranges::count(bounded.numbers, field_term(term.field)) > 0)
          continue;
        const FittedField& field = fit.fields[term.field];
        const bool is_named = !fact.subject.names.empty() || fact.subject.item == field.item;
        const bool is_digit_option =
            fact.verb == Verb::option && fact.text.size() == 1 && is_long(term.field);
        if (is_digit_option ||
            (needs_text(fact) && (!field.count || !fact.is_hint) &&
             (fact.text != "binary" || is_long(term.field))) ||
            (fact.aspect == Aspect::length && is_named && !field.count &&
             !has_text(fact.subject.noun, " "))) {
          make_text(term);
        }
      }
    }
  }
  // A bound past 64 bits makes a string of digits.
  std::ranges::for_each(bounded.past_64_bits, make_text);
}

/// "n, the length of the string" and the samples together show a length that no fact gives.
void settle_lengths(const Outline& outline, Fit& fit) {
  const bool has_stated_length = std::ranges::any_of(outline.facts, [](const Fact& fact) {
    return !fact.is_hint && (fact.aspect == Aspect::length || fact.aspect == Aspect::digits ||
                             (fact.verb == Verb::holds && has_text(fact.text, "|")));
  });
  for (std::size_t field = 0; field < fit.fields.size() && !has_stated_length; ++field) {
    FittedField& known = fit.fields[field];
    const auto count =
        known.type == ValueType::string && !known.count ? length_of(field, fit) : std::nullopt;
    if (!count) continue;
    std::set<std::size_t> lengths;
    for (const SeenValue& seen : known.seen) lengths.insert(seen.text.size());
    const auto is_rival = [&](std::size_t other) {
      return other != *count && is_length_of(other, field, fit);
    };
    const std::string& noun = fit.fields[*count].noun;
    const bool is_said = has_text(noun, "length") || has_text(noun, "길이");
    if ((!is_said && lengths.size() < 2) || *lengths.rbegin() == 1 ||
        std::ranges::any_of(std::views::iota(std::size_t{0}, field), is_rival)) {
      continue;
    }
    known.count = field_term(*count);
    known.joined = true;
  }
}

std::string spelling_of(const Term& name) {
  constexpr std::size_t longest_name = 20;
  std::string text = name.text;
  for (const Term& subscript : name.parts) {
    if (!subscript.is(Term::Kind::dots)) text += subscript.text;
  }
  text = with_replaced(text, "'", "2").substr(0, longest_name);
  std::erase_if(text, [](char c) { return !is_latin_or_digit(c); });
  if (text.empty() || !is_latin(text[0])) return "";
  const bool is_function =
      is_listed(text, "min max abs len sum count gcd xor all any map path tree until no");
  return format::is_reserved(text) || is_function ? text + "_" : text;
}

/// The letters that statements use for such a value.
std::string_view usual_letters(const Fit& fit, std::size_t field) {
  if (is_text(fit.fields[field])) return "stw";
  if (fit.cases.count == field_term(field)) return "t";
  if (fit.fields[field].count) return "abcd";
  return fit.is_single(field) ? "nmkpqr" : "xyzuvw";
}

void name_fields(Fit& fit) {
  fit.names.assign(fit.fields.size(), "");
  const auto is_taken = [&](std::size_t field, const std::string& name) {
    for (std::size_t other = 0; other < fit.fields.size(); ++other) {
      const bool is_rival_form = fit.fields[other].line == fit.fields[field].line &&
                                 fit.fields[other].form != fit.fields[field].form;
      if (fit.names[other] == name && !is_rival_form) return true;
    }
    return false;
  };
  for (const bool named : {true, false}) {
    for (std::size_t field = 0; field < fit.fields.size(); ++field) {
      std::string stem = spelling_of(fit.fields[field].name);
      if (fit.fields[field].type == ValueType::keyword || stem.empty() == named) continue;
      for (const char letter : named ? "" : usual_letters(fit, field)) {
        if (stem.empty() || is_taken(field, stem)) stem = letter;
      }
      std::string name = stem;
      for (int number = 2; is_taken(field, name); ++number)
        name = stem + "_" + std::to_string(number);
      fit.names[field] = name;
    }
  }
}

}  // namespace

std::optional<std::size_t> length_of(std::size_t field, const Fit& fit) {
  std::optional<std::size_t> found;
  for (std::size_t count = 0; count < field; ++count) {
    if (!is_length_of(count, field, fit)) continue;
    if (!fit.is_count(count)) return count;
    if (!found) found = count;
  }
  return found;
}

void settle_fields(const Outline& outline, Fit& fit) {
  std::ranges::for_each(fit.fields, settle_by_samples);
  settle_by_words(outline, fit);
  settle_lengths(outline, fit);
  for (FittedField& field : fit.fields) {
    if (field.type == ValueType::unknown) field.type = ValueType::integer;
  }
  name_fields(fit);
}

}  // namespace upsolve::statement
