#pragma once

#include <optional>

#include "format/model/spec.h"
#include "format/notation/binder.h"

// A condition written after `K lines: …;` is about each row, or about all the rows together.
// This decides which. In each function `place` is the end of the row, whose items start at `first`,
// and the names of `test` are not yet resolved.
namespace upsolve::format {

/// Whether it holds an aggregate such as `sum(x)` over single values of the rows, or has a loop or
/// a cell that picks rows by their numbers and never speaks of the current one.
bool spans_rows(const Spec& spec, const Node& test, const Place& place, int first);

/// A condition that spans rows, as it is written after them. If it uses `i`, it is still about each
/// row, so `sum(a) < sum(a[i-1])` becomes `sum(a[i]) < sum(a[i-1])`.
Node after_rows(const Spec& spec, Node test, const Place& place, int first);

/// If it needs a later row, as `x < x[i+1]` does: the same with an index on each value of the row.
std::optional<Node> about_later_row(const Spec& spec, Node test, const Place& place, int first);

}  // namespace upsolve::format
