#pragma once

#include <optional>
#include <string_view>

#include "problem/compare.h"

// Comparing one token of an output with one of the answer.

namespace upsolve::problem {

/// The value of a decimal number. Nothing for nan, inf, hexadecimal, or a token with more in it.
std::optional<long double> as_number(std::string_view token);

/// Digits, with or without a sign.
bool is_integer(std::string_view token);

/// True if both are numbers, and `got` is within either tolerance of `expected`.
bool numbers_agree(std::string_view expected, std::string_view got, double absolute_tolerance,
                   double relative_tolerance);

/// True if they differ at most in the case of their letters.
bool same_letters(std::string_view expected, std::string_view got, const Comparison& comparison);

bool same_token(std::string_view expected, std::string_view got, const Comparison& comparison);

}  // namespace upsolve::problem
