#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "run/languages/text_search.h"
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

/// What may stand in a format of printf between the % and the size.
inline constexpr std::string_view format_flags = "-+ #0123456789.*";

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

/// The words of C++ after which an expression may start.
inline bool may_precede_expression(std::string_view word) {
  return is_among(word, "return else do case throw and or not xor bitand bitor compl not_eq");
}

/// Where the name at `at` starts, with any `std::` or `::` before it. Nothing if it is a member, or
/// in some other namespace.
inline std::optional<std::size_t> start_of_library_name(const Tokens& tokens, std::size_t at) {
  if (tokens[at - 1].text == "." || tokens.match(at - 2, {"-", ">"})) return std::nullopt;
  if (tokens.match(at - 3, {"std", ":", ":"})) at -= 3;
  if (!tokens.match(at - 2, {":", ":"})) return at;
  const Token& scope = tokens[at - 3];
  const bool is_named = scope.kind == Token::Kind::word && !may_precede_expression(scope.text);
  return is_named ? std::nullopt : std::optional(at - 2);
}

/// True for the name in `using std::rand;`.
inline bool is_used_from_std(const Tokens& tokens, std::size_t at) {
  return tokens.match(at - 4, {"using", "std", ":", ":"}) && tokens[at + 1].text == ";";
}

/// True if a directive defines, removes or tests the name at `at`.
inline bool is_macro_name(const Tokens& tokens, std::size_t at) {
  return tokens[at - 2].text == "#" && is_among(tokens[at - 1].text, "define undef ifdef ifndef");
}

inline bool is_in_directive(const Tokens& tokens, std::size_t at) {
  while (at > 0 && !tokens[at].starts_line) --at;
  return tokens[at].text == "#";
}

}  // namespace upsolve::run
