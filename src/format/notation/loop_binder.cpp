// How the Binder resolves loops, and the rows and cells of a matrix.

#include "format/model/nodes.h"
#include "format/notation/binder.h"
#include "format/notation/words.h"

namespace upsolve::format {
namespace {

/// Makes each use of the variable in `slot` an index of `array`.
void index_by_variable(Node& node, int slot, const Node& array) {
  if (node.kind == Kind::variable && node.slot == slot) {
    const Span span = node.span;
    node = combine(Kind::index, array, std::move(node));
    node.span = span;
    return;
  }
  // An indexed variable is left for the Binder to refuse.
  const bool skips_first = has_indexed_operand(node) && node.children[0].kind == Kind::variable;
  for (Node& child : std::span(node.children).subspan(skips_first ? 1 : 0)) {
    index_by_variable(child, slot, array);
  }
}

}  // namespace

void Binder::resolve_loop(Node& each, const Place& place) {
  Node& source = each.children[0];
  if (source.kind == Kind::range) {
    resolve(source, place, false);
  } else {
    // `for v in a` counts through the positions of a, and v becomes a[v].
    const int item = source.kind == Kind::name ? find(source.text, place) : none;
    if (source.kind == Kind::name && item == none) fail_unknown(source, place);
    if (item == none || (spec_.items[item].is_sequence && closed_repeat(item, place) != none)) {
      throw Error(msg("a loop goes through a range, an array or a string"), spec_.source,
                  source.span, msg("as in: {}", "all(s[r][c] != '#' for r in 1..n for c in 1..m)"));
    }
    for (Node& part : std::span(each.children).subspan(1)) {
      index_by_variable(part, each.slot, source);
    }
    resolve_indexed(source, place);
    source = combine(Kind::range, constant(1, source.span), wrap(Kind::len, source));
  }
  Place inside = place;
  inside.in_loop = true;
  Node& body = each.children[1];
  resolve(body, inside, body.kind == Kind::each);
  if (each.children.size() > 2) resolve(each.children[2], inside, false);
  bind_words(spec_, each);
}

/// Within its own rows, `s[r][c]` looks at the rows so far.
void Binder::resolve_matrix(Node& name, const Place& place) {
  const int index = name.kind == Kind::name ? find(name.text, place) : none;
  if (name.kind == Kind::name) resolve_field(name, place, true);
  if (index == none || !spec_.items[index].is_sequence || spec_.items[index].repeat == none) {
    throw Error(msg("{} is not a grid or a matrix", name.text), spec_.source, name.span,
                msg("a matrix is lines of arrays, as in: n lines: a[m] in 0..9"));
  }
  if (spec_.binding(name).to == Binding::To::sequence) {
    name.slot = add({Binding::To::rows, index, spec_.items[index].repeat});
  }
}

/// For `index` as the argument of a function. `sum(a[i-1])` takes in another row of an array, but a
/// list in repeated lines has no rows to pick from.
void Binder::refuse_row_of_list(const Node& index, const Place& place) const {
  const Node& name = index.children[0];
  const int item = name.kind == Kind::name ? find(name.text, place) : none;
  if (item == none || spec_.items[item].repeat == none) return;
  const Repeat& list = spec_.repeats[spec_.items[item].repeat];
  if (!list.shares_line || list.parent == none) return;
  // `len(w[k])` is about one word of this row.
  bool picks_word = spec_.items[item].is_sequence;
  expr::for_each_name(index.children[1], [&](const Node& used) {
    picks_word = picks_word && !is_position(spec_, used, place);
  });
  if (picks_word) return;
  throw Error(msg("a condition cannot take in another row of a list on one line"), spec_.source,
              index.span, msg("a check line can test that"));
}

/// Whether `index`, such as `s[r]`, is a whole row. It is for a list of words, and for a matrix
/// inside a loop. Elsewhere it is the r-th of all the values of s. Within the rows of s, it is a
/// row only as the argument of a function, as in `len(s[r])`.
bool Binder::means_row(const Node& index, const Place& place, bool is_argument) const {
  const Node& name = index.children[0];
  const int item = name.kind == Kind::name ? find(name.text, place) : none;
  if (item == none || !spec_.items[item].is_sequence || spec_.items[item].repeat == none) {
    return false;
  }
  if (closed_repeat(item, place) == none) return place.in_loop && is_argument;
  return place.in_loop || spec_.repeats[spec_.items[item].repeat].shares_line;
}

}  // namespace upsolve::format
