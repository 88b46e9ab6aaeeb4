#include <fmt/format.h>

#include "folder_test.h"

namespace upsolve::importers {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The problem: print twice a number from 1 to 50.
class Polygon : public FolderTest {
 protected:
  Polygon() {
    put("tests/01", "2\r\n");
    put("tests/01.a", "4\r\n");
    put("solutions/twice.py", "print(2 * int(input()))\n");
    put("files/gen.py", "import sys  # registerGen\nprint(sum(map(int, sys.argv[1:])))\n");
    put("files/bounds.py",
        "import sys\nassert int(input()) <= (5 if 'small' in sys.argv else 50), 'too large'\n");
  }

  static std::string source(const std::string& path, const std::string& type = "python.3") {
    return fmt::format(R"(<source path="{}" type="{}"/>)", path, type);
  }

  static std::string solution(const std::string& tag, const std::string& source) {
    return fmt::format(R"(<solution tag="{}">{}</solution>)", tag, source);
  }

  problem::Problem read() {
    put("problem.xml", fmt::format(R"(<?xml version="1.0" encoding="utf-8"?>
<problem short-name="twice">
<names><name language="korean" value="두 배"/><name language="english" value="A &amp; A"/></names>
<judging {}>
<testset name="pretests"><time-limit>9000</time-limit></testset>
<testset name="tests"><time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
<input-path-pattern>{}</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test method="manual" sample="true" group="small"/>{}</tests></testset></judging>
<files><resources>{}</resources><executables><executable>{}</executable></executables></files>
<assets>{}<solutions>{}</solutions></assets>
</problem>)",
                                   judging_, pattern_, tests_, resources_, source("files/gen.py"),
                                   assets_, solutions_));
    return open();
  }

  std::string judging_ = R"(input-file="" output-file="")";
  std::string pattern_ = "tests/%02d";
  std::string tests_ = R"(<test method="generated" cmd="gen 7 8" group="large"/>)";
  std::string resources_;
  std::string assets_ =
      "<validators><validator>" + source("files/bounds.py") + "</validator></validators>";
  std::string solutions_ = solution("main", source("solutions/twice.py"));
};

TEST_F(Polygon, HasItsTitleLimitsJudgeAndReference) {
  const problem::Problem problem = read();
  EXPECT_EQ(problem.title, "A & A");
  EXPECT_EQ(problem.time_limit, 1.5);
  EXPECT_EQ(problem.memory_limit, 64);
  EXPECT_EQ(problem.judge, "codeforces");
  EXPECT_EQ(problem.reference->answer({"21\n"}, {}).text, "42\n");
  EXPECT_THAT(notes(problem), IsEmpty());
}

TEST_F(Polygon, ReadsStoredTestsAndMakesTheOthers) {
  put("tests/02.a", "an answer to what another machine generated\n");
  const problem::Problem problem = read();
  ASSERT_THAT(names(problem), ElementsAre("tests/01", "tests/02"));
  EXPECT_TRUE(problem.examples[0].is_sample);
  EXPECT_EQ(problem.examples[0].load().input, "2\n");
  EXPECT_EQ(problem.examples[0].load().output, "4\n");
  EXPECT_FALSE(problem.examples[1].is_sample);
  EXPECT_EQ(problem.examples[1].load().input, "15\n");
  EXPECT_EQ(problem.examples[1].load().output, std::nullopt);
  put("tests/02", "9\n");
  EXPECT_EQ(read().examples[1].load().input, "9\n");
}

TEST_F(Polygon, TakesATestFromTheFileThatAGeneratorWrites) {
  put("files/gen.py", "open('2', 'w').write('20\\n')\nopen('03', 'w').write('30\\n')\n");
  tests_ = R"(<test cmd="gen" from-file="2"/><test cmd="gen" from-file="3"/>)"
           R"(<test cmd="gen" from-file="4"/>)";
  const problem::Problem problem = read();
  EXPECT_EQ(problem.examples[1].load().input, "20\n");
  EXPECT_EQ(problem.examples[2].load().input, "30\n");
  EXPECT_THAT([&] { problem.examples[3].load(); }, throws<Undecided>("did not write the file 4"));
}

