#pragma once

#include "check/ledger/session.h"

namespace upsolve::check {

/// Throws PartFailure if the program fails only because `long` is wider here than on its judge, as
/// when it reads an int with %ld.
void require_failure_on_judge(const Session& session, const Candidate& candidate,
                              const Trial& trial);

}  // namespace upsolve::check
