#pragma once

#include <string>
#include <string_view>

// What C and C++ on Windows have, apart from a narrow `long`.

namespace upsolve::run {

/// The first format such as "%5I64d" in `text`, or nothing.
std::string_view windows_format_in(std::string_view text);

/// The edits that may mistake a name, and so break the build.
struct WindowsEdits {
  bool integers = true;  ///< `long long` for `__int64`, and likewise for the smaller sizes.
  bool scales = true;    ///< A rand() of at most 32767, and a clock() in milliseconds.
};

/// A source that does here what `text` does on Windows. It always has %lld for %I64d. Lines keep
/// their numbers.
std::string with_windows_habits(std::string_view text, WindowsEdits edits = {});

}  // namespace upsolve::run
