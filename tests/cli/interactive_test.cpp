// Interactive problems, and the failed `assert` of a checker or an interactor.

#include "outcome.h"

namespace upsolve::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

TEST(Planks, EachProgramIsReportedRightly) {
  const auto check = [](const std::string& program, int exit) {
    return json_outcome({"check", example("planks"), example("planks/" + program), "--cases", "100",
                         "--seed", "1", "--no-sanitize"},
                        exit);
  };
  EXPECT_EQ(check("right.cpp", 0)["compared"], true);
  const json boundary = check("wrong/last_plank.py", 1);
  EXPECT_EQ(boundary["input"], "2\n2\n");
  EXPECT_EQ(boundary["message"], "the first rotten plank is 2, not 1");
  EXPECT_EQ(boundary["transcript"], json::parse(R"([{"from": "interactor", "text": "2"},
                                                    {"from": "program", "text": "! 1"}])"));
  EXPECT_EQ(check("wrong/one_by_one.py", 1)["input"], "12\n11\n");
  const json idle = check("wrong/no_flush.c", 1);
  EXPECT_EQ(idle["verdict"], "idleness-limit");
  EXPECT_THAT(idle["notes"].dump(), HasSubstr("fflush"));
}

/// The problem: the interactor says n, and the program answers 2n.
class Doubling : public testing::Test {
 protected:
  static constexpr std::string_view start = "import sys\nn = int(open(sys.argv[1]).read())\n";

  Doubling() {
    folder_.write("n.format", "n in 1..9\n");
    folder_.write("right.py", "print(2 * int(input()))\n");
    folder_.write("also_right.py", "n = int(input())\nprint(n + n)\n");
    folder_.write("wrong.py", "print(min(2 * int(input()), 8))\n");
    judge_with("print(n)\nassert int(input()) == 2 * n, 'not twice'\n");
  }

  void judge_with(std::string_view rest) const {
    folder_.write("judge.py", std::string(start) + std::string(rest));
  }

  json upsolve(const std::vector<std::string>& arguments, int exit) const {
    return json_outcome(arguments, exit, {.folder = folder_.path()});
  }

  json talk(const std::string& program, int exit, std::vector<std::string> more = {}) const {
    more.insert(more.begin(),
                {"test", "n.format", program, "--text", "7", "--interactor", "judge.py"});
    return upsolve(more, exit);
  }

  static std::string message(const json& report) { return report["message"]; }

  TempFolder folder_;
};

TEST_F(Doubling, TheInteractorMayBeNamedInTheFolder) {
  folder_.write("upsolve.yaml", "interactor: judge.py\n");
  EXPECT_EQ(upsolve({"shrink", ".", "wrong.py", "--text", "9"}, 1)["input"], "5\n");
  EXPECT_EQ(upsolve({"check", ".", "right.py"}, 0)["exhaustive"], true);
}

TEST_F(Doubling, AProgramThatEndsEarlyGetsItsOwnVerdict) {
  folder_.write("crash.py", "1 / 0\n");
  EXPECT_EQ(talk("crash.py", 1)["verdict"], "runtime-error");
  folder_.write("silent.py", "\n");
  EXPECT_THAT(message(talk("silent.py", 1)), HasSubstr("the program ended while"));
}

TEST_F(Doubling, ACrashAfterTheProgramsEndNeedsAReferenceToBeBlamed) {
  judge_with("print(n)\nassert int(sys.stdin.read().split()[0]) == [0, 2, 4][n]\n");
  EXPECT_THAT(message(talk("right.py", 3)), HasSubstr("IndexError"));
  judge_with("print(n)\nassert int(sys.stdin.read().split()[0]) == 2 * n\n");
  folder_.write("silent.py", "\n");
  EXPECT_EQ(talk("silent.py", 1, {"--ref", "right.py"})["verdict"], "wrong-answer");
}

TEST_F(Doubling, ABrokenInteractorIsUndecided) {
  const std::pair<const char*, const char*> faults[] = {
      {"print(n)\ninput()\n1 / 0\n", "ZeroDivisionError"},
      {"sys.exit(3)\n", "exit code 3"},
      {"assert n < 5\n", "AssertionError"},
      {"print(n)\nsys.stdin.readline()\nprint('WA')\n", "says nothing"}};
  for (const auto& [rest, cause] : faults) {
    judge_with(rest);
    EXPECT_THAT(message(talk("right.py", 3)), HasSubstr(cause));
  }
}

