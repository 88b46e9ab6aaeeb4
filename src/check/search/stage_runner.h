#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <unordered_set>
#include <utility>
#include <vector>

#include "check/ledger/session.h"
#include "check/search/line_tally.h"
#include "check/search/plan.h"
#include "check/search/round.h"

namespace upsolve::check {

/// Runs the rounds that the scheduler asks for, and writes their results in the ledger.
class StageRunner : public RoundRunner {
 public:
  StageRunner(Session& session, const std::vector<PlannedStage>& plan);

  /// True if every input has been run, and running one again would show nothing new.
  bool all_tried() const { return all_tried_; }
  /// How many legal inputs that was.
  std::size_t inputs_listed() const { return inputs_listed_; }
  /// For a stage that lists every input.
  bool has_listed_all(std::size_t stage) const { return stages_[stage].listed_all; }

  /// True if some input of the stage was illegal.
  bool was_refused(std::size_t stage) const { return stages_[stage].refused; }

  bool legal_inputs_are_rare() const { return legal_inputs_.are_rare(); }

  void record_variety();
  void record_traces();

  bool search_is_over() const override { return found_ || all_tried_; }
  bool finished(std::size_t stage) const override { return found_ || !stages_[stage].jobs; }
  bool ready(std::size_t stage) const override;

  RoundCost run(std::size_t index, const RoundLimits& limits) override;

 private:
  /// Counting stops here.
  static constexpr std::size_t many_different_inputs = 1'000;

  struct ActiveStage {
    PlannedStage planned;
    std::unique_ptr<Stage> jobs;  ///< Null once it is finished.
    std::size_t inputs_made = 0;
    std::size_t inputs_not_made = 0;
    bool listed_all = false;
    bool refused = false;
  };

  std::unique_ptr<Stage> make_stage(const PlannedStage& planned, const StageContext& context);
  void count_jobs(std::size_t jobs);
  void record(ActiveStage& stage, std::vector<JobResult>& results);
  void record_reference_fault(const JobResult& result);
  void look_into_disagreement(const Evidence& evidence);
  void confirm_failure(Evidence& failed);
  void record_list(const entry::Listed& listed);
  void prepare_next_round(ActiveStage& stage, std::vector<JobResult>& results);

  Session& session_;
  std::vector<Candidate> saved_;
  Reach reach_;
  LegalInputs legal_inputs_;
  LineTally lines_;
  std::vector<ActiveStage> stages_;
  std::unordered_set<std::size_t> generated_;  ///< The hashes of the generators' inputs.
  std::set<std::pair<bool, Recheck>> noted_;
  EarlierJobs earlier_;
  Stopwatch stopwatch_ = session_.task.stopwatch();
  std::uint64_t cases_ = 0;
  std::size_t inputs_listed_ = 0;
  int disagreements_ = 0;
  bool found_ = false;
  bool all_tried_ = false;
  bool seen_too_large_ = false;
  bool seen_doubt_ = false;
  bool seen_maybe_illegal_ = false;
};

}  // namespace upsolve::check
