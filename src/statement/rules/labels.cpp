#include "statement/rules/labels.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <ranges>
#include <set>
#include <string>

#include "statement/formula/parse.h"
#include "statement/model/words.h"
#include "statement/rules/gaps.h"
#include "statement/rules/properties.h"
#include "statement/rules/relations.h"
#include "statement/rules/subjects.h"

namespace upsolve::statement {

namespace {

std::optional<std::int64_t> seen_integer(const SeenValue& seen) {
  return integer_value({Term::Kind::number, std::string(seen.text)});
}

/// True if every value of `field` in the samples is between `low` and `high`.
bool is_within(const Fit& fit, std::size_t field, std::int64_t low, const Term& high) {
  return std::ranges::all_of(fit.fields[field].seen, [&](const SeenValue& seen) {
    const auto most = integer_value(
        high, [&](const Term& part) { return fit.value_in(part.field, seen.in_case); });
    return seen_integer(seen) >= low && most && seen_integer(seen) <= most;
  });
}

class LabelFinder {
 public:
  using Kind = Constraint::Kind;

  LabelFinder(const std::vector<Claim>& claims, const Outline& outline, const Fit& fit)
      : claims_(claims), fit_(fit) {
    const Subjects subjects(outline, fit);
    for (const Fact& fact : outline.facts) {
      if (fact.verb == Verb::is) note(fact, subjects);
    }
    stated_ = counts_.size();
    for (std::size_t field = 0; field < fit.fields.size(); ++field) {
      if (fit.is_single(field) && fit.cases.count != field_term(field) && !labels_.contains(field))
        counts_.push_back(field_term(field));
    }
    for (const std::size_t from : edge_fields(fit)) ends_.insert({from, from + 1});
  }

  /// The first count that holds all the values of `field`, from 1 or from 0.
  std::optional<Claim> claim_for(std::size_t field) const {
    if (!is_open(field)) return std::nullopt;
    const bool is_likely = labels_.contains(field) || (ends_.contains(field) && has_graph_);
    // Only the first number of the input is taken as a count without a word for it.
    const std::size_t tried = is_likely ? counts_.size() : may_be_label(field) ? 1 : 0;
    for (std::size_t at = 0; at < tried; ++at) {
      const Term& count = counts_[at];
      const bool from_one = is_within(fit_, field, 1, count);
      if (count.field >= field || (!from_one && !is_within(fit_, field, 0, plus(count, -1))))
        continue;
      const bool is_sure =
          is_likely && at < stated_ && from_one && counts_[0] == counts_[stated_ - 1];
      return Claim{{{Kind::low, field, number_term(from_one ? 1 : 0)},
                    {Kind::high, field, plus(count, from_one ? 0 : -1)}},
                   nowhere,
                   true,
                   is_sure ? Message() : msg("the upper bound of {}", fit_.names[field])};
    }
    return std::nullopt;
  }

 private:
  void note(const Fact& fact, const Subjects& subjects) {
    const auto terms = fact.text == "numbered" ? parse_terms(fact.argument) : std::nullopt;
    for (const Term& count :
         terms ? subjects.readings(terms->back(), fact.sentence) : std::vector<Term>{}) {
      if (count.is(Term::Kind::field) && fit_.is_single(count.field)) counts_.push_back(count);
    }
    for (std::size_t field = 0; field < fit_.fields.size() && fact.text == "label"; ++field) {
      if (fit_.fields[field].item == fact.subject.item && fact.subject.item != nowhere)
        labels_.insert(field);
    }
    has_graph_ = has_graph_ ||
                 is_listed(fact.text, "tree simple connected no-multi no-loops directed numbered");
  }

  bool is_open(std::size_t field) const {
    const FittedField& known = fit_.fields[field];
    return known.type == ValueType::integer && !known.seen.empty() &&
           !has_constraint(claims_, Kind::high, field) &&
           !has_constraint(claims_, Kind::values, field);
  }

  bool may_be_label(std::size_t field) const {
    if (counts_.empty()) return false;
    const FittedField& known = fit_.fields[field];
    const Term& count = counts_[0];
    if (known.count) {
      // A long list whose values go up to its length is hardly a chance.
      constexpr std::size_t fewest_values = 5;
      return known.seen.size() >= fewest_values && !known.joined &&
             is_within(fit_, field, 1, count) && !is_within(fit_, field, 1, plus(count, -1));
    }
    // "The four dice" are either all labels, or none is.
    const auto has_unlike_twin = [&](std::size_t other) {
      const FittedField& twin = fit_.fields[other];
      return !twin.named() && twin.item == known.item && twin.line == known.line &&
             is_open(other) && !is_within(fit_, other, 0, count);
    };
    constexpr std::ptrdiff_t values_of_an_edge = 3;
    if (std::ranges::count(fit_.fields, known.line, &FittedField::line) > values_of_an_edge &&
        std::ranges::any_of(std::views::iota(std::size_t{0}, fit_.fields.size()),
                            has_unlike_twin)) {
      return false;
    }
    const bool is_a_size = fit_.is_count(count.field) || !ends_.empty();
    return ends_.contains(field) ||
           (field > count.field + 1 && (stated_ > 0 || (is_a_size && !fit_.is_count(field))));
  }

  const std::vector<Claim>& claims_;
  const Fit& fit_;
  std::vector<Term> counts_;
  std::size_t stated_ = 0;        ///< So many of the counts are said to number something.
  std::set<std::size_t> labels_;  ///< The fields that words call numbers of things.
  std::set<std::size_t> ends_;    ///< Those that may be the ends of edges.
  bool has_graph_ = false;
};

/// Where nothing bounds the number of edges, the graph is taken to be simple, which does.
std::optional<Claim> claim_of_edge_count(std::size_t from, const std::vector<Claim>& labels,
                                         const std::vector<Claim>& claims, const Fit& fit) {
  const auto vertices_of = [&](std::size_t field) -> std::optional<Term> {
    for (const std::vector<Claim>* list : {&labels, &claims}) {
      const std::vector<Term> highs = terms_of(*list, Constraint::Kind::high, field);
      if (!highs.empty()) return highs[0];
    }
    return std::nullopt;
  };
  const Term& edges = *fit.lines[fit.fields[from].line].rows;
  const std::optional<Term> vertices = vertices_of(from);
  if (!edges.is(Term::Kind::field) || vertices_of(edges.field) || !vertices ||
      !vertices->is(Term::Kind::field) || vertices->field >= edges.field ||
      vertices != vertices_of(from + 1)) {
    return std::nullopt;
  }
  const Term pairs =
      operation_term('/', operation_term('*', *vertices, plus(*vertices, -1)), number_term(2));
  return Claim{{{Constraint::Kind::low, edges.field, number_term(0)},
                {Constraint::Kind::high, edges.field, pairs},
                row_rule("simple", {from, from + 1}, fit)},
               nowhere,
               true,
               msg("the upper bound of {}", fit.names[edges.field])};
}

}  // namespace

std::vector<Claim> claims_of_labels(const std::vector<Claim>& claims, const Outline& outline,
                                    const Fit& fit) {
  const LabelFinder finder(claims, outline, fit);
  std::vector<Claim> result;
  for (std::size_t field = 0; field < fit.fields.size(); ++field) {
    if (const auto claim = finder.claim_for(field)) result.push_back(*claim);
  }
  for (const std::size_t from : edge_fields(fit)) {
    if (const auto claim = claim_of_edge_count(from, result, claims, fit)) result.push_back(*claim);
  }
  return result;
}

}  // namespace upsolve::statement
