#pragma once

#include <string_view>

#include "format/model/spec.h"

namespace upsolve::format {

/// Where in the format an expression is. This decides which names it can use.
struct Place {
  int repeat = none;  ///< The innermost one around it.
  int line = none;    ///< If it is on one: that line, and the alternative.
  int alternative = 0;
  int visible = 0;       ///< Items from here on are not declared yet.
  int self = none;       ///< The field that it bounds, which it cannot name.
  int array = none;      ///< The array in which `i` counts.
  bool in_loop = false;  ///< Inside `… for k in …`.
};

/// The latest field of that name that `place` can see, or none.
int find_field(const Spec& spec, std::string_view name, const Place& place);

/// The outermost repeat around `item` that `place` is not in, or none.
int closed_repeat(const Spec& spec, int item, const Place& place);

/// Whether `node` is the `i` that counts positions or rows. A field of that name hides it, until
/// the rows that hold the field have ended.
bool is_position(const Spec& spec, const Node& node, const Place& place);

/// Whether `node` is `a[k]`, a cell of a matrix or one of its rows.
bool picks_by_number(const Node& node);

/// Whether the first operand of `node` names the values that it indexes or loops through.
bool has_indexed_operand(const Node& node);

/// Whether `node` is a call whose first argument supplies all the values that it works on.
bool is_aggregate(const Node& node);

}  // namespace upsolve::format
