// Wordings that are easy to misread. The statements were written for these tests.

#include <gmock/gmock.h>

#include <string>

#include "readings.h"

namespace upsolve::statement {
namespace {

using testing::HasSubstr;

Reading after_a_list(const std::string& sentence) {
  return reading_of({.input = R"(The first line holds $n$ ($2 \le n \le 9$).
The second line holds $n$ integers $a_1, \dots, a_n$ ($0 \le a_i \le 50$). )" +
                              sentence,
                     .sample = "3\n1 2 4"});
}

Reading with_bracket(const std::string& formula) {
  return reading_of(
      {.input = R"(The only line holds two integers $n$ and $k$ ($1 \le n, k \le 20$, )" + formula +
                ").",
       .sample = "4 2"});
}

TEST(Misreading, ARelationThatIsNotUnderstoodIsQuoted) {
  for (const std::string formula :
       {R"($k \mid n$)", R"($n \equiv k \pmod 2$)", R"($n \nmid k$)", R"($k \perp n$)"})
    EXPECT_FALSE(with_bracket(formula).complete()) << formula;
}

TEST(Misreading, AChoiceBelongsToTheLastComparison) {
  EXPECT_EQ(without_comments(with_bracket(R"($n \ne k$ or $n = 1$)")),
            "n k in 1..20; n != k or n == 1");
  expect_complete(
      {.input = R"(The only line holds two integers $n$ and $b$ ($1 \le n \le 9, b = 0$ or $1$).)",
       .sample = "4 1"},
      "n in 1..9, b in 0..1");
}

TEST(Misreading, ARuleForAPartOfAListIsQuoted) {
  for (const std::string part :
       {R"($a_i \ge 1$ for $2 \le i \le n$)", R"($a_i \ge 1$ for $1 \le i < n$)",
        R"($a_i < a_{i+1}$ for $2 \le i < n$)", R"($a_1 < \dots < a_{n-1}$)",
        R"($a_1 + a_2 + \dots + a_{n-1} \le 99$)", R"($a_1 + a_3 + \dots + a_n \le 99$)",
        R"($\sum_{i=1}^{n-1} a_i \le 99$)", "the sum of any two $a_i$ does not exceed $99$",
        "the sum of the first two elements does not exceed $99$"}) {
    EXPECT_FALSE(after_a_list("It is guaranteed that " + part + ".").complete()) << part;
  }
}

TEST(Misreading, ARuleForAWholeListIsNot) {
  for (const std::string whole :
       {R"($a_i \ge 1$ for $1 \le i \le n$)", R"($a_i < a_{i+1}$ for $1 \le i < n$)",
        R"($a_{i-1} < a_i$ for $2 \le i \le n$)", R"($a_1 < \dots < a_{n-1} < a_n$)",
        R"($a_1 + a_2 + \dots + a_n \le 99$)", R"($\sum_{i=1}^{n} a_i \le 99$)"}) {
    EXPECT_TRUE(after_a_list("It is guaranteed that " + whole + ".").complete()) << whole;
  }
}

TEST(Misreading, ASentenceThatDeclaresNothingIsQuoted) {
  for (const std::string sentence :
       {"The array is a staircase.", "The first element is the smallest.",
        "The last row is empty."})
    EXPECT_THAT(after_a_list(sentence).unread, testing::ElementsAre(sentence));
  EXPECT_FALSE(reading_of({.input = "첫째 줄에 알파벳 소문자로 이루어진 문자열 S가 주어진다. S의 "
                                    "길이는 9 이하이다. S는 a로 시작한다.",
                           .sample = "ab"})
                   .complete());
}

TEST(Misreading, ASumInEachCaseIsNotOverAllCases) {
  const Reading reading =
      reading_of({.input = R"(The first line holds $t$ ($1 \le t \le 9$) — the number of test cases.
Each test case holds two integers $n$ and $m$ ($1 \le n, m \le 90$). The sum of $n + m$ in each test case does not exceed $99$.)",
                  .sample = "1\n1 2"});
  EXPECT_THAT(without_comments(reading), testing::StartsWith("tests 1..9\n"));
  EXPECT_FALSE(reading.complete());
}

TEST(Misreading, AComputedOrSelectedValueIsNotTheList) {
  for (const std::string sentence :
       {"The sum of absolute values of all elements does not exceed $99$.",
        "The sum of $a_i$ does not exceed $9$ in absolute value.",
        "The sum of the digits of $a_i$ is at most $50$.", "All non-zero elements are distinct.",
        "The marked values are distinct."}) {
    EXPECT_FALSE(after_a_list(sentence).complete()) << sentence;
  }
}

