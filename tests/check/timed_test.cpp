// Whole commands in their timed mode, against a fake clock and a fake program.

#include <cmath>
#include <set>
#include <thread>

#include "fakes.h"

namespace upsolve::check {
namespace {

using testing::HasSubstr;

TEST_F(Timed, TheSearchUsesItsBudgetAndSharesItAsPlanned) {
  const Report report = check(fake_task());
  EXPECT_EQ(report.verdict, Verdict::passed);
  EXPECT_GE(clock.now(), 10);
  EXPECT_LE(clock.now(), 10.26);  // The last round is not cut short.
  // Of 1,000 runs. The weights are 15, 48 and 30, and 14 for grown inputs.
  EXPECT_NEAR(static_cast<double>(report.coverage.small), 140, 25);
  EXPECT_NEAR(static_cast<double>(report.coverage.random), 450, 50);
  EXPECT_NEAR(static_cast<double>(report.coverage.full_size), 280, 50);
  EXPECT_EQ(notes_of(report), "");
}

TEST_F(Timed, WithNoBudgetOnlyTheExamplesRun) {
  options.budget = 0;
  EXPECT_THAT(check(fake_task()).message.english(), HasSubstr("the budget is 0"));
  add_example("1\n5\n", "5\n");
  const Report report = check(fake_task());
  EXPECT_EQ(report.verdict, Verdict::passed);
  EXPECT_EQ(report.runs, 1);
}

TEST_F(Timed, EveryStageGetsATurnWithAVerySlowProgram) {
  options.budget = 1;
  const Report report = check(fake_task([](FakeRun& run) { run.seconds = 1.5; }));
  EXPECT_EQ(report.coverage.small, 1);
  EXPECT_EQ(report.coverage.random, 7);
  EXPECT_EQ(report.coverage.full_size, 2);
  EXPECT_THAT(notes_of(report), HasSubstr("time ran out after 2 of the 8"));
}

TEST_F(Timed, TheMainShapesRunInOvertime) {
  const Report report = check(fake_task([](FakeRun& run) {
    if (run.a.size() == 1000) run.seconds = 0.9;
  }));
  EXPECT_EQ(report.coverage.full_size, 8);
  EXPECT_GT(clock.now(), 11);
  EXPECT_LT(clock.now(), 18.5);  // Half as much again for shapes, and a quarter for hacks.
  EXPECT_EQ(notes_of(report), "");
}

TEST_F(Timed, SlowLargeInputsDoNotStarveTheSmallOnes) {
  const Report report = check(fake_task([](FakeRun& run) {
    if (run.a.size() > 400) run.seconds = 1.9;
  }));
  EXPECT_GE(report.coverage.small, 45);  // About half of a tenth of the budget.
}

TEST_F(Timed, AReferenceThatIsSlowOnEveryInputIsStillAsked) {
  class FillsATable : public FunctionReference {
   public:
    explicit FillsATable(FakeClock& clock) : FunctionReference(nullptr), clock_(clock) {}
    problem::Answer answer(const problem::TestInput& input,
                           const problem::CallOptions& call) const override {
      // Only the input with one zero is answered before the table is filled.
      const double seconds = input.text == "1\n0\n" ? 0.001 : 0.6;
      clock_.advance(std::min(seconds, call.seconds));
      if (seconds > call.seconds) return {problem::Answer::Kind::out_of_reach};
      return {.text = "0\n"};
    }

   private:
    FakeClock& clock_;
  };
  problem.reference = std::make_shared<FillsATable>(clock);
  EXPECT_EQ(check(fake_task()).verdict, Verdict::wrong_answer);
}

TEST_F(Timed, AProofGetsMostOfTheTime) {
  use_format("n in 1..1\na[n] in 1..700\n");
  const Task in_safe_language = fake_task();
  spec.toolchain.can_sanitize = false;  // A proof for C would also run each input cold.
  EXPECT_TRUE(check(in_safe_language).exhaustive);
  EXPECT_LT(clock.now(), 10);
}

TEST_F(Timed, TheSanitizersGetOvertimeForAProofAndSayIfItIsNotEnough) {
  use_format("n in 1..1\na[n] in 1..300\n");
  options.sanitize = true;
  const Report found = check(fake_task([](FakeRun& run) {
    if (run.sanitized && run.sum == 300) run.ending = run::Ending::undefined_behavior;
  }));
  EXPECT_EQ(found.verdict, Verdict::undefined_behavior);
  const Report slow =
      check(fake_task([](FakeRun& run) { run.seconds = run.sanitized ? 0.1 : 0.001; }));
  EXPECT_THAT(notes_of(slow), HasSubstr("before the sanitizers saw every input"));
  EXPECT_FALSE(slow.exhaustive);
}

TEST_F(Timed, AListThatEndsAfterTheBudgetStillNeedsItsOtherRuns) {
  use_format("n in 1..1\na[n] in 1..8\n");
  options.budget = 1;
  constexpr int slow_run = 12;  // In the stage after the list's first turn.
  int runs = 0;
  std::set<std::int64_t> run_cold;
  const Report report = check(fake_task([&](FakeRun& run) {
    run.seconds = ++runs == slow_run ? 1.5 : 0.004;
    if (run.cold) run_cold.insert(run.sum);
  }));
  EXPECT_TRUE(report.exhaustive);
  EXPECT_EQ(run_cold.size(), 8);
}

TEST_F(Timed, ASlowProgramGetsItsGrowthAndIsNotShrunk) {
  use_format("n in 1..20000\na[n] in 0..9\n");
  const Report report = check(fake_task([](FakeRun& run) {
    run.seconds = 0.001 + std::pow(static_cast<double>(run.a.size()) / 14'000, 2) * 2;
  }));
  ASSERT_EQ(report.verdict, Verdict::time_limit);
  EXPECT_EQ(report.failure->shrinking, Shrinking::not_tried);
  EXPECT_EQ(report.failure->growth.size(), 5) << report.failure->run.origin.english();
}

TEST_F(Timed, AFailureOfWarmRunsAloneRestartsTheSearchAndRulesOutAProof) {
  use_format("n in 1..1\na[n] in 1..50\n");
  const Report report = check(fake_task([](FakeRun& run) {
    if (!run.cold && run.sum == 7) ++run.sum;
  }));
  EXPECT_EQ(report.verdict, Verdict::passed);
  EXPECT_TRUE(report.coverage.all_small);
  EXPECT_FALSE(report.exhaustive);
  EXPECT_THAT(notes_of(report), HasSubstr("forked run"));
  EXPECT_THAT(notes_of(report), HasSubstr("not a proof"));
}

TEST_F(Timed, AConfirmedFailureSurvivesARestartWhileItIsShrunk) {
  const Behaviour wrong = [](FakeRun& run) { run.sum += !run.cold || run.a.size() > 2 ? 1 : 0; };
  const Report report = shrink(fake_task(wrong), {"in", "5\n1 2 3 4 5\n"});
  ASSERT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.failure->run.input, "3\n0 0 0\n");
  EXPECT_EQ(report.cases, 1);
}

TEST_F(Timed, ShrinkingEndsAfterTwiceTheBudget) {
  const Behaviour slow_and_wrong = [](FakeRun& run) {
    run.seconds = 1.9;
    if (run.sum % 1'000 == 999) ++run.sum;
  };
  const Report report =
      shrink(fake_task(slow_and_wrong), {"in", "4\n111111 222222 333333 444333\n"});
  ASSERT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.failure->shrinking, Shrinking::stopped);
  EXPECT_LT(clock.now(), 35);
}

TEST_F(Timed, ProgressComesAsEventsInOrder) {
  std::vector<std::size_t> kinds;
  std::size_t bytes_left = 0;
  options.on_progress = [&](const progress::Event& event) {
    if (kinds.empty() || kinds.back() != event.index()) kinds.push_back(event.index());
    if (const auto* shrinking = std::get_if<progress::Shrinking>(&event))
      bytes_left = shrinking->bytes;
  };
  const Report report =
      check(fake_task([](FakeRun& run) { run.sum += run.a.size() > 20 ? 1 : 0; }));
  const auto kind = [](const progress::Event& event) { return event.index(); };
  EXPECT_THAT(kinds, testing::ElementsAre(kind(progress::Compiling{}), kind(progress::Searching{}),
                                          kind(progress::Shrinking{})));
  EXPECT_EQ(bytes_left, report.failure->run.input.size());
}

TEST_F(Timed, ACancelledSearchIsUndecided) {
  options.stop = stop.get_token();
  const Report report = check(fake_task([&](FakeRun&) {
    if (clock.now() > 1) stop.request_stop();
  }));
  EXPECT_EQ(report.verdict, Verdict::undecided);
  EXPECT_THAT(report.message.english(), HasSubstr("cancelled"));
  EXPECT_LT(clock.now(), 1.05);
}

TEST_F(Timed, CancellingKeepsAConfirmedFailure) {
  options.stop = stop.get_token();
  options.on_progress = [&](const progress::Event& event) {
    if (std::holds_alternative<progress::Shrinking>(event)) stop.request_stop();
  };
  const Report report =
      check(fake_task([](FakeRun& run) { run.sum += run.a.size() > 20 ? 1 : 0; }));
  ASSERT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.failure->shrinking, Shrinking::stopped);
  EXPECT_EQ(folder.read("saved/1.in"), report.failure->run.input);
}

TEST_F(Timed, CancellingKeepsAFailureThatTheSanitizersFound) {
  options.sanitize = true;
  options.stop = stop.get_token();
  options.on_progress = [&](const progress::Event& event) {
    if (std::holds_alternative<progress::Shrinking>(event)) stop.request_stop();
  };
  const Behaviour undefined = [](FakeRun& run) {
    if (run.sanitized) run.ending = run::Ending::undefined_behavior;
  };
  EXPECT_EQ(shrink(fake_task(undefined), {"in", "2\n3 4\n"}).verdict, Verdict::undefined_behavior);
  EXPECT_EQ(folder.read("saved/1.in"), "2\n3 4\n");
}

TEST_F(Timed, CancellingKeepsWhatTheRepeatedRunsShowed) {
  options.stop = stop.get_token();
  int runs = 0;
  const Behaviour wrong_twice = [&](FakeRun& run) {
    if (++runs <= 2) ++run.sum;
    if (runs == 4) stop.request_stop();
  };
  const Report report = shrink(fake_task(wrong_twice), {"in", "1\n0\n"});
  EXPECT_EQ(report.verdict, Verdict::flaky);
  EXPECT_EQ(report.runs, 4);
}

TEST_F(Timed, AFailureOnAnIllegalInputDoesNotSpoilAProof) {
  use_format("n in 1..1\na[n] in 0..20\n");
  use_reference([](Numbers a) {
    return a[0] == 0 ? problem::Answer::Kind::illegal_input : problem::Answer::Kind::given;
  });
  options.sanitize = true;
  const Report report = check(fake_task([](FakeRun& run) {
    if (run.sum == 0) run.ending = run::Ending::undefined_behavior;
  }));
  EXPECT_TRUE(report.exhaustive);
}

TEST_F(Sums, CancellingEndsARealProgramThatHangs) {
  problem.time_limit = 1'000;
  options.stop = stop.get_token();
  const std::filesystem::path mark = folder.path() / "mark";
  const std::jthread canceller([&](const std::stop_token& test_over) {
    while (!exists(mark) && !test_over.stop_requested()) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    stop.request_stop();
  });
  const Report report = check(task("fopen(\"" + mark.string() + "\", \"w\"); pause();"));
  EXPECT_THAT(report.message.english(), HasSubstr("cancelled"));
}

}  // namespace
}  // namespace upsolve::check
