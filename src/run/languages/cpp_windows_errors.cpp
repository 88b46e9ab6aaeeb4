#include "run/languages/cpp_windows_errors.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <string>

#include "base/strings.h"
#include "run/languages/text_search.h"
#include "run/languages/tokens.h"

namespace upsolve::run {
namespace {

/// True if the errors may come only from names such as `int64_t` standing for `long` here.
bool mixes_long_types(std::string_view errors) {
  // Here these are names for `long`, and there for `long long`.
  constexpr std::array<std::string_view, 6> names = {"int64_t",  "size_t",   "ptrdiff_t",
                                                     "intmax_t", "long int", "long unsigned"};
  return std::ranges::any_of(split_lines(errors), [&](std::string_view line) {
    if (!contains(line, "error: ") && !contains(line, "conflicting types")) return false;
    constexpr std::string_view wider = "long long";
    if (contains(line, "long long long")) return false;
    // The fast types, which mt19937 gives, are `long` here and `int` there.
    if (contains(line, "no matching") &&
        (contains(line, "int_fast") || contains(line, "::result_type")))
      return true;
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

/// True if a compiler's line quotes a name that Windows lacks, as in 'int index [5]'.
bool quotes_linux_function(std::string_view line) {
  const Tokens quoted(after(line, "'", "'"), Syntax::c);
  return std::ranges::any_of(quoted, [](const Token& token) {
    return is_among(token.text, "index rindex random srandom gamma drem exp10 kill");
  });
}

/// True if a name of the program's own clashes with one that only Linux's C library may have.
bool clashes_with_linux_name(std::string_view errors) {
  // Windows has none of these headers, or its standard headers do not include them.
  constexpr std::string_view headers =
      "strings.h unistd.h select.h types.h sched.h mathcalls-narrow.h alloca.h sigstack.h";
  const bool is_ambiguous = contains(errors, "' is ambiguous");
  bool names_linux_function = false;
  for (const std::string_view line : split_lines(errors)) {
    if (contains(line, "error: ")) names_linux_function = quotes_linux_function(line);
    // A function hides a struct of its name, and GCC shows no place for that.
    if (names_linux_function && contains(line, "does not name a type")) return true;
    const std::filesystem::path file = line.substr(0, line.find(':'));
    if (!contains(file.string(), "/usr/include/")) continue;
    const bool is_clash = is_ambiguous || contains(line, "error: ") ||
                          contains(line, "previous de") || contains(line, "old declaration") ||
                          contains(line, "is hidden by");
    if (is_clash && (names_linux_function || is_among(file.filename().string(), headers)))
      return true;
  }
  return false;
}

}  // namespace

Message why_it_may_compile_on_windows(std::string_view errors) {
  if (clashes_with_linux_name(errors))
    return msg(
        "this does not compile here, perhaps because this system's C library uses the same name. "
        "On the judge's Windows the name may be free. Choose another one:");
  if (!mixes_long_types(errors)) return {};
  return msg(
      "this does not compile here, but may on the judge, where names such as int64_t and size_t "
      "stand for other types. Give both values one type:");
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

}  // namespace upsolve::run
