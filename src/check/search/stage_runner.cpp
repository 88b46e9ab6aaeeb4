#include "check/search/stage_runner.h"

#include <utility>

#include "base/random.h"
#include "check/failure/confirm.h"
#include "check/search/known.h"

namespace upsolve::check {
namespace {

Origin origin_of(StageKind kind) {
  switch (kind) {
    case StageKind::saved: return Origin::saved;
    case StageKind::samples:
    case StageKind::test_data: return Origin::example;
    case StageKind::generators: return Origin::generator;
    case StageKind::every_input:
    case StageKind::small_alone: return Origin::small;
    case StageKind::grown:
    case StageKind::guided: return Origin::grown;
    case StageKind::hacks: return Origin::hack;
    case StageKind::full_size: return Origin::full_size;
    case StageKind::reach_probe:
    case StageKind::frontier:
    case StageKind::random: break;
  }
  return Origin::random;
}

/// Why one run of an input says too little about the next. Empty if there is no such sign.
Message reason_to_repeat(const Session& session) {
  const run::Chance chance = session.builds.chance();
  if (!chance.runs_may_differ()) return {};
  if (!chance.source.empty()) return msg("another run may differ: {}", chance.source);
  return msg(
      "the result may depend on hash() or the order of a set, and only {} hash seeds were tried",
      session.builds.plain().variations());
}

}  // namespace

StageRunner::StageRunner(Session& session, const std::vector<PlannedStage>& plan)
    : session_(session),
      saved_(load_saved(session)),
      legal_inputs_(session.problem, session.samples, session.options.seed) {
  for (const PlannedStage& planned : plan) {
    const StageContext context{session.problem,
                               session.examiner,
                               reach_,
                               legal_inputs_,
                               session.clues,
                               session.options.jobs,
                               derive_seed(session.options.seed, stages_.size()),
                               planned.sanitized,
                               planned.recheck,
                               effort_for(session.options)};
    stages_.push_back({planned, make_stage(planned, context)});
  }
}

void StageRunner::record_variety() {
  if (!generated_.empty() && generated_.size() < many_different_inputs)
    session_.ledger.append(entry::FewDifferentInputs{generated_.size()});
}

void StageRunner::record_traces() {
  // Beside a proof, "never ran" must hold for every input.
  if (all_tried_ && lines_.has_gaps()) return;
  if (!lines_.empty()) session_.ledger.append(lines_.result(*session_.builds.traced()));
}

bool StageRunner::ready(std::size_t stage) const {
  if (stages_[stage].planned.kind == StageKind::generators &&
      !session_.builds.generators_are_ready()) {
    return false;
  }
  if (stages_[stage].planned.needs_traces()) return session_.builds.traced_is_ready();
  return !stages_[stage].planned.sanitized || session_.builds.sanitized_is_ready();
}

RoundCost StageRunner::run(std::size_t index, const RoundLimits& limits) {
  ActiveStage& stage = stages_[index];
  if (stage.planned.kind == StageKind::generators) session_.builds.wait_for_generators();
  if ((stage.planned.sanitized && session_.builds.sanitized() == nullptr) ||
      (stage.planned.needs_traces() && session_.builds.traced() == nullptr)) {
    stage.jobs.reset();
    return {};
  }
  // Compiling must not use up the stage's time.
  if (stage.planned.recheck == Recheck::narrow_long)
    session_.builds.variant(run::Variant::narrow_long);
  const Stopwatch stopwatch = session_.task.stopwatch();
  std::vector<JobResult> results = run_round(session_, *stage.jobs, limits, earlier_);
  RoundCost cost{.seconds = stopwatch.seconds()};
  count_jobs(results.size());
  for (const JobResult& result : results) {
    cost.jobs.push_back({result.cases, result.bytes, result.evidence.trial.refusal.has_value()});
  }
  record(stage, results);
  if (!found_) prepare_next_round(stage, results);
  return cost;
}

std::unique_ptr<Stage> StageRunner::make_stage(const PlannedStage& planned,
                                               const StageContext& context) {
  switch (planned.kind) {
    case StageKind::saved: return known_stage(context, saved_);
    case StageKind::samples: return known_stage(context, session_.samples);
    case StageKind::test_data: return test_data_stage(context);
    case StageKind::generators: return generator_stage(context);
    case StageKind::every_input: return small_stage(context, Packing::packed);
    case StageKind::small_alone: return small_stage(context, Packing::single);
    case StageKind::reach_probe: return reach_probe_stage(context);
    case StageKind::grown: return grown_stage(context);
    case StageKind::guided: return guided_stage(context);
    case StageKind::frontier: return frontier_stage(context);
    case StageKind::hacks: return hack_stage(context);
    case StageKind::full_size: return full_size_stage(context);
    case StageKind::random: break;
  }
  return random_stage(context, planned.band);
}

void StageRunner::count_jobs(std::size_t jobs) {
  constexpr double slow_job_seconds = 0.1;
  earlier_.count += jobs;
  earlier_.are_slow = !session_.options.cases &&
                      stopwatch_.seconds() > slow_job_seconds * static_cast<double>(earlier_.count);
}

/// Writes down the results up to the first confirmed failure. Those after it are dropped, since
/// how many there are depends on the number of threads.
void StageRunner::record(ActiveStage& stage, std::vector<JobResult>& results) {
  const PlannedStage& planned = stage.planned;
  const entry::Trials none{
      .origin = planned.recheck == Recheck::none ? origin_of(planned.kind) : Origin::recheck,
      .sanitized = planned.sanitized};
  entry::Trials trials = none;
  const auto flush = [&] {
    if (planned.is_plain()) cases_ += trials.cases;
    if (trials.runs + trials.refused > 0) session_.ledger.append(std::exchange(trials, none));
  };
  for (JobResult& result : results) {
    if (result.error) {
      flush();
      std::rethrow_exception(result.error);
    }
    if (result.not_applicable) continue;
    if (result.no_input) {
      if (stage.inputs_not_made++ == 0)
        session_.ledger.append(entry::InputNotMade{result.no_input});
      continue;
    }
    ++stage.inputs_made;
    stage.refused |= result.evidence.trial.refusal.has_value();
    trials.add(result.evidence.trial, result.cases);
    session_.record_other_answer(result.evidence.trial);
    record_reference_fault(result);
    lines_.add(result.evidence.trial);
    if (planned.kind == StageKind::generators && generated_.size() < many_different_inputs) {
      generated_.insert(result.hash);
    }
    const Trial& trial = result.evidence.trial;
    if (!trial.failed() && trial.agreement == Agreement::same) continue;
    flush();
    if (trial.failed()) {
      confirm_failure(result.evidence);
    } else {
      look_into_disagreement(result.evidence);
    }
    if (found_) return;
  }
  flush();
}

/// Inputs can be large, so only the first is kept. A pack does not count: it may only have had
/// too many cases.
void StageRunner::record_reference_fault(const JobResult& result) {
  const Evidence& evidence = result.evidence;
  if (evidence.trial.reference == ReferenceResult::doubted) {
    if (std::exchange(seen_doubt_, true)) return;
    session_.ledger.append(
        entry::ReferenceDoubted{evidence.trial.reference_fault, evidence.candidate.text});
    return;
  }
  if (seen_too_large_ || result.job.most_cases > 1) return;
  seen_too_large_ = evidence.trial.unanswered();
  if (!seen_too_large_) return;
  session_.ledger.append(
      entry::TooLargeForReference{evidence.trial.reference_fault, evidence.candidate.text});
}

/// Two ways to run an input did not agree, and neither is known to be wrong.
void StageRunner::look_into_disagreement(const Evidence& evidence) {
  // A program that draws random numbers may differ every time.
  constexpr int most_looks = 20;
  if (++disagreements_ > most_looks) return;
  const bool differs = evidence.trial.agreement == Agreement::different;
  const bool compares_with_new_process =
      evidence.options.recheck == Recheck::cold || evidence.options.recheck == Recheck::fresh;
  // One note for each way of running is enough.
  if (differs && noted_.emplace(evidence.options.sanitized, evidence.options.recheck).second)
    session_.record_disagreement(evidence);
  if (evidence.options.sanitized) {
    // The plain run may be the one that is wrong, and nobody has judged it yet.
    Evidence plain{.candidate = evidence.candidate,
                   .options = {.reference_seconds = session_.examiner.oracle().short_timeout()}};
    plain.trial = session_.examine(plain.candidate, plain.options);
    if (plain.trial.failed()) confirm_failure(plain);
  } else if (differs && compares_with_new_process && session_.builds.chance().source.empty()) {
    session_.note(
        msg("a forked run printed something else than a new process. So every later "
            "run was a new process, which is slower"));
    throw Restart(Restart::Cause::warm_runs_misled);
  }
}

void StageRunner::confirm_failure(Evidence& failed) {
  const Confirmation confirmation = confirm(session_, failed);
  if (confirmation == Confirmation::confirmed) {
    found_ = true;
    session_.record_failure(std::move(failed));
  } else if (confirmation == Confirmation::maybe_illegal && !seen_maybe_illegal_) {
    seen_maybe_illegal_ = true;
    session_.ledger.append(entry::MaybeIllegalFailure{failed.trial.verdict, failed.candidate.text});
  }
}

void StageRunner::record_list(const entry::Listed& listed) {
  session_.ledger.append(listed);
  if (!listed.all || session_.problem.format->has_tests()) return;
  // Where runs differ by chance, the rest of the budget goes to trying the inputs again.
  const Message reason = reason_to_repeat(session_);
  all_tried_ = reason.empty();
  inputs_listed_ = listed.cases;
  if (!all_tried_) session_.ledger.append(entry::ProofRuledOut{reason});
  if (const Message& chance = session_.examiner.oracle().traits().chance; !chance.empty()) {
    session_.ledger.append(
        entry::ProofRuledOut{msg("another run of the reference may differ: {}", chance)});
  }
  const problem::Checker* checker = session_.problem.checker.get();
  if (const Message chance = checker != nullptr ? checker->chance() : Message(); !chance.empty()) {
    session_.ledger.append(
        entry::ProofRuledOut{msg("another run of the checker may differ: {}", chance)});
  }
}

void StageRunner::prepare_next_round(ActiveStage& stage, std::vector<JobResult>& results) {
  if (results.empty()) {
    stage.jobs.reset();
    return;
  }
  stage.jobs->learn_from(results);
  for (JobResult& result : results) {
    if (stage.planned.is_plain() && !result.no_input && !result.not_applicable)
      legal_inputs_.learn_from(result.evidence);
  }
  if (stage.planned.kind == StageKind::every_input) {
    const entry::Listed listed = *stage.jobs->listed();
    stage.listed_all = listed.all;
    if (stage.planned.is_plain()) record_list(listed);
  }
  // A failed attempt to make an input is slow. A few may be bad luck; a majority is not.
  // Until some stage has made one, the other stages' failures count too.
  constexpr std::size_t few = 3;
  std::size_t made_by_all = 0;
  std::size_t not_made_by_all = 0;
  for (const ActiveStage& other : stages_) {
    made_by_all += other.inputs_made;
    not_made_by_all += other.inputs_not_made;
  }
  const std::size_t failures = made_by_all == 0 ? not_made_by_all : stage.inputs_not_made;
  if (failures >= few && stage.inputs_not_made > stage.inputs_made) {
    session_.ledger.append(entry::StageDropped{});
    stage.jobs.reset();
  }
  session_.task.announce(progress::Searching{cases_});
}

}  // namespace upsolve::check
