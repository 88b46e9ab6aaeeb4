#include "check/round.h"

#include <deque>
#include <mutex>

#include "base/interrupt.h"
#include "base/stopwatch.h"
#include "check/parallel.h"

namespace upsolve::check {
namespace {

void do_job(const Session& session, Result& result) {
  Evidence& evidence = result.evidence;
  try {
    throw_if_interrupted();
    evidence.candidate = std::exchange(result.job.make, nullptr)();
    evidence.manner = result.job.manner;
    result.cases = evidence.candidate.cases();
    result.bytes = evidence.candidate.text.size();
    if (evidence.candidate.parsed) {
      result.size = format::size_of(*session.problem.format, *evidence.candidate.parsed);
    }
    evidence.finding = session.examiner.examine(evidence.candidate, evidence.manner);
  } catch (const NoInput& error) {
    result.no_input = error;
  } catch (...) {
    result.error = std::current_exception();
  }
  Finding& finding = evidence.finding;
  if (finding.failed() || finding.past_reference() || (finding.refusal && result.cases > 1)) return;
  evidence.candidate = {};
  finding.expected.reset();
  std::string().swap(finding.outcome.output);
  std::string().swap(finding.outcome.errors);
}

class Round {
 public:
  Round(const Session& session, Stage& stage, const RoundLimits& limits)
      : session_(session), stage_(stage), limits_(limits) {}

  std::vector<Result> run() {
    on_threads(std::min<std::size_t>(session_.options.jobs, limits_.jobs), [this] {
      for (Result* result = take(nullptr); result != nullptr; result = take(result)) {
        do_job(session_, *result);
      }
    });
    return {std::make_move_iterator(results_.begin()), std::make_move_iterator(results_.end())};
  }

 private:
  /// The place for the next job's result, or null when the round is over.
  Result* take(const Result* finished) {
    const std::lock_guard lock(mutex_);
    if (finished != nullptr) {
      const Finding& finding = finished->evidence.finding;
      // After a time-out of the reference the stage must learn before it goes on.
      over_ |= finished->error || finding.failed() ||
               finding.reference == Finding::Reference::out_of_reach;
    }
    const bool late = !results_.empty() && clock_.seconds() > limits_.seconds;
    if (over_ || late || results_.size() == limits_.jobs || cases_ >= limits_.cases) return nullptr;
    try {
      if (std::optional<Job> job = stage_.next(limits_.cases - cases_)) {
        cases_ += job->most_cases;
        return &results_.emplace_back(Result{.job = std::move(*job)});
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
  Stopwatch clock_;
  std::mutex mutex_;
  std::deque<Result> results_;
  std::size_t cases_ = 0;
  bool over_ = false;
};

}  // namespace

std::vector<Result> run_round(const Session& session, Stage& stage, const RoundLimits& limits) {
  return Round(session, stage, limits).run();
}

}  // namespace upsolve::check
