#include "format/walk/walker.h"

#include <fmt/format.h>

#include <algorithm>

#include "format/model/nodes.h"
#include "format/walk/row_rules.h"

namespace upsolve::format {

bool Walker::walk() {
  frame_.clear();
  return block(spec_.body, none);
}

bool Walker::block(const std::vector<Step>& steps, int around) {
  for (const Step& step : steps) {
    if (step.line != none ? !line(spec_.lines[step.line]) : !repeat(spec_.repeats[step.repeat])) {
      return false;
    }
    if (!step.after.empty() && !conditions(step.after, around)) return false;
  }
  return true;
}

bool Walker::repeat(const Repeat& repeat) {
  std::int64_t count = to_64_bits(frame_.value(repeat.count));
  if (count < 0) {
    if (explaining_) {
      fault_.message = msg("the count {} is {}", spec_.text(repeat.count.span), count);
    }
    return fail(repeat.count.span);
  }
  frame_.enter(repeat);
  if (!rows(repeat, count)) return false;
  // A reader learns the length of a closed list only at its end.
  if (repeat.end_mark != Repeat::EndMark::counted) count = to_64_bits(frame_.value(repeat.count));
  frame_.forget(repeat);
  frame_.runs[spec_.index_of(repeat)].done = true;
  std::vector<std::uint32_t>& ends = frame_.data.columns[repeat.column].ends;
  ends.push_back(static_cast<std::uint32_t>((ends.empty() ? 0 : ends.back()) + count));

  for (const RowRule& rule : repeat.rules) {
    const std::optional<RowFault> found = find_row_fault(frame_, rule, count, true);
    if (!found) continue;
    fail(rule.span);
    if (count > 0) {
      const Item& item = spec_.items[rule.items[0]];
      const Column& column = column_of(item);
      const std::size_t back = count - found->row;
      fault_.item = rule.items[0];
      fault_.index =
          item.is_sequence ? column.start(column.ends.size() - back) : column.size() - back;
      if (found->cause == RowFault::Cause::asymmetric) {
        fault_.index += static_cast<std::size_t>(found->detail);
      }
    }
    if (explaining_) {
      fault_.name = spec_.items[rule.items[0]].name;
      fault_.message = in_rows(repeat.parent, describe_row_fault(frame_, rule, count, *found));
    }
    return false;
  }
  return true;
}

bool Walker::rows(const Repeat& repeat, std::int64_t count) {
  for (std::int64_t number = 1; number <= count; ++number) {
    if (!row(repeat, number)) return false;
  }
  return true;
}

bool Walker::row(const Repeat& repeat, std::int64_t number) {
  const int index = spec_.index_of(repeat);
  frame_.forget(repeat);
  frame_.runs[index].row = number;
  return block(repeat.body, index);
}

void Walker::open(const Alternative& alternative) {
  for (const int index : alternative.order) {
    const Column& column = frame_.data.columns[index];
    frame_.slots[index] = {.begin = column.size(), .row = column.ends.size()};
  }
}

void Walker::undo(const Alternative& alternative) {
  for (const int index : alternative.order) {
    Column& column = frame_.data.columns[index];
    const Frame::Slot& slot = frame_.slots[index];
    if (spec_.items[index].is_text) {
      column.text.resize(slot.begin);
    } else {
      column.numbers.resize(slot.begin);
    }
    column.ends.resize(slot.row);
  }
  open(alternative);
}

bool Walker::close(const Line& line, const Alternative& alternative) {
  if (line.opens_row_of != none &&
      frame_.is_written_as(alternative, spec_.repeats[line.opens_row_of].terminator)) {
    const Item& first = spec_.items[alternative.first];
    return fail(first, slot_of(first).begin, [](const std::string&) {
      return msg("the closing line must be on a line of its own, after all rows");
    });
  }
  const int repeat = spec_.items[alternative.first].repeat;
  for (const Gather& gather : alternative.gathers) {
    if (!gather.is_by_row) continue;
    // This replaces what a refused try at the row has left.
    std::vector<std::int64_t>& values = frame_.gathered[gather.binding];
    values.resize(frame_.runs[repeat].row);
    values.back() = expr::evaluate_64(gather.each, frame_);
  }
  if (!alternative.conditions.empty() && !conditions(alternative.conditions, repeat)) return false;
  for (const Gather& gather : alternative.gathers) {
    if (gather.is_by_row) continue;
    frame_.gathered[gather.binding].push_back(expr::evaluate_64(gather.each, frame_));
  }
  if (line.column != none) {
    frame_.data.columns[line.column].numbers.push_back(&alternative - line.alternatives.data());
  }
  return true;
}

bool Walker::conditions(const std::vector<Condition>& list, int repeat) {
  return std::ranges::all_of(list, [&](const Condition& next) {
    if ((next.is_limit && no_limits_) || (next.is_sum_limit && skip_sum_limits_)) return true;
    return condition(next, repeat);
  });
}

Domain Walker::domain_of(const Item& item, std::size_t position) {
  if (item.low.kind == Kind::number && !item.is_text && !no_limits_) {
    // The commonest ranges, such as 1..1e9 and 1..n. Constant bounds are known to fit 64 bits.
    const auto low = static_cast<std::int64_t>(item.low.value);
    if (item.high.kind == Kind::number)
      return {&item, low, static_cast<std::int64_t>(item.high.value)};
    if (const int bound = spec_.field_of(item.high); bound != none)
      return {&item, low, frame_.slots[bound].value};
  }
  if (item.varies_in_array) slot_of(item).value = static_cast<std::int64_t>(position);
  const Wide low = frame_.value(item.low);
  const Wide high = frame_.value(no_limits_ ? item.unlimited_high : item.high);
  if (item.varies_in_array) slot_of(item).value = 0;
  const Range all =
      item.is_text ? Range{item.whole_line ? ' ' : '!', '~'} : Range{INT64_MIN, INT64_MAX};
  if (low > all.high || high < all.low) return {&item, 1, 0};
  return {&item, static_cast<std::int64_t>(std::max(low, all.low)),
          static_cast<std::int64_t>(std::min(high, all.high))};
}

Domain Walker::related_domain(const Item& item) {
  Domain domain = domain_of(item);
  if (item.related == none || item.relation == Kind::not_equal) return domain;
  const Wide other = frame_.slots[item.related].value;
  Wide low = domain.low;
  Wide high = domain.high;
  if (!holds(item.relation, 1, 0)) low = std::max(low, other + (item.relation == Kind::less));
  if (!holds(item.relation, 0, 1)) high = std::min(high, other - (item.relation == Kind::greater));
  if (low > high) return {&item, 1, 0};
  return {&item, static_cast<std::int64_t>(low), static_cast<std::int64_t>(high)};
}

Range Walker::lengths_of(const Item& item) const {
  const Wide longest = frame_.value(no_limits_ ? item.unlimited_longest : item.longest);
  return {std::max<Wide>(item.free_length ? frame_.value(item.shortest) : longest, 0), longest};
}

std::string Walker::name_at(const Item& item, std::size_t index) const {
  const std::size_t begin = frame_.slots[spec_.index_of(item)].begin;
  return item.is_sequence ? fmt::format("{}[{}]", item.name, index - begin + 1) : item.name;
}

Message Walker::in_rows(int repeat, const Message& message) const {
  if (repeat == none) return message;
  return in_rows(spec_.repeats[repeat].parent, msg("row {}: {}", frame_.runs[repeat].row, message));
}

}  // namespace upsolve::format
