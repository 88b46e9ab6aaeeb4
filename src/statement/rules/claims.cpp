#include "statement/rules/claims.h"

#include <algorithm>
#include <optional>
#include <ranges>
#include <string>
#include <utility>

#include "statement/formula/parse.h"
#include "statement/rules/claim_list.h"
#include "statement/rules/fractions.h"
#include "statement/rules/index_ranges.h"
#include "statement/rules/measures.h"
#include "statement/rules/properties.h"
#include "statement/rules/quantified.h"
#include "statement/rules/relations.h"
#include "statement/rules/subjects.h"
#include "statement/rules/worded_bounds.h"

namespace upsolve::statement {

namespace {

/// Real statements have a tenth of this.
constexpr std::size_t most_facts = 600;

class FactReader {
 public:
  using Kind = Constraint::Kind;

  FactReader(const Outline& outline, const Fit& fit)
      : outline_(outline), fit_(fit), subjects_(outline, fit), claims_(outline, fit) {}

  /// Facts with names come first, since a description means a field that they left open.
  Claims read() {
    for (std::size_t at = most_facts; at < outline_.facts.size(); ++at)
      claims_.mark_unread(outline_.facts[at].sentence);
    for (int round = 0; round < 3; ++round) {
      std::size_t sentence = nowhere;
      for (std::size_t at = 0; at < std::min(outline_.facts.size(), most_facts); ++at) {
        Fact fact = outline_.facts[at];
        const auto premises = premises_of(fact.sentence);
        const bool is_conditional = !premises || !premises->empty();
        if (is_conditional && !fact.is_hint) {
          if (round == 0 && (!premises || !read_conditional(fact, *premises)))
            claims_.mark_unread(fact.sentence);
          if (!claims_.is_unread(fact.sentence)) continue;
        }
        fact.is_hint = fact.is_hint || is_conditional || outline_.sentences[fact.sentence].unread;
        const bool is_named =
            fact.verb == Verb::holds || !fact.subject.names.empty() || fact.subject.item != nowhere;
        if (round != (fact.is_hint ? 2 : is_named ? 0 : 1)) continue;
        if (std::exchange(sentence, fact.sentence) != fact.sentence) claims_.start_sentence();
        if (!read_fact(fact) && !fact.is_hint) claims_.mark_unread(fact.sentence);
      }
      claims_.start_sentence();
    }
    std::erase_if(conditional_bounds_, [&](const Constraint& bound) {
      return bound.field == nowhere ||
             (bound.kind == Kind::low ? claims_.bounded(bound.field).low
                                      : claims_.bounded(bound.field).high);
    });
    for (Claim& claim : widest_bounds(conditional_bounds_, fit_)) claims_.add(std::move(claim));
    std::vector<std::vector<const Fact*>> sure_facts(outline_.sentences.size());
    for (const Fact& fact : outline_.facts | std::views::take(most_facts)) {
      if (!fact.is_hint) sure_facts[fact.sentence].push_back(&fact);
    }
    for (std::size_t sentence = 0; sentence < outline_.sentences.size(); ++sentence) {
      if (is_about_a_part(sentence, sure_facts[sentence]) || fails_to_declare(sentence))
        claims_.mark_unread(sentence);
    }
    return claims_.take();
  }

 private:
  /// True if the sentence's `facts` leave out some places of a list, as "2 <= i <= n" does.
  bool is_about_a_part(std::size_t sentence, const std::vector<const Fact*>& facts) const {
    if (facts.empty()) return false;
    std::vector<Comparison> comparisons;
    const auto add = [&](const std::string& formula) {
      for (Comparison& one : resolved(formula, sentence).value_or(std::vector<Comparison>{}))
        comparisons.push_back(std::move(one));
    };
    for (const Fact* fact : facts) {
      if (fact->verb == Verb::holds) add(fact->text);
      for (const Term& name : fact->subject.names) {
        for (const Term& value : subjects_.readings(name, sentence))
          comparisons.push_back({value, Relation::equal, value});
      }
    }
    std::ranges::for_each(outline_.sentences[sentence].premises, add);
    return skips_by_index(comparisons, fit_) || skips_by_dots(sentence, outline_, fit_);
  }

