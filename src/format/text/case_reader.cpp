#include "format/text/case_reader.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/display.h"
#include "base/limits.h"
#include "base/utf8.h"
#include "format/text/case_writer.h"
#include "format/text/closing_line.h"
#include "format/text/token.h"
#include "format/walk/estimate.h"

namespace upsolve::format {
namespace {

/// Empty lines may be left out of an input. This many may be, and one more for each byte read so
/// far. Without a limit, a short text with a huge count of empty rows would take very long to read.
constexpr std::size_t most_absent_lines = 10'000;

enum class Counted { cases, lines, rows, numbers };

[[noreturn]] void refuse_too_many(Counted what) {
  const std::string limit = with_commas(limits::input_values);
  switch (what) {
    case Counted::cases: throw Error(msg("this input passes upsolve's limit of {} cases", limit));
    case Counted::lines: throw Error(msg("this input passes upsolve's limit of {} lines", limit));
    case Counted::rows: throw Error(msg("this input passes upsolve's limit of {} rows", limit));
    case Counted::numbers: break;
  }
  throw Error(msg("this input passes upsolve's limit of {} numbers", limit));
}

void add_within_limit(std::size_t& total, std::size_t amount, Counted what) {
  total += amount;
  if (total > limits::input_values) refuse_too_many(what);
}

}  // namespace

CaseReader::CaseReader(const Spec& spec, const Source& source, Options options)
    : Walker(spec),
      source_(source),
      cursor_(source.text),
      end_(spec.tests ? spec.tests->end : Tests::End::counted) {
  case_may_be_blank_ = end_ == Tests::End::terminator && may_be_blank(spec.body);
  no_limits_ = options.no_limits;
  skip_sum_limits_ = !options.check_sum_limits;
}

CaseReader::Found CaseReader::next() {
  if (end_ != Tests::End::counted) {
    Cursor ahead = cursor_;
    ahead.skip_white_space();
    // If `tests until eof` needs a case, an empty text is read as one.
    const bool needs_case = (end_ == Tests::End::eof && cases_ == 0 && spec_.tests->fewest > 0) ||
                            (case_may_be_blank_ && !cursor_.at_end());
    if (ahead.at_end() && !needs_case) return blank_case() ? Found::legal_case : Found::end_of_text;
    may_be_closing_line_ = end_ == Tests::End::terminator;
    was_closing_line_ = false;
    if (may_be_closing_line_ &&
        accept_closing_line(spec_, 0, case_may_be_blank_, spec_.tests->terminator, cursor_)) {
      return Found::closing_line;
    }
  }
  start_ = cursor_.offset();
  add_within_limit(cases_, 1, Counted::cases);
  if (!walk()) return Found::illegal_case;
  return was_closing_line_ ? Found::misplaced_closing_line : Found::legal_case;
}

/// The white space at the end of a `tests until eof` input is a case if the format allows that one.
bool CaseReader::blank_case() {
  if (end_ != Tests::End::eof || cursor_.at_end() ||
      std::cmp_greater_equal(cases_, spec_.tests->most))
    return false;
  start_ = cursor_.offset();
  if (!walk() || cursor_.offset() == start_) return false;
  add_within_limit(cases_, 1, Counted::cases);
  return true;
}

InputError CaseReader::explain() {
  explaining_ = true;
  watched_item_ = fault_.item;
  watched_index_ = fault_.index;
  numbers_ = lines_ = rows_ = absent_lines_ = 0;
  cursor_.seek(start_);
  walk();
  const std::size_t end =
      trim_end(std::string_view(source_.text).substr(0, cursor_.offset())).size();
  return {spec_.tests ? msg("case {}: {}", cases_, fault_.message) : fault_.message, source_,
          place_.value_or(Span{end, 1}), fault_.name,
          joined({hint_, joined(spec_.warnings, "\n")}, "\n")};
}

bool CaseReader::line(const Line& line) {
  if (const Item& first = spec_.items[line.alternatives[0].first]; first.is_hidden) {
    open(line.alternatives[0]);
    push(first, 0);  // closed_list() corrects it.
    store(first);
    return true;
  }
  add_within_limit(lines_, 1, Counted::lines);
  const std::size_t start = cursor_.offset();
  if (line.column != none ? !choose(line) : !alternative(line, line.alternatives[0])) return false;
  if (may_be_closing_line_) {
    may_be_closing_line_ = false;
    const std::int64_t choice =
        line.column == none ? 0 : frame_.data.columns[line.column].numbers.back();
    was_closing_line_ =
        !line.continues && frame_.is_written_as(line.alternatives[choice], spec_.tests->terminator);
  }
  if (cursor_.offset() > start || ++absent_lines_ <= most_absent_lines + start) return true;
  throw InputError(msg("too many empty lines are missing here"), source_, {start, 1}, "");
}

bool CaseReader::rows(const Repeat& repeat, std::int64_t count) {
  if (repeat.end_mark != Repeat::EndMark::counted && !closed_list(repeat)) return false;
  for (std::int64_t number = 1; number <= count; ++number) {
    add_within_limit(rows_, 1, Counted::rows);
    if (!row(repeat, number)) return false;
  }
  if (repeat.ends_line) cursor_.finish_line();
  return true;
}

bool CaseReader::may_be_blank(const std::vector<Step>& block) const {
  return Estimator(frame_).tokens_of(block).low == 0;
}

/// Reads rows until their end, and gives their number to the hidden item, which was 0 so far.
bool CaseReader::closed_list(const Repeat& repeat) {
  const Item& hidden = spec_.items[spec_.field_of(repeat.count)];
  const Domain counts = domain_of(hidden);
  if (repeat.shares_line && counts.low > 0) cursor_.skip_white_space();
  const bool row_may_be_blank =
      !repeat.terminator.empty() && !repeat.shares_line && may_be_blank(repeat.body);
  std::int64_t count = 0;
  bool ended = false;
  while (!(ended = list_ends_at(spec_, repeat, row_may_be_blank, cursor_)) && count < counts.high) {
    add_within_limit(rows_, 1, Counted::rows);
    if (!row(repeat, ++count)) return false;
  }
  column_of(hidden).numbers.back() = slot_of(hidden).value = count;
  if (ended && counts.contains(count)) return true;
  cursor_.skip_white_space();
  const std::string_view token = cursor_.word();
  if (explaining_ && !token.empty()) place_ = Span{cursor_.offset() - token.size(), token.size()};
  fail(hidden, slot_of(hidden).begin, [&](const std::string&) {
    const std::string_view rule = spec_.text(hidden.rule);
    return ended ? msg("the length of this list is {}, which breaks '{}'", count, rule)
                 : msg("this list is longer than {}, which breaks '{}'", count, rule);
  });
  fault_.name.clear();
  return false;
}

bool CaseReader::choose(const Line& line) {
  const Cursor start = cursor_;
  const bool explaining = std::exchange(explaining_, false);
  const Alternative* nearest = line.alternatives.data();
  int furthest = 0;
  // Values may be spread over several lines. But an alternative that fills one line exactly is
  // preferred, so all are first tried within the line.
  for (const bool confined : {true, false}) {
    if (confined && line.exclusive) continue;
    for (const Alternative& next : line.alternatives) {
      confined_ = confined;
      const Item& first = spec_.items[next.first];
      if (!first.is_sequence || first.possible_lengths.low > 0) {
        if (!first.whole_line) cursor_.skip_white_space();
      }
      const bool matched = alternative(line, next);
      confined_ = false;
      if (matched) {
        explaining_ = explaining;
        return true;
      }
      if (!confined && reached_ > furthest)
        std::tie(furthest, nearest) = std::pair(reached_, &next);
      undo(next);
      cursor_ = start;
    }
  }
  explaining_ = explaining;
  if (furthest > 0) return alternative(line, *nearest);
  cursor_.skip_white_space();
  const std::string_view token = cursor_.word();
  fail_token(spec_.items[nearest->first], 0, token, [&](const std::string&) {
    Message openings;
    for (const Alternative& next : line.alternatives) {
      const Item& first = spec_.items[next.first];
      const Message opening = verbatim(first.is_literal ? quoted_token(first.name)
                                                        : std::string(spec_.text(first.rule)));
      openings = openings.empty() ? opening : msg("{} or {}", openings, opening);
    }
    return msg("this line must start with {}, not {}", openings, quoted_token(token));
  });
  fault_.name.clear();
  return false;
}

bool CaseReader::alternative(const Line& line, const Alternative& alternative) {
  open(alternative);
  bool looks_ahead = false;
  reached_ = 0;
  for (int index = alternative.first; index < alternative.last; ++index, ++reached_) {
    const Item& item = spec_.items[index];
    if (item.is_literal) {
      if (!literal(item)) return false;
      continue;
    }
    const Wide count = item.is_sequence && !item.is_text ? frame_.value(item.longest) : 1;
    if (item.is_text ? !text(item, index == alternative.first)
                     : !numbers(item, std::max<std::int64_t>(to_64_bits(count), 0))) {
      return false;
    }
    store(item);
    // A bound that names a later field can be checked only at the end of the line. The checks after
    // it must wait too, because their bounds may use its unchecked value.
    looks_ahead = looks_ahead || item.looks_ahead;
    if (!looks_ahead && !check(item)) return false;
  }
  if (looks_ahead) {
    for (const int index : alternative.order) {
      if (!check(spec_.items[index])) return false;
    }
  }
  if (!line.continues && !cursor_.finish_line() && confined_) return false;
  return close(line, alternative);
}

bool CaseReader::literal(const Item& item) {
  skip_to_token();
  const std::string_view token = cursor_.word();
  return token == item.name || fail_token(item, 0, token, [&](const std::string&) {
           return msg("expected {}, found {}", quoted_token(item.name), quoted_token(token));
         });
}

bool CaseReader::numbers(const Item& item, std::size_t count) {
  std::vector<std::int64_t>& column = column_of(item).numbers;
  // A number takes at least two bytes of text, so a false count cannot reserve much memory.
  const std::size_t expected = std::min(count, cursor_.left() / 2 + 1);
  if (column.empty()) column.reserve(std::min(expected, limits::input_values));
  const bool plain = item.places == 0 && item.words.empty() && !confined_ && watched_item_ == none;
  // A copy of the cursor can stay in registers.
  Cursor cursor = cursor_;
  for (std::size_t read = 0; read < count; ++read) {
    std::int64_t value = 0;
    if (plain) cursor.skip_white_space();
    if (!plain || !cursor.short_integer(value)) {
      cursor_ = cursor;
      if (!unusual_number(item, column.size(), value)) return false;
      cursor = cursor_;
    }
    column.push_back(value);
    if (read == limits::input_values) break;
  }
  cursor_ = cursor;
  add_within_limit(numbers_, count, Counted::numbers);
  return true;
}

bool CaseReader::unusual_number(const Item& item, std::size_t index, std::int64_t& value) {
  skip_to_token();
  const std::size_t from = cursor_.offset();
  const std::string_view token = cursor_.word();
  watch(item, index, 1, from);
  if (!item.words.empty()) {
    const auto word = std::ranges::lower_bound(item.words, token);
    value = word - item.words.begin();
    return (word != item.words.end() && *word == token) ||
           fail_token(item, index, token, [&](const std::string& name) {
             return msg("{} = {} is not in {}", name, quoted_token(token), item.shown_class);
           });
  }
  const NumberFault fault = parse_token(token, item.places, value);
  return fault == NumberFault::fine || fail_token(item, index, token, [&](const std::string& name) {
           return describe_token(fault, name, token, item.places);
         });
}

bool CaseReader::text(const Item& item, bool opens_line) {
  Column& column = column_of(item);
  const Range lengths = item.is_sequence ? lengths_of(item) : Range{1, 1};
  std::string_view token;
  if (item.whole_line) {
    token = whole_line(item, opens_line);
  } else if (lengths.high > 0) {
    // A string that may be empty is not looked for on later lines.
    lengths.low == 0 ? cursor_.skip_spaces() : skip_to_token();
    token = cursor_.word();
  }
  if ((token.empty() && lengths.low > 0) || (!item.is_sequence && token.size() > 1)) {
    fail_token(item, column.size(), token, [&](const std::string&) {
      return msg("{} must be one ASCII character, not {}", item.name, quoted_token(token));
    });
    return false;
  }
  if (watched_item_ != none)
    watch(item, column.size(), token.size(), cursor_.offset() - token.size());
  column.text += token;
  return true;
}

std::string_view CaseReader::whole_line(const Item& item, bool opens_line) {
  if (!opens_line && cursor_.peek() == ' ') cursor_.seek(cursor_.offset() + 1);
  if (!confined_ && lengths_of(item).low > 0) {
    while (cursor_.peek() == '\n') cursor_.seek(cursor_.offset() + 1);
  }
  return cursor_.rest_of_line();
}

bool CaseReader::fail_token(const Item& item, std::size_t index, std::string_view token,
                            const std::function<Message(const std::string&)>& describe) {
  if (explaining_) {
    place_.reset();
    if (!token.empty()) place_ = Span{cursor_.offset() - token.size(), token.size()};
    hint_ = hint_for_token(token);
  }
  fail(item, index, [&](const std::string& name) {
    if (!token.empty()) return describe(name);
    const std::string missing =
        item.is_literal ? quoted_token(item.name) : (item.is_text ? item.name : name);
    return cursor_.at_end() ? msg("{} is missing: the input ends here", missing)
                            : msg("{} is missing: the line ends here", missing);
  });
  if (explaining_ && item.is_text) fault_.name = item.name;
  if (explaining_ && item.is_literal) fault_.name.clear();
  return false;
}

/// Notes the place of the watched value, if it is among the `count` just read from `from` on.
void CaseReader::watch(const Item& item, std::size_t first, std::size_t count, std::size_t from) {
  if (spec_.index_of(item) != watched_item_ || watched_index_ - first >= count) return;
  const std::size_t at = from + watched_index_ - first;
  place_ = item.is_text ? Span{at, character_at(source_.text, at).length}
                        : Span{from, cursor_.offset() - from};
}

std::optional<Case> read_back(const Spec& spec, const Case& made) {
  Source source;
  write_cases(spec, {&made, 1}, source.text);
  // A case without even a line break would be lost in a `tests until eof` input.
  if (spec.tests && spec.tests->end == Tests::End::eof && source.text.empty()) return std::nullopt;
  CaseReader reader(spec, source, {.check_sum_limits = true});
  if (reader.next() != CaseReader::Found::legal_case || !reader.cursor().at_end())
    return std::nullopt;
  return std::move(reader.frame().data);
}

}  // namespace upsolve::format
