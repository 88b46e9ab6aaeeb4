// Every statement here was written for these tests, in the manner of a judge.

#include "statement/document/document.h"

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "base/error.h"
#include "statement/math/prose.h"
#include "statement/math/spelling.h"

namespace upsolve::statement {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Statement document(std::string text) {
  return read_statement(std::move(text), "page");
}

std::string text_of(const Section& section) {
  std::string text;
  for (const Block& block : section) text += block.text + "\n";
  return text;
}

std::string times(std::size_t count, std::string_view text) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

TEST(Spelling, IsTheSameForEverySource) {
  const std::vector<std::pair<const char*, const char*>> formulas = {
      {R"(1 \le n \leq 2 \cdot 10^{5})", "1 <= n <= 2*10^5"},
      {"1≦𝑛≤2×10⁵", "1 <= n <= 2*10^5"},
      {R"(200\,000)", "200000"},
      {R"(a_{1},a_2,\ldots,a_{n - 1})", "a_1, a_2, ..., a_{n-1}"},
      {R"(\frac{n(n-1)}{2})", "(n(n-1))/2"},
      {R"(x \in \{0,1\})", "x in {0, 1}"},
      {R"(\left| s \right| \ne 0)", "|s| != 0"}};
  for (const auto& [source, spelled] : formulas) {
    EXPECT_EQ(spell_formula(source), spelled);
    EXPECT_EQ(spell_formula(formula_source(spelled)), spelled);
  }
}

TEST(Flattened, RestoresAPowerOnlyAsSurelyAsItCan) {
  using enum Flattening::Powers;
  EXPECT_EQ(mark_prose("1 ≤ ai ≤ 109", {lost}), "$1 <= a_i <= 10^9$");
  EXPECT_EQ(mark_prose("n ≤ 1000", {lost}), "$n <= 1000$");
  EXPECT_EQ(mark_prose("n ≤ 105", {doubtful}), "$n <= 10^5?$");
  EXPECT_EQ(mark_prose("n ≤ 105", {kept}), "$n <= 105$");
}

TEST(Markup, ReadsASavedPage) {
  const Statement statement = document(R"(<html><div id="sidebar"><h2>Input</h2>Tags</div>
<div class="header"><div class="title">B. Pebbles</div>
<div><div class="property-title">time limit per test</div>1.5 seconds</div>
<div><div class="property-title">memory limit per test</div>64 megabytes</div>
<div><div class="property-title">input</div>pebbles.in</div></div><p>Weigh the pebbles.</p>
<div class="section-title">Input</div><p>One integer $$$n$$$ ($$$n &lt; 10^5$$$).</p>
<div class="section-title">Output</div><p>The error must not exceed 10<sup>-6</sup>.</p>
<div class="section-title">Example</div><div class="title">Input</div><pre><div>1</div><div>2</div></pre>
<div class="title">Output</div><pre>
0.5
</pre></html>)");
  EXPECT_EQ(statement.judge, Judge::codeforces);
  EXPECT_EQ(statement.details.title, "B. Pebbles");
  EXPECT_EQ(statement.details.seconds, 1.5);
  EXPECT_EQ(statement.details.megabytes, 64);
  EXPECT_EQ(statement.details.input_file, "pebbles.in");
  EXPECT_EQ(statement.details.tolerance, (Tolerance{1e-6, 1e-6}));
  EXPECT_EQ(text_of(statement.input), "One integer $n$ ($n < 10^5$).\n");
  EXPECT_THAT(statement.samples, ElementsAre(Sample{"1\n2\n", "0.5\n"}));
}

TEST(Markup, ReadsMarkdownAndItsOwnText) {
  const Statement statement = document(
      "# Pebbles\n\n## Constraints\n\n- $1 \\le A_i \\le 9$\n\n## Input\n\n> $N$\n> $A_1$ $\\dots$ "
      "$A_N$\n\n"
      "## Output\n\nPrint `Yes` in any case. If there are several answers, print any of them.\n\n"
      "```input1\n1\n```\n```input2\n2\n```\n```output1\na\n```\n```output2\nb\n```\n");
  EXPECT_THAT(statement.input, ElementsAre(Block{Block::Kind::layout, "$N$\n$A_1 ... A_N$"}));
  EXPECT_THAT(statement.samples, ElementsAre(Sample{"1\n", "a\n"}, Sample{"2\n", "b\n"}));
  EXPECT_TRUE(statement.details.may_ignore_case);
  EXPECT_FALSE(statement.details.ignore_case);  // The examples have other letters than Yes.
  EXPECT_TRUE(statement.details.many_answers);
  const Statement again = document(statement_text(statement));
  EXPECT_EQ(again.input, statement.input);
  EXPECT_EQ(again.constraints, statement.constraints);
  EXPECT_EQ(again.output, statement.output);
  EXPECT_EQ(again.samples, statement.samples);
}

TEST(Markup, ReadsLatex) {
  const Statement statement = document(R"(\problemname{Pebbles}
\section*{Input} % A remark.
One letter, \texttt{L} or \texttt{R}, and
$N \le 10\,000$.
\section*{Output} Print it.)");
  EXPECT_EQ(statement.judge, Judge::kattis);
  EXPECT_EQ(statement.details.title, "Pebbles");
  EXPECT_EQ(text_of(statement.input), "One letter, `L` or `R`, and $N <= 10000$.\n");
}

TEST(Copied, GivesOneTextForEachBrowsersCopyOfCodeforces) {
  for (const std::string formulas :
       {"n\n (1≤n≤2⋅105\n) and a\n.", "nn (1≤n≤2⋅1051≤n≤2⋅105) and aa.",
        "n𝑛 (1≤n≤2⋅1051≤𝑛≤2⋅105) and a𝑎.",
        "n\nn\n (1≤n≤2⋅105\n1\n≤\nn\n≤\n2\n⋅\n10\n5\n) and a\na\n."}) {
    const Statement statement = document(
        "A. Pebbles\ntime limit per test\n2 seconds\ninput\nstandard input\noutput\nstandard "
        "output\n"
        "Weigh them.\n\nInput\nThe line has " +
        formulas +
        "\n\nOutput\nPrint it.\n\nExample\nInputCopy\n11 22\nnote\nOutputCopy\n33\nNote\nIt is "
        "so.\n");
    EXPECT_EQ(text_of(statement.input), "The line has $n$ ($1 <= n <= 2*10^5$) and $a$.\n");
    EXPECT_EQ(statement.details.title, "A. Pebbles");
    EXPECT_EQ(statement.details.seconds, 2);
    EXPECT_THAT(statement.samples, ElementsAre(Sample{"11 22\nnote\n", "33\n"}));
  }
}

TEST(Copied, ReadsTheScriptsOfAtCoder) {
  const Statement statement = document(
      "Constraints\n1\n≤\nA\ni\n≤\n1\n0\n9\n1≤A \ni\n\u200b\n ≤10 \n9\n \nN\n≤\n105\nN≤105\nInput\n"
      "The input is given from Standard Input in the following format:\n\n"
      "N\nN \nK\nK\nA\n1\nA \n1\n\u200b\n  \n…\n… \nA\nN\nA \nN\n\u200b\n \nOutput\nPrint it.\n\n"
      "Sample Input 1\nCopy\n1 1\n5\nSample Output 1\nCopy\n5\n5\n5\n5 is the only value.\n");
  EXPECT_EQ(text_of(statement.constraints), "$1 <= A_i <= 10^9$\n$N <= 105$\n");
  EXPECT_EQ(statement.input.back(), (Block{Block::Kind::layout, "$N K$\n$A_1 ... A_N$"}));
  EXPECT_THAT(statement.samples, ElementsAre(Sample{"1 1\n5\n", "5\n5\n"}));
}

TEST(Copied, ReadsBaekjoon) {
  const Statement statement = document(
      "문제\n랭킹\n조약돌 스페셜 저지\n시간 제한\t메모리 제한\n1 초 (추가 시간 없음)\t128 "
      "MB\n문제\n조약돌을 고르자.\n\n"
      "입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 105)\n\n출력\n고른 돌을 출력한다.\n\n"
      "예제 입력 1 복사\n3\n예제 출력 1 복사\n1\n2\n두 개를 고른다.\n출처\n대회\n");
  EXPECT_EQ(statement.language, Language::korean);
  EXPECT_EQ(statement.details.title, "조약돌");
  EXPECT_FALSE(statement.details.extra_time);
  EXPECT_TRUE(statement.details.many_answers);
  EXPECT_EQ(text_of(statement.input), "첫째 줄에 $N$이 주어진다. ($1 <= N <= 10^5$)\n");
  EXPECT_THAT(statement.samples, ElementsAre(Sample{"3\n", "1\n2\n"}));
}

TEST(Copied, SplitsASampleOfKattisOnlyIfItsOutputIsOneLine) {
  const auto samples = [](const std::string& output) {
    return document("Input\nTwo lines.\n\nOutput\n" + output +
                    "\n\nSample Input 1\tSample Output 1\n1\n2\n3\nCPU Time limit 1 second\n")
        .samples;
  };
  EXPECT_THAT(samples("Output the sum."), ElementsAre(Sample{"1\n2\n", "3\n"}));
  EXPECT_THAT(samples("Output a line for each pebble."), ElementsAre());
}

TEST(Document, SaysWhyItCannotBeRead) {
  const std::vector<std::pair<std::string, const char*>> refusals = {
      {"", "is empty"},
      {"%PDF-1.7\n", "is a PDF"},
      {std::string(10 << 20, 'a'), "too large"},
      {times(100'000, "<div>"), "levels deep"},
      {"\\section" + std::string(100'000, '{'), "levels deep"},
      {times(100'000, "word\n"), "longer than"},
      {"Input\nВ первой строке дано число.\nOutput\nВыведите ответ.\n", "English or Korean"},
      {"Buy milk and eggs.\n", "not a problem's statement"}};
  for (const auto& refusal : refusals) {
    EXPECT_THAT([&] { document(refusal.first); },
                testing::ThrowsMessage<Error>(HasSubstr(refusal.second)));
  }
}

TEST(Limits, AreReadInEverySpellingOfANumber) {
  const auto details = [](const std::string& header) {
    return document("Kites\n" + header +
                    "\nPrint the number that you are given.\nInput\nThe only line has an "
                    "integer.\nOutput\nPrint it.\n")
        .details;
  };
  for (const std::string half : {"0.5 s", ".5 seconds", "0,5 s", "1/2 second", "500 ms"})
    EXPECT_EQ(details("Time limit: " + half).seconds, 0.5) << half;
  EXPECT_EQ(details("time limit per test.5 seconds").seconds, 0.5);
  EXPECT_EQ(details("Time limit: 1 min 30 s").seconds, 90);
  for (const std::string size : {"1,024 MB", "1 048 576 KB", "1 GB"})
    EXPECT_EQ(details("Memory limit: " + size).megabytes, 1024) << size;
  EXPECT_EQ(details("Memory limit: default\nSource limit: 50 KB").megabytes, std::nullopt);
  EXPECT_EQ(details("Stack memory limit: 8 MB\nMemory limit: 256 MB").megabytes, 256);
  EXPECT_EQ(details("Memory limit: 65536K").megabytes, 64);

  const auto both =
      details("Time Limit: 2000/1000 MS (Java/Others) Memory Limit: 65536/32768 K (Java/Others)");
  EXPECT_EQ(both.seconds, 1);
  EXPECT_EQ(both.megabytes, 32);
  for (const std::string unread : {"2000/1000 ms", "2 × 10^3 ms", "1e3 ms", "2 * 1000 ms"})
    EXPECT_EQ(details("Time limit: " + unread).seconds, std::nullopt) << unread;

  EXPECT_EQ(details("Memory limit: none\nDescription\nA disk has 1440 KB.").megabytes,
            std::nullopt);
  EXPECT_EQ(details("Memory limit: 64 units\n1 m is the rope's length").megabytes, std::nullopt);
  EXPECT_EQ(details("Time limit: two seconds\nA bus comes in 10 minutes").seconds, std::nullopt);
  EXPECT_EQ(details("Time limit\nMemory limit\n2 s\n65536 kilobytes").megabytes, 64);
  EXPECT_EQ(details("Total Time Limit: 9 s\nCase Time Limit: 1'500 ms").seconds, 1.5);
  EXPECT_EQ(details("Time limit: 3.0/1.5 s (Java/Others)").seconds, 1.5);
  EXPECT_EQ(details("Bessie has a time limit of 30 minutes.").seconds, std::nullopt);
  EXPECT_EQ(details("The time limit of the exam is 30 minutes.").seconds, std::nullopt);
  EXPECT_EQ(details("Note: the time limit for this problem is 4s.").seconds, 4);
  EXPECT_EQ(details("The time limit is 3 seconds.").seconds, 3);
  EXPECT_EQ(details("Time limit: Java 8 500 ms").seconds, std::nullopt);
  EXPECT_EQ(details("Memory limit: C++17 256 MB").megabytes, std::nullopt);
  EXPECT_EQ(details("Time limit: Java 8 2 s").seconds, 2);
  EXPECT_EQ(details("Time limit: Java 2 s").seconds, 2);
}

}  // namespace
}  // namespace upsolve::statement
