// The examples that cf-tool, CompetiTest and CPH leave, and plain input.txt with output.txt.

#include "folder_test.h"

namespace upsolve::importers {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class EditorsExamples : public FolderTest {
 protected:
  /// Each as "input|answer", with "?" for no answer.
  std::vector<std::string> texts(const ImportOptions& options = {}) {
    std::vector<std::string> all;
    for (const problem::Example& example : open("", options).examples) {
      const problem::ExampleText text = example.load();
      all.push_back(text.input + "|" + text.output.value_or("?"));
    }
    return all;
  }
};

TEST_F(EditorsExamples, OfCfToolNeedTheirAnswers) {
  put("in1.txt", "1");
  put("ans1.txt", "2\n");
  put("out1.txt", "what a program printed\n");
  put("tests/input2.txt", "3\n");
  put("tests/output2.txt", "6\n");
  put("in3.txt", "no answer\n");
  put("index1.txt", "");
  EXPECT_THAT(texts(), ElementsAre("1\n|2\n", "3\n|6\n"));
}

TEST_F(EditorsExamples, InputTxtIsTheLastResort) {
  put("input.txt", "1\n");
  put("output.txt", "");
  EXPECT_THAT(texts(), ElementsAre("1\n|?"));
  put("output.txt", "2\n");
  EXPECT_THAT(texts(), ElementsAre("1\n|2\n"));
  EXPECT_THAT(notes(open()), ElementsAre(HasSubstr("no program should write to it")));
  put("upsolve.yaml", "output_file: output.txt\n");
  EXPECT_THAT(texts(), ElementsAre("1\n|?"));
  put("1.in", "5\n");
  EXPECT_THAT(texts(), ElementsAre("5\n|?"));
}

TEST_F(EditorsExamples, OfCompetiTestBelongToOneSource) {
  put("a_input0.txt", "1\n");
  put("a_output0.txt", "2\n");
  put("b_input0.txt", "7\n");
  EXPECT_THAT(texts({.program_stem = "a"}), ElementsAre("1\n|2\n"));
  EXPECT_THAT(texts({.tested_stem = "b"}), ElementsAre("7\n|?"));
  EXPECT_THAT(texts({.program_stem = "c"}), IsEmpty());
  EXPECT_THAT(texts(), IsEmpty());
  EXPECT_THAT(notes(open()), ElementsAre(HasSubstr("several programs: a, b")));
}

TEST_F(EditorsExamples, OfCompetiTestMayBeOneMessagePackFile) {
  const std::string first =
      "\x82\xa5input\xa1"
      "1\xa6output\xa1"
      "2";
  const std::string second = "\x81\xa5input\xd9\x28" + std::string(40, '7');
  const auto both = ElementsAre("1\n|2\n", std::string(40, '7') + "\n|?");
  put("a.testcases", "\x92" + first + second);
  EXPECT_THAT(texts(), both);
  const std::string by_number = "\x82\xcc\xc8" + second + "\x00"s + first;
  put("a.testcases", by_number);
  EXPECT_THAT(texts(), both);
  for (std::size_t size = 0; size < by_number.size(); ++size) {
    put("a.testcases", by_number.substr(0, size));
    EXPECT_THAT([&] { open(); }, throws("a.testcases is not a file of tests")) << size;
  }
  put("a.testcases", "\xdd\xff\xff\xff\xff");
  EXPECT_THAT([&] { open(); }, throws("CompetiTest"));
}

TEST_F(EditorsExamples, OfCphComeWithTheProblemsDetails) {
  put(".cph/.my_a.cpp_0123abcd.prob", R"({"name": "A. Twice", "timeLimit": 1500, "memoryLimit": 64,
      "url": "https://codeforces.com/contest/2/problem/A",
      "tests": [{"input": "1\r\n", "output": "2"}, {"input": "", "output": ""}, {"input": "3"}]})");
  EXPECT_THAT(texts({.program_stem = "my_a"}), ElementsAre("1\n|2\n", "3\n|?"));
  const problem::Problem problem = open();
  EXPECT_EQ(problem.title, "A. Twice");
  EXPECT_EQ(problem.judge, "codeforces");
  EXPECT_EQ(problem.time_limit, 1.5);
  EXPECT_EQ(problem.memory_limit, 64);
  put("upsolve.yaml", "time_limit: 3\n");
  EXPECT_EQ(open().time_limit, 3);
}

TEST_F(EditorsExamples, OfCphAreLeftOutIfOneNameHasTwoProblems) {
  put(".cph/.a.py_1.prob", R"({"url": "https://a.example/1", "tests": [{"input": "1"}]})");
  put(".cph/.a.cpp_2.prob", R"({"url": "https://a.example/2", "tests": [{"input": "2"}]})");
  EXPECT_THAT(texts({.program_stem = "a"}), IsEmpty());
  EXPECT_THAT(notes(open()), ElementsAre(HasSubstr("a.* are for several problems")));
}

TEST_F(EditorsExamples, OfCphKeepItsDefaultsOutAndAreNoDialogues) {
  const std::string file = ".cph/.a.py_0.prob";
  put(file, R"({"local": true, "timeLimit": 3000, "tests": [{"input": "1"}]})");
  EXPECT_EQ(open().time_limit, std::nullopt);
  put(file, R"({"local": true, "customCheckerPath": "/c.py", "tests": [{"input": "1"}]})");
  EXPECT_TRUE(open().many_answers);
  put(file, R"({"interactive": true, "tests": [{"input": "1"}]})");
  EXPECT_THAT(texts(), IsEmpty());
  EXPECT_THAT([&] { open().interactor->prepare(); }, throws("interactive"));
  for (const char* text : {"", "[]", R"({"tests": 3})", R"({"tests": [{"input": 1}]})"}) {
    put(file, text);
    EXPECT_THAT([&] { open(); }, throws("as CPH saves them")) << text;
  }
}

}  // namespace
}  // namespace upsolve::importers
