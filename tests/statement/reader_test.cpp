// The statements here were written for these tests, in the manner of each judge.

#include <gmock/gmock.h>

#include <cmath>
#include <string>
#include <vector>

#include "readings.h"

namespace upsolve::statement {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(CodeforcesManner, CasesWithALimitOnTheirSum) {
  expect_complete(
      {.input =
           R"(The first line holds one integer $t$ ($1 \le t \le 300$) — the number of test cases.

The first line of each test case holds two integers $n$ and $k$ ($1 \le k \le n \le 4 \cdot 10^4$) — how many kites there are, and how many may fly.

The second line holds $n$ distinct integers $h_1, h_2, \dots, h_n$ ($|h_i| \le 10^7$) — their heights.

It is guaranteed that the sum of $n$ over all test cases does not exceed $7 \cdot 10^4$.)",
       .sample = "2\n1 1\n5\n3 2\n4 -1 0"},
      "tests 1..300; sum(n) <= 7e4\nn in 1..4e4, k in 1..n\nh[n] in -1e7..1e7 distinct");
}

TEST(CodeforcesManner, ATreeThatOnlyTheLegendNames) {
  expect_complete(
      {.legend = "The ferries of the lake form a tree.",
       .input =
           R"(The first line holds an integer $n$ ($2 \le n \le 700$). Each of the next $n-1$ lines holds two integers $p$ and $q$ ($1 \le p, q \le n$).)",
       .sample = "3\n1 2\n3 2"},
      "n in 2..700\nn-1 lines: p q in 1..n; tree");
}

TEST(CodeforcesManner, QueriesOfTwoKinds) {
  expect_complete(
      {.input =
           R"(The first line holds an integer $q$ ($1 \le q \le 70$). The next $q$ lines describe the orders.

- `1 w` ($1 \le w \le 40$) — load a crate;
- `2 l r` ($1 \le l \le r \le 9$) — weigh some crates.)",
       .sample = "2\n1 30\n2 1 4"},
      "q in 1..70\nq lines: 1 w in 1..40\n       | 2 l in 1..9, r in l..9");
}

TEST(CodeforcesManner, ANumberPast64Bits) {
  expect_complete(
      {.input = R"(The only line holds an integer $z$ ($1 \le z < 10^{70}$).)", .sample = "31"},
      "z[1..70] in [0-9]; z[1] != '0'");
}

TEST(AtCoderManner, AGridWithAFixedCell) {
  expect_complete({.constraints = R"(- $2 \le R, C \le 30$
- $G_{i,j}$ is `o` or `x`.
- $G_{1,1}$ is `o`.)",
                   .input = "> $R$ $C$\n> $G_{1,1}G_{1,2}\\ldots G_{1,C}$\n> $\\vdots$\n> "
                            "$G_{R,1}G_{R,2}\\ldots G_{R,C}$",
                   .sample = "2 3\noxo\nxxo"},
                  "R C in 2..30\nR lines: G[C] in [ox]\nwhere G[1][1] == 'o'");
}

TEST(AtCoderManner, DistinctEdgesAndParents) {
  expect_complete(
      {.constraints = R"(- $2 \le N \le 60$
- $0 \le M \le 70$
- $1 \le F_i < i$
- $1 \le U_i < V_i \le N$
- $(U_i, V_i) \neq (U_j, V_j)$ if $i \neq j$.)",
       .input = "> $N$ $M$\n> $F_2$ $\\ldots$ $F_N$\n> $U_1$ $V_1$\n> $\\vdots$\n> $U_M$ $V_M$",
       .sample = "3 2\n1 2\n1 2\n1 3"},
      "N in 2..60, M in 0..70\nF[N-1] in 1..i\nM lines: U in 1..N-1, V in U+1..N; distinct");
}

TEST(CsesManner, BoundsAfterTheLines) {
  expect_complete({.constraints = R"(- $1 \le n \le 900$
- $1 \le w_i \le 10^8$)",
                   .input = "The first input line has an integer $n$: the number of barrels.\n\n"
                            "The next line has $n$ integers $w_1,w_2,\\ldots,w_n$: their weights.",
                   .sample = "2\n6 1"},
                  "n in 1..900\nw[n] in 1..1e8");
}

