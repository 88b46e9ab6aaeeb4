#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "run/languages/tokens.h"

// Where a string ends in Rust, Go, JavaScript, Kotlin and C#. A mistake here could make code look
// like a string or a comment, and so hide a sign of chance.

namespace upsolve::run {

struct Literal {
  std::size_t length = 0;
  /// The expressions inside it, such as the x of "${x}". They are parts of the same text.
  std::vector<std::string_view> code;
};

/// Strings inside the code of strings are followed no deeper than this.
inline constexpr std::size_t deepest_literal = 16;

/// The string or character that `text` starts with, if any, with its prefix, such as the r of r"x".
/// `depth` is the number of strings around it.
std::optional<Literal> literal_at(std::string_view text, Syntax syntax, std::size_t depth);

/// The length of the JavaScript regular expression that `text` starts with, or 0. The tokens
/// `before` it tell such a slash from a division.
std::size_t regular_expression_length(std::string_view text, std::span<const Token> before);

}  // namespace upsolve::run
