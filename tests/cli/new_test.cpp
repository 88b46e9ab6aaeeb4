#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <vector>

#include "cli/outcome.h"

namespace upsolve::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class New : public testing::Test {
 protected:
  /// A statement with these sentences added to its sections on the input and the output.
  static std::string statement(const std::string& on_input = "",
                               const std::string& on_output = "") {
    return "# Twice\n\n## Input\n\nThe only line contains an integer $n$ ($1 \\le n \\le 50$). " +
           on_input + "\n\n## Output\n\nPrint $2n$. " + on_output +
           "\n\n## Sample Input 1\n\n```\n20\n```\n\n## Sample Output 1\n\n```\n40\n```\n";
  }
  nlohmann::json run(const std::vector<std::string>& arguments, int exit,
                     const std::string& input = "") {
    return json_outcome(arguments, exit, {.input = input, .folder = root_.path()});
  }
  nlohmann::json check(const std::string& printed, int exit) {
    root_.write("a/a.py", "n = int(input())\nprint(" + printed + ")\n");
    root_.write("a/a_brute.py", "print(2 * int(input()))\n");
    return run({"check", "a/a.py", "--cases", "60", "--seed", "1"}, exit);
  }

  TempFolder root_;
  const std::string guarantee_ = "It is guaranteed that $n$ is a lucky number of Mira.";
};

TEST_F(New, LeadsFromAPasteToACounterexample) {
  const nlohmann::json made = run({"new", "a"}, 0, statement());
  EXPECT_EQ(made["folder"], "a");
  EXPECT_EQ(made["examples"], 1);
  EXPECT_EQ(made["complete"], true);
  EXPECT_EQ(made["format"], root_.read("a/problem.format"));
  EXPECT_EQ(root_.read("a/1.out"), "40\n");
  EXPECT_EQ(run({"draft", "a"}, 0)["format"], made["format"]);
  EXPECT_EQ(check("2 * n if n != 7 else 0", 1)["input"], "7\n");
}

TEST_F(New, DoubtsAFailureThatADraftFinds) {
  const nlohmann::json made = run({"new", "a"}, 0, statement(guarantee_));
  EXPECT_EQ(made["complete"], false);
  EXPECT_FALSE(exists(root_.path() / "a/problem.format"));
  const nlohmann::json report = check("2 * n if n != 7 else 0", 3);
  EXPECT_EQ(report["input"], "7\n");
  EXPECT_THAT(report["unread"].dump(), HasSubstr("lucky number"));
}

TEST_F(New, IsNotNeededWhereAFolderHasTheStatement) {
  root_.write("a/statement.md", statement());
  EXPECT_EQ(check("2 * n if n != 7 else 0", 3)["input"], "7\n");
  EXPECT_EQ(run({"test", "a/a.py"}, 0)["tests"].size(), 1);
}

TEST_F(New, AddsToAFolderAndReplacesNothing) {
  root_.write("a/upsolve.yaml", "title: Mine\n");
  root_.write("a/1.in", "20\n");
  root_.write("a/1.out", "40.0\n");
  const std::string guess = run({"draft", "a"}, 0)["format"];
  root_.write("a/problem.format.draft", guess);
  const std::string text = statement(guarantee_, "The absolute error must not exceed $10^{-4}$.");
  EXPECT_EQ(run({"new", "a"}, 0, text)["examples"], 1);
  EXPECT_EQ(root_.read("a/upsolve.yaml"), "title: Mine\n");
  EXPECT_EQ(root_.read("a/1.out"), "40.0\n");
  EXPECT_EQ(root_.read("a/problem.format.draft"), guess);
  // The statement's tolerance and bounds are used all the same.
  check("2 * n + 1e-6 if n <= 50 else 0", 0);
  EXPECT_THAT(run({"new", "a", example("statements/longest-rise.txt")}, 2)["error"],
              HasSubstr("another problem"));
  EXPECT_FALSE(exists(root_.path() / "a/2.in"));
}

TEST_F(New, AnAbsoluteErrorAllowsNoRelativeOne) {
  run({"new", "a"}, 0, statement("", "The absolute error must not exceed $10^{-4}$."));
  EXPECT_THAT(root_.read("a/upsolve.yaml"), HasSubstr("absolute_error: 0.0001\n"));
  check("2 * n + 0.00009", 0);
  check("2 * n * 1.00009", 1);
}

