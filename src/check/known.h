#pragma once

#include <vector>

#include "check/session.h"

// The inputs that exist before any search: examples and saved failures.

namespace upsolve::check {

/// The samples, read by the format. Throws an Error if one breaks it: a bound is mistyped.
std::vector<Candidate> load_samples(const problem::Problem& problem);

/// Throws Doubt unless the checker accepts each known answer and the reference agrees with it.
void vet_parts(Session& session, const std::vector<Candidate>& samples);

/// Those that are still legal, without their answers: the reference is asked afresh.
std::vector<Candidate> load_saved(Session& session);

}  // namespace upsolve::check
