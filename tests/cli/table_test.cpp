#include <csignal>
#include <sstream>
#include <thread>

#include "outcome.h"

namespace upsolve::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class TableCommand : public testing::Test {
 protected:
  /// `upsolve table` on a Python program, with the options that are separated by spaces.
  std::vector<std::string> words(const std::string& source, const std::string& options) {
    folder_.write("brute.py", source);
    std::vector<std::string> all = {"table", "brute.py"};
    std::istringstream stream(options);
    for (std::string word; stream >> word;) all.push_back(word);
    return all;
  }
  CommandResult run(const std::string& source, const std::string& options) {
    return run_upsolve(words(source, options), {.folder = folder_.path()});
  }
  nlohmann::json json(const std::string& source, const std::string& options, int exit) {
    return json_outcome(words(source, options), exit, {.folder = folder_.path()});
  }

  const TempFolder folder_;
};

constexpr const char* doubling_up_to_20 = "n = int(input())\nassert 0 < n <= 20\nprint(2**n)\n";

TEST_F(TableCommand, PrintsValuesAndAPatternAsStrings) {
  const nlohmann::json found = json(doubling_up_to_20, "--for n=1..1e1", 0);
  EXPECT_EQ(found["status"], "conjectured");
  EXPECT_EQ(found["values"][9], "1024");
  EXPECT_EQ(found["points"][9][0], "10");
  EXPECT_EQ(found["pattern"]["kind"], "linear_recurrence");
  EXPECT_EQ(found["pattern"]["predicted"], "8");
  const nlohmann::json few = json(doubling_up_to_20, "--for n=1..5", 0);
  EXPECT_EQ(few["status"], "unknown");
  EXPECT_TRUE(few["pattern"].is_null());
}

TEST_F(TableCommand, AnswersAtAFarPoint) {
  const auto at = [&](const std::string& options, int exit) {
    const nlohmann::json found = json(doubling_up_to_20, "--for n=1..10 " + options, exit);
    return found.contains("error") ? found["error"].dump()
                                   : found["status"].dump() + found["value"].dump();
  };
  EXPECT_EQ(at("--at n=20", 0), R"("computed""1048576")");
  EXPECT_EQ(at("--at n=10^100 --mod 1000", 3), R"("conjectured""376")");
  EXPECT_EQ(at("--at n=-2^2", 3), R"("unknown"null)");
  EXPECT_THAT(at("--at n=10^18", 2), AllOf(HasSubstr("1,000,000 digits"), HasSubstr("--mod")));
}

TEST_F(TableCommand, EndsWhereTheProgramGivesOut) {
  const CommandResult crashed = run(doubling_up_to_20, "--for n=1..30");
  EXPECT_EQ(crashed.exit, 3);
  EXPECT_THAT(crashed.out, AllOf(HasSubstr("20  1048576\n\nThe table ends at n = 21"),
                                 HasSubstr("AssertionError"), HasSubstr("f(n) = 2*f(n - 1)")));
  const std::string endless = "n = int(input())\nwhile n > 2: pass\nprint(n)\n";
  EXPECT_THAT(run(endless, "--for n=1..9 --time-limit 100 --budget 0.2").out,
              HasSubstr("the time budget ran out"));
  EXPECT_THAT(run("pass", "--for n=1..3").err, HasSubstr("prints nothing"));
  EXPECT_THAT(run("(", "--for n=1..3").err, HasSubstr("SyntaxError"));
}

TEST_F(TableCommand, ShowsAGridWithItsGaps) {
  const std::string source =
      "import sys\nn, k = map(int, input().split())\nif n == 1: sys.exit(77)\nprint(n - k)\n";
  EXPECT_THAT(run(source, "--for n=0..2 --for k=0..n").out,
              testing::StartsWith("  n\\k  0  1  2\n  0    0\n  1    ·  ·\n  2    2  1  0\n\nThe "
                                  "program skipped 2 inputs"));
}

TEST_F(TableCommand, AnOverflowIsNotTakenForAPattern) {
  const nlohmann::json found = json("print(2 ** int(input()) % 2**32)", "--for n=0..180", 0);
  EXPECT_TRUE(found["pattern"].is_null());
  EXPECT_THAT(found["notes"][0], AllOf(HasSubstr("2*f(n - 1)"), HasSubstr("overflows")));
}

