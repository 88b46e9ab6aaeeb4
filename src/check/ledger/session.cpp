#include "check/ledger/session.h"

#include <utility>

#include "run/config/identity.h"
#include "run/config/judges.h"

namespace upsolve::check {

Session::Session(const Task& given, Ledger& record, const std::vector<Candidate>& given_samples,
                 bool for_search)
    : task(given),
      problem(given.problem),
      options(given.options),
      samples(given_samples),
      ledger(record),
      builds(given, for_search),
      examiner(given, builds, given_samples),
      clues(builds.plain().clues()) {
  if (problem.reference) clues.add_values(problem.reference->clues());
  for (const Candidate& sample : samples) clues.add_tokens(sample.text);
  const Oracle& oracle = examiner.oracle();
  const std::string& reference = oracle.traits().identity;
  ledger.append(entry::Built{
      .limits = examiner.limits(),
      .stated_limits = examiner.stated_limits(),
      .measures = examiner.measures(),
      .reference = problem.reference ? std::optional(problem.reference->name()) : std::nullopt,
      .reference_is_the_program = !reference.empty() && reference == run::identity_of(task.program),
      .trusts_blank_answers = oracle.trusts_blank_answers()});
  if (!problem.time_limit && problem.derive_time_limit) {
    note(problem.derive_time_limit(options.stop).note);
  }
  for (const Message& warning : builds.plain().warnings()) note(warning);
}

Trial Session::examine(const Candidate& candidate, const RunOptions& run_options,
                       std::optional<Origin> origin) {
  Trial trial = examiner.examine(candidate, run_options);
  entry::Trials trials{.origin = origin, .sanitized = run_options.sanitized};
  trials.add(trial, candidate.cases());
  ledger.append(trials);
  record_other_answer(trial);
  return trial;
}

void Session::record_other_answer(const Trial& trial) {
  const std::optional<PartFailure>& doubt = trial.ruling.other_answer;
  if (doubt && !std::exchange(seen_other_answer_, true))
    ledger.append(entry::OtherAnswer{{doubt->report(), doubt->input, doubt->advice}});
}

void Session::record_failure(Evidence evidence) {
  ledger.append(entry::Confirmed{std::make_shared<const Evidence>(std::move(evidence))});
}

Label Session::size_or_name(const Candidate& candidate) const {
  if (!candidate.parsed) return candidate.origin;
  return format::describe_size(*problem.format, *candidate.parsed);
}

void Session::record_disagreement(const Evidence& evidence) {
  const Label input = size_or_name(evidence.candidate);
  ledger.append(entry::ProofRuledOut{msg("two runs on one input did not give the same result")});
  if (evidence.options.recheck == Recheck::cases_alone) {
    return note(msg(
        "a case got another answer alone than after other cases ({}). That may be chance, since {}",
        input, builds.chance().source));
  }
  if (evidence.options.recheck != Recheck::narrow_long && (problem.checker || problem.interactor))
    return;
  if (!builds.chance().source.empty()) return;  // That may be the cause.
  if (evidence.options.sanitized) {
    note(
        msg("the sanitized build printed something else than the plain one ({}), so the result "
            "may depend on the compiler's options",
            input));
  } else if (evidence.options.recheck == Recheck::narrow_long) {
    note(
        msg("on {}, long is a 32-bit type. With long changed to int, the output changed ({}): use "
            "long long",
            run::find_judge(problem.judge)->name, input));
  } else if (evidence.options.recheck == Recheck::variations) {
    note(
        msg("the output changed along with Python's hash seed ({}): it may depend on hash() or the "
            "order of a set",
            input));
  }
}

Run Session::summary(const Evidence& evidence) const {
  const Candidate& candidate = evidence.candidate;
  const Trial& trial = evidence.trial;
  const bool ended_badly = trial.failed() && trial.verdict != Verdict::wrong_answer &&
                           trial.verdict != Verdict::idleness_limit && !trial.inconsistency;
  Message reason = trial.ruling.reason;
  if (ended_badly) reason = examiner.program(evidence.options).describe(trial.outcome);
  if (trial.verdict == Verdict::runtime_error && trial.outcome.succeeded()) {
    reason = run::describe(builds.plain().crash_in_thread(trial.outcome).value());
  }
  if (trial.reads_uninitialised) {
    reason = msg("it reads uninitialised memory: the result depends on a value that was never set");
  }
  const std::optional<Inconsistency>& two_answers = trial.inconsistency;
  std::optional<std::string> expected = judges_by_answers(problem) ? trial.expected : std::nullopt;
  if (two_answers) {
    expected = two_answers->alone;
    reason = msg("case {} gets another answer alone than after the cases before it",
                 two_answers->number);
  }
  return {
      .verdict = !trial.failed() && trial.ruling.other_answer ? Verdict::undecided : trial.verdict,
      .origin = candidate.origin,
      .size = candidate.parsed ? Label(format::describe_size(*problem.format, *candidate.parsed))
                               : Label(),
      .input = candidate.text,
      .expected = std::move(expected),
      .got = two_answers ? two_answers->after_others : trial.outcome.output,
      .errors = trial.outcome.errors,
      .dialogue = trial.outcome.dialogue,
      .compared = trial.compared(),
      .is_example = candidate.is_example,
      .reason = std::move(reason),
      .difference = trial.ruling.difference,
      .seconds = trial.failed() ? trial.outcome.cpu_seconds : trial.most_seconds(),
      .peak_bytes = trial.failed() ? trial.outcome.peak_bytes : trial.most_bytes(),
  };
}

}  // namespace upsolve::check
