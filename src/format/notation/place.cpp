#include "format/notation/place.h"

namespace upsolve::format {

int find_field(const Spec& spec, std::string_view name, const Place& place) {
  for (int index = place.visible - 1; index >= 0; --index) {
    const Item& item = spec.items[index];
    if (item.name != name || item.is_literal || item.is_hidden || index == place.self) continue;
    if (item.line != place.line) return index;
    const Alternative& own = spec.lines[place.line].alternatives[place.alternative];
    if (index >= own.first && index < own.last) return index;
  }
  return none;
}

int closed_repeat(const Spec& spec, int item, const Place& place) {
  int closed = none;
  for (int repeat = spec.items[item].repeat; !spec.within(place.repeat, repeat);
       repeat = spec.repeats[repeat].parent) {
    closed = repeat;
  }
  return closed;
}

bool is_position(const Spec& spec, const Node& node, const Place& place) {
  if (node.kind != Kind::name || node.text != "i") return false;
  const int field = find_field(spec, node.text, place);
  return field == none || closed_repeat(spec, field, place) != none;
}

bool picks_by_number(const Node& node) {
  return node.kind == Kind::index || node.kind == Kind::cell || node.kind == Kind::row;
}

bool has_indexed_operand(const Node& node) {
  return node.kind == Kind::index || node.kind == Kind::cell || node.kind == Kind::each;
}

bool is_aggregate(const Node& node) {
  if (node.kind == Kind::count) return true;
  const bool folds = node.kind == Kind::sum || node.kind == Kind::min || node.kind == Kind::max ||
                     node.kind == Kind::gcd || node.kind == Kind::bit_xor ||
                     node.kind == Kind::maxcount || node.kind == Kind::kinds;
  return folds && node.children.size() == 1;
}

}  // namespace upsolve::format
