#include "game/targets.h"

#include <algorithm>
#include <array>

#include "game/sequence.h"

namespace upsolve::game {
namespace {

/// How far the members of a family that is not thin are listed in order to count moves.
std::int64_t listing_limit(const Family& family) {
  return family.kind == Family::Kind::primes ? std::int64_t{1} << 28 : std::int64_t{1} << 46;
}

/// Walks through the members of thin families in ascending order, once each.
class ThinMembers {
 public:
  explicit ThinMembers(const std::vector<Family>& families) {
    for (const Family& family : families) {
      if (family.is_thin()) cursors_.push_back({family});
    }
  }

  bool empty() const { return cursors_.empty(); }

  Number next() {
    Number least = std::ranges::min_element(cursors_, {}, &Cursor::member)->member;
    for (Cursor& cursor : cursors_) {
      if (cursor.member != least) continue;
      if (cursor.family.kind == Family::Kind::powers) {
        cursor.member *= cursor.family.base;
      } else {
        cursor.previous += cursor.member;
        cursor.member.swap(cursor.previous);
      }
    }
    return least;
  }

 private:
  struct Cursor {
    Family family;
    Number member = 1;
    Number previous = 1;
  };

  std::vector<Cursor> cursors_;
};

/// The splits of `heap` in Lasker's Nim whose values, 4X + first and 4Y + second, xor to `value`.
/// The low two bits of a value tell how far its part is from it. With those fixed, X + Y and
/// X xor Y are both known, which leaves a free choice at each bit where X and Y differ.
Number lasker_splits(const Number& heap, const Number& value) {
  constexpr std::array<int, 4> part_minus_value{-1, 0, 0, 1};
  const Number high = value >> 2;
  const unsigned long low = mpz_fdiv_ui(value.get_mpz_t(), 4);
  Number ordered = 0;
  for (unsigned long first = 0; first < 4; ++first) {
    const unsigned long second = first ^ low;
    const Number sum = heap - part_minus_value[first] - part_minus_value[second] - first - second;
    const Number carried = sum - 4 * high;
    if (carried < 0 || carried % 8 != 0 || (Number(carried / 8) & high) != 0) continue;
    ordered += Number(1) << mpz_popcount(high.get_mpz_t());
    // The value 0 would stand for a part of -1.
    if (carried == 0) ordered -= value == 0 ? 1 : (first == 0) + (second == 0);
  }
  return (ordered + (value == 0 && heap % 2 == 0 ? 1 : 0)) / 2;
}

}  // namespace

/// One search. A search for any one move ends as soon as it has an example.
struct TargetFinder::Tally {
  const Number& heap;
  const Number& value;
  bool counting = false;
  bool complete = true;
  Number count;
  std::optional<Remains> example;

  bool done() const { return !counting && example; }

