#include "statement/rules/claims.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "base/strings.h"
#include "statement/formula/parse.h"
#include "statement/model/statement.h"
#include "statement/model/words.h"
#include "statement/rules/fractions.h"
#include "statement/rules/measures.h"
#include "statement/rules/properties.h"
#include "statement/rules/quantified.h"
#include "statement/rules/relations.h"
#include "statement/rules/subjects.h"
#include "statement/rules/values.h"

namespace upsolve::statement {

namespace {

/// Real statements have a tenth of this.
constexpr std::size_t most_facts = 600;

class FactReader {
 public:
  using Kind = Constraint::Kind;

  FactReader(const Outline& outline, const Fit& fit)
      : outline_(outline), fit_(fit), subjects_(outline, fit), bounded_(fit.fields.size()) {}

  /// Facts with names come first, since a description means a field that they left open.
  Claims read() {
    for (std::size_t at = most_facts; at < outline_.facts.size(); ++at)
      result_.unread.insert(outline_.facts[at].sentence);
    for (int round = 0; round < 3; ++round) {
      std::size_t sentence = nowhere;
      for (std::size_t at = 0; at < std::min(outline_.facts.size(), most_facts); ++at) {
        Fact fact = outline_.facts[at];
        const auto premises = premises_of(fact.sentence);
        const bool is_conditional = !premises || !premises->empty();
        if (is_conditional && !fact.is_hint) {
          if (round == 0 && (!premises || !read_conditional(fact, *premises)))
            result_.unread.insert(fact.sentence);
          if (!result_.unread.contains(fact.sentence)) continue;
        }
        fact.is_hint = fact.is_hint || is_conditional || outline_.sentences[fact.sentence].unread;
        const bool is_named =
            fact.verb == Verb::holds || !fact.subject.names.empty() || fact.subject.item != nowhere;
        if (round != (fact.is_hint ? 2 : is_named ? 0 : 1)) continue;
        if (std::exchange(sentence, fact.sentence) != fact.sentence) start_sentence();
        if (!read_fact(fact) && !fact.is_hint) result_.unread.insert(fact.sentence);
      }
      start_sentence();
    }
    std::erase_if(conditional_bounds_, [&](const Constraint& bound) {
      return bound.field == nowhere ||
             (bound.kind == Kind::low ? bounded_[bound.field].low : bounded_[bound.field].high);
    });
    for (Claim& claim : widest_bounds(conditional_bounds_, fit_)) add(std::move(claim));
    return std::move(result_);
  }

 private:
  struct Bounded {
    bool low = false;
    bool high = false;
    bool values = false;
  };

  struct PendingValues {
    ValueList list;
    std::size_t sentence = 0;
    bool is_hint = false;
  };

  void start_sentence() {
    for (const auto& [field, values] : std::exchange(pending_, {})) add_values(field, values);
    bounded_before_ = bounded_;
  }

  void add(Claim claim) {
    for (const Constraint& constraint : claim.constraints) {
      if (constraint.field == nowhere) continue;
      Bounded& bounded = bounded_[constraint.field];
      const bool is_set =
          constraint.kind == Kind::values && !is_text(fit_.fields[constraint.field]);
      bounded.low = bounded.low || constraint.kind == Kind::low || is_set;
      bounded.high = bounded.high || constraint.kind == Kind::high || is_set;
      bounded.values = bounded.values || constraint.kind == Kind::values;
    }
    result_.claims.push_back(std::move(claim));
  }

