#pragma once

#include <string>
#include <string_view>

// What C and C++ on Windows have, apart from a narrow `long`.

namespace upsolve::run {

/// The first format such as "%5I64d" in `text`, or nothing.
std::string_view windows_format_in(std::string_view text);

/// True if a compiler's errors may come only from `int64_t` or `size_t` not being `long long` here.
bool may_compile_on_windows(std::string_view errors);

/// The header or function of Windows' C library that a compiler's errors miss, or nothing. `header`
/// is the one that was not found, if any.
std::string_view missing_windows_name(std::string_view errors, std::string_view header);

/// True if a name of the program's own clashes with one that Linux's C library has, and that of
/// Windows may lack.
bool clashes_with_linux_name(std::string_view errors);

/// The source with %lld for %I64d. Only strings change, so it compiles if `text` does.
std::string with_portable_formats(std::string_view text);

/// The source with `long long` for `__int64`, and likewise for the smaller sizes.
std::string with_portable_integers(std::string_view text);

/// The source with a rand() of at most 32767, and a clock() in milliseconds.
std::string with_windows_scales(std::string_view text);

/// All three edits, for a source that does here what `text` does on Windows. Lines keep their
/// numbers.
std::string with_windows_habits(std::string_view text);

}  // namespace upsolve::run
