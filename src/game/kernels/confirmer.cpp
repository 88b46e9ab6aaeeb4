#include "game/kernels/confirmer.h"

#include <algorithm>
#include <bit>

namespace upsolve::game {
namespace {

constexpr std::size_t batch_probes = 96;
constexpr std::size_t most_batches = 48;

}  // namespace

Confirmer::Confirmer(const SplitGame& game, const SparseSpace& space, std::int64_t planes)
    : game_(game), space_(space), planes_(space, planes), learned_(space.rare_flag() / 8) {}

std::int64_t Confirmer::first_wrong(std::int64_t from, std::int64_t to, std::int64_t settled) {
  settled_ = settled;
  for (std::int64_t first = from; first < to; first += block_heaps) {
    const std::int64_t end = std::min(first + block_heaps, to);
    if (const std::int64_t wrong = check_block(first, end); wrong < end) return wrong;
  }
  return to;
}

std::int64_t Confirmer::check_block(std::int64_t first, std::int64_t end) {
  planes_.move_to(game_.values, end);
  std::array<std::int16_t, block_heaps> needed{};
  for (std::int64_t heap = first; heap < end; ++heap) {
    needed[heap - first] = static_cast<std::int16_t>(space_.rare_below(game_.values[heap]));
  }
  const int most = std::ranges::max(needed);
  for (std::int16_t plane = 0; 8 * plane < most; ++plane) {
    alignas(64) std::array<std::uint8_t, block_heaps> missing;
    // The low `count` bits, by selections that the compiler turns into vector code.
    for (std::int64_t lane = 0; lane < block_heaps; ++lane) {
      const auto count = static_cast<std::int16_t>(needed[lane] - 8 * plane);
      missing[lane] = static_cast<std::uint8_t>((count > 0 ? 1 : 0) | (count > 1 ? 2 : 0) |
                                                (count > 2 ? 4 : 0) | (count > 3 ? 8 : 0) |
                                                (count > 4 ? 16 : 0) | (count > 5 ? 32 : 0) |
                                                (count > 6 ? 64 : 0) | (count > 7 ? 128 : 0));
    }
    const auto leaves_some = [&](const Probes& batch) {
      return game_.loops->strike(planes_.at(first), batch, missing.data());
    };
    if (!std::ranges::all_of(learned_[plane], leaves_some)) continue;
    for (std::int64_t heap = first; heap < end; ++heap) {
      for (unsigned bits = missing[heap - first]; bits != 0 && heap < end; bits &= bits - 1) {
        if (!reaches(heap, 8 * plane + std::countr_zero(bits))) end = heap;
      }
    }
  }
  return end;
}

bool Confirmer::reaches(std::int64_t heap, std::uint32_t code) {
  const std::uint16_t value = space_.value(heap, code | space_.rare_flag());
  bool taken_to = false;
  game_.each_take(heap, [&](std::uint16_t option) { taken_to = taken_to || option == value; });
  // The amounts take turns, since a value may be out of reach for one of them.
  for (std::int64_t first = 1, size = 1024; 2 * first <= heap; first += size, size *= 2) {
    for (const std::int64_t taken : game_.rules->splits) {
      const std::int64_t rest = heap - taken;
      const std::int64_t last = std::min(first + size - 1, game_.rules->largest_part(taken, rest));
      const std::int64_t part =
          game_.loops->find_split(game_.values, rest, first, last, {value, value, value, value});
      if (part > last) continue;
      learn(code / 8, part, taken);
      return true;
    }
    if (taken_to) return true;
  }
  return false;
}

void Confirmer::learn(std::int64_t plane, std::int64_t part, std::int64_t taken) {
  // The part must be final, and the smaller one for every heap still to come.
  if (part + taken > Planes::reach || 2 * part + taken >= settled_) return;
  const std::uint32_t code = space_.code(part, game_.values[part]);
  if (code >= space_.rare_flag()) return;
  std::vector<Probes>& batches = learned_[plane];
  if (batches.empty() || batches.back().size() == batch_probes) {
    if (batches.size() == most_batches) return;
    batches.emplace_back();
  }
  planes_.add_probe(batches.back(), plane, code, part + taken);
}

}  // namespace upsolve::game
