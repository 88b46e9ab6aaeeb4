#pragma once

#include <string>
#include <string_view>

namespace upsolve::run {

// Small questions about the text of programs and of their messages.

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// What follows the first `marker`, up to the first of the characters `ends`. Empty without one.
std::string_view after(std::string_view text, std::string_view marker,
                       std::string_view ends = "\n");

/// `text` from its last `marker` on. Empty without one.
std::string_view from_last(std::string_view text, std::string_view marker);

bool is_utf8(std::string_view text);

struct JavaOutline {
  /// The name that the file must have, less ".java". Empty if any will do.
  std::string public_type;
  /// The class to start, such as "week1.Main". Empty if there is no main method.
  std::string main_class;
};

JavaOutline outline_java(std::string_view text);

}  // namespace upsolve::run
