#include <algorithm>

#include "base/display.h"
#include "catalog/aaab/aaab.h"
#include "catalog/writer.h"

namespace upsolve::catalog::aaab {
namespace {

constexpr std::size_t widest = 40;

void show_insertions(Writer& writer, std::string_view text) {
  const std::vector<Insertion> steps = insertions(text);
  Table table{{writer.words("step", "단계"), writer.words("insert", "넣는 문자열"),
               writer.words("at position", "위치"), writer.words("result", "결과")}};
  std::string built;
  for (std::size_t i = 0; i < std::min(steps.size(), most_rows); ++i) {
    const std::string piece = std::string(steps[i].count, 'A') + 'B';
    built.insert(steps[i].offset, piece);
    table.rows.push_back({std::to_string(i + 1),
                          piece.size() <= 12 ? piece : fmt::format("A×{} B", steps[i].count),
                          std::to_string(steps[i].offset + 1), abridged(built, widest)});
  }
  writer.table(table, steps.size());
}

/// The text up to `length`, with a caret under its last character.
std::string pointed(std::string_view text, std::size_t length) {
  const std::size_t from = length - std::min(length, widest);
  const std::string dots = from > 0 ? "…" : "";
  return fmt::format("{}{}\n{}^", dots, abridged(text.substr(from), length - from + 10),
                     std::string(display_width(dots) + length - from - 1, ' '));
}

}  // namespace

Document explain(std::string_view text, Language language) {
  Writer writer(language);
  if (const std::optional<std::size_t> length = overdrawn_prefix(text)) {
    writer.document.code(pointed(text, *length));
    writer.say(
        "NO: up to position {} there are {} B and {} A. Every B arrives with an A of its own to "
        "its left, so no prefix can hold more B than A.",
        "NO입니다. {}번째 문자까지 B는 {}개, A는 {}개입니다. 모든 B는 자기 왼쪽의 A와 함께 "
        "들어오므로 어떤 접두사에서도 B가 A보다 많을 수 없습니다.",
        *length, *length / 2 + 1, *length / 2);
  } else if (text.back() == 'A') {
    writer.document.code(pointed(text, text.size()));
    writer.say(
        "NO: the last letter, at position {}, is A. Every A arrives with a B to its right.",
        "NO입니다. 마지막 {}번째 문자가 A입니다. 모든 A는 자기 오른쪽의 B와 함께 들어옵니다.",
        text.size());
  } else {
    writer.say("YES: it ends in B, and no prefix has more B than A. These insertions build it:",
               "YES입니다. B로 끝나고, 어떤 접두사에서도 B가 A보다 많지 않습니다. 다음 순서로 "
               "넣으면 만들 수 있습니다.");
    show_insertions(writer, text);
  }
  return writer.document;
}

}  // namespace upsolve::catalog::aaab
