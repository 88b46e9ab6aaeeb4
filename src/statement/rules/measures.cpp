#include "statement/rules/measures.h"

#include "statement/formula/parse.h"
#include "statement/rules/relations.h"
#include "statement/rules/subjects.h"

namespace upsolve::statement {

std::optional<Term> measured(const Term& term, const Fact& fact, const Fit& fit) {
  const bool is_field = term.is(Term::Kind::field);
  const bool text = is_field && is_text(fit.fields[term.field]);
  // The digits of a number are not the number.
  if (is_field && !text && fact.subject.kind == "characters" && fit.is_single(term.field))
    return std::nullopt;
  Term place = term;
  switch (fact.aspect) {
    case Aspect::value: return term;
    case Aspect::length:
      // "The length of a road" is its value.
      if (is_field && !text && (fact.subject.names.empty() && fact.subject.item == nowhere))
        return term;
      return call_term("len", {term});
    case Aspect::digits: return call_term("len", {term});
    case Aspect::kinds: return call_term("kinds", {term});
    case Aspect::magnitude: return call_term("abs", {term});
    case Aspect::sum:
    case Aspect::total: return call_term("sum", {term});
    case Aspect::total_length: return call_term("sum", {call_term("len", {term})});
    case Aspect::occurrences:
      if (fact.argument.size() != 1 || !fact.has_symbol || !is_field) return std::nullopt;
      return call_term(
          "count", {term, text ? character_term(fact.argument[0]) : name_or_number(fact.argument)});
    case Aspect::first:
    case Aspect::last:
      if (!is_field) return std::nullopt;
      place.parts = {fact.aspect == Aspect::first ? number_term(1)
                                                  : call_term("len", {field_term(term.field)})};
      return place;
    case Aspect::some:
      if (!is_field || fit.is_single(term.field)) break;
      place.parts = {{Term::Kind::dots, "k"}};
      return place;
    case Aspect::one: break;
  }
  return std::nullopt;
}

std::optional<Term> summed_over_cases(Term term, const Fit& fit) {
  if (term.is(Term::Kind::name)) return std::nullopt;
  if (term.is(Term::Kind::field)) term.parts.clear();
  if (!term.parts.empty() && term.parts[0].is(Term::Kind::field)) {
    const FittedField& field = fit.fields[term.parts[0].field];
    if (term.is_call("abs") && is_text(field)) term.text = "len";
    if (term.is_call("len") && field.count && !fit.lines[field.line].rows) term = *field.count;
  }
  for (Term& part : term.parts) {
    const std::optional<Term> plain = summed_over_cases(part, fit);
    if (!plain) return std::nullopt;
    part = *plain;
  }
  return term;
}

Comparison comparison_of(Verb verb, const Term& own, const Term& limit) {
  if (verb == Verb::min) return {limit, Relation::at_most, own};
  if (verb == Verb::above) return {limit, Relation::less, own};
  if (verb == Verb::max) return {own, Relation::at_most, limit};
  if (verb == Verb::below) return {own, Relation::less, limit};
  return {own, verb == Verb::equal ? Relation::equal : Relation::unequal, limit};
}

Term name_or_number(const std::string& text) {
  return parse_term(text).value_or(name_term("?"));
}

}  // namespace upsolve::statement
