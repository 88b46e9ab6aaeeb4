#include "game/kernels/sparse.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <system_error>

namespace upsolve::game {
namespace {

/// What one thread confirms at a time.
constexpr std::int64_t slice_heaps = 2048;
constexpr std::int64_t longest_stretch = 16 * slice_heaps;
/// Guessing is sequential, and cannot keep more threads than this busy.
constexpr unsigned most_threads = 4;

}  // namespace

/// The confirmation of one stretch.
struct SparseSolver::Round {
  std::int64_t settled;
  std::atomic<std::int64_t> next;
  std::atomic<std::int64_t> wrong;  ///< The first heap found wrong, or the end of the stretch.
};

SparseSolver::SparseSolver(const SplitGame& game, const SparsePlan& plan, std::int64_t size)
    : game_(game),
      plan_(plan),
      space_(plan.bound, plan.mask, plan.alternates, game.rules->splits.front() % 2),
      guesser_(game, space_, plan.planes) {
  for (std::int64_t heap = 1; heap < size; ++heap) accept(heap);
}

bool SparseSolver::accept(std::int64_t heap) {
  if (game_.values[heap] >= plan_.bound) return false;
  const std::uint32_t code = space_.code(heap, game_.values[heap]);
  if (code < space_.rare_flag()) return code < 8 * plan_.planes;
  guesser_.add_rare(heap);
  last_rare_ = heap;
  return true;
}

void SparseSolver::confirm(Round& round, Confirmer& confirmer, Meter* meter) const {
  while (true) {
    const std::int64_t from = round.next.fetch_add(slice_heaps);
    std::int64_t known = round.wrong;
    if (from >= known) return;
    const std::int64_t to = std::min(from + slice_heaps, known);
    const std::int64_t wrong = confirmer.first_wrong(from, to, round.settled);
    while (wrong < to && wrong < known && !round.wrong.compare_exchange_weak(known, wrong))
      continue;
    if (meter != nullptr) meter->spend((to - from) * 10 * plan_.planes);
  }
}

void SparseSolver::run(ValueTable& table, std::int64_t end, Meter& meter) {
  // Guesses past a rare heap are wasted, so a stretch is short while rare heaps are recent.
  const auto stretch_after = [&](std::int64_t heap) {
    return std::min(end, heap + std::clamp((heap - last_rare_) / 4, 48L, longest_stretch));
  };
  auto settled = static_cast<std::int64_t>(table.size());
  std::int64_t guessed = settled;
  while (settled < end) {
    if (guessed == settled) guessed = guesser_.guess(settled, stretch_after(settled));
    if (guessed == settled) return;
    const std::int64_t stretch_end = guessed;
    const unsigned threads =
        guessed - settled < 2 * slice_heaps ? 1 : std::min(meter.effort().jobs, most_threads);
    while (confirmers_.size() < threads) confirmers_.emplace_back(game_, space_, plan_.planes);

    Round round{settled, settled, stretch_end};
    std::vector<std::future<void>> helpers;
    try {
      for (unsigned i = 1; i < threads; ++i) {
        helpers.push_back(
            std::async(std::launch::async, [&, i] { confirm(round, confirmers_[i], nullptr); }));
      }
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): this thread does it all.
    }
    if (!helpers.empty()) guessed = guesser_.guess(guessed, stretch_after(guessed));
    confirm(round, confirmers_[0], &meter);
    for (std::future<void>& helper : helpers) helper.get();

    table.commit(round.wrong);
    meter.reached(table.size());
    meter.spend((stretch_end - settled) * guesser_.cost_of_a_guess());
    settled = round.wrong;
    if (settled == stretch_end) continue;
    guesser_.forget_from(settled);
    for (Confirmer& confirmer : confirmers_) confirmer.forget_from(settled);
    return;
  }
}

}  // namespace upsolve::game