TEST(Misreading, APositionIsNotTheWholeRow) {
  const std::string kites =
      R"(The first line holds $n$ ($1 \le n \le 9$). Each of the next $n$ lines holds two integers $p$ and $h$ ($0 \le p, h \le 30$) — the coordinate and the height of a kite. )";
  const std::string rows = "n in 1..9\nn lines: p h in 0..30; ";
  for (const std::string claim : {"All coordinates are distinct.", "All positions are distinct.",
                                  "No two kites are located at the same point."}) {
    expect_complete({.input = kites + claim, .sample = "1\n1 2"}, rows + "distinct(p)");
  }
  for (const std::string claim :
       {"All heights are distinct.", "No two kites have the same height."}) {
    expect_complete({.input = kites + claim, .sample = "1\n1 2"}, rows + "distinct(h)");
  }
  expect_complete({.input = kites + "All pairs are distinct.", .sample = "1\n1 2"},
                  rows + "distinct");
}

TEST(Misreading, OneCoordinateIsNotAPoint) {
  const std::string points =
      R"(The first line holds $n$ ($1 \le n \le 9$). Each of the next $n$ lines holds two integers $x_i$ and $y_i$ ($0 \le x_i, y_i \le 30$). )";
  expect_complete({.input = points + "All $x$-coordinates are distinct.", .sample = "1\n1 2"},
                  "n in 1..9\nn lines: x y in 0..30; distinct(x)");
  EXPECT_FALSE(
      reading_of({.input = points + "The sum of $x_i$ and $y_i$ is positive.", .sample = "1\n1 2"})
          .complete());
}

TEST(Misreading, AWordScalesItsNumber) {
  expect_complete(
      {.input = "The only line holds an integer $n$ between $1$ and $3$ million.", .sample = "2"},
      "n in 1..3e6");
}

TEST(Misreading, OneIntegerIsNotAStringOfOnes) {
  expect_complete(
      {.input = R"(The first line holds $t$ ($1 \le t \le 9$) — the number of test cases.
Each test case is given on a separate line and consists of one integer $s$ ($1 \le s \le 5000$).)",
       .sample = "1\n1000"},
      "tests 1..9\ns in 1..5000");
}

TEST(Misreading, NamedLettersAreNotTheirWholeAlphabet) {
  expect_complete({.input = "첫째 줄에 문자열이 주어진다. 문자열은 대문자 알파벳 `K`와 `W`로만 "
                            "이루어져 있으며, 문자열의 길이는 1 이상 30 이하이다.",
                   .sample = "KW"},
                  "s[1..30] in [KW]");
}

TEST(Wordings, AtLeastOneValue) {
  EXPECT_THAT(without_comments(after_a_list("At least one of them is odd.")),
              HasSubstr("where any(a[k]%2 == 1 for k in 1..n)"));
}

TEST(Wordings, AllTheIntegersAreThoseOfEveryLine) {
  expect_complete(
      {.input =
           R"(The first line holds $n$ ($1 \le n \le 9$). The second line holds $n$ integers $a_1, \dots, a_n$.
The third line holds $n$ integers $b_1, \dots, b_n$. All the integers range from $1$ to $70$.)",
       .sample = "1\n5\n6"},
      "n in 1..9\na[n] in 1..70\nb[n] in 1..70");
}

TEST(Wordings, AListThatTheNextSentenceNames) {
  expect_complete(
      {.input =
           R"(The first line holds $n$ ($1 \le n \le 9$). The second line holds $n$ integers. The $i$-th integer is $h_i$ ($0 \le h_i \le 70$).)",
       .sample = "2\n5 6"},
      "n in 1..9\nh[n] in 0..70");
}

TEST(Wordings, StringsOfALengthThatIsNotInTheInput) {
  expect_complete(
      {.input =
           R"(The first line holds a string $s$ of length $n$ ($1 \le n \le 30$). The second line holds a string $t$ of length $n$. Both strings consist of lowercase English letters.)",
       .sample = "ab\ncd"},
      "s[1..30] in [a-z]\nt[len(s)] in [a-z]");
}

TEST(Wordings, BlocksOfTwoLines) {
  const Reading reading =
      reading_of({.input = R"(The first line holds two integers $m$ and $w$ ($1 \le m, w \le 9$).
The first line of each block holds $k$ ($1 \le k \le 9$). The second line of the block holds $k$ integers $a_1, \dots, a_k$ ($1 \le a_i \le w$).)",
                  .sample = "2 7\n1\n5\n2\n6 7"});
  EXPECT_EQ(without_comments(reading), "m w in 1..9\nm times:\n  k in 1..9\n  a[k] in 1..w");
}

TEST(Wordings, ATimeOfDayIsGuessedFromTheSamples) {
  const Reading reading =
      reading_of({.input = "The only line holds the hour of the flight.", .sample = "07:45"});
  EXPECT_FALSE(reading.complete());
  const format::Format parsed = format::parse_format({"", reading.format});
  for (const std::string time : {"00:00", "19:59", "23:59"}) EXPECT_TRUE(accepts(parsed, time));
  for (const std::string time : {"24:00", "12:60", "1::00", "12345"})
    EXPECT_FALSE(accepts(parsed, time));
}

TEST(Wordings, AFractionWithOver) {
  EXPECT_EQ(without_comments(with_bracket(R"($k \le {n+1 \over 2}$)")),
            "n in 1..20, k in 1..(n+1)/2");
}

