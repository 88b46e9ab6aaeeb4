#include "fixture.h"

namespace upsolve::check {
namespace {

using Kind = problem::Answer::Kind;

TEST_F(Sums, ARightProgramPassesWithEvidence) {
  const Report report = check(task(""));
  EXPECT_EQ(report.verdict, Verdict::passed);
  EXPECT_EQ(report.cases, 400);
  EXPECT_TRUE(report.compared);
  EXPECT_FALSE(report.exhaustive);
  EXPECT_GT(report.coverage.small, 0);
  EXPECT_GT(report.coverage.random, 0);
  EXPECT_GT(report.coverage.full_size, 0);
  EXPECT_FALSE(exists(options.failures));
}

TEST_F(Sums, TryingEveryInputIsAProof) {
  use_format("n in 1..3\na[n] in 0..2\n");
  const Report report = check(task(""));
  EXPECT_TRUE(report.exhaustive);
  EXPECT_EQ(report.coverage.distinct_small, 3 + 9 + 27);
}

TEST_F(Sums, NoProofWithoutEveryAnswerOrTheRightLayoutOrForManyTests) {
  use_format("n in 1..3\na[n] in 0..2\n");
  EXPECT_FALSE(check(task("printf(\" \");")).exhaustive);
  use_reference([](Numbers a) { return a.size() == 3 ? Kind::out_of_reach : Kind::given; });
  EXPECT_FALSE(check(task("")).exhaustive);
  problem.reference = nullptr;
  const Report unjudged = check(task(""));
  EXPECT_FALSE(unjudged.exhaustive || unjudged.compared);
  use_format("tests 1..9\nn in 1..2\na[n] in 0..1\n");
  const Report many = check(task(""));
  EXPECT_TRUE(many.coverage.all_small && !many.exhaustive);
}

TEST_F(Sums, TheSameSeedAndCountGiveTheSameReportOnAnyThreads) {
  for (const char* format :
       {"n in 1..1000\na[n] in 0..1e9\n", "tests 1..99\nn in 1..99\na[n] in 0..1e9\n"}) {
    use_format(format);
    std::vector<Report> reports;
    for (const unsigned jobs : {1, 2, 5}) {
      options.jobs = jobs;
      options.cases = 3'000;
      options.failures =
          folder.path() / std::to_string(jobs + std::string_view(format).size() * 10);
      reports.push_back(check(task("if (n > 7 && a[2] % 100 == 37) ++sum;")));
      ASSERT_EQ(reports.back().verdict, Verdict::wrong_answer);
      EXPECT_EQ(reports.back().failure->run.input, reports[0].failure->run.input);
      EXPECT_EQ(reports.back().cases, reports[0].cases);
      EXPECT_EQ(reports.back().runs, reports[0].runs);
    }
  }
}

TEST_F(Sums, FindsStateLeftByALongerCase) {
  use_format("tests 1..100\nn in 1..1000\na[n] in 0..1e9\n");
  const Report report = check(task("sum += a[n];"));
  ASSERT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.failure->run.input, "2\n2\n0 1\n1\n0\n");
}

TEST_F(Sums, StaysWithinASlowReferenceButStillRunsFullSize) {
  std::atomic<int> timeouts = 0;
  use_reference([&](Numbers a) {
    const bool slow = a.size() > 9 || std::ranges::max(a) > 100'000;
    timeouts += slow ? 1 : 0;
    return slow ? Kind::out_of_reach : Kind::given;
  });
  const Report right = check(task(""));
  EXPECT_EQ(right.verdict, Verdict::passed);
  EXPECT_LT(timeouts, 35);  // Of 400 cases. Each stage loses a few while it learns.
  const Report crashing = check(task("if (n == 1000) abort();"));
  ASSERT_EQ(crashing.verdict, Verdict::runtime_error);
  EXPECT_EQ(crashing.failure->run.size.english(), "n = 1000");
}

TEST_F(Sums, InputsThatTheReferenceRefusesAreNeverBlamed) {
  use_format("tests 1..100\nn in 1..1000\na[n] in 0..9\n");
  use_reference([](Numbers a) { return a[0] % 2 == 0 ? Kind::illegal_input : Kind::given; });
  const Report report = check(task("if (a[0] % 2 == 0) abort();"));
  EXPECT_EQ(report.verdict, Verdict::passed);
  EXPECT_GT(report.coverage.refused, 0);
  EXPECT_EQ(check(task("if (n > 1) abort();")).failure->run.input, "1\n2\n1 0\n");
}

TEST_F(Sums, AFailureThatMayBeIllegalIsUndecided) {
  use_reference([](Numbers a) {
    if (a.size() > 9) return Kind::out_of_reach;
    return a[0] == 0 ? Kind::illegal_input : Kind::given;
  });
  EXPECT_EQ(check(task("if (n > 900) abort();")).verdict, Verdict::undecided);
}

TEST_F(Sums, NothingToRunIsUndecided) {
  use_reference([](Numbers) { return Kind::illegal_input; });
  EXPECT_EQ(check(task("")).verdict, Verdict::undecided);
  use_reference([](Numbers) { return Kind::out_of_reach; });
  EXPECT_EQ(check(task("")).verdict, Verdict::undecided);
  EXPECT_EQ(test(task(""), std::nullopt).verdict, Verdict::undecided);
}

TEST_F(Sums, AFormatThatNoInputFitsIsAnError) {
  use_format("n in 1..9; isprime(4 * n)\na[n] in 1..9\n");
  EXPECT_THROW(check(task("")), Error);
}

}  // namespace
}  // namespace upsolve::check
