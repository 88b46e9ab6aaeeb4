#include "base/error.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/display.h"
#include "base/utf8.h"

namespace upsolve {
namespace {

std::size_t line_start(std::string_view text, std::size_t offset) {
  const std::size_t newline = text.substr(0, offset).rfind('\n');
  return newline == std::string_view::npos ? 0 : newline + 1;
}

std::string on_one_line(std::string_view text) {
  std::string shown = printable(text);
  std::ranges::replace(shown, '\t', ' ');
  return shown;
}

/// The line around `span` with carets under it. Input lines can be megabytes long, so only a
/// window is quoted.
std::string quote_line(std::string_view text, Span span) {
  constexpr std::size_t reach = 48;
  const std::size_t at = std::min(span.offset, text.size());
  const std::size_t start = line_start(text, at);
  const std::size_t end = std::min(text.find('\n', at), text.size());
  if (start == end) return "";
  const std::size_t from = character_start(text, at - std::min(at - start, reach));
  const std::size_t to = character_start(text, std::min(end, at + reach));
  const std::string before = (from > start ? "…" : "") + on_one_line(text.substr(from, at - from));
  const std::string marked = on_one_line(text.substr(at, std::min(span.length, to - at)));
  return fmt::format("\n  {}{}{}\n  {}{}", before, on_one_line(text.substr(at, to - at)),
                     to < end ? "…" : "", std::string(display_width(before), ' '),
                     std::string(std::max<std::size_t>(display_width(marked), 1), '^'));
}

std::string hint_line(const std::string& hint) {
  return hint.empty() ? "" : "\nhint: " + hint;
}

std::string place_of(const Source& source, Span span) {
  const Position position = position_at(source.text, span.offset);
  return fmt::format("{}{}line {}, column {}: ", source.name, source.name.empty() ? "" : ", ",
                     position.line, position.column);
}

}  // namespace

Position position_at(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  Position position{static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1, 1};
  for (std::size_t at = line_start(text, offset); at < before.size(); ++position.column) {
    at += character_at(before, at).length;
  }
  return position;
}

Error::Error(const std::string& message, const std::string& hint)
    : std::runtime_error(message + hint_line(hint)), message_(message) {}

Error::Error(const std::string& message, const Source& source, Span span, const std::string& hint)
    : std::runtime_error(place_of(source, span) + message + quote_line(source.text, span) +
                         hint_line(hint)),
      message_(message),
      position_(position_at(source.text, span.offset)) {}

}  // namespace upsolve