TEST_F(TableCommand, PythonsAnswerIsNotTakenForAnOverflow) {
  const std::string out = run("print(int(input()) & 255)", "--for n=1..30 --at n=2^40+5").out;
  EXPECT_THAT(out, testing::Not(HasSubstr("overflows")));
  EXPECT_THAT(out, HasSubstr("\n  5\n"));
}

TEST_F(TableCommand, ShowsTheTableSoFarAfterCtrlC) {
  const std::string marker = folder_.path() / "reached";
  std::vector<std::string> command =
      words("import time\nn = int(input())\nif n == 4:\n    open('" + marker +
                "', 'w').close()\n    time.sleep(100)\nprint(n * 11)\n",
            "--for n=1..9 --jobs 1 --time-limit 100 --budget 100");
  command.insert(command.begin(), build_path("upsolve"));
  StartedCommand started(command, {.folder = folder_.path()});
  for (int wait = 0; wait < 6000 && !std::filesystem::exists(marker); ++wait) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  kill(started.pid(), SIGINT);
  const CommandResult result = started.wait();
  EXPECT_EQ(result.exit, 128 + SIGINT);
  EXPECT_THAT(result.out,
              HasSubstr("3  33\n\nThe table ends early, because the work was interrupted"));
}

TEST_F(TableCommand, PlotsKeepWordsAsTextAndReplaceNoOtherFile) {
  const std::string source = "print('<b>&' if sum(map(int, input().split())) % 2 else 'even')";
  for (const std::string ranges : {"--for n=1..3", "--for n=1..3 --for m=1..3"}) {
    EXPECT_EQ(run(source, ranges + " --plot a.svg").exit, 0);
    EXPECT_THAT(folder_.read("a.svg"),
                AllOf(HasSubstr(">&#60;b&#62;&#38;</text>"), Not(HasSubstr("<b>"))));
  }
  EXPECT_EQ(run(source, "--for n=1..3 --plot brute.py").exit, 2);
  EXPECT_EQ(folder_.read("brute.py"), source);
}

TEST_F(TableCommand, NamesMistakesInTheRequest) {
  const auto mistake = [&](const std::string& options) {
    const CommandResult result = run("print(1)", options);
    EXPECT_EQ(result.exit, 2) << options;
    return result.err;
  };
  EXPECT_THAT(mistake(""), HasSubstr("--for is required"));
  EXPECT_THAT(mistake("--for n=1..3 --at m=5"), HasSubstr("'m' is not a parameter"));
  EXPECT_THAT(mistake("--for n=1..3 --at n=x"), HasSubstr("--at takes an integer"));
  EXPECT_THAT(mistake("--for n=1..3 --for m=1..3 --at n=5"), HasSubstr("no value for m"));
  EXPECT_THAT(mistake("--for n=1..3 --mod 1"), HasSubstr("--mod takes a whole number from 2"));
  EXPECT_THAT(mistake("--for n=1..3 --input x{n} --emit cpp"), HasSubstr("white space"));
}

TEST_F(TableCommand, SpeaksKorean) {
  EXPECT_THAT(run(doubling_up_to_20, "--for n=1..21 --lang ko").out,
              AllOf(HasSubstr("표는 n = 21에서 끝납니다"), HasSubstr("1차 선형 점화식")));
}

/// The brute force prints several tokens, so that one compilation tests several kinds of rule.
class TableEmit : public TableCommand {
 protected:
  std::string brute_of(const std::string& tokens) {
    return "from math import *\ndef fib(n):\n    a, b = 0, 1\n    for _ in range(n): a, b = b, a + "
           "b\n    return a\n"
           "for _ in range(int(input())):\n    n, m = (*map(int, input().split()), 0)[:2]\n    "
           "print(" +
           tokens + ")\n";
  }

