// Verdicts that rest on a problem's own checker, interactor or answer files.

#include "outcome.h"

namespace upsolve::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class TrustInJudges : public testing::Test {
 protected:
  /// The report of `upsolve check p a.py`, as text.
  std::string checked(const std::string& program, int exit, std::vector<std::string> options = {}) {
    folder.write("a.py", program);
    options.insert(options.begin(), {"check", "p", "a.py", "--cases", "30", "--seed", "1"});
    return json_outcome(options, exit, {.folder = folder.path()}).dump();
  }

  TempFolder folder;
};

TEST_F(TrustInJudges, AnInteractorThatReadsItsAnswerFileJudgesOnlyTests) {
  folder.write("p/problem.format", "n in 2..9\n");
  folder.write("p/interactor.py", R"(import sys
n = int(open(sys.argv[1]).read())
print(n)
a = int(input())
if len(sys.argv) > 3: assert a * (n - a) >= int(open(sys.argv[3]).read().split()[0])
)");
  EXPECT_THAT(checked("input()\nprint(1)\n", 3), HasSubstr("reads the answer file"));
}

TEST_F(TrustInJudges, AnInteractorAndACheckerMustNotBothAcceptEverything) {
  folder.write("p/problem.format", "n in 2..9\n");
  folder.write("p/interactor.py", "import sys\nsys.stdin.read()\n");
  folder.write("never.py", "");
  EXPECT_THAT(checked("print(1)\n", 3, {"--checker", "never.py"}),
              HasSubstr("accepts even an empty output"));
}

TEST_F(TrustInJudges, TheAnswerOfATestWinsOverTheReference) {
  folder.write("p/problem.yaml",
               "limits: {time_limit: 2}\nvalidator_flags: float_absolute_tolerance 0.01\n");
  folder.write("p/problem.format", "n in 1..1\n");
  folder.write("p/data/secret/1.in", "1\n");
  folder.write("p/data/secret/1.ans", "0.143\n");
  folder.write("p/submissions/accepted/rounded.py", "print(0.14)\n");
  EXPECT_THAT(checked("print(0.152)\n", 0), HasSubstr("only that test's answer accepts"));
  checked("print(0.16)\n", 1);
  checked("print(0.131)\n", 1);
  folder.write("copy.in", "1\n");
  folder.write("near_the_test.out", "0.152\n");
  folder.write("near_the_reference.out", "0.131\n");
  json_outcome({"judge", "p", "copy.in", "near_the_test.out"}, 0, {.folder = folder.path()});
  json_outcome({"judge", "p", "copy.in", "near_the_reference.out"}, 1, {.folder = folder.path()});
  json_outcome({"test", "p", "a.py", "copy.in"}, 1, {.folder = folder.path()});
}

TEST_F(TrustInJudges, JudgeDoubtsAPackagesSolution) {
  folder.write("p/problem.yaml", "limits: {time_limit: 2}\n");
  folder.write("p/data/secret/1.in", "4\n");
  folder.write("p/data/secret/1.ans", "2\n");
  folder.write("p/submissions/accepted/python2.py", "print(int(input()) / 2)\n");
  folder.write("a.in", "8\n");
  folder.write("a.out", "4\n");
  json_outcome({"judge", "p", "a.in", "a.out"}, 3, {.folder = folder.path()});
}

TEST_F(TrustInJudges, ATestWithWindowsLineEndsKeepsItsGroup) {
  folder.write("p/problem.yaml", "limits: {time_limit: 2}\n");
  folder.write("p/problem.format", "n in 3..4\n");
  folder.write("p/submissions/accepted/a.py", "print(1 / int(input()))\n");
  folder.write("p/data/secret/a/testdata.yaml", "output_validator_flags: float_tolerance 0.1\n");
  folder.write("p/data/secret/a/1.in", "3\r\n");
  folder.write("p/data/secret/a/1.ans", "0.333333\n");
  folder.write("p/data/secret/b/testdata.yaml", "output_validator_flags: float_tolerance 1e-4\n");
  folder.write("p/data/secret/b/1.in", "4\n");
  folder.write("p/data/secret/b/1.ans", "0.25\n");
  checked("print(round(1 / int(input()), 2))\n", 0);
  // An input that is no test has the last group's tolerance.
  folder.write("p/problem.format", "n in 3..6\n");
  EXPECT_THAT(checked("print(round(1 / int(input()), 2))\n", 1), HasSubstr(R"("input":"6\n")"));
}

TEST_F(TrustInJudges, TheWordsOfATestcaseAcCheckerAreTriedAsAnswers) {
  folder.write("p/metadata.yaml", "title: x\n");
  folder.write("p/problem.format", "n in 1..9\n");
  folder.write("p/checker.cpp", R"(#include <fstream>
#include <string>
int main(int, char** files) {
  std::string said, answer;
  std::ifstream(files[2]) >> said;
  std::ifstream(files[3]) >> answer;
  return said != (answer == "TAK" ? "TAK" : "NIE");
})");
  EXPECT_THAT(checked("print('NIE')\n", 3), HasSubstr("reads the answer file"));
}

TEST_F(TrustInJudges, ACheckersCrashWithoutATracebackBlamesNobody) {
  folder.write("p/problem.format", "n in 1..9\n");
  folder.write("judge.py", "import sys\nsys.tracebacklimit = 0\n1 / 0\n");
  EXPECT_THAT(checked("print(1)\n", 3, {"--checker", "judge.py"}), HasSubstr("ZeroDivisionError"));
}

TEST_F(TrustInJudges, NothingIsClaimedOfATestThatIsLeftOut) {
  folder.write("p/problem.xml", R"(<problem><judging><testset name="tests">
    <time-limit>1000</time-limit><input-path-pattern>tests/%02d</input-path-pattern>
    <answer-path-pattern>tests/%02d.a</answer-path-pattern>
    <tests><test method="manual"/><test method="manual"/></tests></testset></judging>
    <assets><solutions>
    <solution tag="main"><source path="right.py" type="python.3"/></solution>
    <solution tag="wrong-answer"><source path="wrong.py" type="python.3"/></solution>
    </solutions></assets></problem>)");
  folder.write("p/problem.format", "n in 1..3\n");
  folder.write("p/tests/01", "1\n");
  folder.write("p/tests/01.a", "1\n");
  folder.write("p/right.py", "print(input())\n");
  folder.write("p/wrong.py", "print(1)\n");
  const auto report = [&](std::vector<std::string> words) {
    return run_upsolve(std::move(words), {.folder = folder.path()}).out;
  };
  EXPECT_THAT(report({"test", "p", "--submissions"}),
              testing::AllOf(HasSubstr("only 1 of the 2 tests"), Not(HasSubstr("no test gives"))));
  EXPECT_THAT(report({"check", "p", "--submissions", "--cases", "9"}),
              testing::AllOf(HasSubstr("wrong answer"), Not(HasSubstr("they miss"))));
}

}  // namespace
}  // namespace upsolve::test
