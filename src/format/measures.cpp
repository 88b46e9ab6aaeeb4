#include "format/measures.h"

#include <algorithm>

#include "format/model/domain.h"

namespace upsolve::format {
namespace {

std::int64_t greatest_in(const Column& column, Measure::Kind kind) {
  std::int64_t greatest = unmeasured;
  if (kind != Measure::Kind::length) {
    for (const std::int64_t value : column.numbers) greatest = std::max(greatest, value);
    return greatest;
  }
  for (std::size_t row = 0; row < column.ends.size(); ++row) {
    greatest = std::max(greatest, static_cast<std::int64_t>(column.ends[row] - column.start(row)));
  }
  return greatest;
}

/// The hidden counts of closed lists all have one name, which a field may have too. Reports join
/// sizes by their names, so each such count gets its own: "rows", "rows#2".
std::string name_in_reports(const Spec& spec, const Item& item) {
  if (!item.is_hidden) return item.name;
  const auto namesakes = std::ranges::count_if(spec.items, [&](const Item& other) {
    return other.name == item.name && !other.is_literal && (!other.is_hidden || &other < &item);
  });
  return namesakes == 0 ? item.name : item.name + "#" + std::to_string(namesakes + 1);
}

}  // namespace

std::vector<Measure> measures_of(const Format& format) {
  using Which = Measure::Kind;
  const Spec& spec = format.spec();
  std::vector<Measure> measures;
  if (spec.tests) measures.push_back({Which::cases, "tests", {}, spec.tests->most});
  for (const Item& item : spec.items) {
    const Field field{static_cast<std::size_t>(spec.index_of(item))};
    const bool is_integer =
        !item.is_literal && !item.is_text && item.places == 0 && item.words.empty();
    if (item.free_length) {
      measures.push_back(
          {Which::length, "len(" + item.name + ")", field, to_64_bits(item.possible_lengths.high)});
    } else if (is_integer &&
               (item.is_size || (item.is_scalar() && item.repeat == none && !item.is_hidden))) {
      measures.push_back({item.is_size ? Which::size : Which::parameter,
                          name_in_reports(spec, item), field,
                          to_64_bits(item.possible_values.high)});
    }
  }
  return measures;
}

std::vector<std::int64_t> measure(std::span<const Measure> measures, const Input& input) {
  std::vector<std::int64_t> values;
  values.reserve(measures.size());
  for (const Measure& one : measures) {
    if (one.kind == Measure::Kind::cases) {
      values.push_back(std::ssize(input.cases));
      continue;
    }
    std::int64_t greatest = unmeasured;
    for (const Case& next : input.cases) {
      greatest = std::max(greatest, greatest_in(next.columns[one.field.index], one.kind));
    }
    values.push_back(greatest);
  }
  return values;
}

}  // namespace upsolve::format
