// A pass may be luck. These are the ways in which an input is run again.

#include <chrono>
#include <set>
#include <thread>

#include "fakes.h"

namespace upsolve::check {
namespace {

using testing::HasSubstr;

std::shared_ptr<problem::Checker> accepting_any_number() {
  return std::make_shared<FunctionChecker>([](std::string_view output, auto) {
    using Judged = problem::Judgement::Kind;
    return problem::Judgement{output.empty() ? Judged::rejected : Judged::accepted};
  });
}

/// Few enough inputs for a proof.
class Rechecked : public Timed {
 protected:
  Rechecked() { use_format("n in 1..1\na[n] in 1..100\n"); }
};

/// As in Rust: the sanitized build stops at an overflow that the plain one lets wrap.
class Wrapping : public Timed {
 protected:
  Report check_with(std::int64_t overflow_from, std::int64_t error) {
    options.sanitize = true;
    options.cases = 400;
    const Task wrapping = fake_task([=](FakeRun& run) {
      if (run.sum < overflow_from) return;
      if (run.sanitized) run.ending = run::Ending::undefined_behavior;
      run.sum += error;
    });
    spec.toolchain.overflow_wraps = true;
    return check(wrapping);
  }
};

TEST_F(Wrapping, IsNoFaultWhereTheAnswerIsRight) {
  use_reference([](Numbers a) {
    return a.size() > 50 ? problem::Answer::Kind::out_of_reach : problem::Answer::Kind::given;
  });
  EXPECT_EQ(check_with(3, 0).verdict, Verdict::passed);
  EXPECT_EQ(check_with(3, 1).verdict, Verdict::wrong_answer);
}

TEST_F(Wrapping, IsReportedWhereNothingShowsItToBeMeant) {
  problem.reference = nullptr;
  EXPECT_EQ(check_with(3, 0).verdict, Verdict::undefined_behavior);
}

class SlowToBuildGenerator : public problem::Generator {
 public:
  Label name() const override { return "slow"; }
  void prepare(const std::stop_token& stop) override {
    while (!stop.stop_requested()) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  std::string generate(std::uint64_t, const problem::CallOptions&) const override {
    ADD_FAILURE() << "it was used before it was prepared";
    return "1\n1\n";
  }
};

TEST_F(Timed, AnEasyFaultDoesNotWaitForTheGeneratorsBuild) {
  problem.generators.push_back(std::make_shared<SlowToBuildGenerator>());
  EXPECT_EQ(check(fake_task([](FakeRun& run) { ++run.sum; })).verdict, Verdict::wrong_answer);
}

TEST_F(Timed, ASampleOfPassesRunsCold) {
  const Report report = check(fake_task([](FakeRun& run) { run.sum += run.cold ? 1 : 0; }));
  ASSERT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.failure->run.input, "1\n0\n");
}

TEST_F(Timed, AFailureOfColdRunsAloneIsShrunkCold) {
  const Report report =
      check(fake_task([](FakeRun& run) { run.sum += run.cold && run.a.size() > 2 ? 1 : 0; }));
  ASSERT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.failure->run.input, "3\n0 0 0\n");
}

TEST_F(Timed, EveryRunIsColdOnceTheTwoKindsHaveDiffered) {
  problem.checker = accepting_any_number();
  int warm_runs = 0;
  const Report report = check(fake_task([&](FakeRun& run) {
    run.sum = run.cold ? 1 : 2;
    warm_runs += run.cold ? 0 : 1;
  }));
  EXPECT_EQ(report.verdict, Verdict::passed);
  EXPECT_LT(warm_runs, 5);  // Those of the first round.
  EXPECT_THAT(notes_of(report), HasSubstr("new process"));
}

TEST_F(Rechecked, WithoutSanitizersAProofRunsEveryInputCold) {
  const Report report =
      check(fake_task([](FakeRun& run) { run.sum += run.cold && run.sum == 77 ? 1 : 0; }));
  ASSERT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.failure->run.input, "1\n77\n");
}

TEST_F(Rechecked, WhereWarmRunsMayDifferAProofRunsEveryInputCold) {
  const Task shared = fake_task([](FakeRun& run) { run.sum += run.cold && run.sum == 77 ? 1 : 0; });
  spec.toolchain.can_sanitize = false;
  spec.toolchain.warm_runs_may_differ = true;
  const Report report = check(shared);
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_TRUE(report.coverage.memory_unmeasured);
}