  void add_values(std::size_t field, const PendingValues& values) {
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

  PendingValues& values_of(std::size_t field, const Fact& fact) {
    return pending_.try_emplace(field, PendingValues{{}, fact.sentence, fact.is_hint})
        .first->second;
  }

  /// Each way to read the comparisons of a formula. Nothing if it is not understood.
  std::optional<std::vector<Comparison>> resolved(const std::string& formula,
                                                  std::size_t sentence) const {
    const auto comparisons = comparisons_in(formula);
    if (!comparisons) return std::nullopt;
    std::vector<Comparison> result;
    for (const auto& [left, relation, right] : *comparisons) {
      for (const Term& both :
           subjects_.readings({Term::Kind::tuple, "", {left, right}}, sentence)) {
        const auto whole = without_fractions({both.parts[0], relation, both.parts[1]}, fit_);
        if (!whole) return std::nullopt;
        result.push_back(*whole);
      }
    }
    return result;
  }

  /// The comparisons that the facts of a sentence depend on. Nothing if one is not understood.
  std::optional<std::vector<Comparison>> premises_of(std::size_t sentence) const {
    std::vector<Comparison> premises;
    for (const std::string& premise : outline_.sentences[sentence].premises) {
      const auto comparisons = resolved(premise, sentence);
      if (!comparisons) return std::nullopt;
      premises.insert(premises.end(), comparisons->begin(), comparisons->end());
    }
    // "If i != j" only says what the indices are.
    std::erase_if(premises, [&](const Comparison& one) { return says_nothing(one, fit_); });
    return premises;
  }

  bool read_conditional(const Fact& fact, const std::vector<Comparison>& premises) {
    const bool is_formula =
        fact.verb == Verb::holds && fact.alternatives.empty() && fact.aspect == Aspect::value;
    // In a longer sentence, a premise may be for only some of the facts.
    const bool is_simple =
        outline_.sentences[fact.sentence].premises.size() == 1 &&
        std::ranges::count(fit_.fields, fact.sentence, &FittedField::sentence) == 0;
    const auto conclusions =
        is_formula && is_simple ? resolved(fact.text, fact.sentence) : std::nullopt;
    const auto rule =
        conclusions ? constraints_of_implication(premises, *conclusions, fit_) : std::nullopt;
    if (!rule) return false;
    if (!rule->empty()) add({*rule, fact.sentence});
    for (const Comparison& conclusion : *conclusions) {
      for (const Constraint& bound : constraints_of(conclusion, fit_).value_or(Constraints{}))
        conditional_bounds_.push_back(bound);
    }
    return true;
  }

  bool read_existence(const Fact& fact) {
    const auto comparisons = resolved(fact.text, fact.sentence);
    const auto says_nothing_here = [&](const Comparison& one) { return says_nothing(one, fit_); };
    if (!comparisons || !fact.alternatives.empty()) return false;
    if (std::ranges::all_of(*comparisons, says_nothing_here)) return true;
    const auto rule = constraint_of_existence(*comparisons, fact.aspect == Aspect::one, fit_);
    if (rule) add({{*rule}, fact.sentence, fact.is_hint});
    return rule.has_value();
  }

  bool read_fact(const Fact& fact) {
    if (fact.aspect == Aspect::some || fact.aspect == Aspect::one)
      return fact.verb == Verb::holds && read_existence(fact);
    if (fact.verb == Verb::holds)
      return fact.alternatives.empty() ? read_formula(fact) : read_either(fact);
    if (fact.verb == Verb::option && fact.aspect == Aspect::length && is_only_option(fact)) {
      Fact length = fact;
      length.verb = Verb::equal;
      return read_bound(length);
    }
    if (fact.verb == Verb::chars || fact.verb == Verb::option) return read_values(fact);
    if (fact.verb == Verb::is && fact.text == "binary") {
      Fact digits = fact;
      digits.text = "01";
      digits.verb = Verb::chars;
      return read_values(digits);
    }
    if (fact.verb != Verb::is) return read_bound(fact);
    const auto claims = claims_of_property(fact, outline_, fit_);
    for (const Claim& claim : claims.value_or(std::vector<Claim>{})) add(claim);
    return claims.has_value();
  }

  bool read_formula(const Fact& fact) {
    const auto comparisons = resolved(fact.text, fact.sentence);
    bool understood = comparisons.has_value();
    for (const Comparison& comparison : comparisons.value_or(std::vector<Comparison>{})) {
      understood = read_comparison(comparison, fact) && understood;
    }
    return understood;
  }

  bool read_either(const Fact& fact) {
    std::vector<std::string> formulas{fact.text};
    formulas.insert(formulas.end(), fact.alternatives.begin(), fact.alternatives.end());
    std::vector<std::vector<Comparison>> options;
    for (const std::string& formula : formulas) {
      // x = 0 or 1.
      const auto option = resolved(
          has_relation(formula) ? formula : fact.text.substr(0, fact.text.find('=') + 1) + formula,
          fact.sentence);
      if (!option || option->empty()) return false;
      options.push_back(*option);
    }
    const auto is_value = [](const std::vector<Comparison>& option) {
      return option.size() == 1 && option[0].relation == Relation::equal &&
             option[0].left.is(Term::Kind::field) && integer_value(option[0].right);
    };
    const auto value = std::ranges::find_if(options, is_value);
    const auto is_same_field = [&](const std::vector<Comparison>& option) {
      return std::ranges::all_of(option, [&](const Comparison& one) {
        return one.left == (*value)[0].left || one.right == (*value)[0].left;
      });
    };
    if (value == options.end() || !std::ranges::all_of(options, is_same_field) ||
        std::ranges::count_if(options, is_value) + 1 < std::ssize(options)) {
      const auto constraints = fact.is_hint ? std::nullopt : constraints_of_either(options, fit_);
      if (constraints) add({*constraints, fact.sentence});
      return constraints.has_value();
    }
    return std::ranges::all_of(options, [&](const std::vector<Comparison>& option) {
      if (is_value(option)) {
        values_of(option[0].left.field, fact)
            .list.options.push_back(std::to_string(*integer_value(option[0].right)));
        return true;
      }
      return std::ranges::all_of(option,
                                 [&](const Comparison& one) { return read_comparison(one, fact); });
    });
  }

  bool read_comparison(const Comparison& comparison, const Fact& fact, bool is_sure = true) {
    const auto& [left, relation, right] = comparison;
    if (relation == Relation::member && left.is(Term::Kind::field) && right.is(Term::Kind::set)) {
      for (const Term& member : right.parts) {
        values_of(left.field, fact)
            .list.options.push_back(integer_value(member) ? std::to_string(*integer_value(member))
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
    if (read_digit_bound(comparison, fact)) return true;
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
  bool read_digit_bound(const Comparison& comparison, const Fact& fact) {
    const bool is_high = is_constant(comparison.right);
    const Term& own = is_high ? comparison.left : comparison.right;
    const auto value = integer_value(is_high ? comparison.right : comparison.left);
    if (!own.is(Term::Kind::field) || !fit_.fields[own.field].joined ||
        comparison.relation != Relation::at_most || !(value >= 0 && value <= 9)) {
      return false;
    }
    std::vector<std::string>& options = values_of(own.field, fact).list.options;
    if (is_high) options.emplace_back("...");
    options.push_back(std::to_string(*value));
    return true;
  }

  bool add_total(const Term& term, const Comparison& bound, const Fact& fact) {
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

  bool read_values(const Fact& fact) {
    const auto suits = [&](std::size_t field) {
      const Bounded& bounded = bounded_before_[field];
      return is_text(fit_.fields[field]) ? !bounded.values
                                         : fact.verb == Verb::option && !bounded.high;
    };
    const auto terms = subjects_.about(fact, suits).terms;
    if (fact.aspect == Aspect::first || fact.aspect == Aspect::last) return false;
    bool understood = !terms.empty();
    for (const Term& term : terms) {
      const bool is_one_place =
          term.is(Term::Kind::field) && std::ranges::any_of(term.parts, [](const Term& index) {
            return !index.is(Term::Kind::dots);
          });
      if (is_one_place && fact.verb == Verb::option && is_only_option(fact) &&
          fact.text.size() == 1) {
        const Term value = is_text(fit_.fields[term.field]) ? character_term(fact.text[0])
                                                            : name_or_number(fact.text);
        understood = read_comparison({term, Relation::equal, value}, fact) && understood;
      } else if (!term.is(Term::Kind::field) || is_one_place) {
        understood = false;
      } else if (fact.verb == Verb::chars) {
        values_of(term.field, fact).list.add_class(fact.text);
      } else {
        values_of(term.field, fact).list.options.push_back(fact.text);
      }
    }
    return understood;
  }

  bool is_only_option(const Fact& fact) const {
    return std::ranges::count_if(outline_.facts, [&](const Fact& other) {
             return other.sentence == fact.sentence && other.verb == Verb::option;
           }) == 1;
  }

  bool suits_bound(const Fact& fact, std::size_t field) const {
    const Bounded& bounded = bounded_before_[field];
    const bool text = is_text(fit_.fields[field]);
    switch (fact.aspect) {
      case Aspect::value:
      case Aspect::magnitude:
        if (fact.aspect == Aspect::magnitude && fit_.is_count(field)) return false;
        return !text && !(bounded.low && bounded.high) &&
               (!bounded.high || !fact.subject.noun.empty() || fact.verb != Verb::max);
      case Aspect::length:
        return text ? !fit_.fields[field].joined && !bounded.high
                    : !bounded.high && !fact.subject.noun.empty() && fact.subject.kind != "strings";
      case Aspect::occurrences: return text || !fit_.is_single(field);
      case Aspect::sum: return !text && !fit_.is_single(field);
      case Aspect::total:
        return !text && fit_.cases.count != field_term(field) && fit_.is_single(field);
      default: return text;
    }
  }

  bool shows_symbol(const Term& term, const Fact& fact) const {
    if (!term.is(Term::Kind::field) || !fact.subject.names.empty()) return true;
    const FittedField& known = fit_.fields[term.field];
    return std::ranges::any_of(known.seen, [&](const SeenValue& seen) {
      return is_text(known) ? has_text(seen.text, fact.argument) : seen.text == fact.argument;
    });
  }

  bool read_bound(const Fact& fact) {
    auto [terms, is_sure] =
        subjects_.about(fact, [&](std::size_t field) { return suits_bound(fact, field); });
    const bool has_cases = fit_.cases.kind != CaseGroup::Kind::none;
    const bool is_sum = fact.aspect == Aspect::sum || fact.aspect == Aspect::total;
    const auto is_single = [&](const Term& term) {
      return term.is(Term::Kind::field) && fit_.is_single(term.field);
    };
    if (is_sum && terms.size() > 1 &&
        (fact.subject.kind == "together" ||
         (!has_cases && std::ranges::all_of(terms, is_single)))) {
      for (std::size_t at = 1; at < terms.size(); ++at)
        terms[0] = operation_term('+', terms[0], terms[at]);
      terms.resize(1);
    }
    if (fact.aspect == Aspect::occurrences && terms.size() > 1) {
      std::erase_if(terms, [&](const Term& term) { return !shows_symbol(term, fact); });
    }
    bool understood = !terms.empty();
    for (const Term& term : terms) {
      if (fact.verb == Verb::places) {
        const auto places = integer_value(name_or_number(fact.text));
        if (term.is(Term::Kind::field) && places)
          add({{{Kind::places, term.field, number_term(*places)}}, fact.sentence});
        continue;
      }
      const auto own = measured(term, fact, fit_);
      const bool is_symbol = term.is(Term::Kind::field) && is_text(fit_.fields[term.field]) &&
                             fact.text.size() == 1 &&
                             (fact.aspect == Aspect::first || fact.aspect == Aspect::last);
      const auto limit = is_symbol ? character_term(fact.text[0]) : parse_term(fact.text);
      if (!own || !limit) return false;
      for (const Term& other : subjects_.readings(*limit, fact.sentence)) {
        const auto bound = without_fractions(comparison_of(fact.verb, *own, other), fit_);
        if (!bound) return false;
        // Where a case has one n, "the sum of n" is over all cases.
        const bool is_total =
            has_cases &&
            (fact.aspect == Aspect::total || fact.aspect == Aspect::total_length ||
             (is_sum && is_single(term))) &&
            bound->left == *own;
        understood = (is_total ? add_total(own->parts[0], *bound, fact)
                               : read_comparison(*bound, fact, is_sure)) &&
                     understood;
      }
    }
    // "Positive" and "non-empty" may be said of what has its bounds already.
    return understood ||
           (terms.empty() && fact.subject.kind == "numbers" && is_listed(fact.text, "0 1") &&
            fact.verb != Verb::max &&
            std::ranges::all_of(
                fit_.fields,
                [](const FittedField& field) { return field.type != ValueType::real; }) &&
            fact.aspect == Aspect::value && fact.subject.noun.empty() && fact.verb == Verb::min);
  }

  const Outline& outline_;
  const Fit& fit_;
  const Subjects subjects_;
  std::vector<Bounded> bounded_;
  std::vector<Bounded> bounded_before_;           ///< At the start of the sentence.
  std::map<std::size_t, PendingValues> pending_;  ///< The sentence may list more of them.
  Constraints conditional_bounds_;
  Claims result_;
};

}  // namespace

Claims claims_of(const Outline& outline, const Fit& fit) {
  return FactReader(outline, fit).read();
}

}  // namespace upsolve::statement
