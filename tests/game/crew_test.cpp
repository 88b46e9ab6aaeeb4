#include "game/kernels/crew.h"

#include <gmock/gmock.h>

#include <stdexcept>

namespace upsolve::game {
namespace {

TEST(Crew, RunsEachTaskOnceOnAnAllowedThread) {
  Crew crew;
  for (unsigned round = 0; round < 200; ++round) {
    const unsigned threads = 1 + round % 4;
    std::vector<int> runs(round);
    crew.run(round, threads,
             [&](std::size_t task, unsigned thread) { runs[task] += thread < threads ? 1 : 100; });
    ASSERT_THAT(runs, testing::Each(1));
  }
}

TEST(Crew, PassesOnAFailureAndStaysUsable) {
  Crew crew;
  EXPECT_THROW(crew.run(50, 3, [](std::size_t, unsigned) { throw std::range_error("task"); }),
               std::range_error);
  std::vector<int> runs(50);
  crew.run(50, 3, [&](std::size_t task, unsigned) { ++runs[task]; });
  EXPECT_THAT(runs, testing::Each(1));
}

}  // namespace
}  // namespace upsolve::game
