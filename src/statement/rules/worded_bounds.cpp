#include "statement/rules/worded_bounds.h"

#include <algorithm>
#include <vector>

#include "base/strings.h"
#include "statement/formula/parse.h"
#include "statement/model/words.h"
#include "statement/rules/fractions.h"
#include "statement/rules/measures.h"
#include "statement/rules/relations.h"
#include "statement/rules/subjects.h"

namespace upsolve::statement {

namespace {

class BoundReader {
 public:
  BoundReader(const Fact& fact, const Outline& outline, const Fit& fit, ClaimList& claims)
      : fact_(fact), fit_(fit), subjects_(outline, fit), claims_(claims) {}

  bool read() {
    auto [terms, is_sure] = subjects_.about(fact_, [&](std::size_t field) { return suits(field); });
    if (terms.empty()) return only_says_not_negative();
    if (fact_.aspect == Aspect::some && terms.size() > 1) return false;
    const bool are_single =
        std::ranges::all_of(terms, [&](const Term& term) { return is_single(term); });
    // "The sum of x and y" in rows may be that of one row, or of all.
    if (fact_.aspect == Aspect::sum && terms.size() > 1 && !are_single) return false;
    // "The sum of a and b" is a + b, unless it may mean two sums over all cases.
    if (is_sum() && (fact_.subject.kind == "together" || (!has_cases() && are_single))) {
      for (std::size_t at = 1; at < terms.size(); ++at)
        terms[0] = operation_term('+', terms[0], terms[at]);
      terms.resize(1);
    }
    if (fact_.aspect == Aspect::occurrences && terms.size() > 1)
      std::erase_if(terms, [&](const Term& term) { return !shows_symbol(term); });
    bool understood = !terms.empty();
    for (const Term& term : terms) understood = read_one(term, is_sure) && understood;
    return understood;
  }

 private:
  bool has_cases() const { return fit_.cases.kind != CaseGroup::Kind::none; }
  bool is_sum() const { return fact_.aspect == Aspect::sum || fact_.aspect == Aspect::total; }
  bool is_single(const Term& term) const {
    return term.is(Term::Kind::field) && fit_.is_single(term.field);
  }

  /// "All numbers are positive" may be said of integers that have their bounds already.
  bool only_says_not_negative() const {
    return fact_.verb == Verb::min && is_listed(fact_.text, "0 1") &&
           fact_.aspect == Aspect::value && fact_.subject.kind == "numbers" &&
           fact_.subject.noun.empty() &&
           std::ranges::count(fit_.fields, ValueType::real, &FittedField::type) == 0;
  }

  bool suits(std::size_t field) const {
    const ClaimList::Bounded& bounded = claims_.bounded_before(field);
    const bool text = is_text(fit_.fields[field]);
    const Subject& subject = fact_.subject;
    switch (fact_.aspect) {
      case Aspect::value:
      case Aspect::magnitude:
        if (fact_.aspect == Aspect::magnitude && fit_.is_count(field)) return false;
        return !text && !(bounded.low && bounded.high) &&
               (!bounded.high || !subject.noun.empty() || fact_.verb != Verb::max);
      case Aspect::length:
        return text ? !fit_.fields[field].joined && !bounded.high
                    : !bounded.high && !subject.noun.empty() && subject.kind != "strings";
      case Aspect::kinds:
      case Aspect::occurrences: return text || !fit_.is_single(field);
      case Aspect::some:
      case Aspect::sum: return !text && !fit_.is_single(field);
      case Aspect::total:
        return !text && fit_.cases.count != field_term(field) && fit_.is_single(field);
      default: return text;
    }
  }

  bool shows_symbol(const Term& term) const {
    if (!term.is(Term::Kind::field) || !fact_.subject.names.empty()) return true;
    const FittedField& known = fit_.fields[term.field];
    return std::ranges::any_of(known.seen, [&](const SeenValue& seen) {
      return is_text(known) ? has_text(seen.text, fact_.argument) : seen.text == fact_.argument;
    });
  }

  bool read_one(const Term& term, bool is_sure) {
    if (fact_.verb == Verb::places) {
      const auto places = integer_value(name_or_number(fact_.text));
      if (term.is(Term::Kind::field) && places) {
        claims_.add(
            {{{Constraint::Kind::places, term.field, number_term(*places)}}, fact_.sentence});
      }
      return true;
    }
    const auto own = measured(term, fact_, fit_);
    const bool is_symbol = term.is(Term::Kind::field) && is_text(fit_.fields[term.field]) &&
                           fact_.text.size() == 1 &&
                           (fact_.aspect == Aspect::first || fact_.aspect == Aspect::last);
    const auto limit = is_symbol ? character_term(fact_.text[0]) : parse_term(fact_.text);
    if (!own || !limit) return false;
    // Where a case has one n, "the sum of n" is over all cases.
    const bool is_total =
        has_cases() && (fact_.aspect == Aspect::total || fact_.aspect == Aspect::total_length ||
                        (is_sum() && is_single(term)));
    bool understood = true;
    for (const Term& other : subjects_.readings(*limit, fact_.sentence)) {
      const auto bound = without_fractions(comparison_of(fact_.verb, *own, other), fit_);
      if (!bound) return false;
      understood =
          (is_total && bound->left == *own ? claims_.add_total(own->parts[0], *bound, fact_)
                                           : claims_.add_comparison(*bound, fact_, is_sure)) &&
          understood;
    }
    return understood;
  }

  const Fact& fact_;
  const Fit& fit_;
  const Subjects subjects_;
  ClaimList& claims_;
};

}  // namespace

bool read_worded_bound(const Fact& fact, const Outline& outline, const Fit& fit,
                       ClaimList& claims) {
  return BoundReader(fact, outline, fit, claims).read();
}

}  // namespace upsolve::statement