TEST(BaekjoonManner, BoundsInWords) {
  expect_complete(
      {.legend = "연의 이름을 모두 적는 프로그램을 작성하시오.",
       .input = "첫째 줄에 연의 개수 N이 주어진다. N은 70보다 작거나 같은 자연수이다. 둘째 줄부터 "
                "N개의 줄에 연의 이름이 "
                "주어진다. 이름은 알파벳 소문자로만 이루어져 있고, 길이는 12를 넘지 않는다.",
       .sample = "2\nhawk\nowl"},
      "N in 1..70\nN lines: s[1..12] in [a-z]");
}

TEST(CodeforcesManner, RowsThatOneSentenceAnnouncesAndTheNextDescribes) {
  expect_complete(
      {.input =
           R"(The first line holds an integer $n$ ($1 \le n \le 80$). Each of the next $n$ lines holds 2 integers.
The $i$-th line holds numbers $x_i$ and $y_i$ ($-n \le x_i, y_i \le n$) — the row and the column of the $i$-th kite.)",
       .sample = "2\n1 2\n-2 0"},
      "n in 1..80\nn lines: x y in -n..n");
}

TEST(CodeforcesManner, AValueThatIsMentionedAgainKeepsItsPlace) {
  expect_complete(
      {.input =
           R"(The only line holds three integers $p$, $q$ and $w$ ($1 \le p, q \le 9$, $10 \le w \le 20$), meaning that a string joins $p$ and $q$.)",
       .sample = "1 2 15"},
      "p q in 1..9, w in 10..20");
}

TEST(CodeforcesManner, ALengthThatIsNotInTheInput) {
  expect_complete(
      {.constraints = R"(- $2 \le n \le 600$)",
       .input = "The only line has a string of length $n$ that consists of lowercase letters.",
       .sample = "kite"},
      "s[2..600] in [a-z]");
}

TEST(CodeforcesManner, ACountOfASymbolIsAboutTheWholeGrid) {
  expect_complete(
      {.input =
           R"(The first line holds $h$ and $w$ ($1 \le h, w \le 30$). Each of the next $h$ lines holds $w$ characters. Each character is `.` or `K`. There is exactly one `K`.)",
       .sample = "1 3\n.K."},
      "h w in 1..30\nh lines: s[w] in [.K]\nwhere count(s, 'K') == 1");
}

TEST(BaekjoonManner, ValuesTakeTheNamesOfTheirBounds) {
  expect_complete(
      {.constraints = "- 5 ≤ K ≤ 40", .input = "첫째 줄에 연의 개수가 주어진다.", .sample = "7"},
      "K in 5..40");
}

TEST(BaekjoonManner, AColumnIsNotTheNumberTen) {
  expect_complete({.input = "첫째 줄에 행 수 R과 열 수 C가 주어진다. (2 ≤ R, C ≤ 60, C는 짝수)",
                   .sample = "3 4"},
                  "R in 2..60, C in 2..60 even");
}

TEST(BaekjoonManner, RowsUpToAClosingLineAfterAFirstLine) {
  const Reading reading =
      reading_of({.input = "첫째 줄에 바람의 세기 W(1 ≤ W ≤ 9)가 주어진다. 둘째 줄부터 연의 높이 "
                           "H(1 ≤ H ≤ 50)가 한 줄에 하나씩 주어진다. 마지막 줄에는 0이 주어진다.",
                  .sample = "4\n12\n30\n7\n0"});
  EXPECT_EQ(without_comments(reading), "W in 1..9\n1..100 times until \"0\":\n  H in 1..50");
  EXPECT_FALSE(reading.complete());  // The number of rows is a guess.
}

TEST(Honesty, TwoLongNumbersAreNotComparedAsStrings) {
  const Reading reading = reading_of(
      {.input = R"(The only line holds two integers $a$ and $b$ ($1 \le a \le b \le 10^{40}$).)",
       .sample = "1 2"});
  EXPECT_FALSE(reading.complete());
}

const std::string two_numbers =
    R"(The only line holds two integers $a$ and $b$ ($1 \le a, b \le 50$).)";

TEST(Honesty, AnUnknownGuaranteeIsQuotedWhereverItStands) {
  const std::string promise = "It is guaranteed that the kite can land.";
  for (const Parts& parts : {Parts{.input = two_numbers + " " + promise, .sample = "1 2"},
                             Parts{.legend = promise, .input = two_numbers, .sample = "1 2"}}) {
    const Reading reading = reading_of(parts);
    EXPECT_THAT(reading.unread, ElementsAre(promise));
    EXPECT_THAT(reading.format, HasSubstr(std::string(unread_mark) + promise));
    EXPECT_EQ(without_comments(reading), "a b in 1..50");
  }
}

