#include "run/languages/tokens.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "base/strings.h"
#include "run/languages/literals.h"
#include "run/languages/text_search.h"

namespace upsolve::run {
namespace {

bool is_word_character(char c) {
  const char lower = lower_case(c);
  const bool beyond_ascii = (c & 0x80) != 0;
  return (lower >= 'a' && lower <= 'z') || is_digit(c) || c == '_' || c == '$' || beyond_ascii;
}

/// The length of `text` up to the end of the first `closing` after `from`, or all of it.
std::size_t length_through(std::string_view text, std::string_view closing, std::size_t from) {
  const std::size_t found = text.find(closing, from);
  return found == std::string_view::npos ? text.size() : found + closing.size();
}

/// The length of a backslash and a line break at the start of `text`, or 0.
std::size_t continuation_length(std::string_view text) {
  for (const std::string_view form : {"\\\n", "\\\r\n"}) {
    if (text.starts_with(form)) return form.size();
  }
  return 0;
}

/// Of the /* comment */ that `text` starts with, where one may stand inside another.
std::size_t nested_comment_length(std::string_view text) {
  std::size_t at = 0;
  for (std::size_t depth = 0; at < text.size();) {
    const std::string_view two = text.substr(at, 2);
    at += two == "/*" || two == "*/" ? two.size() : 1;
    if (two == "/*") ++depth;
    if (two == "*/" && --depth == 0) break;
  }
  return at;
}

class Lexer {
 public:
  Lexer(Syntax syntax, std::vector<Token>& tokens) : syntax_(syntax), tokens_(tokens) {}

  void read(std::string_view text) {
    while (!text.empty()) {
      std::size_t length = gap_length(text);
      if (length == 0) {
        length = add_token(text);
      } else if (text[0] == '\n') {
        starts_line_ = true;
      }
      pass(text.substr(0, length));
      text.remove_prefix(length);
    }
  }

 private:
  /// The other languages' strings are read by literals.h.
  bool has_simple_strings() const {
    return syntax_ == Syntax::c || syntax_ == Syntax::java || syntax_ == Syntax::python;
  }

  void pass(std::string_view text) {
    for (const char c : text) {
      line_ += c == '\n' ? 1 : 0;
      column_ = c == '\n' ? 0 : column_ + 1;
    }
  }

  /// Of the white space or comment that `text` starts with, or 0.
  std::size_t gap_length(std::string_view text) const {
    if (is_space(text[0])) return 1;
    if (syntax_ != Syntax::python && text.starts_with("/*")) {
      const bool nests = syntax_ == Syntax::rust || syntax_ == Syntax::kotlin;
      return nests ? nested_comment_length(text) : length_through(text, "*/", 2);
    }
    if (!text.starts_with(syntax_ == Syntax::python ? "#" : "//")) return continuation_length(text);
    std::size_t length = 0;
    while (length < text.size() && text[length] != '\n') {
      const std::size_t joined =
          syntax_ == Syntax::c ? continuation_length(text.substr(length)) : 0;
      length += std::max<std::size_t>(joined, 1);
    }
    return length;
  }

