#include "format/text/closing_line.h"

#include "base/strings.h"
#include "format/model/domain.h"

namespace upsolve::format {
namespace {

/// A `line` field keeps its spaces, so " ." is a case and not the closing ".".
bool is_value_of_line_field(const Item& item, std::string_view terminator, Cursor cursor) {
  if (!item.whole_line) return false;
  const std::string_view text = cursor.rest_of_line();
  if (trim(text).empty()) {
    const bool holds_spaces = whole_domain(item).contains(' ') && !text.empty() &&
                              std::ssize(text) >= item.possible_lengths.low &&
                              std::ssize(text) <= item.possible_lengths.high;
    return holds_spaces || item.shortest.value == 0;
  }
  cursor.skip_white_space();
  return (cursor.at_end() ? trim_end(text) : text) != terminator;
}

}  // namespace

bool accept_closing_line(const Spec& spec, int first, bool may_be_blank,
                         std::string_view terminator, Cursor& cursor) {
  if (is_value_of_line_field(spec.items[first], terminator, cursor)) return false;
  Cursor ahead = cursor;
  if (!may_be_blank) ahead.skip_white_space();
  for (const std::string_view word : split_words(terminator)) {
    ahead.skip_spaces();
    if (ahead.word() != word) return false;
  }
  if (!ahead.finish_line()) return false;
  cursor = ahead;
  return true;
}

bool list_ends_at(const Spec& spec, const Repeat& repeat, bool may_be_blank, Cursor cursor) {
  Cursor ahead = cursor;
  if (repeat.end_mark == Repeat::EndMark::end_of_line) return ahead.finish_line();
  ahead.skip_white_space();
  if (ahead.at_end()) return true;
  if (repeat.end_mark == Repeat::EndMark::end_of_file) return false;
  if (repeat.shares_line) return ahead.word() == repeat.terminator;
  return accept_closing_line(spec, repeat.first, may_be_blank, repeat.terminator, cursor);
}

}  // namespace upsolve::format
