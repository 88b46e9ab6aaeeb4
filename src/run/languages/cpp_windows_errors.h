#pragma once

#include <string_view>

#include "base/message.h"

// Compile errors of C and C++ that a judge on Windows may not have.

namespace upsolve::run {

/// A sentence that leads up to the compiler's error, or nothing if Windows would have it too.
Message why_it_may_compile_on_windows(std::string_view errors);

/// The header or function of Windows' C library that a compiler's errors miss, or nothing. `header`
/// is the one that was not found, if any.
std::string_view missing_windows_name(std::string_view errors, std::string_view header);

}  // namespace upsolve::run
