// Every proof here is an induction on the heap n: if all smaller heaps follow the pattern, then the
// options of n have the values of the options of a heap in the table, and so n follows it too.

#include "game/proof.h"

#include <algorithm>
#include <vector>

namespace upsolve::game {
namespace {

/// A heap above the longest move k sees only the k values before it, and every heap above k sees
/// them alike. So does heap k itself, unless emptying a heap is a different move from shrinking it.
std::optional<Proof> prove_by_window(const Rules& rules, const ValueTable& table) {
  const std::int64_t window = std::max<std::int64_t>(rules.longest_move(), 1);
  const std::optional<Pattern> pattern = last_repeat(table, window);
  if (!pattern) return std::nullopt;
  const std::int64_t from = std::max<std::int64_t>(pattern->preperiod, rules.only_takes() ? 0 : 1);
  if (from + window + pattern->period > std::int64_t(table.size())) return std::nullopt;
  return Proof{Theorem::window, *pattern, {from, from + window - 1}};
}

/// Guy and Smith (1956). From n >= 2 n0 + p + k on, the larger part of any split of n + p is at
/// least n0 + p, so it can give up p stones. It must stay non-empty: n0 counts as at least 1.
/// If equal parts are forbidden, giving up p may make them equal. Then moving p stones from one to
/// the other keeps both values, which needs each to be at least n0 + p: one more period to check.
std::optional<Proof> prove_by_guy_smith(const Rules& rules, const ValueTable& table) {
  const auto size = static_cast<std::int64_t>(table.size());
  const std::int64_t longest = rules.longest_move();
  if (size <= longest) return std::nullopt;
  const std::optional<Pattern> pattern = last_repeat(table, size - (size - longest) / 2);
  if (!pattern) return std::nullopt;
  const std::int64_t from = std::max<std::int64_t>(pattern->preperiod, 1);
  const std::int64_t end = 2 * from + pattern->period * (rules.unequal ? 2 : 1) + longest;
  if (end + pattern->period > size) return std::nullopt;
  return Proof{Theorem::guy_smith, *pattern, {from, end - 1}};
}

/// The residues of the moves that take at least `from` stones and leave some.
std::vector<std::int64_t> move_residues(const Rules& rules, std::int64_t from,
                                        std::int64_t period) {
  std::vector<bool> seen(period);
  for (const Family& family : rules.families) family.mark_residues(from, seen);
  for (const Range& range : rules.takes) {
    const std::int64_t low = std::max(range.low, from);
    for (std::int64_t k = low; k <= range.high && k < low + period; ++k) seen[k % period] = true;
  }
  for (const std::int64_t amount : rules.shrinks) {
    if (amount >= from) seen[amount % period] = true;
  }
  std::vector<std::int64_t> residues;
  for (std::int64_t residue = 0; residue < period; ++residue) {
    if (seen[residue]) residues.push_back(residue);
  }
  return residues;
}

/// Whether a move from a heap beyond the table keeps the value that the pattern gives that heap.
/// Such a move lands in the preperiod only if it is long. For outcomes, only a kept loss counts.
/// Nothing if it would take too long to tell.
std::optional<bool> some_move_keeps_value(const Rules& rules, Measure measure,
                                          const ValueTable& table, const Pattern& pattern) {
  const auto [start, period, saltus] = pattern;
  const std::vector<std::int64_t> all = move_residues(rules, 1, period);
  const std::vector<std::int64_t> long_ones =
      move_residues(rules, static_cast<std::int64_t>(table.size()) - start, period);
  std::size_t work = 0;
  for (std::int64_t heap = 0; heap < start + period; ++heap) {
    if (measure != Measure::grundy && table[heap] != 0) continue;
    if (work += heap < start ? long_ones.size() : all.size(); work > 100'000'000)
      return std::nullopt;
    const std::int64_t phase = (heap - start) % period + period;
    for (const std::int64_t residue : heap < start ? long_ones : all) {
      if (table[heap] == table[start + (phase + residue) % period]) return true;
    }
  }
  return false;
}

/// The last heap of each class reaches every smaller value without leaving the periodic part, so
/// the same moves do that for all later ones. It must also have a move, or misère play differs.
bool smaller_values_are_reached(const Rules& rules, const ValueTable& table,
                                const Pattern& pattern) {
  const auto size = static_cast<std::int64_t>(table.size());
  std::vector<std::int64_t> amounts = rules.amounts(size);
  amounts.insert(amounts.end(), rules.shrinks.begin(), rules.shrinks.end());
  const std::int64_t lowest = std::max<std::int64_t>(pattern.preperiod, 1);
  for (std::int64_t heap = size - pattern.period; heap < size; ++heap) {
    std::vector<bool> reached(table[heap]);
    std::size_t missing = reached.size();
    bool has_move = false;
    for (const std::int64_t amount : amounts) {
      if (heap - amount < lowest) continue;
      has_move = true;
      if (const std::uint32_t value = table[heap - amount];
          value < reached.size() && !reached[value]) {
        reached[value] = true;
        --missing;
      }
      if (missing == 0) break;
    }
    if (missing > 0 || !has_move) return false;
  }
  return true;
}

std::optional<Proof> prove_by_residues(const Rules& rules, Measure measure,
                                       const ValueTable& table) {
  const auto size = static_cast<std::int64_t>(table.size());
  // Whether a move empties the heap must no longer matter beyond the table.
  for (const auto* amounts : {&rules.clears, &rules.shrinks}) {
    if (!amounts->empty() && amounts->back() >= size) return std::nullopt;
  }
  const std::optional<Pattern> pattern = last_repeat(table, size - size / 2);
  if (!pattern || some_move_keeps_value(rules, measure, table, *pattern).value_or(true) ||
      !smaller_values_are_reached(rules, table, *pattern)) {
    return std::nullopt;
  }
  return Proof{Theorem::residues, *pattern, {pattern->preperiod, size - pattern->period - 1}};
}

}  // namespace

std::optional<Proof> known_proof(const Rules& rules, Measure measure) {
  // A `to` rule may turn out not to be a game at all, at a heap that was never tried.
  if (!rules.formulas.empty()) return std::nullopt;
  if (rules.any && measure == Measure::outcomes) return Proof{Theorem::take_all, {1, 1}};
  if (rules.is_nim()) {
    return Proof{Theorem::nim, measure == Measure::grundy ? Pattern{0, 1, 1} : Pattern{2, 1}};
  }
  if (rules.is_lasker() && measure == Measure::grundy) return Proof{Theorem::lasker, {1, 4, 4}};
  if (rules.is_finite() && rules.only_takes() && rules.takes.size() == 1) {
    const std::int64_t period = rules.takes[0].low + rules.takes[0].high;
    if (period > 1000) return Proof{Theorem::interval, {0, period}};
  }
  return std::nullopt;
}

bool is_provable(const Rules& rules, Measure measure) {
  if (!rules.formulas.empty() || rules.any) return false;
  return !rules.can_split() || (rules.is_finite() && measure == Measure::grundy);
}

std::optional<Proof> prove(const Rules& rules, Measure measure, const ValueTable& table) {
  if (!is_provable(rules, measure)) return std::nullopt;
  if (!rules.is_finite()) return prove_by_residues(rules, measure, table);
  return rules.can_split() ? prove_by_guy_smith(rules, table) : prove_by_window(rules, table);
}

bool is_refuted(const Rules& rules, Measure measure, const ValueTable& table,
                const Pattern& pattern) {
  if (rules.families.empty() || pattern.saltus != 0) return false;
  return some_move_keeps_value(rules, measure, table, pattern).value_or(false);
}

}  // namespace upsolve::game
