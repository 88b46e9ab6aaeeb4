#include "check/failure/confirm.h"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "base/strings.h"
#include "check/failure/narrow_long.h"
#include "check/judging/interaction.h"
#include "check/judging/parallel.h"
#include "run/config/judges.h"

namespace upsolve::check {
namespace {

/// If a program is wrong half of the time, these runs miss that it is flaky once in 2,048 times.
constexpr int most_attempts = 12;

RunOptions cold_options(const Session& session, const Evidence& evidence) {
  RunOptions options = session.examiner.careful();
  options.sanitized = evidence.options.sanitized;
  options.variation = evidence.trial.variation;
  options.recheck = evidence.trial.recheck_to_repeat();
  // A reference that was not expected to answer is asked briefly: it may still refuse the input.
  if (!evidence.trial.expected && !evidence.trial.ruling.provisional)
    options.reference_seconds = session.examiner.oracle().short_timeout();
  return options;
}

/// A cold run of the program alone: the answer is already known.
struct Rerun {
  Rerun(const Evidence& evidence, const Trial& answered)
      : candidate(evidence.candidate),
        options{.cold = true,
                .sanitized = evidence.options.sanitized,
                .variation = evidence.trial.variation,
                .recheck = evidence.trial.recheck_to_repeat()} {
    candidate.answer = answered.expected;
  }

