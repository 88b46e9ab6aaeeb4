#include "problem/compare.h"

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/random.h"
#include "base/strings.h"

namespace upsolve::problem {
namespace {

using namespace std::string_view_literals;

std::string verdict(std::string_view expected, std::string_view got, const Comparison& how = {}) {
  const std::optional<Difference> difference = first_difference(expected, got, how);
  return difference ? difference->message.english() : "same";
}

std::vector<std::string_view> significant_lines(std::string_view text) {
  std::vector<std::string_view> lines = split_lines(trim_end(text));
  for (std::string_view& line : lines) line = trim_end(line);
  return lines;
}

TEST(Compare, AcceptsAnIntegerAtTheVeryEndOfTheTolerance) {
  EXPECT_EQ(verdict("1000000", "1000001", {.relative_tolerance = 1e-6}), "same");
  EXPECT_EQ(verdict("10000000", "9999999", {.relative_tolerance = 1e-7}), "same");
  EXPECT_NE(verdict("999999", "1000000", {.relative_tolerance = 1e-6}), "same");
}

TEST(Compare, EndsATokenAtANulByteOnlyIfTold) {
  EXPECT_NE(verdict("12\n", "12\0\n"sv), "same");
  EXPECT_EQ(verdict("12\n", "12\0\n"sv, {.nul_ends_token = true}), "same");
  EXPECT_NE(verdict("12\n", "12\n\0"sv, {.nul_ends_token = true}), "same");
}

TEST(Compare, AgreesWithSplittingTheText) {
  Random random(1);
  const auto draw = [&] {
    std::string text(random.below(6), ' ');
    for (char& c : text) c = random.pick(std::string_view("aab \n\n \t"));
    return text;
  };
  for (int i = 0; i < 100'000; ++i) {
    const std::string a = draw();
    const std::string b = draw();
    ASSERT_EQ(!first_difference(a, b, {Layout::tokens}), split_words(a) == split_words(b));
    ASSERT_EQ(!first_difference(a, b, {Layout::lines}),
              significant_lines(a) == significant_lines(b));
    ASSERT_EQ(!first_difference(a, b, {Layout::exact}), a == b);
  }
}

TEST(Compare, SaysWhereAndWhat) {
  EXPECT_EQ(verdict("1\n2 3 5\n", "1\n2 3 6\n"), "line 2, token 3: expected 5, got 6");
  EXPECT_EQ(verdict("1\n2\n", "1\n"), "line 2: expected 2, got the end of the output");
  EXPECT_EQ(verdict("1\n", "1\n\x1B\n"), "line 2: expected the end of the output, got \\x1b");
  EXPECT_EQ(verdict("  *\n **\n", "*\n**\n", {Layout::lines}),
            "line 1: expected 2 spaces before it, got no space");
  EXPECT_EQ(verdict("1 2\n", "1 2\r\n", {Layout::exact}),
            "expected 1 line break at the end of the output, got 1 line break and 1 space (with a "
            "carriage return)");
  const std::string common(50, 'a');
  EXPECT_EQ(verdict(common + "b", common + "c"),
            "line 1: expected …aaaaaaaaaab, got …aaaaaaaaaac (character 51)");
  const std::string korean = "가가가가가가가가가가가가가가가";
  EXPECT_TRUE(verdict(korean + "나", korean + "다").ends_with("(character 16)"));
}

TEST(Compare, ALineBreakMayStandForOneSpace) {
  EXPECT_EQ(verdict("1 2 3\n", "1 \n2\n3", {Layout::spaces}), "same");
  EXPECT_NE(verdict("1 2\n", "1  2\n", {Layout::spaces}), "same");
  EXPECT_NE(verdict("1 2\n", "1\t2\n", {Layout::spaces}), "same");
}

TEST(Compare, CaseAndPastedSpaces) {
  EXPECT_EQ(verdict("YES\n", "yEs\r\n", {.layout = Layout::lines, .ignore_case = true}), "same");
  EXPECT_EQ(verdict("YES A\nNO\n", "Yes A\nno\n", {.ignore_case_of_yes = true}), "same");
  EXPECT_NE(verdict("YES A\n", "YES a\n", {.ignore_case_of_yes = true}), "same");
  EXPECT_NE(verdict("\x81\x41", "\x81\x61", {.ignore_case = true}), "same");  // Two syllables.
  EXPECT_NE(verdict("YES\n", "yEs\n"), "same");
  EXPECT_EQ(verdict("1\u00A0\u22122\n", "1 -2\n", {Layout::lines}), "same");
  EXPECT_EQ(verdict("1\u30002\n", "1\u30002"), "same");
}

TEST(Compare, Tolerances) {
  const Comparison loose{.absolute_tolerance = 1e-6, .relative_tolerance = 1e-6};
  EXPECT_EQ(verdict("0.5 1e9 0 x", "0.500001 1000000999 -0.0 x", loose), "same");
  EXPECT_EQ(verdict("0.000000000 0", "3.36210314311e-4932 1E-99999", loose), "same");
  for (const char* wrong : {"0.500002", "1e99999", "nan", "inf", "0.5x", "+-0.5"}) {
    EXPECT_NE(verdict("0.5", wrong, loose), "same") << wrong;
  }
  EXPECT_NE(verdict("1.0", "1"), "same");
  EXPECT_NE(verdict("9000000000000000000", "9000000000000000001", {.absolute_tolerance = 1e-6}),
            "same");
}

TEST(Compare, AToleranceAcceptsOnlyDecimalNumbers) {
  const Comparison loose{.absolute_tolerance = 1e-6, .relative_tolerance = 1e-6};
  for (const std::string_view wrong :
       {"0x1p-1"sv, "0.5\0"sv, "-nan"sv, "infinity"sv, "0,5"sv, "1e99999"sv}) {
    EXPECT_NE(verdict("0.5", wrong, loose), "same") << wrong;
  }
  EXPECT_NE(verdict("inf", "1e308", loose), "same");
  EXPECT_NE(verdict("0.00", "-0.00"), "same");
}

TEST(Compare, LongIntegersDoNotRoundTogether) {
  const std::string huge(30, '7');
  const Comparison tight{.absolute_tolerance = 1e-6};
  EXPECT_NE(verdict(huge + "1", huge + "2", tight), "same");
  EXPECT_NE(verdict(huge, "-" + huge, tight), "same");
  EXPECT_EQ(verdict(huge + " 0", "+0" + huge + " -0", tight), "same");
}

TEST(Compare, NumbersMayLieBeyondTheRangeOfALongDouble) {
  const Comparison relative{.relative_tolerance = 1e-6};
  const Comparison absolute{.absolute_tolerance = 1e-6};
  EXPECT_EQ(verdict("3.473604617e+4933", "3.473604617134e+4933", relative), "same");
  EXPECT_EQ(verdict("1e5000", "1" + std::string(5000, '0') + ".5", relative), "same");
  EXPECT_EQ(verdict("1e-5000", "0.10000001E-4999", relative), "same");
  EXPECT_EQ(verdict("1e-5000 0", "0.0000001 -2e-9000", absolute), "same");
  for (const auto& [expected, got] : {std::pair("1e5000", "1.1e5000"),
                                      {"1e5000", "1e5001"},
                                      {"1e5000", "-1e5000"},
                                      {"1e5000", "1x"},
                                      {"1", "1e5000"},
                                      {"2e-5000", "1e-5000"},
                                      {"0", "1e-5000"}}) {
    EXPECT_NE(verdict(expected, got, relative), "same") << expected << " " << got;
  }
  EXPECT_NE(verdict("1e5000", "1.0000001e5000", absolute), "same");
}

TEST(Compare, AdviceForgivesALineBreakButNotADrawing) {
  const Comparison advised{.layout = Layout::lines, .layout_is_advice = true};
  EXPECT_EQ(verdict("1 2\n3\n", "1\n2 3", advised), "same");
  EXPECT_TRUE(layout_difference("1 2\n3\n", "1\n2 3", advised));
  EXPECT_NE(verdict(" *\n**\n", "*\n**\n", advised), "same");
  EXPECT_NE(verdict("*  *\n", "* *\n", advised), "same");
}

TEST(Compare, AnAccentInALatinWordIsNotReadAsCp949) {
  EXPECT_TRUE(first_difference("Pokémon", "Pok챕mon", {}));
  EXPECT_TRUE(first_difference("caf챕", "café", {}));
}

TEST(Compare, EitherSideMayBeCp949) {
  EXPECT_EQ(verdict("한 1\n", "\xC7\xD1 1\n"), "same");
  EXPECT_EQ(verdict("\xC4\xA1\n", "치\n"), "same");  // These bytes are UTF-8 as well.
  EXPECT_NE(verdict("글\n", "\xC7\xD1\n"), "same");
}

/// The options that way_out() names, or "none".
std::string options_for(std::string_view expected, std::string_view got,
                        const Comparison& how = {}) {
  const std::optional<Message> hint = way_out(expected, got, how);
  return hint ? hint->english().substr(hint->english().find("--")) : "none";
}

TEST(WayOut, NamesTheOptionsThatAccept) {
  EXPECT_EQ(options_for("0.666666667", "0.6666666666666666"), "--float 1e-9");
  EXPECT_EQ(options_for("2 0.142857 1.5", "2 0.14285714 1.50"), "--float 1e-6");
  EXPECT_EQ(options_for("0.67", "0.666667"), "--float 1e-2");
  EXPECT_EQ(options_for("3 0.00", "3.000000 -0.00"), "--float 1e-9");
  EXPECT_EQ(options_for("NO", "no"), "--ignore-case");
  EXPECT_EQ(options_for("1 2", "1\n2", {Layout::lines}), "--compare tokens");
  EXPECT_EQ(options_for("YES 0.5", "Yes\n0.50", {Layout::lines}),
            "--float 1e-9 --ignore-case --compare tokens");
}

TEST(WayOut, IsSilentAboutRealMistakes) {
  EXPECT_FALSE(way_out("−1", "-1", {.answer_may_be_pasted = false}));
  for (const auto& [expected, got] :
       std::vector<std::pair<std::string, std::string>>{{"5", "5"},
                                                        {"1000000007", "1000000008"},
                                                        {"1000000007", "1e+09"},
                                                        {"1000000007", "1000000008.0"},
                                                        {"7", "07"},
                                                        {"0.50", "0.51"},
                                                        {"0.666667", "0.67"},
                                                        {"0.5", "nan"},
                                                        {"YES 1", "yes 2"},
                                                        {"0.5 1", "0.50"}}) {
    EXPECT_EQ(options_for(expected, got), "none") << expected << " and " << got;
  }
  EXPECT_EQ(options_for("0.500000", "0.500010", {.absolute_tolerance = 1e-6}), "none");
}

}  // namespace
}  // namespace upsolve::problem
