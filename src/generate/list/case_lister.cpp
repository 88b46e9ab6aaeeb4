#include "generate/list/case_lister.h"

#include <algorithm>

#include "base/interrupt.h"
#include "format/model/nodes.h"
#include "format/text/case_reader.h"
#include "format/walk/row_rules.h"
#include "generate/common/forced_values.h"

namespace upsolve::generate {
namespace {

/// A width that cuts no range.
constexpr std::int64_t unlimited_width = INT64_MAX >> 2;
/// Scanning this many values takes about as long as one step of the search.
constexpr std::int64_t values_scanned_per_step = 8;

/// A width that includes every size and position of a case with so many tokens: 0..tokens+1.
std::int64_t width_for_positions(std::int64_t tokens) {
  return tokens + 2;
}

}  // namespace

void CaseLister::start(const Round& round) {
  round_ = round;
  beyond_ = {};
  choices_.clear();
  started_ = false;
}

bool CaseLister::next(std::int64_t& steps_left) {
  steps_left_ = &steps_left;
  const auto is_new = [&](const Choice& choice) {
    return choice.rank >= Wide{choice.width} << *round_.listed;
  };
  while (steps_left > 0 && (!started_ || !choices_.empty())) {
    throw_if_interrupted();
    started_ = true;
    depth_ = 0;
    used_ = 0;
    steps_left -= 1 + round_.tokens;
    try {
      if (!walk() || used_ != round_.tokens) continue;
      if (round_.listed && std::ranges::none_of(choices_, is_new)) continue;
      if (!spec_.ambiguous || read_back(spec_, frame_.data) == frame_.data) return true;
    } catch (const expr::EvaluationError&) {
      beyond_.undefined = true;
    }
  }
  return false;
}

/// Makes the next choice of this walk. A choice that is not the last on the stack is repeated. The
/// last one moves on to the next value that `judge` takes, and a new one starts at the simplest.
/// The last `reserve` values of the width are left for later choices.
template <class Width, class Judge>
std::optional<std::int64_t> CaseLister::choose(const Domain& domain, const Width& width,
                                               std::int64_t reserve, const Judge& judge) {
  if (depth_ + 1 < choices_.size()) return choices_[depth_++].value;
  const bool is_new = depth_ == choices_.size();
  if (is_new) choices_.push_back({0, -1, domain.size() <= narrowest ? narrowest : width()});
  Choice& choice = choices_.back();
  auto value = is_new ? domain.simplest() : domain.after(choice.value);
  for (; value && --*steps_left_ > 0; value = domain.after(*value)) {
    choice.value = *value;
    ++choice.rank;
    const Decision decision = judge(*value);
    if (decision == Decision::exhausted) break;
    if (choice.rank + reserve >= Wide{choice.width} << round_.widening) {
      beyond_.cut = true;
      break;
    }
    if (decision == Decision::take) return choices_[depth_++].value;
  }
  choices_.pop_back();
  return std::nullopt;
}

bool CaseLister::line(const Line& line) {
  std::optional<std::int64_t> choice = 0;
  if (const std::int64_t count = std::ssize(line.alternatives); count > 1) {
    choice = choose(
        plain_domain(0, count - 1), [&] { return count; }, 0,
        [](std::int64_t) { return Decision::take; });
  }
  if (!choice) return false;
  const Alternative& alternative = line.alternatives[*choice];
  if (!spend(alternative.last - alternative.first - std::ssize(alternative.order))) return false;
  open(alternative);
  for (const int index : alternative.order) {
    const Item& item = spec_.items[index];
    if (item.is_sequence) {
      if (!sequence(item)) return false;
    } else {
      const auto value =
          spend(item.is_hidden ? 0 : 1) ? measure(item, domain_of(item)) : std::nullopt;
      if (!value) return false;
      push(item, *value);
    }
    if (!accept(item)) return false;
  }
  return close(line, alternative);
}

bool CaseLister::rows(const Repeat& repeat, std::int64_t count) {
  const Wide least = used_ + (exactly(count) * estimator_.tokens_of(repeat.body)).low;
  if (least > round_.tokens) {
    note_larger(least);
    return false;
  }
  for (std::int64_t number = 1; number <= count; ++number) {
    if (--*steps_left_ <= 0 || !row(repeat, number)) return false;
    if (depth_ < choices_.size() || number == count) continue;
    const auto is_broken = [&](const RowRule& rule) {
      return find_row_fault(frame_, rule, number, false).has_value();
    };
    *steps_left_ -= number * std::ssize(repeat.rules);
    if (std::ranges::any_of(repeat.rules, is_broken)) return false;
  }
  return true;
}

/// Chooses a single value, or a free length.
std::optional<std::int64_t> CaseLister::measure(const Item& item, const Domain& domain) {
  const auto fits = [&] { return fits_tokens(item); };
  const auto width = [&] {
    return item.is_sequence ? width_for_positions(round_.tokens) : width_of(item);
  };
  return choose(domain, width, 0, [&](std::int64_t value) {
    if (item.related != none && !holds(item.relation, frame_.slots[item.related].value, value)) {
      return Decision::skip;
    }
    if (may_be_feasible(item, value, value, fits)) return Decision::take;
    const bool rises = domain.low >= 0;
    return rises && !may_be_feasible(item, value, domain.high, fits) ? Decision::exhausted
                                                                     : Decision::skip;
  });
}

bool CaseLister::sequence(const Item& item) {
  const Range lengths = lengths_of(item);
  if (lengths.low > lengths.high) return false;
  const std::optional<std::int64_t> length =
      item.free_length ? measure(item, plain_domain(lengths.low, lengths.high))
                       : to_64_bits(lengths.low);
  if (!length || !spend(*length)) return false;
  if (*length == 0) return true;
  Domain domain = domain_of(item, 1);
  if (item.permutation_of) {
    const expr::Sequence original = *frame_.sequence(*item.permutation_of);
    if (std::ssize(original) != *length) return false;
    domain.low = domain.high = original[0];
    for (std::size_t at = 0; at < original.size(); ++at) {
      domain = {&item, std::min(domain.low, original[at]), std::max(domain.high, original[at])};
    }
  }
  // A cut range of brackets might lack the one that must close.
  const bool is_whole = item.permutation_of || !item.brackets.empty();
  const auto width = [&] { return is_whole ? unlimited_width : width_of(item); };
  for (std::int64_t left = *length - 1; left >= 0; --left) {
    if (item.varies_in_array) domain = domain_of(item, *length - left);
    const bool climbs = item.sorted && item.distinct && !item.varies_in_array;
    const std::int64_t reserve = climbs ? left : 0;
    const std::optional<std::int64_t> forced = mirrored_value(frame_, item, *length);
    const Domain open = forced ? Domain{&item, *forced, *forced} : domain;
    const auto value = choose(open, width, domain.low >= 0 ? reserve : 0, [&](std::int64_t next) {
      if (Wide{next} + reserve > domain.high)
        return domain.low >= 0 ? Decision::exhausted : Decision::skip;
      return may_follow(item, next, *length) ? Decision::take : Decision::skip;
    });
    if (!value) return false;
    push(item, *value);
  }
  return true;
}

bool CaseLister::may_follow(const Item& item, std::int64_t value, std::size_t length) {
  const expr::Sequence before = frame_.tail(spec_.index_of(item), slot_of(item).begin);
  if (item.sorted && before.size() > 0 && value < before[before.size() - 1]) return false;
  if (!item.brackets.empty() &&
      !may_stay_balanced(item, before.text, static_cast<char>(value), length)) {
    return false;
  }
  const auto count_in = [&](expr::Sequence values) {
    *steps_left_ -= std::ssize(values) / values_scanned_per_step;
    return item.is_text ? std::ranges::count(values.text, value)
                        : std::ranges::count(values.numbers, value);
  };
  if (item.distinct && count_in(before) > 0) return false;
  return !item.permutation_of ||
         count_in(before) < count_in(*frame_.sequence(*item.permutation_of));
}

/// Whether the candidates on trial may lead to the round's number of tokens.
bool CaseLister::fits_tokens(const Item& item) {
  Range tokens{0, unbounded};
  if (item.repeat == none && (item.is_size || item.is_sequence)) {
    tokens = estimator_.tokens_of(spec_.body);
  } else if (item.is_sequence) {
    tokens.low = used_ + estimator_.length_of(item).low;
  }
  if (tokens.low > round_.tokens) note_larger(tokens.low);
  return tokens.low <= round_.tokens && tokens.high >= round_.tokens;
}

bool CaseLister::spend(Wide tokens) {
  if (used_ + tokens > round_.tokens) {
    note_larger(used_ + tokens);
    return false;
  }
  used_ += static_cast<std::int64_t>(tokens);
  return true;
}

void CaseLister::note_larger(Wide tokens) {
  beyond_.tokens = std::min(beyond_.tokens.value_or(INT64_MAX), to_64_bits(tokens));
}

/// If the case has n values of this range, n different levels are enough for every ordering.
std::int64_t CaseLister::width_of(const Item& item) const {
  // Sizes, and positions such as 1..n, are not cut unless they are larger than the case.
  if (item.is_size || !is_constant(item.low) || !is_constant(item.high))
    return width_for_positions(round_.tokens);
  Wide levels = 0;
  for (const Item& other : spec_.items) {
    if (other.is_literal || other.is_size || other.possible_values != item.possible_values)
      continue;
    levels += std::min<Wide>(estimator_.total_of(other, none).high, round_.tokens);
  }
  return std::max(narrowest, static_cast<std::int64_t>(std::min<Wide>(levels, round_.tokens)));
}

}  // namespace upsolve::generate
