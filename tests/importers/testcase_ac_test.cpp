#include "importers/folder_test.h"
#include "importers/testcase_ac_checker.h"

namespace upsolve::importers {
namespace {

class TestcaseAc : public FolderTest {
 protected:
  TestcaseAc() { add("metadata.yaml", "title: Twice\ntimeLimitMs: 1500\nmemoryLimitMb: 128\n"); }

  void add(const std::string& name, std::string_view text) { put("testcase/boj/7/" + name, text); }
  problem::Problem read() { return open("testcase/boj/7"); }
};

TEST_F(TestcaseAc, ReadsMetadata) {
  const problem::Problem problem = read();
  EXPECT_EQ(problem.id, "boj-7");
  EXPECT_EQ(problem.title, "Twice");
  EXPECT_EQ(problem.time_limit, 1.5);
  EXPECT_EQ(problem.memory_limit, 128);
  EXPECT_EQ(problem.output_limit, 80);
  EXPECT_EQ(problem.judge, "boj");
  EXPECT_EQ(problem.former_id, "");
  EXPECT_TRUE(problem.extra_time);
}

TEST_F(TestcaseAc, OnBaekjoonALineBreakForASpaceIsOnlyNoted) {
  const problem::Comparison comparison = read().comparison;
  EXPECT_FALSE(problem::first_difference("1 2\n", "1\n2\n", comparison));
  EXPECT_TRUE(problem::layout_difference("1 2\n", "1\n2\n", comparison));
}

TEST_F(TestcaseAc, OtherContestsGetTheirOwnIdsAndNoExtraTime) {
  put("testcase/koi/2020/1/elem/2/metadata.yaml", "title: One\n");
  put("testcase/koi/2022/1/high/2/metadata.yaml", "title: Another\n");
  EXPECT_EQ(open("testcase/koi/2022/1/high/2/.").id, "koi-2022-1-high-2");
  const problem::Problem problem = open("testcase/koi/2020/1/elem/2/");
  EXPECT_EQ(problem.id, "koi-2020-1-elem-2");
  EXPECT_EQ(problem.former_id, "2");
  EXPECT_EQ(problem.judge, "koi");
  EXPECT_FALSE(problem.extra_time);
  EXPECT_FALSE(problem.extra_memory);
  EXPECT_EQ(problem.memory_limit, 256);
  EXPECT_FALSE(problem::first_difference("1 2\n", "1\n2 \n", problem.comparison));
  EXPECT_TRUE(problem::first_difference("1 2\n", "1  2\n", problem.comparison));
}

TEST_F(TestcaseAc, AFolderOutsideTheCheckoutIsKnownByItsLink) {
  put("copy/metadata.yaml", "externalLink: https://www.acmicpc.net/problem/8\n");
  EXPECT_EQ(open("copy").id, "copy");
  EXPECT_EQ(open("copy").judge, "boj");
}

TEST(TrimmedForChecker, LosesOnlyWhatEndsALineOrTheText) {
  EXPECT_EQ(trimmed_for_checker("\n  a  b \t\r\n \nc\v \n\r\n"), "\n  a  b\n\nc\v");
  EXPECT_EQ(trimmed_for_checker(" \n\t\n"), "");
  EXPECT_EQ(trimmed_for_checker(""), "");
}

TEST_F(TestcaseAc, TheCheckerReadsTrimmedOutputsAndTheInputAsItIs) {
  add("checker.cpp", R"(#include <cstdio>
bool holds(const char* path, const char* text) {
  char bytes[20] = {};
  std::fread(bytes, 1, 19, std::fopen(path, "r"));
  return __builtin_strcmp(bytes, text) == 0;
}
int main(int, char** file) {
  return !(holds(file[1], "5 \n") && holds(file[2], "1\n2") && holds(file[3], "3"));
})");
  const auto checker = read().checker;
  checker->prepare();
  EXPECT_TRUE(checker->judge({"5 \n"}, "1 \n2 \n\n", "3\n", {}).accepted());
  EXPECT_FALSE(checker->judge({"5 \n"}, " 1\n2\n", "3\n", {}).accepted());
}

TEST_F(TestcaseAc, AProgramIsBuiltInTheVersionThatTheMetadataNames) {
  add("metadata.yaml", "codes: {correct_v1.in_c.c: c99}\n");
  add("correct_v1.in_c.c",
      "#include <stdio.h>\nint main() { printf(\"%ld\", __STDC_VERSION__); }\n");
  const problem::Problem problem = read();
  EXPECT_EQ(problem.reference->answer({""}, {}).text, "199901");
  EXPECT_TRUE(problem.examples.empty());
}

TEST_F(TestcaseAc, FindsEveryKindOfFixedCase) {
  for (const char* name :
       {"additional_1.in", "sample_1.in", "testcase_1.txt", "testcase_2.in.txt"}) {
    add(name, "1\n");
  }
  add("sample_1.out", "2\n");
  add("testcase_2.out.txt", "3\n");
  add("singlegen_big.py", "print(10**6)\n");
  add("singlegen_big.py.out", "2000000\n");
  const problem::Problem problem = read();
  ASSERT_THAT(names(problem),
              testing::ElementsAre("sample_1.in", "additional_1.in", "testcase_1.txt",
                                   "testcase_2.in.txt", "singlegen_big.py"));
  EXPECT_TRUE(problem.examples[0].is_sample);
  EXPECT_EQ(problem.examples[1].load().output, std::nullopt);
  EXPECT_EQ(problem.examples[3].load().output, "3\n");
  EXPECT_EQ(problem.examples[4].load().input, "1000000\n");
  EXPECT_EQ(problem.examples[4].load().output, "2000000\n");
}

TEST_F(TestcaseAc, TakesProgramsByTheirRoles) {
  add("correct_a.py", "print(2 * int(input()))\n");
  add("correctness.cpp", "");
  add("rejected_a.cpp", "");
  add("generator_small.py", "import sys\nprint(sys.argv[1])\n");
  add("generator_large.rs", "");
  const problem::Problem problem = read();
  EXPECT_EQ(problem.reference->name().english(), "correct_a.py");
  ASSERT_EQ(problem.generators.size(), 1);
  EXPECT_EQ(problem.generators[0]->generate(12, {}), "12\n");
  EXPECT_THAT(notes(problem), testing::ElementsAre(testing::HasSubstr("generator_large.rs")));
}

TEST_F(TestcaseAc, FindsTestlibInTheCheckoutOrSaysHowToNameIt) {
  add("validator.cpp", "#include \"testlib.h\"\nint main() { return verdict; }\n");
  EXPECT_THAT([&] { read().validators.at(0)->prepare(); }, throws<Undecided>("--testlib FILE"));
  put("third_party/testlib/testlib.h", "constexpr int verdict = 3;\n");
  EXPECT_EQ(read().validators.at(0)->validate("1\n", {}).kind, problem::Judgement::Kind::rejected);
}

TEST_F(TestcaseAc, RefusesByName) {
  add("metadata.yaml", "isSpecialJudge: true\n");
  add("correct_a.cs", "");
  EXPECT_THAT([&] { read().checker->prepare(); }, throws("special judge"));
  EXPECT_THAT([&] { read().reference->prepare(); }, throws("C#"));
}

TEST_F(TestcaseAc, AProblemWithoutInputHasOneEmptyCase) {
  add("metadata.yaml", "outputOnly: true\n");
  const problem::Problem problem = read();
  EXPECT_NE(problem.format, nullptr);
  ASSERT_EQ(problem.examples.size(), 1);
  EXPECT_EQ(problem.examples[0].load().input, "");
}

TEST_F(TestcaseAc, KeepsItsCheckerBesideTheUsersOwnFiles) {
  add("checker.cpp", "");
  add("testcase_1", "1\n");
  add("a-1.in", "2\n");
  add("a-1.ans", "4\n");
  const problem::Problem by_format =
      import_format_file(folder_.write("testcase/boj/7/a.format", "n in 1..9\n"), context_);
  EXPECT_EQ(by_format.former_id, "a");
  add("upsolve.yaml", "extra_time: false\nmemory_limit: 64\n");
  EXPECT_FALSE(read().extra_time);
  EXPECT_EQ(read().memory_limit, 64);
  EXPECT_EQ(read().former_id, "7");
  for (const problem::Problem& problem : {by_format, read()}) {
    EXPECT_NE(problem.checker, nullptr);
    EXPECT_EQ(problem.time_limit, 1.5);
    ASSERT_EQ(problem.examples.size(), 2);
    EXPECT_EQ(problem.examples[0].load().output, "4\n");
  }
}

TEST_F(TestcaseAc, HasTheAllowancesOfTheJudgeThatItNames) {
  put("copy/metadata.yaml", "");
  EXPECT_EQ(open("copy").judge, "boj");
  EXPECT_TRUE(open("copy").extra_time);
  put("testcase/koi/1/metadata.yaml", "");
  EXPECT_TRUE(open("testcase/koi/1", {.judge = "boj"}).extra_time);
}

}  // namespace
}  // namespace upsolve::importers
