// The textbook table of a game that splits costs O(N^2). Most such games have a sparse space
// (Berlekamp, Conway and Guy, Winning Ways, chapter 4): see planes.h. This kernel keeps a census of
// the values, and now and then weighs the best sparse space against working out each heap alone.

#include <algorithm>
#include <bit>
#include <optional>

#include "game/kernels/kernel.h"
#include "game/kernels/sparse.h"

namespace upsolve::game {
namespace {

/// Turns the number of heaps with each index into, for each mask, the number of even parity.
std::vector<std::int64_t> even_counts(std::vector<std::int64_t> counts) {
  for (std::size_t half = 1; half < counts.size(); half *= 2) {  // The Walsh-Hadamard transform.
    for (std::size_t i = 0; i < counts.size(); ++i) {
      if ((i & half) != 0) continue;
      counts[i] += counts[i + half];
      counts[i + half] = counts[i] - 2 * counts[i + half];
    }
  }
  const std::int64_t total = counts[0];
  for (std::int64_t& count : counts) count = (total + count) / 2;
  return counts;
}

class SplitKernel final : public Kernel {
 public:
  SplitKernel(const Rules& rules, SplitMethod method) : game_{.rules = &rules}, method_(method) {}

  std::size_t width() const override { return 2; }

  void extend(ValueTable& table, std::size_t heaps, Meter& meter) override {
    const auto end = static_cast<std::int64_t>(heaps);
    game_.values = table.data<std::uint16_t>();
    game_.loops = &loops_for(meter.effort().simd);
    game_.amounts = game_.rules->amounts(end);
    for (std::int64_t n = std::ssize(table); n < end; n = std::ssize(table)) {
      if (n >= next_plan_) plan(n);
      if (sparse_) {
        const std::int64_t stop = std::min(end, next_plan_);
        sparse_->run(table, stop, crew_, meter);
        if (std::ssize(table) == stop) continue;
      }
      const std::int64_t count = prepare_dense(n, end, meter);
      for (std::int64_t i = 0; i < count; ++i) add_dense(table, dense_[i], meter);
    }
  }

 private:
  /// Prepares the next heaps side by side if they take long enough, and returns how many.
  std::int64_t prepare_dense(std::int64_t n, std::int64_t end, Meter& meter) {
    constexpr std::int64_t batch = 8;
    const std::int64_t count = std::min<std::int64_t>(end - n, 256);
    if (sparse_ || meter.effort().jobs == 1 || dense_cost(n) < 3000) return 1;
    dense_.resize(256);
    const auto prepare_batch = [&](std::int64_t task, unsigned thread) {
      for (std::int64_t i = task * batch; i < std::min(count, (task + 1) * batch); ++i) {
        dense_[i].prepare(game_, n + i, n, bound_);
      }
      if (thread == 0) meter.spend(batch * static_cast<std::uint64_t>(dense_cost(n) / 4));
    };
    crew_.run((count + batch - 1) / batch, std::min(meter.effort().jobs, 16U), prepare_batch);
    return count;
  }

  void add_dense(ValueTable& table, DenseHeap& heap, Meter& meter) {
    const std::int64_t n = std::ssize(table);
    const std::uint32_t value = heap.finish(game_, n, bound_);
    if (value >= 1 << 15) throw ValueTooLarge();
    bound_ = std::max(bound_, std::bit_ceil(value + 1));
    table.push(value);
    if (sparse_ && !sparse_->accept(n)) next_plan_ = n;
    meter.reached(table.size());
    meter.spend(static_cast<std::uint64_t>(dense_cost(n) / 4));
  }

  // Costs are in cycles a heap, as measured with AVX-512.

  double dense_cost(std::int64_t n) const {
    return static_cast<double>(n * std::ssize(game_.rules->splits)) / 20 + 6 * bound_;
  }

  double sparse_cost(std::int64_t n, std::int64_t rare, double rare_share) const {
    const auto in_planes = static_cast<double>(std::min(rare, Planes::reach / 8));
    const double common = 100 + bound_ * (1 + in_planes / 600) + 2 * (double(rare) - in_planes);
    return common + rare_share * (2 * dense_cost(n) + 80 * common);
  }

  void plan(std::int64_t n) {
    const std::vector<std::int64_t>& splits = game_.rules->splits;
    census_.resize(2 * bound_);
    std::vector<std::int64_t> recent(2 * bound_);
    for (std::int64_t heap = counted_; heap < n; ++heap) {
      ++recent[2 * game_.values[heap] + (heap + splits[0]) % 2];
    }
    for (std::size_t i = 0; i < recent.size(); ++i) census_[i] += recent[i];
    const std::vector<std::int64_t> rare = even_counts(census_);
    const std::vector<std::int64_t> lately = even_counts(recent);
    // The heap's own parity can count only if it is the same for every split of one rest.
    const bool may_alternate = std::ranges::all_of(
        splits, [&](std::int64_t taken) { return (taken - splits[0]) % 2 == 0; });
    const auto cost = [&](std::uint32_t mask) {
      // A short census, after a value that did not fit, says little about the share.
      return sparse_cost(n, rare[mask],
                         double(lately[mask]) / double(std::max(n - counted_, 256L)));
    };
    std::uint32_t best = 2;
    for (std::uint32_t mask = 2; mask < 2 * bound_; mask += may_alternate ? 1 : 2) {
      if (cost(mask) < cost(best)) best = mask;
    }
    const bool pays = bound_ <= 4096 && cost(best) < dense_cost(n);
    if (method_ == SplitMethod::sparse || (method_ == SplitMethod::best && pays)) {
      adopt(n, best / 2, best % 2 == 1);
    } else {
      sparse_.reset();
    }
    counted_ = n;
    next_plan_ = n + n / 4;
  }

  void adopt(std::int64_t n, std::uint32_t mask, bool alternates) {
    const SparseSpace space(bound_, mask, alternates, game_.rules->splits[0] % 2);
    SparsePlan plan{bound_, mask, alternates, 1};
    for (std::uint32_t i = 0; i < census_.size(); ++i) {
      const std::uint32_t code = space.code(i + game_.rules->splits[0], i / 2);
      if (census_[i] == 0 || code >= space.rare_flag()) continue;
      plan.planes = std::max<std::int64_t>(plan.planes, code / 8 + 1);
    }
    if (!sparse_ || sparse_->plan() != plan) sparse_.emplace(game_, plan, n);
  }

  SplitGame game_;
  SplitMethod method_;
  Crew crew_;
  std::vector<DenseHeap> dense_{1};
  std::optional<SparseSolver> sparse_;
  std::uint32_t bound_ = 128;  ///< A power of two above every value.
  /// For heaps 1..counted_-1, at 2 * value + the parity of the heap plus an amount that splits.
  std::vector<std::int64_t> census_;
  std::int64_t counted_ = 1;
  std::int64_t next_plan_ = 512;
};

}  // namespace

std::unique_ptr<Kernel> split_kernel(const Rules& rules, SplitMethod method) {
  return std::make_unique<SplitKernel>(rules, method);
}

}  // namespace upsolve::game
