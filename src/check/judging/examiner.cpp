#include "check/judging/examiner.h"

#include "base/strings.h"
#include "check/judging/interaction.h"

namespace upsolve::check {
namespace {

/// Above this size, start-up is a small part of a run, and a cold run gives exact time and memory.
constexpr std::size_t cold_input_bytes = std::size_t{64} * 1024;

Verdict verdict_of(const run::Outcome& outcome) {
  if (outcome.dialogue && outcome.dialogue->deadlocked) return Verdict::idleness_limit;
  switch (outcome.ending) {
    case run::Ending::time_limit: return Verdict::time_limit;
    case run::Ending::memory_limit: return Verdict::memory_limit;
    case run::Ending::output_limit: return Verdict::output_limit;
    case run::Ending::undefined_behavior: return Verdict::undefined_behavior;
    default: return outcome.succeeded() ? Verdict::passed : Verdict::runtime_error;
  }
}

run::Limits limits_stated_by(const Task& task) {
  const problem::Problem& problem = task.problem;
  run::Limits stated{
      .cpu_seconds = task.time_limit(),
      .memory_bytes = problem.memory_limit.value_or(default_megabytes) * limits::megabyte};
  if (problem.output_limit) {
    stated.output_bytes = std::min(stated.output_bytes, *problem.output_limit * limits::megabyte);
  }
  return stated;
}

}  // namespace

Examiner::Examiner(const Task& task, const Builds& builds, const std::vector<Candidate>& samples)
    : task_(task),
      builds_(builds),
      samples_(samples),
      stated_(limits_stated_by(task)),
      limits_(builds.plain().allowed(stated_)),
      measures_(measures_for(task.problem)),
      oracle_(task, samples, measures_) {}

const run::Program& Examiner::program(const RunOptions& options) const {
  return options.sanitized ? builds_.known_sanitized() : builds_.plain();
}

run::Request Examiner::request(const Candidate& candidate, const RunOptions& options) const {
  run::Request made{.input = candidate.text,
                    .limits = options.limits.value_or(program(options).allowed(stated_)),
                    .cold = options.cold || all_cold_ || candidate.text.size() > cold_input_bytes,
                    .variation = options.variation,
                    .stop = task_.options.stop};
  if (const auto& interactor = task_.problem.interactor) {
    made.partner = interactor->partner(candidate.view(), call(made.limits.cpu_seconds, made.cold));
  }
  return made;
}

problem::CallOptions Examiner::call(double seconds, bool cold) const {
  return {.seconds = seconds,
          .cold = cold || all_cold_,
          .stop = task_.options.stop,
          .interactor = task_.problem.interactor.get()};
}

Recheck Examiner::thorough_recheck() const {
  if (compares_cases_alone(task_.problem)) return Recheck::cases_alone;
  if (builds_.plain().chance().order_of_sets) return Recheck::variations;
  return builds_.depends_on_width_of_long() ? Recheck::narrow_long : Recheck::none;
}

Trial Examiner::examine(const Candidate& candidate, const RunOptions& options) const {
  throw_if_stopped(task_);
  std::optional<Candidate> test;
  if (!candidate.is_example && !candidate.answer) test = oracle_.tests().with_text(candidate.text);
  if (!test) return run_and_judge(candidate, options);
  Candidate as_test = candidate;
  as_test.judge_arguments = std::move(test->judge_arguments);
  (task_.problem.interactor ? as_test.answer : as_test.answer_of_test) = std::move(test->answer);
  return run_and_judge(as_test, options);
}

Trial Examiner::run_and_judge(const Candidate& candidate, const RunOptions& options) const {
  const problem::Problem& problem = task_.problem;
  Trial trial{.expected = candidate.answer, .variation = options.variation};
  trial.measures = measure(problem, measures_, candidate);
  if (!candidate.answer) {
    trial.refusal = refusal(problem, candidate, call(helper_seconds, options.cold));
    if (!trial.refusal && problem.reference && options.reference_seconds > 0 &&
        judges_by_answers(problem)) {
      oracle_.ask(candidate, call(options.reference_seconds, options.cold), trial);
    }
    if (trial.refusal) return trial;
  }
  trial.outcome = program(options).run(request(candidate, options));
  if (options.sanitized) {
    judge_sanitized(candidate, options, trial);
    return trial;
  }
  judge(candidate, options, trial);
  if (!trial.failed() && !trial.refusal) recheck(candidate, options, trial);
  return trial;
}

void Examiner::judge(const Candidate& candidate, const RunOptions& options, Trial& trial) const {
  trial.verdict = verdict_of(trial.outcome);
  trial.ruling = {};
  if (trial.verdict == Verdict::idleness_limit)
    trial.ruling = rule_on_deadlock(*trial.outcome.dialogue);
  if (trial.failed()) return doubt_judge(candidate, options, trial);
  if (!task_.problem.interactor) {
    oracle_.doubt_blank_answer(candidate, trial);
    trial.blank_answer = trial.expected && trim(*trial.expected).empty();
  }
  trial.ruling = rule_on_run(task_.problem, candidate, trial.outcome, trial.expected,
                             call(helper_seconds, options.cold));
  if (!candidate.answer && task_.problem.interactor) {
    require_no_use_of_answer(candidate, options, trial);
  } else {
    oracle_.prefer_answer_of_test(candidate, trial);
  }
  if (trial.ruling.kind == Ruling::Kind::wrong) trial.verdict = Verdict::wrong_answer;
  // A judge would see that the output is missing, even where nothing here knows the answer.
  if (!trial.compared() && trim(trial.outcome.output).empty() &&
      builds_.plain().crash_in_thread(trial.outcome)) {
    trial.verdict = Verdict::runtime_error;
  }
  if (trial.ruling.kind == Ruling::Kind::right) require_judge_able_to_reject(candidate, trial);
  if (trial.failed()) doubt_judge(candidate, options, trial);
  if (auditing_) oracle_.audit(candidate, trial);
}

/// Only a test has an answer file, so an interactor that reads it cannot judge other inputs. The
/// first dialogue that it accepts, and the first that it rejects, are repeated with absurd answers.
void Examiner::require_no_use_of_answer(const Candidate& candidate, const RunOptions& options,
                                        const Trial& trial) const {
  const problem::Interactor& interactor = *task_.problem.interactor;
  const bool accepted = interactor.judge(*trial.outcome.dialogue).accepted();
  const std::lock_guard lock(repeating_mutex_);
  if (bool& repeated = accepted ? accepted_dialogue_repeated_ : rejected_dialogue_repeated_;
      !repeated) {
    const auto differs_with = [&](std::optional<std::string> answer) {
      Candidate changed = candidate;
      changed.answer = std::move(answer);
      const run::Outcome outcome = program(options).run(request(changed, options));
      return (outcome.succeeded() && interactor.judge(*outcome.dialogue).accepted()) != accepted;
    };
    for (const std::string_view number : absurd_numbers) {
      // The repeats tell a use of the answer from a program that is right by chance.
      const std::string absurd = absurd_answer(number, candidate.text);
      if (differs_with(absurd) && !differs_with(std::nullopt) && differs_with(absurd) &&
          interactor.chance().empty() && builds_.plain().chance().source.empty()) {
        interactor_reads_answer_ = true;
      }
    }
    repeated = true;
  }
  if (!interactor_reads_answer_) return;
  throw PartFailure(
      msg("the interactor {} reads the answer file, which only the problem's own tests have",
          interactor.name()),
      candidate.text, msg("'upsolve test' runs only those"));
}

/// Once, on the first input that a checker or an interactor accepts.
void Examiner::require_judge_able_to_reject(const Candidate& candidate, const Trial& trial) const {
  const problem::Problem& problem = task_.problem;
  if (problem.interactor && trim(trial.outcome.output).empty()) return;
  if ((!problem.checker && !problem.interactor) || checker_has_accepted_.exchange(true)) return;
  if (problem.interactor)
    return require_interactor_able_to_reject(problem, candidate, trial.expected, call());
  require_able_to_reject(problem, candidate, trial.expected, call());
}

/// After a failure: a checker or an interactor must not reject a right program as well.
void Examiner::doubt_judge(const Candidate& candidate, const RunOptions& options,
                           Trial& trial) const {
  const problem::Problem& problem = task_.problem;
  if (problem.interactor) {
    if (!problem.reference || options.reference_seconds == 0) return;
    oracle_.ask_after_dialogue(candidate, call(options.reference_seconds, options.cold), trial);
  } else if (trial.ruling.provisional && trial.expected) {
    require_accepted(problem, candidate, *trial.expected, call(helper_seconds, options.cold));
    trial.ruling.provisional = false;
  }
}

}  // namespace upsolve::check