TEST(Wordings, KoreanSyllablesInParts) {
  // The heading is 입력, as macOS may store it.
  const std::string heading = "\u110B\u1175\u11B8\u1105\u1167\u11A8";
  EXPECT_EQ(
      read_statement("## " + heading + "\n\n첫째 줄에 N이 주어진다.\n", "statement").input.size(),
      1U);
}

TEST(Judging, WaysToAllowAnyCase) {
  for (const char* words :
       {"Write it in whatever case you like.", "Print it in any case, for example yEs.",
        "The case of letters does not matter.", "Print each letter in any case, so Bob is BOB.",
        "It may be either uppercase or lowercase.",
        "Print it.\n\n## Note\n\nYou can print YES in any case."})
    EXPECT_TRUE(details_for_output(words).ignore_case) << words;
}

TEST(Judging, AnyWordOnLetterCaseLeavesItOpen) {
  for (const char* words :
       {"Write it in any case, as you like.", "Either case will do.",
        "The capitalization is up to you.", "The checker ignores case.",
        "Differences in case are ignored.", "Lower case is accepted too.",
        "대문자와 소문자는 구분하지 않는다.", "So \"bob\" and \"BOB\" are right.",
        "Print it.\n\n## Note\n\nThe letter case does not matter.", "You need not match cases.",
        "The letters may be big or small.",
        "The words \"bob\", \"BOB\" and \"bOb\" are all accepted.",
        "Print it.\n\n## Note\n\nThe output is case-insensitive.", "Use capital or small letters."})
    EXPECT_TRUE(details_for_output(words).may_ignore_case) << words;
  EXPECT_FALSE(details_for_output("For each test case, print a word.").may_ignore_case);
}

TEST(Judging, TheCaseOfNoSaysNothingOfOtherLetters) {
  const auto with_outputs = [](const std::string& first, const std::string& second) {
    return details_for_output("You can print NO in any case.\n\n```input1\n1\n```\n\n```output1\n" +
                              first + "\n```\n\n```input2\n2\n```\n\n```output2\n" + second +
                              "\n```\n");
  };
  EXPECT_TRUE(with_outputs("NO", "YES").ignore_case);
  for (const Details& details :
       {with_outputs("NO", "AbCd"), with_outputs("NO", "NO"), with_outputs("Ab", "AbCd")}) {
    EXPECT_FALSE(details.ignore_case);
    EXPECT_TRUE(details.ignore_case_of_yes && details.may_ignore_case);
  }
}

TEST(Judging, InAnyCaseMayBeAnIdiom) {
  EXPECT_FALSE(details_for_output("Print it in upper or lower case, as n says.").ignore_case);
  EXPECT_FALSE(details_for_output("Print it.\n\n## Note\n\nPrint Yes for a case-insensitive match.")
                   .ignore_case);
  EXPECT_FALSE(details_for_output("Print YES or NO. In any case, end the line.").ignore_case);
  EXPECT_FALSE(details_for_output("In any case print only one word.").ignore_case);
  EXPECT_FALSE(details_for_output("대소문자를 구분하지 않고 출력하면 틀린다.").ignore_case);
  EXPECT_FALSE(details_for_output("The checker is not case-insensitive.").ignore_case);
  EXPECT_FALSE(details_for_output("A name in any case other than this is wrong.").ignore_case);
  EXPECT_FALSE(
      details_for_output(
          "Print it, or NO (case-insensitive).\n\n```input1\n1\n```\n\n```output1\nab\n```\n")
          .ignore_case);
  EXPECT_FALSE(details_for_output("You can not print the letters in any case.").ignore_case);
}

TEST(Judging, TheWordForNoAnswer) {
  const std::string many = " If there are several answers, print any of them.";
  EXPECT_EQ(details_for_output("If it is impossible, print $-1$." + many).no_answer, "-1");
  EXPECT_EQ(details_for_output("If a route exists, print \"YES\". Otherwise, print \"NO\"." + many)
                .no_answer,
            "NO");
  EXPECT_FALSE(
      details_for_output("For each kite, print $-1$ if no such string holds it." + many).no_answer);
  EXPECT_FALSE(details_for_output("If it is impossible, print $-1$.").no_answer);
  EXPECT_FALSE(details_for_output("If it is impossible, print -1 -1." + many).no_answer);
  EXPECT_FALSE(
      details_for_output("Print -1 if it goes left, or 0 if it is impossible." + many).no_answer);
  EXPECT_FALSE(details_for_output("If it is impossible, print \"No way\"." + many).no_answer);
  EXPECT_EQ(details_for_output("Print YES if it is possible, and NO otherwise." + many).no_answer,
            "NO");
  EXPECT_FALSE(
      details_for_output("If no solution exists, print 0. Otherwise, print -1 or 1." + many)
          .no_answer);
  EXPECT_FALSE(details_for_output("If it is possible to go left, print -1." + many).no_answer);
}

}  // namespace
}  // namespace upsolve::statement
