#include "cli/render/reading.h"

#include <vector>

#include "base/strings.h"

namespace upsolve::cli {

Json reading_json(const std::optional<statement::Reading>& reading, Language language) {
  const statement::Reading shown = reading.value_or(statement::Reading());
  std::vector<std::string> guessed;
  guessed.reserve(shown.guessed.size());
  for (const Message& guess : shown.guessed) guessed.push_back(guess.in(language));
  return {{"format", reading ? Json(shown.format) : Json()},
          {"complete", reading && shown.complete()},
          {"unread", shown.unread},
          {"guessed", guessed}};
}

std::string reading_text(const statement::Reading& reading, const std::string& file,
                         Language language) {
  const Message status =
      reading.complete()
          ? msg("{} is complete:", file)
          : msg("{} is a draft. Settle each UNREAD and GUESSED line, then rename it to "
                "problem.format:",
                file);
  std::string text = status.in(language) + "\n\n";
  for (const std::string_view line : split_lines(reading.format)) {
    text.append(line.empty() ? "" : "  ").append(line) += '\n';
  }
  if (!reading.complete()) return text + "\n";
  const Message caution =
      msg("Rules can misread a sentence, so compare each line with its quotation.");
  return text + "\n" + caution.in(language) + "\n";
}

}  // namespace upsolve::cli