TEST(Honesty, AGuaranteeInTheStoryIsRead) {
  for (const std::string promise :
       {"It is guaranteed that $a$ is odd.", "You may assume that $a$ is odd."}) {
    expect_complete({.legend = promise, .input = two_numbers, .sample = "1 2"},
                    "a in 1..50 odd, b in 1..50");
  }
  EXPECT_FALSE(reading_of({.legend = "연이 뜨는 경우만 입력으로 주어진다.",
                           .input = "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다.",
                           .sample = "1"})
                   .complete());
}

const std::string one_array = R"(The first line holds $n$ ($1 \le n \le 9$).
The second line holds $n$ integers $a_1, \dots, a_n$ ($1 \le a_i \le n$))";

TEST(Honesty, TheQuestionIsNoGuarantee) {
  for (const std::string question :
       {"Determine whether the array is a permutation.", "Count the pairs of distinct numbers."}) {
    expect_complete({.legend = question, .input = one_array + ".", .sample = "2\n2 1"},
                    "n in 1..9\na[n] in 1..n");
  }
  EXPECT_FALSE(reading_of({.legend = "A window with distinct elements is nice.",
                           .input = one_array + ".",
                           .sample = "2\n2 1"})
                   .complete());
}

TEST(Honesty, ARestrictionIsNotTakenForAnExplanation) {
  for (const std::string more :
       {", each a power of three.", ", where $a_1$ is the largest.", ", from smallest to largest.",
        ". Adjacent elements are different.", ". Their product fits in a 32-bit integer."}) {
    EXPECT_FALSE(reading_of({.input = one_array + more, .sample = "1\n1"}).complete()) << more;
  }
}

TEST(Judging, OnlyWordsAboutJudgingLoosenTheComparison) {
  const auto details_of = [](const std::string& output) {
    return read_statement("## Input\n\n" + two_numbers + "\n\n## Output\n\n" + output, "statement")
        .details;
  };
  EXPECT_FALSE(details_of("Print it in upper or lower case as in the input.").ignore_case);
  EXPECT_TRUE(details_of("If there are multiple answers, any will do.").many_answers);
  EXPECT_TRUE(details_of("Print the kites. Their order does not matter.").many_answers);
  EXPECT_TRUE(details_of("If a kite fits, print such a kite.").many_answers);
  EXPECT_TRUE(details_of("Letter case does not matter.").ignore_case);
}

TEST(Judging, AConstructionHasManyAnswersUnlessOneIsNamed) {
  const auto has_many = [](const std::string& question, const std::string& output) {
    return read_statement("## Problem Statement\n\n" + question + "\n\n## Input\n\n" + two_numbers +
                              "\n\n## Output\n\n" + output,
                          "statement")
        .details.many_answers;
  };
  EXPECT_TRUE(has_many("Construct a row of kites.", "Print $n$ integers."));
  EXPECT_TRUE(
      has_many("Sort the kites. You do not have to minimize the swaps.", "Print $k$ lines."));
  EXPECT_TRUE(has_many("Sort them.",
                       R"(Print $k$ ($0 \le k \le n$), the number of swaps, and $k$ lines.)"));
  EXPECT_TRUE(has_many("", "If no such row exists, print -1. Otherwise, print $n$ integers."));
  EXPECT_FALSE(
      has_many("Construct a row of kites.", "Print the lexicographically least integers."));
  EXPECT_TRUE(has_many("", "Print a kite.\n\n## Note\n\nThe output 4 would also be accepted."));
  EXPECT_TRUE(has_many("", "Print the kites.\n\n## Note\n\nPrint them in any order."));
  EXPECT_TRUE(has_many("", "Print the length. It may differ from the real one by a factor of 2."));
  EXPECT_TRUE(has_many("", "Print $n$ integers that satisfy the conditions."));
  EXPECT_TRUE(has_many("", R"(Print six lines, each with $l$ and $r$ ($1 \le l \le r \le n$).)"));
  EXPECT_FALSE(
      has_many("", R"(Print $n$ lines. Line $i$ ($1 \le i \le n$) has the size of kite $i$.)"));
  EXPECT_TRUE(has_many("", "Print $n$ integers. It is guaranteed that an answer exists."));
  const std::string list = "Print the number of strings. In the next lines, print them";
  EXPECT_TRUE(has_many("", list + "."));
  EXPECT_FALSE(has_many("", list + " in the order of their lengths."));
  const std::string yes =
      "Print YES and $n$ integers, or NO.\n\n```input1\n1 2\n```\n\n```output1\n";
  EXPECT_TRUE(has_many("", yes + "NO\nYES\n2 1\n```\n"));
  EXPECT_FALSE(has_many("", yes + "YES\nNO\n```\n"));
  EXPECT_TRUE(has_many("Find any best kite.", "Print one integer, the number of that kite."));
  EXPECT_TRUE(has_many("", "For each query, print the cost and any row of $n$ characters."));
  EXPECT_FALSE(has_many("Can you construct a row of kites?", "Print YES or NO."));
  EXPECT_FALSE(has_many("Sort the kites.", "Print $n$ integers."));
}

