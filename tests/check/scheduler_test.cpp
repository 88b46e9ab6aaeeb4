#include "check/search/scheduler.h"

#include <gmock/gmock.h>

namespace upsolve::check {
namespace {

/// Stages whose jobs take a fixed time and hold one case.
class FakeRounds : public RoundRunner {
 public:
  struct FakeStage {
    double job_seconds = 0.001;
    std::size_t jobs_left = all_jobs;
    double ready_at = 0;
    std::size_t done = 0;
    double first_run_at = -1;
  };

  explicit FakeRounds(std::vector<FakeStage> all) : stages(std::move(all)) {}

  bool search_is_over() const override { return now >= failure_at; }
  bool finished(std::size_t stage) const override {
    return search_is_over() || stages[stage].jobs_left == 0;
  }
  bool ready(std::size_t stage) const override { return now >= stages[stage].ready_at; }

  RoundCost run(std::size_t index, const RoundLimits& limits) override {
    FakeStage& stage = stages[index];
    if (stage.done == 0) stage.first_run_at = now;
    RoundCost cost;
    do {
      cost.jobs.push_back({.cases = 1, .bytes = 10});
      cost.seconds += stage.job_seconds;
      now += stage.job_seconds;
      ++stage.done;
      --stage.jobs_left;
    } while (!finished(index) && cost.jobs.size() < std::min(limits.jobs, limits.cases) &&
             cost.seconds <= limits.seconds);
    return cost;
  }

  void schedule(const Budget& budget, const std::vector<Quota>& quotas) {
    Scheduler scheduler(budget, stages.size(), *this);
    scheduler.first_pass(quotas);
    scheduler.later_passes(quotas);
    scheduler.last_pass(quotas);
  }

  double seconds(std::size_t stage) const {
    return static_cast<double>(stages[stage].done) * stages[stage].job_seconds;
  }

  std::vector<FakeStage> stages;
  double now = 0;
  double failure_at = unlimited;
};

TEST(Scheduler, SharesTimeWhateverAJobCosts) {
  FakeRounds rounds({{0.001}, {0.02}, {0.005}});
  rounds.schedule(Budget::of_time(10), {{0.5}, {0.3}, {0.2}});
  EXPECT_NEAR(rounds.now, 10, 0.25);
  // The last pass, an eighth of the budget, is cut short.
  EXPECT_NEAR(rounds.seconds(0), 5, 0.5);
  EXPECT_NEAR(rounds.seconds(1), 3, 0.5);
  EXPECT_NEAR(rounds.seconds(2), 2, 0.5);
  EXPECT_LT(rounds.stages[2].first_run_at, 0.25);
}

TEST(Scheduler, WholeWorkGetsTheRestOfTheBudgetOrIsGivenUpEarly) {
  const auto jobs_done = [](std::size_t jobs) {
    FakeRounds rounds({{.job_seconds = 0.01, .jobs_left = jobs}});
    rounds.schedule(Budget::of_time(10),
                    {{.at_end = {.jobs = all_jobs, .overtime = 1, .whole_jobs = jobs}}});
    return rounds.stages[0].done;
  };
  EXPECT_EQ(jobs_done(1'900), 1'900);
  EXPECT_LT(jobs_done(10'000), 150);
}

TEST(Scheduler, AFinishedStageLeavesItsTimeToTheOthers) {
  FakeRounds rounds({{.jobs_left = 10}, {}});
  rounds.schedule(Budget::of_time(4), {{0.9}, {0.1}});
  EXPECT_NEAR(rounds.seconds(1), 4, 0.1);
}

TEST(Scheduler, AnUnlimitedShareRunsToItsEndButWithinTheBudget) {
  FakeRounds short_list({{.jobs_left = 900}, {}});
  short_list.schedule(Budget::of_time(2), {{unlimited}, {1}});
  EXPECT_NEAR(short_list.stages[1].first_run_at, 0.9, 0.01);
  FakeRounds endless({{}, {}});
  endless.schedule(Budget::of_time(2), {{unlimited}, {1}});
  EXPECT_NEAR(endless.now, 2, 0.26);
  EXPECT_EQ(endless.stages[1].done, 0);
}

TEST(Scheduler, AMinimumAtOnceIgnoresTheBudget) {
  FakeRounds rounds({{.job_seconds = 1, .jobs_left = 5}, {}, {}});
  rounds.schedule(
      Budget::of_time(2),
      {{.at_once = {.jobs = all_jobs}}, {.share = 0.5, .at_once = {.jobs = 1}}, {.share = 0.5}});
  EXPECT_EQ(rounds.stages[0].done, 5);
  EXPECT_EQ(rounds.stages[1].done, 1);
  EXPECT_EQ(rounds.stages[2].done, 0);
}

TEST(Scheduler, OvertimeEndsAtTheJobsOrAtTheTime) {
  for (const auto& [job_seconds, jobs] : {std::pair{0.5, 8}, std::pair{2.0, 3}}) {
    FakeRounds rounds({{}, {job_seconds}});
    rounds.schedule(Budget::of_time(10), {{1}, {.at_end = {.jobs = 8, .overtime = 0.5}}});
    EXPECT_EQ(rounds.stages[1].done, jobs);
  }
}

TEST(Scheduler, AStageThatIsReadyLateStillGetsItsLeastShare) {
  FakeRounds rounds({{}, {.ready_at = 100}});
  rounds.schedule(Budget::of_time(10), {{0.8}, {.share = 0.2, .at_end = {.share = 0.1}}});
  EXPECT_GE(rounds.stages[1].first_run_at, 10);
  EXPECT_NEAR(rounds.seconds(1), 1, 0.01);
}

TEST(Scheduler, DoesNotGoOnForAStageWithoutNewCases) {
  FakeRounds rounds({{.jobs_left = 10}, {}});
  rounds.schedule(Budget::of_time(10), {{0.5}, {.share = 0.5, .new_cases = false}});
  EXPECT_LT(rounds.now, 0.25);
}

TEST(Scheduler, NothingRunsAfterAFailure) {
  FakeRounds rounds({{}, {.ready_at = 100}});
  rounds.failure_at = 1;
  rounds.schedule(Budget::of_time(10), {{1}, {.at_end = {.jobs = 5}}});
  EXPECT_NEAR(rounds.now, 1, 0.002);
}

TEST(Scheduler, ACountGivesTheSameWorkOnAFastAndASlowMachine) {
  const auto work_done = [](double job_seconds, double ready_at) {
    FakeRounds rounds({{job_seconds}, {.job_seconds = 0.01, .ready_at = ready_at}, {}});
    rounds.schedule(Budget::of_cases(5'000, false),
                    {{0.6}, {0.3}, {.share = 0.1, .new_cases = false}});
    EXPECT_EQ(rounds.stages[0].done + rounds.stages[1].done, 5'000);
    return std::vector{rounds.stages[0].done, rounds.stages[1].done, rounds.stages[2].done};
  };
  EXPECT_EQ(work_done(0.0001, 0), work_done(3, 1e9));
}

}  // namespace
}  // namespace upsolve::check