TEST_F(New, ARelativeErrorFromARoundedZeroProvesNothing) {
  run({"new", "a"}, 0, statement("", "The relative error must not exceed $10^{-4}$."));
  root_.write("a/1.out", "0.000000\n");
  root_.write("a/a.py", "print(6.1e-17)\n");
  run({"test", "a/a.py"}, 3);
  root_.write("a/upsolve.yaml", "relative_error: 1e-4\nabsolute_error: 0\n");
  run({"test", "a/a.py"}, 1);
}

TEST_F(New, BlamesNoSmallErrorIfTheToleranceWasNotRead) {
  run({"new", "a"}, 0, statement("", "You may be off by $10^{-6}$."));
  EXPECT_THAT(check("2 * n + 1e-7", 3)["message"], HasSubstr("may allow an error"));
  EXPECT_EQ(run({"test", "a/a.py"}, 3)["tests"][0]["verdict"], "undecided");
  check("f'{2 * n * 10**7 + 1}e-7'", 3);
  check("2 * n + 1.5", 1);
  root_.write("a/upsolve.yaml", "float: 0\n");
  check("2 * n + 1e-7", 1);
}

TEST_F(New, BlamesNoDecimalsIfTheErrorMayHaveAnySize) {
  run({"new", "a"}, 0, statement("", "The absolute error must not exceed 2."));
  EXPECT_THAT(check("2 * n + 1.5", 3)["message"], HasSubstr("may allow an error"));
  check("'none'", 1);
}

TEST_F(New, SaysThatItAssumesOneRightList) {
  run({"new", "a"}, 0, statement("", "These are integers."));
  EXPECT_THAT(check("0", 1)["notes"].dump(), HasSubstr("only one output"));
  root_.write("a/upsolve.yaml", "many_answers: false\n");
  EXPECT_THAT(check("0", 1)["notes"].dump(), Not(HasSubstr("only one output")));
}

TEST_F(New, TakesTheWordForNoAnswerOnlyInItsOwnLetterCase) {
  run({"new", "a"}, 0, statement("", "If there is no way, print NO. Otherwise print any of them."));
  check("'no' if n == 7 else 2 * n", 3);
  check("'NO' if n == 7 else 2 * n", 1);
}

TEST_F(New, DoubtsTheLetterCaseOfWhatFollowsAYes) {
  std::string text = statement("", "You can print YES in any case.");
  text.replace(text.rfind("40"), 2, "YES\nRW");
  run({"new", "a"}, 0, text);
  root_.write("a/a.py", "print('YES\\nrw')\n");
  EXPECT_THAT(run({"test", "a/a.py"}, 3)["message"], HasSubstr("only in letter case"));
  root_.write("a/a.py", "print('Yes\\nRW')\n");
  run({"test", "a/a.py"}, 0);
  root_.write("a/upsolve.yaml", "ignore_case: false\n");
  run({"test", "a/a.py"}, 1);
}

TEST_F(New, AsksForACheckerWhereManyOutputsAreRight) {
  run({"new", "a"}, 0, statement("", "If there are several answers, print any of them."));
  const nlohmann::json differs = check("2 * n + 1", 3);
  EXPECT_THAT(differs["message"], HasSubstr("many right outputs"));
  EXPECT_GE(differs["cases"], 50);
  root_.write("checker.py", run({"starter", "a", "checker"}, 0)["code"].get<std::string>());
  run({"test", "a/a.py", "--checker", "checker.py"}, 1);
  run({"test", "a", "a/a_brute.py", "--checker", "checker.py"}, 0);
}

TEST_F(New, FindsASureFailureAmongManyRightOutputs) {
  run({"new", "a"}, 0,
      statement("",
                "If it is impossible, print -1. If there are several answers, print any of them."));
  const nlohmann::json refused = check("-1 if n >= 30 else 2 * n + 1", 1);
  EXPECT_EQ(refused["verdict"], "wrong-answer");
  EXPECT_EQ(refused["input"], "30\n");
  // The runs that print 0 cannot be judged, so they do not make it flaky.
  EXPECT_EQ(check("__import__('random').choice([-1, 0]) if n > 25 else 2 * n", 1)["verdict"],
            "wrong-answer");
  EXPECT_EQ(check("2 * n + 1 + 0 // (n - 9)", 1)["verdict"], "runtime-error");
}