TEST(Honesty, AnAnswerThatAlwaysExistsIsAGuaranteeUnlessItIsProved) {
  const auto is_complete = [](const std::string& legend) {
    return reading_of({.legend = legend, .input = two_numbers, .sample = "2 2"}).complete();
  };
  EXPECT_FALSE(is_complete("Such a kite always exists."));
  EXPECT_FALSE(is_complete("There is always at least one even size."));
  EXPECT_FALSE(is_complete("The answer is always an integer."));
  EXPECT_TRUE(is_complete("It can be shown that such a kite always exists."));
}

TEST(Honesty, EdgesFromParentToChildAreMoreThanATree) {
  const std::string first = R"(The first line holds an integer $n$ ($2 \le n \le 9$). )";
  EXPECT_FALSE(
      reading_of(
          {.input =
               first +
               R"(Each of the next $n-1$ lines holds two integers $u$ and $v$ ($1 \le u, v \le n$) — an edge of the tree, where $u$ is the parent of $v$.)",
           .sample = "2\n1 2"})
          .complete());
  expect_complete(
      {.input =
           first +
           R"(The second line holds $n$ integers $p_1, \dots, p_n$ ($0 \le p_i < i$), where $p_i$ is the parent of $i$.)",
       .sample = "2\n0 1"},
      "n in 2..9\np[n] in 0..i-1");
}

TEST(Honesty, AGuaranteeThatASampleBreaksIsQuotedAndLeftOut) {
  const Reading reading =
      reading_of({.input = two_numbers + " It is guaranteed that $a < b$.", .sample = "2 1"});
  EXPECT_THAT(reading.unread, ElementsAre("It is guaranteed that a < b."));
  EXPECT_EQ(without_comments(reading), "a b in 1..50");
}

TEST(Honesty, AConditionalBoundIsNotTakenAsPlain) {
  expect_complete({.input = two_numbers + " If $a = 1$, then $b < 9$.", .sample = "1 2"},
                  "a b in 1..50; a != 1 or b < 9");
  const Reading reading =
      reading_of({.input = two_numbers + " If $a = 1$, then $b < 9$, and if $a = 2$, then $b < 7$.",
                  .sample = "1 2"});
  EXPECT_FALSE(reading.complete());
  EXPECT_EQ(without_comments(reading), "a b in 1..50");
}

TEST(Guarantees, KindsOfNumber) {
  for (const auto& [words, rule] : {std::pair("$a$ and $b$ are coprime.", "gcd(a, b) == 1"),
                                    {"$a$ is a power of two.", "4611686018427387904%a == 0"},
                                    {"$b$ is a perfect square.", "isqrt(b)^2 == b"},
                                    {"$b$ is not divisible by $7$.", "b%7 != 0"}}) {
    expect_complete({.input = two_numbers + " " + words, .sample = "8 9"},
                    std::string("a b in 1..50; ") + rule);
  }
}