TEST_F(Rechecked, AnOutputThatFollowsTheFillOfNewMemoryIsUndefinedBehaviour) {
  options.sanitize = true;
  const Report report = check(fake_task([](FakeRun& run) {
    if (run.sanitized && !run.zero_fill && run.sum > 41) run.sum = -1;
  }));
  ASSERT_EQ(report.verdict, Verdict::undefined_behavior);
  EXPECT_EQ(report.failure->run.input, "1\n42\n");
  EXPECT_THAT(report.failure->run.reason.english(), HasSubstr("uninitialised"));
}

TEST_F(Rechecked, SoIsOneThatFollowsThePaintOnTheStack) {
  options.sanitize = true;
  const Report report = check(fake_task([](FakeRun& run) { run.sum += run.painted; }));
  ASSERT_EQ(report.verdict, Verdict::undefined_behavior);
  EXPECT_THAT(report.failure->run.reason.english(), HasSubstr("uninitialised"));
}

TEST_F(Rechecked, TheClockMaySeeThePainting) {
  options.sanitize = true;
  source.chance.source = verbatim("it uses clock");
  EXPECT_EQ(check(fake_task([](FakeRun& run) { run.sum += run.painted; })).verdict,
            Verdict::passed);
}

TEST_F(Rechecked, AProofAlsoTriesZerosInNewMemory) {
  options.sanitize = true;
  const Report report =
      check(fake_task([](FakeRun& run) { run.sum += run.zero_fill && run.sum > 76 ? 1 : 0; }));
  ASSERT_EQ(report.verdict, Verdict::undefined_behavior);
  EXPECT_EQ(report.failure->run.input, "1\n77\n");
  EXPECT_THAT(report.failure->run.reason.english(), HasSubstr("uninitialised"));
}

TEST_F(Rechecked, AProofWithoutSanitizersSaysWhatItLeavesOpen) {
  const Report report = check(fake_task([](FakeRun&) {}));
  EXPECT_TRUE(report.exhaustive);
  EXPECT_THAT(notes_of(report), HasSubstr("only for upsolve's own build"));
}

TEST_F(Rechecked, ARareFailureOfAProgramThatDrawsNumbersIsFlaky) {
  source.chance.source = verbatim("it uses rand");
  int runs = 0;
  const Report report = check(fake_task([&](FakeRun& run) { run.sum += ++runs == 50; }));
  EXPECT_EQ(report.verdict, Verdict::flaky);
  EXPECT_NE(report.failure->shrinking, Shrinking::smallest);
}

TEST_F(Rechecked, ASanitizersReportThatZerosPreventNamesUninitialisedMemory) {
  options.sanitize = true;
  const Report report = check(fake_task([](FakeRun& run) {
    if (run.sanitized && !run.zero_fill) run.ending = run::Ending::undefined_behavior;
  }));
  EXPECT_THAT(notes_of(report), HasSubstr("Uninitialised"));
}

TEST_F(Rechecked, AnyOtherDifferenceBetweenTheBuildsOnlyRulesOutAProof) {
  options.sanitize = true;
  const Report report =
      check(fake_task([](FakeRun& run) { run.sum += run.sanitized && run.sum == 50 ? 1 : 0; }));
  EXPECT_EQ(report.verdict, Verdict::passed);
  EXPECT_FALSE(report.exhaustive);
  EXPECT_THAT(notes_of(report), HasSubstr("compiler's options"));
}

TEST_F(Rechecked, OutputsThatACheckerAcceptsAreNotBlamedOnMemory) {
  options.sanitize = true;
  problem.checker = accepting_any_number();
  const Report report =
      check(fake_task([](FakeRun& run) { run.sum = run.sanitized + run.zero_fill + run.painted; }));
  EXPECT_EQ(report.verdict, Verdict::passed);
}

TEST_F(Rechecked, AnInputThatTheSanitizedBuildCannotFinishRulesOutAProof) {
  options.sanitize = true;
  const Report report = check(fake_task([](FakeRun& run) {
    if (run.sanitized && run.sum == 50) run.ending = run::Ending::memory_limit;
  }));
  EXPECT_EQ(report.verdict, Verdict::passed);
  EXPECT_FALSE(report.exhaustive);
}