  /// A quote that is never closed, as in the prose under an `#if 0`, ends with its line.
  std::size_t quoted_length(std::string_view text) const {
    const bool is_triple =
        syntax_ != Syntax::c && (text.starts_with(R"(""")") || text.starts_with("'''"));
    const std::string_view quote = text.substr(0, is_triple ? 3 : 1);
    std::size_t length = quote.size();
    while (length < text.size() && (is_triple || text[length] != '\n')) {
      const std::string_view rest = text.substr(length);
      if (rest.starts_with(quote)) return length + quote.size();
      length += rest[0] == '\\' ? std::max<std::size_t>(continuation_length(rest), 2) : 1;
    }
    return std::min(length, text.size());
  }

  /// R"end(…)end", from its first quote.
  static std::size_t raw_string_length(std::string_view text) {
    const std::size_t open = std::min(text.find('('), text.size());
    return length_through(text, ")" + std::string(text.substr(1, open - 1)) + '"', open);
  }

  /// 1'000, 0x1FL, 1.5e9.
  std::size_t number_length(std::string_view text) const {
    std::size_t length = 1;
    for (; length < text.size(); ++length) {
      const bool is_separator = syntax_ == Syntax::c && text[length] == '\'' &&
                                length + 1 < text.size() && is_word_character(text[length + 1]);
      // Not the dot of 0..n, or of Kotlin's 5.toLong().
      const bool is_point =
          text[length] == '.' &&
          (has_simple_strings() || (length + 1 < text.size() && is_digit(text[length + 1])));
      if (!is_word_character(text[length]) && !is_point && !is_separator) break;
    }
    return length;
  }

  /// The word that ends just where `text` starts, such as the f of f"{x}". Often empty.
  std::string_view prefix_of(std::string_view text) const {
    if (tokens_.empty() || tokens_.back().kind != Token::Kind::word) return {};
    const std::string_view word = tokens_.back().text;
    return word.data() + word.size() == text.data() ? word : std::string_view();
  }

  bool expects_header() const {
    const std::size_t count = tokens_.size();
    if (syntax_ != Syntax::c || count < 2 || starts_line_) return false;
    const std::string_view first = tokens_[count - 2].text;
    const std::string_view second = tokens_[count - 1].text;
    return (first == "#" && is_among(second, "include include_next import")) ||
           (first.starts_with("__has_include") && second == "(");
  }

  std::pair<Token::Kind, std::size_t> measure(std::string_view text) const {
    using Kind = Token::Kind;
    if (text[0] == '<' && expects_header()) {
      return {Kind::literal, length_through(first_line(text), ">", 1)};
    }
    if (text[0] == '"' && syntax_ == Syntax::c && is_among(prefix_of(text), "R LR uR UR u8R")) {
      return {Kind::literal, raw_string_length(text)};
    }
    if (has_simple_strings() && (text[0] == '"' || text[0] == '\'')) {
      return {Kind::literal, quoted_length(text)};
    }
    if (is_digit(text[0])) return {Kind::number, number_length(text)};
    if (!is_word_character(text[0])) return {Kind::mark, 1};
    const auto length = std::ranges::find_if_not(text, is_word_character) - text.begin();
    return {Kind::word, static_cast<std::size_t>(length)};
  }

  /// Returns its length.
  std::size_t add_token(std::string_view text) {
    if (const auto literal =
            has_simple_strings() ? std::nullopt : literal_at(text, syntax_, depth_)) {
      add_literal(text.substr(0, literal->length), literal->code);
      return literal->length;
    }
    if (syntax_ == Syntax::javascript && depth_ < deepest_literal) {
      if (const std::size_t length = regular_expression_length(text, tokens_); length > 0) {
        // Only a parser could rule out two divisions, so what is between is read as code too.
        add_literal(text.substr(0, length), {text.substr(1, length - 2)});
        return length;
      }
    }
    const auto [kind, length] = measure(text);
    const bool has_code = kind == Token::Kind::literal && syntax_ == Syntax::python &&
                          is_among(lower_case(prefix_of(text)), "f fr rf");
    text = text.substr(0, length);
    tokens_.push_back({kind, text, line_, column_, std::exchange(starts_line_, false)});
    if (has_code) add_code_in_braces(text);
    return length;
  }

  void add_literal(std::string_view text, const std::vector<std::string_view>& code) {
    tokens_.push_back(
        {Token::Kind::literal, text, line_, column_, std::exchange(starts_line_, false)});
    Lexer inner = *this;
    ++inner.depth_;
    const char* passed = text.data();
    for (const std::string_view expression : code) {
      inner.pass({passed, expression.begin()});
      inner.read(expression);
      passed = expression.data() + expression.size();
    }
  }

  void add_code_in_braces(std::string_view text) {
    std::size_t depth = 0;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (text[at] == '{' && depth++ == 0) start = at + 1;
      if (depth == 0) continue;
      if (text[at] == '}') --depth;
      // Since Python 3.12 the code may hold the string's own quote, and then the token ends early.
      const bool closes = depth == 0 || at + 1 == text.size();
      if (!closes || at < start) continue;
      const std::size_t first = tokens_.size();
      Lexer inner = *this;
      inner.read(text.substr(start, at - start));
      for (std::size_t added = first; added < tokens_.size(); ++added) {
        tokens_[added].starts_line = false;
      }
      cut_format_spec(first, text.substr(start, at - start));
    }
  }

  /// The tokens from `first` on are those of `code`. What follows the colon of {x:>{width}} is
  /// text.
  void cut_format_spec(std::size_t first, std::string_view code) {
    int depth = 0;
    for (std::size_t at = first; at < tokens_.size(); ++at) {
      const std::string_view text = tokens_[at].text;
      if (is_among(text, "( [ {")) ++depth;
      if (is_among(text, ") ] }")) --depth;
      if (depth > 0 || text != ":") continue;
      tokens_.resize(at);
      return add_code_in_braces({text.end(), code.end()});
    }
  }

  Syntax syntax_;
  std::vector<Token>& tokens_;
  std::size_t line_ = 1;
  std::size_t column_ = 0;
  bool starts_line_ = true;
  std::size_t depth_ = 0;  ///< How many strings are around the text.
};

}  // namespace

Tokens::Tokens(std::string_view text, Syntax syntax) {
  Lexer(syntax, tokens_).read(text);
}

bool Tokens::match(std::size_t at, std::initializer_list<std::string_view> texts) const {
  return std::ranges::all_of(texts,
                             [&](std::string_view text) { return (*this)[at++].text == text; });
}

std::size_t Tokens::find(std::string_view text) const {
  return static_cast<std::size_t>(std::ranges::find(tokens_, text, &Token::text) - tokens_.begin());
}

std::size_t Tokens::closing(std::size_t at) const {
  for (std::size_t depth = 0; at < size(); ++at) {
    if (is_among(tokens_[at].text, "( [ {")) ++depth;
    if (is_among(tokens_[at].text, ") ] }") && --depth == 0) break;
  }
  return std::min(at, size());
}

bool is_among(std::string_view word, std::string_view list) {
  if (word.empty() || contains(word, " ")) return false;
  for (std::size_t at = 0; (at = list.find(word, at)) != std::string_view::npos; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

}  // namespace upsolve::run
