#include "generate/values/values.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <vector>

#include "format/algorithms/hashing.h"

namespace upsolve::generate {
namespace {

// A constant whose name ends in `_odds` means "one time in so many". Changing one changes the input
// that a seed gives.

/// Scale::extremes stays this near to an end, whatever the spread: that is where off-by-one faults
/// are.
constexpr std::int64_t most_spread_at_extremes = 2;
/// Special numbers are slow to find, and there are few. After this many, earlier ones are reused.
constexpr std::size_t most_special_numbers_drawn = 4096;

std::int64_t uniform_in(Random& random, Bounds bounds) {
  return random.between(bounds.low, bounds.high);
}

/// A number up to `most`, with each count of bits as likely as another.
std::uint64_t logarithmic_up_to(Random& random, std::uint64_t most) {
  const auto bits = random.below(std::bit_width(most) + 1);
  if (bits == 0) return 0;
  const std::uint64_t least = std::uint64_t{1} << (bits - 1);
  return least + random.below(std::min(most - least, least - 1) + 1);
}

/// A power, a square or the like, of at most `most`, give or take one.
Wide special_number_up_to(Random& random, Wide most) {
  // Weights of the kinds of number.
  constexpr std::uint64_t squares = 3;
  constexpr std::uint64_t moduli = 1;
  constexpr std::uint64_t powers_of_two = 2;
  constexpr std::uint64_t powers_of_ten = 1;
  constexpr std::uint64_t other_powers = 1;
  constexpr std::uint64_t before_tens = squares + moduli + powers_of_two;
  constexpr std::int64_t largest_base = 30;
  // Rounding errors and overflow need large numbers, so most are taken near the top.
  constexpr std::uint64_t near_zero_odds = 3;
  constexpr std::uint64_t highest_power_odds = 3;
  // k * (k + 1) in place of a square: there the rounded square root changes.
  constexpr std::uint64_t between_squares_odds = 8;

  const Wide root = expr::integer_root(most);
  const auto near_top = [&](Wide top) {
    const Wide below = logarithmic_up_to(random, static_cast<std::uint64_t>(top));
    return random.one_in(near_zero_odds) ? below : top - below;
  };
  Wide mark = 1;
  const std::uint64_t kind = random.below(before_tens + powers_of_ten + other_powers);
  if (kind < squares) {
    mark = near_top(root);
    mark *= mark + (random.one_in(between_squares_odds) ? 1 : 0);
  } else if (kind < squares + moduli) {
    // The moduli of contest problems, and the edges of the 32-bit types.
    constexpr std::array<std::int64_t, 4> numbers = {998'244'353, 1'000'000'007, 1LL << 31,
                                                     1LL << 32};
    const Wide number = random.pick(numbers);
    mark = number > most ? most / 2 : number * (random.one_in(2) ? 1 : near_top(most / number));
  } else {
    Wide base = 2;
    if (kind >= before_tens)
      base = kind < before_tens + powers_of_ten ? 10 : random.between(3, largest_base);
    std::int64_t powers = 0;
    for (Wide power = base; power <= most; power *= base) ++powers;
    mark = *expr::checked_power(
        base, random.one_in(highest_power_odds) ? powers : random.between(0, powers));
  }
  return mark + random.between(-1, 1);
}

/// Two values, different if the range allows, the lower first.
std::array<std::int64_t, 2> two_values(Random& random, const Distribution& distribution,
                                       Bounds bounds) {
  if (distribution.scale == Scale::extremes && distribution.spread == 0)
    return {bounds.low, bounds.high};
  const std::int64_t a = draw_value(random, distribution, bounds);
  std::int64_t b = draw_value(random, distribution, bounds);
  if (a == b) b = bounds.clamp(a == bounds.high ? Wide{a} - 1 : Wide{a} + 1);
  return {std::min(a, b), std::max(a, b)};
}

/// Values that repeat only if the range is too small, and then evenly.
void fill_distinct(Random& random, const Distribution& distribution, Bounds bounds,
                   std::span<std::int64_t> values) {
  const Wide count = values.size();
  const Bounds window = window_of(distribution.scale, count - 1 + distribution.spread, bounds);
  if (window.size() > 2 * count) {
    KeySet used(values.size());
    for (std::int64_t& value : values) {
      do {
        value = uniform_in(random, window);
      } while (!used.insert(value));
    }
    return;
  }
  // Selection sampling (Knuth's algorithm S) leaves the values in order.
  const auto size = static_cast<std::uint64_t>(window.size());
  for (std::uint64_t at = 0, next = 0; at < values.size(); ++next) {
    const std::uint64_t wanted = values.size() - at;
    if (size <= values.size() || random.below(size - next) < wanted) {
      values[at++] = window.low + static_cast<std::int64_t>(next % size);
    }
  }
  if (distribution.order == Order::drawn || distribution.order == Order::palindrome)
    random.shuffle(values);
}

void fill_steps(Random& random, const Distribution& distribution, Bounds bounds,
                std::span<std::int64_t> values) {
  const Bounds window =
      window_of(distribution.scale, Wide{distribution.spread} * values.size(), bounds);
  const auto most = static_cast<std::uint64_t>((window.size() - 1) / values.size());
  Wide step = std::max<std::uint64_t>(logarithmic_up_to(random, most), 1);
  if (random.one_in(2)) step = Wide{1} << (std::bit_width(static_cast<std::uint64_t>(step)) - 1);
  const Wide first =
      random.one_in(2) ? window.low : window.clamp(window.high - step * (values.size() - 1));
  for (std::size_t at = 0; at < values.size(); ++at) {
    values[at] =
        static_cast<std::int64_t>(window.low + (first - window.low + step * at) % window.size());
  }
}

void fill_doubling(Random& random, Bounds bounds, std::span<std::int64_t> values) {
  // Fibonacci numbers are the slowest to grow that have no triangle among them.
  const bool is_fibonacci = random.one_in(3);
  Wide before = 1;
  Wide next = std::max<std::int64_t>(bounds.low, 1);
  for (std::int64_t& value : values) {
    value = bounds.clamp(next);
    next = Wide{value} + (is_fibonacci ? before : value);
    before = value;
  }
}

/// Such as "aaabcc abc abc aabcccc", without the spaces.
void fill_drawn_out(Random& random, const Distribution& distribution, Bounds bounds,
                    std::span<std::int64_t> values) {
  constexpr std::int64_t longest_period = 4;
  constexpr std::uint64_t longest_run = 8;
  std::vector<std::int64_t> period(random.between(2, longest_period));
  fill_distinct(random, {.scale = distribution.scale, .spread = distribution.spread}, bounds,
                period);
  const std::size_t never_repeated = random.below(period.size() + 1);
  for (std::size_t at = 0; at < values.size();) {
    const std::uint64_t longest = 1 + logarithmic_up_to(random, longest_run - 1);
    for (std::size_t place = 0; place < period.size(); ++place) {
      const std::uint64_t run = place == never_repeated ? 1 : longest - random.below(longest) / 2;
      for (std::uint64_t left = run; left > 0 && at < values.size(); --left)
        values[at++] = period[place];
    }
  }
}

/// Each prefix has at least as many of the first value as of the second.
void fill_balanced(Random& random, std::array<std::int64_t, 2> pair,
                   std::span<std::int64_t> values) {
  std::size_t open = 0;
  for (std::size_t at = 0; at < values.size(); ++at) {
    const std::size_t left = values.size() - at;
    const bool opens = open == 0 || random.below(2 * left) >= left + open;
    values[at] = pair[opens ? 0 : 1];
    opens ? ++open : --open;
  }
}

/// Sorts long sequences by radix, which is five times as fast as comparing.
void sort_values(std::span<std::int64_t> values) {
  // Three passes cover values up to 10^9, and the counters fit the fastest cache.
  constexpr int bits_per_pass = 11;
  constexpr std::size_t buckets = 1 << bits_per_pass;
  if (std::ranges::is_sorted(values)) return;
  if (values.size() < buckets) return std::sort(values.begin(), values.end());
  const auto [least, greatest] = std::ranges::minmax(values);
  const auto key = [base = static_cast<std::uint64_t>(least)](std::int64_t value) {
    return value - base;
  };
  std::vector<std::int64_t> sorted(values.size());
  for (int shift = 0; shift < 64 && key(greatest) >> shift != 0; shift += bits_per_pass) {
    std::array<std::uint32_t, buckets + 1> starts{};
    for (const std::int64_t value : values) ++starts[(key(value) >> shift & (buckets - 1)) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const std::int64_t value : values)
      sorted[starts[key(value) >> shift & (buckets - 1)]++] = value;
    std::ranges::copy(sorted, values.begin());
  }
}

/// Often near an end, where off-by-one faults show.
std::size_t some_position(Random& random, std::size_t size) {
  const std::size_t offset = random.below(random.one_in(2) ? std::min<std::size_t>(size, 2) : size);
  return random.one_in(2) ? offset : size - 1 - offset;
}

}  // namespace

Bounds window_of(Scale scale, Wide spread, Bounds bounds) {
  switch (scale) {
    case Scale::least: return {bounds.low, bounds.clamp(bounds.low + spread)};
    case Scale::greatest: return {bounds.clamp(bounds.high - spread), bounds.high};
    case Scale::simplest:
      return {bounds.clamp(bounds.clamp(0) - spread), bounds.clamp(bounds.clamp(0) + spread)};
    default: return bounds;
  }
}

std::int64_t draw_value(Random& random, const Distribution& distribution, Bounds bounds) {
  if (distribution.scale == Scale::extremes) {
    const Scale end = random.one_in(2) ? Scale::least : Scale::greatest;
    return uniform_in(
        random, window_of(end, std::min<std::int64_t>(distribution.spread, most_spread_at_extremes),
                          bounds));
  }
  if (distribution.scale < Scale::logarithmic) {
    return uniform_in(random, window_of(distribution.scale, distribution.spread, bounds));
  }
  const bool negative = bounds.low < 0 && (bounds.high <= 0 || random.one_in(2));
  const Wide origin = bounds.clamp(0);
  const Wide most = negative ? -Wide{bounds.low} : bounds.high;
  if (distribution.scale == Scale::special_numbers) {
    const Wide size = special_number_up_to(random, most);
    return bounds.clamp(negative ? -size : size);
  }
  const Wide size =
      logarithmic_up_to(random, static_cast<std::uint64_t>(most - (negative ? -origin : origin)));
  return bounds.clamp(negative ? origin - size : origin + size);
}

void fill_content(Random& random, const Distribution& distribution, Bounds bounds,
                  std::span<std::int64_t> values) {
  if (values.empty()) return;
  const auto draw = [&] { return draw_value(random, distribution, bounds); };
  const auto fill = [&](const auto& next) { std::ranges::generate(values, next); };
  if (distribution.content == Content::independent) {
    const std::size_t drawn =
        distribution.scale == Scale::special_numbers ? most_special_numbers_drawn : values.size();
    for (std::size_t at = 0; at < values.size(); ++at)
      values[at] = at < drawn ? draw() : values[random.below(drawn)];
    return;
  }
  if (distribution.content == Content::equal)
    return static_cast<void>(std::ranges::fill(values, draw()));
  if (distribution.content == Content::distinct)
    return fill_distinct(random, distribution, bounds, values);
  if (distribution.content == Content::steps)
    return fill_steps(random, distribution, bounds, values);
  if (distribution.content == Content::doubling) return fill_doubling(random, bounds, values);
  if (distribution.content == Content::drawn_out)
    return fill_drawn_out(random, distribution, bounds, values);

  const std::array<std::int64_t, 2> pair = two_values(random, distribution, bounds);
  const bool exact = distribution.scale == Scale::extremes && distribution.spread == 0;
  const std::size_t side = exact ? 0 : random.below(2);
  const std::array<std::int64_t, 4> few = {pair[side], pair[1 - side], draw(), draw()};
  const std::uint64_t rarity = 2 + logarithmic_up_to(random, values.size() / 2 + 2);
  const std::size_t period = exact ? 2 : random.between(2, std::ssize(few));
  std::int64_t current = few[0];
  std::size_t at = 0;
  switch (distribution.content) {
    case Content::two_valued: return fill([&] { return random.pick(pair); });
    case Content::few_valued: return fill([&] { return random.pick(few); });
    case Content::runs:
      return fill([&] { return current = random.one_in(rarity) ? draw() : current; });
    case Content::periodic: return fill([&] { return few[at++ % period]; });
    case Content::mostly_equal:
      return fill([&] { return random.one_in(rarity) ? draw() : few[0]; });
    case Content::balanced: return fill_balanced(random, pair, values);
    default:
      std::ranges::fill(values, few[0]);
      values[some_position(random, values.size())] = few[1];
  }
}

void arrange(Random& random, Order order, std::span<std::int64_t> values) {
  const std::size_t size = values.size();
  if (order == Order::drawn || size < 2) return;
  if (order == Order::palindrome) {
    std::copy_n(values.begin(), size / 2, values.rbegin());
    return;
  }
  sort_values(values);
  if (order == Order::reversed) std::ranges::reverse(values);
  if (order == Order::nearly_sorted) tweak_once(random, std::nullopt, values);
  if (order == Order::rotated) std::rotate(values.begin(), values.begin() + 1, values.end());
  if (order != Order::zigzag && order != Order::peak) return;
  const std::vector<std::int64_t> sorted(values.begin(), values.end());
  for (std::size_t at = 0; at < size; ++at) {
    const std::size_t from_ends = at % 2 == 0 ? at / 2 : size - 1 - at / 2;
    if (order == Order::zigzag) {
      values[at] = sorted[from_ends];
    } else {
      values[from_ends] = sorted[at];
    }
  }
}

void tweak_once(Random& random, std::optional<Bounds> bounds, std::span<std::int64_t> values) {
  if (values.empty()) return;
  const std::size_t at = some_position(random, values.size());
  constexpr std::uint64_t move_odds = 4;  // Otherwise one value changes.
  if (bounds && !random.one_in(move_odds)) {
    const Wide nudged = Wide{values[at]} + (values[at] == bounds->low || random.one_in(2) ? 1 : -1);
    values[at] = random.one_in(2) ? bounds->clamp(nudged)
                                  : draw_value(random, random_distribution(random), *bounds);
    return;
  }
  const std::size_t other =
      random.one_in(2) ? (at + 1) % values.size() : some_position(random, values.size());
  const auto part =
      values.subspan(std::min(at, other), std::max(at, other) - std::min(at, other) + 1);
  // Most moves are swaps, which change the fewest positions.
  constexpr std::uint64_t swaps_per_reversal = 4;
  switch (random.below(2 + swaps_per_reversal)) {
    case 0: std::ranges::reverse(part); break;
    case 1: std::rotate(part.begin(), part.begin() + 1, part.end()); break;
    default: std::swap(part.front(), part.back());
  }
}

void make_distinct(const Domain& domain, std::span<std::int64_t> values) {
  if (values.size() < 2) return;
  KeySet used(values.size());
  std::vector<std::int64_t*> repeats;
  for (std::int64_t& value : values) {
    if (!used.insert(value)) repeats.push_back(&value);
  }
  if (repeats.empty()) return;
  // Upward from the least value drawn and then downward from it, so that the scale is kept.
  const Wide start = std::ranges::min(values);
  Wide up = start;
  Wide down = start;
  for (std::int64_t* value : repeats) {
    std::optional<std::int64_t> next;
    do {
      next = domain.at_least(up);
      up = next ? Wide{*next} + 1 : Wide{domain.high} + 1;
      if (next) continue;
      next = domain.at_most(down);
      if (next) down = Wide{*next} - 1;
    } while (next && !used.insert(*next));
    if (!next) return;
    *value = *next;
  }
}

}  // namespace upsolve::generate
