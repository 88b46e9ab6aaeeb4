#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/random.h"
#include "format_support/helpers.h"

namespace upsolve::format::suite {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::string_view array_format = "n in 1..5\na[n] in -9..1e9";

/// GoogleTest 1.11 cannot match a span.
std::vector<std::int64_t> copied(std::span<const std::int64_t> values) {
  return {values.begin(), values.end()};
}

TEST(Read, GivesFieldsByName) {
  const Format format =
      parse("n m in 1..9\nn lines: s[m] in [.#]\nn lines: a[2] in 0..9, c in [xy]");
  const Case data = read(format, "2 3\n.#.\n##.\n1 2 x\n3 4 y\n").cases.at(0);
  EXPECT_EQ(data.integer(format.field("m")), 3);
  EXPECT_EQ(data.text(format.field("s"), 1), "##.");
  EXPECT_EQ(data.text(format.field("c")), "xy");
  EXPECT_THAT(copied(data.integers(format.field("a"))), ElementsAre(1, 2, 3, 4));
  EXPECT_THAT(copied(data.integers(format.field("a"), 1)), ElementsAre(3, 4));
}

TEST(Read, ALineWithSpacesIsNotTheClosingLine) {
  const std::string_view format = "tests until \".\"\nline s[1..9] in [a. ]";
  EXPECT_EQ(cleaned(format, "a.\n .\n. \n. \n"), "a.\n .\n. \n.\n");
}

TEST(Read, NoBoundIsCutAtItsThousands) {
  for (const char* text : {"1 <= n <= 100,000", "n in 1..200 000", "n in 1..1,500",
                           "n in 1..max(5,100,000)", "n in 1..9\nn lines: a in 1..10, 000"}) {
    EXPECT_THAT([&] { parse(text); }, ::testing::ThrowsMessage<Error>(HasSubstr("thousands")))
        << text;
  }
  EXPECT_EQ(cleaned("n in 1..9, 500", "1 500"), "1 500\n");
  EXPECT_THROW(parse("tests 1e9..1e18\nn in 1..2"), Error);
}

TEST(Read, FindsAStrangeCharacterAnywhere) {
  for (const std::size_t length : {7, 8, 9, 16, 21, 127, 140}) {
    for (std::size_t at = 0; at < length; ++at) {
      for (const char letter : {'a', 'b', 'd', 'e', '!', '~', '\xE2', '\xFF'}) {
        std::string text(length, 'c');
        text[at] = letter;
        ASSERT_EQ(cleaned("s[1..200] in [b-d]", text) == text + "\n",
                  letter == 'b' || letter == 'd');
      }
    }
  }
}

TEST(Read, AWrappedClosingLineIsNoCase) {
  const std::string_view format = "tests until \"0 0\"\nw h in 0..3";
  EXPECT_THAT(cleaned(format, "1 1 0 0 2 2\n0 0\n"), HasSubstr("1:5 : the closing line must"));
  EXPECT_EQ(cleaned(format, "1 1 0 2\n0 0\n"), "1 1\n0 2\n0 0\n");
}

TEST(Read, OnlyTheFirstLineOfACaseCanBeTheClosingLine) {
  const auto misplaced = HasSubstr("the closing line must");
  EXPECT_EQ(cleaned("tests until \"0\"\nn in 0..3\nk in 0..3", "1\n0\n0\n"), "1\n0\n0\n");
  EXPECT_THAT(cleaned("tests until \"0\"\nn in 0..3\nk in 0..3", "1 1\n0 2\n0\n"), misplaced);
  EXPECT_EQ(cleaned("tests until \"0\"\nw h in 0..3", "0 0\n0\n"), "0 0\n0\n");
  EXPECT_EQ(cleaned("tests until \"1 11\"\nw h in 0..20", "1\n1\n1 11\n"), "1 1\n1 11\n");
  EXPECT_EQ(cleaned("tests until \"11\"\nw h in 0..20", "1 1\n11\n"), "1 1\n11\n");
  EXPECT_THAT(cleaned("tests until \"0.0\"\nx in 0.0..1.0", "0\n0.0\n"), misplaced);
  EXPECT_THAT(cleaned("tests until \"q a\"\n1 k in 1..3 | \"q\" s[1..2] in [ab]", "q\na\nq a\n"),
              misplaced);
}

TEST(Read, AnErrorCanBeReadInKorean) {
  try {
    read(parse("tests 1..9\nn in 1..3\nn lines: x in 1..9 even"), "1\n2\n4\n5\n");
    FAIL();
  } catch (const InputError& error) {
    EXPECT_EQ(error.message().english(), "case 1: row 2: x = 5 must be even");
    EXPECT_EQ(error.message().in(Language::korean), "케이스 1: 2번째 행: x = 5는 짝수여야 합니다");
  }
}

TEST(Read, AcceptsAnyLayout) {
  EXPECT_EQ(cleaned(array_format, "\n  3\t1\n\n-2\n 1000000000  "), "3\n1 -2 1000000000\n");
}

TEST(Read, NamesPlaceValueAndRule) {
  const auto refusal = [](std::string_view text) { return cleaned(array_format, text); };
  EXPECT_EQ(refusal("6\n"), "1:1 n: n = 6 is outside 1..5");
  EXPECT_EQ(refusal("3\n1 -10 2"), "2:3 a[2]: a[2] = -10 is outside -9..1000000000");
  EXPECT_EQ(refusal("3\n1 2\n"), "2:4 a[3]: a[3] is missing: the input ends here");
  EXPECT_EQ(refusal("1\n1 2\n"), "2:3 : extra value '2' after the end of the input");
  EXPECT_EQ(refusal("2\n1, 2"), "2:1 a[1]: a[1] must be an integer, not '1,'");
  EXPECT_EQ(refusal("Input\n1 1"), "1:1 n: n must be an integer, not 'Input'");
  EXPECT_EQ(refusal("01 1"), "1:1 n: n = 01 has a leading zero");
  EXPECT_EQ(refusal("1 -0"), "1:3 a[1]: a[1] = -0 is zero with a sign");
  EXPECT_EQ(refusal(""), "1:1 n: n is missing: the input ends here");
  EXPECT_THAT(refusal("1 18446744073709551617"), HasSubstr("does not fit 64 bits"));
}

TEST(Read, ParsesIntegersOfEveryLength) {
  const Format format = parse("a[2] in -2^63..2^63-1");
  Random random(1);
  std::vector<std::int64_t> values = {0, INT64_MIN, INT64_MAX};
  for (int i = 0; i < 2000; ++i)
    values.push_back(static_cast<std::int64_t>(random.next()) >> i % 64);
  for (const std::int64_t value : values) {
    const std::string text = std::to_string(value) + " " + std::to_string(value);
    ASSERT_THAT(copied(read(format, text).cases[0].integers({0})), ElementsAre(value, value));
  }
  for (const char outsider : {'/', ':', '\0', '\xFA', '\xCF', 'e'}) {
    EXPECT_THROW(read(format, std::string("123") + outsider + "45678 1"), InputError);
  }
}

TEST(Read, ChecksTheWordsAfterARange) {
  EXPECT_EQ(cleaned("p[3] permutation", "1 3 1"),
            "1:5 p[3]: p[3] = 1 repeats p[1], but p must be distinct");
  EXPECT_EQ(cleaned("a[3] in 1..9 sorted", "1 3 2"),
            "1:5 a[3]: a[3] = 2 is below a[2], but a must be sorted");
  EXPECT_EQ(cleaned("a[2] in 1..9 increasing", "3 3"),
            "1:3 a[2]: a[2] = 3 repeats a[1], but a must be increasing");
  EXPECT_EQ(cleaned("n in 1..99 prime", "91"), "1:1 n: n = 91 must be prime");
  EXPECT_EQ(cleaned("n in -9..9 odd", "-4"), "1:1 n: n = -4 must be odd");
  EXPECT_EQ(cleaned("n in -9..9 nonzero", "0"), "1:1 n: n = 0 must be nonzero");
  EXPECT_EQ(cleaned("a[3] in 1..9\nb[3] permutation of a", "1 1 2\n2 1 2"),
            "2:5 b[3]: b[3] = 2 is once too often for b to be a permutation of a");
  EXPECT_EQ(cleaned("l <= r in 1..9", "5 4"), "1:3 r: 'l <= r' does not hold: l = 5, r = 4");
  EXPECT_EQ(cleaned("p[3] in 1..i", "1 3 1"), "1:3 p[2]: p[2] = 3 is outside 1..2");
  EXPECT_EQ(cleaned("k in 1..n, n in 1..9", "5 4"), "1:1 k: k = 5 is outside 1..4");
}

TEST(Read, ChecksStrings) {
  EXPECT_EQ(cleaned("s[1..9] in [AB]", "AaB"), "1:2 s[2]: s[2] = 'a' is not in [AB]");
  EXPECT_EQ(cleaned("s[1..9] in [AB]", "A가"), "1:2 s[2]: s[2] = '가' is not in [AB]");
  EXPECT_EQ(cleaned("s[2] in [AB]", "ABA"), "1:1 s: s has 3 characters, but its length must be 2");
  EXPECT_EQ(cleaned("c in [NS]", "NS"), "1:1 c: c must be one ASCII character, not 'NS'");
  EXPECT_EQ(cleaned("k in 1..3\ns[2] in 'A'..'A'+k-1", "2 AC"),
            "1:4 s[2]: s[2] = 'C' is outside 'A'..'B'");
  for (const char* notation : {"s[1..99] in [a-c]", "s[1..99] in [ac]"}) {
    for (std::size_t at = 0; at < 70; ++at) {
      std::string text(70, 'c');
      text[at] = 'd';
      EXPECT_THAT(cleaned(notation, text), HasSubstr("s[" + std::to_string(at + 1) + "] = 'd'"));
    }
  }
}

TEST(Read, KeepsEmptyStringsAndWholeLines) {
  EXPECT_EQ(cleaned("2 lines: s[0..3] in [a]\nn in 1..9", "\naa\n5"), "\naa\n5\n");
  EXPECT_EQ(cleaned("n in 0..3\ns[n] in [a]\nm in 1..9", "0 7"), "0\n\n7\n");
  EXPECT_EQ(cleaned("n in 1..2\nn lines: line s[1..9] in [a ]", "2 \n a  a \n\na"),
            "2\n a  a \na\n");
}

TEST(Read, ScalesDecimals) {
  constexpr std::string_view notation = "x y in -1..100.00";
  EXPECT_EQ(cleaned(notation, "1.5 -0.05"), "1.50 -0.05\n");
  EXPECT_EQ(cleaned(notation, "1.5 3\n", {.strict = true}), "1.50 3.00\n");
  EXPECT_EQ(cleaned(notation, "1.505 0"), "1:1 x: x = 1.505 has more than 2 decimal places");
  EXPECT_EQ(cleaned(notation, "0 100.01"), "1:3 y: y = 100.01 is outside -1.00..100.00");
}

TEST(Read, ChecksRulesOverRows) {
  const auto refusal = [](const std::string& rule, const std::string& edges) {
    return cleaned("3 lines: u v in 1..4; " + rule, edges);
  };
  EXPECT_EQ(refusal("tree", "1 2\n3 2\n1 3"),
            "3:1 u: row 3 (u = 1, v = 3) closes a cycle, which breaks 'tree'");
  EXPECT_THAT(refusal("tree from 1", "1 2\n3 2\n1 4"), HasSubstr("gives 2 a second parent"));
  EXPECT_THAT(refusal("tree from 1", "2 1\n2 3\n3 4"), HasSubstr("leads into the root"));
  EXPECT_THAT(refusal("simple", "1 2\n3 3\n2 1"), HasSubstr("row 2 (u = 3, v = 3) is a loop"));
  EXPECT_THAT(refusal("simple", "1 2\n3 4\n2 1"), HasSubstr("row 3 (u = 2, v = 1) repeats row 1"));
  EXPECT_THAT(refusal("connected", "1 2\n2 1\n3 4"), HasSubstr("no path joins 3 to 1"));
  EXPECT_THAT(refusal("dag", "1 2\n2 3\n3 1"), HasSubstr("closes a cycle"));
  EXPECT_THAT(refusal("distinct(v)", "1 2\n2 3\n3 2"), HasSubstr("row 3 (v = 2) repeats row 1"));
  EXPECT_THAT(cleaned("1 lines: u in 1..2, v in u..u+9; tree", "1 7"),
              HasSubstr("7 is not a vertex"));
  EXPECT_EQ(refusal("distinct; dag", "1 2\n2 3\n1 3"), "1 2\n2 3\n1 3\n");
  EXPECT_THAT(cleaned("2 lines: u v in 1..1e18; dag", "7 99999999999\n99999999999 7"),
              HasSubstr("cycle"));
}

TEST(Read, ChecksConditions) {
  EXPECT_EQ(cleaned("n m in 1..30; n*m <= 300", "20 20"),
            "1:4 m: 'n*m <= 300' does not hold: n = 20, m = 20");
  EXPECT_EQ(cleaned("2 lines: s[2] in [S.]\nwhere count(s, \"S\") == 1", "S.\n.S"),
            "2:1 s: 'count(s, \"S\") == 1' does not hold: count(s, \"S\") = 2");
  EXPECT_THAT(cleaned("2 lines: x y in 1..9; x+y < 9", "1 1\n5 5"), HasSubstr("row 2: 'x+y < 9'"));
  EXPECT_THAT(cleaned("2 lines: x in 1..9; sum(x) < 9", "5\n5"), HasSubstr("sum(x) = 10"));
  EXPECT_THAT(cleaned("2 lines: s[1..3] in [a]; max(len(s)) < 3", "a\naaa"),
              HasSubstr("max(len(s)) = 3"));
  EXPECT_THAT(cleaned("a[3] in 1..9; a[i] != a[i+1]", "1 2 2"),
              HasSubstr("i = 2, a[i] = 2, a[i+1] = 2"));
  EXPECT_EQ(cleaned("2 lines: x in 1..9; i == 1 or x > x[i-1]", "1 2"), "1\n2\n");
}

TEST(Read, ComparesARowsOwnArrayWithThatOfItsNeighbour) {
  const std::string falling = "2 lines: a[2] in 1..3; sum(a) < sum(a[i-1])";
  EXPECT_EQ(cleaned(falling, "3 3\n1 2"), "3 3\n1 2\n");
  EXPECT_THAT(cleaned(falling, "1 1\n1 2"), HasSubstr("does not hold"));
  const std::string rising = "2 lines: s[2] in [ab]; count(s, \"a\") > count(s[i-1], \"a\")";
  EXPECT_EQ(cleaned(rising, "ab\naa"), "ab\naa\n");
  EXPECT_THAT(cleaned(rising, "ab\nba"), HasSubstr("does not hold"));
  const std::string longest = "2 lines: s[1..3] in [a]; max(len(s)) - len(s[i]) <= 1";
  EXPECT_THAT(cleaned(longest, "a\naaa"), HasSubstr("does not hold"));
}

TEST(Read, PicksTheRowBeforeAmongAlternatives) {
  const std::string both = R"(3 lines: "in" t in 1..9 | "out" t in 1..9; t > t[i-1])";
  EXPECT_EQ(cleaned(both, "in 1 out 2 in 3"), "in 1\nout 2\nin 3\n");
  EXPECT_THAT(cleaned(both, "in 1 out 5 in 3"), HasSubstr("t = 3, t[i-1] = 5"));
  for (const std::string line : {R"("wait" | "add" x in 1..9; x > x[i-1])",
                                 R"("add" x in 1..9; i == 1 or x > x[i-1] | "wait")",
                                 R"("add" x in 1..9; x[i] > x[max(1, i-1)] - 1 | "wait")"}) {
    EXPECT_EQ(cleaned("3 lines: " + line, "add 5 wait add 2"), "add 5\nwait\nadd 2\n");
    EXPECT_THAT(cleaned("3 lines: " + line, "wait add 5 add 2"), HasSubstr("does not hold"));
  }
  EXPECT_EQ(cleaned(R"(2 lines: "wait" | "add" x in 1..3; x >= x[1])", "wait add 2"),
            "wait\nadd 2\n");
}

TEST(Read, RefusesALoopOrAMatrixThatPicksRowsAmongAlternatives) {
  for (const std::string line : {R"("wait" | "add" x in 1..3; all(x > x[k] for k in 1..i-1))",
                                 R"("add" x in 1..3; all(x > x[k] for k in 1..i-1) | "wait")",
                                 R"("wait" | "add" a[2] in 1..3; a[1] > a[i-1][1])"}) {
    EXPECT_THAT([&] { parse("2 lines: " + line); },
                testing::ThrowsMessage<Error>(HasSubstr("cannot pick rows by number")))
        << line;
  }
}

TEST(Read, TakesTheFirstAlternativeThatMatches) {
  constexpr std::string_view queries = "2 lines: 1 k in 1..5 | \"?\" l <= r in 1..5";
  EXPECT_EQ(cleaned(queries, "? 1\n2 1 5"), "? 1 2\n1 5\n");
  EXPECT_EQ(cleaned(queries, "1 1\n? 1 6"), "2:5 r: row 2: r = 6 is outside 1..5");
  EXPECT_EQ(cleaned(queries, "! 1"), "1:1 : row 1: this line must start with '1' or '?', not '!'");
  EXPECT_EQ(cleaned("2 lines: 1 x y in 1..5 | 1 z in 1..5", "1 5\n1 3 4"), "1 5\n1 3 4\n");
}

TEST(Read, CountsTestsAndBudgets) {
  constexpr std::string_view notation = "tests 1..2; sum(len(s)) <= 4\ns[1..4] in [A]";
  EXPECT_EQ(cleaned(notation, "2 AA AA"), "2\nAA\nAA\n");
  EXPECT_EQ(cleaned(notation, "2\nAA\nAAA"),
            "3:1 sum(len(s)): case 2: sum(len(s)) reaches 5, which is over its limit of 4");
  EXPECT_EQ(cleaned(notation, "3 A A A"), "1:1 tests: the number of tests, 3, is outside 1..2");
  EXPECT_EQ(cleaned(notation, "2 A"), "1:4 s: case 2: s is missing: the input ends here");
  EXPECT_EQ(cleaned("tests until \"0 0\"\na b in 0..9", "0 1\n 0  0 \n"), "0 1\n0 0\n");
  EXPECT_THAT(cleaned("tests until \"0 0\"\na b in 0..9", "0 1\n"),
              HasSubstr("closing line '0 0' is missing"));
  EXPECT_EQ(cleaned("tests until eof\na b in 0..9", "0 1 2 3\n\n"), "0 1\n2 3\n");
  EXPECT_EQ(cleaned("tests until eof\ns[0..1] in [ab]", "a\n\n"), "a\n\n");
  EXPECT_EQ(cleaned("tests 1..1 until eof\ns[0..1] in [ab]", "a\n\n"), "a\n");
}

TEST(Read, StreamsTheSameCases) {
  const Format format = parse("tests 1..9\nn in 1..3\nn lines: a[i] in 1..9");
  const Source source{"", "2\n2\n1\n2 3\n1\n4\n"};
  Input streamed;
  read_cases(format, source, {}, [&](const Case& next) { streamed.cases.push_back(next); });
  EXPECT_EQ(streamed, read_input(format, source));
}

TEST(Read, StrictDemandsTheCleanForm) {
  const auto strict = [](std::string_view text) {
    return cleaned(array_format, text, {.strict = true});
  };
  EXPECT_EQ(strict("2\n1 2\n"), "2\n1 2\n");
  EXPECT_EQ(strict("2\n1  2\n"), "2:3 : the clean form has a value here, not a space");
  EXPECT_EQ(strict("2 1 2\n"), "1:2 : the clean form has a line break here, not a space");
  EXPECT_EQ(strict("2\r\n1 2\r\n"),
            "1:2 : the clean form has a line break here, not a carriage return");
  EXPECT_EQ(strict("2\n1 2"),
            "2:4 : the clean form has a line break here, not the end of the input");
  EXPECT_EQ(strict("2\n1 2\n\n"),
            "3:1 : the clean form has the end of the input here, not a line break");
}

TEST(Read, NoLimitsLiftsBoundsButNotStructure) {
  const auto lifted = [](std::string_view notation, std::string_view text) {
    return cleaned(notation, text, {.no_limits = true});
  };
  constexpr std::string_view notation = "tests 1..1; sum(n) <= 2\nn in 1..2\na[n] in 1..n";
  EXPECT_EQ(lifted(notation, "2 1 1 3 1 2 3"), "2\n1\n1\n3\n1 2 3\n");
  EXPECT_THAT(lifted(notation, "1 3 1 2 4"), HasSubstr("outside 1..3"));
  EXPECT_THAT(lifted(notation, "1 0"), HasSubstr("n = 0 is outside 1.."));
  EXPECT_THAT(lifted("a[3] in 0..2 distinct", "0 1 3"), HasSubstr("outside 0..2"));
  EXPECT_EQ(lifted("s[1..2] in [A]", "AAA"), "AAA\n");
  EXPECT_EQ(lifted("n m in 1..9; n*m <= 9", "10 10"), "10 10\n");
}

TEST(Read, AllocatesNothingForACountThatIsNotBackedUp) {
  EXPECT_THAT(cleaned("tests 1..1e9\ns[0..9] in [a]", "222222222"),
              HasSubstr("too many empty lines"));
  EXPECT_THAT(cleaned("n in 1..1e18\na[n] in 1..9", "1000000000000000000 1 2 3"),
              HasSubstr("a[4] is missing"));
  EXPECT_THAT(cleaned("n in 1..1e18\nn-1 lines: u v in 1..n; tree", "1000000000000 1 2"),
              HasSubstr("row 2: u is missing"));
  EXPECT_THAT(cleaned("n m in 1..1e18\nm lines: u v in 1..n; connected", "1000000000000 1 1 2"),
              HasSubstr("1 edge"));
}

TEST(Read, BlamesTheFormatForAnExpressionThatFails) {
  try {
    read(parse("n in 0..5, k in 0..10/n"), "0 0");
    FAIL();
  } catch (const Error& error) {
    EXPECT_EQ(dynamic_cast<const InputError*>(&error), nullptr);
    EXPECT_EQ(error.message().english(), "division by zero, on this input");
  }
}

TEST(InputOrder, PutsFewerTokensThenSmallerValuesFirst) {
  const Format format = parse(array_format);
  const std::vector<std::string> rising = {"1 0", "1 1", "1 -1", "1 99", "2 1 2", "2 2 1", "2 0 9"};
  for (std::size_t a = 0; a < rising.size(); ++a) {
    for (std::size_t b = 0; b < rising.size(); ++b) {
      EXPECT_EQ(simpler(format, read(format, rising[a]), read(format, rising[b])), a < b);
    }
  }
}

TEST(InputSize, CountsAndDescribes) {
  const Format format =
      parse("tests 1..9\nq in 1..9, x in 1..9\nq lines: \"a\" | \"b\" s[3] in [a]");
  const Input input = read(format, "2  1 5 a  2 5 a b aaa");
  EXPECT_EQ(count_tokens(format, input), 11);
  EXPECT_EQ(size_of(format, input), 3);
  EXPECT_EQ(describe_size(format, input).english(), "2 cases, the largest with q = 2");
}

}  // namespace
}  // namespace upsolve::format::suite
