// What a draft takes from words that no rule understood.

#include <gmock/gmock.h>

#include "readings.h"

namespace upsolve::statement {
namespace {

void expect_draft(const Parts& parts, const std::string& expected) {
  const Reading reading = reading_of(parts);
  EXPECT_FALSE(reading.complete()) << reading.format;
  EXPECT_EQ(without_comments(reading), expected);
}

TEST(Guesses, RangesThatNoFieldTookGoToTheFieldsWithoutBounds) {
  expect_draft(
      {.input =
           R"(The first line holds an integer $n$ ($1 \le n \le 70$). Then follow $n$ lines about
the kites. A label takes from 2 to 25 lowercase letters, while a height stays between $-400$ and $900$.)",
       .sample = "2\nred 15\nyellow -3"},
      "n in 1..70\nn lines: s[2..25] in [a-z], x in -400..900");
}

TEST(Guesses, ARangeThatASampleBreaksIsNotTaken) {
  expect_draft(
      {.input = R"(The first line holds an integer $n$ ($1 \le n \le 70$). The second line holds $n$
integers. The fair lasts from 2 to 25 days.)",
       .sample = "2\n150 30"},
      "n in 1..70\na[n] in 1..1000");
}

TEST(Guesses, AStringWithoutALengthTakesThatOfTheOther) {
  expect_draft(
      {.input =
           R"(The first line holds a string $s$ of lowercase English letters ($1 \le |s| \le 7000$).
The second line holds a string $t$ of lowercase English letters.)",
       .sample = "kite\nstring"},
      "s[1..7000] in [a-z]\nt[1..7000] in [a-z]");
}

TEST(Guesses, EdgesWithoutABoundMakeASimpleGraph) {
  expect_draft(
      {.input =
           R"(The first line holds integers $n$ and $m$ ($2 \le n \le 70$). Each of the next $m$ lines
holds integers $u$ and $v$ ($1 \le u, v \le n$).)",
       .sample = "4 2\n1 2\n2 4"},
      "n in 2..70, m in 0..n*(n-1)/2\nm lines: u v in 1..n; simple");
}

TEST(Guesses, AListWithoutAPrintedCountGoesToTheEndOfItsLine) {
  expect_draft(
      {.input = R"(The first line holds an integer $t$ ($1 \le t \le 70$), the number of test cases.
Each test case holds $n$ ($1 \le n \le 40$) integers $a_i$ ($1 \le a_i \le 900$).)",
       .sample = "3\n17 25 30\n9 9\n40 50 60 70"},
      "tests 1..70\na[1..40] in 1..900 until eol");
}

}  // namespace
}  // namespace upsolve::statement
