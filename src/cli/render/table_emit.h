#pragma once

#include <string>

#include "base/message.h"
#include "pattern/model/guess.h"
#include "tabulate/input_template.h"
#include "tabulate/ranges.h"

namespace upsolve::cli {

/// A whole program that reads an input and prints what the guess gives. Python is exact. C++ works
/// in 128 bits, and stops with a message rather than overflow. Both stop where the guess says
/// nothing. Throws an Error if an answer is not printable text.
std::string emit_guess(const pattern::Guess& guess, const tabulate::Ranges& ranges,
                       const tabulate::InputLayout& layout, bool python, Language language);

}  // namespace upsolve::cli
