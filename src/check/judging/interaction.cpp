#include "check/judging/interaction.h"

#include "base/strings.h"
#include "run/program.h"

namespace upsolve::check {

Ruling rule_on_run(const problem::Problem& problem, const Candidate& candidate,
                   const run::Outcome& outcome, const std::optional<std::string>& answer,
                   const problem::CallOptions& call) {
  if (!outcome.dialogue) return rule_on(problem, candidate, outcome.output, answer, call);
  const problem::Judgement judgement = problem.interactor->judge(*outcome.dialogue);
  if (judgement.kind == problem::Judgement::Kind::failed) {
    throw PartFailure(
        msg("the interactor {} failed: {}", problem.interactor->name(), judgement.reason),
        candidate.text);
  }
  if (!judgement.accepted()) {
    return {.kind = Ruling::Kind::wrong,
            .reason = judgement.reason,
            .provisional = judgement.provisional,
            .needs_reference = judgement.needs_reference};
  }
  if (!problem.checker) return {Ruling::Kind::right};
  return rule_on(problem, candidate, outcome.dialogue->partner.collected, answer, call);
}

Ruling rule_on_deadlock(const run::Dialogue& dialogue) {
  return {.kind = Ruling::Kind::wrong,
          .reason = msg("the program and the interactor are both waiting to read"),
          .provisional = !trim(dialogue.held_output).empty() || dialogue.output_may_be_lost};
}

void require_interactor_able_to_reject(const problem::Problem& problem, const Candidate& candidate,
                                       const std::optional<std::string>& answer,
                                       const problem::CallOptions& call) {
  // An interactor that does not expect its input to end may never stop. It has then not accepted.
  constexpr double most_seconds = 0.5;
  const auto partner = problem.interactor->partner(candidate.view(), call);
  run::Request alone = partner->request;
  alone.limits.cpu_seconds = alone.limits.wall_seconds = most_seconds;
  if (!problem.interactor->judge({.partner = partner->program->run(alone)}).accepted()) return;
  // Where there is a checker, the interactor may only take notes for it.
  if (problem.checker) return require_able_to_reject(problem, candidate, answer, call);
  throw PartFailure(
      msg("the interactor {} accepts even a program that says nothing", problem.interactor->name()),
      candidate.text,
      msg("an interactor must exit with 1 to reject a program; what it prints does not count"));
}

}  // namespace upsolve::check
