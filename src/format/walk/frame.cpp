#include "format/walk/frame.h"

#include <algorithm>

namespace upsolve::format {

Frame::Frame(const Spec& format)
    : spec(format), slots(format.items.size()), runs(format.repeats.size()) {
  const auto is_ranged_over = [](const Repeat& repeat) { return !repeat.references.empty(); };
  if (std::ranges::any_of(spec.repeats, is_ranged_over)) {
    marks.resize(spec.references.size());
    gathered.resize(spec.references.size());
  }
}

void Frame::clear() {
  data.columns.resize(spec.columns);
  for (Column& column : data.columns) {
    column.numbers.clear();
    column.text.clear();
    column.ends.clear();
  }
  for (Slot& slot : slots) slot = {};
  for (Run& run : runs) run = {};
}

void Frame::enter(const Repeat& repeat) {
  for (const int slot : repeat.references) {
    marks[slot] = data.columns[spec.references[slot].item].size();
    gathered[slot].clear();
  }
}

void Frame::forget(const Repeat& repeat) {
  for (int item = repeat.first; item < repeat.last; ++item) slots[item].known = false;
  for (int inner = spec.index_of(repeat); inner < repeat.end; ++inner) runs[inner] = {};
}

std::optional<expr::Sequence> Frame::sequence(const Node& name) const {
  const Reference& reference = spec.reference(name);
  switch (reference.to) {
    case Reference::To::sequence: return tail(reference.item, slots[reference.item].begin);
    case Reference::To::rows: return tail(reference.item, marks[name.slot]);
    case Reference::To::gathered: return expr::Sequence{.numbers = gathered[name.slot]};
    default: return std::nullopt;
  }
}

expr::Sequence Frame::tail(int item, std::size_t begin) const {
  const Column& column = data.columns[item];
  if (spec.items[item].is_text) return {.text = std::string_view(column.text).substr(begin)};
  return {.numbers = std::span(column.numbers).subspan(begin)};
}

bool Frame::is_known(const Node& name) const {
  const Reference& reference = spec.reference(name);
  switch (reference.to) {
    case Reference::To::value:
    case Reference::To::sequence: return slots[reference.item].known;
    case Reference::To::position: return slots[reference.item].value > 0;
    case Reference::To::row: return runs[reference.repeat].row > 0;
    default: return runs[reference.repeat].done;
  }
}

}  // namespace upsolve::format
