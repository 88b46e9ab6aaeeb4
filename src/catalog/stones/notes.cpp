#include "catalog/stones/stones.h"
#include "catalog/texts.h"
#include "catalog/writer.h"
#include "game/explain.h"

namespace upsolve::catalog::stones {

std::string notes(const StoneGame& game, Language language) {
  const Writer writer(language);
  const game::Analysis analysis = analyse(game);
  const std::string suffix = writer.words("en.md", "ko.md");
  const std::string text =
      fmt::format(fmt::runtime(find_text("stones." + suffix).value()), game.rules,
                  game.misere ? writer.words("loses", "집니다") : writer.words("wins", "이깁니다"),
                  game::describe_losses(analysis, language),
                  game::describe_proof(analysis, language), game.misere ? " --misere" : "");
  return text + std::string(find_text(fmt::format("{}-traps.{}", game.id, suffix)).value_or(""));
}

std::string code(const StoneGame& game) {
  const game::Analysis analysis = analyse(game);
  const std::int64_t start = analysis.pattern->preperiod;
  const std::int64_t period = analysis.pattern->period;
  std::string outcomes;
  for (std::int64_t n = 0; n < start + period; ++n) outcomes += analysis.wins(n) ? 'W' : 'L';
  const std::string index = start == 0
                                ? fmt::format("n % {}", period)
                                : fmt::format("n < {0} ? n : {0} + (n - {0}) % {1}", start, period);
  return fmt::format(R"(#include <iostream>
#include <string_view>

int main() {{
  long long n = 0;
  std::cin >> n;
  // Whether the player to move wins or loses with 0, 1, 2, ... stones. The last {} repeat for ever.
  constexpr std::string_view outcomes = "{}";
  std::cout << (outcomes[{}] == 'W' ? "SK" : "CY") << '\n';
}}
)",
                     period, outcomes, index);
}

}  // namespace upsolve::catalog::stones
