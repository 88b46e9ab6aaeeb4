#include "catalog/logs/logs.h"
#include "catalog/writer.h"
#include "game/position.h"

namespace upsolve::catalog::logs {

Document explain(Lengths lengths, Language language) {
  Writer writer(language);
  const game::Analysis split = game::analyse(game::parse_rules("split"), game::Measure::grundy);
  const std::vector<game::Number> heaps(lengths.begin(), lengths.end());
  Table table{{writer.words("log", "통나무"), writer.words("length", "길이"),
               writer.words("cuts", "자르는 횟수"), writer.words("Grundy value", "그런디 수")}};
  game::Number cuts = 0;
  for (std::size_t i = 0; i < lengths.size(); ++i) {
    cuts += lengths[i] - 1;
    if (i >= most_rows) continue;
    table.rows.push_back({std::to_string(i + 1), std::to_string(lengths[i]),
                          std::to_string(lengths[i] - 1), std::to_string(split.value(lengths[i]))});
  }
  writer.table(table, lengths.size());
  const game::Verdict verdict = game::decide(split, heaps);
  if (!verdict.first_wins) {
    writer.say(
        "However it is played, the count of cuts is {}. That is even, so errorgorn is the first to "
        "have no move, and maomao90 wins.",
        "어떻게 진행하든 모두 {}번 자르게 됩니다. 짝수이므로 errorgorn이 먼저 자를 수 없게 되고, "
        "maomao90이 이깁니다.",
        cuts.get_str());
    return writer.document;
  }
  const game::Move& move = verdict.move.value();
  writer.say(
      "However it is played, the count of cuts is {}. That is odd, so errorgorn makes the last one "
      "and wins. Any first cut will do: cut log {} into {} and {}.",
      "어떻게 진행하든 모두 {}번 자르게 됩니다. 홀수이므로 errorgorn이 마지막으로 자르고 이깁니다. "
      "처음에는 아무렇게나 잘라도 됩니다. 예를 들어 {}번 통나무를 길이 {}, {}의 두 토막으로 "
      "자릅니다.",
      cuts.get_str(), move.heap + 1, move.to[0].get_str(), move.to[1].get_str());
  return writer.document;
}

}  // namespace upsolve::catalog::logs
