#include "game/kernels/dense.h"

#include <algorithm>
#include <cstring>

namespace upsolve::game {

std::uint32_t DenseHeap::next_unseen(std::uint32_t from) const {
  const void* const found = std::memchr(&seen_[from], 0, seen_.size() - from);
  return static_cast<std::uint32_t>(static_cast<const std::uint8_t*>(found) - seen_.data());
}

void DenseHeap::mark(const SplitGame& game, const Stretch& stretch) {
  std::uint8_t* const seen = seen_.data();
  const std::uint16_t* const values = game.values;
  const auto [rest, first, last] = stretch;
#pragma GCC unroll 8
  for (std::int64_t part = first; part <= last; ++part)
    seen[values[part] ^ values[rest - part]] = 1;
}

void DenseHeap::start(const SplitGame& game, std::int64_t n, std::int64_t known,
                      std::uint32_t bound) {
  heap_ = n;
  exact_ = 0;
  seen_.assign(std::max(bound, sift_values) + std::tuple_size_v<Sought>, 0);
  waiting_.clear();
  stretches_.clear();
  for (const std::int64_t taken : game.rules->splits) {
    const std::int64_t rest = n - taken;
    const std::int64_t last = game.rules->largest_part(taken, rest);
    const std::int64_t waits = std::max<std::int64_t>(std::min(rest - known, last), 0);
    const std::int64_t marked = std::min(last, waits + marked_);
    waiting_.push_back({rest, 1, waits});
    mark(game, {rest, waits + 1, marked});
    if (marked < last) stretches_.push_back({rest, marked + 1, last});
  }
}

void DenseHeap::prepare(const SplitGame& game, std::int64_t n, std::int64_t known,
                        std::uint32_t bound) {
  start(game, n, known, bound);
  least_missing(game, bound);
}

std::uint32_t DenseHeap::finish(const SplitGame& game, std::int64_t n, std::uint32_t bound) {
  if (heap_ != n) start(game, n, n, bound);
  seen_.resize(std::max<std::size_t>(seen_.size(), bound + std::tuple_size_v<Sought>));
  game.each_take(n, [&](std::uint16_t option) { seen_[option] = 1; });
  for (const Stretch& stretch : waiting_) mark(game, stretch);
  return least_missing(game, bound);
}

std::uint32_t DenseHeap::least_missing(const SplitGame& game, std::uint32_t bound) {
  for (std::uint32_t least = next_unseen(0);; least = next_unseen(least)) {
    if (least < exact_ || least == bound || stretches_.empty()) return least;
    if (game.loops->sift == nullptr) {
      seek(game, bound);
      continue;
    }
    const std::uint32_t lowest = least - least % sift_values;
    for (const auto [rest, first, last] : stretches_) {
      game.loops->sift(game.values, rest, first, last, lowest, seen_.data());
    }
    exact_ = lowest + sift_values;
  }
}

// The scan goes round and round the stretches with the least few unseen values. A value that is
// found gives its place to the next, which then needs a whole round of its own.
void DenseHeap::seek(const SplitGame& game, std::uint32_t bound) {
  std::int64_t round = 0;
  for (const Stretch& stretch : stretches_) round += stretch.last - stretch.first + 1;
  Sought sought;
  std::array<std::int64_t, std::tuple_size_v<Sought>> since{};
  for (std::size_t i = 0; i < sought.size(); ++i) {
    sought[i] = static_cast<std::uint16_t>(next_unseen(i == 0 ? 0 : sought[i - 1] + 1));
  }
  std::int64_t scanned = 0;
  std::int64_t finds = 0;
  auto stretch = stretches_.begin();
  for (std::int64_t part = stretch->first; sought[0] < bound && scanned < since[0] + round;) {
    const std::int64_t last = std::min(stretch->last, part + since[0] + round - scanned - 1);
    const std::int64_t found =
        game.loops->find_split(game.values, stretch->rest, part, last, sought);
    scanned += std::min(found, last) + 1 - part;
    part = std::min(found, last) + 1;
    if (found <= last) {
      const std::uint16_t option = game.values[found] ^ game.values[stretch->rest - found];
      const auto next = static_cast<std::uint16_t>(next_unseen(sought.back() + 1));
      for (std::size_t i = 0; i + 1 < sought.size(); ++i) {
        const std::size_t from = sought[i] < option ? i : i + 1;
        sought[i] = sought[from];
        since[i] = since[from];
      }
      sought.back() = next;
      since.back() = scanned;
      seen_[option] = 1;
      ++finds;
    }
    if (part > stretch->last) {
      if (++stretch == stretches_.end()) stretch = stretches_.begin();
      part = stretch->first;
    }
  }
  // In the time of one mark: what the marks cost, against what more of them might have saved.
  const std::int64_t wasted = 40 * finds + since[0] / 12;
  const bool mark_more = wasted > marked_ * std::ssize(stretches_);
  marked_ = std::max<std::int64_t>(64, marked_ + (mark_more ? marked_ : -marked_) / 32);
  exact_ = sought[0] + 1;
}

}  // namespace upsolve::game
