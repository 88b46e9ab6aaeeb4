#include "check/search/given_inputs.h"

#include <algorithm>

#include "check/failure/confirm.h"
#include "check/failure/explain.h"
#include "check/failure/narrow_long.h"
#include "check/failure/saved.h"
#include "check/search/known.h"

namespace upsolve::check {
namespace {

Evidence try_input(Session& session, Candidate candidate, Origin origin) {
  Evidence evidence{.candidate = std::move(candidate), .options = session.examiner.careful()};
  evidence.options.recheck = session.examiner.thorough_recheck();
  if (evidence.candidate.cleaned) {
    session.note(
        msg("the program got {} with its spaces and line breaks cleaned. A program that depends on "
            "them may fail on the file as it is",
            evidence.candidate.origin));
  }
  evidence.trial = session.examine(evidence.candidate, evidence.options, origin);
  session.examiner.oracle().audit_thoroughly(evidence.candidate, evidence.trial);
  if (!evidence.trial.failed() && evidence.trial.agreement == Agreement::different)
    session.record_disagreement(evidence);
  if (evidence.trial.failed() && confirm(session, evidence) != Confirmation::dismissed)
    return evidence;
  if (evidence.trial.refusal || session.builds.sanitized() == nullptr) return evidence;

  const RunOptions options{.cold = true, .sanitized = true};
  Trial sanitized = session.examine(evidence.candidate, options, origin);
  if (!sanitized.failed()) return evidence;
  sanitized.expected = std::move(evidence.trial.expected);
  require_failure_on_judge(session, evidence.candidate, sanitized);
  return {std::move(evidence.candidate), std::move(sanitized), options};
}

}  // namespace

Evidence try_users_input(Session& session, const Candidate& given) {
  Candidate candidate = given;
  recognise_test(session.problem, candidate);
  const Origin origin = candidate.answer ? Origin::example : Origin::saved;
  Evidence evidence = try_input(session, std::move(candidate), origin);
  const Trial& trial = evidence.trial;
  if (trial.refusal) throw illegal_input(given, *trial.refusal);
  if (trial.unanswered() && !trial.failed() && !trial.compared()) {
    record_test(session, evidence);
    throw PartFailure(msg("the reference {} gave no answer to rely on: {}",
                          session.problem.reference->name(), trial.reference_fault),
                      given.text);
  }
  return evidence;
}

Verdict record_test(Session& session, const Evidence& evidence) {
  const auto run = std::make_shared<const Run>(session.summary(evidence));
  session.ledger.append(entry::Tested{run});
  if (evidence.trial.failed() && session.ledger.failure() == nullptr) {
    session.record_failure(evidence);
    explain_failure(session, evidence);
  }
  return run->test_verdict();
}

void test_examples_and_saved(Session& session) {
  const auto& stops_testing = session.options.stops_testing;
  bool ran_one = false;
  bool stopped = false;
  const auto test_one = [&](Candidate candidate, Origin origin) {
    const Evidence evidence = try_input(session, std::move(candidate), origin);
    if (evidence.trial.refusal) {
      session.note(msg("skipped {}: {}", evidence.candidate.origin, *evidence.trial.refusal));
      return;
    }
    const Verdict verdict = record_test(session, evidence);
    ran_one = true;
    const Trial& trial = evidence.trial;
    stopped = stops_testing && stops_testing(evidence.candidate.origin, verdict);
    if (trial.failed() || !trial.unanswered()) return;
    const Message cause = msg("the reference {} gave no answer to rely on: {}",
                              session.problem.reference->name(), trial.reference_fault);
    if (trial.reference == ReferenceResult::doubted) {
      session.ledger.append(entry::GaveUp{cause, evidence.candidate.text});
    } else {
      session.note(joined({evidence.candidate.origin, cause}, ": "));
    }
  };
  for (const problem::Example& example : session.problem.examples) {
    session.task.announce(progress::Testing{example.name});
    test_one(load_example(session.problem, example), Origin::example);
    if (stopped) return;
  }
  for (Candidate& saved : load_saved(session)) {
    test_one(std::move(saved), Origin::saved);
    if (stopped) return;
  }
  if (!ran_one) {
    throw Undecided(
        msg("there are no examples or saved failures to run: give an input, or use 'check'"));
  }
}

bool all_answers_known(const Task& task) {
  return !task.problem.interactor && saved_inputs(task).empty() &&
         (!task.problem.checker || task.problem.checker->answers_are_outputs()) &&
         std::ranges::all_of(task.problem.examples, [](const problem::Example& example) {
           return example.is_sample && example.load().output;
         });
}

}  // namespace upsolve::check