TEST(Guarantees, WhatIsSaidOfAComputedValueIsNoBound) {
  const std::string korean = "첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 50)";
  for (const auto& [line, words] :
       {std::pair(two_numbers, "The gap between a and b is at most 9."),
        {two_numbers, "The cube of a does not exceed 99."},
        {two_numbers, "The product of a and b is at most 99."},
        {two_numbers, "The sum of digits of b is at most 9."},
        {two_numbers, "b is the square of a."},
        {two_numbers, "The sizes may coincide, but no size is that of the box."},
        {two_numbers, "The sum of a and b is prime."},
        {two_numbers, "b is between 1 and 9, exclusive."},
        {two_numbers, "Here a and b are the sizes, in base 5."},
        {two_numbers, "It is guaranteed that b ≤ a! holds."},
        {korean, "A와 B의 차는 9 이하이다."},
        {korean, "B의 자릿수는 9 이하이다."},
        {korean, "A는 B의 약수이다."},
        {korean, "B는 A의 제곱이다."},
        {korean, "B는 A로 나누어 떨어진다."}}) {
    const Reading reading = reading_of({.input = line + " " + words, .sample = "2 2"});
    EXPECT_EQ(reading.unread.size(), 1) << reading.format;
  }
}

TEST(Guarantees, AnEvenLengthOrSum) {
  expect_complete(
      {.input =
           R"(The only line holds a string $s$ ($1 \le |s| \le 9$) of lowercase letters. The length of $s$ is even.)",
       .sample = "ab"},
      "s[1..9] in [a-z]; len(s)%2 == 0");
  expect_complete(
      {.input =
           R"(The only line holds $6$ integers $a_1, \dots, a_6$ ($1 \le a_i \le 9$). The sum of $a_i$ is even.)",
       .sample = "2 2 2 2 2 2"},
      "a[6] in 1..9; sum(a)%2 == 0");
}

TEST(Honesty, CharactersAreNoAlphabet) {
  EXPECT_FALSE(reading_of({.constraints = R"(- $1 \le n \le 9$)",
                           .input = "The only line holds a string of $n$ characters.",
                           .sample = "ab"})
                   .complete());
}

TEST(Honesty, TheCountOfCasesKeepsItsBounds) {
  const Reading reading =
      reading_of({.input = "첫째 줄에 테스트 케이스의 개수 T (1 ≤ T ≤ 9)가 주어진다. 각 테스트 "
                           "케이스는 한 줄로 이루어져 있고, 2 ≤ K ≤ 70이다.",
                  .sample = "2\n4\n6"});
  EXPECT_THAT(reading.format, HasSubstr("tests 1..9"));
}

TEST(Guarantees, AFractionIsExactUnlessItIsRounded) {
  using Holds = bool (*)(double, double);
  const std::vector<std::pair<std::string, Holds>> rules = {
      {"b < a/2", [](double a, double b) { return b < a / 2; }},
      {"b \\le a/4 + 1", [](double a, double b) { return b <= a / 4 + 1; }},
      {"\\frac{a}{8} \\le b", [](double a, double b) { return a / 8 <= b; }},
      {"a/8 < b", [](double a, double b) { return a / 8 < b; }},
      {"b \\le 9 - a/2", [](double a, double b) { return b <= 9 - a / 2; }},
      {"a/b \\le 4", [](double a, double b) { return a <= 4 * b; }},
      {"b < a(a-1)/2", [](double a, double b) { return b < a * (a - 1) / 2; }},
      {"b < \\lfloor a/2 \\rfloor", [](double a, double b) { return b < std::floor(a / 2); }}};
  for (const auto& [rule, holds] : rules) {
    const Reading reading = reading_of(
        {.input = two_numbers + " It is guaranteed that $" + rule + "$.", .sample = "8 2"});
    ASSERT_TRUE(reading.complete()) << reading.format;
    const format::Format parsed = format::parse_format({"", reading.format});
    for (int a = 1; a <= 12; ++a) {
      for (int b = 1; b <= 12; ++b) {
        EXPECT_EQ(accepts(parsed, std::to_string(a) + " " + std::to_string(b) + "\n"), holds(a, b))
            << rule << " on " << a << " " << b;
      }
    }
  }
  for (const std::string rule : {"b = a/4", "b \\le a/2 \\cdot 3", "b/2 \\le a/3"}) {
    EXPECT_FALSE(reading_of({.input = two_numbers + " It is guaranteed that $" + rule + "$.",
                             .sample = "8 2"})
                     .complete())
        << rule;
  }
}

const std::string kites =
    R"(The first line holds an integer $n$ ($1 \le n \le 70$). The second line holds $n$ integers $h_1, \dots, h_n$ ($0 \le h_i \le n$). )";

TEST(Guarantees, AnIndexThatExists) {
  expect_complete(
      {.input = kites + "There is exactly one $i$ such that $h_i = n$.", .sample = "2\n0 2"},
      "n in 1..70\nh[n] in 0..n\nwhere sum(1 for i in 1..n if h[i] == n) == 1");
}

