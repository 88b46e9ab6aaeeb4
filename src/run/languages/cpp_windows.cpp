#include "run/languages/cpp_windows.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <utility>

#include "base/strings.h"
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
  const bool is_defined = is_among(tokens[at + 3].text, "{ const noexcept override final") ||
                          tokens.match(at + 3, {"-", ">"});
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

/// A source that uses either name in another way, or has its own, stays as it is.
std::string rescaled(std::string_view text, const Scale& scale) {
  const Tokens tokens(text, Syntax::c);
  EditedText edited(text);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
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

bool may_compile_on_windows(std::string_view errors) {
  // Here these are names for `long`, and there for `long long`.
  constexpr std::array<std::string_view, 6> names = {"int64_t",  "size_t",   "ptrdiff_t",
                                                     "intmax_t", "long int", "long unsigned"};
  return std::ranges::any_of(split_lines(errors), [&](std::string_view line) {
    if (!contains(line, "error: ") && !contains(line, "conflicting types")) return false;
    constexpr std::string_view wider = "long long";
    if (contains(line, "long long long")) return false;
    // Only functions and templates may be told apart by a type.
    const bool is_overload =
        contains(line, "redefinition") && (contains(line, "(") || contains(line, "<"));
    const bool is_clash = contains(line, "ambiguous") || is_overload || contains(line, wider);
    std::string rest(line);
    for (std::size_t at = 0; (at = rest.find(wider)) != std::string::npos;)
      rest.erase(at, wider.size());
    const auto is_named = [&](std::string_view name) { return contains(rest, name); };
    // Clang writes the plain type alone, in quotes.
    return is_clash && (std::ranges::any_of(names, is_named) || is_named("long'"));
  });
}

std::string_view missing_windows_name(std::string_view errors, std::string_view header) {
  if (is_among(lower_case(header), "conio.h direct.h intrin.h io.h process.h tchar.h windows.h"))
    return header;
  constexpr std::string_view functions =
      "scanf_s sscanf_s fscanf_s printf_s sprintf_s gets_s fopen_s freopen_s strcpy_s strncpy_s "
      "strcat_s strtok_s memcpy_s itoa _itoa ltoa _ltoa _i64toa _atoi64 _abs64 strrev _strrev "
      "strlwr _strlwr strupr _strupr stricmp _stricmp strcmpi _getchar_nolock _putchar_nolock "
      "_getc_nolock _putc_nolock _fread_nolock _fwrite_nolock";
  for (const std::string_view line : split_lines(errors)) {
    // The ways of the linker, of GCC in C++, of Clang in C++, and of both in C.
    for (const std::string_view name :
         {after(line, "undefined reference to `", "'"),
          contains(line, "' was not declared") ? after(line, "error: '", "'") : "",
          after(line, "error: use of undeclared identifier '", "'"),
          after(line, "error: implicit declaration of function '", "'"),
          after(line, "error: call to undeclared function '", "'")}) {
      if (is_among(name, functions)) return name;
    }
  }
  return {};
}

bool clashes_with_linux_name(std::string_view errors) {
  // Windows has none of the first headers, or its standard headers do not include them. The names
  // stand in headers that both systems have.
  constexpr std::string_view headers =
      "strings.h unistd.h select.h types.h sched.h mathcalls-narrow.h alloca.h sigstack.h";
  constexpr std::string_view names = "index rindex random srandom gamma drem exp10 kill";
  const auto is_on_a_clash = [](std::string_view line) {
    return std::ranges::any_of(std::array{"different kind of", "does not name a type",
                                          "previous de", "old declaration", "is hidden by"},
                               [&](std::string_view words) { return contains(line, words); });
  };
  return std::ranges::any_of(split_lines(errors), [&](std::string_view line) {
    if (!is_on_a_clash(line)) return false;
    const std::filesystem::path file = line.substr(0, line.find(':'));
    if (file.is_absolute() && is_among(file.filename().string(), headers)) return true;
    // The declaration is in quotes, as in 'int index [5]'.
    const Tokens declaration(after(line, "'", "'"), Syntax::c);
    return std::ranges::any_of(declaration,
                               [&](const Token& token) { return is_among(token.text, names); });
  });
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

std::string with_windows_scales(std::string_view text) {
  return rescaled(rescaled(text, small_rand), clock_in_milliseconds);
}

std::string with_windows_habits(std::string_view text) {
  return with_windows_scales(with_portable_integers(with_portable_formats(text)));
}

}  // namespace upsolve::run
