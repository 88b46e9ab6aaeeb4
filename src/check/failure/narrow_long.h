#pragma once

#include "check/ledger/session.h"

namespace upsolve::check {

/// Throws PartFailure if the program fails only because `long` is wider here than on its judge, as
/// when it reads an int with %ld.
void require_failure_on_judge(Session& session, const Candidate& candidate, const Trial& trial);

/// For a program whose build with such a `long` has failed.
void note_untried_narrow_long(Session& session);

}  // namespace upsolve::check