  void add(const Number& moves, Remains remains) {
    count += moves;
    if (example) return;
    std::erase(remains, 0);
    std::sort(remains.begin(), remains.end());
    example = std::move(remains);
  }
};

std::optional<Remains> TargetFinder::find(const Number& heap, const Number& value) {
  Tally search{heap, value};
  tally(search);
  return search.example;
}

std::optional<Number> TargetFinder::count(const Number& heap, const Number& value) {
  Tally search{heap, value, true};
  tally(search);
  return search.complete ? std::optional(search.count) : std::nullopt;
}

void TargetFinder::tally(Tally& tally) {
  if (tally.heap < analysis_.table.size()) {
    if (tally.value.fits_uint_p()) tally_tabulated(tally);
    return;
  }
  meter_.spend(500 * (1 + analysis_.rules.takes.size()));
  tally_lists(tally);
  if (!tally.done() && !analysis_.rules.families.empty()) tally_families(tally);
  for (const std::int64_t taken : analysis_.rules.splits) {
    if (!tally.done()) tally_splits(tally, taken);
  }
  if (!tally.done() && !analysis_.rules.formulas.empty()) tally_formulas(tally);
}

void TargetFinder::tally_tabulated(Tally& tally) {
  const std::uint64_t wanted = tally.value.get_ui();
  std::uint64_t count = 0;
  analysis_.table.visit([&](const auto* values) {
    moves_.each(tally.heap.get_si(), meter_, [&](Left left) {
      std::uint32_t value = left.empty() ? values[0] : 0;
      for (const std::int64_t heap : left) value ^= values[heap];
      if (value != wanted) return true;
      ++count;
      if (!tally.counting) tally.example = Remains(left.begin(), left.end());
      return tally.counting;
    });
  });
  tally.count = count;
}

// Below, the heap is beyond the table, and so beyond every amount in `clears` and `shrinks`.

void TargetFinder::tally_lists(Tally& tally) const {
  const auto take = [&](const Number& least, const Number& most) {
    const NumberRange range{std::max<Number>(tally.heap - most, 0), tally.heap - least};
    if (least == most) {
      if (range.high >= 0 && value_of(analysis_, range.high) == tally.value)
        tally.add(1, {range.high});
    } else if (const Matches found = heaps_with_value(analysis_, range, tally.value);
               found.largest) {
      tally.add(found.count, {*found.largest});
    }
  };
  if (analysis_.rules.any) take(1, tally.heap);
  for (const Range& range : analysis_.rules.takes) take(range.low, range.high);
  for (const std::int64_t amount : analysis_.rules.shrinks) take(amount, amount);
}

void TargetFinder::tally_families(Tally& tally) {
  const Rules& rules = analysis_.rules;
  Number reach = tally.counting ? tally.heap : Number(analysis_.table.size());
  for (const Family& family : rules.families) {
    if (family.is_thin() || reach <= listing_limit(family)) continue;
    reach = listing_limit(family);
    tally.complete = false;
  }
  if (tally.counting && !tally.complete) return;
  const auto take = [&](const Number& amount) {
    meter_.spend(100 + 10 * mpz_size(tally.heap.get_mpz_t()));
    const Number rest = tally.heap - amount;
    if (value_of(analysis_, rest) == tally.value) tally.add(1, {rest});
  };
  const bool all_thin = std::ranges::all_of(rules.families, &Family::is_thin);
  if (!all_thin && reach > listed_to_) {
    listed_to_ = reach.get_si() + reach.get_si() / 4;
    members_ = Rules{.families = rules.families}.amounts(listed_to_);
    std::erase_if(members_, [&](std::int64_t amount) { return rules.in_takes(amount); });
  }
  for (const std::int64_t amount : members_) {
    if (amount > tally.heap || tally.done()) return;
    take(amount);
  }
  for (ThinMembers thin(rules.families); !thin.empty() && !tally.done();) {
    const Number amount = thin.next();
    if (amount > tally.heap) return;
    if (amount > listed_to_ && !(amount.fits_slong_p() && rules.in_takes(amount.get_si()))) {
      take(amount);
    }
  }
}

void TargetFinder::tally_splits(Tally& tally, std::int64_t taken) {
  const auto [start, period, saltus] = *analysis_.pattern;
  const Number rest = tally.heap - taken;
  if (saltus != 0 && tally.counting) {
    if (analysis_.rules.is_lasker()) tally.count += lasker_splits(rest, tally.value);
    tally.complete = tally.complete && analysis_.rules.is_lasker();
    return;
  }
  const Number last = analysis_.rules.largest_part(taken, rest);
  // Smaller parts from `cycle` on stand for their whole residue class.
  const std::int64_t cycle = std::max<std::int64_t>(start, 1);
  const std::int64_t end = std::min<Number>(last + 1, cycle + period).get_si();
  // A heap in the table's period that is congruent to the larger part, when the smaller is 0.
  const auto residue = static_cast<std::int64_t>(mpz_fdiv_ui(rest.get_mpz_t(), period));
  std::int64_t phase = (residue + period - start % period) % period;
  meter_.spend(end * (saltus == 0 ? 4 : 200));
  for (std::int64_t part = 1; part < end && !tally.done(); ++part) {
    phase = (phase == 0 ? period : phase) - 1;
    const bool hit =
        saltus == 0 ? tally.value == (analysis_.table[part] ^ analysis_.table[start + phase])
                    : tally.value == (value_of(analysis_, rest - part) ^ analysis_.table[part]);
    if (!hit) continue;
    if (tally.counting) {
      tally.count += part < cycle ? Number(1) : (last - part) / period + 1;
    } else {
      tally.add(1, {part, rest - part});
    }
  }
}

void TargetFinder::tally_formulas(Tally& tally) {
  tally.complete = false;
  if (tally.counting || !tally.heap.fits_slong_p()) return;
  try {
    for (const Formula& formula : analysis_.rules.formulas) {
      formula.each_move(tally.heap.get_si(), meter_, [&](Left left) {
        if (tally.done()) return;
        Number value = left.empty() ? analysis_.table[0] : 0;
        for (const std::int64_t heap : left) value ^= value_of(analysis_, heap);
        if (value == tally.value) tally.add(1, Remains(left.begin(), left.end()));
      });
    }
  } catch (const LoopTooLong&) {
    return;
  }
}

}  // namespace upsolve::game
