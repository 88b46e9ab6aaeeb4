// What a report may claim: the reach of a pass, and that an input is the smallest.

#include <set>

#include "fakes.h"

namespace upsolve::check {
namespace {

using testing::HasSubstr;
using Answered = problem::Answer::Kind;

class FunctionGenerator : public problem::Generator {
 public:
  explicit FunctionGenerator(std::function<std::string(std::uint64_t)> function)
      : function_(std::move(function)) {}

  Label name() const override { return "gen"; }
  std::string generate(std::uint64_t seed, const problem::CallOptions&) const override {
    return function_(seed);
  }

 private:
  std::function<std::string(std::uint64_t)> function_;
};

TEST_F(Timed, APassSaysHowFarItRanAndHowFarItCompared) {
  use_reference([](Numbers a) { return a.size() > 9 ? Answered::out_of_reach : Answered::given; });
  const Report report = check(fake_task());
  ASSERT_EQ(report.reach.size(), 1);
  EXPECT_EQ(report.reach[0].name, "n");
  EXPECT_EQ(report.reach[0].run, 1000);
  EXPECT_EQ(report.reach[0].compared, 9);
  EXPECT_THAT(notes_of(report), HasSubstr("had no usable answer from the reference"));
}

TEST_F(Timed, SmallInputsAreNotCalledFullSize) {
  options.budget = 1;
  use_reference([&](Numbers a) {
    clock.advance(0.01);
    return a.size() > 30 ? Answered::illegal_input : Answered::given;
  });
  const Report report = check(fake_task());
  EXPECT_EQ(report.verdict, Verdict::passed);
  EXPECT_TRUE(report.reach.at(0).falls_short);
  EXPECT_THAT(notes_of(report), HasSubstr("although its bound is 1,000"));
}

TEST_F(Sums, AFailingDecimalIsOnlyTheSmallestFound) {
  problem.format =
      std::make_shared<format::Format>(format::parse_format({"a.format", "x in 0.0..3.0\n"}));
  problem.reference = nullptr;
  const Report report = check(task("abort();"));
  EXPECT_EQ(report.verdict, Verdict::runtime_error);
  EXPECT_NE(report.failure.value().shrinking, Shrinking::smallest);
}

TEST_F(Sums, FewTestCasesAreNotCalledFullSize) {
  use_format("tests 1..1e4\nn in 1..3\na[n] in 0..9\n");
  const Report report = check(task(""));
  EXPECT_EQ(report.verdict, Verdict::passed);
  EXPECT_EQ(report.reach.at(0).name, "tests");
  EXPECT_TRUE(report.reach[0].falls_short);
}

TEST_F(Timed, NearlyEveryInputRefusedIsUndecided) {
  options.cases = 100;
  use_format("n in 1..20\na[n] in 0..1e9\n");
  use_reference([](Numbers a) {
    return a.size() == 2 && a[0] == 2 && a[1] == 1 ? Answered::given : Answered::illegal_input;
  });
  const Report report = check(fake_task());
  EXPECT_EQ(report.verdict, Verdict::undecided);
  EXPECT_THAT(report.message.english(), HasSubstr("--gen"));
}

TEST_F(Timed, RefusedInputsDoNotCountTowardCases) {
  options.cases = 300;
  use_reference(
      [](Numbers a) { return a[0] % 3 == 0 ? Answered::given : Answered::illegal_input; });
  const Report report = check(fake_task());
  EXPECT_EQ(report.verdict, Verdict::passed);
  EXPECT_EQ(report.cases, 300);
  EXPECT_GT(report.coverage.refused, 100);
}

TEST_F(Timed, ExamplesAloneOrOneInputOverAndOverAreNoSearch) {
  problem.format = nullptr;
  problem.reference = nullptr;
  add_example("1\n5\n", "5\n");
  EXPECT_THAT(check(fake_task()).message.english(), HasSubstr("nothing else to try"));
  problem.generators = {std::make_shared<FunctionGenerator>([](auto) { return "1\n7\n"; })};
  EXPECT_THAT(check(fake_task()).message.english(), HasSubstr("the same input every time"));
}

TEST_F(Timed, InputsOfTheSanitizedBuildCountAsDifferentOnes) {
  problem.format = nullptr;
  problem.reference = nullptr;
  options.sanitize = true;
  options.jobs = 1;
  std::set<std::string> made;
  problem.generators = {std::make_shared<FunctionGenerator>([&](std::uint64_t seed) {
    const std::string input = "1\n" + std::to_string(seed % 4 == 0 ? seed % 1000 : 0) + "\n";
    made.insert(input);
    return input;
  })};
  const Report report = check(fake_task());
  ASSERT_GT(report.coverage.sanitized, 0);
  EXPECT_THAT(notes_of(report), HasSubstr("only " + std::to_string(made.size()) + " different"));
}

TEST_F(Timed, TheSlowestRunMayBeASecondOne) {
  const Report report = check(fake_task([](FakeRun& run) { run.seconds = run.cold ? 0.2 : 0.01; }));
  ASSERT_EQ(report.verdict, Verdict::passed);
  EXPECT_EQ(report.coverage.slowest_seconds, 0.2);
}

TEST_F(Timed, APassCountsTheSecretTestsThatItLeftOut) {
  problem.format = nullptr;
  problem.reference = nullptr;
  for (int i = 0; i < 20; ++i) {
    add_example("1\n5\n", "5\n");
    problem.examples.back().is_sample = false;
  }
  const Report report = check(fake_task([](FakeRun& run) { run.seconds = 2; }));
  EXPECT_EQ(report.verdict, Verdict::passed);
  EXPECT_THAT(notes_of(report), HasSubstr("16 of the package's 20"));  // The first runs twice.
}

TEST_F(Timed, APassThanksToAnAllowanceIsNotedIfNoJudgeIsKnown) {
  source.time_factor = 3;
  add_example("1\n5\n", "5\n");
  const Behaviour slow = [](FakeRun& run) { run.seconds = 3; };
  EXPECT_THAT(notes_of(test(fake_task(slow), std::nullopt)), HasSubstr("only thanks to"));
  EXPECT_EQ(notes_of(test(fake_task(), std::nullopt)), "");
  problem.judge = "boj";
  EXPECT_EQ(notes_of(test(fake_task(slow), std::nullopt)), "");
}

TEST_F(Timed, TestSaysWhenItCleanedAnInput) {
  EXPECT_THAT(notes_of(test(fake_task(), Source{"in", "2\n1  2 \n"})), HasSubstr("cleaned"));
  EXPECT_EQ(notes_of(test(fake_task(), Source{"in", "2\n1 2"})), "");
}

TEST_F(Timed, SmallestMeansThatEverySimplerInputPassed) {
  const auto shrunk = [&](const Behaviour& behaviour, const std::string& input) {
    return *shrink(fake_task(behaviour), {"in", input}).failure;
  };
  const Behaviour at_two_values = [](FakeRun& run) { run.sum += run.sum == 37 || run.sum == 150; };
  const Failure listed = shrunk(at_two_values, "1\n150\n");
  EXPECT_EQ(listed.run.input, "1\n37\n");
  EXPECT_EQ(listed.shrinking, Shrinking::smallest);
  // A billion inputs have one value.
  const Behaviour on_pairs = [](FakeRun& run) { run.sum += run.a.size() == 2; };
  EXPECT_EQ(shrunk(on_pairs, "2\n4 4\n").shrinking, Shrinking::finished);
  const Behaviour in_two_ways = [](FakeRun& run) {
    if (run.sum == 3) run.ending = run::Ending::signal;
    run.sum += run.sum > 8;
  };
  EXPECT_EQ(shrunk(in_two_ways, "1\n9\n").shrinking, Shrinking::finished);
  options.sanitize = true;
  const Behaviour undefined_at_zero = [](FakeRun& run) {
    if (run.sanitized && run.sum == 0) run.ending = run::Ending::undefined_behavior;
    run.sum += run.sum > 8;
  };
  EXPECT_EQ(shrunk(undefined_at_zero, "1\n9\n").shrinking, Shrinking::finished);
  // Nothing says whether the simpler inputs are answered rightly.
  problem.reference = nullptr;
  const Behaviour crashes = [](FakeRun& run) {
    if (run.sum > 8) run.ending = run::Ending::signal;
  };
  EXPECT_EQ(shrunk(crashes, "1\n9\n").shrinking, Shrinking::finished);
}

TEST_F(Timed, AConfirmedFailureSurvivesAGeneratorThatCrashes) {
  problem.format = nullptr;
  problem.reference = std::make_shared<FunctionReference>(
      [](const auto&) { return problem::Answer{.text = "-1"}; });
  int calls = 0;
  problem.generators = {std::make_shared<FunctionGenerator>([&](auto) {
    if (++calls > 1) throw Undecided(verbatim("it crashed"));
    return "1\n7\n";
  })};
  const Report report = check(fake_task());
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(folder.read("saved/1.in"), "1\n7\n");
  EXPECT_THAT(notes_of(report), HasSubstr("it crashed"));
}

TEST_F(Timed, AFailedExampleSurvivesALaterOneThatCannotBeRead) {
  add_example("1\n5\n", "6\n");
  problem.examples.push_back(
      {"2.in", []() -> problem::ExampleText { throw Error(verbatim("unreadable")); }, false});
  problem.reference = nullptr;
  const Report report = test(fake_task(), std::nullopt);
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_THAT(notes_of(report), HasSubstr("unreadable"));
}

TEST_F(Timed, ARestartDoesNotGiveTheBudgetBack) {
  const Report report = check(fake_task([&](FakeRun& run) {
    if (!run.cold && clock.now() > 3) ++run.sum;
  }));
  EXPECT_EQ(report.verdict, Verdict::passed);
  EXPECT_LT(clock.now(), 10.5);
}

}  // namespace
}  // namespace upsolve::check