TEST_F(New, AnOpenCaseOfYesIsNoInconsistency) {
  run({"new", "a"}, 0, statement());
  root_.write("a/upsolve.yaml", "judge: codeforces\n");
  root_.write("a/problem.format", "tests 1..9\nn in 1..9\n");
  root_.write("a/1.in", "1\n1\n");
  root_.write("a/1.out", "NO\n");
  root_.write("a/a.py", "for case in range(int(input())):\n    print('No' if case else 'NO')\n");
  run({"check", "a/a.py", "--cases", "60", "--seed", "1"}, 0);
}

TEST_F(New, TheCaseOfYesIsOpenOnCodeforcesIfTheStatementIsSilent) {
  run({"new", "a"}, 0, statement());
  root_.write("a/1.out", "YES\n");
  root_.write("a/a.py", "print('Yes' if int(input()) > 9 else 'No')\n");
  root_.write("a/a_brute.py", "print('YES' if int(input()) > 9 else 'NO')\n");
  run({"test", "a/a.py"}, 1);
  root_.write("a/upsolve.yaml", "judge: codeforces\n");
  EXPECT_THAT(run({"test", "a/a.py"}, 3)["message"], HasSubstr("letter case of YES"));
  run({"test", "a/a.py", "--ignore-case"}, 0);
  root_.write("a/a_brute.py", "print('YES' if int(input()) > 8 else 'NO')\n");
  EXPECT_EQ(run({"check", "a/a.py", "--cases", "60"}, 1)["input"], "9\n");
  root_.write("a/upsolve.yaml", "judge: codeforces\nignore_case: false\n");
  run({"test", "a/a.py"}, 1);
}

TEST_F(New, TwoOpenDifferencesTogetherAreOpen) {
  run({"new", "a"}, 0, statement("", "Small rounding errors are accepted."));
  root_.write("a/upsolve.yaml", "judge: codeforces\n");
  root_.write("a/1.out", "YES\n0.6666667\n");
  root_.write("a/a.py", "print('Yes\\n0.666666667')\n");
  run({"test", "a/a.py"}, 3);
}

TEST_F(New, SaysWhenAVerdictRestsOnItsReading) {
  run({"new", "a"}, 0, statement());
  const auto on_the_reading = HasSubstr("read from the statement");
  EXPECT_THAT(check("2 * n if n != 7 else 0", 1)["notes"].dump(), on_the_reading);
  EXPECT_THAT(check("2 * n", 0)["notes"].dump(), on_the_reading);
  root_.write("a/problem.format", "n in 1..50\n");
  EXPECT_THAT(check("2 * n", 0)["notes"].dump(), testing::Not(on_the_reading));
}

TEST_F(New, WritesNothingForWhatIsNoStatement) {
  EXPECT_THAT(run({"new", "a"}, 2, "%PDF-1.4")["error"], HasSubstr("PDF"));
  EXPECT_FALSE(exists(root_.path() / "a"));
}

TEST_F(New, HasAStarterOfEachKindInCpp) {
  run({"new", "a"}, 0, statement());
  for (const char* kind : {"solution", "checker", "interactor"}) {
    root_.write("a.cpp",
                run({"starter", "a", kind, "--language", "cpp"}, 0)["code"].get<std::string>());
    EXPECT_EQ(run_command({"g++", "-fsyntax-only", "-Wall", root_.path() / "a.cpp"}).exit, 0)
        << kind;
  }
}

TEST_F(New, HasAnInteractorThatAcceptsNothingUntilItIsWritten) {
  root_.write("a/problem.format", "n in 1..5\n");
  root_.write("a/a.py", "print(2 * int(input()))\n");
  std::string code = run({"starter", "a", "interactor"}, 0)["code"];
  root_.write("talk.py", code);
  run({"check", "a/a.py", "--interactor", "talk.py", "--cases", "5"}, 3);
  const std::size_t start = code.find("raise ");
  code.replace(start, code.find('\n', start) - start, "say(n); assert hear_int() == 2 * n");
  root_.write("talk.py", code);
  run({"check", "a/a.py", "--interactor", "talk.py", "--cases", "5"}, 0);
}

}  // namespace
}  // namespace upsolve::test
