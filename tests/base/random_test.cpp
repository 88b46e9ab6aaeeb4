#include "base/random.h"

#include <gtest/gtest.h>

#include <limits>
#include <map>
#include <string>

namespace upsolve {
namespace {

TEST(Random, IsSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAF);
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4);
}

TEST(Random, ReachesBothEndsOfAnyRange) {
  using Limits = std::numeric_limits<std::int64_t>;
  Random random(1);
  for (const std::int64_t low : {Limits::min(), std::int64_t{-1}, Limits::max() - 2}) {
    std::map<std::int64_t, int> seen;
    for (int i = 0; i < 100; ++i) ++seen[random.between(low, low + 2)];
    EXPECT_EQ(seen.begin()->first, low);
    EXPECT_EQ(seen.rbegin()->first, low + 2);
  }
  EXPECT_NE(random.between(Limits::min(), Limits::max()),
            random.between(Limits::min(), Limits::max()));
}

TEST(Random, ShufflesEvenly) {
  std::map<std::string, int> seen;
  for (int i = 0; i < 6'000; ++i) {
    std::string order = "abc";
    Random(derive_seed(7, i)).shuffle(order);
    ++seen[order];
  }
  ASSERT_EQ(seen.size(), 6);
  for (const auto& [order, count] : seen) EXPECT_NEAR(count, 1'000, 120) << order;
}

}  // namespace
}  // namespace upsolve
