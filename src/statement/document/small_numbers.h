#pragma once

#include <set>
#include <string_view>
#include <vector>

// The ways in which statements write a number between 0 and 1. A sentence is in lower case.

namespace upsolve::statement {

/// Each 10^{-6}, 5*10^{-7}, 2^{-20}, 1e-6, 0.001 and 0.1% in `sentence`. None if one cannot be read
/// whole.
std::vector<double> small_numbers_in(std::string_view sentence);

/// 1e-6 for "at least 6 digits after the decimal point", or "accurate to six decimal places".
std::set<double> errors_of_digits(std::string_view sentence);

}  // namespace upsolve::statement
