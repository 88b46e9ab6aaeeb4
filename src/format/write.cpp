#include "format/write.h"

#include <charconv>
#include <span>
#include <utility>

#include "format/text/case_writer.h"
#include "format/walk/domain.h"
#include "format/walk/visit.h"

namespace upsolve::format {
namespace {

void write_cases(const Spec& spec, std::span<const Case> cases, std::string& text) {
  bool opens_line = true;
  const auto word = [&](std::string_view characters) {
    if (characters.empty()) return;
    if (!std::exchange(opens_line, false)) text += ' ';
    text += characters;
  };
  const auto on_item = [&](const Item& item, const Column& column, std::size_t begin,
                           std::size_t end) {
    if (item.is_literal) return word(item.name);
    if (item.is_text) return word(std::string_view(column.text).substr(begin, end - begin));
    std::array<char, 20> digits{};
    for (const std::int64_t value : std::span(column.numbers).subspan(begin, end - begin)) {
      if (item.places > 0) {
        word(spell(item, value));
      } else {
        word({digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr});
      }
    }
  };
  CaseVisitor visitor(spec, on_item, [&] {
    text += '\n';
    opens_line = true;
  });
  for (const Case& next : cases) visitor.visit(next);
}

}  // namespace

void write_case(const Spec& spec, const Case& data, std::string& text) {
  write_cases(spec, {&data, 1}, text);
}

std::string write_input(const Format& format, const Input& input) {
  const std::optional<Tests>& tests = format.spec().tests;
  std::string text;
  if (tests && tests->end == Tests::End::counted) text = std::to_string(input.cases.size()) + "\n";
  write_cases(format.spec(), input.cases, text);
  if (tests && tests->end == Tests::End::terminator) text += tests->terminator + "\n";
  return text;
}

}  // namespace upsolve::format
