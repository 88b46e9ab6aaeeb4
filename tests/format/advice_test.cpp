#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "format/typed_format.h"
#include "format_support/helpers.h"

namespace upsolve::format::suite {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;
using Pairs = std::vector<std::pair<std::string, std::string>>;

/// The error, or else the warnings.
std::string advice_on(const std::string& notation) {
  try {
    return joined(parse_typed_format({"a.format", notation}).warnings(), "\n").english();
  } catch (const Error& error) {
    return error.what();
  }
}

/// Each typed line comes after `start`.
void expect_meant(const std::string& start, const Pairs& lines) {
  for (const auto& [typed, meant] : lines) {
    EXPECT_THAT(advice_on(start + typed), EndsWith(": " + meant));
    EXPECT_EQ(advice_on(start + meant), "");
  }
}

TEST(Advice, ReadsWhatIsPastedFromAStatement) {
  expect_meant("N M in 2..9\n", {{"1 ≤ A_i ≤ 10^9", "1 <= A[N] <= 10^9"},
                                 {R"($1 \le A_i \le 10^{9}$)", "1 <= A[N] <= 10^9"},
                                 {R"(- 1 \leq K \leq 2 \times 10^5)", "1 <= K <= 2*10^5"},
                                 {R"(1 \le K \le \min(N, 10))", "1 <= K <= min(N, 10)"},
                                 {R"(0 \le K \le \frac{N(N-1)}{2})", "0 <= K <= (N*(N-1))/2"},
                                 {"−10⁹ ≤ x ≤ 10¹⁸", "-10^9 <= x <= 10^18"},
                                 {"1 ≤ K ≤ 100,000", "1 <= K <= 100000"},
                                 {"1 ≤ K ≤ 1 000 000 000.", "1 <= K <= 1000000000"},
                                 {R"(1 \le K \le 200\,000)", "1 <= K <= 200000"},
                                 {"K in 1..998,244,353", "K in 1..998244353"},
                                 {"1 <= K <= 2 x 10^5", "1 <= K <= 2*10^5"},
                                 {"k (1 ≤ k ≤ 2N)", "1 <= k <= 2*N"},
                                 {"1 ≤ A_i ≤ N (1 ≤ i ≤ N)", "1 <= A[N] <= N"},
                                 {"1 ≤ L_i ≤ R_i ≤ N", "M lines: 1 <= L <= R <= N"},
                                 {"0 ≤ A_{i,j} ≤ 9", "N lines: 0 <= A[M] <= 9"},
                                 {"|A_i| ≤ 10^9", "|A[N]| <= 10^9"},
                                 {"1 ≤ |S| ≤ 100", "S[1..100] in [a-z]"},
                                 {"x ∈ {0, 1}", "x in {0, 1}"},
                                 {"x ∈ [1, 10^5]", "x in 1..10^5"},
                                 {"a_1, a_2, …, a_N in 1..9", "a[N] in 1..9"},
                                 {"a1 a2 ... aN in 1..9", "a[N] in 1..9"},
                                 {"0 ≤ T_1 < T_2 < … < T_N ≤ 1000", "0 <= T[N] <= 1000 increasing"},
                                 {"a[N] in 1..9; a_i ≠ a_{i+1}", "a[N] in 1..9; a[i] != a[i+1]"},
                                 {"op in {“up”, “down”}", R"(op in {"up", "down"})"}});
}

TEST(Advice, ReadsRangesAndArraysInOtherStyles) {
  expect_meant("n m in 2..9\n", {{"k <= 100", "1 <= k <= 100"},
                                 {"k: 1..100", "k in 1..100"},
                                 {"k = 1..100", "k in 1..100"},
                                 {"k 1..100", "k in 1..100"},
                                 {"k in 1-100", "k in 1..100"},
                                 {"k in 1...100", "k in 1..100"},
                                 {"k in 1~n", "k in 1..n"},
                                 {"k in 1 to 100", "k in 1..100"},
                                 {"k between 1 and n", "k in 1..n"},
                                 {"k in range(1, n+1)", "k in 1..n"},
                                 {"k in range(n)", "k in 0..n-1"},
                                 {"k in 1..9  // steps", "k in 1..9  # steps"},
                                 {"k in 0 or 1", "k in {0, 1}"},
                                 {"op in {up, down}", R"(op in {"up", "down"})"},
                                 {"a[i] in 1..9", "a[n] in 1..9"},
                                 {"a[] in 1..9", "a[n] in 1..9"},
                                 {"a[1..n] in 1..9", "a[n] in 1..9"},
                                 {"a[2n] in 1..9", "a[2*n] in 1..9"},
                                 {"1 <= a[i] <= 9", "1 <= a[n] <= 9"},
                                 {"a[n][m] in 0..9", "n lines: a[m] in 0..9"},
                                 {"a[i][j] in 0..9", "n lines: a[m] in 0..9"},
                                 {"s[n][m] in [.#]", "n lines: s[m] in [.#]"},
                                 {"x in 1..9 y in 1..9", "x in 1..9, y in 1..9"},
                                 {"x in 1..9; y in 1..9", "x in 1..9, y in 1..9"},
                                 {"s[n] in a..z", "s[n] in [a-z]"},
                                 {"s[n] lowercase", "s[n] in [a-z]"},
                                 {"string s[n] of uppercase letters", "s[n] in [A-Z]"},
                                 {"s[n] binary", "s[n] in [01]"},
                                 {"s in [a-z]{1,100}", "s[1..100] in [a-z]"},
                                 {"1 <= len(s) <= 100", "s[1..100] in [a-z]"}});
}

TEST(Advice, WarnsOfATypeThatIsReadAsAName) {
  EXPECT_THAT(advice_on("int k in 1..9"), HasSubstr("int is the name of one more value"));
}

TEST(Advice, WarnsThatAChainComparesOnlyTheLastNameOfAList) {
  EXPECT_THAT(advice_on("1 <= l, r <= n <= 5"), HasSubstr("r is compared with n here, but l is"));
  for (const char* plain :
       {"1 <= l <= r <= n <= 5", "k l <= r in 1..5", "k in 1..5, 1 <= l < r <= 5"})
    EXPECT_EQ(advice_on(plain), "") << plain;
}

TEST(Advice, KnowsOtherWordsForARule) {
  const std::string edges = "m lines: u v in 1..n";
  expect_meant("n m in 4..9\n",
               {{"a[n] in 1..9 strictly increasing", "a[n] in 1..9 increasing"},
                {"a[n] in 1..9; non-decreasing", "a[n] in 1..9; sorted"},
                {"a[n] in 1..9, all different", "a[n] in 1..9 distinct"},
                {"a[n] in 1..9 unique", "a[n] in 1..9 distinct"},
                {"a[n] in 1..9 decreasing", "a[n] in 1..9; a[i] > a[i+1]"},
                {"a[n] in 1..9 non-increasing", "a[n] in 1..9; a[i] >= a[i+1]"},
                {"n lines: x in 1..9 decreasing", "n lines: x in 1..9; x[i-1] > x"},
                {"p[n] permutation of 1..n", "p[n] permutation"},
                {"p[n] in 1..n permutation", "p[n] permutation"},
                {"p[n] permutation of 0..n-1", "p[n] in 0..n-1 distinct"},
                {"k in 1..9; k is even", "k in 1..9 even"},
                {"s[n] brackets", "s[n] in [()] balanced"},
                {"s[n] in [()] brackets", "s[n] in [()] balanced"},
                {"s[n] in [ab] palindromic", "s[n] in [ab] palindrome"},
                {edges + " tree", edges + "; tree"},
                {edges + ", simple, connected", edges + "; simple; connected"},
                {edges + "; the graph is connected", edges + "; connected"},
                {edges + "; tree rooted at 1", edges + "; tree from 1"},
                {edges + "; undirected", edges},
                {edges + "; DAG", edges + "; dag"},
                {edges + "; no self-loops", "m lines: u != v in 1..n"},
                {edges + "; convex polygon", edges + "; convex"},
                {edges + "; simple polygon", edges + "; polygon"},
                {edges + "; general position", edges + "; no three collinear"},
                {"m lines u v in 1..n", edges},
                {"m edges: u v in 1..n", edges},
                {"next m lines: u v in 1..n", edges},
                {"for i in range(m): u v in 1..n", edges}});
}

TEST(Advice, ReadsConditionsInOtherStyles) {
  expect_meant("n m in 2..9\na[n] in 0..9\n",
               {{"n*m <= 50", "where n*m <= 50"},
                {"where sum(a) = m", "where sum(a) == m"},
                {"where n mod 2 = 0", "where n % 2 == 0"},
                {"n is even", "where n % 2 == 0"},
                {"assert a.size() > 2", "where len(a) > 2"},
                {"for v in a: v > 0", "where all(v > 0 for v in a)"},
                {"where v > 0 for v in a", "where all(v > 0 for v in a)"},
                {"where forall k in 1..n: a[k] < k", "where all(a[k] < k for k in 1..n)"},
                {"all(v > 0 for v in a)", "where all(v > 0 for v in a)"},
                {"where distinct(a)", "where maxcount(a) <= 1"},
                {"k in 1..9, k*n <= 50", "k in 1..9; k*n <= 50"},
                {"k in 1..9 where k != n", "k in 1..9; k != n"}});
}

TEST(Advice, CorrectsTheLinesThatOpenABlock) {
  for (const std::string typed : {"tests t in 1..50", "testcases 1..50", "tests 50", "t in 1..50",
                                  "tests 1 <= t <= 50", "T in 1..50 tests"}) {
    EXPECT_THAT(advice_on(typed + "\nn in 1..9"), EndsWith(": tests 1..50"));
  }
  EXPECT_THAT(advice_on("tests until 0 0\na b in 1..9"), EndsWith(R"(: tests until "0 0")"));
  for (const std::string typed : {"repeat n:", "for i in 1..n:", "n times"}) {
    EXPECT_THAT(advice_on("n in 1..9\n" + typed + "\n  x in 1..9"), EndsWith(": n times:"));
  }
}

TEST(Advice, PutsALimitOverAllCasesOnTheTestsLine) {
  for (const std::string typed :
       {"sum(n) <= 20", "sum of n over all test cases ≤ 20", "where sum(n) <= 20"}) {
    EXPECT_THAT(advice_on("tests 1..9\nn in 1..9\n" + typed),
                EndsWith(": tests 1..9; sum(n) <= 20"));
  }
}

TEST(Advice, CorrectsEveryLineOfAPaste) {
  EXPECT_EQ(advice_on("1 \\le N \\le 9\nK in 1..N\n0 \\le A_i \\le K\n"),
            "a.format, line 1, column 3: expected a name, found '\\'\n"
            "  1 \\le N \\le 9\n"
            "    ^\n"
            "hint: did you mean: 1 <= N <= 9\n"
            "and on line 3: 0 <= A[N] <= K");
}

TEST(Advice, KeepsClassesAndQuotesAsTheyAre) {
  EXPECT_THAT(advice_on(R"(s[3] in [$a_i#], "x = 1,000" k: 1..9)"),
              EndsWith(R"(: s[3] in [$a_i#], "x = 1,000" k in 1..9)"));
}

TEST(Advice, ShowsNoLineThatIsRefusedToo) {
  for (const std::string typed : {"n in 1..k", "a[i] in 1..9", "n in [1,200,000]", "n in 9..1",
                                  "\x01\x10 in", "", "n in 1..9\n2 lines: u v in 1..n; planar"}) {
    EXPECT_THAT(advice_on(typed), Not(HasSubstr("did you mean:"))) << typed;
  }
  EXPECT_THAT(advice_on("2 lines: u v in 1..9; planar"), HasSubstr("the rules are: tree, simple"));
  EXPECT_THAT(advice_on("n in [1,100]"), HasSubstr("brackets hold characters"));
  EXPECT_THAT(advice_on("n: " + std::string(50'000, '(')), HasSubstr("line 1"));
}

TEST(Advice, WarnsThatAStringBeforeAnotherWordCannotBeEmpty) {
  EXPECT_THAT(advice_on("s[0..2] in [a], x in 1..2"), HasSubstr("s cannot be empty"));
  EXPECT_EQ(advice_on("x in 1..2, s[0..2] in [a]"), "");
}

TEST(Advice, TakesAConditionBesideAChainForTheMissingComparison) {
  EXPECT_EQ(advice_on("1 <= l, r <= n <= 2; l <= n"), "");
}

TEST(Advice, WarnsThatTheGapsOfASetAreVerticesToo) {
  EXPECT_THAT(advice_on("60 lines: u v in [A-Za-z]; connected"), HasSubstr("the fields leave out"));
  EXPECT_EQ(advice_on("3 lines: u v in {1, 3, 5, 7}; simple"), "");
}

TEST(Advice, WarnsThatIIsTheRowAndNotThePosition) {
  const std::string notation = "2 lines: a[3] in 1..9; a[i] > a[i-1]";
  EXPECT_THAT(advice_on(notation), HasSubstr("i is the number of the row"));
  // Exempting the first row would accept this, having compared only one pair.
  EXPECT_THROW(read(parse(notation), "3 2 1\n1 2 1\n"), Error);
}

TEST(Advice, LeavesSoundFormatsAlone) {
  for (const std::string notation :
       {"t in 1..9\nt lines: u_i v_i in 1..9", "t k in 1..9\nx in 1..9", "t in 1..9", "|s| <= 9",
        "n in 1..9\nw[n][3] in [ab]", "tests 1..9\na[3] in 1..9\nwhere sum(a) <= 9",
        "a[3] in 1..9\n3 lines: x in 1..9; x > a[i-1]"}) {
    EXPECT_EQ(advice_on(notation), "");
  }
}

}  // namespace
}  // namespace upsolve::format::suite
