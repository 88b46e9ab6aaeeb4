#include "statement/rules/claim_list.h"

#include <algorithm>
#include <optional>
#include <string>

#include "base/strings.h"
#include "statement/formula/parse.h"
#include "statement/model/statement.h"
#include "statement/model/words.h"
#include "statement/rules/measures.h"
#include "statement/rules/quantified.h"
#include "statement/rules/relations.h"
#include "statement/rules/subjects.h"

namespace upsolve::statement {

void ClaimList::start_sentence() {
  for (const auto& [field, values] : std::exchange(pending_, {})) add_values(field, values);
  bounded_before_ = bounded_;
}

void ClaimList::add(Claim claim) {
  for (const Constraint& constraint : claim.constraints) {
    if (constraint.field == nowhere) continue;
    Bounded& bounded = bounded_[constraint.field];
    const bool is_set = constraint.kind == Kind::values && !is_text(fit_.fields[constraint.field]);
    bounded.low = bounded.low || constraint.kind == Kind::low || is_set;
    bounded.high = bounded.high || constraint.kind == Kind::high || is_set;
    bounded.values = bounded.values || constraint.kind == Kind::values;
  }
  result_.claims.push_back(std::move(claim));
}

void ClaimList::add_values(std::size_t field, const PendingValues& values) {
  if (values.is_hint && bounded_[field].values) return;
  const bool extends_range =
      !is_text(fit_.fields[field]) && bounded_[field].high && !bounded_before_[field].high;
  Claim claim{{}, values.sentence, values.is_hint};
  for (const std::string& option :
       extends_range ? values.list.options : std::vector<std::string>{}) {
    const auto term = parse_term(option);
    if (term && integer_value(*term))
      claim.constraints.push_back({Kind::extra_value, field, *term});
  }
  if (const auto all = extends_range ? std::nullopt : constraint_of(values.list, field, fit_)) {
    claim.constraints.push_back(*all);
  }
  if (!claim.constraints.empty()) return add(std::move(claim));
  if (!values.is_hint) result_.unread.insert(values.sentence);
}

ValueList& ClaimList::values_of(std::size_t field, const Fact& fact) {
  return pending_.try_emplace(field, PendingValues{{}, fact.sentence, fact.is_hint})
      .first->second.list;
}

bool ClaimList::add_comparison(const Comparison& comparison, const Fact& fact, bool is_sure) {
  const auto& [left, relation, right] = comparison;
  if (fact.aspect == Aspect::some) {
    const auto rule = constraints_for(fact.aspect, comparison, fit_);
    if (rule) add({*rule, fact.sentence, fact.is_hint});
    return rule.has_value();
  }
  if (relation == Relation::member && left.is(Term::Kind::field) && right.is(Term::Kind::set)) {
    for (const Term& member : right.parts) {
      values_of(left.field, fact)
          .options.push_back(integer_value(member) ? std::to_string(*integer_value(member))
                                                   : member.text);
    }
    return true;
  }
  if (fit_.cases.kind != CaseGroup::Kind::none && left.is_call("sum") && is_constant(right) &&
      !any_part(left, [&](const Term& part) {
        return part.is(Term::Kind::field) && !fit_.is_single(part.field);
      })) {
    return add_total(left.parts[0], comparison, fact);
  }
  if (add_digit_bound(comparison, fact)) return true;
  auto constraints = constraints_of(comparison, fit_);
  if (!constraints) return false;
  // A hint only fills a gap.
  const auto fills_gap = [&](const Constraint& one) {
    return (one.kind == Kind::low && !bounded_before_[one.field].low) ||
           (one.kind == Kind::high && !bounded_before_[one.field].high);
  };
  const bool is_story = outline_.sentences[fact.sentence].in_story;
  const bool relates_a_row = relation == Relation::unequal && left.is(Term::Kind::field) &&
                             right.is(Term::Kind::field) && left.parts == right.parts &&
                             !left.parts.empty() && fit_.share_rows(left.field, right.field);
  if (fact.is_hint && (is_story || !outline_.sentences[fact.sentence].premises.empty()) &&
      ((std::ranges::none_of(*constraints, fills_gap) && !(is_story && relates_a_row)) ||
       (relation == Relation::equal && !left.is_call("len")))) {
    return true;
  }
  Claim claim{std::move(*constraints), fact.sentence, fact.is_hint};
  if (has_text(fact.text, {&guess_mark, 1}) && (is_constant(left) || is_constant(right))) {
    claim.guess =
        msg("a power in {}, which the copied text has lost", with_replaced(fact.text, "?", ""));
  }
  if (!is_sure && left.is(Term::Kind::field)) {
    claim.guess = msg("that “{}” is about {}", outline_.sentences[fact.sentence].text,
                      fit_.names[left.field]);
  }
  add(std::move(claim));
  return true;
}

/// Digits without spaces are a string, so their bounds are its alphabet.
bool ClaimList::add_digit_bound(const Comparison& comparison, const Fact& fact) {
  const bool is_high = is_constant(comparison.right);
  const Term& own = is_high ? comparison.left : comparison.right;
  const auto value = integer_value(is_high ? comparison.right : comparison.left);
  if (!own.is(Term::Kind::field) || !fit_.fields[own.field].joined ||
      comparison.relation != Relation::at_most || !(value >= 0 && value <= 9)) {
    return false;
  }
  std::vector<std::string>& options = values_of(own.field, fact).options;
  if (is_high) options.emplace_back("...");
  options.push_back(std::to_string(*value));
  return true;
}

bool ClaimList::add_total(const Term& term, const Comparison& bound, const Fact& fact) {
  const bool says_over_all = fact.aspect == Aspect::total || fact.aspect == Aspect::total_length;
  if (outline_.sentences[fact.sentence].is_per_case && !says_over_all) return false;
  const std::optional<Term> summed = summed_over_cases(term, fit_);
  if (bound.relation > Relation::at_most || !integer_value(bound.right) || !summed) return false;
  const Term limit = plus(bound.right, bound.relation == Relation::less ? -1 : 0);
  const Term sum = call_term("sum", {*summed});
  add({{{Kind::total, nowhere, {}, notation_of(sum, fit_.names) + " <= " + notation_of(limit)},
        {Kind::order, nowhere, {Term::Kind::tuple, "", {sum, limit}}}},
       fact.sentence,
       fact.is_hint});
  return true;
}

}  // namespace upsolve::statement
