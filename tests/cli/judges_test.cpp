// Whole commands under the rules of a judge. tests/run/judges_test.cpp covers the rules themselves.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "support/command.h"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;

class UnderAJudge : public testing::Test {
 protected:
  void example(std::string_view input, std::string_view answer) const {
    folder_.write("1.in", input);
    folder_.write("1.out", answer);
  }

  test::CommandResult upsolve(const std::vector<std::string>& arguments) const {
    return test::run_upsolve(arguments, {.folder = folder_.path()});
  }

  /// `upsolve judge` on the example's input.
  test::CommandResult judge(std::string_view output, std::vector<std::string> options = {}) const {
    folder_.write("got.txt", output);
    options.insert(options.begin(), {"judge", ".", "1.in", "got.txt"});
    return upsolve(options);
  }

  nlohmann::json judge_shown(const std::string& problem) const {
    return nlohmann::json::parse(upsolve({"show", problem, "--json"}).out)["judge"];
  }

  test::TempFolder folder_;
};

TEST_F(UnderAJudge, TheProblemTellsWhichOne) {
  EXPECT_EQ(judge_shown("."), nullptr);
  EXPECT_EQ(judge_shown("boj-9655"), "boj");
  EXPECT_EQ(judge_shown("1672B"), "codeforces");
  folder_.write("upsolve.yaml", "url: https://open.kattis.com/problems/hello\n");
  EXPECT_EQ(judge_shown("."), "kattis");
  folder_.write("upsolve.yaml", "url: https://cses.fi/\njudge: none\n");
  EXPECT_EQ(judge_shown("."), nullptr);
  folder_.write("package/problem.yaml", "name: Hello\n");
  EXPECT_EQ(judge_shown("package"), "kattis");
  folder_.write("package/upsolve.yaml", "judge: Baekjoon\n");
  EXPECT_EQ(judge_shown("package"), "boj");
}

TEST_F(UnderAJudge, OptionsBeatTheFileWhichBeatsTheJudge) {
  example("1\n", "YES 2\n");
  folder_.write("upsolve.yaml", "judge: boj\n");
  EXPECT_EQ(judge("YES\n2\n").exit, 0);
  EXPECT_EQ(judge("YES  2\n").exit, 1);
  EXPECT_EQ(judge("YES\n2\n", {"--compare", "lines"}).exit, 1);
  EXPECT_EQ(judge("YES  2\n", {"--judge", "none"}).exit, 0);
  EXPECT_EQ(judge("yes 2\n", {"--judge", "kattis"}).exit, 0);
  folder_.write("upsolve.yaml", "judge: boj\ncompare: lines\nignore_case: false\n");
  EXPECT_EQ(judge("YES\n2\n").exit, 1);
  EXPECT_EQ(judge("yes 2\n", {"--judge", "kattis"}).exit, 1);
  EXPECT_THAT(judge("", {"--judge", "katis"}).err, HasSubstr("did you mean kattis?"));
}

TEST_F(UnderAJudge, OnlySomeGivePythonMoreTime) {
  example("1\n", "1\n");
  folder_.write("a.py", "import time\nwhile time.process_time() < 0.3: pass\nprint(1)\n");
  folder_.write("upsolve.yaml", "url: https://www.acmicpc.net/problem/2\ntime_limit: 0.05\n");
  EXPECT_EQ(upsolve({"test", ".", "a.py"}).exit, 0);
  EXPECT_THAT(upsolve({"test", ".", "a.py", "--judge", "cses", "--json"}).out,
              HasSubstr("time-limit"));
}

TEST_F(UnderAJudge, TheReferenceGetsItsFlagsToo) {
  folder_.write("1.in", "6000\n");
  folder_.write("a.py", "print(7 ** int(input()))\n");
  folder_.write("ref.py", "print(pow(7, int(input())))\n");
  const test::CommandResult result =
      upsolve({"test", ".", "a.py", "--ref", "ref.py", "--judge", "atcoder"});
  EXPECT_EQ(result.exit, 0) << result.out << result.err;
}