TEST_F(Polygon, SearchesWithItsGeneratorsOnlyIfAValidatorChecksThem) {
  const problem::Problem problem = read();
  ASSERT_EQ(problem.generators.size(), 1);
  EXPECT_EQ(problem.generators[0]->generate(100, {}), "115\n");
  assets_ = "";
  EXPECT_THAT(read().generators, IsEmpty());
}

TEST_F(Polygon, AGeneratorThatCountsItsArgumentsStillMakesItsTest) {
  put("files/gen.py", "import sys  # registerGen\n_, a, b = sys.argv\nprint(a)\n");
  EXPECT_EQ(read().generators.at(0)->generate(100, {}), "7\n");
}

TEST_F(Polygon, AnInputIsLegalIfSomeGroupAllowsIt) {
  tests_ += R"(<test cmd="gen 1" group="small"/>)";
  const auto validator = read().validators.at(0);
  EXPECT_TRUE(validator->validate("50\n", {}).accepted());
  EXPECT_THAT(validator->validate("51\n", {}).reason.english(), HasSubstr("too large"));
  tests_ = "";
  EXPECT_FALSE(read().validators.at(0)->validate("6\n", {}).accepted());
}

TEST_F(Polygon, FindsItsCheckerOrTheCopyOrRefusesToCompare) {
  assets_ = "<checker>" + source("files/check.py") + R"(<copy path="check.py"/></checker>)";
  EXPECT_THAT([&] { read().checker->prepare(); }, throws("there is no file"));
  put("check.py", "import sys\nsys.exit(int(open(sys.argv[2]).read()) % 2)\n");
  const auto checker = read().checker;
  EXPECT_TRUE(checker->judge({"2\n"}, "6\n", "4\n", {}).accepted());
  EXPECT_EQ(checker->judge({"2\n"}, "5\n", "4\n", {}).kind, problem::Judgement::Kind::rejected);
}

TEST_F(Polygon, AllValidatorsMustAcceptAnInputInOneGroup) {
  tests_ = R"(<test method="manual" group="a"/><test method="manual" group="b"/>)";
  assets_ = "<validators><validator>" + source("files/a.py") + "</validator><validator>" +
            source("files/b.py") + "</validator></validators>";
  put("files/a.py", "import sys\nexit(input() != '1' and sys.argv[-1] != 'a')\n");
  put("files/b.py", "import sys\nexit(input() != '1' and sys.argv[-1] != 'b')\n");
  const problem::Problem problem = read();
  const auto legal = [&](const char* input) {
    return std::ranges::all_of(problem.validators, [&](const auto& validator) {
      return validator->validate(input, {}).accepted();
    });
  };
  EXPECT_TRUE(legal("1\n"));
  EXPECT_FALSE(legal("2\n"));
}

TEST_F(Polygon, ACheckerThatAsksIsToldItsGroup) {
  assets_ += "<checker>" + source("files/check.py") + "</checker>";
  put("files/check.py", "import sys\nexit(' '.join(sys.argv[4:]))\n");
  put("files/common.h", "auto group() { return checker.group(); }\n");
  const problem::Problem problem = read();
  const auto told = [&](const problem::TestInput& input) {
    return problem.checker->judge(input, "", "", {}).reason.english();
  };
  EXPECT_EQ(told({"2\n"}), "--testset tests --group large");
  EXPECT_EQ(told({.text = "2\n", .judge_arguments = &*problem.examples[0].judge_arguments}),
            "--testset tests --group small");
}

TEST_F(Polygon, BuildsOldCppWithItsOwnStandardAndResources) {
  put("files/factor.h", "const int factor = 2;\n");
  put("solutions/old.cpp",
      "#include <cstdio>\n#include \"factor.h\"\n"
      "int main() { std::printf(\"%d %ld\", factor, __cplusplus / 100); }\n");
  resources_ = R"(<file path="files\factor.h" type="h.g++"/>)";
  solutions_ += solution("accepted", source("solutions/old.cpp", "cpp.g++14"));
  EXPECT_EQ(read().reference->answer({"1\n"}, {}).text, "2 2014");
}

