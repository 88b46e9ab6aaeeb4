#include "tabulate/tabulate.h"

#include <gmock/gmock.h>

#include <functional>
#include <utility>

#include "base/interrupt.h"
#include "tabulate/far_value.h"

namespace upsolve::tabulate {
namespace {

using pattern::FarPoint;
using pattern::Integer;
using pattern::Point;
using testing::ElementsAre;
using testing::HasSubstr;

Ranges ranges_of(const std::vector<std::string>& texts) {
  std::vector<Source> sources;
  sources.reserve(texts.size());
  for (const std::string& text : texts) sources.push_back({"", text});
  return Ranges(sources);
}

template <class Work>
std::string error_of(const Work& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.message().english();
  }
  return "no error";
}

class FakeOracle final : public Oracle {
 public:
  explicit FakeOracle(std::function<Reply(const FarPoint&)> reply) : reply_(std::move(reply)) {}

  Reply ask(const FarPoint& point, double, std::stop_token) const override { return reply_(point); }
  bool cuts_numbers() const override { return true; }

 private:
  std::function<Reply(const FarPoint&)> reply_;
};

Reply says(const Integer& number) {
  return {.answer = number.get_str()};
}

Reply crashes() {
  return {.kind = Reply::Kind::failed, .cause = verbatim("crash")};
}

TEST(Ranges, ListPointsWithExpressionsAndEarlierNames) {
  EXPECT_THAT(ranges_of({"n=-1..1"}).points(), ElementsAre(Point{-1}, Point{0}, Point{1}));
  EXPECT_EQ(ranges_of({"n = 1e3..2^10"}).points().size(), 25);
  EXPECT_THAT(ranges_of({"n=0..2", "k=1..n", "m=7"}).points(),
              ElementsAre(Point{1, 1, 7}, Point{2, 1, 7}, Point{2, 2, 7}));
}

TEST(Ranges, NameEachMistake) {
  const auto mistake = [](const std::vector<std::string>& texts) {
    return error_of([&] { ranges_of(texts); });
  };
  EXPECT_THAT(mistake({"1..5"}), HasSubstr("the name of a parameter"));
  EXPECT_EQ(mistake({"n=5..1"}), "this range is empty");
  EXPECT_EQ(mistake({"n=1..m", "m=1..3"}), "'m' is not an earlier parameter");
  EXPECT_EQ(mistake({"n=1..3", "n=1..3"}), "n is given more than once");
  EXPECT_EQ(mistake({"n=1..10^19"}), "a bound must be between -10^18 and 10^18");
  EXPECT_EQ(mistake({"n=0..100000"}), "a table may have at most 100,000 values");
  EXPECT_EQ(mistake({"n=1..1e18", "k=n..0"}), "a table may have at most 100,000 values");
  EXPECT_EQ(mistake({"n=1..3", "k=n..0"}), "these ranges hold no values");
  EXPECT_EQ(mistake({"n=1..100000"}), "no error");
}

TEST(Ranges, KeepOnlyBoundsBetweenParameters) {
  const Ranges ranges = ranges_of({"n=0..5", "k=0..n"});
  const Integer huge("1000000000000000000000000");
  EXPECT_EQ(ranges.keeps_relations({100, 100}), true);
  EXPECT_EQ(ranges.keeps_relations({100, 101}), false);
  EXPECT_EQ(ranges.keeps_relations({huge, huge}), true);
  EXPECT_EQ(ranges.keeps_relations({huge, huge + 1}), false);
  EXPECT_EQ(ranges_of({"n=1..5", "k=0..n-1"}).keeps_relations({huge, 9}), true);
  EXPECT_EQ(ranges_of({"n=1..5", "k=0..n-1"}).keeps_relations({huge, huge}), false);
  EXPECT_EQ(ranges_of({"n=1..5", "k=0..2^n"}).keeps_relations({huge, 9}), std::nullopt);
}

TEST(InputTemplate, FillsGapsAndKnowsItsLayout) {
  const std::vector<std::string> names = {"n", "m"};
  const auto read = [&](const std::string& text) { return InputTemplate({"", text}, names); };
  EXPECT_EQ(InputTemplate(2).at({3, -4}), "3 -4\n");
  EXPECT_EQ(read(R"(1\n{m} {{x}} {n})").at({3, 4}), "1\n4 {x} 3\n");
  const InputLayout layout = *read(R"(1\n{m} 5 {n})").layout();
  EXPECT_TRUE(layout.counts_tests);
  EXPECT_THAT(layout.tokens, ElementsAre(1, std::nullopt, 0));
  EXPECT_FALSE(read("1 {n} {m}").layout()->counts_tests);
  EXPECT_FALSE(read("{n}x{m}").layout());
  EXPECT_FALSE(read("{n}{m}").layout());
  EXPECT_EQ(error_of([&] { read("{n}"); }), "--input does not use m");
  EXPECT_EQ(error_of([&] { read("{n} {k}"); }), "'k' is not a parameter");
  EXPECT_EQ(error_of([&] { read("{n} {m"); }), "this brace is not closed");
}

TEST(Tabulate, EndsAtTheFirstFailureWithAnyNumberOfJobs) {
  const FakeOracle oracle([](const FarPoint& point) {
    return point[0] == 7 ? crashes() : point[0] == 3 ? Reply{Reply::Kind::skipped} : says(point[0]);
  });
  for (const unsigned jobs : {1, 4}) {
    const Tabulation table = tabulate(oracle, ranges_of({"n=1..50"}), {.jobs = jobs});
    EXPECT_EQ(table.values.entries.size(), 5);
    EXPECT_THAT(table.skipped, ElementsAre(Point{3}));
    ASSERT_EQ(table.failures.size(), 1);
    EXPECT_EQ(table.failures[0].point, Point{7});
    EXPECT_EQ(table.cut, Cut::none);
  }
}

TEST(Tabulate, KeepsAllOfAGridThatIsInReach) {
  const FakeOracle oracle(
      [](const FarPoint& point) { return point[0] * point[1] > 12 ? crashes() : says(1); });
  for (const unsigned jobs : {1, 4}) {
    const Tabulation table = tabulate(oracle, ranges_of({"n=1..8", "m=1..8"}), {.jobs = jobs});
    EXPECT_EQ(table.values.entries.size(), 8 + 6 + 4 + 3 + 2 + 2 + 1 + 1);
    EXPECT_EQ(table.failures.size(), 5);  // 4×4, 3×5, 5×3, 2×7 and 7×2.
  }
}

TEST(Tabulate, KeepsWhatItHasWhenTheWorkIsCutShort) {
  struct HandClock : Clock {
    double now() const override { return time; }
    double time = 0;
  } clock;
  const FakeOracle slow([&](const FarPoint&) { return says(++clock.time); });
  Tabulation table = tabulate(slow, ranges_of({"n=1..50"}), {.seconds = 4.5, .clock = &clock});
  EXPECT_EQ(table.values.entries.size(), 5);
  EXPECT_EQ(table.cut, Cut::out_of_time);

  const FakeOracle stopped(
      [](const FarPoint& point) { return point[0] < 9 ? says(1) : throw Interrupted(); });
  table = tabulate(stopped, ranges_of({"n=1..50"}), {});
  EXPECT_EQ(table.values.entries.size(), 8);
  EXPECT_EQ(table.cut, Cut::interrupted);
}

/// The far value of a program that prints n * n up to 30, and `beyond` after that.
FarValue far_square(const Integer& n, const std::function<Reply(const Integer&)>& beyond,
                    std::uint64_t modulus = 0) {
  const FakeOracle oracle([&](const FarPoint& point) {
    return point[0] >= 1 && point[0] <= 30 ? says(point[0] * point[0]) : beyond(point[0]);
  });
  const Ranges ranges = ranges_of({"n=1..30"});
  const Tabulation table = tabulate(oracle, ranges, {});
  const std::optional<pattern::Guess> guess = pattern::find_guess(table.values, modulus);
  return far_value({oracle, ranges, table, guess, modulus}, {n});
}

TEST(FarValue, AsksTheProgramAndThenTheGuess) {
  const auto right = [](const Integer& n) { return says(n * n); };
  const auto crash = [](const Integer&) { return crashes(); };
  EXPECT_EQ(far_square(100, right).status, Status::computed);
  EXPECT_EQ(far_square(100, right, 7).answer, "4");
  EXPECT_EQ(far_square(30, crash).status, Status::computed);
  EXPECT_EQ(far_square(100, crash).status, Status::conjectured);
  EXPECT_EQ(far_square(100, crash).answer, "10000");
  EXPECT_EQ(far_square(0, crash).status, Status::unknown);
  EXPECT_EQ(far_square(100, [](const Integer&) { return Reply{Reply::Kind::skipped}; }).status,
            Status::unknown);
}

TEST(FarValue, BelievesTheProgramOverTheGuess) {
  const FarValue value = far_square(100, [](const Integer& n) { return says(n); });
  EXPECT_EQ(value.status, Status::computed);
  EXPECT_EQ(value.answer, "100");
  EXPECT_TRUE(value.refutes_guess);
  // The same answer at the largest int is no sign of an overflow here.
  const auto capped = [](const Integer& n) { return says(std::min<Integer>(n, 1000)); };
  EXPECT_EQ(far_square(3'000'000'001, capped).status, Status::computed);
}

TEST(FarValue, DoesNotCallAnOverflowComputed) {
  const FarValue wrapped =
      far_square(1'000'000, [](const Integer& n) { return says(int(Integer(n * n).get_si())); });
  EXPECT_EQ(wrapped.status, Status::conjectured);
  EXPECT_EQ(wrapped.answer, "1000000000000");
  // A loop from 1 to n, with n read into an int, where it is negative.
  const FarValue cut = far_square(
      3'000'000'001, [](const Integer& n) { return says(std::max(0, int(n.get_si()))); });
  EXPECT_EQ(cut.status, Status::conjectured);
  EXPECT_THAT(cut.notes[0].english(), HasSubstr("n = -1294967295"));
}

}  // namespace
}  // namespace upsolve::tabulate
