// How the Binder resolves `x[i-1]` on a line with alternatives.

#include <algorithm>
#include <limits>

#include "format/model/nodes.h"
#include "format/notation/binder.h"

namespace upsolve::format {
namespace {

/// Whether `node` picks a row of `line` by a number that counts the rows.
bool picks_row_of(const Spec& spec, const Node& node, int line) {
  if (!picks_by_number(node)) return false;
  const Binding& field = spec.binding(node.children[0]);
  if (field.to != Binding::To::rows || spec.items[field.item].line != line) return false;
  bool counts_rows = has_part(node.children[1], Kind::variable);
  expr::for_each_name(node.children[1], [&](const Node& name) {
    counts_rows = counts_rows || spec.binding(name).to == Binding::To::row;
  });
  return counts_rows;
}

}  // namespace

void Binder::bind_row_picks(int line) {
  std::vector<Alternative>& alternatives = spec_.lines[line].alternatives;
  if (alternatives.size() == 1) return;
  for (Alternative& alternative : alternatives) {
    for (int index = alternative.first; index < alternative.last; ++index) {
      Item& item = spec_.items[index];
      for (Node* bound : {&item.low, &item.high, &item.shortest, &item.longest}) {
        bind_row_picks(*bound, line);
      }
    }
    for (Condition& condition : alternative.conditions) {
      if (bind_row_picks(condition.test, line)) {
        condition.exempt_rows = std::numeric_limits<int>::max();
      }
    }
  }
}

/// Returns whether `node` has such a pick.
bool Binder::bind_row_picks(Node& node, int line) {
  bool found = false;
  for (Node& child : node.children) found = bind_row_picks(child, line) || found;
  if (!picks_row_of(spec_, node, line)) return found;
  if (node.kind != Kind::index || has_part(node.children[1], Kind::variable)) {
    throw Error(msg("on a line with alternatives, a loop or a matrix cannot pick rows by number"),
                spec_.source, node.span,
                msg("write the line without alternatives, or use a check line"));
  }
  pick_among_alternatives(node, line);
  return true;
}

/// The column of x holds only the rows that took its alternative, so a row's number would pick the
/// wrong value from it. `x[k]` becomes `values[k * has[k]]`, with both gathered from every row. For
/// a row without x, that is before the first value, so a condition is exempt as in the first row.
void Binder::pick_among_alternatives(Node& pick, int line) {
  Node& values = pick.children[0];
  const Binding field = spec_.binding(values);
  Node has = values;
  values.slot = add({Binding::To::gathered, field.item, field.repeat});
  has.slot = add({Binding::To::gathered, field.item, field.repeat});
  const std::vector<int> naming = alternatives_naming(values.text, line);
  std::vector<Alternative>& alternatives = spec_.lines[line].alternatives;
  for (int form = 0; form < std::ssize(alternatives); ++form) {
    Alternative& alternative = alternatives[form];
    const int item = find(values.text, {none, line, form, alternative.last});
    const bool has_value = std::ranges::count(naming, form) > 0 && !spec_.items[item].is_sequence &&
                           spec_.items[item].places == 0;
    if (has_value) check_same_words(values, spec_.items[field.item], form);
    alternative.gathers.push_back({has_value ? name_of(item) : constant(0), values.slot, true});
    alternative.gathers.push_back({constant(has_value ? 1 : 0), has.slot, true});
  }
  Node& number = pick.children[1];
  Node row_has = combine(Kind::index, std::move(has), number);
  row_has.span = pick.span;
  number = combine(Kind::multiply, number, std::move(row_has));
}

}  // namespace upsolve::format