TEST(Guarantees, AKindOfQueryThatOccurs) {
  expect_complete(
      {.input =
           R"(The first line holds an integer $q$ ($1 \le q \le 40$). Each of the next $q$ lines holds a query.

- `1 x`: launch a kite of size $x$ ($1 \le x \le 9$).
- `2`: count the kites.

There is at least one query of the second type.)",
       .sample = "2\n1 4\n2"},
      "q in 1..40\nq lines: 1 x in 1..9\n       | 2\nwhere len(x) < q");
}

TEST(Guarantees, TheEndsOfAString) {
  expect_complete(
      {.input =
           R"(The only line holds a string $s$ ($2 \le |s| \le 60$) consisting of `U` and `D`. The first and last characters of $s$ are `U` and `D`, respectively.)",
       .sample = "UDUD"},
      "s[2..60] in [DU]; s[1] == 'U'; s[len(s)] == 'D'");
}

TEST(BaekjoonManner, TheLengthOfAListIsAValue) {
  expect_complete({.input = "첫째 줄에 연줄 A의 길이 N과 연의 수 K가 주어진다. (1 ≤ N, K ≤ 30)",
                   .sample = "3 4"},
                  "N K in 1..30");
}

TEST(BaekjoonManner, TheCommasBetweenLettersAreNoLetters) {
  expect_complete({.input = "첫째 줄에 단어가 주어진다. 단어는 k, i, t, e로만 이루어져 있으며, "
                            "길이는 9를 넘지 않는다.",
                   .sample = "tie"},
                  "s[1..9] in [eikt]");
}

void expect_guess(const Parts& parts, const std::string& rule) {
  const Reading reading = reading_of(parts);
  EXPECT_THAT(without_comments(reading), HasSubstr(rule));
  EXPECT_THAT(reading.guessed, testing::Contains(msg("the rule '{}'", rule)));
}

TEST(Cues, SuggestARuleThatTheSamplesObey) {
  const std::string words = "The wind never lifts two kites so that they coincide.";
  expect_guess({.input = kites + words, .sample = "2\n0 2"}, "distinct");
  EXPECT_THAT(reading_of({.input = kites + words, .sample = "2\n2 2"}).guessed, testing::IsEmpty());
}

TEST(Cues, CountTheSymbolThatTheWordsDescribe) {
  expect_guess(
      {.input =
           R"(The first line holds an integer $n$ ($1 \le n \le 9$). Each of the next $n$ lines holds $n$ characters. `.` is open sky, and `K` is a kite. It is guaranteed that Mina flies at least two kites.)",
       .sample = "2\nK.\n.K"},
      "2 <= count(s, 'K')");
}

TEST(Cues, SuggestAConnectedGraph) {
  expect_guess(
      {.input = "첫째 줄에 N과 M이 주어진다. (2 ≤ N, M ≤ 30) 다음 M개의 줄에 a와 b가 주어진다. (1 "
                "≤ a, b ≤ N) 바람을 타면 어디로든 갈 수 있는 경우만 주어진다.",
       .sample = "3 2\n1 2\n3 2"},
      "connected");
}

TEST(Honesty, SamplesThatAreAllRingsLeaveADraft) {
  const std::string strings =
      R"(The first line holds an integer $n$ ($3 \le n \le 70$). Each of the next $n$ lines holds two integers $a$ and $b$ ($1 \le a, b \le n$).)";
  const Reading ring = reading_of({.input = strings, .sample = "5\n1 2\n3 2\n4 5\n3 4\n1 5"});
  EXPECT_FALSE(ring.complete());
  EXPECT_THAT(without_comments(ring), HasSubstr("maxcount(a, b) == 2"));
  for (const char* sample : {"5\n1 2\n3 2\n4 5\n3 4\n2 5", "5\n1 2\n2 1\n4 5\n3 4\n3 5"})
    EXPECT_TRUE(reading_of({.input = strings, .sample = sample}).complete()) << sample;
}

TEST(Cues, AddNothingToACompleteFormat) {
  expect_complete({.input = kites, .sample = "6\n2 1 4 3 6 5"}, "n in 1..70\nh[n] in 0..n");
}

TEST(Honesty, AMissingBoundIsAGuess) {
  const Reading reading =
      reading_of({.input = "The only line holds a positive integer $a$.", .sample = "420"});
  EXPECT_THAT(reading.guessed, ElementsAre(msg("the upper bound of {}", "a")));
  EXPECT_EQ(without_comments(reading), "a in 1..1000");
}

