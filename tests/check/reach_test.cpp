// Inputs that only growing, a slow reference's frontier or a draft leads to.

#include <algorithm>

#include "fakes.h"

namespace upsolve::check {
namespace {

using AnswerKind = problem::Answer::Kind;

/// Takes as long as `seconds` says, on the fake clock.
class SlowReference : public problem::Reference {
 public:
  SlowReference(std::shared_ptr<problem::Reference> right, FakeClock& clock,
                std::function<double(const format::Case&)> seconds)
      : right_(std::move(right)), clock_(clock), seconds_(std::move(seconds)) {}

  Label name() const override { return "brute"; }
  problem::Answer answer(const problem::TestInput& input,
                         const problem::CallOptions& call) const override {
    const double needed = seconds_(input.parsed->cases.front());
    clock_.advance(std::min(needed, call.seconds));
    return needed > call.seconds ? problem::Answer{AnswerKind::out_of_reach}
                                 : right_->answer(input, call);
  }

 private:
  std::shared_ptr<problem::Reference> right_;
  FakeClock& clock_;
  std::function<double(const format::Case&)> seconds_;
};

TEST_F(Timed, AFaultBeyondAQuickAnswerOfTheReferenceIsFound) {
  const format::Field n = problem.format->field("n");
  // A second at n = 1,000.
  problem.reference =
      std::make_shared<SlowReference>(problem.reference, clock, [=](const format::Case& data) {
        return 1e-6 * static_cast<double>(data.integer(n) * data.integer(n));
      });
  for (options.seed = 1; options.seed <= 3; ++options.seed) {
    options.failures = folder.path() / std::to_string(options.seed);
    EXPECT_EQ(check(fake_task([](FakeRun& run) { run.sum += run.a.size() > 700 ? 1 : 0; })).verdict,
              Verdict::wrong_answer);
  }
}

TEST_F(Timed, OneSizeIsRaisedThoughTheReferenceCannotBearTheOther) {
  use_format("n in 1..1000\na[n] in 0..1e9\nk in 1..1000\nb[k] in 0..1\n");
  const format::Field k = problem.format->field("k");
  problem.reference = std::make_shared<SlowReference>(
      problem.reference, clock,
      [=](const format::Case& data) { return data.integer(k) > 10 ? 100.0 : 0.001; });
  for (options.seed = 1; options.seed <= 8; ++options.seed) {
    options.failures = folder.path() / std::to_string(options.seed);
    const Report report =
        check(fake_task([](FakeRun& run) { run.sum += run.a.size() > 300 ? 1 : 0; }));
    EXPECT_EQ(report.verdict, Verdict::wrong_answer)
        << options.seed << ": n = " << report.reach[0].compared.value_or(0);
  }
}

TEST_F(Timed, InputsGrowWhereNearlyAllRandomOnesAreRefused) {
  use_reference([](Numbers a) {
    const auto jumps = [](std::int64_t left, std::int64_t right) {
      return std::abs(left - right) != 1;
    };
    return std::ranges::adjacent_find(a, jumps) == a.end() ? AnswerKind::given
                                                           : AnswerKind::illegal_input;
  });
  const Report report =
      check(fake_task([](FakeRun& run) { run.sum += run.a.size() > 40 ? 1 : 0; }));
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
}

/// Ends only on the example.
class HangingValidator : public problem::Validator {
 public:
  explicit HangingValidator(FakeClock& clock) : clock_(clock) {}

  Label name() const override { return "validator"; }
  problem::Judgement validate(std::string_view input,
                              const problem::CallOptions& call) const override {
    if (input == "3\n1 2 3\n") return {};
    clock_.advance(call.seconds);
    return {problem::Judgement::Kind::failed, verbatim("time limit")};
  }

 private:
  FakeClock& clock_;
};

TEST_F(Timed, AGrownInputThatHangsTheValidatorIsLeftOut) {
  problem.format = nullptr;
  problem.reference = std::make_shared<FunctionReference>(
      [](const problem::TestInput&) { return problem::Answer{.text = "6\n"}; });
  add_example("3\n1 2 3\n", "6\n");
  problem.examples.push_back(problem.examples.back());
  problem.examples.back().is_sample = false;
  problem.validators = {std::make_shared<HangingValidator>(clock)};
  const Report report = check(fake_task());
  EXPECT_EQ(report.verdict, Verdict::passed) << report.message.english();
  EXPECT_GT(report.coverage.refused, 0);
  EXPECT_EQ(report.coverage.grown, 0);
}

TEST_F(Timed, AFailureThatADraftMadeIsUndecided) {
  problem.draft = {std::exchange(problem.format, nullptr), {verbatim("The sum is odd.")}};
  const Report report = check(fake_task([](FakeRun& run) { run.sum += run.sum == 2 ? 1 : 0; }));
  EXPECT_TRUE(report.failure_is_in_doubt());
  EXPECT_EQ(report.failure.value().run.input, "1\n2\n");
  EXPECT_EQ(report.unread.size(), 1);
  EXPECT_EQ(report.failure->saved.value().parent_path().filename(), "undecided");
}

TEST_F(Timed, AFailedExampleIsAFailureEvenWithADraft) {
  problem.draft = {std::exchange(problem.format, nullptr), {verbatim("The sum is odd.")}};
  add_example("2\n1 2\n", "3\n");
  EXPECT_EQ(check(fake_task([](FakeRun& run) { ++run.sum; })).verdict, Verdict::wrong_answer);
}

}  // namespace
}  // namespace upsolve::check