  Candidate candidate;
  RunOptions options;
};

Confirmation dismiss(Evidence& evidence, Trial instead) {
  evidence.trial = std::move(instead);
  return Confirmation::dismissed;
}

Confirmation dismiss_slow_run(Session& session, Evidence& evidence, Trial passing) {
  session.note(msg("one run broke the time limit, but not when it was run again alone"));
  return dismiss(evidence, std::move(passing));
}

/// True if a warm run passes too, in a program that draws on chance. Then it was not being warm
/// that made the first run fail.
bool failed_by_chance(Session& session, const Rerun& rerun) {
  if (session.builds.chance().source.empty() || rerun.options.sanitized) return false;
  RunOptions warm = rerun.options;
  warm.cold = false;
  return !session.examine(rerun.candidate, warm).failed();
}

/// Throws PartFailure for a crash that comes from how Python is set up here, if its judge may
/// have it set up in another way.
void require_crash_on_judge(const Session& session, const Candidate& candidate,
                            const Trial& trial) {
  const run::Judge* const judge = run::find_judge(session.problem.judge);
  if (judge == nullptr) return;
  const run::Program& program = session.builds.plain();
  const run::Diagnosis crash =
      program.crash_in_thread(trial.outcome).value_or(program.diagnose(trial.outcome));
  if (crash.lacks_package && judge->rules_of("python").has_packages) {
    throw PartFailure(msg("the judge may have the module that is missing here: {}", crash.detail),
                      candidate.text, msg("install it, and try again"));
  }
  if (crash.hit_digit_limit && judge->may_lift_digit_limit) {
    throw PartFailure(
        msg("the program runs into a limit of Python that the judge may not have: {}",
            crash.detail),
        candidate.text,
        msg("if the number is meant to be that long, call sys.set_int_max_str_digits(0) first"));
  }
}

/// Throws PartFailure for a rejection that may be the judge's own mistake, and that the reference
/// could not confirm. Without any reference a failed `assert` stands, and explain.cpp adds a note.
void require_firm_ruling(const problem::Problem& problem, const Candidate& candidate,
                         const Trial& trial) {
  if (!trial.ruling.provisional) return;
  if (trial.verdict == Verdict::idleness_limit) {
    const Label name = problem.interactor->name();
    const std::string_view held = trim(trial.outcome.dialogue->held_output);
    throw PartFailure(
        held.empty()
            ? msg("both sides wait, and the interactor {} may be the one that does not flush", name)
            : msg("both sides wait, and the interactor {} may be the one that does not flush. It "
                  "sent this only when its input was closed: {}",
                  name, held),
        candidate.text, msg("flush after each line of the interactor. If it does, give --ref"));
  }
  if (!problem.reference && trial.ruling.needs_reference) {
    throw PartFailure(trial.ruling.reason, candidate.text,
                      msg("the program may have ended too early, or the interactor may be wrong. "
                          "Give --ref to tell which"));
  }
  if (!problem.reference) return;
  throw PartFailure(
      msg("the output is rejected ({}), but that counts only if the reference {} is accepted, and "
          "it gives no answer: {}",
          trial.ruling.reason, problem.reference->name(), trial.reference_fault),
      candidate.text, msg("exit with 1, in place of an assert, to reject without the reference"));
}

/// Throws PartFailure if the failure may be that of another part, or may not happen on the judge.
void require_program_at_fault(Session& session, const Candidate& candidate, const Trial& trial) {
  require_firm_ruling(session.problem, candidate, trial);
  require_same_on_judge(session, candidate, trial);
  if (trial.verdict == Verdict::wrong_answer && trial.expected) {
    require_accepted(session.problem, candidate, *trial.expected,
                     session.examiner.call(helper_seconds, true));
    if (trial.reference == ReferenceResult::answered) {
      session.examiner.oracle().require_steady(candidate, *trial.expected);
      session.examiner.oracle().require_right_on_tests();
    }
  }
}

/// The first cold run did not show the failure. Either the program is flaky, or warm runs mislead.
Confirmation retry(Session& session, Evidence& evidence, Trial passing) {
  constexpr double most_seconds = 2;
  const Rerun rerun(evidence, passing);
  const bool seen_cold = !evidence.trial.outcome.warm;
  // A time that was measured beside other runs is no evidence, even from a cold run.
  evidence.failures = seen_cold && evidence.trial.verdict != Verdict::time_limit ? 1 : 0;
  // A run that nothing can judge is not one that passed.
  evidence.attempts = evidence.failures + (passing.ruling.other_answer ? 0 : 1);
  const Stopwatch stopwatch = session.task.stopwatch();
  while (evidence.attempts < most_attempts && stopwatch.seconds() < most_seconds) {
    Trial again = session.examine(rerun.candidate, rerun.options);
    if (!again.ruling.other_answer) ++evidence.attempts;
    if (!again.failed()) continue;
    ++evidence.failures;
    evidence.trial = std::move(again);
  }
  if (evidence.failures == 0 && evidence.trial.verdict != Verdict::time_limit &&
      failed_by_chance(session, rerun)) {
    ++evidence.attempts;
    ++evidence.failures;
  }
  if (evidence.failures > 0) {
    require_program_at_fault(session, evidence.candidate, evidence.trial);
    evidence.options = rerun.options;
    evidence.trial.agreement = Agreement::different;
    return Confirmation::confirmed;
  }
  if (seen_cold) return dismiss_slow_run(session, evidence, std::move(passing));
  if (evidence.options.sanitized) {
    session.builds.sanitized()->stay_cold();
    return Confirmation::dismissed;
  }
  session.note(
      msg("a failure in a forked run did not happen again in a new process. So every later run "
          "was a new process, which is slower"));
  throw Restart(Restart::Cause::warm_runs_misled);
}

/// The same output was judged wrong once and right once, so the program is not the cause.
[[noreturn]] void blame_parts(const Session& session, const Evidence& evidence) {
  if (!session.examiner.all_cold() && !evidence.options.cold) {
    throw Restart(Restart::Cause::warm_runs_misled);
  }
  const problem::Problem& problem = session.problem;
  if (problem.interactor) {
    throw PartFailure(
        msg("the interactor {} gave two verdicts on one dialogue", problem.interactor->name()),
        evidence.candidate.text);
  }
  if (!problem.checker) throw two_answers(problem, evidence.candidate);
  throw PartFailure(msg("the checker {} gave two verdicts on one output", problem.checker->name()),
                    evidence.candidate.text);
}

}  // namespace

void require_same_on_judge(Session& session, const Candidate& candidate, const Trial& trial) {
  require_failure_on_judge(session, candidate, trial);
  require_crash_on_judge(session, candidate, trial);
}

Confirmation confirm(Session& session, Evidence& evidence) {
  const Trial& first = evidence.trial;
  if (first.verdict == Verdict::time_limit) {
    // Wait for the other builds, since a compiler would slow a timed run down.
    session.builds.sanitized();
    session.builds.traced();
  }
  const RunOptions options = cold_options(session, evidence);
  Trial cold = session.examine(evidence.candidate, options);
  if (cold.refusal) {
    session.ledger.append(entry::FailedOnIllegalInput{});
    return dismiss(evidence, std::move(cold));
  }
  const bool wrong = first.verdict == Verdict::wrong_answer;
  if (wrong && !session.problem.checker && first.expected && cold.expected &&
      problem::first_difference(*first.expected, *cold.expected, session.problem.comparison)) {
    blame_parts(session, evidence);
  }
  if (cold.failed()) {
    require_program_at_fault(session, evidence.candidate, cold);
    if (first.agreement == Agreement::different ||
        (wrong && first.outcome.output != cold.outcome.output)) {
      cold.agreement = Agreement::different;
    }
    const bool maybe_illegal =
        cold.too_large_for_reference() && session.ledger.reference_refuses_inputs();
    evidence = {std::move(evidence.candidate), std::move(cold), options};
    return maybe_illegal ? Confirmation::maybe_illegal : Confirmation::confirmed;
  }
  // A busy machine can make a run this many times slower. A greater gap suggests a flaky program.
  constexpr double greatest_slowdown = 4;
  if (first.verdict == Verdict::time_limit &&
      greatest_slowdown * cold.outcome.cpu_seconds > session.examiner.limits().cpu_seconds) {
    return dismiss_slow_run(session, evidence, std::move(cold));
  }
  if (wrong && !cold.compared()) return dismiss(evidence, std::move(cold));
  // An interactor may choose its secret at random.
  const bool may_differ =
      session.problem.interactor && !session.problem.interactor->chance().empty();
  if (wrong && !may_differ && first.outcome.output == cold.outcome.output)
    blame_parts(session, evidence);
  return retry(session, evidence, std::move(cold));
}

void repeat(Session& session, Evidence& evidence) {
  const Verdict verdict = evidence.trial.verdict;
  // Near a limit two runs differ by the machine's noise alone.
  if (verdict == Verdict::time_limit || verdict == Verdict::memory_limit) return;
  // The first runs are worth a wait. The rest are made only if the user will not notice them, or
  // under --cases, where the report must not depend on time.
  constexpr int least_attempts = 7;
  constexpr double long_wait = 5;
  constexpr double unnoticed_wait = 0.15;
  const auto deadline = [&](int attempt) {
    return attempt < least_attempts || session.options.cases ? long_wait : unnoticed_wait;
  };
  const Rerun rerun(evidence, evidence.trial);
  const Stopwatch stopwatch = session.task.stopwatch();
  std::atomic<int> started = evidence.attempts;
  std::mutex mutex;
  entry::Trials trials;
  const auto record = [&] {
    session.ledger.append(trials);
    session.ledger.append(entry::Repeated{evidence.attempts, evidence.failures});
  };
  try {
    on_threads(std::min<unsigned>(session.options.jobs, most_attempts), [&] {
      for (int attempt = started++; attempt < most_attempts; attempt = started++) {
        if (stopwatch.seconds() > deadline(attempt)) return;
        const Trial trial = session.examiner.examine(rerun.candidate, rerun.options);
        const std::scoped_lock lock(mutex);
        trials.add(trial, rerun.candidate.cases());
        if (!trial.ruling.other_answer) ++evidence.attempts;
        if (trial.failed()) ++evidence.failures;
      }
    });
  } catch (...) {
    record();  // The runs before Ctrl-C may already show that the failure is flaky.
    throw;
  }
  record();
}

}  // namespace upsolve::check
