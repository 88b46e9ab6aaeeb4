#include "check/failure/smallest.h"

#include "check/failure/confirm.h"
#include "generate/nearby.h"

namespace upsolve::check {
namespace {

/// Python gets through these in about half a second.
constexpr std::size_t most_simpler_inputs = 200;
/// One word in the report is not worth a longer wait.
constexpr double most_seconds_for_simpler_inputs = 2;

/// The plain build first, and then the sanitized one.
Evidence try_simpler(Session& session, Candidate candidate, const Evidence& known, bool fresh) {
  const Examiner& examiner = session.examiner;
  Evidence tried{.candidate = std::move(candidate),
                 .options = {.reference_seconds = examiner.oracle().short_timeout(),
                             .cold = known.trial.agreement != Agreement::same,
                             .variation = known.trial.variation}};
  if (examiner.thorough_recheck() == Recheck::variations)
    tried.options.recheck = Recheck::variations;
  if (known.trial.inconsistency) tried.options.recheck = Recheck::cases_alone;
  if (fresh) tried.options.recheck = Recheck::fresh;
  tried.trial = session.examine(tried.candidate, tried.options);
  if (!tried.trial.failed() && !tried.trial.refusal && session.builds.sanitized() != nullptr) {
    RunOptions sanitized{.sanitized = true};
    if (known.trial.reads_uninitialised) sanitized.recheck = Recheck::zero_filled;
    Trial second = session.examine(tried.candidate, sanitized);
    if (second.failed() || second.agreement != Agreement::same)
      return {std::move(tried.candidate), std::move(second), sanitized};
  }
  return tried;
}

/// Tries `inputs` in order. The first that fails as `evidence` does replaces it, and it and the
/// rest are removed. True if all that remain have passed.
bool all_pass(Session& session, std::vector<format::Input>& inputs, Evidence& evidence,
              bool fresh) {
  bool all_passed = true;
  const Stopwatch stopwatch = session.task.stopwatch();
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const double seconds = session.options.cases ? default_budget : most_seconds_for_simpler_inputs;
    if (stopwatch.seconds() > seconds) return false;
    Candidate simpler = make_candidate(session.problem, inputs[index], evidence.candidate.origin);
    Evidence tried = try_simpler(session, std::move(simpler), evidence, fresh);
    const Trial& trial = tried.trial;
    if (trial.refusal) continue;
    if (!trial.failed()) {
      all_passed &= trial.agreement == Agreement::same && trial.compared();
      continue;
    }
    if (trial.verdict != evidence.trial.verdict || trial.verdict == Verdict::time_limit ||
        confirm(session, tried) != Confirmation::confirmed) {
      return false;
    }
    evidence = std::move(tried);
    session.record_failure(evidence);
    inputs.resize(index);
  }
  return all_passed;
}

}  // namespace

bool try_every_simpler_input(Session& session, Evidence& evidence) {
  const problem::Problem& problem = session.problem;
  if (!evidence.candidate.parsed || problem.validators_incomplete) return false;
  auto inputs =
      generate::simpler_inputs(*problem.format, *evidence.candidate.parsed, most_simpler_inputs);
  if (!inputs) return false;
  // One run says little about a program that may behave differently in the next.
  const bool is_steady = inputs->empty() || session.builds.chance().source.empty();
  if (!inputs->empty()) session.builds.sanitized();  // The wait for it is not their time.
  if (!all_pass(session, *inputs, evidence, /*fresh=*/false) || !is_steady) return false;
  // A map need not reach every simpler input, a draft may leave out legal ones, and the short
  // spellings of decimals are not tried.
  if (problem.format->has_decimals() || problem.mapper || relies_on_draft(problem)) return false;
  // The word "smallest" is a small proof, and needs the same runs.
  return !session.task.program.toolchain.warm_runs_may_differ ||
         all_pass(session, *inputs, evidence, /*fresh=*/true);
}

}  // namespace upsolve::check
