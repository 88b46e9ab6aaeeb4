#include "statement/document/construction.h"

#include <algorithm>

#include "statement/model/words.h"

namespace upsolve::statement {
namespace {

/// True if a YES is followed by more than other answers of yes or no.
bool shows_how_after_yes(const Sample& sample) {
  const std::string output = lower_case(sample.output.value_or(""));
  const std::vector<std::string_view> words = split_words(output);
  const auto is_yes = [](std::string_view word) { return is_listed(word, "yes possible"); };
  const auto is_no = [](std::string_view word) { return is_listed(word, "no impossible"); };
  return std::ranges::adjacent_find(words, [&](std::string_view word, std::string_view next) {
           return is_yes(word) && !is_yes(next) && !is_no(next);
         }) != words.end();
}

bool limits_the_steps(std::string_view sentence) {
  return mentions(sentence, {"number of operations", "number of moves", "number of swaps"}) &&
         has_text(sentence, " <= ") && !has_text(sentence, "minim");
}

/// For "print k lines, each with l and r (1 <= l <= r <= n)". Values that are fixed need no limits.
bool limits_a_list(std::string_view printed) {
  if (!mentions(printed, {" lines", "second line", "next line"})) return false;
  while (has_text(printed, "(")) {
    take_until(printed, "(");
    const std::string_view bracket = take_until(printed, ")");
    const bool is_on_an_index = mentions(bracket, {" i <", " j <", " i,", " j,"});
    if (has_text(bracket, " <= ") && !is_on_an_index) return true;
  }
  return false;
}

/// A value that is only computed needs no such promise.
bool promises_a_solution(std::string_view sentence) {
  return mentions(sentence, {"guaranteed", "be shown", "can show", "be prove", "can prove"}) &&
         mentions(sentence, {"answer exists", "solution exists", "always exists",
                             "always is a solution", "is always a solution", "there exists such"});
}

/// For "print the number of edges, and then the edges", where nothing gives their order.
bool asks_for_a_list(const std::vector<std::string>& output) {
  const auto count = std::ranges::find_if(output, [](std::string_view sentence) {
    return mentions(sentence, {"number of", "length of"});
  });
  if (count == output.end()) return false;
  const std::string rest = join(std::vector(count + 1, output.end()), " ");
  return mentions(rest, {"next ", "following ", "then ", "second line"}) &&
         mentions(rest, {" lines", " integers", " numbers"}) &&
         !mentions(rest, {"order", "sorted", " after ", "number of", "for each"});
}

/// For "print n integers that satisfy the conditions".
bool asks_to_meet_conditions(std::string_view printed) {
  return mentions(printed, {"satisf", "conform"}) &&
         !mentions(printed, {"single integer", "one integer", "number of", "minim", "maxim",
                             "largest", "smallest", "yes"});
}

bool says_that_any_will_do(std::string_view asked) {
  return mentions(
      asked,
      {"not need to minimi", "n't need to minimi", "not have to minimi", "n't have to minimi",
       "not necessary to minimi", "not required to minimi", "provide any ", "restore any ",
       " any correct ", " any suitable ", " any possible ", " any such ", "put an arbitrary ",
       "print an arbitrary ", "find some ", " construct a", "find such ", "find one such "});
}

bool asks_for_one_if_it_exists(std::string_view printed) {
  return mentions(printed, {"no such", "if such"}) && has_text(printed, "exist") &&
         mentions(printed, {"otherwise output n ", "otherwise print n ", "otherwise, output a p",
                            "otherwise, print a p", "otherwise, output n ", "otherwise, print n "});
}

}  // namespace

bool has_parts(std::string_view printed) {
  return mentions(printed, {"lines", "integers", "numbers", "permutation", "matrices", "characters",
                            "letters"});
}

bool asks_for_a_construction(const std::vector<std::string>& legend,
                             const std::vector<std::string>& output,
                             const std::vector<Sample>& samples) {
  // The story ends with the question.
  constexpr std::ptrdiff_t question_sentences = 4;
  const std::string printed = join(output, " ");
  const std::vector<std::string> last(
      legend.end() - std::min(question_sentences, std::ssize(legend)), legend.end());
  const std::string asked = ' ' + join(last, " ") + ' ' + printed;
  const bool gives_values = mentions(printed, {"answer to the", "each query", "th query",
                                               "be equal to", "print the m", "output the m"});
  const bool names_one =
      mentions(asked, {"lexicograph", "unique", "modulo", "ascending order", "increasing order",
                       "smallest one", "smallest of them", "smallest possible"}) ||
      mentions(printed, {"is the only one", "order from left"});
  if (names_one) return false;
  if (mentions(printed, {" and any ", "— any ", " - any "})) return true;
  if (gives_values) return false;
  return std::ranges::any_of(output, limits_the_steps) || limits_a_list(printed) ||
         std::ranges::any_of(output, promises_a_solution) || says_that_any_will_do(asked) ||
         asks_for_one_if_it_exists(printed) || asks_for_a_list(output) ||
         asks_to_meet_conditions(printed) || std::ranges::any_of(samples, shows_how_after_yes);
}

}  // namespace upsolve::statement
