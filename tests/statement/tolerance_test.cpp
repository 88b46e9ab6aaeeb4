// The error that a statement allows. The sentences were written for these tests.

#include <gmock/gmock.h>

#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "readings.h"

namespace upsolve::statement {
namespace {

void expect_tolerances(const std::vector<std::pair<std::string, Tolerance>>& cases) {
  for (const auto& [words, tolerance] : cases) {
    const Tolerance read = details_for_output(words).tolerance;
    EXPECT_EQ(read.absolute, tolerance.absolute) << words;
    EXPECT_EQ(read.relative, tolerance.relative) << words;
  }
}

TEST(Tolerances, OnlyWordsAboutJudgingGiveOne) {
  expect_tolerances({
      {"Count the pairs whose difference is less than 0.5.", {}},
      {"It is correct if over 90% of the pairs are.", {}},
      {"It is guaranteed that an error of 1e-9 changes nothing.", {}},
      {"Count the kites whose relative error is less than 0.5.\n\n"
       "```input1\n1\n```\n\n```output1\n4\n```\n",
       {}},
  });
}

TEST(Tolerances, AllowBothKindsUnlessOneIsNamed) {
  expect_tolerances({
      {"It is correct when it differs by at most 0.01.", {0.01, 0.01}},
      {"Be accurate to at least four decimal places.", {1e-4, 1e-4}},
      {"Print at least 9 decimal places. The error may be 0.001.", {0.001, 0.001}},
      {"Print if at least one coin wins, to at least 6 decimals.", {1e-6, 1e-6}},
      {"Be accurate to not less than 6 decimal places.", {1e-6, 1e-6}},
      {"Answers within .01 of the correct answer count.", {0.01, 0.01}},
      {"Is the absolute difference 0.5. The error may be 0.01.", {0.01, 0.01}},
      {"It is guaranteed that it exists, print it with error 0.01.", {0.01, 0.01}},
      {"Print when the risk is 0.5, with an error of 0.001.", {0.001, 0.001}},
      {"The error may be 0.01%.", {1e-4, 1e-4}},
      {"Be within 5% of the correct answer.", {0.05, 0.05}},
      {"The absolute or relative error may be 0.001.", {0.001, 0.001}},
      {"The absolute error or the relative error may be 0.001.", {0.001, 0.001}},
      {"The absolute error may be 0.001. So may the relative one.", {0.001, 0.001}},
      {R"(The relative error may be 0.001, so $|a - b| / \max(1, b) \le 0.001$.)", {0.001, 0.001}},
      {"It is guaranteed that it is small, and an error of 0.001 is allowed.", {0.001, 0.001}},
      {"답이 작음이 보장되며, 오차는 0.001까지 허용한다.", {0.001, 0.001}},
      {"Print it.\n\n## Note\n\nYour answer may have an error of 0.001.", {0.001, 0.001}},
      {"An error of 0.1 is allowed.\n\n```input1\n1\n```\n\n```output1\n4\n```\n", {0.1, 0.1}},
      {"절대/상대 오차는 0.001까지 허용한다.", {0.001, 0.001}},
  });
}

TEST(Tolerances, KeepTheKindsApart) {
  expect_tolerances({
      {"Print the risk at 0.5, with an absolute error of 0.001.", {.absolute = 0.001}},
      {"Print it.\n\n## Constraints\n\nThe relative error may be 0.001.", {.relative = 0.001}},
      {"절대 오차는 0.001까지 허용한다.", {.absolute = 0.001}},
      {"Have a relative error of 1e-9 or an absolute error of 0.001.", {0.001, 1e-9}},
      {"The error may be 0.001 absolute or 1e-9 relative.", {0.001, 1e-9}},
      {"The absolute error may be 0.001. Or the relative error may be 1e-9.", {0.001, 1e-9}},
      {"절대 오차가 0.001 이하이거나 상대 오차가 1e-9 이하이면 정답이다.", {0.001, 1e-9}},
  });
}

TEST(Tolerances, AnExampleSetsNone) {
  const std::string rule = "The absolute or relative error may be 0.001.";
  const std::string note = "\n\n## Note\n\n";
  expect_tolerances({
      {rule + note + "The absolute difference between 1.5 and 2 is 0.5.", {0.001, 0.001}},
      {rule + note + "That is accepted, as its absolute error is 1e-7.", {0.001, 0.001}},
      {rule + " For example, for 0.5 an error of 0.0001 is accepted.", {0.001, 0.001}},
      {rule + " We recommend that your answer has a precision of 1e-9.", {0.001, 0.001}},
      {"Print it." + note + "The absolute difference between 1.5 and 2 is 0.5.", {}},
      {"Print it." + note + "0.50001 is also accepted, as its error is small.", {}},
  });
}

TEST(Tolerances, OfTwoNumbersNeitherIsGuessed) {
  const std::string rule = "Your answer may have an error of 0.001.";
  expect_tolerances({
      {"If it is less than 0.5, print ERROR. " + rule, {}},
      {"The jury's answer has an error of 1e-9. " + rule, {}},
      {rule + " So an absolute error of 1e-7 is allowed.", {}},
      {"Be within 0.0001 of the jury's answer, whose error is below 1e-9.", {}},
      {"Be within 0.5 of the jury's answer, whose error is below 1e-9.", {}},
      {rule + " An error of at most 0.1 is also accepted.", {}},
      {"Print at least 9 decimal digits. Be correct to at least 4 decimal places.", {}},
      {"The jury's error is 1e-9, and yours may be 0.1.", {}},
  });
}

TEST(Tolerances, DigitsGiveWayToAnyOtherNumber) {
  expect_tolerances({
      {"Print at least 9 decimal places. Be within 1e-4 of the exact value.", {1e-4, 1e-4}},
      {"Print at least 9 decimal places. You may be off by 1e-4.", {}},
      {"Print at least 9 decimal places. You may be off by $2^{-10}$.", {}},
      {"Print at least 9 decimal places. The error may be 1/1000.", {}},
      {"Print at least 9 decimal places. Be within 1 of the correct answer.", {}},
  });
}

TEST(Tolerances, AProductIsReadWholeOrNotAtAll) {
  expect_tolerances({
      {"The error may be 5 x 10^-3.", {0.005, 0.005}},
      {"The error may be $2^{-3}$.", {0.125, 0.125}},
      {R"(The error may be $\frac{1}{2} \cdot 10^{-3}$.)", {}},
      {"The error may be $10^{-3}/2$.", {}},
  });
}

TEST(Tolerances, OneThatCannotBeReadIsNoticed) {
  const Details details = details_for_output("The error may be one part in a million.");
  EXPECT_FALSE(details.tolerance.allows_errors());
  EXPECT_EQ(details.widest_possible_error, std::numeric_limits<double>::infinity());
  for (const std::string size :
       {"1", "1/10", "1 or the relative error 1e-6", "1, as a decimal number"}) {
    const Details wide = details_for_output("The absolute error may be " + size + ".");
    EXPECT_FALSE(wide.tolerance.allows_errors()) << size;
    EXPECT_EQ(wide.widest_possible_error, details.widest_possible_error) << size;
  }
  const std::string example = "\n\n```input1\n1\n```\n\n```output1\n0.25\n```\n";
  EXPECT_EQ(details_for_output("Print it to within 0.1." + example).widest_possible_error, 0.1);
  EXPECT_EQ(details_for_output("Be off by $10^{-9}$ at most.").widest_possible_error, 0.01);
}

TEST(Tolerances, OfTwoThatDisagreeTheWiderMayBeMeant) {
  const Details details = details_for_output(
      "The jury's answer has an error of at most 0.05. Your answer may have an error of 0.2.");
  EXPECT_FALSE(details.tolerance.allows_errors());
  EXPECT_EQ(details.widest_possible_error, 0.2);
}

TEST(Tolerances, DecimalsAreExactOnlyIfTheWordsSaySo) {
  const auto may_allow_errors = [](const std::string& words, const std::string& output) {
    return details_for_output(words + "\n\n```input1\n1\n```\n\n```output1\n" + output + "\n```\n")
        .widest_possible_error.has_value();
  };
  EXPECT_TRUE(may_allow_errors("Be close enough.", "0.25"));
  EXPECT_TRUE(may_allow_errors("Print the expected number of rounds.", "0.25"));
  EXPECT_TRUE(may_allow_errors("Do not round its digits.", "0.25"));
  EXPECT_TRUE(may_allow_errors("Round it to two places. Be within 0.05 of ours.", "0.25"));
  EXPECT_FALSE(may_allow_errors("Round it to two places.", "0.25"));
  EXPECT_FALSE(may_allow_errors("Print the half.", "4"));
}

TEST(Tolerances, AConditionOnTheOutputAllowsManyAnswers) {
  EXPECT_TRUE(
      details_for_output(R"(Your answer is correct if $|a + b - d| \le 10^{-6}$.)").many_answers);
  EXPECT_TRUE(details_for_output("Print two integers. The length may have an error of 0.001.\n\n"
                                 "```input1\n1\n```\n\n```output1\n4 5\n```\n")
                  .many_answers);
  EXPECT_FALSE(
      details_for_output("Your answer is correct if its error is at most 0.001.").many_answers);
}

}  // namespace
}  // namespace upsolve::statement
