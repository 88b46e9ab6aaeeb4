#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "run/languages/tokens.h"

// What the rewritings of a C or C++ source share.

namespace upsolve::run {

/// A copy of a text, with some of its parts replaced. They come in order.
class EditedText {
 public:
  explicit EditedText(std::string_view text) : rest_(text) {}

  void replace(std::string_view part, std::string_view by) {
    result_.append(rest_.begin(), part.begin()).append(by);
    rest_ = {part.end(), rest_.end()};
  }

  std::string text() const { return result_ + std::string(rest_); }

 private:
  std::string_view rest_;
  std::string result_;
};

/// True if a format of printf may be split over two strings, as in "%" "ld".
inline bool splits_formats(const Tokens& tokens) {
  return std::ranges::any_of(tokens,
                             [](const Token& token) { return token.text.ends_with("%\""); });
}

/// True if the string at `literal` goes to puts or to cout, which print a format as it is.
inline bool is_plain_text(const Tokens& tokens, std::size_t literal) {
  for (std::size_t at = literal; at > 0 && !is_among(tokens[at].text, "; { } , define"); --at) {
    const Token& before = tokens[at - 1];
    if (before.text == "cout") return true;
    const bool is_call = tokens[at].text == "(" && before.kind == Token::Kind::word;
    if (is_call && tokens.closing(at) > literal) return is_among(before.text, "puts fputs");
  }
  return false;
}

/// True if a directive defines, removes or tests the name at `at`.
inline bool is_macro_name(const Tokens& tokens, std::size_t at) {
  return tokens[at - 2].text == "#" && is_among(tokens[at - 1].text, "define undef ifdef ifndef");
}

}  // namespace upsolve::run
