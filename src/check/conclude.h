#pragma once

#include <vector>

#include "check/session.h"

namespace upsolve::check {

/// Puts a confirmed failure into the report as it is, with its cause and explanation.
void report_failure(Session& session, const Evidence& evidence, Failure failure = {});

/// Shrinks a confirmed failure, tests it for flakiness, reports it and saves it. False if the fault
/// turns out to be the reference's: the caller starts again, and will not meet that fault twice.
bool conclude(Session& session, Evidence evidence, const std::vector<Candidate>& samples);

}  // namespace upsolve::check
