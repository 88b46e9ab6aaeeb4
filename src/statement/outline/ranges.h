#pragma once

#include <vector>

#include "statement/outline/outline.h"
#include "statement/phrases/match.h"

namespace upsolve::statement {

/// The ranges in a sentence. `events` are from every match of the rule `loose range` in it.
std::vector<LooseRange> ranges_in(const std::vector<Event>& events);

}  // namespace upsolve::statement
