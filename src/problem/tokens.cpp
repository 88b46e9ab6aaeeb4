#include "problem/tokens.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>
#include <utility>

#include "base/strings.h"
#include "base/utf8.h"

namespace upsolve::problem {
namespace {

/// "120" for -00120.
std::string_view significant_digits(std::string_view integer) {
  return integer.substr(std::min(integer.find_first_not_of("+-0"), integer.size()));
}

/// A decimal number as its digits, and the exponent after them.
struct Scientific {
  std::string_view digits;
  __int128 exponent = 0;

  /// The power of ten of its first digit, give or take one. Nothing for zero.
  std::optional<__int128> magnitude() const {
    const std::size_t first = digits.find_first_of("123456789");
    if (first == std::string_view::npos) return std::nullopt;
    return exponent + std::min(digits.find('.'), digits.size()) - first;
  }

  std::optional<long double> divided_by_ten_to(__int128 power) const {
    constexpr __int128 beyond_any_digits = 1'000'000'000'000;
    const __int128 left = std::clamp(exponent - power, -beyond_any_digits, beyond_any_digits);
    return as_number(std::string(digits) + 'e' + std::to_string(static_cast<long long>(left)));
  }
};

std::optional<Scientific> as_scientific(std::string_view token) {
  const std::size_t mark = token.find_first_of("eE");
  if (mark == std::string_view::npos) return Scientific{token};
  std::string_view written = token.substr(mark + 1);
  if (written.starts_with('+') && !written.starts_with("+-")) written.remove_prefix(1);
  const std::optional<__int128> exponent = integer_in(written);
  if (!exponent) return std::nullopt;
  return Scientific{token.substr(0, mark), *exponent};
}

/// A long double ends near 10^4932 and 10^-4932. Numbers out there are moved inwards together. They
/// stay far beyond any absolute tolerance, and their relative error does not change.
std::pair<std::optional<long double>, std::optional<long double>> as_comparable_numbers(
    std::string_view expected, std::string_view got) {
  const std::optional<long double> wanted = as_number(expected);
  const std::optional<long double> found = as_number(got);
  if (wanted && found && std::isnormal(static_cast<double>(std::abs(*wanted) + std::abs(*found))))
    return {wanted, found};
  constexpr __int128 farthest = 2000;
  const std::optional<Scientific> one = as_scientific(expected);
  const std::optional<Scientific> other = as_scientific(got);
  if (one && other) {
    const __int128 larger = std::max(one->magnitude(), other->magnitude()).value_or(0);
    if (const __int128 shift = larger - std::clamp(larger, -farthest, farthest); shift != 0)
      return {one->divided_by_ten_to(shift), other->divided_by_ten_to(shift)};
  }
  return {wanted, found};
}

bool is_yes_or_no(std::string_view word) {
  const std::string lower = lower_case(word);
  return lower == "yes" || lower == "no";
}

}  // namespace

std::optional<long double> as_number(std::string_view token) {
  if (token.starts_with('+') && !token.starts_with("+-")) token.remove_prefix(1);
  long double value = 0;
  const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), value);
  // A number that is too small to hold is zero. One that is too large is infinite.
  if (error == std::errc::result_out_of_range)
    value = std::strtold(std::string(token).c_str(), nullptr);
  const bool whole = error != std::errc::invalid_argument && end == token.data() + token.size();
  return whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool is_integer(std::string_view token) {
  if (token.starts_with('-') || token.starts_with('+')) token.remove_prefix(1);
  return !token.empty() && std::ranges::all_of(token, is_digit);
}

bool numbers_agree(std::string_view expected, std::string_view got, double absolute_tolerance,
                   double relative_tolerance) {
  const auto [wanted, found] = as_comparable_numbers(expected, got);
  if (!wanted || !found) return false;
  const long double allowed =
      std::max<long double>(absolute_tolerance, relative_tolerance * std::abs(*wanted));
  // Decimal fractions are not exact in binary: 1e-6 of 1000000 is 1, and 0.3 is 0.1 from 0.4.
  const long double tolerance_error = 1e-12L * allowed;
  // Two integers of twenty digits can differ, and still be the same long double.
  if (allowed + tolerance_error < 1 && is_integer(expected) && is_integer(got)) {
    return *wanted == *found && significant_digits(expected) == significant_digits(got);
  }
  const long double rounding = std::min(allowed, tolerance_error + 1e-18L * std::abs(*wanted));
  return std::abs(*wanted - *found) <= allowed + rounding;
}

bool same_letters(std::string_view expected, std::string_view got, const Comparison& comparison) {
  if (lower_case(expected) != lower_case(got)) return false;
  if (!comparison.answer_may_be_pasted || is_utf8(expected)) return true;
  // In CP949, the second byte of a syllable may look like a letter.
  for (std::size_t at = 0; at + 1 < expected.size(); ++at) {
    if (static_cast<unsigned char>(expected[at]) < 0x80) continue;
    ++at;
    if (expected[at] != got[at]) return false;
  }
  return true;
}

bool same_token(std::string_view expected, std::string_view got, const Comparison& comparison) {
  if (comparison.nul_ends_token && !expected.empty() && !got.empty()) {
    expected = expected.substr(0, expected.find('\0'));
    got = got.substr(0, got.find('\0'));
  }
  if (expected == got) return true;
  const bool ignores_case =
      comparison.ignore_case || (comparison.ignore_case_of_yes && is_yes_or_no(expected));
  if (ignores_case && same_letters(expected, got, comparison)) return true;
  if (!comparison.absolute_tolerance && !comparison.relative_tolerance) return false;
  return numbers_agree(expected, got, comparison.absolute_tolerance.value_or(0),
                       comparison.relative_tolerance.value_or(0));
}

}  // namespace upsolve::problem