TEST_F(Polygon, UsesTheFilesThatTheJudgeNames) {
  judging_ = R"(input-file="twice.in" output-file="stdout")";
  put("solutions/twice.py", "print(2 * int(open('twice.in').read()))\n");
  const problem::Problem problem = read();
  EXPECT_EQ(problem.input_file, "twice.in");
  EXPECT_EQ(problem.output_file, "");
  EXPECT_EQ(problem.reference->answer({"4\n"}, {}).text, "8\n");
}

TEST_F(Polygon, SaysWhatItLeavesOut) {
  tests_ = R"(<test method="manual"/><test cmd="echo 1"/>)";
  assets_ = "<validator>" + source("files/gone.py") + "</validator>";
  const problem::Problem problem = read();
  EXPECT_THAT(names(problem), ElementsAre("tests/01"));
  EXPECT_THAT(notes(problem),
              ElementsAre(HasSubstr("an input validator is left out"),
                          "2 tests are left out (the first is tests/02: its file is missing)"));
  EXPECT_TRUE(problem.validators_incomplete);
}

TEST_F(Polygon, RefusesWhatItCannotJudge) {
  resources_ = R"(<file path="files/grader.cpp"><assets><asset name="solution"/></assets></file>)";
  EXPECT_THAT([&] { read(); }, throws("adds files/grader.cpp to each program"));
  judging_ = R"(run-count="2")";
  EXPECT_THAT([&] { read(); }, throws("multi-pass"));
}

TEST_F(Polygon, ReadsNothingOutsideThePackage) {
  const test::TempFolder outside;
  std::filesystem::create_directory_symlink(outside.path(), folder_.path() / "link");
  for (const std::string& pattern :
       {std::string("../%d"), (outside.path() / "%d").string(), std::string("link/%d")}) {
    pattern_ = pattern;
    EXPECT_THAT([&] { read(); }, throws("inside the package")) << pattern;
  }
  pattern_ = "tests/%02d";
  judging_ = R"(output-file="../out")";
  EXPECT_THAT([&] { read(); }, throws("a file's name alone"));
}

TEST_F(Polygon, PointsAtAMistakeInItsXml) {
  const auto report = [&] {
    try {
      read();
    } catch (const Error& error) {
      return error.report().english();
    }
    return std::string();
  };
  pattern_ = "tests/%s%n";
  EXPECT_THAT(report(), AllOf(HasSubstr("line 7,"), HasSubstr("such as tests/%02d")));
  tests_ = "<test>";
  EXPECT_THAT(report(), AllOf(HasSubstr("line 8,"), HasSubstr("not valid XML")));
}

TEST_F(Polygon, IsNotTakenForAnotherToolsProblemXml) {
  put("problem.xml", "<problem><title>Twice</title></problem>");
  put("1.in", "3\n");
  EXPECT_THAT(names(open()), ElementsAre("1.in"));
}

TEST_F(Polygon, GivesEachSolutionWhatItsTagExpects) {
  using enum problem::Result;
  const std::string twice = source("solutions/twice.py");
  solutions_ += solution("time-limit-exceeded", twice) + solution("do-not-run", twice) +
                solution("a-later-tag", twice) + solution("rejected", source("solutions/gone.py"));
  read();
  const Submissions found = import_submissions(folder_.path(), context_);
  ASSERT_EQ(found.all.size(), 4);
  EXPECT_THAT(found.all[0].expectation.rules.at(0).permitted.value(), ElementsAre(accepted));
  EXPECT_THAT(found.all[1].expectation.rules.at(0).required, ElementsAre(too_slow));
  EXPECT_THAT(found.all[2].expectation.rules, IsEmpty());
  EXPECT_THAT(found.all[3].obstacle.english(), HasSubstr("there is no file"));
  EXPECT_THAT(found.notes.at(0).english(), HasSubstr("do-not-run"));
}

}  // namespace
}  // namespace upsolve::importers
