#include "generate/draw/shortfalls.h"

#include <algorithm>
#include <string>

#include "base/display.h"
#include "base/limits.h"
#include "format/model/nodes.h"
#include "generate/repair/rules.h"

namespace upsolve::generate {
namespace {

bool is_same_rule(Span a, Span b) {
  return a.offset == b.offset && a.length == b.length;
}

/// The fields that `rule` is about, be it a condition, a declaration or a word after rows.
std::vector<int> fields_of_rule(const Spec& spec, Span rule) {
  std::vector<int> fields;
  for (const PlacedCondition& placed : placed_conditions(spec)) {
    if (!is_same_rule(placed.condition->test.span, rule)) continue;
    expr::for_each_name(placed.condition->test, [&](const Node& name) {
      if (spec.binding(name).item != none) fields.push_back(spec.binding(name).item);
    });
  }
  for (const Item& item : spec.items) {
    if (is_same_rule(item.rule, rule)) fields.push_back(spec.index_of(item));
  }
  for (const Repeat& repeat : spec.repeats) {
    for (const RowRule& word : repeat.rules) {
      if (is_same_rule(word.span, rule))
        fields.insert(fields.end(), word.items.begin(), word.items.end());
    }
  }
  return fields;
}

}  // namespace

Message describe_shortfall(const Spec& spec, const Shortfall& shortfall) {
  const Item& item = spec.items[shortfall.item];
  const Message size = item.is_hidden
                           ? msg("the length of the list")
                           : verbatim(item.is_sequence ? "len(" + item.name + ")" : item.name);
  const std::string reached = with_commas(shortfall.reached);
  const std::string bound = with_commas(shortfall.bound);
  const std::string_view rule = spec.text(shortfall.rule);
  if (shortfall.is_certain) {
    return msg(
        "{} is only {}, below its bound of {}: '{}' allows no more after the values before it",
        size, reached, bound, rule);
  }
  return msg("{} is only {}, below its bound of {}: no larger input was found that meets '{}'",
             size, reached, bound, rule);
}

std::int64_t greatest_size(const Item& item, const Column& column) {
  if (!item.is_sequence) return column.numbers.empty() ? 0 : std::ranges::max(column.numbers);
  std::size_t longest = 0;
  for (std::size_t row = 0; row < column.ends.size(); ++row) {
    longest = std::max(longest, column.ends[row] - column.start(row));
  }
  return static_cast<std::int64_t>(longest);
}

bool only_bounds_sizes(const Spec& spec, Span rule) {
  const auto is_single = [&](int index) {
    const Item& item = spec.items[index];
    // Of a sequence with a free length, a bound can use only that length.
    return item.repeat == none &&
           (item.is_scalar() || (item.free_length && !is_same_rule(item.rule, rule)));
  };
  const auto is_limit = [&](const PlacedCondition& placed) {
    return placed.condition->is_sum_limit && is_same_rule(placed.condition->test.span, rule);
  };
  return std::ranges::all_of(fields_of_rule(spec, rule), is_single) ||
         std::ranges::any_of(placed_conditions(spec), is_limit);
}

Bounded bounded_by(const Spec& spec, const Item& item) {
  if (!item.is_scalar() || item.is_size || item.repeat != none) return Bounded::nothing;
  Bounded bounded = Bounded::nothing;
  for (const Item& other : spec.items) {
    const Node& high = other.high;
    const Node& rising =
        high.kind == Kind::subtract || high.kind == Kind::divide ? high.children[0] : high;
    if (other.is_literal || !mentions(spec, rising, spec.index_of(item))) continue;
    if (other.is_size) return Bounded::sizes;
    const bool is_many = other.is_sequence || other.repeat != none;
    if (is_many && item.possible_values.high <= Wide{limits::input_values})
      bounded = Bounded::positions;
  }
  return bounded;
}

std::vector<int> all_sizes(const Spec& spec) {
  std::vector<int> sizes;
  for (const Item& item : spec.items) {
    const bool is_bound = bounded_by(spec, item) != Bounded::nothing;
    if (item.is_size || item.free_length || is_bound) sizes.push_back(spec.index_of(item));
  }
  return sizes;
}

std::vector<int> sizes_behind(const Spec& spec, Span rule) {
  const std::vector<int> fields = fields_of_rule(spec, rule);
  std::vector<int> sizes = all_sizes(spec);
  std::erase_if(sizes, [&](int size) {
    return std::ranges::none_of(fields, [&](int index) {
      const Item& field = spec.items[index];
      bool decides = field.is_sequence && (index == size || mentions(spec, field.shortest, size));
      for (int up = field.repeat; up != none; up = spec.repeats[up].parent) {
        decides = decides || mentions(spec, spec.repeats[up].count, size);
      }
      return decides;
    });
  });
  return sizes;
}

}  // namespace upsolve::generate
