#include "statement/outline/symbols.h"

#include <span>
#include <string>
#include <string_view>

#include "base/strings.h"
#include "statement/model/words.h"

namespace upsolve::statement {

namespace {

/// The symbol that word `at` shows, or nothing.
std::string symbol_at(const std::vector<Word>& words, std::size_t at) {
  const Word& word = words[at];
  if (at > 0 && is_listed(words[at - 1].text, "equals is") && is_listed(word.text, "zero one"))
    return word.text == "one" ? "1" : "0";
  if (word.kind == Word::Kind::literal) return word.text;
  if (word.kind != Word::Kind::formula) return "";
  const bool is_a_count = at + 1 < words.size() && is_listed(words[at + 1].text, "개 명 회 줄");
  if (is_a_count) return "";
  // "If a_i = 1, then ..."
  const std::size_t sign = word.text.find(" = ");
  if (sign != std::string::npos && word.text.size() == sign + std::string_view(" = 1").size() &&
      is_digit(word.text.back())) {
    return word.text.substr(word.text.size() - 1);
  }
  return word.text.size() == 1 || word.text == "-1" ? word.text : "";
}

/// The words after the symbol at `at`, up to the next one. In "a wall is shown by 1", those before.
std::string meaning_at(const std::vector<Word>& words, std::size_t at) {
  const auto is_part = [&](std::size_t place) {
    return symbol_at(words, place).empty() && (words[place].text != "," || place == at + 1);
  };
  std::size_t first = at + 1;
  std::size_t end = at + 1;
  if (at > 0 && is_listed(words[at - 1].text, "by with as 은 는 면")) {
    for (first = end = at; first > 0 && is_part(first - 1);) --first;
  } else {
    while (end < words.size() && is_part(end)) ++end;
  }
  std::string meaning;
  for (const Word& word : std::span(words).subspan(first, end - first)) {
    const bool is_particle = meaning.empty() && !word.after_space;
    if (word.kind == Word::Kind::plain && !is_particle)
      meaning += (word.after_space ? " " : "") + lower_case(word.text);
  }
  return meaning;
}

}  // namespace

void note_symbols(const std::vector<Word>& words, Outline& outline) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string symbol = symbol_at(words, at);
    if (symbol.empty()) continue;
    outline.sentences.back().symbols.push_back(symbol);
    outline.legends.push_back({symbol, meaning_at(words, at), outline.sentences.size() - 1});
  }
}

}  // namespace upsolve::statement
