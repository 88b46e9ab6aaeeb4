#include "game/moves.h"

#include "game/limits.h"

namespace upsolve::game {

std::set<std::vector<std::int64_t>> MoveList::collect(std::int64_t n, Meter& meter) {
  std::set<std::vector<std::int64_t>> results;
  const auto add = [&](Left left) {
    std::vector<std::int64_t> heaps(left.begin(), left.end());
    std::sort(heaps.begin(), heaps.end());
    results.insert(std::move(heaps));
    if (results.size() > limits::game_search_bytes / 128) throw Stopped(Stop::memory);
    meter.spend(100);
    return true;
  };
  each_listed(n, meter, add);
  for (const Formula& formula : rules_.formulas) formula.each_move(n, meter, add);
  return results;
}

}  // namespace upsolve::game
