#include <algorithm>

#include "catalog/unequal/unequal.h"
#include "catalog/writer.h"

namespace upsolve::catalog::unequal {

Document explain(Values a, Language language) {
  Writer writer(language);
  const std::optional<Pairs> pairs = outer_pairs(a);
  if (!pairs) {
    writer.say("No two neighbours are equal, so no step is needed.",
               "이웃한 두 값이 같은 곳이 없으므로 연산이 필요 없습니다.");
    return writer.document;
  }
  const std::size_t l = pairs->first + 1;
  const std::size_t r = pairs->last + 1;
  if (l == r) {
    writer.say("The only pair of equal neighbours starts at l = r = {}, so no step is needed.",
               "이웃한 두 값이 같은 곳은 l = r = {} 한 군데뿐이므로 연산이 필요 없습니다.", l);
    return writer.document;
  }
  const std::vector<Step> steps = best_steps(a);
  writer.say(
      "The first pair of equal neighbours starts at l = {} and the last at r = {}, so the answer "
      "is "
      "max(1, r - l - 1) = {}. Each step pushes the first pair to the right:",
      "이웃한 두 값이 같은 첫 위치는 l = {}, 마지막 위치는 r = {}이므로 답은 max(1, r - l - 1) = "
      "{}입니다. 연산할 때마다 첫 번째 쌍이 오른쪽으로 밀려납니다.",
      l, r, steps.size());
  std::vector<std::int64_t> now(a.begin(), a.end());
  Table table{{writer.words("step", "단계"), writer.words("positions", "위치"),
               writer.words("become", "새 값"), writer.words("array", "배열")},
              {{"", "", "", listed(now)}}};
  for (std::size_t i = 0; i < std::min(steps.size(), most_rows); ++i) {
    const auto [index, value] = steps[i];
    now[index] = now[index + 1] = value;
    table.rows.push_back({std::to_string(i + 1), fmt::format("{}, {}", index + 1, index + 2),
                          std::to_string(value), listed(now)});
  }
  writer.table(table, steps.size() + 1);
  return writer.document;
}

}  // namespace upsolve::catalog::unequal