TEST_F(Rechecked, AProgramThatDrawsNumbersIsTriedAgainAndNeverProved) {
  source.chance.source = verbatim("it uses rand");
  const Report right = check(fake_task());
  EXPECT_FALSE(right.exhaustive);
  EXPECT_THAT(notes_of(right), HasSubstr("it uses rand"));
  int runs = 0;
  EXPECT_EQ(check(fake_task([&](FakeRun& run) { run.sum += ++runs > 500 ? 1 : 0; })).verdict,
            Verdict::wrong_answer);
}

TEST_F(Rechecked, EveryHashSeedIsTriedAndTheFailingOneIsKept) {
  source.chance.order_of_sets = true;
  std::set<unsigned> seeds;
  EXPECT_FALSE(check(fake_task([&](FakeRun& run) { seeds.insert(run.hash_seed); })).exhaustive);
  EXPECT_EQ(seeds.size(), 8);
  const Behaviour wrong_under_one = [](FakeRun& run) {
    if (run.hash_seed == 5 && run.sum > 20) ++run.sum;
  };
  const Report report = check(fake_task(wrong_under_one));
  ASSERT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.failure->run.input, "1\n21\n");
  EXPECT_EQ(report.failure->setting, "SEED=5");
  EXPECT_THAT(notes_of(report), HasSubstr("order of a set"));
  EXPECT_EQ(test(fake_task(wrong_under_one), std::nullopt).verdict, Verdict::wrong_answer);
}

TEST_F(Rechecked, AFailureThatNeedsAWideLongIsUndecidedOnThatJudge) {
  source.uses_plain_long = true;
  problem.judge = "codeforces";
  EXPECT_EQ(check(fake_task([](FakeRun& run) { run.sum += !run.narrow_long; })).verdict,
            Verdict::undecided);
  EXPECT_EQ(check(fake_task([](FakeRun& run) { ++run.sum; })).verdict, Verdict::wrong_answer);
}

TEST_F(Rechecked, ALuckyRunWithANarrowLongExplainsNoFailure) {
  source.uses_plain_long = true;
  source.chance.source = verbatim("it uses rand");
  problem.judge = "codeforces";
  int narrow_runs = 0;
  const Behaviour lucky = [&](FakeRun& run) {
    run.sum += !run.narrow_long || ++narrow_runs % 4 == 0;
  };
  EXPECT_EQ(check(fake_task(lucky)).verdict, Verdict::wrong_answer);
}

TEST_F(Rechecked, ARareFailureMayNeedAWideLongToo) {
  source.uses_plain_long = true;
  source.chance.source = verbatim("it uses rand");
  problem.judge = "codeforces";
  int wide_runs = 0;
  const Behaviour rare = [&](FakeRun& run) { run.sum += !run.narrow_long && ++wide_runs == 50; };
  EXPECT_EQ(check(fake_task(rare)).verdict, Verdict::undecided);
}

TEST_F(Rechecked, ANarrowLongThatCannotBeTriedIsNamed) {
  source = {.uses_plain_long = true, .builds_with_narrow_long = false};
  problem.judge = "codeforces";
  const Report report = check(fake_task());
  EXPECT_FALSE(report.exhaustive);
  EXPECT_THAT(notes_of(report), HasSubstr("could not be tried that way"));
}

TEST_F(Rechecked, ANarrowLongThatIsTooSlowForEveryInputIsNamed) {
  source.uses_plain_long = true;
  problem.judge = "codeforces";
  const Report report = check(fake_task([](FakeRun& run) {
    if (run.narrow_long) run.seconds = 0.5;
  }));
  EXPECT_FALSE(report.exhaustive);
  EXPECT_THAT(notes_of(report), HasSubstr("every input with the judge's 32-bit long"));
}

TEST_F(Rechecked, ANarrowLongIsAWarningOnItsJudgeAlone) {
  source.uses_plain_long = true;
  const Behaviour overflows = [](FakeRun& run) { run.sum -= run.narrow_long && run.sum == 90; };
  EXPECT_TRUE(check(fake_task(overflows)).exhaustive);
  problem.judge = "codeforces";
  EXPECT_TRUE(check(fake_task()).exhaustive);
  for (const Report& report :
       {check(fake_task(overflows)), test(fake_task(overflows), Source{"in", "1\n90\n"})}) {
    EXPECT_EQ(report.verdict, Verdict::passed);
    EXPECT_FALSE(report.exhaustive);
    EXPECT_THAT(notes_of(report), HasSubstr("32-bit"));
  }
}

}  // namespace
}  // namespace upsolve::check
