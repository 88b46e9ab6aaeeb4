#pragma once

#include "check/session.h"

namespace upsolve::check {

enum class Standing {
  confirmed,      ///< It failed in a cold run. The evidence now holds that run.
  dismissed,      ///< The input is illegal, or it was slow only on a busy machine.
  warm_only,      ///< Cold runs disagree with warm ones, which are now turned off.
  maybe_illegal,  ///< It fails, but the reference, which refuses some inputs, cannot reach it.
};

/// Tries a failure again in cold runs. Nothing else of ours may be running. Throws Doubt if the
/// reference or the checker turns out to be at fault.
Standing confirm(Session& session, Evidence& evidence);

/// Repeats a confirmed failure a few times, to learn whether it is flaky.
void repeat(Session& session, Evidence& evidence);

}  // namespace upsolve::check
