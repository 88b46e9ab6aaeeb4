// Values that others have published. The slowest are in bench/game.

#include <gmock/gmock.h>

#include <bit>
#include <fstream>
#include <sstream>

#include "game/analysis.h"
#include "game/explain.h"
#include "model.h"
#include "support/paths.h"

namespace upsolve::game {
namespace {

Analysis published_table(std::string_view rules, std::size_t heaps,
                         Measure measure = Measure::grundy) {
  return analyse(parse_rules(rules), measure, {.seconds = 1000, .jobs = 2}, {.heaps = heaps});
}

Pattern proved_pattern(std::string_view rules, Measure measure = Measure::grundy) {
  return published_table(rules, 0, measure).proof.value().pattern;
}

std::vector<std::vector<std::string>> reference_rows(std::string_view name) {
  std::ifstream file(test::reference_data(name));
  std::vector<std::vector<std::string>> rows;
  std::string line;
  for (std::getline(file, line); std::getline(file, line);) {
    std::istringstream cells(line);
    rows.emplace_back();
    for (std::string cell; std::getline(cells, cell, '\t');) rows.back().push_back(cell);
  }
  return rows;
}

// github.com/tczajka/octal-games; OEIS A002187.
TEST(Published, OctalPeriods) {
  EXPECT_EQ(proved_pattern("kayles"), (Pattern{71, 12}));
  EXPECT_EQ(proved_pattern("dawson"), (Pattern{52, 34}));
  EXPECT_EQ(proved_pattern("0.156"), (Pattern{3479, 349}));
  EXPECT_EQ(proved_pattern("0.127"), (Pattern{46578, 4}));
  EXPECT_EQ(proved_pattern("0.16"), (Pattern{105'351, 149'459}));
}

// github.com/tczajka/octal-games.
TEST(Published, RecordValues) {
  const Analysis officers = published_table("officers", 1'274'956);
  EXPECT_EQ(officers.table[20627], 277);
  EXPECT_EQ(officers.table[1'274'955], 319);
  EXPECT_EQ(published_table("grundy", 763'623).table[763'622], 231);
}

// github.com/karthiksrikumar/Exponential-Periods-in-Finite-Subtraction-Games.
TEST(Published, AnEnormousPeriod) {
  EXPECT_EQ(proved_pattern("take 13,24,42,53,66", Measure::outcomes), (Pattern{0, 8'265'820}));
}

// Codeforces 1537D, "Deleting Divisors".
TEST(Published, DivisorsLoseForOddHeapsAndOddPowersOfTwo) {
  const Analysis analysis = published_table("to n-d for d in 2..n-1 if n % d == 0", 600);
  for (unsigned n = 1; n < 600; ++n) {
    EXPECT_EQ(!analysis.wins(n),
              n % 2 == 1 || (std::has_single_bit(n) && std::countr_zero(n) % 2 == 1));
  }
  EXPECT_EQ(describe_losses(analysis, Language::english),
            "Losing heaps up to 599: all odd n; and 0, 2, 8, 32, 128, 512.");
}

TEST(Published, EveryReferencePeriod) {
  const auto octal = reference_rows("octal-periods.tsv");
  if (octal.empty()) GTEST_SKIP() << "no reference data";
  for (const std::vector<std::string>& row : octal) {
    const Pattern pattern{std::stol(row[1]), std::stol(row[2])};
    if (pattern.preperiod > 1'000'000) continue;
    EXPECT_EQ(proved_pattern(row[0]), pattern) << row[0];
  }
  for (const std::vector<std::string>& row : reference_rows("subtraction-periods.tsv")) {
    EXPECT_EQ(proved_pattern("take " + row[0], Measure::outcomes),
              (Pattern{std::stol(row[1]), std::stol(row[2])}));
  }
}

/// The terms of an OEIS sequence, from its first.
std::vector<std::uint32_t> oeis_terms(const std::string& id) {
  static const std::map<std::string, std::string> games{
      {"A002188", "grundy"},       {"A036685", "grundy"},        {"A046695", "officers"},
      {"A002186", "kayles"},       {"A002187", "dawson"},        {"A071426", "0.11337"},
      {"A030193", "take squares"}, {"A014586", "take squares"},  {"A297963", "take squares"},
      {"A014589", "take primes"},  {"A014588", "take fibonacci"}};
  const Analysis analysis = published_table(games.at(id), 25'000);
  std::vector<std::uint32_t> terms;
  for (std::uint32_t heap = id == "A071426" ? 1 : 0; heap < 25'000; ++heap) {
    const auto value = static_cast<std::uint32_t>(analysis.value(heap));
    if (id == "A036685" || id == "A030193") {
      if (value == 0) terms.push_back(heap);
    } else if (id == "A297963") {
      if (value == terms.size()) terms.push_back(heap);
    } else {
      terms.push_back(value);
    }
  }
  return terms;
}

TEST(Published, EveryReferenceSequence) {
  const auto rows = reference_rows("oeis.tsv");
  if (rows.empty()) GTEST_SKIP() << "no reference data";
  for (const std::vector<std::string>& row : rows) {
    std::string terms;
    for (const std::uint32_t term : oeis_terms(row[0])) terms += std::to_string(term) + ",";
    EXPECT_EQ(terms.substr(0, row[3].size() + 1), row[3] + ",") << row[0];
  }
}

}  // namespace
}  // namespace upsolve::game
