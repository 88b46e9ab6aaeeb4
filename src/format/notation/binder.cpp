#include "format/notation/binder.h"

#include <algorithm>
#include <stdexcept>

#include "base/display.h"
#include "expr/evaluate.h"
#include "expr/loops.h"
#include "format/model/nodes.h"
#include "format/notation/words.h"

namespace upsolve::format {
namespace {

class NoNames : public expr::Environment {
 public:
  Wide number(const Node& name) const override { throw std::logic_error(name.text); }
};

bool takes_many(Kind kind) {
  const bool function =
      kind >= Kind::min && kind != Kind::abs && kind != Kind::isqrt && kind != Kind::isprime;
  return function || kind == Kind::tuple || expr::is_comparison(kind);
}

}  // namespace

Node Binder::bind(Node node, const Place& place) {
  resolve(node, place, false);
  if (words_behind(spec_, node) != nullptr) refuse_word_as_number(spec_, node);
  return node;
}

Node Binder::bind_bound(Node node, const Place& place) {
  node = bind(std::move(node), place);
  if (is_constant(node) && !expr::fits_64_bits(node.value)) {
    throw Error(msg("this bound does not fit 64 bits"), spec_.source, node.span,
                msg("write a longer number as a string of digits: s[1..100] in [0-9]"));
  }
  return node;
}

Node Binder::bind_many(Node node, const Place& place) {
  resolve(node, place, true);
  return node;
}

Node Binder::name_of(int item) {
  const Item& field = spec_.items[item];
  const auto to = field.is_sequence ? Binding::To::sequence : Binding::To::value;
  return {.kind = Kind::name, .text = field.name, .slot = add({to, item}), .span = field.span};
}

Node Binder::row_number(int repeat) {
  return {.kind = Kind::name, .text = "i", .slot = add({Binding::To::row, none, repeat})};
}

void Binder::fail_unknown(const Node& name, const Place& place) const {
  std::vector<std::string> names;
  bool elsewhere = false;
  for (int index = 0; index < std::ssize(spec_.items); ++index) {
    const Item& item = spec_.items[index];
    if (item.is_literal || item.is_hidden) continue;
    elsewhere = elsewhere || item.name == name.text;
    if (find(item.name, place) == index) names.push_back(item.name);
  }
  const std::vector<std::string> nearest = nearest_names(name.text, names);
  Message hint = msg("declare it on an earlier line, or on this one");
  if (elsewhere) {
    hint =
        msg("a bound cannot use its own field or a field of another alternative, and a length "
            "cannot use a later field");
  } else if (!nearest.empty()) {
    hint = msg("did you mean '{}'?", nearest[0]);
  }
  throw Error(msg("'{}' is not known here", name.text), spec_.source, name.span, hint);
}

void Binder::resolve(Node& node, const Place& place, bool many) {
  if (node.kind == Kind::name) return resolve_name(node, place, many);
  if (node.kind == Kind::index && means_row(node, place, false)) node.kind = Kind::row;
  if (!many && node.kind == Kind::row) {
    throw Error(msg("this is a whole row, and one number is needed here"), spec_.source, node.span,
                msg("as in: {}", std::string(spec_.text(node.span)) + "[1]"));
  }
  if (!many && is_many(spec_, node)) {
    throw Error(msg("one number is needed here"), spec_.source, node.span);
  }
  if (node.kind == Kind::each) return resolve_loop(node, place);
  // As in statements, bars around a string give its length.
  if (node.kind == Kind::abs && node.text.empty() && node.children[0].kind == Kind::name) {
    const int item = find(node.children[0].text, place);
    if (item != none && spec_.items[item].is_text) node.kind = Kind::len;
  }
  for (std::size_t at = 0; at < node.children.size(); ++at) resolve_operand(node, at, place);
  bind_words(spec_, node);
  if (expr::is_comparison(node.kind)) check_sides(node);
  if (node.kind == Kind::sum && node.children.size() == 1 && !is_many(spec_, node.children[0])) {
    const Span span = node.span;
    node = Node(node.children[0]);
    node.span = span;
  }
  fold(node);
}

void Binder::resolve_operand(Node& node, std::size_t at, const Place& place) {
  Node& operand = node.children[at];
  const bool is_argument = at == 0 && (is_aggregate(node) || node.kind == Kind::len);
  if (is_argument && operand.kind == Kind::index) refuse_row_of_list(operand, place);
  if (is_argument && operand.kind == Kind::index && means_row(operand, place, true)) {
    operand.kind = Kind::row;
  }
  const int row_field = at == 0 && is_aggregate(node) ? row_field_in(operand, place) : none;
  if (row_field != none && operand.kind != Kind::name && operand.kind != Kind::tuple) {
    gather(operand, row_field, place);
  } else if (at == 0 && node.kind == Kind::index) {
    resolve_indexed(operand, place);
  } else if (at == 0 && (node.kind == Kind::cell || node.kind == Kind::row)) {
    resolve_matrix(operand, place);
  } else if (is_argument && operand.kind == Kind::name && find(operand.text, place) != none) {
    resolve_field(operand, place, true);
  } else {
    resolve(operand, place, takes_many(node.kind));
  }
  const int item = spec_.field_of(operand.kind == Kind::row ? operand.children[0] : operand);
  if (node.kind == Kind::sum && item != none && spec_.items[item].is_text) {
    throw Error(msg("characters cannot be added up"), spec_.source, operand.span,
                msg("for the total length write sum(len({}))", spec_.text(operand.span)));
  }
}

/// Refuses `a <= 5` for an array a. Evaluating it would fail unless a has exactly one value.
void Binder::check_sides(const Node& comparison) const {
  for (const int side : {0, 1}) {
    const Node& name = comparison.children[side];
    const Node& other = comparison.children[1 - side];
    if (!is_many(spec_, name) || (name.kind != Kind::name && name.kind != Kind::row)) continue;
    if (is_many(spec_, other) || other.kind == Kind::string) continue;
    throw Error(msg("this compares many values with one: use min() or max()"), spec_.source,
                comparison.span);
  }
}

void Binder::resolve_name(Node& name, const Place& place, bool many) {
  if (is_position(spec_, name, place)) return resolve_position(name, place);
  resolve_field(name, place, many);
}

void Binder::resolve_field(Node& name, const Place& place, bool many) {
  const int index = find(name.text, place);
  if (index == none) fail_unknown(name, place);
  const Item& item = spec_.items[index];
  const auto fail = [&](const Message& message, const Message& hint = {}) {
    throw Error(message, spec_.source, name.span, hint);
  };
  if (item.places > 0) {
    fail(msg("{} is a decimal, which an expression cannot use", name.text),
         msg("use a check line"));
  }
  const int repeat = closed_repeat(index, place);
  if (!many && (item.is_sequence || repeat != none)) {
    fail(msg("{} has many values, and one number is needed here", name.text),
         msg("write {0}[1], len({0}), max({0}) or sum({0})", name.text));
  }
  if (repeat == none) {
    if (item.line != place.line && spec_.lines[item.line].alternatives.size() > 1) {
      fail(msg("{} belongs to one alternative, so it may be absent", name.text));
    }
    name.slot = name_of(index).slot;
  } else if (const auto forms = alternatives_naming(name.text, item.line); forms.size() > 1) {
    for (const int form : forms) check_same_words(name, item, form);
    gather(name, index, place);
  } else {
    name.slot = add({Binding::To::rows, index, repeat});
  }
}

void Binder::check_same_words(const Node& name, const Item& item, int form) const {
  const int last = spec_.lines[item.line].alternatives[form].last;
  if (spec_.items[find(name.text, {none, item.line, form, last})].words == item.words) return;
  throw Error(msg("{} has different words in different alternatives", name.text), spec_.source,
              name.span, msg("choose another name"));
}

void Binder::resolve_position(Node& name, const Place& place) {
  if (place.array == none && place.repeat == none) {
    throw Error(msg("'i' has no meaning here"), spec_.source, name.span,
                msg("i is the position in an array, or the number of a repeated line"));
  }
  name.slot = place.array != none ? add({Binding::To::position, place.array})
                                  : add({Binding::To::row, none, place.repeat});
}

/// Within its own rows, `x[i-1]` looks at the rows so far.
void Binder::resolve_indexed(Node& name, const Place& place) {
  if (name.kind != Kind::name) {
    throw Error(msg("{} is not an array", name.text), spec_.source, name.span);
  }
  resolve_field(name, place, true);
  const Binding binding = spec_.binding(name);
  if (binding.to > Binding::To::value && binding.to < Binding::To::position) return;
  if (binding.to != Binding::To::value || spec_.items[binding.item].repeat == none) {
    throw Error(msg("{} is not an array", name.text), spec_.source, name.span);
  }
  name.slot = add({Binding::To::rows, binding.item, spec_.items[binding.item].repeat});
}

/// The last field that `node` names, unindexed, from rows that have ended.
int Binder::row_field_in(const Node& node, const Place& place) const {
  if (node.kind == Kind::name) {
    const int item = is_position(spec_, node, place) ? none : find(node.text, place);
    return item != none && closed_repeat(item, place) != none ? item : none;
  }
  if (node.kind == Kind::each) return none;
  int last = none;
  for (const Node& child : std::span(node.children).subspan(picks_by_number(node) ? 1 : 0)) {
    last = std::max(last, row_field_in(child, place));
  }
  return last;
}

std::vector<int> Binder::alternatives_naming(std::string_view name, int line) const {
  std::vector<int> found;
  const std::vector<Alternative>& alternatives = spec_.lines[line].alternatives;
  for (int index = 0; index < std::ssize(alternatives); ++index) {
    const int item = find(name, {none, line, index, alternatives[index].last});
    if (item != none && spec_.items[item].line == line) found.push_back(index);
  }
  return found;
}

/// Replaces `node`, an expression of the row of `item`, by a name for its values in all rows.
void Binder::gather(Node& node, int item, const Place& place) {
  if (expr::uses_outer_variable(node)) {
    throw Error(msg("{} has many values, and one number is needed here", spec_.items[item].name),
                spec_.source, node.span, msg("inside a loop, give it an index"));
  }
  const int line = spec_.items[item].line;
  const int slot = add({Binding::To::gathered, item, closed_repeat(item, place)});
  for (const int index : alternatives_naming(spec_.items[item].name, line)) {
    const int visible = spec_.lines[line].alternatives[index].last;
    Node each = node;
    resolve(each, {spec_.items[item].repeat, line, index, visible}, false);
    spec_.lines[line].alternatives[index].gathers.push_back({std::move(each), slot});
  }
  node = {.kind = Kind::name,
          .text = std::string(spec_.text(node.span)),
          .slot = slot,
          .span = node.span};
}

void Binder::fold(Node& node) const {
  const bool is_leaf = node.kind == Kind::number || node.kind == Kind::string;
  if (is_leaf || node.kind == Kind::tuple || node.kind == Kind::name) return;
  if (node.kind == Kind::variable || node.kind == Kind::range) return;
  if (!std::ranges::all_of(node.children, is_constant)) return;
  try {
    node = constant(expr::evaluate(node, NoNames()), node.span);
  } catch (const expr::EvaluationError& error) {
    throw Error(error.report(), spec_.source, error.span);
  }
}

int Binder::add(Binding binding) {
  const int slot = static_cast<int>(spec_.bindings.size());
  spec_.bindings.push_back(binding);
  if (binding.to == Binding::To::rows || binding.to == Binding::To::gathered) {
    spec_.repeats[binding.repeat].bindings.push_back(slot);
  }
  return slot;
}

}  // namespace upsolve::format
