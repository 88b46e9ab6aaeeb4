#include "outcome.h"

namespace upsolve::test {
namespace {

using testing::HasSubstr;

/// The real input is n and 2n. The format describes only n.
class MappedFormat : public testing::Test {
 protected:
  MappedFormat() {
    folder_.write("a.format", "n in 1..50\nmap \"pair.py\"\n");
    folder_.write("pair.py", "n = int(input())\nprint(n, 2 * n)\n");
    folder_.write("a_brute.py", "print(sum(map(int, input().split())))\n");
  }

  nlohmann::json check(const std::string& program, int exit) const {
    folder_.write("a.py", "x, y = map(int, input().split())\n" + program + "\n");
    return json_outcome({"check", "a.py", "--cases", "100", "--seed", "1"}, exit, here_);
  }

  TempFolder folder_;
  CommandOptions here_{.folder = folder_.path()};
};

TEST_F(MappedFormat, GivesTheRealInputs) {
  EXPECT_EQ(run_upsolve({"gen", "a.format", "--all", "--count", "2"}, here_).out, "1 2\n\n2 4\n");
}

TEST_F(MappedFormat, ShrinksTheSimpleInputAndReportsTheRealOne) {
  const nlohmann::json report = check("print(x + min(y, 41))", 1);
  EXPECT_EQ(report.at("input"), "21 42\n");
  EXPECT_EQ(folder_.read(report.at("saved").get<std::string>()), "21 42\n");
}

TEST_F(MappedFormat, RunsExamplesAsTheyAre) {
  folder_.write("a.in", "100 7\n");
  folder_.write("a.out", "107\n");
  EXPECT_EQ(check("print(3 * x)", 1).at("input"), "100 7\n");
}

TEST_F(MappedFormat, SkipsWhatTheMapRefuses) {
  folder_.write("pair.py", "n = int(input())\nif n < 30: raise SystemExit(77)\nprint(n, 2 * n)\n");
  EXPECT_EQ(check("print(0)", 1).at("input"), "30 60\n");
}

TEST_F(MappedFormat, BlamesAMapThatFails) {
  folder_.write("pair.py", "print(1 // 0)\n");
  EXPECT_THAT(check("print(x + y)", 3).dump(), HasSubstr("pair.py"));
}

TEST_F(MappedFormat, ValidatesOnlyWithACheckLine) {
  folder_.write("real.in", "3 7\n");
  EXPECT_EQ(run_upsolve({"validate", "a.format", "real.in"}, here_).exit, 3);
  folder_.write("a.format", "n in 1..50\ncheck \"legal.py\"\nmap \"pair.py\"\n");
  folder_.write("legal.py", "x, y = map(int, input().split())\nassert y == 2 * x\n");
  EXPECT_EQ(run_upsolve({"validate", "a.format", "real.in"}, here_).exit, 1);
  folder_.write("real.in", "3 6\n");
  EXPECT_EQ(run_upsolve({"validate", "a.format", "real.in"}, here_).exit, 0);
}

TEST(FormatOption, GivesAFolderAFormat) {
  const TempFolder folder;
  const CommandOptions here{.folder = folder.path()};
  folder.write("problem/1.in", "3\n");
  folder.write("problem/1.out", "9\n");
  folder.write("mine.format", "n in 1..50\n");
  folder.write("right.py", "print(int(input()) ** 2)\n");
  folder.write("wrong.py", "print(int(input()) ** 2 % 1000)\n");
  const nlohmann::json report = json_outcome({"check", "problem", "wrong.py", "--ref", "right.py",
                                              "--format", "mine.format", "--cases", "100"},
                                             1, here);
  EXPECT_EQ(report.at("input"), "32\n");
}

TEST(FormatOption, ReplacesAProblemsOwnFormat) {
  const TempFolder folder;
  const CommandOptions here{.folder = folder.path()};
  folder.write("problem/problem.format", "this is not read\n");
  folder.write("problem/1.in", "7\n");
  folder.write("problem/1.out", "7\n");
  folder.write("mine.format", "n in 7..8\n");
  for (const std::string problem : {"problem", "9655"}) {
    EXPECT_EQ(run_upsolve({"gen", problem, "--all", "--format", "mine.format"}, here).out,
              "7\n\n8\n");
  }
  const CommandResult missing = run_upsolve({"gen", "9655", "--format", "absent.format"}, here);
  EXPECT_EQ(missing.exit, 2);
  EXPECT_THAT(missing.err, HasSubstr("absent.format"));
}

TEST(FormatOption, ProvesNothingAboutABuiltInProblem) {
  const TempFolder folder;
  folder.write("mine.format", "n in 1..12\n");
  folder.write("a.py", "print('SK' if int(input()) % 2 else 'CY')\n");
  const CommandResult result =
      run_upsolve({"check", "9655", "a.py", "--format", "mine.format", "--cases", "50"},
                  {.folder = folder.path()});
  EXPECT_THAT(result.out, HasSubstr("agrees with the reference"));
}

TEST(TypedFormat, ItsWarningReachesEachCommand) {
  const TempFolder folder;
  const CommandOptions here{.folder = folder.path()};
  folder.write("problem/problem.format", "1 ≤ N ≤ 2\n1 ≤ A_i ≤ 3\n");
  folder.write("real.in", "2\n1 1\n");
  folder.write("a.py", "print(input())\n");
  for (const std::vector<std::string>& words :
       {std::vector<std::string>{"gen", "problem"},
        {"validate", "problem", "real.in"},
        {"check", "problem", "a.py", "--ref", "a.py", "--cases", "3"}}) {
    const CommandResult result = run_upsolve(words, here);
    EXPECT_THAT(result.out + result.err, HasSubstr("write: 1 <= A[N] <= 3")) << words[0];
  }
}

}  // namespace
}  // namespace upsolve::test
