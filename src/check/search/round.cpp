#include "check/search/round.h"

#include <bit>
#include <deque>
#include <functional>
#include <mutex>
#include <utility>

#include "check/judging/parallel.h"

namespace upsolve::check {
namespace {

/// Others are grown from it. Keeping every large input or pack would cost memory and time.
bool is_worth_keeping(const JobResult& result) {
  constexpr std::size_t most_bytes = 16'000;
  constexpr std::size_t most_cases = 20;
  return result.job.keeps_input || (result.bytes <= most_bytes && result.cases <= most_cases);
}

void do_job(const Session& session, JobResult& result) {
  Evidence& evidence = result.evidence;
  try {
    throw_if_stopped(session.task);
    evidence.candidate = std::exchange(result.job.make, nullptr)();
    evidence.options = result.job.options;
    result.cases = evidence.candidate.cases();
    result.bytes = evidence.candidate.text.size();
    result.hash = std::hash<std::string>()(evidence.candidate.text);
    if (evidence.candidate.parsed) {
      result.size = format::size_of(*session.problem.format, *evidence.candidate.parsed);
    }
    evidence.trial = session.examiner.examine(evidence.candidate, evidence.options);
  } catch (const NoInput& error) {
    result.no_input = std::make_shared<const Error>(error);
  } catch (const NotApplicable&) {
    result.not_applicable = true;
  } catch (...) {
    result.error = std::current_exception();
  }
  Trial& trial = evidence.trial;
  if (trial.failed() || trial.unanswered() || trial.agreement != Agreement::same ||
      (trial.refusal && result.cases > 1)) {
    return;
  }
  if (trial.refusal || !is_worth_keeping(result)) evidence.candidate = {};
  trial.expected.reset();
  trial.outcome.dialogue.reset();
  std::string().swap(trial.outcome.output);
  std::string().swap(trial.outcome.errors);
}

class Round {
 public:
  Round(const Session& session, Stage& stage, const RoundLimits& limits, const EarlierJobs& earlier)
      : session_(session),
        stage_(stage),
        limits_(limits),
        earlier_(earlier),
        stopwatch_(session.task.stopwatch()) {
    limits_.jobs = std::min(limits_.jobs, stage.most_jobs_in_round());
  }

  std::vector<JobResult> run() {
    on_threads(std::min<std::size_t>(session_.options.jobs, limits_.jobs), [this] {
      for (JobResult* result = take(nullptr); result != nullptr; result = take(result)) {
        do_job(session_, *result);
      }
    });
    return {std::make_move_iterator(results_.begin()), std::make_move_iterator(results_.end())};
  }

 private:
  /// Chooses the hash seed of the job with this index, and whether it also runs cold.
  void vary(RunOptions& options, std::uint64_t index) const {
    // Each seed has its own waiting process, and changing between them costs time. The first turns
    // are short, so that a short search meets all eight.
    constexpr std::uint64_t first_turn = 4;
    constexpr std::uint64_t later_turn = 512;
    const bool is_early = index < first_turn * session_.builds.plain().variations();
    const std::uint64_t jobs_for_each_seed = is_early ? first_turn : later_turn;
    // A cold run costs up to twenty warm ones. The first few find a difference that is common.
    constexpr std::uint64_t jobs_for_each_cold_run = 1'024;
    const bool seed_matters = session_.builds.chance().order_of_sets;
    options.variation = static_cast<unsigned>(seed_matters ? index : index / jobs_for_each_seed);
    const std::uint64_t number = index + 1;
    const bool in_sample = std::has_single_bit(number) || number % jobs_for_each_cold_run == 0;
    if (!in_sample || options.sanitized || options.recheck != Recheck::none) return;
    if (earlier_.are_slow) {
      options.cold = true;
    } else {
      options.recheck = Recheck::cold;
    }
  }

  /// The place for the next job's result, or null when the round is over.
  JobResult* take(const JobResult* finished) {
    const std::lock_guard lock(mutex_);
    if (finished != nullptr) {
      const Trial& trial = finished->evidence.trial;
      // After a time-out of the reference the stage must learn before it goes on.
      over_ |=
          finished->error || trial.failed() || trial.reference == ReferenceResult::out_of_reach;
      // Failing to make an input is slow, and the stage may be one that never can.
      has_made_input_ |= !finished->no_input;
      over_ |= !has_made_input_;
    }
    const bool late = !results_.empty() && stopwatch_.seconds() > limits_.seconds;
    if (over_ || late || results_.size() == limits_.jobs || cases_ >= limits_.cases) return nullptr;
    try {
      if (std::optional<Job> job = stage_.next(limits_.cases - cases_)) {
        cases_ += job->most_cases;
        vary(job->options, earlier_.count + results_.size());
        return &results_.emplace_back(JobResult{.job = std::move(*job)});
      }
    } catch (...) {
      results_.push_back({.error = std::current_exception()});
    }
    over_ = true;
    return nullptr;
  }

  const Session& session_;
  Stage& stage_;
  RoundLimits limits_;
  EarlierJobs earlier_;
  Stopwatch stopwatch_;
  std::mutex mutex_;
  std::deque<JobResult> results_;
  std::size_t cases_ = 0;
  bool has_made_input_ = false;
  bool over_ = false;
};

}  // namespace

std::vector<JobResult> run_round(const Session& session, Stage& stage, const RoundLimits& limits,
                                 const EarlierJobs& earlier) {
  return Round(session, stage, limits, earlier).run();
}

}  // namespace upsolve::check