  /// Both programs must print what the brute force does for `input`, which goes beyond the table.
  void expect_same_output(const std::string& tokens, const std::string& options,
                          const std::string& input) {
    const std::string brute = brute_of(tokens);
    folder_.write("guess.py", run(brute, options + " --budget 100 --emit python").out);
    const CommandResult cpp = run(brute, options + " --budget 100 --emit cpp");
    ASSERT_EQ(cpp.exit, 3);
    ASSERT_EQ(cpp.err, "");
    folder_.write("guess.cpp", cpp.out);
    const CommandResult built =
        in_folder({"g++", "-std=c++17", "-Wall", "-Wextra", "-Werror", "guess.cpp"}, "");
    ASSERT_EQ(built.exit, 0) << built.err << cpp.out;
    const CommandResult expected = in_folder({"/usr/bin/python3", "brute.py"}, input);
    ASSERT_EQ(expected.exit, 0) << expected.err;
    EXPECT_EQ(in_folder({"./a.out"}, input).out, expected.out) << cpp.out;
    EXPECT_EQ(in_folder({"/usr/bin/python3", "guess.py"}, input).out, expected.out);
  }

  CommandResult in_folder(const std::vector<std::string>& command, const std::string& input) {
    return run_command(command, {.input = input, .folder = folder_.path()});
  }
};

TEST_F(TableEmit, KeepsWordsAndNamesAsText) {
  expect_same_output(R"(['"\\', '??/', 'min(한)', 'x\\'][n % 4])",
                     R"(--for int=1..20 --input 1\n{int})", "4\n1\n22\n1000000000000000000\n23\n");
}

TEST_F(TableEmit, WritesExactSequences) {
  expect_same_output(
      "n // 3 * 5, 7 if n < 2 else n**3 // 2, fib(n), factorial(n), comb(2 * n, n) // (n + 1), "
      "n - bin(n).count('1'), 10**20 * n * n, 'ab'[n % 2]",
      R"(--for n=0..26 --input 1\n{n})", "6\n0\n1\n2\n27\n30\n33\n");
  const CommandResult too_large = in_folder({"./a.out"}, "1\n35\n");
  EXPECT_EQ(too_large.exit, 1);
  EXPECT_THAT(too_large.err, HasSubstr("more than 128 bits"));
  EXPECT_THAT(in_folder({"./a.out"}, "1\n-1\n").err, HasSubstr("says nothing"));
}

TEST_F(TableEmit, StopsOutsideABoundThatUsesAnotherParameter) {
  expect_same_output("abs(n - m)", R"(--for n=0..16 --for m=n/4..min(n,20*n) --input 1\n{n}\t{m})",
                     "2\n100 25\n100 100\n");
  for (const std::string outside : {"1\n100 24\n", "1\n3 7\n"}) {
    EXPECT_THAT(in_folder({"./a.out"}, outside).err, HasSubstr("says nothing"));
    EXPECT_THAT(in_folder({"/usr/bin/python3", "guess.py"}, outside).err,
                HasSubstr("says nothing"));
  }
}

TEST_F(TableEmit, WritesSequencesModuloAPrime) {
  expect_same_output(
      "*(x % 998244353 for x in (fib(3 * n), factorial(n), comb(2 * n, n), comb(n + 9, 7), -n, "
      "n**n))",
      R"(--for n=1..30 --input 1\n{n} --mod 998244353)", "4\n1\n5000\n31\n777\n");
}

TEST_F(TableEmit, WritesSets) {
  std::string input = "600\n";
  for (int n = 1; n <= 600; ++n) input += std::to_string(n) + "\n";
  expect_same_output(
      "*('NY'[x] for x in (n > 1 and all(n % d for d in range(2, n)), isqrt(n)**2 == n or n == 2, "
      "n in map(fib, range(20)), n in (1, 8, 27, 64, 125, 216, 343, 512), n % 2 == 1 or n in (2, "
      "8, 32, 128, 512), "
      "isqrt(8 * n + 1)**2 == 8 * n + 1))",
      R"(--for n=1..130 --input 1\n{n})", input);
}

TEST_F(TableEmit, WritesGrids) {
  expect_same_output(
      "*(x % 1000003 for x in (n + m - gcd(n, m), comb(n + m, n), n**m, n ^ m, n * n * m * (m + 1) "
      "// 2)), "
      "'NY'[abs(n - m) < 2], 'LEG'[(n >= m) + (n > m)]",
      R"(--for n=1..9 --for m=1..9 --input 1\n{n}\t{m} --mod 1000003)",
      "5\n1 1\n40 41\n3000 12\n2 3000\n1000 1000\n");
}

}  // namespace
}  // namespace upsolve::test
