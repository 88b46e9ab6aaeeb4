// Running an input in a second way, and comparing the two runs. A pass may be luck: the garbage in
// a variable happened to be zero, or a set happened to be in order.

#include <algorithm>

#include "check/judging/examiner.h"
#include "check/judging/interaction.h"
#include "format/model/spec.h"
#include "generate/pack.h"

namespace upsolve::check {
namespace {

/// Another build needs other time and memory, so breaking a limit says nothing about it.
bool ran_out(const run::Outcome& outcome) {
  return outcome.ending == run::Ending::time_limit || outcome.ending == run::Ending::memory_limit;
}

}  // namespace

bool Examiner::same_result(const Trial& trial, const run::Outcome& one,
                           const run::Outcome& other) const {
  if (one.ending != other.ending || one.exit_code != other.exit_code) return false;
  if (one.dialogue && one.succeeded()) {
    if (one.dialogue->partner.exit_code != other.dialogue->partner.exit_code) return false;
    // How much a program gets to say after its mistake is a matter of chance.
    const bool is_cut =
        one.output.starts_with(other.output) || other.output.starts_with(one.output);
    if (is_cut && !task_.problem.interactor->judge(*one.dialogue).accepted()) return true;
  }
  if (!one.succeeded() || one.output == other.output) return true;
  if (task_.problem.checker) return false;
  // Two builds may round decimals differently, within the problem's tolerance. But only one of two
  // near outputs may be near enough to the answer.
  const auto agree = [&](std::string_view answer, std::string_view output) {
    return !problem::first_difference(answer, output, task_.problem.comparison);
  };
  return agree(one.output, other.output) &&
         (!trial.expected ||
          agree(*trial.expected, one.output) == agree(*trial.expected, other.output));
}

/// Compares `other` with the trial's own run. If they differ, the reference is asked, if it has not
/// been yet: the input may be illegal, or only one of two near outputs may be right.
bool Examiner::disagrees(const Candidate& candidate, const run::Outcome& other,
                         Trial& trial) const {
  const bool unknown = ran_out(trial.outcome) || ran_out(other);
  const auto is_same = [&] { return !unknown && same_result(trial, trial.outcome, other); };
  const bool is_only_near =
      other.succeeded() && !other.dialogue && other.output != trial.outcome.output;
  bool same = is_same();
  if (same && !is_only_near) return false;
  if (task_.problem.reference && judges_by_answers(task_.problem) && !trial.expected &&
      trial.reference == ReferenceResult::not_asked) {
    // A stage that left the reference out must not learn about its reach from this.
    Trial asked{.measures = trial.measures};
    oracle_.ask(candidate, call(oracle_.short_timeout()), asked);
    if (asked.refusal) {
      trial = std::move(asked);
      return false;
    }
    if (asked.expected) trial.reference = asked.reference;
    trial.expected = std::move(asked.expected);
    same = same && is_same();
  }
  if (same) return false;
  trial.agreement = unknown ? Agreement::unknown : Agreement::different;
  return true;
}

void Examiner::recheck(const Candidate& candidate, const RunOptions& options, Trial& trial) const {
  RunOptions other = options;
  switch (options.recheck) {
    case Recheck::none:
    case Recheck::zero_filled: return;
    case Recheck::cold:
    case Recheck::fresh: {
      if (!trial.outcome.warm) return;
      const run::Program* exact =
          options.recheck == Recheck::fresh ? builds_.variant(run::Variant::exact_copies) : nullptr;
      other.cold = exact == nullptr;
      return judge_other_run(candidate, exact != nullptr ? *exact : builds_.plain(), other, trial);
    }
    case Recheck::variations:
      other.cold = false;
      for (unsigned step = 1; step < builds_.plain().variations(); ++step) {
        if (trial.failed() || trial.refusal) return;
        other.variation = options.variation + step;
        judge_other_run(candidate, builds_.plain(), other, trial);
      }
      return;
    case Recheck::cases_alone: return compare_cases_alone(candidate, options, trial);
    case Recheck::traced: return trace(candidate, options, trial);
    case Recheck::narrow_long: break;
  }
  // The judge's own compiler may differ in more than this, so it is only ever a warning.
  if (const run::Program* narrow = builds_.variant(run::Variant::narrow_long)) {
    disagrees(candidate, narrow->run(request(candidate, options)), trial);
  } else {
    trial.agreement = Agreement::unknown;
  }
}

/// The result refers to both arguments.
OutputFor Examiner::runner_of_parts(const run::Program& build, const Candidate& candidate,
                                    const RunOptions& options) const {
  return [this, &build, &candidate, &options](format::Input cases) -> std::optional<std::string> {
    const problem::Problem& problem = task_.problem;
    const std::size_t count = cases.cases.size();
    if (!generate::pad(*problem.format, cases) || cases.cases.size() > count) return std::nullopt;
    const Candidate part = make_candidate(problem, std::move(cases), candidate.origin);
    if (refusal(problem, part, call())) return std::nullopt;
    run::Outcome outcome = build.run(request(part, options));
    return outcome.succeeded() ? std::optional(std::move(outcome.output)) : std::nullopt;
  };
}

/// If even a right output changes with the other cases, this problem's answers do.
bool Examiner::an_example_depends_on_order() const {
  return std::ranges::any_of(samples_, [&](const Candidate& sample) {
    if (!sample.answer || !sample.parsed) return false;
    const RunOptions options;
    const Trial trial = examine(sample, options);
    return !trial.failed() &&
           depends_on_other_cases(*sample.parsed, trial.outcome.output,
                                  runner_of_parts(builds_.plain(), sample, options), task_.problem);
  });
}

void Examiner::compare_cases_alone(const Candidate& candidate, const RunOptions& options,
                                   Trial& trial) const {
  if (trial.compared() || !candidate.parsed) return;
  std::optional<Inconsistency> found =
      find_inconsistency(*candidate.parsed, trial.outcome.output,
                         runner_of_parts(builds_.plain(), candidate, options), task_.problem);
  if (!found || an_example_depends_on_order()) return;
  // Cases without a count may be the rows of one question, which has one answer for them all.
  const bool are_counted = task_.problem.format->spec().tests->end == format::Tests::End::counted;
  if (found->after_others.empty() && !are_counted) return;
  if (builds_.chance().source.empty()) {
    trial.verdict = Verdict::inconsistent;
    trial.inconsistency = std::move(found);
  } else {
    trial.agreement = Agreement::different;
  }
}

bool Examiner::is_inconsistent(const run::Program& build, const Candidate& candidate,
                               const std::string& output) const {
  const RunOptions cold{.cold = true};
  return candidate.parsed &&
         find_inconsistency(*candidate.parsed, output, runner_of_parts(build, candidate, cold),
                            task_.problem);
}

void Examiner::trace(const Candidate& candidate, const RunOptions& options, Trial& trial) const {
  // On a large input the traced build can take seconds. What it has recorded by then still counts.
  constexpr double most_seconds = 0.5;
  const run::Program* traced = builds_.traced();
  if (traced == nullptr) return;
  run::Request again = request(candidate, options);
  again.collect = run::trace_file;
  if (!task_.options.cases)
    again.limits.cpu_seconds = std::min(again.limits.cpu_seconds, most_seconds);
  const run::Outcome outcome = traced->run(again);
  trial.trace = run::read_trace(outcome.collected, traced->trace_sites().size());
  // A run that prints something else has taken another path than the judged one.
  trial.trace_is_whole =
      outcome.succeeded() && !trial.trace.empty() && outcome.output == trial.outcome.output;
}

/// If the other run fails, it takes the place of the trial's own.
void Examiner::judge_other_run(const Candidate& candidate, const run::Program& build,
                               const RunOptions& other, Trial& trial) const {
  run::Outcome outcome = build.run(request(candidate, other));
  if (outcome.succeeded()) {
    trial.other_seconds = std::max(trial.other_seconds, outcome.cpu_seconds);
    trial.other_bytes = std::max(trial.other_bytes, outcome.peak_bytes);
  }
  if (!disagrees(candidate, outcome, trial)) return;
  Trial second = trial;
  second.outcome = std::move(outcome);
  second.variation = other.variation;
  judge(candidate, other, second);
  if (second.failed()) trial = std::move(second);
}

/// Where an overflow wraps on the judge, the program may mean it to, as in a hash. So it is no
/// fault if the plain build is right on this input, or was right after an overflow on the same
/// line.
bool Examiner::wraps_harmlessly(const Candidate& candidate, const RunOptions& options,
                                Trial& trial) const {
  if (!task_.program.toolchain.overflow_wraps) return false;
  const Trial plain =
      examine(candidate, {.reference_seconds = oracle_.short_timeout(), .cold = options.cold});
  trial.refusal = plain.refusal;
  if (plain.refusal || plain.failed()) return !plain.failed();
  const std::size_t line = program(options).diagnose(trial.outcome).line;
  const std::scoped_lock lock(wrapping_mutex_);
  if (plain.compared()) wrapping_lines_.insert(line);
  return wrapping_lines_.contains(line);
}

void Examiner::judge_sanitized(const Candidate& candidate, const RunOptions& options,
                               Trial& trial) const {
  if (trial.outcome.ending == run::Ending::undefined_behavior) {
    if (!wraps_harmlessly(candidate, options, trial)) trial.verdict = Verdict::undefined_behavior;
    return;
  }
  const run::Request plain_request = request(candidate, {.cold = options.cold});
  const run::Outcome plain = builds_.plain().run(plain_request);
  if (disagrees(candidate, plain, trial)) {
    if (trial.agreement == Agreement::unknown) return;
    const run::Request again = request(candidate, options);
    trial.reads_uninitialised = follows_the_fill(candidate, trial, again, program(options), [&] {
      return builds_.variant(run::Variant::zero_filled);
    });
  }
  // Filling the stack takes time before main(), which a program that reads the clock would see.
  if (builds_.plain().chance().source.empty()) {
    if (const run::Program* painted = builds_.variant(run::Variant::painted))
      compare_fill(candidate, plain, {*painted, plain_request, builds_.plain()}, trial);
  }
  // What start-up leaves on the stack is not zero, and nor is any other fill.
  if (options.recheck == Recheck::zero_filled && task_.program.toolchain.leaves_memory_unset) {
    if (const run::Program* zeros = builds_.variant(run::Variant::zero_filled)) {
      compare_fill(candidate, plain, {*zeros, request(candidate, options), program(options)},
                   trial);
    } else {
      trial.agreement = Agreement::unknown;
    }
  }
  if (trial.reads_uninitialised) trial.verdict = Verdict::undefined_behavior;
}

/// If the fill decides the result, its run takes the place of the trial's own.
void Examiner::compare_fill(const Candidate& candidate, const run::Outcome& plain, const Fill& fill,
                            Trial& trial) const {
  if (trial.reads_uninitialised || trial.refusal) return;
  Trial filled = trial;
  filled.outcome = fill.build.run(fill.request);
  // The fill itself takes time and memory.
  if (ran_out(filled.outcome) || !disagrees(candidate, plain, filled)) return;
  trial.agreement = filled.agreement;
  filled.reads_uninitialised =
      follows_the_fill(candidate, filled, fill.request, fill.build, [&] { return &fill.twin; });
  if (filled.reads_uninitialised) trial = std::move(filled);
}

/// `trial` is a run of `filled`. `make_twin` gives a build that differs only in what its new memory
/// holds, or null. True if that difference decides the result.
bool Examiner::follows_the_fill(const Candidate& candidate, const Trial& trial,
                                const run::Request& again, const run::Program& filled,
                                const std::function<const run::Program*()>& make_twin) const {
  const auto repeats = [&] { return same_result(trial, trial.outcome, filled.run(again)); };
  const run::Program* twin = repeats() ? make_twin() : nullptr;
  if (twin == nullptr) return false;
  const run::Outcome other = twin->run(again);
  if (ran_out(other) || same_result(trial, trial.outcome, other)) return false;
  // A program that is seeded by the clock changes its output too, but not back and forth.
  if (!repeats() || !same_result(trial, other, twin->run(again))) return false;
  // A printed address repeats too, and it differs between two builds.
  if (!same_result(trial, trial.outcome, filled.run_at_other_addresses(again, trial.outcome)))
    return false;

  // A sanitized build's heap never moves. Its address may be a seed, and each output may be right.
  const problem::Problem& problem = task_.problem;
  if (!trial.outcome.succeeded()) return true;
  if (!problem.checker && !problem.interactor && builds_.plain().chance().source.empty())
    return true;
  return rule_on_run(problem, candidate, trial.outcome, trial.expected, call()).kind ==
         Ruling::Kind::wrong;
}

}  // namespace upsolve::check
