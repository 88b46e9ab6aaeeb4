#include "run/languages/cpp_long.h"

#include <set>
#include <utility>

#include "base/strings.h"
#include "run/languages/cpp_conditions.h"
#include "run/languages/cpp_edits.h"
#include "run/languages/text_search.h"
#include "run/languages/tokens.h"

namespace upsolve::run {
namespace {

bool ends_directive(const Tokens& tokens, std::size_t at) {
  return tokens[at + 1].starts_line && is_in_directive(tokens, at);
}

/// What replaces the `long` at `at`. The words of a type may come in any order.
std::string narrowed_type(const Tokens& tokens, std::size_t at, bool int_is_macro) {
  const auto is_part = [&](std::size_t other) {
    return is_among(tokens[other].text, "long int signed unsigned double const volatile static") &&
           !is_macro_name(tokens, other);
  };
  std::size_t first = at;
  while (is_part(first - 1) && !ends_directive(tokens, first - 1)) --first;
  std::size_t end = at + 1;
  while (is_part(end) && !ends_directive(tokens, end - 1)) ++end;
  bool is_complete = false;
  for (std::size_t other = first; other < end; ++other) {
    if (other != at && is_among(tokens[other].text, "long double")) return "long";
    is_complete = is_complete || is_among(tokens[other].text, "int signed unsigned");
  }
  if (is_complete) return "";
  return int_is_macro ? "signed" : "int";
}

/// 1L is 1, and 1UL is 1U. A number that needs 64 bits keeps them, as it does on Windows.
std::string narrowed_number(std::string_view text) {
  const std::string lower = lower_case(text);
  const std::size_t digits = lower.find_last_not_of("ul") + 1;
  const std::string_view allowed = lower.starts_with("0x") ? "0123456789abcdefx'" : "0123456789b'";
  const std::string_view suffix = std::string_view(lower).substr(digits);
  if (!is_among(suffix, "l ul lu") || lower.find_first_not_of(allowed) != digits) {
    return std::string(text);
  }
  return std::string(text.substr(0, digits)) + (suffix == "l" ? "" : "U");
}

/// "%5ld" is "%5d". In a program that joins "%" to other strings, "ld" is "d" too.
std::string narrowed_formats(std::string_view literal, bool joins_formats) {
  std::string text(literal);
  if (joins_formats && is_among(literal, R"("ld" "li" "lu" "lx")")) return text.erase(1, 1);
  for (std::size_t at = 0; (at = text.find('%', at)) != std::string::npos; ++at) {
    at = text.find_first_not_of(format_flags, at + 1);
    if (at == std::string::npos) break;
    if (text[at] == 'l' && is_among(text.substr(at + 1, 1), "d i u x X o")) text.erase(at, 1);
  }
  return text;
}

std::string narrowed_name(const Tokens& tokens, std::size_t at) {
  const std::string_view name = tokens[at].text;
  if (is_among(name,
               "LONG_MAX LONG_MIN LONG_WIDTH ULONG_MAX ULONG_WIDTH __LONG_MAX__ __LONG_WIDTH__ "
               "__SIZEOF_LONG__")) {
    constexpr std::string_view wide = "LONG";
    return std::string(name).replace(name.find(wide), wide.size(), "INT");
  }
  if (name == "ldiv_t") return "div_t";
  if (tokens[at + 1].text != "(") return std::string(name);
  if (name == "ldiv") return "div";
  if (name == "atol") return "atoi";
  if (name == "stol") return "stoi";
  const bool counts_bits = is_among(
      name, "__builtin_popcountl __builtin_clzl __builtin_ctzl __builtin_ffsl __builtin_parityl");
  return std::string(name.substr(0, name.size() - (counts_bits ? 1 : 0)));
}

/// What narrows the result of the library's function `name`. A cast says `signed`, because `int`
/// may be a macro for `long long`.
std::string_view cast_for(std::string_view name) {
  if (is_among(name, "labs lround lroundf lroundl lrint lrintf lrintl strtol")) return "(signed)";
  return is_among(name, "strtoul stoul") ? "(unsigned)" : "";
}

/// True if the program has a variable of that name.
bool is_used_without_call(const Tokens& tokens, std::string_view name) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].text == name && tokens[at + 1].text != "(" && !is_used_from_std(tokens, at))
      return true;
  }
  return false;
}

std::set<std::string_view> macros_of(const Tokens& tokens) {
  std::set<std::string_view> names;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens.match(at, {"#", "define"})) names.insert(tokens[at + 2].text);
  }
  return names;
}

/// The part of the source that changes for the token at `at`, and what replaces it. Often the two
/// are equal.
std::pair<std::string_view, std::string> narrowing_at(const Tokens& tokens, std::size_t at,
                                                      bool int_is_macro, bool joins_formats) {
  const std::string_view text = tokens[at].text;
  if (tokens[at].kind == Token::Kind::number) return {text, narrowed_number(text)};
  if (tokens[at].kind == Token::Kind::literal) {
    if (contains(text, "%") && is_plain_text(tokens, at)) return {};
    return {text, narrowed_formats(text, joins_formats)};
  }
  if (text == "long") return {text, narrowed_type(tokens, at, int_is_macro)};
  const std::string_view cast = cast_for(text);
  if (cast.empty()) return {text, narrowed_name(tokens, at)};
  const std::optional<std::size_t> start = start_of_library_name(tokens, at);
  if (!start || tokens[at + 1].text != "(" || is_used_without_call(tokens, text)) return {};
  return {tokens[*start].text.substr(0, 0), std::string(cast)};
}

}  // namespace

std::string with_narrow_long(std::string_view text) {
  const Tokens tokens(text, Syntax::c);
  const std::set<std::string_view> macros = macros_of(tokens);
  const bool joins_formats = splits_formats(tokens);
  EditedText edited(text);
  bool is_for_preprocessor = false;  // As in `#if __cplusplus >= 201703L`.
  OpenConditions conditions;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.starts_line)
      is_for_preprocessor = token.text == "#" && tokens[at + 1].text != "define";
    conditions.pass(tokens, at);
    // A macro called `long` is nearly always for `long long`.
    if (is_for_preprocessor || token.kind == Token::Kind::mark || macros.contains(token.text))
      continue;
    const auto [old_text, new_text] =
        narrowing_at(tokens, at, macros.contains("int"), joins_formats);
    // Windows may compile another branch than this machine does, and its fast types are narrower.
    if ((old_text != new_text && conditions.depends_on_system()) ||
        is_among(token.text, "int_fast16_t int_fast32_t uint_fast16_t uint_fast32_t"))
      return std::string(text);
    if (old_text != new_text) edited.replace(old_text, new_text);
  }
  return edited.text();
}

}  // namespace upsolve::run
