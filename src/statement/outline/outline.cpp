#include "statement/outline/outline.h"

#include <algorithm>

namespace upsolve::statement {

namespace {

bool is_dots_term(const Term& term) {
  return term.is(Term::Kind::dots);
}

/// The list from `first` to `last`, which must differ in one subscript.
std::optional<Variable> list_between(const Term& first, const Term& last) {
  if (first.parts.size() != last.parts.size()) return std::nullopt;
  const auto [from, to] = std::ranges::mismatch(first.parts, last.parts);
  if (from == first.parts.end() || !std::equal(from + 1, first.parts.end(), to + 1)) {
    return std::nullopt;
  }
  Variable list{first};
  list.name.parts[from - first.parts.begin()] = {Term::Kind::dots};
  const auto start = integer_value(*from);
  if (start && *start >= 0) {
    list.first_index = *start;
    list.count = plus(*to, 1 - *start);
  } else {
    list.count = plus(operation_term('-', *to, *from), 1);
  }
  return list;
}

}  // namespace

std::size_t Variable::running_subscripts() const {
  return std::ranges::count_if(name.parts, is_dots_term);
}

std::optional<LineForm> variables_of(const std::vector<Term>& terms) {
  LineForm form;
  for (std::size_t at = 0; at < terms.size();) {
    const Term& first = terms[at];
    if (first.is(Term::Kind::tuple)) {
      const auto inner = variables_of(first.parts);
      if (!inner) return std::nullopt;
      form.insert(form.end(), inner->begin(), inner->end());
      ++at;
      continue;
    }
    if (first.is(Term::Kind::number)) {
      form.push_back({name_term(first.text), ValueType::keyword});
      ++at;
      continue;
    }
    if (!first.is(Term::Kind::name)) return std::nullopt;
    const auto end = std::find_if(terms.begin() + at, terms.end(), [&](const Term& term) {
      return !is_dots_term(term) && (term.text != first.text || term.parts.empty());
    });
    if (first.parts.empty() || std::none_of(terms.begin() + at, end, is_dots_term)) {
      form.push_back({first});
      ++at;
      continue;
    }
    // In "a_1, ..., a_n, a_i is the cost", the last name starts an explanation.
    const bool is_explained =
        !is_dots_term(end[-2]) && !end[-1].parts.empty() && is_index(end[-1].parts.back());
    const auto list = list_between(first, end[is_explained ? -2 : -1]);
    if (!list) return std::nullopt;
    form.push_back(*list);
    at = end - terms.begin();
  }
  for (Variable& variable : form) {
    std::vector<Term>& subscripts = variable.name.parts;
    if (subscripts.size() == 1 && subscripts[0].text == "ij") subscripts.assign(2, name_term("i"));
    std::ranges::replace_if(subscripts, is_index, Term{Term::Kind::dots});
  }
  return form;
}

bool refers_to(const Term& mention, const Term& declared) {
  if (mention.text != declared.text) return false;
  if (std::ranges::all_of(declared.parts, is_dots_term)) return true;
  return std::ranges::equal(mention.parts, declared.parts, [](const Term& one, const Term& other) {
    return is_dots_term(other) || one == other;
  });
}

}  // namespace upsolve::statement
