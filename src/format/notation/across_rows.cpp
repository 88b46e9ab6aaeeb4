#include "format/notation/across_rows.h"

#include <algorithm>
#include <span>
#include <utility>

#include "format/model/nodes.h"

namespace upsolve::format {
namespace {

/// Finds how a condition uses the fields of the row that it is written on.
class RowUses {
 public:
  RowUses(const Spec& spec, const Node& test, const Place& place, int first)
      : spec_(spec), place_(place), first_(first) {
    visit(test, false);
  }

  bool aggregate = false;   ///< `sum(x)`, `max(len(s))`
  bool by_number = false;   ///< `x[k]`, `s[r][c]`, `for v in x`
  bool later_row = false;   ///< `x[i+1]`
  bool own_values = false;  ///< `x`, `s[c]`
  bool own_number = false;  ///< `i`

 private:
  const Item* field(const Node& name) const {
    const int item = name.kind == Kind::name ? find_field(spec_, name.text, place_) : none;
    const bool of_row = item >= first_ && spec_.items[item].repeat == place_.repeat;
    return of_row ? &spec_.items[item] : nullptr;
  }

  /// Whether the first operand of `node` is a field that stands for all its rows there.
  bool picks_rows(const Node& node, bool means_row) const {
    const Item* item = has_indexed_operand(node) ? field(node.children[0]) : nullptr;
    return item != nullptr && (!item->is_sequence || node.kind == Kind::cell || means_row);
  }

  bool aggregates_rows(const Node& node) const {
    if (!is_aggregate(node)) return false;
    const Node& argument = node.children[0];
    if (argument.kind == Kind::tuple || has_part(argument, Kind::each) ||
        has_part(argument, Kind::variable)) {
      return false;
    }
    bool of_row = false;
    expr::for_each_name(argument, [&](const Node& name) {
      const Item* item = field(name);
      of_row = of_row || (item != nullptr && (&name != &argument || !item->is_sequence));
    });
    return of_row;
  }

  /// `means_row` is set for an index of which a function takes all the values, inside a loop.
  void visit(const Node& node, bool in_loop, bool means_row = false) {
    if (node.kind == Kind::name) {
      own_values = own_values || field(node) != nullptr;
      own_number = own_number || is_position(spec_, node, place_);
      return;
    }
    aggregate = aggregate || aggregates_rows(node);
    const bool picks = picks_rows(node, means_row && node.kind == Kind::index);
    by_number = by_number || picks;
    if (picks && node.kind != Kind::each) {
      const Node& number = node.children[1];
      later_row = later_row ||
                  (number.kind == Kind::add && is_constant(number.children[1]) &&
                   number.children[1].value > 0 && is_position(spec_, number.children[0], place_));
    }
    for (std::size_t at = picks ? 1 : 0; at < node.children.size(); ++at) {
      visit(node.children[at], in_loop || node.kind == Kind::each,
            in_loop && at == 0 && (is_aggregate(node) || node.kind == Kind::len));
    }
  }

  const Spec& spec_;
  const Place& place_;
  int first_;
};

enum class Fields { single_values, sequences };

/// Writes `x[i]` for each of these fields `x` of the row.
void index_own(Fields fields, const Spec& spec, Node& node, const Place& place, int first) {
  if (node.kind == Kind::name) {
    const int item = find_field(spec, node.text, place);
    if (item < first || spec.items[item].is_sequence != (fields == Fields::sequences)) return;
    const Node row{.kind = Kind::name, .text = "i", .span = node.span};
    node = combine(Kind::index, std::move(node), row);
    return;
  }
  // `max(len(s))` is about all the rows.
  if (fields == Fields::sequences && is_aggregate(node) && node.children[0].kind != Kind::name) {
    return;
  }
  for (Node& child : std::span(node.children).subspan(has_indexed_operand(node) ? 1 : 0)) {
    index_own(fields, spec, child, place, first);
  }
}

}  // namespace

bool spans_rows(const Spec& spec, const Node& test, const Place& place, int first) {
  const RowUses uses(spec, test, place, first);
  const bool only_by_number = uses.by_number && !uses.own_values && !uses.own_number;
  return uses.aggregate ||
         (only_by_number && (has_part(test, Kind::each) || has_part(test, Kind::cell)));
}

Node after_rows(const Spec& spec, Node test, const Place& place, int first) {
  if (RowUses(spec, test, place, first).own_number) {
    index_own(Fields::sequences, spec, test, place, first);
  }
  return test;
}

std::optional<Node> about_later_row(const Spec& spec, Node test, const Place& place, int first) {
  if (!RowUses(spec, test, place, first).later_row) return std::nullopt;
  index_own(Fields::single_values, spec, test, place, first);
  const RowUses uses(spec, test, place, first);
  if (uses.own_values || uses.aggregate) return std::nullopt;
  return test;
}

}  // namespace upsolve::format
