#pragma once

#include <string_view>

// Small questions about the text of programs and of their messages.

namespace upsolve::run {

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// What follows the first `marker`, up to the first of the characters `ends`. Empty without one.
std::string_view after(std::string_view text, std::string_view marker,
                       std::string_view ends = "\n");

/// `text` from its last `marker` on. Empty without one.
std::string_view from_last(std::string_view text, std::string_view marker);

/// `text` from the start of the last line that has `marker`. Empty without one.
std::string_view from_last_line_with(std::string_view text, std::string_view marker);

std::string_view first_line(std::string_view text);

}  // namespace upsolve::run
