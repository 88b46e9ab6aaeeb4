#pragma once

#include <optional>
#include <vector>

#include "check/session.h"

namespace upsolve::check {

/// The first confirmed failure within the budget. Without one, the report's coverage says what was
/// tried. Throws Undecided if nothing could be run or judged.
std::optional<Evidence> search(Session& session, const std::vector<Candidate>& samples);

}  // namespace upsolve::check
