#pragma once

#include <string>
#include <string_view>

// What C and C++ on Windows have, apart from a narrow `long`.

namespace upsolve::run {

/// The first format such as "%5I64d" in `text`, or nothing.
std::string_view windows_format_in(std::string_view text);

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
