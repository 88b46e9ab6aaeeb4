#include "game/kernels/sparse.h"

#include <algorithm>
#include <atomic>

namespace upsolve::game {
namespace {

/// What one thread confirms at a time.
constexpr std::int64_t slice_heaps = 2048;
constexpr std::int64_t longest_stretch = 16 * slice_heaps;
/// Guessing is sequential, and cannot keep more threads than this busy.
constexpr unsigned most_threads = 4;

}  // namespace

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

void SparseSolver::run(ValueTable& table, std::int64_t end, Crew& crew, Meter& meter) {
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

    std::atomic<std::int64_t> first_wrong = stretch_end;
    const auto guess_or_confirm = [&](std::int64_t task, unsigned thread) {
      if (task == 0) {
        if (threads > 1) guessed = guesser_.guess(guessed, stretch_after(guessed));
        return;
      }
      const std::int64_t from = settled + (task - 1) * slice_heaps;
      std::int64_t known = first_wrong;
      const std::int64_t to = std::min(from + slice_heaps, known);
      const std::int64_t wrong = confirmers_[thread].first_wrong(from, to, settled);
      while (wrong < to && wrong < known && !first_wrong.compare_exchange_weak(known, wrong))
        continue;
    };
    crew.run(1 + (stretch_end - settled + slice_heaps - 1) / slice_heaps, threads,
             guess_or_confirm);

    table.commit(first_wrong);
    meter.reached(table.size());
    meter.spend((stretch_end - settled) * (guesser_.cost_of_a_guess() + 10 * plan_.planes));
    settled = first_wrong;
    if (settled == stretch_end) continue;
    guesser_.forget_from(settled);
    for (Confirmer& confirmer : confirmers_) confirmer.forget_from(settled);
    return;
  }
}

}  // namespace upsolve::game
