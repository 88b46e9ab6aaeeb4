#include "run/languages/cpp_windows.h"

#include <cstddef>
#include <optional>
#include <utility>

#include "base/strings.h"
#include "run/languages/cpp_conditions.h"
#include "run/languages/cpp_edits.h"
#include "run/languages/text_search.h"
#include "run/languages/tokens.h"

namespace upsolve::run {
namespace {

constexpr std::string_view windows_size = "I64";
constexpr std::pair<std::string_view, std::string_view> sized_integers[] = {
    {"__int8", "char"}, {"__int16", "short"}, {"__int32", "int"}, {"__int64", "long long"}};

/// True at the name in `#ifdef NAME`, `defined NAME` and `defined(NAME)`.
bool is_tested_name(const Tokens& tokens, std::size_t at) {
  return is_among(tokens[at - 1].text, "ifdef ifndef defined") ||
         tokens.match(at - 2, {"defined", "("});
}

/// Where a plain call, such as rand(), of a library function at `at` starts: at `std::`, if it has
/// that.
std::optional<std::size_t> start_of_plain_call(const Tokens& tokens, std::size_t at) {
  // Any other word before it is the type in a declaration, or the name of a directive.
  const Token& before = tokens[at - 1];
  const bool may_precede_call = before.kind != Token::Kind::word ||
                                may_precede_expression(before.text) ||
                                is_macro_name(tokens, at - 1) || tokens[at].starts_line;
  const bool is_defined = !is_in_directive(tokens, at) &&
                          (is_among(tokens[at + 3].text, "{ const noexcept override final") ||
                           tokens.match(at + 3, {"-", ">"}));
  if (!tokens.match(at + 1, {"(", ")"}) || !may_precede_call || is_defined) return std::nullopt;
  return start_of_library_name(tokens, at);
}

/// A function whose results have another scale on Windows, and the macro that states the scale.
struct Scale {
  std::string_view function;
  std::string_view macro;
  std::string_view value;  ///< Of the macro.
  std::string_view before_call;
  std::string_view after_call;
};

constexpr Scale small_rand{"rand", "RAND_MAX", "32767", "(32767 & ", ")"};
constexpr Scale clock_in_milliseconds{"clock", "CLOCKS_PER_SEC", "1000L", "(", " / 1000)"};

/// A source that uses either name in another way, or has its own, stays as it is. So does one that
/// may allow for each system's scale: its branch for this system expects the scale that it gets.
std::string rescaled(std::string_view text, const Scale& scale) {
  const Tokens tokens(text, Syntax::c);
  EditedText edited(text);
  OpenConditions conditions;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    conditions.pass(tokens, at);
    const bool may_be_on_scale = tokens[at].kind == Token::Kind::number ||
                                 is_among(tokens[at].text, "true false") ||
                                 tokens[at].text == scale.function;
    if (may_be_on_scale && conditions.depends_on_system()) return std::string(text);
    if (tokens[at].text == scale.macro) {
      if (is_among(tokens[at - 1].text, "define undef")) return std::string(text);
      if (!is_tested_name(tokens, at)) edited.replace(tokens[at].text, scale.value);
    } else if (tokens[at].text == scale.function && !is_used_from_std(tokens, at)) {
      const std::optional<std::size_t> start = start_of_plain_call(tokens, at);
      if (!start) return std::string(text);
      edited.replace(tokens[*start].text.substr(0, 0), scale.before_call);
      edited.replace(tokens[at + 2].text, ")" + std::string(scale.after_call));
    }
  }
  return edited.text();
}

std::string with_portable_formats(std::string_view text) {
  const Tokens tokens(text, Syntax::c);
  const bool joins_formats = splits_formats(tokens);
  EditedText edited(text);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.kind != Token::Kind::literal || !contains(token.text, windows_size) ||
        is_plain_text(tokens, at)) {
      continue;
    }
    // As in "%" "I64d".
    if (joins_formats && token.text.substr(1).starts_with(windows_size))
      edited.replace(token.text.substr(1, windows_size.size()), "ll");
    for (std::string_view rest = token.text;;) {
      const std::string_view format = windows_format_in(rest);
      if (format.empty()) break;
      edited.replace(format.substr(format.find(windows_size), windows_size.size()), "ll");
      rest = {format.end(), rest.end()};
    }
  }
  return edited.text();
}

std::string with_portable_integers(std::string_view text) {
  const Tokens tokens(text, Syntax::c);
  EditedText edited(text);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    // A source may declare the name itself, for compilers that lack it.
    const bool ends_typedef = is_among(tokens[at - 1].text, "char short int long int64_t") &&
                              is_among(tokens[at + 1].text, "; ,");
    const bool is_declared = is_macro_name(tokens, at) || ends_typedef ||
                             tokens[at - 1].text == "using" || is_tested_name(tokens, at);
    for (const auto& [name, type] : sized_integers) {
      if (tokens[at].text == name && !is_declared) edited.replace(tokens[at].text, type);
    }
  }
  return edited.text();
}

}  // namespace

std::string_view windows_format_in(std::string_view text) {
  for (std::size_t at = 1; (at = text.find(windows_size, at)) != std::string_view::npos; ++at) {
    const std::size_t start = text.find_last_not_of(format_flags, at - 1);
    const std::size_t letter = at + windows_size.size();
    if (start == std::string_view::npos) continue;
    // "%%" is a plain percent sign.
    const std::size_t percent_signs = start - text.find_last_not_of('%', start);
    if (percent_signs % 2 == 1 && is_among(text.substr(letter, 1), "d i u x X o")) {
      return text.substr(start, letter + 1 - start);
    }
  }
  return {};
}

std::string with_windows_habits(std::string_view text, WindowsEdits edits) {
  std::string edited = with_portable_formats(text);
  if (edits.integers) edited = with_portable_integers(edited);
  return edits.scales ? rescaled(rescaled(edited, small_rand), clock_in_milliseconds) : edited;
}

}  // namespace upsolve::run
