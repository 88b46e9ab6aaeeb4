#include "run/languages/literals.h"

#include <algorithm>
#include <string>

#include "base/utf8.h"
#include "run/languages/text_search.h"

namespace upsolve::run {
namespace {

/// One way to write a string.
struct Quoting {
  std::size_t opening_length = 1;
  std::string closing;
  bool has_escapes = true;
  bool spans_lines = false;
  /// What starts an expression inside it. A "}" ends that.
  std::string_view code_opening;
  /// True if "" stands for a quote.
  bool doubles_quotes = false;
};

/// How many characters from `from` on are among `characters`.
std::size_t run_length(std::string_view text, std::size_t from, std::string_view characters) {
  return std::min(text.find_first_not_of(characters, from), text.size()) - from;
}

std::optional<Quoting> plain_quoting(std::string_view text) {
  if (text[0] != '"' && text[0] != '\'') return std::nullopt;
  return Quoting{.closing = std::string(1, text[0])};
}

std::optional<Quoting> rust_quoting(std::string_view text) {
  if (text[0] == '"') return Quoting{.closing = "\"", .spans_lines = true};
  if (text[0] == '\'' && text.size() > 1) {
    // 'a' is a character, and 'a is a lifetime.
    const bool closes = text.substr(1 + character_at(text, 1).length).starts_with('\'');
    return closes || text[1] == '\\' ? plain_quoting(text) : std::nullopt;
  }
  for (const std::string_view prefix : {"r", "br", "cr"}) {
    if (!text.starts_with(prefix)) continue;
    const std::size_t hashes = run_length(text, prefix.size(), "#");
    if (!text.substr(prefix.size() + hashes).starts_with('"')) continue;
    return Quoting{.opening_length = prefix.size() + hashes + 1,
                   .closing = '"' + std::string(hashes, '#'),
                   .has_escapes = false,
                   .spans_lines = true};
  }
  return std::nullopt;
}

std::optional<Quoting> kotlin_quoting(std::string_view text) {
  if (text.starts_with(R"(""")")) {
    return Quoting{.opening_length = 3,
                   .closing = R"(""")",
                   .has_escapes = false,
                   .spans_lines = true,
                   .code_opening = "${"};
  }
  return text[0] == '"' ? Quoting{.closing = "\"", .code_opening = "${"} : plain_quoting(text);
}

std::optional<Quoting> csharp_quoting(std::string_view text) {
  const std::string_view prefix = text.substr(0, run_length(text, 0, "$@"));
  const std::size_t quotes = run_length(text, prefix.size(), "\"");
  if (quotes == 0) return plain_quoting(text);
  const bool is_verbatim = contains(prefix, "@");
  const bool is_raw = !is_verbatim && quotes >= 3;
  const std::size_t used = is_raw ? quotes : 1;
  return Quoting{.opening_length = prefix.size() + used,
                 .closing = std::string(used, '"'),
                 .has_escapes = !is_verbatim && !is_raw,
                 .spans_lines = is_verbatim || is_raw,
                 .code_opening = prefix.starts_with("$$") ? "{{"
                                 : contains(prefix, "$")  ? "{"
                                                          : "",
                 .doubles_quotes = is_verbatim};
}

std::optional<Quoting> quoting_at(std::string_view text, Syntax syntax) {
  if (syntax == Syntax::rust) return rust_quoting(text);
  if (syntax == Syntax::kotlin) return kotlin_quoting(text);
  if (syntax == Syntax::csharp) return csharp_quoting(text);
  if (text[0] != '`') return plain_quoting(text);
  if (syntax == Syntax::go)
    return Quoting{.closing = "`", .has_escapes = false, .spans_lines = true};
  return Quoting{.closing = "`", .spans_lines = true, .code_opening = "${"};
}

/// The expression that `text` starts with, up to the brace that ends it.
std::string_view embedded_code(std::string_view text, Syntax syntax, std::size_t depth) {
  std::size_t open_braces = 0;
  std::size_t at = 0;
  while (at < text.size() && (text[at] != '}' || open_braces > 0)) {
    if (text[at] == '{') ++open_braces;
    if (text[at] == '}') --open_braces;
    const std::optional<Literal> inner = literal_at(text.substr(at), syntax, depth);
    at += inner ? inner->length : 1;
  }
  return text.substr(0, at);
}

/// True if `tokens` end with the bracket of `if (…)` or of a loop.
bool ends_with_condition(std::span<const Token> tokens) {
  std::size_t depth = 0;
  for (std::size_t at = tokens.size() - 1; at > 0; --at) {
    if (tokens[at].text == ")") ++depth;
    if (tokens[at].text == "(" && --depth == 0)
      return is_among(tokens[at - 1].text, "if for while");
  }
  return false;
}

/// True for "i++" and "i--", but not for "i++ +" or "i+++".
bool ends_with_increment(std::span<const Token> tokens) {
  std::size_t first = tokens.size() - 1;
  while (first > 0 && tokens[first - 1].text == tokens[first].text &&
         tokens[first - 1].text.data() + 1 == tokens[first].text.data())
    --first;
  return (tokens.size() - first) % 2 == 0;
}

/// In JavaScript. A slash after a value divides it.
bool ends_with_value(std::span<const Token> tokens) {
  if (tokens.empty()) return false;
  const std::string_view last = tokens.back().text;
  const Token before = tokens.size() > 1 ? tokens[tokens.size() - 2] : Token();
  if (tokens.back().kind != Token::Kind::mark) {
    return before.text == "." ||
           !is_among(last, "return typeof case else of in do void throw yield await default");
  }
  if (last == "+" || last == "-") return ends_with_increment(tokens);
  if (last == ".") return before.kind == Token::Kind::number;  // As in "1. / 2".
  return last == "]" || (last == ")" && !ends_with_condition(tokens));
}

}  // namespace

std::optional<Literal> literal_at(std::string_view text, Syntax syntax, std::size_t depth) {
  const std::optional<Quoting> quoting = quoting_at(text, syntax);
  if (!quoting) return std::nullopt;
  const std::string_view opening = depth < deepest_literal ? quoting->code_opening : "";
  Literal literal;
  std::size_t at = quoting->opening_length;
  while (at < text.size() && (quoting->spans_lines || text[at] != '\n')) {
    const std::string_view rest = text.substr(at);
    if ((quoting->has_escapes && rest[0] == '\\') || (opening == "{" && rest.starts_with("{{")) ||
        (quoting->doubles_quotes && rest.starts_with("\"\""))) {
      at += 2;
    } else if (rest.starts_with(quoting->closing)) {
      // In """a"""", the first of the four quotes is a part of the string.
      at += quoting->closing.starts_with("\"\"") ? run_length(rest, 0, "\"")
                                                 : quoting->closing.size();
      break;
    } else if (!opening.empty() && rest.starts_with(opening)) {
      literal.code.push_back(embedded_code(rest.substr(opening.size()), syntax, depth + 1));
      at += opening.size() + literal.code.back().size();
    } else {
      ++at;
    }
  }
  literal.length = std::min(at, text.size());
  return literal;
}

std::size_t regular_expression_length(std::string_view text, std::span<const Token> before) {
  if (text[0] != '/' || ends_with_value(before)) return 0;
  bool in_brackets = false;
  for (std::size_t at = 1; at < text.size() && text[at] != '\n'; ++at) {
    if (text[at] == '/' && !in_brackets) return at + 1;
    if (text[at] == '[' || text[at] == ']') in_brackets = text[at] == '[';
    if (text[at] == '\\') ++at;
  }
  return 0;
}

}  // namespace upsolve::run
