#pragma once

#include <optional>
#include <string>

#include "check/judging/ruling.h"
#include "run/process/dialogue.h"

// Judging a run in which the program talked to an interactor.

namespace upsolve::check {

/// As rule_on(), for a run that succeeded, whether it had an input or a dialogue. Throws
/// PartFailure if the interactor fails.
Ruling rule_on_run(const problem::Problem& problem, const Candidate& candidate,
                   const run::Outcome& outcome, const std::optional<std::string>& answer,
                   const problem::CallOptions& call);

/// For a dialogue in which each side waited for the other. It is provisional if the interactor may
/// be the one that does not flush.
Ruling rule_on_deadlock(const run::Dialogue& dialogue);

/// For an input on which the interactor has accepted a program that said something. Throws
/// PartFailure if it accepts silence too, and no checker could reject that.
void require_interactor_able_to_reject(const problem::Problem& problem, const Candidate& candidate,
                                       const std::optional<std::string>& answer,
                                       const problem::CallOptions& call);

}  // namespace upsolve::check
