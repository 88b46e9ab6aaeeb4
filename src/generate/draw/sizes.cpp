// How the CaseBuilder chooses lengths and counts.

#include <algorithm>
#include <list>
#include <numeric>

#include "generate/common/structure_roles.h"
#include "generate/draw/case_builder.h"

namespace upsolve::generate {
namespace {

/// Rows with lengths of their own and no stated limit on the total share this many values.
constexpr Wide values_in_free_rows = 4'000'000;

/// The last size found is tried first only if that skips more candidates than this.
constexpr Wide least_skipped_sizes = 8;
/// A size "near the largest" is in this top fraction of its range.
constexpr std::int64_t top_fraction = 8;

std::int64_t any_size(Random& random, Bounds sizes) {
  // Weights. The greatest size has its own, because larger cases show more faults.
  constexpr std::uint64_t greatest = 6;
  constexpr std::uint64_t least = 1;
  constexpr std::uint64_t uniform = 10;
  constexpr std::uint64_t special = 1;
  constexpr std::uint64_t logarithmic = 2;
  const std::uint64_t kind = random.below(greatest + least + uniform + special + logarithmic);
  if (kind < greatest) return sizes.high;
  if (kind < greatest + least) return sizes.low;
  if (kind < greatest + least + uniform) return random.between(sizes.low, sizes.high);
  const bool is_special = kind < greatest + least + uniform + special;
  return draw_value(random, {.scale = is_special ? Scale::special_numbers : Scale::logarithmic},
                    sizes);
}

bool is_lowered(const Allowance& allowance, int item) {
  return allowance.lowered && std::ranges::count(allowance.lowered->items, item) > 0;
}

}  // namespace

/// A large case needs large values for these, though no length depends on them.
bool CaseBuilder::counts_as_size(const Item& item) const {
  if (style_->sizing == Sizing::any || item.repeat != none) return false;
  const Bounded bounded = bounded_by(spec_, item);
  return bounded == Bounded::sizes || (bounded == Bounded::positions && allowance_->full_size);
}

std::optional<std::int64_t> CaseBuilder::choose_size(const Item& item, const Domain& domain) {
  const std::optional<Domain> sizes = feasible_sizes(item, domain);
  if (!sizes) return std::nullopt;
  const std::optional<std::int64_t> chosen = size_in_style(item, *sizes);
  has_size_ = true;
  if (!chosen) return std::nullopt;
  const int index = spec_.index_of(item);
  const bool is_record = *chosen > largest_[index];
  if (is_record) largest_[index] = *chosen;
  // Rows share what a limit allows, so a size within them falls short only if it was lowered.
  if (allowance_->full_size &&
      (item.repeat == none || (is_record && is_lowered(*allowance_, index)))) {
    note_shortfall(item, domain, *chosen);
  }
  return chosen;
}

std::int64_t CaseBuilder::largest_of(std::span<const int> sizes) const {
  std::int64_t largest = 0;
  for (const int item : sizes) largest = std::max(largest, largest_[item]);
  return largest;
}

/// From the least feasible size to the greatest that is also within the allowance.
std::optional<Domain> CaseBuilder::feasible_sizes(const Item& item, const Domain& domain) {
  const auto allowed = [&] { return within_allowance(item); };
  const std::optional<std::int64_t> least =
      extreme_feasible(item, domain, true, [&] { return shares_.is_enough(item); });
  if (!least) return std::nullopt;
  Domain sizes{domain.item, *least, domain.high};
  if (allowance_->size) sizes.high = std::clamp(to_64_bits(*allowance_->size), *least, sizes.high);
  if (is_lowered(*allowance_, spec_.index_of(item))) {
    sizes.high = std::clamp(allowance_->lowered->most, *least, sizes.high);
  }
  // Consecutive cases or rows tend to have the same greatest size, which saves the search.
  const bool is_near = last_size_ >= *least && Wide{last_size_} + least_skipped_sizes < sizes.high;
  if (is_near && !may_be_feasible(item, last_size_ + 1, sizes.high, allowed))
    sizes.high = last_size_;
  const std::optional<std::int64_t> greatest = extreme_feasible(item, sizes, false, allowed);
  if (greatest) last_size_ = *greatest;
  sizes.high = greatest.value_or(*least);
  return sizes;
}

std::optional<std::int64_t> CaseBuilder::size_in_style(const Item& item, const Domain& sizes) {
  const auto near = [&](std::int64_t size) {
    return nearest_feasible(item, sizes, size, [&] { return within_allowance(item); })
        .value_or(sizes.low);
  };
  const bool is_full = allowance_->full_size;
  switch (style_->sizing) {
    case Sizing::any: return near(any_size(random_, {sizes.low, sizes.high}));
    case Sizing::first_largest: return !has_size_ || is_full ? sizes.high : sizes.low;
    case Sizing::last_largest:
      if (has_size_) return sizes.high;
      return size_beside_others(item, sizes, /*others_largest=*/true, /*least=*/!is_full)
          .value_or(is_full ? sizes.high : sizes.low);
    case Sizing::near_largest:
      return near(
          random_.between(sizes.high - (sizes.high - sizes.low) / top_fraction, sizes.high));
    case Sizing::balanced: break;
  }
  if (item.repeat != none) return sizes.high;
  const std::int64_t size =
      size_beside_others(item, sizes, /*others_largest=*/false, /*least=*/false)
          .value_or(sizes.high);
  if (style_->spending != Spending::longest) return size;
  return near(size_beside_longest_row(item, {sizes.item, sizes.low, size}));
}

/// The greatest of `sizes` with which a limited sum still has room for the longest row. If `item`
/// does not decide that, the greatest of all.
std::int64_t CaseBuilder::size_beside_longest_row(const Item& item, const Domain& sizes) {
  const auto has_room = [&](std::int64_t size) {
    const Assumption trial(slot_of(item), item.is_sequence, size, size);
    return shares_.has_room_for_longest();
  };
  if (has_room(sizes.high) || !has_room(sizes.low)) return sizes.high;
  std::int64_t good = sizes.low;
  for (std::int64_t bad = sizes.high; Wide{bad} - good > 1;) {
    const std::int64_t middle = std::midpoint(good, bad);
    (has_room(middle) ? good : bad) = middle;
  }
  return good;
}

void CaseBuilder::note_shortfall(const Item& item, const Domain& domain, std::int64_t chosen) {
  std::erase_if(shortfalls_,
                [&](const Shortfall& known) { return known.item == spec_.index_of(item); });
  const Domain larger{domain.item, to_64_bits(Wide{chosen} + 1), domain.high};
  const std::optional<std::int64_t> bound = domain.at_most(domain.high);
  if (!bound || chosen >= *bound) return;
  Shortfall shortfall{spec_.index_of(item), chosen, *bound};
  const auto has_room = [&] { return has_room_for_points(); };
  if (!extreme_feasible(item, larger, true, has_room)) {
    // The next size may only have the wrong parity. So the rule to name is one that refuses all the
    // sizes from some point on, if there is one.
    const std::int64_t next = *larger.at_least(larger.low);
    Wide from = next;
    while (from < *bound && may_be_feasible(item, to_64_bits(from), *bound, has_room))
      from += from - next + 1;
    if (from >= *bound) may_be_feasible(item, next, next, has_room);
    shortfall.rule = fault_.rule;
    // The room for points is that of upsolve's own constructions, and others may place more.
    shortfall.is_certain =
        from == next && std::ranges::none_of(spec_.repeats, [&](const Repeat& repeat) {
          const RowRule* geometry = geometry_of(repeat);
          return geometry != nullptr && spec_.text(geometry->span) == spec_.text(shortfall.rule);
        });
    if (!only_bounds_sizes(spec_, shortfall.rule)) shortfalls_.push_back(shortfall);
  } else if (is_lowered(*allowance_, shortfall.item)) {
    shortfall.rule = allowance_->lowered->rule;
    shortfalls_.push_back(shortfall);
  }
}

/// The greatest, or least, value of `item` with which the later sizes can still be equally large.
/// With `others_largest`: with which they can still reach their maximum.
std::optional<std::int64_t> CaseBuilder::size_beside_others(const Item& item, const Domain& domain,
                                                            bool others_largest, bool least) {
  const bool counts_shared = style_->spending == Spending::square || others_largest;
  return extreme_feasible(item, domain, least, [&] {
    const std::int64_t own = slot_of(item).trial_low;
    std::list<Assumption> others;
    for (const Item& other : spec_.items) {
      if (&other == &item || !(other.is_size || other.free_length) || slot_of(other).known)
        continue;
      if (!other.shares.empty() && (!counts_shared || allowance_->full_size)) continue;
      const Range range =
          other.is_sequence ? estimator_.length_of(other) : estimator_.value_of(other);
      const Wide wish = others_largest ? Wide{allowance_->size.value_or(SIZE_MAX)} : own;
      const Wide high =
          others_largest ? (other.is_sequence ? other.possible_lengths : other.possible_values).high
                         : range.high;
      const Wide low = std::max(range.low, std::min(wish, high));
      if (low > range.high) return false;
      others.emplace_back(slot_of(other), other.is_sequence, to_64_bits(low),
                          to_64_bits(range.high));
    }
    return estimator_.broken(item) == nullptr && within_allowance(item);
  });
}

/// Whether the later sizes can keep to Allowance::size, with the values of `item` that are on
/// trial.
bool CaseBuilder::leaves_sizes_capped(const Item& item) {
  std::list<Assumption> later;
  for (const Item& other : spec_.items) {
    if (!(other.is_size || other.free_length) || slot_of(other).known || other.line < item.line)
      continue;
    const Range range =
        other.is_sequence ? estimator_.length_of(other) : estimator_.value_of(other);
    const Wide least = (other.is_sequence ? other.possible_lengths : other.possible_values).low;
    const Wide most = std::min(range.high, std::max<Wide>(*allowance_->size, least));
    if (range.low > most) return false;
    later.emplace_back(slot_of(other), other.is_sequence, to_64_bits(range.low), to_64_bits(most));
  }
  return later.empty() || estimator_.broken(item) == nullptr;
}

bool CaseBuilder::within_allowance(const Item& item) {
  const auto exceeds = [&](const Node& node, Wide most) { return estimator_.of(node).low > most; };
  if (!shares_.is_within(item)) return false;
  for (const int sum_limit : item.sum_limits) {
    if (!allowance_->sum_limits.empty() &&
        exceeds(spec_.sum_limits[sum_limit].cost, allowance_->sum_limits[sum_limit])) {
      return false;
    }
  }
  if (!item.is_size && !item.free_length) return true;
  if (!has_room_for_points()) return false;
  Wide most = allowance_->size.value_or(SIZE_MAX);
  if (item.shares.empty()) {
    Wide each = std::min(values_in_free_rows, allowance_->tokens);
    for (int up = item.repeat; up != none; up = spec_.repeats[up].parent) each /= plans_[up].count;
    if (item.repeat != none) most = std::min(most, each);
  }
  if ((item.free_length ? estimator_.length_of(item) : estimator_.value_of(item)).low > most)
    return false;
  if (std::ranges::any_of(item.extents,
                          [&](const Node& extent) { return exceeds(extent, most); })) {
    return false;
  }
  return allowance_->tokens == unbounded || item.repeat != none ||
         estimator_.tokens_of(spec_.body).low <= allowance_->tokens;
}

}  // namespace upsolve::generate
