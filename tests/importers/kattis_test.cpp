#include "importers/folder_test.h"

namespace upsolve::importers {
namespace {

class Kattis : public FolderTest {
 protected:
  Kattis() {
    put("problem.yaml", "");
    for (const std::string name : {"sample/1", "secret/easy/1", "secret/hard/1"}) {
      put("data/" + name + ".in", "2\n");
      put("data/" + name + ".ans", "4\n");
    }
  }

  static constexpr std::string_view echoing_validator = R"(import sys
open(sys.argv[3] + "judgemessage.txt", "w").write(
    " ".join([open(sys.argv[1]).read(), open(sys.argv[2]).read(), *sys.argv[4:]]))
exit(int(input()))
)";
};

TEST_F(Kattis, ReadsSamplesThenSecretData) {
  put("data/invalid_input/1.in", "x\n");
  put("data/secret/.swap.in", "x\n");
  const problem::Problem problem = open();
  EXPECT_THAT(names(problem), testing::ElementsAre("data/sample/1.in", "data/secret/easy/1.in",
                                                   "data/secret/hard/1.in"));
  EXPECT_TRUE(problem.examples[0].is_sample);
  EXPECT_FALSE(problem.examples[1].is_sample);
  EXPECT_EQ(problem.examples[2].load().output, "4\n");
}

TEST_F(Kattis, ReadsLimitsOfEitherVersion) {
  EXPECT_EQ(open().time_limit, 10);
  EXPECT_EQ(open().memory_limit, 2048);
  put(".timelimit", "3\r\n");
  EXPECT_EQ(open().time_limit, 3);
  put("problem.yaml",
      "problem_format_version: 2025-09\nname: {sv: Dubbel, en: Double}\n"
      "limits:\n  time_limit: 1.5\n  memory: 512\n");
  EXPECT_EQ(open().title, "Double");
  EXPECT_EQ(open().time_limit, 1.5);
  EXPECT_EQ(open().memory_limit, 512);
}

TEST_F(Kattis, ReadsTheOutputLimitAndTheJudge) {
  EXPECT_EQ(open().judge, "kattis");
  EXPECT_EQ(open().output_limit, 8);
  put("problem.yaml", "limits: {output: 3}\n");
  EXPECT_EQ(open().output_limit, 3);
  put("problem.yaml", "limits: {output: 1e30}\n");
  EXPECT_EQ(open().output_limit, 128);
}

TEST_F(Kattis, ReadsDomjudgesFileEvenWithoutProblemYaml) {
  std::filesystem::remove(folder_.path() / "problem.yaml");
  put("domjudge-problem.ini",
      "; timelimit = 9\nname = \"Two;\ntimelimit = 8\"\ncolor=#ff0000\ntimelimit='2.5'\r\n"
      "special_run = run ; as usual\nspecial_compare =");
  EXPECT_EQ(open().title, "Two;\ntimelimit = 8");
  EXPECT_EQ(open().time_limit, 2.5);
  EXPECT_EQ(open().examples.size(), 3);
  EXPECT_EQ(open().checker, nullptr);
  put("domjudge-problem.ini", "special_compare = float\n");
  EXPECT_THAT([&] { open().checker->prepare(); }, throws("the package has none"));
  for (const auto& [text, fault] : {std::pair{"timelimit = soon\n", "a number of seconds"},
                                    {"name = 'Two\n", "never closed"},
                                    {"special_run = talk\n", "own script talk"}}) {
    put("domjudge-problem.ini", text);
    EXPECT_THAT([&] { open(); }, throws(fault));
  }
}

TEST_F(Kattis, TheDefaultValidatorIgnoresCaseUnlessTold) {
  EXPECT_TRUE(open().comparison.ignore_case);
  EXPECT_TRUE(open().comparison.nul_ends_token);
  put("problem.yaml", "validator_flags: case_sensitive float_absolute_tolerance 1e-4\n");
  put("data/testdata.yaml", "output_validator_flags: space_change_sensitive\n");
  const problem::Comparison comparison = open().comparison;
  EXPECT_FALSE(comparison.ignore_case);
  EXPECT_EQ(comparison.layout, problem::Layout::exact);
  EXPECT_EQ(comparison.absolute_tolerance, 1e-4);
  EXPECT_EQ(comparison.relative_tolerance, std::nullopt);
}

TEST_F(Kattis, AnInputIsJudgedAsAGroupThatCouldHoldItIs) {
  put("input_validators/most.py",
      "import sys\nexit(42 if int(input()) in eval(sys.argv[1]) else 43)\n");
  put("data/testdata.yaml",
      "input_validator_flags: range(5)\noutput_validator_flags: float_tolerance 0.5\n");
  put("data/secret/hard/test_group.yaml",
      "input_validator_args: ['range(4,99)']\noutput_validator_args: [case_sensitive]\n");
  const problem::Problem problem = open();
  EXPECT_EQ(problem.examples.size(), 3);
  EXPECT_THAT(notes(problem), testing::IsEmpty());
  const auto accepts = [&](const problem::TestInput& input) {
    return problem.checker->judge(input, "1.1\n", "1.0\n", {}).accepted();
  };
  EXPECT_TRUE(accepts({"3\n"}));
  EXPECT_FALSE(accepts({"4\n"}));
  EXPECT_TRUE(
      accepts({.text = "4\n", .judge_arguments = &*problem.examples.front().judge_arguments}));
}

TEST_F(Kattis, ItsDataIsNotCleanedAsPastedTextIs) {
  put("data/sample/1.in", "a\u3000b\n");
  const problem::Problem problem = open();
  EXPECT_EQ(problem.examples.front().load().input, "a\u3000b\n");
  EXPECT_TRUE(problem::first_difference("\u22125\n", "-5\n", problem.comparison));
}

TEST_F(Kattis, RefusesWhatItCannotTestByName) {
  const std::vector<std::pair<std::string, std::string>> refusals = {
      {"type: [multi-pass, interactive]\n", "a multi-pass problem"},
      {"type: multi-pass\n", "a multi-pass problem"},
      {"type: submit-answer\n", "a submit-answer problem"},
      {"validator_flags: float_tolerance\n", "needs a number"},
      {"validator_flags: float_tolerance 1e-6x\n", "needs a number"},
      {"validator_flags: sloppy\n", "no flag 'sloppy'"}};
  for (const auto& [yaml, message] : refusals) {
    put("problem.yaml", yaml);
    EXPECT_THAT([&] { open(); }, throws(message));
  }
  put("problem.yaml", "");
  put("data/sample/1.yaml", "args: [--fast]\n");
  EXPECT_THAT([&] { open(); }, throws("give the program arguments"));
  put("include/default/words.txt", "");
  EXPECT_THAT([&] { open(); }, throws("include/"));
}

TEST_F(Kattis, ACustomValidatorAcceptsWith42AndRejectsWith43) {
  put("problem.yaml", "validation: custom\nvalidator_flags: strict\n");
  put("output_validators/judge/judge.py", echoing_validator);
  const auto checker = open().checker;
  checker->prepare();
  const auto judge = [&](const char* output) { return checker->judge({"in"}, output, "ans", {}); };
  EXPECT_TRUE(judge("42\n").accepted());
  EXPECT_EQ(judge("43\n").kind, problem::Judgement::Kind::rejected);
  EXPECT_EQ(judge("43\n").reason.english(), "in ans strict");
  for (const char* other : {"0\n", "1\n", "crash\n"}) {
    EXPECT_EQ(judge(other).kind, problem::Judgement::Kind::failed) << other;
  }
}

TEST_F(Kattis, ACustomValidatorGetsEachTestsOwnArguments) {
  put("problem.yaml", "problem_format_version: 2025-09\n");
  put("output_validator/judge.py", echoing_validator);
  put("data/secret/easy/1.in", "1\n");
  put("data/secret/easy/test_group.yaml", "output_validator_args: [easy]\n");
  put("data/secret/hard/test_group.yaml", "output_validator_args: [hard]\n");
  const problem::Problem problem = open();
  EXPECT_EQ(problem.examples.size(), 3);
  problem.checker->prepare();
  EXPECT_EQ(problem.checker->judge({"x"}, "43\n", "a", {}).reason.english(), "x a hard");
  put("output_validator/judge.py", "import sys\nexit(42 if sys.argv[4:] == ['easy'] else 43)\n");
  const auto only_easy = open().checker;
  only_easy->prepare();
  // Two groups may hold the same input.
  const auto accepts_in = [&](const problem::Example& test) {
    return only_easy->judge({.text = "1\n", .judge_arguments = &*test.judge_arguments}, "", "", {})
        .accepted();
  };
  EXPECT_TRUE(accepts_in(problem.examples[1]));
  EXPECT_FALSE(accepts_in(problem.examples[2]));
}

TEST_F(Kattis, OnlyCurrentPackagesUseAValidatorUndeclared) {
  put("output_validator/judge.py", echoing_validator);
  EXPECT_EQ(open().checker, nullptr);
  put("problem.yaml", "problem_format_version: 2025-09\n");
  ASSERT_NE(open().checker, nullptr);
  EXPECT_TRUE(open().checker->judge({"in"}, "42\n", "ans", {}).accepted());
}

TEST_F(Kattis, ACustomValidatorThatCannotRunIsRefusedWhenNeeded) {
  put("problem.yaml", "validation: custom\n");
  EXPECT_THAT([&] { open().checker->prepare(); }, throws("the package has none"));
  put("output_validators/judge/build", "make\n");
  EXPECT_THAT([&] { open().checker->prepare(); }, throws("build script"));
}

TEST_F(Kattis, AnInputIsLegalIfAnyGroupWouldTakeIt) {
  put("input_validators/bounds.py",
      "import sys\nassert int(sys.argv[1]) <= int(input()) <= int(sys.argv[2])\nexit(42)\n");
  put("input_validators/shape.ctd", "INT(1, 9) NEWLINE\n");
  put("data/testdata.yaml", "input_validator_flags: 1 3\n");
  put("data/secret/hard/test_group.yaml", "input_validator_args: {bounds: [7, 9]}\n");
  const problem::Problem problem = open();
  EXPECT_TRUE(problem.validators_incomplete);
  EXPECT_FALSE(problem.validator_program_left_out);
  EXPECT_THAT(notes(problem), testing::ElementsAre(testing::HasSubstr("Checktestdata")));
  const problem::Validator& validator = *problem.validators.at(0);
  EXPECT_TRUE(validator.validate("2\n", {}).accepted());
  EXPECT_TRUE(validator.validate("8\n", {}).accepted());
  EXPECT_EQ(validator.validate("5\n", {}).kind, problem::Judgement::Kind::rejected);
}

TEST_F(Kattis, TheReferenceIsTheFastestAcceptedSubmission) {
  EXPECT_EQ(open().reference, nullptr);
  put("submissions/accepted/a.py", "#!/usr/bin/env python2\nprint(4)\n");
  put("submissions/accepted/b.hs", "fn main() {}\n");
  EXPECT_THAT([&] { open().reference->prepare(); }, throws("Python 2"));
  EXPECT_THAT([&] { open().reference->prepare(); }, throws("Haskell"));
  put("submissions/accepted/c.py", "print(4)\n");
  EXPECT_EQ(open().reference->name().english(), "c.py");
  put("submissions/accepted/d.cc", "int main() {}\n");
  put("submissions/wrong_answer/a.cc", "int main() {}\n");
  EXPECT_EQ(open().reference->name().english(), "d.cc");
}

TEST_F(Kattis, ALinkThatLeadsUpwardEnds) {
  std::filesystem::create_directory_symlink("..", folder_.path() / "data/secret/easy/up");
  EXPECT_THAT([&] { open(); }, throws("too deep"));
}

TEST_F(Kattis, TakesWhatUpsolveYamlStatesAndKeepsTheRest) {
  put("upsolve.yaml", "float: 0.5\ntime_limit: 3\n");
  const problem::Problem problem = open();
  EXPECT_EQ(problem.time_limit, 3);
  EXPECT_EQ(problem.memory_limit, 2048);
  EXPECT_FALSE(problem::first_difference("A 1", "a 1.2", problem.comparison));
}

TEST_F(Kattis, TheReferenceIsNotMarkedAsFailingAndStartsAtItsEntryPoint) {
  put("submissions/accepted/a.py", "# @EXPECTED_RESULTS@: WRONG-ANSWER\nprint(0)\n");
  put("submissions/accepted/b/main.py", "four = 4\n");
  put("submissions/accepted/b/start.py", "from main import four\nprint(four)\n");
  put("submissions/submissions.yaml", "accepted/b: {entrypoint: start.py, language: python3}\n");
  EXPECT_EQ(open().reference->answer({"2\n"}, {}).text, "4\n");
  put("submissions/submissions.yaml", "accepted/b: {entrypoint: absent.py}\n");
  EXPECT_THAT([&] { open().reference->prepare(); }, throws("entry point absent.py"));
}

}  // namespace
}  // namespace upsolve::importers