TEST_F(UnderAJudge, ACompileErrorThatWindowsMayNotHaveIsUndecided) {
  folder_.write("1.in", "1\n");
  folder_.write("1.out", "1\n");
  const auto exit_for = [&](const std::string& type, const std::string& judge) {
    folder_.write("a.cpp",
                  "#include <cstdint>\ntemplate <class T> T first(T a, T) { return a; }\n"
                  "int main() { " +
                      type + " n = 0; return first(n, 0LL); }");
    return upsolve({"test", ".", "a.cpp", "--judge", judge, "--no-sanitize"}).exit;
  };
  EXPECT_EQ(exit_for("std::int64_t", "codeforces"), 3);
  EXPECT_EQ(exit_for("int", "codeforces"), 1);
  EXPECT_EQ(exit_for("std::int64_t", "atcoder"), 1);
  EXPECT_EQ(exit_for("long long long", "codeforces"), 1);
}

TEST_F(UnderAJudge, AnEditForWindowsThatBreaksTheBuildLeavesTheOthers) {
  folder_.write("1.in", "1\n");
  folder_.write("1.out", "1\n");
  folder_.write("a.c",
                "#include <stdio.h>\n#include <stdlib.h>\ntypedef long long wide, __int64;\n"
                "int main(void) { printf(\"%d\\n\", rand() < 32768); }");
  EXPECT_EQ(upsolve({"test", ".", "a.c", "--judge", "codeforces", "--no-sanitize"}).exit, 0);
}

TEST_F(UnderAJudge, OnlyAHeaderOfItsOwnLeavesAProgramThisSystemsRand) {
  folder_.write("1.in", "1\n");
  folder_.write("1.out", "1\n");
  folder_.write("pick.h", "int pick(void) { return rand(); }\n");
  const auto exit_for = [&](const std::string& header, const std::string& value) {
    folder_.write("a.c", "#include <stdio.h>\n#include <stdlib.h>\n#include \"" + header +
                             "\"\nint main(void) { printf(\"%d\\n\", " + value + "); }");
    return upsolve({"test", ".", "a.c", "--judge", "codeforces", "--no-sanitize"}).exit;
  };
  EXPECT_EQ(exit_for("pick.h", "pick() <= RAND_MAX"), 0);
  EXPECT_EQ(exit_for("pick.h", "1"), 0);
  EXPECT_EQ(exit_for("unistd.h", "rand() < 32768"), 0);
}

TEST_F(UnderAJudge, AnInconsistencyMayNeedAWideLong) {
  folder_.write("a.format", "tests 1..3\nn in 1..3\n");
  folder_.write(
      "a.c",
      "#include <stdio.h>\n#include <string.h>\nlong seen[4];\nint main(void) {\n"
      "int t, n; scanf(\"%d\", &t);\nwhile (t--) { scanf(\"%d\", &n); memset(seen, 0, 16);\n"
      "printf(\"%d\\n\", (int)seen[n]++); }\n}");
  const auto exit_for = [&](const std::string& judge) {
    return upsolve({"check", "a.format", "a.c", "--judge", judge, "--cases", "200", "--seed", "1",
                    "--no-sanitize"})
        .exit;
  };
  EXPECT_EQ(exit_for("codeforces"), 3);
  EXPECT_EQ(exit_for("atcoder"), 1);
}

TEST_F(UnderAJudge, ACrashIsNotShrunkToOneThatTheJudgeLacks) {
  folder_.write("a.format", "n in 1..1000\n");
  folder_.write("big.in", "1000\n");
  folder_.write("a.c",
                "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); puts(\"1\");\n"
                "return n == 1000 || (n > 5 && sizeof(long) == 8); }");
  const auto shrunk = upsolve(
      {"shrink", "a.format", "a.c", "big.in", "--judge", "codeforces", "--no-sanitize", "--json"});
  EXPECT_EQ(shrunk.exit, 1);
  EXPECT_THAT(shrunk.out, HasSubstr(R"("1000\n")"));
  EXPECT_THAT(shrunk.out, HasSubstr("on another input, the program fails here"));
}

