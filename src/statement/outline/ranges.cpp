#include "statement/outline/ranges.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "statement/formula/comparisons.h"
#include "statement/formula/parse.h"
#include "statement/model/words.h"

namespace upsolve::statement {

namespace {

/// A formula that cannot be parsed may still start with "1 <=", and have "<= 9" near its end.
void add_ends_of(std::string_view formula, std::vector<LooseRange>& ranges) {
  const std::size_t last = formula.rfind("<=");
  if (last == std::string_view::npos) return;
  std::string_view end = formula.substr(last + 2);
  const auto high = parse_term(take_until(end, ","));
  const auto low = parse_term(take_until(formula, "<="));
  if (high && is_constant(*high))
    ranges.push_back({low && is_constant(*low) ? low : std::nullopt, *high});
}

void add_ranges_of(std::string_view formula, std::vector<LooseRange>& ranges) {
  const auto comparisons = comparisons_in(formula);
  if (!comparisons) return add_ends_of(formula, ranges);
  for (const auto& [name, relation, high] : *comparisons) {
    if (relation > Relation::at_most || is_constant(name) || is_index(name)) continue;
    LooseRange range{.high = plus(high, relation == Relation::less ? -1 : 0), .name = name};
    for (const Comparison& low : *comparisons) {
      if (low.right == name && low.relation <= Relation::at_most && is_constant(low.left))
        range.low = plus(low.left, low.relation == Relation::less ? 1 : 0);
    }
    ranges.push_back(std::move(range));
  }
}

}  // namespace

std::vector<LooseRange> ranges_in(const std::vector<Event>& events) {
  std::vector<LooseRange> ranges;
  std::string value;
  std::optional<Term> low;
  for (const auto& [verb, argument] : events) {
    if (verb == Verb::subject) low.reset();
    if (verb == Verb::value) value = argument;
    if (verb == Verb::times) value = "(" + value + ")*" + argument;
    if (verb == Verb::holds) add_ranges_of(value, ranges);
    if (verb < Verb::min || verb > Verb::below) continue;
    const auto end = parse_term(argument.empty() ? value : argument);
    if (!end) continue;
    if (verb == Verb::min || verb == Verb::above) {
      low = plus(*end, verb == Verb::above ? 1 : 0);
    } else {
      ranges.push_back({low, plus(*end, verb == Verb::below ? -1 : 0)});
    }
  }
  return ranges;
}

}  // namespace upsolve::statement
