#include "statement/rules/quantified.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/strings.h"
#include "statement/rules/subjects.h"

namespace upsolve::statement {

namespace {

Comparison opposite_of(const Comparison& comparison) {
  const auto& [left, relation, right] = comparison;
  switch (relation) {
    case Relation::less: return {right, Relation::at_most, left};
    case Relation::at_most: return {right, Relation::less, left};
    case Relation::equal: return {left, Relation::unequal, right};
    case Relation::unequal: return {left, Relation::equal, right};
    case Relation::member: break;
  }
  return comparison;  // constraints_of_either() refuses it.
}

/// For each index of a formula, how many values it has.
using IndexCounts = std::map<std::string, Term>;

/// Makes each running subscript the variable of a loop. False if the term has anything else
/// unknown.
bool name_indices(Term& term, const Fit& fit, IndexCounts& counts) {
  if (term.is(Term::Kind::field) && !fit.is_single(term.field)) {
    const FittedField& field = fit.fields[term.field];
    const std::optional<Term>& rows = fit.lines[field.line].rows;
    if (is_text(field) || field.first_index != 1 || (field.count && rows) ||
        term.parts.size() != 1 || !term.parts[0].is(Term::Kind::dots)) {
      return false;
    }
    term.parts[0].kind = Term::Kind::name;
    counts.emplace(term.parts[0].text, rows ? *rows : *field.count);
    return true;
  }
  return !term.is(Term::Kind::name) && !term.is(Term::Kind::dots) &&
         std::ranges::all_of(term.parts,
                             [&](Term& part) { return name_indices(part, fit, counts); });
}

}  // namespace

std::optional<Constraints> constraints_of_implication(const std::vector<Comparison>& premises,
                                                      const std::vector<Comparison>& conclusions,
                                                      const Fit& fit) {
  std::vector<std::vector<Comparison>> options;
  for (const Comparison& premise : premises) {
    if (!says_nothing(premise, fit)) options.push_back({opposite_of(premise)});
  }
  std::vector<Comparison>& wanted = options.emplace_back(conclusions);
  std::erase_if(wanted, [&](const Comparison& one) { return says_nothing(one, fit); });
  return wanted.empty() ? Constraints{} : constraints_of_either(options, fit);
}

std::vector<Claim> widest_bounds(const Constraints& conditional_bounds, const Fit& fit) {
  std::map<std::pair<std::size_t, Constraint::Kind>, std::vector<Term>> bounds;
  for (const Constraint& bound : conditional_bounds) {
    const bool is_high = bound.kind == Constraint::Kind::high;
    if (!is_high && bound.kind != Constraint::Kind::low) continue;
    bounds[{bound.field, bound.kind}].push_back(plus(bound.term, !bound.strict ? 0
                                                                 : is_high     ? -1
                                                                               : 1));
  }
  std::vector<Claim> claims;
  for (const auto& [place, terms] : bounds) {
    const auto [field, side] = place;
    const bool is_high = side == Constraint::Kind::high;
    const Term widest = terms.size() == 1 ? terms[0] : call_term(is_high ? "max" : "min", terms);
    claims.push_back({{{side, field, widest}},
                      nowhere,
                      true,
                      is_high ? msg("the upper bound of {}", fit.names[field])
                              : msg("the lower bound of {}", fit.names[field])});
  }
  return claims;
}

std::optional<Constraint> constraint_of_existence(const std::vector<Comparison>& comparisons,
                                                  bool is_unique, const Fit& fit) {
  IndexCounts counts;
  std::vector<std::string> tests;
  for (Comparison comparison : comparisons) {
    if (says_nothing(comparison, fit)) continue;
    if (comparison.relation == Relation::member || !name_indices(comparison.left, fit, counts) ||
        !name_indices(comparison.right, fit, counts)) {
      return std::nullopt;
    }
    tests.push_back(notation_of(comparison.left, fit.names) + sign_of(comparison.relation) +
                    notation_of(comparison.right, fit.names));
  }
  // Of two indices, words may demand more, such as that they differ.
  if (counts.size() != 1) return std::nullopt;
  const std::string test = join(tests, " and ");
  const std::string loop = fmt::format("for {} in 1..{}", counts.begin()->first,
                                       notation_of(counts.begin()->second, fit.names));
  return Constraint{Constraint::Kind::where,
                    fit.fields.size() - 1,
                    {},
                    is_unique ? fmt::format("sum(1 {} if {}) == 1", loop, test)
                              : fmt::format("any({} {})", test, loop)};
}

std::optional<Constraints> constraints_for(Aspect aspect, const Comparison& comparison,
                                           const Fit& fit) {
  if (aspect != Aspect::some) return constraints_of(comparison, fit);
  const auto rule = constraint_of_existence({comparison}, /*is_unique=*/false, fit);
  return rule ? std::optional(Constraints{*rule}) : std::nullopt;
}

std::optional<Constraint> constraint_of_some_query(const std::string& keyword, const Fit& fit) {
  const auto wanted = std::ranges::find_if(fit.fields, [&](const FittedField& field) {
    return field.type == ValueType::keyword && field.name.text == keyword;
  });
  if (wanted == fit.fields.end() || !fit.lines[wanted->line].rows) return std::nullopt;
  std::map<std::string, std::set<std::size_t>> forms_with_name;
  std::set<std::size_t> other_forms;
  for (std::size_t at = 0; at < fit.fields.size(); ++at) {
    const FittedField& field = fit.fields[at];
    if (field.line != wanted->line) continue;
    if (field.form != wanted->form) other_forms.insert(field.form);
    if (field.type == ValueType::integer && !field.count)
      forms_with_name[fit.names[at]].insert(field.form);
  }
  const std::string rows = notation_of(*fit.lines[wanted->line].rows, fit.names);
  for (const auto& [name, forms] : forms_with_name) {
    if (forms != std::set{wanted->form} && forms != other_forms) continue;
    return Constraint{Constraint::Kind::where,
                      fit.fields.size() - 1,
                      {},
                      "len(" + name + (forms == other_forms ? ") < " + rows : ") >= 1")};
  }
  return std::nullopt;
}

}  // namespace upsolve::statement