TEST(Honesty, WordsThatFitNoSampleLeaveADraftOfTheSamples) {
  const Reading reading = reading_of({.input = two_numbers, .sample = "x y z\n1 2 3\n"});
  EXPECT_FALSE(reading.complete());
  EXPECT_NO_THROW(
      format::read_input(format::parse_format({"", reading.format}), {"", "x y z\n1 2 3\n"}));
}

TEST(Safety, TextNeverBecomesACommand) {
  for (const std::string input :
       {"The only line holds two integers $check$ and $map$ ($1 \\le check, map \\le 9$).",
        "The only line holds two integers.\rcheck \"touch x\"\u2028map \"y\"",
        "The only line holds two words, which are `a\"}` or `check \"x\"`."}) {
    const Reading reading = reading_of({.input = input, .sample = "1 2"});
    const format::Format parsed = format::parse_format({"", reading.format});
    EXPECT_TRUE(parsed.checks().empty()) << reading.format;
    EXPECT_FALSE(parsed.map()) << reading.format;
  }
}

TEST(Safety, AnEndlessStatementIsCutAndSaysSo) {
  std::string input = two_numbers;
  for (int count = 0; count < 3000; ++count) input += " The number $a$ denotes the kite.";
  EXPECT_FALSE(reading_of({.input = input, .sample = "1 2"}).complete());
}

TEST(Reader, QueriesMayBeToldApartByAPremise) {
  const Reading reading = reading_of(
      {.input =
           R"(The first line holds an integer $q$ ($1 \le q \le 70$). The next $q$ lines describe the orders.
If the type is 1, then two integers $x$ and $y$ ($1 \le x, y \le 50$) follow.
If the type is 2, then an integer $k$ ($0 \le k \le 8$) follows.)",
       .sample = "2\n1 5 6\n2 7"});
  EXPECT_EQ(without_comments(reading), "q in 1..70\nq lines: 1 x y in 1..50\n       | 2 k in 0..8");
}

TEST(Reader, ANumberThatIsCalledALengthGivesIt) {
  expect_complete(
      {.input = R"(The first line holds an integer $n$ ($1 \le n \le 70$), the length of the ribbon.
The second line holds a string $s$ of lowercase English letters.)",
       .sample = "4\nkite"},
      "n in 1..70\ns[n] in [a-z]");
}

TEST(Reader, TheLinesOfACaseMayBeCountedInWords) {
  expect_complete(
      {.input = R"(The first line holds an integer $t$ ($1 \le t \le 70$), the number of test cases.
Each test case consists of three lines, each of them contains two integers $x$ and $y$ ($0 \le x, y \le 9$).)",
       .sample = "1\n1 2\n3 4\n5 6"},
      "tests 1..70\n3 lines: x y in 0..9");
}

TEST(Reader, AnExplanationAddsNoValueAndLosesNoBound) {
  expect_complete(
      {.input =
           R"(The first line holds an integer $n$ ($1 \le n \le 1 500$). The second line holds $n$
integers. The $i$-th of them is $sum_i$ ($1 \le sum_i \le 20'000$). The third line holds integers
$h_1, h_2, \ldots, h_n$, $h_i$ — the height of kite $i$. $5 \le h_i \le 80$ is the height in meters.)",
       .sample = "2\n3 4\n5 6"},
      "n in 1..1500\nsum_[n] in 1..2e4\nh[n] in 5..80");
}

TEST(Reader, ABoundMayBeTheSumOfALaterList) {
  expect_complete(
      {.input =
           R"(The first line holds integers $n$ and $x$ ($1 \le n \le 70$). The second line holds $n$
integers $d_i$ ($1 \le d_i \le 10$). It is guaranteed that $1 \le x \le d_1 + d_2 + \ldots + d_n$.)",
       .sample = "2 5\n3 4"},
      "n in 1..70, x in 1..700\nd[n] in 1..10; x <= sum(d)");
}

TEST(Reader, DigitsWithAGapAreAClass) {
  expect_complete(
      {.input =
           R"(The only line holds a string $s$ ($1 \le |s| \le 70$) consisting of the characters `0`, `1`, `2` and `4`.)",
       .sample = "0124"},
      "s[1..70] in [0124]");
}

}  // namespace
}  // namespace upsolve::statement
