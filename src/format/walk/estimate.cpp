#include "format/walk/estimate.h"

#include <algorithm>

#include "format/model/nodes.h"

namespace upsolve::format {
namespace {

/// The part of `possible_values` within low..high. If there is none, the field cannot occur, so any
/// value will do.
Range narrowed(Range possible_values, Wide low, Wide high) {
  const Wide least = std::clamp(low, possible_values.low, possible_values.high);
  return {least, std::clamp(high, least, possible_values.high)};
}

Range absolute(Range range) {
  return {std::max({range.low, -range.high, Wide{0}}), std::max(range.high, -range.low)};
}

}  // namespace

Range Estimator::total_of(const Item& item, int repeat) const {
  return rows_of(item, repeat, full_depth) * (item.is_sequence ? length_of(item) : exactly(1));
}

Range Estimator::tokens_of(const std::vector<Step>& block) const {
  Range total;
  for (const Step& step : block) {
    if (step.repeat != none) {
      const Repeat& repeat = spec_.repeats[step.repeat];
      total = total + at_least_zero(of(repeat.count)) * tokens_of(repeat.body);
      continue;
    }
    Range line{unbounded, 0};
    for (const Alternative& alternative : spec_.lines[step.line].alternatives) {
      Range tokens;
      for (int index = alternative.first; index < alternative.last; ++index) {
        const Item& item = spec_.items[index];
        if (!item.is_hidden) tokens = tokens + (item.is_sequence ? length_of(item) : exactly(1));
      }
      line = either(line, tokens);
    }
    total = total + line;
  }
  return total;
}

const Constraint* Estimator::broken(const Item& item) const {
  for (const int index : item.constraints) {
    const Constraint& constraint = spec_.constraints[index];
    if (of(constraint.test).high != 0) continue;
    int repeat = constraint.repeat;
    while (!spec_.within(item.repeat, repeat) && of(spec_.repeats[repeat].count).low > 0) {
      repeat = spec_.repeats[repeat].parent;
    }
    if (spec_.within(item.repeat, repeat)) return &constraint;
  }
  return nullptr;
}

Range Estimator::of(const Node& node, int depth) const {
  if (node.kind == Kind::number) return exactly(node.value);
  if (node.kind == Kind::name) return of_name(node, depth);
  if (node.kind == Kind::variable) return anything;
  if (node.kind == Kind::string)
    return node.text.size() == 1 ? exactly(frame_.value(node)) : anything;
  if (node.kind == Kind::negate) return -of(node.children[0], depth);
  if (node.kind == Kind::abs) return absolute(of(node.children[0], depth));
  if (node.kind == Kind::logical_not) {
    return apply_to_ranges(Kind::equal, of(node.children[0], depth), {0, 0});
  }
  const bool is_operator = node.kind >= Kind::add && node.kind <= Kind::logical_or;
  if (is_operator && !is_many(spec_, node.children[0]) && !is_many(spec_, node.children[1])) {
    return apply_to_ranges(node.kind, of(node.children[0], depth), of(node.children[1], depth));
  }
  if (is_settled(node)) {
    try {
      return exactly(frame_.value(node));
    } catch (const expr::EvaluationError&) {
      return anything;
    }
  }
  return is_operator ? Range{0, 1} : of_function(node, depth);
}

Range Estimator::of_name(const Node& name, int depth) const {
  if (frame_.is_known(name)) return exactly(frame_.number(name));
  const Binding& binding = spec_.binding(name);
  if (binding.to == Binding::To::value) return value_of(spec_.items[binding.item], depth);
  if (binding.to == Binding::To::position) {
    return narrowed({1, unbounded}, 1, length_of(spec_.items[binding.item], depth).high);
  }
  if (depth == 0) return {1, unbounded};
  return narrowed({1, unbounded}, 1, of(spec_.repeats[binding.repeat].count, depth - 1).high);
}

Range Estimator::of_function(const Node& node, int depth) const {
  const Node& first = node.children[0];
  switch (node.kind) {
    case Kind::index: return of_index(node, depth);
    case Kind::cell: return element_of(first, depth);
    case Kind::len: return count_of(first, depth);
    case Kind::count:
      return {0, count_of(first, depth).high + (count_of(node.children[1], depth).low == 0)};
    case Kind::all:
    case Kind::any:
    case Kind::isprime: return {0, 1};
    case Kind::kinds: {
      if (node.children.size() > 1) return {0, unbounded};
      const Range count = count_of(first, depth);
      const Range values = element_of(first, depth);
      return {std::min<Wide>(count.low, 1), std::min(count.high, values.high - values.low + 1)};
    }
    case Kind::isqrt: {
      const Range value = at_least_zero(of(first, depth));
      return {expr::integer_root(value.low),
              value.high == unbounded ? unbounded : expr::integer_root(value.high)};
    }
    case Kind::sum: {
      Range total;
      for (const Node& child : node.children) {
        total = total + count_of(child, depth) * element_of(child, depth);
      }
      return total;
    }
    case Kind::min:
    case Kind::max: {
      // A sequence that is empty takes no part.
      Range sure =
          node.kind == Kind::min ? Range{unbounded, unbounded} : -Range{unbounded, unbounded};
      Range all = element_of(first, depth);
      for (const Node& child : node.children) {
        const Range element = element_of(child, depth);
        all = either(all, element);
        if (count_of(child, depth).low > 0) sure = apply_to_ranges(node.kind, sure, element);
      }
      return node.kind == Kind::min ? Range{all.low, std::min(all.high, sure.high)}
                                    : Range{std::max(all.low, sure.low), all.high};
    }
    case Kind::maxcount: {
      if (node.children.size() > 1) return {0, unbounded};
      const Range count = count_of(first, depth);
      const Range values = element_of(first, depth);
      const Wide kinds = values.high - values.low + 1;
      return {(count.low + kinds - 1) / kinds, count.high};
    }
    default: return node.kind == Kind::gcd ? Range{0, unbounded} : anything;
  }
}

/// The rows that have ended are known, even while later ones are not.
Range Estimator::of_index(const Node& node, int depth) const {
  const Node& name = node.children[0];
  const Binding& binding = spec_.binding(name);
  if (binding.to == Binding::To::rows && frame_.runs[binding.repeat].row > 0) {
    const Range position = of(node.children[1], depth);
    const expr::Sequence earlier = *frame_.sequence(name);
    if (position.low == position.high && position.low >= 1 && position.low <= std::ssize(earlier)) {
      return exactly(earlier[static_cast<std::size_t>(position.low - 1)]);
    }
  }
  return element_of(name, depth);
}

Range Estimator::value_of(const Item& item, int depth) const {
  const Frame::Slot& slot = frame_.slots[spec_.index_of(item)];
  if (slot.on_trial && !item.is_sequence) return {slot.trial_low, slot.trial_high};
  if (depth == 0 || item.permutation_of) return item.possible_values;
  return narrowed(item.possible_values, of(item.low, depth - 1).low, of(item.high, depth - 1).high);
}

Range Estimator::length_of(const Item& item, int depth) const {
  const int index = spec_.index_of(item);
  const Frame::Slot& slot = frame_.slots[index];
  if (slot.known) return exactly(frame_.data.columns[index].size() - slot.begin);
  if (slot.on_trial) return {slot.trial_low, slot.trial_high};
  if (depth == 0) return item.possible_lengths;
  return narrowed(item.possible_lengths, of(item.shortest, depth - 1).low,
                  of(item.longest, depth - 1).high);
}

/// How many times `item` occurs within `repeat`.
Range Estimator::rows_of(const Item& item, int repeat, int depth) const {
  Range rows{spec_.lines[item.line].alternatives.size() > 1 ? 0 : 1, 1};
  for (int around = item.repeat; around != none && spec_.within(around, repeat);
       around = spec_.repeats[around].parent) {
    const Node& count = spec_.repeats[around].count;
    rows = rows * (depth == 0 ? Range{0, unbounded} : at_least_zero(of(count, depth - 1)));
  }
  return rows;
}

Range Estimator::element_of(const Node& many, int depth) const {
  if (!is_many(spec_, many)) return of(many, depth);
  if (many.kind == Kind::each) return element_of(expr::body_of(many), depth);
  if (many.kind == Kind::row) return element_of(many.children[0], depth);
  if (many.kind != Kind::name) return anything;
  const Binding& binding = spec_.binding(many);
  const Item& item = spec_.items[binding.item];
  // Inside the rows, what is known of the current one says nothing of the others.
  const bool inside = binding.repeat != none && frame_.runs[binding.repeat].row > 0;
  if (binding.to != Binding::To::gathered) {
    const bool filling = item.is_sequence && frame_.slots[binding.item].value > 0;
    return inside || filling ? item.possible_values : value_of(item, depth);
  }
  if (inside) return anything;
  Range values{unbounded, -unbounded};
  for (const Alternative& alternative : spec_.lines[item.line].alternatives) {
    for (const Gather& gather : alternative.gathers) {
      if (gather.binding == many.slot) values = either(values, of(gather.each, depth));
    }
  }
  return values;
}

Range Estimator::count_of(const Node& many, int depth) const {
  if (!is_many(spec_, many)) return exactly(1);
  if (many.kind == Kind::string) return exactly(many.text.size());
  if (many.kind != Kind::name) return {0, unbounded};
  if (frame_.is_known(many)) return exactly(frame_.sequence(many)->size());
  const Binding& binding = spec_.binding(many);
  const Item& item = spec_.items[binding.item];
  if (binding.to == Binding::To::sequence) return length_of(item, depth);
  if (frame_.runs[binding.repeat].row > 0) return {0, unbounded};
  const bool of_sequences = item.is_sequence && binding.to == Binding::To::rows;
  return rows_of(item, binding.repeat, depth) *
         (of_sequences ? length_of(item, depth) : exactly(1));
}

bool Estimator::is_settled(const Node& node, bool in_loop) const {
  if (node.kind == Kind::name) return frame_.is_known(node);
  if (node.kind == Kind::variable) return in_loop;
  if (node.kind == Kind::each && !in_loop) {
    // A loop without names would be run while the format is parsed, which must be quick. And one
    // inside a loop that is not running may need a variable that has no value.
    if (!has_part(node, Kind::name) || expr::uses_outer_variable(node)) return false;
    in_loop = true;
  }
  return std::ranges::all_of(node.children,
                             [&](const Node& child) { return is_settled(child, in_loop); });
}

}  // namespace upsolve::format
