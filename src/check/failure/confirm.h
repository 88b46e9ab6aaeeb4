#pragma once

#include "check/ledger/session.h"

namespace upsolve::check {

enum class Confirmation {
  confirmed,      ///< It failed in a cold run. The evidence now holds that run.
  dismissed,      ///< The input is illegal, or it was slow only on a busy machine.
  maybe_illegal,  ///< It fails, but it is too large for a reference that refuses some inputs.
};

/// Throws PartFailure if the failure may come only from how this system differs from the judge's.
void require_same_on_judge(Session& session, const Candidate& candidate, const Trial& trial);

/// Tries a failure again in cold runs. Nothing else of ours may be running. Throws PartFailure if
/// the reference or the checker is at fault, and Restart if warm runs disagree with cold ones.
Confirmation confirm(Session& session, Evidence& evidence);

/// Repeats a confirmed failure a few times, to learn whether it is flaky.
void repeat(Session& session, Evidence& evidence);

}  // namespace upsolve::check
