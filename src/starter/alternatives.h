#pragma once

#include "format/model/spec.h"

namespace upsolve::starter {

/// A starter tells the alternatives of a line apart by the number of words, and by the bounds, the
/// letters and the length of each word up to the first of a list. Throws an Error if that might
/// take one alternative of `line` for another.
void require_told_apart(const format::Spec& spec, const format::Line& line);

}  // namespace upsolve::starter
