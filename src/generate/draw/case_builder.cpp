#include "generate/draw/case_builder.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/display.h"
#include "base/limits.h"
#include "format/model/roles.h"
#include "format/text/case_reader.h"
#include "generate/common/structure_roles.h"
#include "generate/repair/rebuilder.h"
#include "generate/values/closed_range.h"

namespace upsolve::generate {
namespace {

/// A line outside rows is tried this many more times for each further alternative that it has.
/// Alternatives are picked at random, so one retry each would often miss the only legal one.
constexpr int retries_for_alternative = 2;
/// A row that fails keeps its planned edge for this many attempts, and only its other fields
/// change. The graph may not be connected without that edge.
constexpr int attempts_keeping_edge = 8;
/// A single value is derived from earlier values. Cases such as k = a[1] + a[2] are rare by chance.
constexpr std::uint64_t derived_value_odds = 5;
/// A derived value is at most this many times an earlier one.
constexpr std::int64_t largest_multiple = 4;
/// A parameter such as a target sum is often a few times the values that it is compared with.
constexpr std::int64_t parameter_spread_factor = 3;
/// A format with no more fields than this and no rows is likely a problem about numbers. There,
/// special numbers (powers, squares) find faults more often, so they are drawn more often.
constexpr std::size_t most_fields_of_number_problem = 4;
constexpr std::uint64_t special_number_odds = 4;

/// Roughly the bytes of one value of `item` in the text.
Wide bytes_per_value(const Item& item) {
  if (item.is_text) return 1;
  if (item.is_literal) return item.name.size() + 1;
  if (!item.words.empty()) return std::ranges::max(item.words, {}, &std::string::size).size() + 1;
  const auto magnitude =
      static_cast<std::uint64_t>(std::max(item.possible_values.high, -item.possible_values.low));
  // A bit is about 3/10 of a digit. One byte more is for rounding, and one for the space.
  return std::bit_width(magnitude) * 3 / 10 + 2;
}

/// True if no other value limits `item`, so that a planned value needs no adjusting.
bool is_independent(const Item& item) {
  const bool is_free = item.constraints.empty() && item.sum_limits.empty() && item.shares.empty();
  return is_free && !item.varies_by_row && item.related == none && !item.is_filtered() &&
         item.low.kind <= Kind::name && item.high.kind <= Kind::name;
}

}  // namespace

bool CaseBuilder::build(const CaseStyle& style, const Allowance& allowance) {
  style_ = &style;
  allowance_ = &allowance;
  has_size_ = repaired_ = ran_out_of_steps_ = false;
  values_made_ = numbers_made_ = bytes_made_ = rows_made_ = 0;
  distributions_.clear();
  reuses_words_.reset();
  if (style.varied && random_.one_in(2)) {
    distributions_.resize(spec_.items.size(), style.distribution);
    for (Distribution& distribution : distributions_) {
      if (random_.one_in(2)) distribution = random_distribution(random_);
    }
  }
  shares_.start(style, allowance.sum_limits);
  largest_.assign(spec_.items.size(), 0);
  shortfalls_.clear();
  try {
    if (!walk()) return false;
    if (repaired_) {
      // A repair changes values that were already checked, and that later values may depend on.
      Rebuilder rebuilder(spec_);
      if (!rebuilder.rebuild(frame_.data)) return fail(rebuilder.fault().rule);
      frame_.data = std::move(rebuilder.frame().data);
    } else if (spec_.ambiguous) {
      std::optional<Case> read = read_back(spec_, frame_.data);
      if (!read) return fail(spec_.tests ? spec_.tests->span : spec_.lines[0].alternatives[0].span);
      frame_.data = std::move(*read);
    }
    return true;
  } catch (const expr::TooManyStepsError& error) {
    ran_out_of_steps_ = true;
    return fail(error.span);
  } catch (const expr::EvaluationError& error) {
    return fail(error.span);
  }
}

bool CaseBuilder::line(const Line& line) {
  const int repeat = spec_.items[line.alternatives[0].first].repeat;
  for (int attempt = 0;; ++attempt) {
    const Alternative& alternative = line.alternatives[pick_alternative(line, attempt)];
    open(alternative);
    attempt_ = attempt;
    if (fill(line, alternative, attempt)) return true;
    undo(alternative);
    if (repeat == none ? attempt >= retries_for_alternative * (std::ssize(line.alternatives) - 1)
                       : --plans_[repeat].retries_left < 0) {
      return false;
    }
  }
}

bool CaseBuilder::fill(const Line& line, const Alternative& alternative, int attempt) {
  for (const int index : alternative.order) {
    const Item& item = spec_.items[index];
    if (!(item.is_sequence ? sequence(item, attempt) : single(item, attempt)) || !accept(item)) {
      return false;
    }
  }
  const int repeat = spec_.items[alternative.first].repeat;
  return (repeat == none || is_new_row(spec_.repeats[repeat], alternative)) &&
         close(line, alternative);
}

bool CaseBuilder::single(const Item& item, int attempt) {
  ++values_made_;
  if (attempt == 0 && item.repeat != none && is_independent(item)) {
    const std::vector<std::int64_t>& plan = planned_[spec_.index_of(item)];
    if (!plan.empty()) {
      push(item, plan[frame_.runs[item.repeat].row - 1]);
      return true;
    }
  }
  const Domain domain = related_domain(item);
  if (domain.low > domain.high) return fail(item.rule);
  fail(item.rule);  // Blamed for a failure below, unless a constraint is.
  std::optional<std::int64_t> value;
  if (item.is_size || counts_as_size(item)) {
    value = choose_size(item, domain);
  } else if ((item.constraints.empty() && item.sum_limits.empty() && item.shares.empty()) ||
             repairer().waits(spec_.index_of(item))) {
    // Under `l > r[i-1]`, looking ahead would use up the range in a few rows. Repair does better.
    value = draw_single(item, domain, attempt);
    if (!domain.contains(*value)) value = domain.near(*value);
  } else {
    bool keeps_sizes = allowance_->size && item.repeat == none;
    const auto allowed = [&] {
      return within_allowance(item) && shares_.is_enough(item) &&
             (!keeps_sizes || leaves_sizes_capped(item));
    };
    // Moving every refused value to its nearest neighbour would pile them up at the edge.
    std::int64_t drawn = draw_single(item, domain, attempt);
    const bool fits = domain.contains(drawn) && may_be_feasible(item, drawn, drawn, allowed);
    if (!fits && style_->varied && random_.one_in(2))
      drawn = draw_single(item, domain, attempt + 1);
    value = fits ? drawn : nearest_feasible(item, domain, drawn, allowed);
    if (!value && std::exchange(keeps_sizes, false))
      value = extreme_feasible(item, domain, true, allowed);
    if (!value && !(item.sum_limits.empty() && item.shares.empty()))
      value = extreme_feasible(item, domain, true, always);
  }
  if (value) push(item, *value);
  return value.has_value();
}

std::int64_t CaseBuilder::draw_single(const Item& item, const Domain& domain, int attempt) {
  if (item.repeat != none) {
    const bool keeps = attempt == 0 || (attempt < attempts_keeping_edge &&
                                        (is_edge_end(spec_, item) || is_coordinate(spec_, item)));
    if (!keeps)
      return draw_in(domain, attempt % 2 == 1 ? Distribution{} : random_distribution(random_));
    const std::vector<std::int64_t>& plan = planned_[spec_.index_of(item)];
    const std::size_t row = frame_.runs[item.repeat].row - 1;
    if (row < plan.size() && (!item.varies_by_row || domain.contains(plan[row]))) return plan[row];
    return draw_in(domain, distribution_of(item));
  }
  if (!item.alphabet.empty()) {
    return item.alphabet[draw_value(random_, style_->singles, {0, std::ssize(item.alphabet) - 1})];
  }
  if (!style_->varied) return draw_in(domain, style_->singles);
  if (random_.one_in(derived_value_odds)) {
    const std::optional<Wide> derived = derive_from_earlier(item);
    const Bounds bounds = bounds_within(domain);
    if (derived) return bounds.clamp(*derived + (random_.one_in(2) ? random_.between(-1, 1) : 0));
  }
  Distribution distribution = random_.one_in(2) ? style_->singles : random_distribution(random_);
  if (random_.one_in(2)) distribution.spread *= parameter_spread_factor;
  const bool is_number_problem =
      spec_.repeats.empty() && spec_.items.size() <= most_fields_of_number_problem;
  if (is_number_problem && random_.one_in(special_number_odds))
    distribution = {.scale = Scale::special_numbers};
  return draw_in(domain, distribution);
}

/// The value is in no hole, but other filters may refuse it.
std::int64_t CaseBuilder::draw_in(const Domain& domain, const Distribution& distribution) {
  const ClosedRange range(domain);
  return range.member(draw_value(random_, distribution, bounds_within(range.closed())));
}

/// An earlier value, a multiple of one, or the sum of some consecutive values.
std::optional<Wide> CaseBuilder::derive_from_earlier(const Item& item) {
  const std::int64_t index = spec_.index_of(item);
  if (index == 0) return std::nullopt;
  const std::vector<std::int64_t>& numbers = frame_.data.columns[random_.below(index)].numbers;
  if (numbers.empty()) return std::nullopt;
  if (numbers.size() == 1)
    return Wide{numbers[0]} * (random_.one_in(2) ? 1 : random_.between(-1, largest_multiple));
  const std::size_t first = random_.below(numbers.size());
  const std::size_t count = 1 + random_.below(numbers.size() - first);
  Wide sum = 0;
  for (const std::int64_t value : std::span(numbers).subspan(first, count)) sum += value;
  return sum;
}

Bounds CaseBuilder::bounds_within(const Domain& domain) const {
  const Bounds bounds{domain.low, domain.high};
  if (!allowance_->magnitude || domain.item->is_text || !domain.item->words.empty()) return bounds;
  const Wide origin = bounds.clamp(0);
  return {bounds.clamp(origin - *allowance_->magnitude),
          bounds.clamp(origin + *allowance_->magnitude)};
}

const Distribution& CaseBuilder::distribution_of(const Item& item) const {
  return distributions_.empty() ? style_->distribution : distributions_[spec_.index_of(item)];
}

void CaseBuilder::refuse_size(Span rule) const {
  throw Error(
      msg("an input this large would pass upsolve's limit of {} values or {} MB",
          with_commas(limits::input_values), limits::input_bytes / limits::megabyte),
      spec_.source, rule,
      msg("check the bounds against the statement, state its limit on the total, or ask for a "
          "smaller size"));
}

/// Counts `count` values of `item` against upsolve's limits, before they are made.
void CaseBuilder::count_against_limits(const Item& item, Wide count) {
  const Wide numbers = numbers_made_ + (item.is_text && item.is_sequence ? 0 : count);
  const Wide bytes = bytes_made_ + count * bytes_per_value(item);
  if (std::max(numbers, count) > Wide{limits::input_values} || bytes > Wide{limits::input_bytes}) {
    refuse_size(item.rule);
  }
  numbers_made_ = static_cast<std::size_t>(numbers);
  bytes_made_ = static_cast<std::size_t>(bytes);
}

}  // namespace upsolve::generate
