#include "format/draft.h"

#include <algorithm>
#include <charconv>
#include <vector>

#include "base/error.h"
#include "base/strings.h"
#include "format/draft/sketch.h"
#include "format/format.h"
#include "format/read.h"

namespace upsolve::format {
namespace drafting {
namespace {

/// Every token takes some 40 bytes while drafting.
constexpr std::size_t most_bytes = std::size_t{16} << 20;

Token classify(std::string_view text) {
  constexpr std::size_t most_decimal_digits = 17;
  const std::string_view unsigned_part = text.substr(text.starts_with('-') ? 1 : 0);
  const std::size_t point = unsigned_part.find('.');
  const std::string_view whole = unsigned_part.substr(0, point);
  const auto all_digits = [](std::string_view part) {
    return !part.empty() && std::ranges::all_of(part, is_digit);
  };
  if (!all_digits(whole) || (whole.size() > 1 && whole.front() == '0')) return {text};
  if (point != std::string_view::npos) {
    const bool decimal =
        all_digits(unsigned_part.substr(point + 1)) && unsigned_part.size() <= most_decimal_digits;
    return {text, decimal ? Kind::decimal : Kind::word};
  }
  std::int64_t value = 0;
  const bool fits =
      std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc();
  return fits && value != INT64_MIN && text != "-0" ? Token{text, Kind::integer, value}
                                                    : Token{text};
}

std::vector<Text> split_examples(std::span<const DraftExample> examples, bool keep_blank_lines) {
  std::vector<Text> texts;
  for (const DraftExample& example : examples) {
    Text& text = texts.emplace_back();
    if (example.answer) text.answer_lines = split_lines(trim(*example.answer)).size();
    for (const std::string_view whole : split_lines(example.input)) {
      TextLine line{whole};
      for (const std::string_view word : split_words(whole)) line.tokens.push_back(classify(word));
      if (keep_blank_lines || !line.tokens.empty()) text.lines.push_back(std::move(line));
    }
  }
  return texts;
}

std::size_t line_count(std::span<const Text> texts) {
  std::size_t count = 0;
  for (const Text& text : texts) count += text.lines.size();
  return count;
}

/// Throws the Error of the first example that `notation` does not accept.
void confirm(const std::string& notation, std::span<const DraftExample> examples) {
  const Format format = parse_format({"", notation});
  for (const DraftExample& example : examples) {
    read_cases(format, {"", std::string(example.input)}, {}, [](const auto&) {});
  }
}

}  // namespace
}  // namespace drafting

std::string draft_format(std::span<const DraftExample> examples) {
  using drafting::Sketch;
  using drafting::Text;
  std::size_t bytes = 0;
  for (const DraftExample& example : examples) bytes += example.input.size();
  if (bytes > drafting::most_bytes) {
    throw Error("the examples pass upsolve's limit of 16 MB for a draft");
  }
  // A blank line is either decoration or an empty array: both readings compete.
  const std::vector<Text> dense = drafting::split_examples(examples, false);
  if (drafting::line_count(dense) == 0) throw Error("there is no input to draft a format from");
  std::vector<Text> spaced = drafting::split_examples(examples, true);
  if (drafting::line_count(spaced) == drafting::line_count(dense)) spaced.clear();

  std::vector<std::pair<Sketch, std::span<const Text>>> candidates;
  for (const std::span<const Text> texts : {std::span(dense), std::span<const Text>(spaced)}) {
    if (texts.empty()) continue;
    for (Sketch& sketch : drafting::find_sketches(texts)) {
      candidates.emplace_back(std::move(sketch), texts);
    }
  }
  std::ranges::stable_sort(candidates, {}, [](const auto& one) { return one.first.price; });

  std::string obstacle;
  for (const auto& [sketch, texts] : candidates) {
    for (const bool bold : {true, false}) {
      std::string notation = drafting::write_sketch(sketch, texts, bold);
      try {
        drafting::confirm(notation, examples);
        return notation;
      } catch (const Error& error) {
        obstacle = error.message();
      }
    }
  }
  throw Error("the input notation cannot describe these examples: " + obstacle);
}

}  // namespace upsolve::format
