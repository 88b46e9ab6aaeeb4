#pragma once

#include <string>

#include "format/format.h"
#include "format/input.h"

namespace upsolve::format {

/// The clean form of `input`: single spaces, and "\n" after every line.
std::string write_input(const Format& format, const Input& input);

}  // namespace upsolve::format
