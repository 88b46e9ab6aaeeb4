// Formats whose conditions chance does not meet: what is drawn, how large it is, and what is
// listed.

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "base/strings.h"
#include "format_support/helpers.h"
#include "generate/enumerate.h"
#include "generate/generate.h"

namespace upsolve::generate {
namespace {

using namespace format;

using Tokens = std::vector<std::string>;
using Numbers = std::vector<std::int64_t>;

Tokens tokens_in(const std::string& text) {
  std::istringstream stream(text);
  Tokens tokens;
  for (std::string token; stream >> token;) tokens.push_back(token);
  return tokens;
}

Numbers numbers_in(const Tokens& tokens) {
  Numbers numbers;
  for (const std::string& token : tokens) numbers.push_back(std::stoll(token));
  return numbers;
}

/// Some numbered shapes must start with the size `full`, and small inputs with any size. `is_right`
/// gets the tokens after that size, and knows nothing of the format.
void expect_met(const std::string& notation, std::size_t full,
                const std::function<bool(std::size_t, const Tokens&)>& is_right) {
  const Format format = suite::parse(notation);
  const auto size_drawn = [&](std::uint64_t seed, const GenerateOptions& options) {
    const Generated made = generate_input(format, seed, options);
    const std::string text = write_input(format, made.input);
    const Tokens tokens = tokens_in(text);
    const std::size_t size = std::stoul(tokens[0]);
    EXPECT_TRUE(is_right(size, {tokens.begin() + 1, tokens.end()})) << notation << "\n" << text;
    EXPECT_TRUE(made.shortfalls.empty()) << notation;
    return size;
  };
  for (std::size_t shape = 0; shape < shape_count(format) + 4; shape += 4) {
    EXPECT_EQ(size_drawn(shape, {.shape = shape, .full_size = true}), full) << notation << "\n"
                                                                            << shape;
  }
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    size_drawn(seed, {.size = 6});
    // A large value that is no size can still force one up, so values are kept small too.
    const Input small = generate_input(format, seed, {.size = 6, .magnitude = 3}).input;
    EXPECT_LE(size_of(format, small), 6) << notation;
  }
}

bool for_all_below(std::size_t count, const std::function<bool(std::size_t)>& holds) {
  for (std::size_t at = 0; at < count; ++at) {
    if (!holds(at)) return false;
  }
  return true;
}

bool has_each_twice(const Numbers& values, std::size_t kinds) {
  return values.size() == 2 * kinds && for_all_below(kinds, [&](std::size_t at) {
           return std::ranges::count(values, at + 1) == 2;
         });
}

TEST(Conditions, OnArraysAreMetAtFullSize) {
  expect_met("n in 1..300\ns[n] in [ab]; s[i] == s[n+1-i]", 300, [](std::size_t, const Tokens& s) {
    return s[0] == std::string(s[0].rbegin(), s[0].rend());
  });
  expect_met("n in 1..300\ns[n] in [abc]; count(s, \"ab\") == 0; count(s, \"c\") == n / 3", 300,
             [](std::size_t n, const Tokens& s) {
               return s[0].find("ab") == std::string::npos &&
                      std::cmp_equal(std::ranges::count(s[0], 'c'), n / 3);
             });
  expect_met("n in 2..200\np[n] permutation; p[p[i]] == i", 200,
             [](std::size_t n, const Tokens& tokens) {
               const Numbers p = numbers_in(tokens);
               return for_all_below(
                   n, [&](std::size_t at) { return std::cmp_equal(p[p[at] - 1], at + 1); });
             });
  expect_met("n in 1..100\na[2*n] in 1..n; all(count(a, v) == 2 for v in 1..n)", 100,
             [](std::size_t n, const Tokens& a) { return has_each_twice(numbers_in(a), n); });
  expect_met("n in 2..200\na[n] in -1e9..1e9 distinct; sum(a) == 0", 200,
             [](std::size_t n, const Tokens& tokens) {
               const Numbers a = numbers_in(tokens);
               return std::reduce(a.begin(), a.end()) == 0 &&
                      std::set(a.begin(), a.end()).size() == n;
             });
  expect_met("n in 3..200\na[n] in 1..1e9; kinds(a) == 3; a[i] != a[i+1]", 200,
             [](std::size_t, const Tokens& a) {
               return std::set(a.begin(), a.end()).size() == 3 &&
                      std::ranges::adjacent_find(a) == a.end();
             });
}

TEST(Conditions, OnRowsAreMetAtFullSize) {
  expect_met("n in 1..500\nn lines: w[1..4] in [a-z]; increasing", 500,
             [](std::size_t, const Tokens& w) {
               return std::ranges::adjacent_find(w, std::greater_equal()) == w.end();
             });
  expect_met("n in 2..30\nn lines: s[n] in [ox\\-]; s[i] == '-'; count(s, \"-\") == 1", 30,
             [](std::size_t n, const Tokens& s) {
               return for_all_below(
                   n, [&](std::size_t r) { return s[r].find('-') == r && s[r].rfind('-') == r; });
             });
  expect_met("n in 1..200\nn lines: l < r in 1..400; l > r[i-1]", 200,
             [](std::size_t, const Tokens& tokens) {
               const Numbers ends = numbers_in(tokens);
               return std::ranges::adjacent_find(ends, std::greater_equal()) == ends.end();
             });
  expect_met("n in 1..100\nn lines: a < b in 1..2*n\nwhere kinds(a, b) == 2*n", 100,
             [](std::size_t n, const Tokens& ends) {
               return std::set(ends.begin(), ends.end()).size() == 2 * n;
             });
  expect_met(
      "n m in 2..100\nm lines: x in 0..n, a[x] in 1..n distinct\nwhere sum(x) == 2*n and "
      "maxcount(a) == 2",
      100, [](std::size_t n, const Tokens& tokens) {
        const Numbers all = numbers_in(tokens);
        Numbers values;
        for (auto row = all.begin() + 1; row != all.end(); row += *row + 1) {
          const std::set<std::int64_t> different(row + 1, row + 1 + *row);
          values.insert(values.end(), different.begin(), different.end());
        }
        return has_each_twice(values, n);
      });
}

TEST(Conditions, OnGridsAreMetAtFullSize) {
  expect_met(
      "n in 2..25\nn lines: s[n] in [01]; s[i] == '0'\n"
      "where all(s[r][c] != s[c][r] for r in 1..n for c in 1..r-1)",
      25, [](std::size_t n, const Tokens& s) {
        return for_all_below(n * n, [&](std::size_t at) {
          return (s[at / n][at % n] == '1') + (s[at % n][at / n] == '1') == (at / n != at % n);
        });
      });
  expect_met(
      "n in 3..30\nn lines: s[n] in [.#S]\nwhere count(s, \"S\") == 1\n"
      "where all(s[k][1] == '#' and s[1][k] == '#' for k in 1..n)",
      30, [](std::size_t n, const Tokens& s) {
        return std::ranges::count(join(s, ""), 'S') == 1 &&
               for_all_below(n, [&](std::size_t k) { return s[k][0] == '#' && s[0][k] == '#'; });
      });
}

Tokens shortfalls_of(const std::string& notation) {
  Tokens sentences;
  for (const Message& next :
       generate_input(suite::parse(notation), 1, {.shape = 0, .full_size = true}).shortfalls) {
    sentences.push_back(next.english());
  }
  return sentences;
}

TEST(FullSize, ASizeThatFallsShortIsReportedWithItsRule) {
  using testing::ElementsAre;
  EXPECT_THAT(shortfalls_of("n in 3..1e5\nn lines: x y in 1..10; convex"),
              ElementsAre("n is only 16, below its bound of 100,000: no larger input was found "
                          "that meets 'convex'"));
  EXPECT_THAT(shortfalls_of("n in 1..1e5\na[n] in 1..100 distinct"),
              ElementsAre(testing::StartsWith("n is only 100, below its bound of 100,000")));
  EXPECT_THAT(shortfalls_of("n in 2..100\ns[n] in [()] balanced\na[n] in 1..24 distinct"),
              ElementsAre(testing::HasSubstr("'a[n] in 1..24 distinct'")));
  EXPECT_THAT(
      shortfalls_of("n in 1..40\na[n] in 1..20; a[i] + 2 <= a[i+1]"),
      ElementsAre("n is only 10, below its bound of 40: no larger input was found that meets "
                  "'a[i] + 2 <= a[i+1]'"));
}

TEST(FullSize, APlainBoundOnSizesIsNoShortfall) {
  EXPECT_THAT(shortfalls_of("n m in 1..1e3; n*m <= 1e3\nn lines: s[m] in [01]"),
              testing::IsEmpty());
  EXPECT_THAT(shortfalls_of("tests 1..9; sum(n) <= 50\nn in 1..99\na[n] in 1..9"),
              testing::IsEmpty());
}

TEST(FullSize, NoShapeLeavesASizeLowThatNothingLimits) {
  const Format format = suite::parse(
      "n q in 1..200\nq lines: 1 k in 1..n, a[k] in 1..n | 2 v in 1..n\nwhere sum(k) <= 200");
  for (std::size_t shape = 0; shape < shape_count(format) + 5; ++shape) {
    const Case made = generate_input(format, 1, {.shape = shape, .full_size = true}).input.cases[0];
    EXPECT_EQ(made.integer(format.field("n")), 200) << shape;
    EXPECT_EQ(made.integer(format.field("q")), 200) << shape;
  }
}

TEST(FullSize, HasAsManyCasesAsTheLimitsAllow) {
  const auto cases_made = [](const std::string& notation) {
    const Format format = suite::parse(notation);
    const Generated made = generate_input(format, 1, {.shape = 0, .full_size = true});
    EXPECT_TRUE(suite::is_legal(format, made.input));
    EXPECT_TRUE(made.shortfalls.empty()) << notation;
    return made.input.cases.size();
  };
  EXPECT_EQ(cases_made("tests 1..50\nn in 1..10\ns[n] in [01]"), 50);
  EXPECT_EQ(cases_made("tests 1..50; sum(n) <= 25\nn in 1..10\ns[n] in [01]"), 3);
  EXPECT_EQ(cases_made("tests 4..50; sum(n) <= 12\nn in 2..10\ns[n] in [01]"), 4);
}

TEST(FullSize, ALimitedSumIsSpentOnTheMostRowsAndOnTheLongest) {
  for (const std::string rows : {"n lines: w[1..300] in [a-z]", "w[n][1..300] in [a-z]"}) {
    const Format format = suite::parse("n in 1..200\n" + rows + "; sum(len(w)) <= 400");
    std::set<std::pair<std::size_t, std::size_t>> rows_and_longest;
    for (std::size_t shape = 0; shape < shape_count(format); ++shape) {
      Tokens words =
          tokens_in(write_input(format, generate_input(format, 1, {.shape = shape}).input));
      words.erase(words.begin());
      rows_and_longest.emplace(
          words.size(),
          std::ranges::max(words, {}, [](const std::string& word) { return word.size(); }).size());
    }
    using testing::Pair;
    EXPECT_THAT(rows_and_longest, testing::IsSupersetOf({Pair(200, 2), Pair(200, 201),
                                                         Pair(101, 300), Pair(20, 20)}));
  }
}

TEST(Conditions, ListingGivesTheKnownCountsAndDrawingReachesThem) {
  const std::map<std::string, std::size_t> counts = {
      {"a[3] in {-1, 1}, op in {\"up\", \"down\"}", 8 * 2},
      {"2 <= |k| <= 4", 6},
      {"w[2][1..2] in [ab]; sum(len(w)) <= 3", 4 + 2 * 8},
      {"0..2 lines until \"0\": x in 0..3", 1 + 3 + 9},
      {"1..2 lines until eof: x in 1..3", 3 + 9},
      {"2 lines: l <= r in 1..4; l > r[i-1]", 15},
      {"a[4] in 1..2; kinds(a) == 2", 14},
      {"p[4] permutation; p[p[i]] == i", 10},
      {"a[6] in {-1, 1}; sum(a) == 0; all(sum(a[j] for j in 1..k) >= 0 for k in 1..6)", 5},
      {"a[3] in 0..1; any(a[k] == 1 for k in 1..3)", 7},
      {"3 lines: s[3] in [01]; s[i] == '0'\nwhere all(s[r][c] != s[c][r] for r in 1..3 for c in "
       "1..r-1)",
       8},
      {"3 lines: a[3] in 1..3 distinct\nwhere all(kinds(a[r][c] for r in 1..3) == 3 for c in 1..3)",
       12},
  };
  for (const auto& [notation, count] : counts) {
    const Format format = suite::parse(notation);
    Enumerator listing(format);
    std::set<std::string> missing;
    while (const std::optional<Input> next = listing.next())
      missing.insert(write_input(format, *next));
    EXPECT_TRUE(listing.complete()) << notation;
    EXPECT_EQ(missing.size(), count) << notation;
    for (std::uint64_t seed = 0; seed < 5000 && !missing.empty(); ++seed) {
      missing.erase(write_input(format, generate_input(format, seed).input));
    }
    EXPECT_THAT(missing, testing::IsEmpty()) << notation;
  }
}

}  // namespace
}  // namespace upsolve::generate