TEST_F(UnderAJudge, AReferenceMayExpectEitherSystemsRand) {
  folder_.write("a.format", "n in 1..2\n");
  folder_.write("brute.c",
                "#include <stdio.h>\n#include <stdlib.h>\n"
                "int main(void) { printf(\"%d\\n\", rand() > 32767); }");
  const auto exit_for = [&](const std::string& output) {
    folder_.write("a.py", "print(" + output + ")\n");
    return upsolve({"check", "a.format", "a.py", "--ref", "brute.c", "--judge", "codeforces",
                    "--cases", "2"})
        .exit;
  };
  EXPECT_EQ(exit_for("1"), 0);
  EXPECT_EQ(exit_for("0"), 3);
  EXPECT_EQ(exit_for("2"), 1);
}

TEST_F(UnderAJudge, WhatOnlyWindowsHasIsNoCompileErrorOnCodeforces) {
  folder_.write("1.in", "1\n");
  folder_.write("1.out", "1\n");
  const auto test_of = [&](const std::string& file, const std::string& text,
                           const std::string& judge) {
    folder_.write(file, text);
    return upsolve({"test", ".", file, "--judge", judge, "--no-sanitize"});
  };
  const std::string calling = "int main() { int n; return scanf_s(\"%d\", &n); }";
  EXPECT_EQ(test_of("a.cpp", calling, "codeforces").exit, 3);
  EXPECT_EQ(test_of("a.c", calling, "codeforces").exit, 3);
  EXPECT_EQ(test_of("a.c", "#include <conio.h>\n", "codeforces").exit, 3);
  EXPECT_EQ(test_of("a.c", "int main() { return my_scanf_s(); }", "codeforces").exit, 1);
  const std::string clashing = "#include <cstring>\nint* index[5];\nint main() {}";
  EXPECT_EQ(test_of("a.cpp", clashing, "codeforces").exit, 3);
  EXPECT_EQ(test_of("a.cpp", clashing, "atcoder").exit, 1);
  EXPECT_EQ(test_of("a.cpp", "int main() { int index; char index; }", "codeforces").exit, 1);
  for (const std::string line :
       {"typedef unsigned long long ulong;", "int random() { return 4; }"}) {
    EXPECT_THAT(test_of("a.cpp", "#include <cstdlib>\n" + line, "codeforces").out,
                HasSubstr("uses the same name"));
  }
  EXPECT_EQ(test_of("a.c", "#include <string.h>\nint strlen;\n", "codeforces").exit, 1);
  const auto elsewhere = test_of("a.cpp", calling, "atcoder");
  EXPECT_EQ(elsewhere.exit, 1);
  EXPECT_THAT(elsewhere.out, HasSubstr("scanf_s comes with compilers for Windows"));
}

TEST_F(UnderAJudge, PythonsLimitOnDigitsIsOpenOnBaekjoon) {
  if (test::run_command({"python3", "-c", "str(10 ** 5000)"}).exit == 0)
    GTEST_SKIP() << "this Python has no such limit";
  folder_.write("1.in", "5000\n");
  folder_.write("1.out", "5001\n");
  const auto exit_for = [&](const std::string& program, const std::string& judge) {
    return upsolve({"test", ".", program, "--judge", judge}).exit;
  };
  const std::string printing = "print(len(str(10 ** int(input()))))";
  for (const std::string& text :
       {printing, "import threading\nthreading.Thread(target=lambda: " + printing + ").start()",
        std::string("print(5000 + eval('1' * int(input())) % 10)"),
        "print(5000 + " + std::string(5000, '1') + " % 10)"}) {
    folder_.write("a.py", text + "\n");
    EXPECT_EQ(exit_for("a.py", "boj"), 3) << text;
    EXPECT_EQ(exit_for("a.py", "atcoder"), 0) << text;
  }
  EXPECT_EQ(exit_for("a.py", "none"), 1);
  // A command runs as typed, without the judge's flag.
  EXPECT_EQ(exit_for("python3 -u a.py", "atcoder"), 3);
}

TEST_F(UnderAJudge, WindowsFormatsWorkOnCodeforcesAndPutAReferenceInDoubtElsewhere) {
  folder_.write("1.in", "5000000000\n");
  folder_.write("a.py", "print(input())\n");
  folder_.write("a.c", R"(#include <stdio.h>
long long n;
int main(void) { scanf("%I64d", &n); printf("%.0I64u%1I64d\n", 0ULL, n); })");
  EXPECT_EQ(
      upsolve({"test", ".", "a.c", "--ref", "a.py", "--judge", "codeforces", "--no-sanitize"}).exit,
      0);
  const test::CommandResult doubted = upsolve({"test", ".", "a.py", "1.in", "--ref", "a.c"});
  EXPECT_EQ(doubted.exit, 3);
  EXPECT_THAT(doubted.out, HasSubstr("I64"));
}

