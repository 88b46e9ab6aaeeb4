#include "game/position.h"

#include <algorithm>
#include <limits>
#include <new>

#include "game/misere.h"
#include "game/sequence.h"
#include "game/targets.h"

namespace upsolve::game {
namespace {

using Heaps = std::span<const Number>;

Number largest_of(Heaps heaps) {
  return heaps.empty() ? 0 : *std::ranges::max_element(heaps);
}

bool at_most_one(Heaps heaps) {
  return std::ranges::count_if(heaps, [](const Number& heap) { return heap > 0; }) <= 1;
}

Goal goal_for(const Number& heap) {
  return {heap.fits_slong_p() ? heap.get_ui() + 1 : std::numeric_limits<std::size_t>::max()};
}

/// Runs `work`, and notes in the verdict why it was cut short.
template <class Work>
void until_stopped(Verdict& verdict, const Work& work) {
  try {
    work();
  } catch (const Stopped& stopped) {
    verdict.stop = stopped.reason;
  } catch (const std::bad_alloc&) {
    verdict.stop = Stop::memory;
  }
}

/// A move that lowers a value always exists, where one that raises it may not.
std::optional<Move> winning_move(const Analysis& analysis, Heaps heaps, const Number& total,
                                 TargetFinder& finder) {
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    if (heaps[i] == 0) continue;
    const Number value = value_of(analysis, heaps[i]);
    if ((value ^ total) > value) continue;
    if (std::optional<Remains> left = finder.find(heaps[i], value ^ total)) {
      return Move{i, heaps[i], std::move(*left)};
    }
  }
  return std::nullopt;
}

std::optional<Number> count_winning_moves(const Analysis& analysis, Heaps heaps,
                                          const Number& total, TargetFinder& finder) {
  Number count = 0;
  // Small heaps cost the most to count, and many of them must repeat.
  std::vector<std::int64_t> known(std::min<std::size_t>(analysis.table.size(), 1 << 22), -1);
  for (const Number& heap : heaps) {
    if (heap < known.size() && known[heap.get_ui()] >= 0) {
      count += known[heap.get_ui()];
      continue;
    }
    const std::optional<Number> moves = finder.count(heap, value_of(analysis, heap) ^ total);
    if (!moves) return std::nullopt;
    if (heap < known.size()) known[heap.get_ui()] = moves->get_si();
    count += *moves;
  }
  return count;
}

/// Bouton (1901): play as in normal Nim, except to leave an odd number of heaps of 1 and no more.
Verdict solve_misere_nim(const Rules& rules, Heaps heaps, Question question, const Effort& effort) {
  const auto is_large = [](const Number& heap) { return heap > 1; };
  const std::ptrdiff_t large = std::ranges::count_if(heaps, is_large);
  const std::ptrdiff_t ones = std::ranges::count(heaps, 1);
  Verdict verdict{.status = Status::proved, .first_wins = large == 1 || ones % 2 == 0};
  if (large > 1) {
    verdict = decide(analyse(rules, Measure::grundy), heaps, question.count_moves, effort);
    verdict.grundy.reset();
  } else if (verdict.first_wins && large + ones > 0) {
    const auto heap = std::ranges::max_element(heaps);
    verdict.move = Move{static_cast<std::size_t>(heap - heaps.begin()), *heap};
    if (large == 1 && ones % 2 == 0) verdict.move->to.emplace_back(1);
  }
  if (large <= 1 && question.count_moves) {
    verdict.winning_moves = !verdict.first_wins ? 0 : large == 1 ? 1 : ones;
  }
  verdict.analysis = analyse(rules, Measure::misere);
  return verdict;
}

Verdict search_misere(const Rules& rules, Heaps heaps, Question question, const Effort& effort) {
  if (largest_of(heaps) > MisereSearch::largest_heap) return {.stop = Stop::heap_too_large};
  std::vector<std::int64_t> sizes;
  for (const Number& heap : heaps) sizes.push_back(heap.get_si());
  Verdict verdict;
  until_stopped(verdict, [&] {
    Meter meter(effort);
    MisereSearch search(rules);
    verdict.first_wins = search.wins(sizes, meter);
    verdict.status = Status::computed;
    MoveList moves(rules);
    Number count = 0;
    const auto wants_more = [&] { return question.count_moves || !verdict.move; };
    for (std::size_t i = 0; verdict.first_wins && i < sizes.size() && wants_more(); ++i) {
      moves.each(sizes[i], meter, [&](Left left) {
        std::vector<std::int64_t> next = sizes;
        next[i] = 0;
        next.insert(next.end(), left.begin(), left.end());
        if (search.wins(next, meter)) return true;
        ++count;
        if (!verdict.move) verdict.move = Move{i, heaps[i], {left.begin(), left.end()}};
        return wants_more();
      });
    }
    if (question.count_moves) verdict.winning_moves = count;
  });
  return verdict;
}

/// How many Grundy values of a game that never splits cost only some milliseconds.
std::size_t cheap_grundy_values(const Rules& rules) {
  const Rules endless{.families = rules.families};
  std::int64_t heaps = 1024;
  while (heaps < 1 << 18 &&
         heaps * (rules.takes.size() + endless.amounts(heaps).size()) < std::size_t{1} << 23) {
    heaps *= 2;
  }
  return heaps;
}

/// For one heap, outcomes are enough. They can be far quicker to work out than Grundy values, and
/// can have a pattern where those have none.
Analysis analyse_one_heap(const Rules& rules, const Number& heap, Measure measure,
                          const Effort& effort) {
  const Goal goal = goal_for(heap);
  if (measure != Measure::grundy) return analyse(rules, measure, effort, goal);
  if (rules.can_split() || !rules.formulas.empty()) {
    const bool takes_all = known_proof(rules, Measure::outcomes) && !known_proof(rules, measure);
    if (takes_all && heap > 10'000) return analyse(rules, Measure::outcomes, effort, goal);
    Analysis values = analyse(rules, measure, effort, goal);
    return status_up_to(values, heap) == Status::unknown ? to_outcomes(std::move(values))
                                                         : std::move(values);
  }
  const std::size_t cheap = cheap_grundy_values(rules);
  Analysis values = analyse(rules, measure, effort, {goal.heaps <= cheap ? goal.heaps : cheap / 4});
  if (is_certain(status_up_to(values, heap))) return values;
  return analyse(rules, Measure::outcomes, effort, goal);
}

}  // namespace

Verdict decide(const Analysis& analysis, Heaps heaps, bool count_moves, const Effort& effort) {
  Verdict verdict{.status = status_up_to(analysis, largest_of(heaps)), .stop = analysis.stop};
  if (verdict.status == Status::unknown) return verdict;
  Number total = 0;
  if (analysis.measure == Measure::grundy) {
    for (const Number& heap : heaps) total ^= value_of(analysis, heap);
    verdict.grundy = total;
  } else {
    total = value_of(analysis, largest_of(heaps));
  }
  verdict.first_wins = total != 0;
  if (!verdict.first_wins) {
    if (count_moves) verdict.winning_moves = 0;
    return verdict;
  }
  // Outcomes do not give the outcome of a sum, so they judge no split.
  if (analysis.measure != Measure::grundy && analysis.rules.can_split()) {
    if (analysis.rules.any && analysis.measure == Measure::outcomes) {
      const auto heap = std::ranges::max_element(heaps);
      verdict.move = Move{static_cast<std::size_t>(heap - heaps.begin()), *heap};
    }
    return verdict;
  }
  until_stopped(verdict, [&] {
    // One move costs no more than one more value, so it is found whatever the budget.
    Meter unhurried({.seconds = is_certain(verdict.status) ? 1e9 : 1});
    TargetFinder finder(analysis, unhurried);
    verdict.move = winning_move(analysis, heaps, total, finder);
    if (!count_moves) return;
    Meter meter(effort);
    meter.reached(analysis.table.size());
    TargetFinder counter(analysis, meter);
    verdict.winning_moves = count_winning_moves(analysis, heaps, total, counter);
  });
  return verdict;
}

Verdict solve(const Rules& rules, Heaps heaps, Question question, const Effort& effort) {
  const bool alone = at_most_one(heaps);
  if (question.measure == Measure::misere) {
    if (rules.is_nim()) return solve_misere_nim(rules, heaps, question, effort);
    if (!alone || rules.can_split()) return search_misere(rules, heaps, question, effort);
  }
  const Number largest = largest_of(heaps);
  const bool needs_values = !alone || (question.count_moves && rules.can_split());
  Analysis analysis =
      needs_values
          ? analyse(rules, Measure::grundy, effort, goal_for(largest))
          : analyse_one_heap(rules, largest, rules.can_split() ? Measure::grundy : question.measure,
                             effort);
  Verdict verdict = decide(analysis, heaps, question.count_moves, effort);
  verdict.analysis = std::move(analysis);
  return verdict;
}

LossCount count_losing(const Rules& rules, const NumberRange& range, bool misere,
                       const Effort& effort) {
  const Goal goal{.heaps = goal_for(range.high).heaps, .finish = true};
  LossCount result{.analysis =
                       analyse(rules, misere ? Measure::misere : Measure::outcomes, effort, goal)};
  result.status = status_up_to(result.analysis, range.high);
  if (result.status != Status::unknown) {
    result.losing = heaps_with_value(result.analysis, range, 0).count;
  }
  return result;
}

}  // namespace upsolve::game