TEST_F(Doubling, AnInteractorThatDoesNotFlushIsNotTheProgramsFault) {
  judge_with("out = open(1, 'w')\nprint(n, file=out)\nsys.stdin.readline()\nout.flush()\n");
  const std::string command = "python3 " + (folder_.path() / "judge.py").string();
  EXPECT_THAT(
      message(upsolve(
          {"test", "n.format", "right.py", "--text", "7", "--interactor", "env " + command}, 3)),
      HasSubstr("may be the one that does not flush"));
}

TEST_F(Doubling, ARejectionCountsOnlyIfTheReferenceIsAccepted) {
  EXPECT_EQ(message(talk("wrong.py", 1, {"--ref", "right.py"})), "not twice");
  folder_.write("picky.py", "exit(77)\n");
  talk("wrong.py", 2, {"--ref", "picky.py"});
  judge_with("print(n)\nassert int(input()) == 3 * n, 'not thrice'\n");
  EXPECT_THAT(message(talk("right.py", 3, {"--ref", "also_right.py"})), HasSubstr("not thrice"));
}

TEST_F(Doubling, ACheckerJudgesWhatTheInteractorWrites) {
  judge_with("print(n)\nopen(sys.argv[2], 'w').write(input())\n");
  folder_.write("same.py",
                "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n");
  const std::vector<std::string> parts = {"--checker", "same.py", "--ref", "also_right.py"};
  talk("right.py", 0, parts);
  EXPECT_EQ(talk("wrong.py", 1, parts)["expected"], "14");
}

TEST_F(Doubling, AFailedAssertInACheckerRejects) {
  const auto check = [&](const std::string& program, const std::string& reference, int exit) {
    return upsolve({"check", "n.format", program, "--checker", "judge.py", "--ref", reference},
                   exit);
  };
  judge_with("assert int(open(sys.argv[2]).read()) == 2 * n, 'not twice'\n");
  const json report = check("wrong.py", "right.py", 1);
  EXPECT_EQ(report["input"], "5\n");
  EXPECT_EQ(message(report), "not twice");
  judge_with("assert int(open(sys.argv[2]).read()) == 2 * n < 10\n");
  EXPECT_THAT(message(check("right.py", "also_right.py", 3)), HasSubstr("rejects the answer"));
  judge_with("int(open(sys.argv[2]).read()) // (n - 3)\nassert n\n");
  EXPECT_THAT(message(check("right.py", "also_right.py", 3)), HasSubstr("ZeroDivisionError"));
}

TEST_F(Doubling, AFailedAssertInACheckersThreadRejectsToo) {
  judge_with(
      "import threading\ngot = int(open(sys.argv[2]).read())\n"
      "def main(): assert got == 2 * n, 'not twice'\nthreading.Thread(target=main).start()\n");
  const json report =
      upsolve({"check", "n.format", "wrong.py", "--checker", "judge.py", "--ref", "right.py"}, 1);
  EXPECT_EQ(report["input"], "5\n");
}

TEST_F(Doubling, AnAssertThatTheReferenceCannotConfirmIsUndecided) {
  folder_.write("large.format", "n in 100..109\n");
  folder_.write("small_only.py", "assert int(input()) < 10\n");
  judge_with("assert n < 50, 'too large'\n");
  const json report = upsolve({"test", "large.format", "right.py", "--text", "100", "--checker",
                               "judge.py", "--ref", "small_only.py"},
                              3);
  EXPECT_THAT(message(report), HasSubstr("too large"));
}

TEST_F(Doubling, AKattisPackageGivesEachSolutionItsVerdict) {
  folder_.write("p/problem.yaml", "problem_format_version: 2025-09\ntype: interactive\n");
  folder_.write("p/data/secret/1.in", "7\n");
  folder_.write("p/data/secret/1.ans", "14\n");
  folder_.write("p/output_validator/build", "cp judge.sh run\n");
  folder_.write("p/output_validator/judge.sh", R"(#!/bin/sh
cat "$1"
read reply
printf 'it began\nit said %s\n' "$reply" > "$3/judgemessage.txt"
grep -qx "$reply" "$2" && exit 42
exit 43
)");
  folder_.write("p/submissions/accepted/a.py", folder_.read("right.py"));
  folder_.write("p/submissions/wrong_answer/b.py", "print(1)\ninput()\ninput()\n");
  folder_.write("p/submissions/run_time_error/c.py", "print(14)\nexit(1)\n");
  folder_.write("p/submissions/time_limit_exceeded/d.py", "input()\ninput()\n");
  const CommandResult table =
      run_upsolve({"test", "p", "--submissions"}, {.folder = folder_.path()});
  EXPECT_THAT(table.out, HasSubstr("4 of 4 are as expected"));
  EXPECT_EQ(message(upsolve({"test", "p", "wrong.py"}, 1)), "it said 8");
}

}  // namespace
}  // namespace upsolve::test