TEST_F(UnderAJudge, NobodyIsBlamedForTheWidthOfLongOnCodeforces) {
  folder_.write("1.in", "-1\n");
  folder_.write("a.format", "n in -9..9\n");
  folder_.write("a.py", "print(input())\n");
  const auto write_c = [&](const std::string& name, const std::string& body) {
    folder_.write(
        name, "#include <stdio.h>\n#include <stdlib.h>\nlong n;\nint main(void) {" + body + "}");
  };
  const auto test = [&](const char* program, const char* reference, const char* limit = "256") {
    return upsolve({"test", "a.format", program, "1.in", "--ref", reference, "--judge",
                    "codeforces", "--memory-limit", limit});
  };
  const std::string echo = R"(scanf("%ld", &n); printf("%ld\n", n);)";
  write_c("narrow.c", R"(scanf("%d", &n); printf("%ld\n", n);)");
  write_c("block.c", echo + "volatile long* a = malloc(4); *a = n;");
  write_c("short.c", echo + "volatile long* a = malloc(2); *a = n;");
  write_c("large.c", echo + "static volatile long a[1 << 23]; while (++n < 1 << 23) a[n] = 1;");
  for (const auto& doubted :
       {test("a.py", "narrow.c"), test("block.c", "a.py"), test("large.c", "a.py", "50")}) {
    EXPECT_EQ(doubted.exit, 3);
    EXPECT_THAT(doubted.out, HasSubstr("32-bit long"));
  }
  EXPECT_EQ(test("short.c", "a.py").exit, 1);
}

TEST_F(UnderAJudge, AReferenceMayUseTheFilesOrNot) {
  folder_.write("1.in", "4\n");
  folder_.write("upsolve.yaml", "input_file: cow.in\noutput_file: cow.out\n");
  folder_.write("files.py", "open('cow.out', 'w').write(open('cow.in').read() * 2)\n");
  folder_.write("streams.py", "print(*[input()] * 2)  # Not to 'cow.out'.\n");
  EXPECT_EQ(upsolve({"test", ".", "files.py", "--ref", "streams.py"}).exit, 0);
  EXPECT_EQ(upsolve({"test", ".", "streams.py", "--ref", "files.py"}).exit, 1);
  EXPECT_EQ(upsolve({"solve", ".", "1.in", "--ref", "files.py"}).out, "4\n4\n");
  folder_.write("upsolve.yaml", "output_file: ../cow.out\n");
  EXPECT_THAT(upsolve({"test", ".", "files.py"}).err, HasSubstr("upsolve.yaml, line 1"));
}

TEST_F(UnderAJudge, TheWayOutIsForTheAnswerThatDecided) {
  example("7\n", "0.142857\n");
  folder_.write("rough.py", "print(0.1429)\n");
  EXPECT_THAT(judge("0.14285714\n", {"--ref", "rough.py"}).out, HasSubstr("add --float 1e-6"));
}

TEST_F(UnderAJudge, TheWayOutIsNamed) {
  example("7\n", "0.142857\n");
  EXPECT_THAT(judge("0.14285714\n").out, HasSubstr("add --float 1e-6"));
  EXPECT_EQ(judge("0.14285714\n", {"--float", "1e-6"}).out, "accepted\n");
  EXPECT_THAT(judge("50\n", {"--float", "1e9"}).out, HasSubstr("did you mean 1e-9?"));
  folder_.write("upsolve.yaml", "float: 4\n");
  EXPECT_THAT(judge("2\n", {"--json"}).out, HasSubstr("did you mean 1e-4?"));
}

TEST_F(UnderAJudge, ExamplesMayBeSavedAsCp949) {
  example("\xC7\xD1\xB1\xDB\r\n", "\xB1\xDB\xC7\xD1\r\n");
  folder_.write("a.py", "print(input()[::-1])\n");
  EXPECT_EQ(upsolve({"test", ".", "a.py"}).exit, 0);
}

}  // namespace
}  // namespace upsolve::cli