  bool fails_to_declare(std::size_t sentence) const {
    const auto announces = [&](const FittedLine& line) {
      return line.rows && !line.sentences.empty() && line.sentences.front() == sentence;
    };
    return outline_.sentences[sentence].must_declare &&
           std::ranges::count(fit_.fields, sentence, &FittedField::sentence) == 0 &&
           std::ranges::none_of(fit_.lines, announces);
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
    if (!rule->empty()) claims_.add({*rule, fact.sentence});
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
    if (rule) claims_.add({{*rule}, fact.sentence, fact.is_hint});
    return rule.has_value();
  }

  bool read_fact(const Fact& fact) {
    if (fact.verb == Verb::holds && (fact.aspect == Aspect::some || fact.aspect == Aspect::one))
      return read_existence(fact);
    if (fact.verb == Verb::holds)
      return fact.alternatives.empty() ? read_formula(fact) : read_either(fact);
    if (fact.verb == Verb::option && fact.aspect == Aspect::length && is_only_option(fact)) {
      Fact length = fact;
      length.verb = Verb::equal;
      return read_worded_bound(length, outline_, fit_, claims_);
    }
    if (fact.verb == Verb::chars || fact.verb == Verb::option) return read_values(fact);
    if (fact.verb == Verb::is && fact.text == "binary") {
      Fact digits = fact;
      digits.text = "01";
      digits.verb = Verb::chars;
      return read_values(digits);
    }
    if (fact.verb != Verb::is) return read_worded_bound(fact, outline_, fit_, claims_);
    const auto claims = claims_of_property(fact, outline_, fit_);
    for (const Claim& claim : claims.value_or(std::vector<Claim>{})) claims_.add(claim);
    return claims.has_value();
  }

  bool read_formula(const Fact& fact) {
    const auto comparisons = resolved(fact.text, fact.sentence);
    bool understood = comparisons.has_value();
    for (const Comparison& comparison : comparisons.value_or(std::vector<Comparison>{})) {
      understood = claims_.add_comparison(comparison, fact) && understood;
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
        return (one.left == (*value)[0].left || one.right == (*value)[0].left) &&
               (is_value(option) || (option.size() == 2 && one.relation <= Relation::at_most));
      });
    };
    if (value == options.end() || !std::ranges::all_of(options, is_same_field) ||
        std::ranges::count_if(options, is_value) + 1 < std::ssize(options)) {
      const auto constraints = fact.is_hint ? std::nullopt : constraints_of_either(options, fit_);
      if (constraints) claims_.add({*constraints, fact.sentence});
      return constraints.has_value();
    }
    return std::ranges::all_of(options, [&](const std::vector<Comparison>& option) {
      if (is_value(option)) {
        claims_.values_of(option[0].left.field, fact)
            .options.push_back(std::to_string(*integer_value(option[0].right)));
        return true;
      }
      return std::ranges::all_of(
          option, [&](const Comparison& one) { return claims_.add_comparison(one, fact); });
    });
  }

  bool read_values(const Fact& fact) {
    const auto suits = [&](std::size_t field) {
      const ClaimList::Bounded& bounded = claims_.bounded_before(field);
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
        understood = claims_.add_comparison({term, Relation::equal, value}, fact) && understood;
      } else if (!term.is(Term::Kind::field) || is_one_place) {
        understood = false;
      } else if (fact.verb == Verb::chars) {
        claims_.values_of(term.field, fact).add_class(fact.text);
      } else {
        claims_.values_of(term.field, fact).options.push_back(fact.text);
      }
    }
    return understood;
  }

  bool is_only_option(const Fact& fact) const {
    return std::ranges::count_if(outline_.facts, [&](const Fact& other) {
             return other.sentence == fact.sentence && other.verb == Verb::option;
           }) == 1;
  }

  const Outline& outline_;
  const Fit& fit_;
  const Subjects subjects_;
  Constraints conditional_bounds_;
  ClaimList claims_;
};

}  // namespace

Claims claims_of(const Outline& outline, const Fit& fit) {
  return FactReader(outline, fit).read();
}

}  // namespace upsolve::statement
