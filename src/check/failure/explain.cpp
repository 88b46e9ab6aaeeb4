#include "check/failure/explain.h"

#include "check/failure/optional_work.h"

namespace upsolve::check {
namespace {

/// For a run that a sanitizer stopped. Its report may only show what became of the pattern that
/// fills new memory, such as an index of -16843010.
bool passes_when_filled_with_zeros(const Session& session, const Candidate& candidate) {
  const run::Program* zero_filled = session.builds.variant(run::Variant::zero_filled);
  return zero_filled != nullptr &&
         zero_filled->run(session.examiner.request(candidate, {.sanitized = true})).succeeded();
}

/// Returns the words for what a sanitized trial found, and notes a read of uninitialised memory.
Message name_sanitizers_finding(Session& session, const Evidence& evidence) {
  const bool repeats = !evidence.flaky() && session.builds.plain().chance().source.empty();
  if (evidence.trial.reads_uninitialised ||
      (repeats && passes_when_filled_with_zeros(session, evidence.candidate))) {
    session.note(
        msg("give each local variable, local array and allocated block a value before it is read. "
            "Uninitialised memory is often zero, but nothing guarantees that"));
    session.note(session.builds.plain().suspect_uninitialised(session.options.stop));
  }
  return session.summary(evidence).reason;
}

/// Undefined behaviour is the usual cause of a flaky answer, and often of a wrong one.
Message undefined_behavior_behind(Session& session, const Evidence& evidence) {
  if (evidence.options.sanitized) {
    name_sanitizers_finding(session, evidence);
    return {};
  }
  if (evidence.trial.verdict != Verdict::wrong_answer && !evidence.flaky()) return {};
  const bool varies = evidence.flaky() || evidence.trial.agreement == Agreement::different;
  if (!varies && !session.options.cases && !session.builds.sanitized_is_ready()) return {};
  if (session.builds.sanitized() == nullptr) return {};
  Evidence sanitized{.candidate = evidence.candidate, .options = {.cold = true, .sanitized = true}};
  sanitized.candidate.answer = evidence.trial.expected;
  sanitized.trial = session.examiner.examine(sanitized.candidate, sanitized.options);
  return sanitized.trial.failed() ? name_sanitizers_finding(session, sanitized) : Message();
}

/// Tries the other hash seeds, if the order of a set may matter.
void note_other_variations(Session& session, const Evidence& evidence) {
  const run::Program& program = session.builds.plain();
  if (!program.chance().order_of_sets || evidence.trial.verdict == Verdict::time_limit) return;
  if (evidence.flaky() || !program.chance().source.empty()) return;  // That may be the cause.
  Candidate answered = evidence.candidate;
  answered.answer = evidence.trial.expected;
  for (unsigned step = 1; step < program.variations(); ++step) {
    if (session
            .examine(answered, {.variation = evidence.trial.variation + step,
                                .recheck = evidence.trial.recheck_to_repeat()})
            .failed())
      continue;
    session.note(
        msg("the result depends on hash() or the order of a set, which change from run to run. To "
            "see this failure, {}",
            program.describe_variation(evidence.trial.variation)));
    return;
  }
}

void note_wrong_answer(Session& session, const Trial& trial) {
  if (trial.ruling.provisional && !session.problem.reference) {
    session.note(
        msg("with --ref, upsolve would make sure that a right program is accepted on this input"));
    return;
  }
  if (session.problem.interactor) return;
  if (!trial.expected && session.samples.empty() && !session.examiner.checker_has_accepted()) {
    session.note(
        msg("the checker has not accepted any output, so it may be the one that is wrong. "
            "An example or a reference would tell"));
  }
  if (!trial.expected) return;
  if (!trial.reference_fault.empty()) {
    session.note(msg("the reference itself has undefined behaviour: {}", trial.reference_fault));
  }
  if (trial.reference_is_unaudited) {
    session.note(
        msg("the reference could not be built with sanitizers, so an overflow in it may "
            "go unnoticed. Check its answer"));
  }
  if (session.problem.checker) return;
  session.note(way_out(session.problem, *trial.expected, trial.outcome.output).value_or(Message()));
}

}  // namespace

void explain_failure(Session& session, const Evidence& evidence) {
  const run::Program& program = session.examiner.program(evidence.options);
  const Trial& trial = evidence.trial;
  Run run = session.summary(evidence);
  entry::Explained explained{.setting = program.variation_setting(trial.variation)};
  attempt(session, [&] {
    if (trial.verdict == Verdict::runtime_error && !trial.outcome.succeeded() &&
        session.options.sanitize) {
      run.reason = run::describe(program.investigate(
          session.examiner.request(evidence.candidate, evidence.options), trial.outcome));
    }
    explained.sanitizer = undefined_behavior_behind(session, evidence);
    note_other_variations(session, evidence);
  });
  session.note(program.hint(trial.outcome));
  const Message chance = session.builds.plain().chance().source;
  if (trial.verdict == Verdict::wrong_answer && !evidence.flaky() && !chance.empty()) {
    session.note(msg("another run may differ: {}", chance));
  }
  if (trial.verdict == Verdict::idleness_limit) {
    session.note(
        msg("flush the output before each read: fflush(stdout), cout << endl, print(…, flush=True) "
            "or System.out.flush()"));
    session.note(
        msg("if it does flush, it may read too much, as scanf(\"%d\\n\") does, or leave out a line "
            "break"));
  }
  if (evidence.candidate.is_unchecked) {
    session.note(
        msg("nothing says that this saved input is legal. If it is from another problem "
            "of the same name, delete it, or use --save"));
  }
  if (trial.inconsistency) {
    session.note(
        msg("this assumes that each case has one right answer. If it may have several, give a "
            "checker with --checker"));
    session.note(msg(
        "the usual cause is a variable that is not reset, or a case that is not read to its end"));
  }
  if (trial.verdict == Verdict::wrong_answer) {
    note_wrong_answer(session, trial);
    if (session.problem.explain) {
      explained.explanation = session.problem.explain(*evidence.candidate.parsed);
    }
  }
  explained.run = std::make_shared<const Run>(std::move(run));
  session.ledger.append(std::move(explained));
}

}  // namespace upsolve::check
