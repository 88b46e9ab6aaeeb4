#include "game/explain.h"

#include "game/limits.h"
#include "game/wording.h"

namespace upsolve::game {
namespace {

std::string window_proof(const Analysis& analysis, const Wording& say) {
  const Proof& proof = *analysis.proof;
  const std::int64_t window = proof.matched.high - proof.matched.low + 1;
  const std::int64_t period = proof.pattern.period;
  const bool values = analysis.measure == Measure::grundy;
  const std::string what = values ? say("value", "그런디 수") : say("outcome", "승패");
  if (window == 1) {
    return say(
        "No move takes more than 1, so a heap's {0} depends only on that of the heap before it. "
        "Heaps {1} and {2} have the same {0}. By induction, everything after them repeats as well.",
        "한 번에 1개까지만 가져가므로, 더미의 {0}는 바로 앞 더미의 {0}만으로 정해집니다. "
        "크기가 {1}인 더미와 {2}인 더미의 {0}가 같습니다. 따라서 귀납법으로 그 뒤도 모두 "
        "똑같이 반복됩니다.",
        what, proof.matched.low, proof.matched.low + period);
  }
  return say(
      "No move takes more than {0}, so a heap's {1} depends only on the {0} {1}s before it. "
      "Heaps {2}..{3} and heaps {4}..{5} have the same {0} {1}s in a row. By induction, everything "
      "after them repeats as well.",
      "한 번에 {0}개까지만 가져가므로, 더미의 {1}는 바로 앞 {0}개 더미의 {1}만으로 정해집니다. "
      "크기 {2}..{3} 구간과 {4}..{5} 구간의 {1}가 {0}개 연속으로 같습니다. 따라서 귀납법으로 그 "
      "뒤도 모두 똑같이 반복됩니다.",
      window, what, proof.matched.low, proof.matched.high, proof.matched.low + period,
      proof.matched.high + period);
}

std::string guy_smith_proof(const Analysis& analysis, const Wording& say) {
  const Proof& proof = *analysis.proof;
  const bool unequal = analysis.rules.unequal;
  const std::string outcomes = analysis.measure == Measure::grundy
                                   ? say("", "이어집니다")
                                   : say(", and a heap loses exactly when G(n) = 0",
                                         "이어지며, G(n) = 0인 더미가 지는 더미입니다");
  return say(
      "The Grundy values satisfy G(n + {0}) = G(n) for {1} ≤ n < {2}, which is the range n₀ ≤ n < "
      "2n₀ + {4} + k of the Guy–Smith theorem (n₀ = {1}, and a move takes at most k = {3}). Beyond "
      "it, "
      "every move from n + {0} leaves a heap of at least {5}, which keeps its value with {0} fewer "
      "stones, so n + {0} and n reach the same values{7}. By induction the period holds for "
      "ever{6}.",
      "{1} ≤ n < {2}에서 그런디 수가 G(n + {0}) = G(n)임을 확인했고, 이것이 Guy–Smith 정리가 "
      "요구하는 범위 n₀ ≤ n < 2n₀ + {4} + k입니다(n₀ = {1}, 한 번에 가져가는 최대 개수 k = {3}). "
      "그보다 큰 "
      "n에서는 n + {0}에서 어떤 수를 두어도 크기 {5} 이상인 더미가 남고, 그 더미는 {0}개를 덜어도 "
      "값이 같으므로 두 더미에서 갈 수 있는 값이 같습니다{7}. 따라서 귀납법으로 주기가 끝없이 "
      "{6}.",
      proof.pattern.period, proof.matched.low, proof.matched.high + 1,
      analysis.rules.longest_move(), unequal ? "2p" : "p", proof.matched.low + proof.pattern.period,
      outcomes,
      unequal ? say(" (the extra p lets equal parts trade a period instead)",
                    "(두 더미가 같아지면 한 주기만큼 서로 옮기면 되며, 그래서 p를 더 확인합니다)")
              : "");
}

std::string residue_proof(const Analysis& analysis, const Wording& say) {
  const Pattern& pattern = analysis.proof->pattern;
  const std::string landing = pattern.preperiod == 0
                                  ? ""
                                  : say(", even one that lands below {0}",
                                        "(크기 {0} 미만으로 가는 수 포함)", pattern.preperiod);
  if (analysis.measure == Measure::grundy) {
    return say(
        "The pattern holds for heaps up to {1}, and the residues of all moves modulo {0} are "
        "known. "
        "By those residues, no move from a larger heap{2} keeps the pattern's value, while in each "
        "residue class the moves that reach every smaller value in the table do so for all later "
        "heaps. By induction, the least value not reached is always the pattern's.",
        "크기 {1}까지는 패턴을 직접 확인했고, 가져갈 수 있는 개수의 나머지(mod {0})는 모두 알려져 "
        "있습니다. 이 나머지로 따져 보면 더 큰 더미에서 두는 어떤 수{2}도 같은 값으로 가지 못하고, "
        "나머지가 같은 더미끼리는 표에서 쓴 수를 그대로 두어 더 작은 값 모두로 갈 수 있습니다. "
        "따라서 귀납법으로 갈 수 없는 가장 작은 값은 언제나 패턴이 말하는 값입니다.",
        pattern.period, analysis.checked_to(), landing);
  }
  return say(
      "The pattern holds for heaps up to {1}, and the residues of all moves modulo {0} are known. "
      "By those residues, no move from a larger losing heap{2} reaches another losing heap, while "
      "in each winning residue class the move that wins in the table wins for all later heaps. By "
      "induction the pattern holds for ever.",
      "크기 {1}까지는 패턴을 직접 확인했고, 가져갈 수 있는 개수의 나머지(mod {0})는 모두 알려져 "
      "있습니다. 이 나머지로 따져 보면 더 큰 지는 더미에서 두는 어떤 수{2}도 지는 더미로 가지 "
      "못하고, 이기는 더미에서는 나머지가 같은 표의 더미에서 이긴 수를 그대로 두면 됩니다. 따라서 "
      "귀납법으로 패턴이 끝없이 이어집니다.",
      pattern.period, analysis.checked_to(), landing);
}

std::string interval_proof(const Analysis& analysis, const Wording& say) {
  const auto [low, high] = analysis.rules.takes[0];
  if (analysis.measure == Measure::grundy) {
    return say(
        "Let r = n mod {2}; then G(n) = ⌊r / {0}⌋. A move of {0}..{1} changes r by at least {0}, "
        "up or down, so it never keeps that value, and it can lower r to every smaller multiple of "
        "{0} or to just above it. By induction this is the least value not reached.",
        "r = n mod {2}일 때 G(n) = ⌊r / {0}⌋입니다. {0}..{1}개를 가져가면 r이 {0} 이상 달라지므로 "
        "같은 값으로는 갈 수 없고, r을 줄여서 더 작은 값 모두로 갈 수 있습니다. 따라서 귀납법으로 "
        "이 값이 갈 수 없는 가장 작은 값입니다.",
        low, high, low + high);
  }
  const std::int64_t first = analysis.measure == Measure::misere ? low : 0;
  return say(
      "A heap loses exactly when n mod {2} is in {3}..{4}. A move of {0}..{1} always leaves that "
      "run, and from any other heap that has a move, one leads into it. The winner answers each "
      "move x with {2} − x.",
      "n mod {2} 값이 {3}..{4} 구간에 있을 때만 집니다. 이 구간에서는 {0}..{1}개 중 몇 개를 "
      "가져가도 구간을 벗어나고, 둘 수 있는 다른 더미에서는 언제나 이 구간으로 갈 수 있습니다. "
      "이기는 쪽은 상대가 x개를 가져갈 때마다 {2} − x개를 가져가면 됩니다.",
      low, high, low + high, first, first + low - 1);
}

std::string nim_proof(const Analysis& analysis, const Wording& say) {
  if (analysis.measure == Measure::grundy) {
    return say(
        "A heap of n can become any of 0..n−1 and nothing else, so by induction G(n) = n. Several "
        "heaps lose exactly when their xor is 0 (Bouton's theorem).",
        "크기 n인 더미는 0..n−1 중 어느 것으로든 만들 수 있고 그 밖으로는 갈 수 없으므로, "
        "귀납법으로 G(n) = n입니다. 더미가 여럿이면 xor가 0일 때만 집니다(Bouton의 정리).");
  }
  return say(
      "By Bouton's theorem, while some heap exceeds 1 the mover loses exactly when the xor of the "
      "heaps is 0, and otherwise exactly when the heaps of 1 are odd in number. The winner plays "
      "normal Nim until just one heap exceeds 1, then cuts it to 0 or 1 to leave an odd number.",
      "Bouton의 정리에 따라, 2개 이상인 더미가 있으면 xor가 0일 때만 지고, 없으면 1개짜리 더미가 "
      "홀수 개일 때만 집니다. 이기는 쪽은 보통의 님처럼 두다가, 2개 이상인 더미가 하나만 남으면 "
      "그것을 0개나 1개로 줄여 1개짜리 더미를 홀수 개 남깁니다.");
}

std::string lasker_proof(const Wording& say) {
  return say(
      "In Lasker's Nim G(n) = n, except that the values of 4k + 3 and 4k + 4 are exchanged. By "
      "induction, taking reaches the values of all smaller heaps, and a split reaches the least "
      "value missing from those only when n = 4k + 3: cutting off 1 gives 1 xor (4k + 2) = 4k + 3. "
      "No split gives G(n) itself, as the sizes and values modulo 4 show.",
      "Lasker의 님에서는 G(n) = n이되, 4k + 3과 4k + 4의 값만 서로 바뀝니다. 귀납적으로, 돌을 "
      "가져가면 더 작은 더미의 값 모두로 갈 수 있고, 거기에 없는 가장 작은 값을 나누기로 만들 수 "
      "있는 것은 n = 4k + 3일 때뿐입니다(1개를 떼면 1 xor (4k + 2) = 4k + 3). 크기와 값을 4로 나눈 "
      "나머지를 따져 보면 어떻게 나누어도 G(n) 자신은 나오지 않습니다.");
}

std::string lack_of_proof(const Analysis& analysis, const Wording& say) {
  std::string text =
      analysis.pattern
          ? say("This holds for heaps up to {0}, and is not proved.",
                "크기 {0}까지는 성립하지만 증명되지는 않았습니다.", analysis.checked_to())
          : say("Heaps up to {0} were worked out.", "크기 {0}까지 직접 계산했습니다.",
                analysis.checked_to());
  if (analysis.stop != Stop::none) text += " " + describe_stop(analysis.stop, say.language());
  return text;
}

}  // namespace

std::string describe_stop(Stop stop, Language language) {
  const Wording say(language);
  switch (stop) {
    case Stop::budget: return say("The time budget ran out.", "주어진 시간이 다 되었습니다.");
    case Stop::memory: return say("The memory limit was reached.", "메모리 한도에 이르렀습니다.");
    case Stop::heap_too_large:
      return say("A heap is past the limit of a search, 2^24.",
                 "더미의 크기가 탐색 한도(2^24)를 넘습니다.");
    case Stop::interrupt: return say("The work was interrupted.", "계산이 중단되었습니다.");
    case Stop::enough:
      return say("A longer table would not bring a proof within reach.",
                 "표를 더 늘려도 증명할 방법이 없어 여기서 멈췄습니다.");
    default: return "";
  }
}

std::string describe_pattern(const Analysis& analysis, Language language) {
  const Wording say(language);
  if (!analysis.pattern) return say("No period was found.", "주기를 찾지 못했습니다.");
  const auto [start, period, saltus] = *analysis.pattern;
  if (saltus != 0) {
    return say("G(n + {1}) = G(n) + {2} from heap {0} on: period {1}, saltus {2}.",
               "크기 {0}부터 G(n + {1}) = G(n) + {2}입니다(주기 {1}, 증가량 {2}).", start, period,
               saltus);
  }
  const std::string what = analysis.measure == Measure::grundy ? say("Grundy values", "그런디 수")
                           : analysis.measure == Measure::misere
                               ? say("misère outcomes", "미제르 승패")
                               : say("outcomes", "승패");
  return say("The {2} repeat with period {1} from heap {0} on.",
             "{2}는 크기 {0}부터 반복되며, 주기는 {1}입니다.", start, period, what);
}

std::string describe_proof(const Analysis& analysis, Language language) {
  const Wording say(language);
  if (!analysis.proof) return lack_of_proof(analysis, say);
  switch (analysis.proof->theorem) {
    case Theorem::window: return window_proof(analysis, say);
    case Theorem::guy_smith: return guy_smith_proof(analysis, say);
    case Theorem::residues: return residue_proof(analysis, say);
    case Theorem::interval: return interval_proof(analysis, say);
    case Theorem::nim: return nim_proof(analysis, say);
    case Theorem::lasker: return lasker_proof(say);
    default:
      return say(
          "The mover can take a whole heap and leave no move. So every heap but 0 wins.",
          "더미를 통째로 가져가면 상대는 둘 수가 없습니다. 따라서 빈 더미가 아니면 모두 이깁니다.");
  }
}

}  // namespace upsolve::game
