#include "statement/document/small_numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <string>

#include "statement/model/words.h"

namespace upsolve::statement {
namespace {

std::optional<double> small_number(const std::string& text) {
  double value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value > 0 && value < 1 ? std::optional(value) : std::nullopt;
}

}  // namespace

std::vector<double> small_numbers_in(std::string_view sentence) {
  std::vector<double> numbers;
  std::string text(sentence);
  for (const std::string_view times : {" x 10^{-", "x10^{-", " * 10^{-", "*10^{-"})
    text = with_replaced(text, times, "e-");
  text = with_replaced(text, "10^{-", "1e-");
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view before = take_while(rest, [](char c) { return !is_digit(c); });
    const bool follows_point = before.ends_with(" .");
    const auto in_number = [](char c) { return is_digit(c) || has_text(".e-", {&c, 1}); };
    std::string number = (follows_point ? "." : "") + std::string(take_while(rest, in_number));
    if (trim(rest).starts_with('%') || trim(rest).starts_with("percent")) {
      // "Correct if over 90% of the pairs are" gives no error.
      if (!mentions(sentence, {"error", "differ", "within", "오차"})) continue;
      number += "e-2";
    }
    if (number == "2" && rest.starts_with("^{-")) {
      take_until(rest, "-");
      const auto exponent = integer_in(take_while(rest, is_digit)).value_or(0);
      number = fmt::format("{}", std::exp2(-static_cast<double>(exponent)));
    }
    // In 1/2*10^{-3}, the number is only a part of the value.
    const bool is_part = trim(before).ends_with('/') || trim(before).ends_with('*') ||
                         rest.starts_with("/") || rest.starts_with("}/");
    if (const auto value = small_number(number)) {
      if (is_part) return {};
      numbers.push_back(*value);
    }
  }
  return numbers;
}

std::set<double> errors_of_digits(std::string_view sentence) {
  if (!mentions(sentence, {"decimal", "after the point"})) return {};
  std::set<double> errors;
  const auto words = split_words("one two three four five six seven eight nine ten");
  for (const std::string_view before : {"at least ", "less than ", "accurate to ", "correct to "}) {
    for (std::string_view rest = sentence; has_text(rest, before);) {
      take_until(rest, before);
      const std::string_view count = take_while(rest, is_latin_or_digit);
      take_while(rest, [](char c) { return !is_latin_or_digit(c); });
      if (!is_listed(take_while(rest, is_latin),
                     "digit digits decimal decimals place places positions correct exact "
                     "significant signs")) {
        continue;
      }
      const auto word = std::ranges::find(words, count);
      const std::string digits =
          word == words.end() ? std::string(count) : std::to_string(word - words.begin() + 1);
      if (const auto error = small_number("1e-" + digits)) errors.insert(*error);
    }
  }
  return errors;
}

}  // namespace upsolve::statement
