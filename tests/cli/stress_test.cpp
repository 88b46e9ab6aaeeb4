#include "outcome.h"

namespace upsolve::test {
namespace {

using testing::HasSubstr;

/// A count of cases, not a budget, so that a busy machine changes nothing.
nlohmann::json checked(std::vector<std::string> words, int exit,
                       const CommandOptions& options = {}) {
  words.insert(words.begin(), "check");
  words.insert(words.end(), {"--cases", "20000", "--seed", "1", "--no-sanitize"});
  return json_outcome(words, exit, options);
}

TEST(Check, TheStoneGame) {
  const auto wrong = checked({"9655", example("stones/wrong/short_table.py")}, 1);
  EXPECT_EQ(wrong.at("verdict"), "runtime-error");
  EXPECT_EQ(wrong.at("input"), "1\n");
  EXPECT_EQ(wrong.at("expected"), "SK\n");
  EXPECT_EQ(wrong.at("saved"), "upsolve-failures/boj-9655/1.in");
  EXPECT_EQ(wrong.at("seed"), "1");
}

TEST(Check, RareFaultsOfRealPrograms) {
  const auto cards = checked({"2511", example("cards/wrong/early_stop.cpp")}, 1);
  EXPECT_EQ(cards.at("input"), "0 1 2 3 4 5 6 7 8 9\n1 0 2 3 4 5 6 7 8 9\n");
  const std::string stale =
      checked({"1672c", example("unequal/wrong/stale_array.cpp")}, 1).at("input");
  EXPECT_EQ(stale, "2\n3\n1 1 1\n2\n1 1\n");
  const std::string order =
      checked({"1672f1", example("shuffling/wrong/position_order.py")}, 1).at("input");
  EXPECT_LE(std::stoi(order.substr(2)), 6);
  EXPECT_EQ(checked({"1672b", example("aaab/wrong/totals_only.py")}, 1).at("input"), "1\nABBAAB\n");
}

TEST(Check, AQuadraticProgramGetsItsShapeAndGrowth) {
  const auto slow = checked(
      {"1672f1", example("shuffling/wrong/scan_every_layer.cpp"), "--time-limit", "0.3"}, 1);
  EXPECT_EQ(slow.at("verdict"), "time-limit");
  EXPECT_GE(slow.at("growth").size(), 2);
  EXPECT_GT(slow.at("input").get<std::string>().size(), 100'000);
}

TEST(Check, TheShortFormSaysWhatItTook) {
  const CommandResult result =
      run_upsolve({"check", example("subarray/subarray.cpp"), "--budget", "0.5", "--no-sanitize"});
  EXPECT_EQ(result.exit, 0) << result.out;
  EXPECT_THAT(result.err, HasSubstr("subarray_brute.py"));
  EXPECT_THAT(result.out, HasSubstr("evidence but not proof"));
}

TEST(Check, LayoutCountsByLinesAndSpoilsAProofByTokens) {
  const TempFolder folder;
  folder.write("a.format", "n in 1..20\n");
  folder.write("a_brute.py",
               "n = int(input())\nfor i in range(n): print(('*' * (i + 1)).rjust(n))\n");
  folder.write("a.py", "for i in range(int(input())): print('*' * (i + 1))\n");
  const CommandOptions here{.folder = folder.path()};
  const auto tokens = checked({"a.py"}, 0, here);
  EXPECT_EQ(tokens.at("exhaustive"), false);
  EXPECT_THAT(tokens.at("notes").dump(), HasSubstr("--compare lines"));
  EXPECT_EQ(checked({"a.py", "--compare", "lines"}, 1, here).at("input"), "2\n");
}

TEST(Check, ABruteForceThatOverflowsBlamesNobody) {
  const TempFolder folder;
  folder.write("a.format", "n in 1..60\n");
  folder.write("a.py", "print(2 ** int(input()))\n");
  folder.write("a_brute.c", R"(#include <stdio.h>
int main(void) { int n, p = 1; scanf("%d", &n); while (n--) p *= 2; printf("%d\n", p); })");
  const auto report =
      json_outcome({"check", "a.py", "--cases", "100"}, 0, {.folder = folder.path()});
  EXPECT_EQ(report.at("exhaustive"), false);
  EXPECT_THAT(report.at("notes").dump(), HasSubstr("a_brute.c, line 2"));
}

TEST(Check, AGeneratorsInputIsValidatedAndShrunk) {
  const TempFolder folder;
  folder.write("a.format", "n in 1..1e9\n");
  folder.write("ref.py", "print(0)\n");
  folder.write("a.py", "print(int(int(input()) % 77777 == 0))\n");
  folder.write("good.py", "print(77777)\n");
  folder.write("bad.py", "print(0)\n");
  const CommandOptions here{.folder = folder.path()};
  EXPECT_THAT(checked({"a.py", "--ref", "ref.py", "--gen", "bad.py"}, 2, here).dump(),
              HasSubstr("bad.py with seed"));
  EXPECT_EQ(checked({"a.py", "--ref", "ref.py", "--gen", "good.py"}, 1, here).at("input"),
            "77777\n");
}

TEST(Check, AProgramCannotDriveTheTerminalOrBreakTheJson) {
  const TempFolder folder;
  const std::string program = folder.write(
      "a.py", "import os\nos.write(1, b'\\x1b[2J\\xff')\nos.write(2, b'\\x1b]0;x\\x07')\n");
  const CommandResult result = run_upsolve({"check", "9655", program});
  EXPECT_THAT(result.out, HasSubstr("\\x1b[2J\\xff"));
  EXPECT_THAT(result.out + result.err, testing::Not(HasSubstr("\x1B")));
  EXPECT_EQ(checked({"9655", program}, 1).at("got"), "\x1B[2J\uFFFD");
}

TEST(Test, ShowsOneRunOrAllExamples) {
  EXPECT_THAT(run_upsolve({"test", "2511", example("cards/right.py")}).out,
              HasSubstr("3 of 3 passed"));
  const auto one =
      json_outcome({"test", "9655", example("stones/right.py"), "-"}, 0, {.input = "4"});
  EXPECT_EQ(one.at("tests").at(0).at("output"), "CY\n");
}

TEST(Test, ARunThatWasNotComparedHasNotPassed) {
  const TempFolder folder;
  folder.write("a/1.in", "1\n");
  folder.write("a/1.out", "1\n");
  folder.write("saved/1.in", "2\n");
  folder.write("a.py", "print(1)\n");
  EXPECT_THAT(run_upsolve({"test", "a", "a.py", "--save", "saved"}, {.folder = folder.path()}).out,
              HasSubstr("1 of 2 passed, and 1 ran but could not be compared"));
}

TEST(Check, SaysThatTheProblemComesFirst) {
  const CommandResult result =
      run_upsolve({"check", example("subarray/subarray.cpp"), example("subarray/subarray.format")});
  EXPECT_EQ(result.exit, 2);
  EXPECT_THAT(result.err, HasSubstr("the problem comes first"));
}

TEST(Check, AFolderInAUsersOwnLanguageStartsAtItsMainFile) {
  const TempFolder folder;
  folder.write("upsolve/settings.toml", "[mine]\nextensions = ['.py']\nrun = 'python3 {source}'\n");
  folder.write("program/lib.py", "");
  folder.write("program/sol.py", "if __name__ == '__main__': print('SK')\n");
  json_outcome(
      {"test", "9655", "program", "--text", "1"}, 0,
      {.folder = folder.path(), .environment = {"XDG_CONFIG_HOME=" + folder.path().string()}});
}

TEST(Shrink, StartsFromAGivenInput) {
  const auto result = json_outcome(
      {"shrink", example("subarray/subarray.format"), example("subarray/wrong/empty_run.cpp"), "-",
       "--ref", example("subarray/subarray_brute.py")},
      1, {.input = "4\n-8 -3 -60 -5\n"});
  EXPECT_EQ(result.at("input"), "1\n-1\n");
  EXPECT_GT(result.at("shrink_runs"), 0);
}

class ShownCode : public testing::TestWithParam<const char*> {};

TEST_P(ShownCode, Passes) {
  const TempFolder folder;
  const std::string program =
      folder.write("a.cpp", run_upsolve({"show", GetParam(), "--code"}).out);
  const auto report = json_outcome(
      {"check", GetParam(), program, "--cases", "1500", "--seed", "1", "--no-sanitize"}, 0);
  EXPECT_EQ(report.at("compared"), true);
}

INSTANTIATE_TEST_SUITE_P(Builtin, ShownCode,
                         testing::Values("2511", "9655", "9656", "9657", "9658", "9659", "9660",
                                         "9661", "1672a", "1672b", "1672c", "1672f1", "1672f2"));

}  // namespace
}  // namespace upsolve::test
