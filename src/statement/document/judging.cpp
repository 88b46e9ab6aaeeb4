#include "statement/document/judging.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "statement/document/construction.h"
#include "statement/document/letter_case.h"
#include "statement/document/tolerance.h"
#include "statement/model/words.h"

namespace upsolve::statement {
namespace {

/// In lower case, without marks.
std::vector<std::string> plain_sentences(const Section& section) {
  std::vector<std::string> sentences;
  for (const Block& block : section) {
    const std::string text = lower_case(unmarked(block.text));
    for (std::string_view rest = text; !rest.empty();) {
      sentences.push_back(std::string(take_until(rest, ". ")) + '.');
    }
  }
  return sentences;
}

bool allows_many_answers(std::string_view sentence) {
  if (allows_any_case(sentence)) return false;
  if (mentions(sentence,
               {"print any ",     "output any ",     "print any.",        "output any.",
                "printing any ",  "find any ",       "any of them",       "any one of them",
                "any valid",      "any appropriate", "any such solution", "any solution will",
                "print one such", "one such way",    "아무거나",          "아무 거나",
                "아무것이나",     "아무 것이나",     "아무 순서",         "순서는 상관"})) {
    return !mentions(sentence,
                     {"if you can find any", "not print any", "not output any", "n't print any"});
  }
  if (mentions(sentence, {"print such a ", "print such an "}) &&
      !mentions(sentence, {"minim", "maxim", "smallest", "largest", "lexicograph"}))
    return true;
  if (has_text(sentence, "order") &&
      mentions(sentence, {"not matter", "n't matter", "not important"}))
    return true;
  if (mentions(sentence, {"print", "output"}) &&
      mentions(sentence, {"in any order", "in arbitrary order", "in an arbitrary order",
                          "in the arbitrary order"})) {
    return true;
  }
  return mentions(sentence, {"multiple", "several", "many", "more than one", "여러"}) &&
         mentions(sentence, {"answer", "solution", "ways", "possible", "there are", "정답", "답이",
                             "방법"}) &&
         mentions(sentence, {"any of", "any one", " any.", "either", "one of them", "accepted",
                             "any will", "may choose", "can choose", "하나만", "하나를"});
}

/// For a sentence that explains an example.
bool accepts_another_output(std::string_view sentence) {
  return mentions(sentence, {"also be accepted", "also accepted", "also considered correct",
                             "also be considered correct", "also a valid output",
                             "another possible output"}) &&
         !mentions(sentence, {"case", "error", "space"});
}

bool accepts_an_estimate(std::string_view sentence) {
  return mentions(sentence, {"within a factor", "should differ from", "may differ from",
                             "can differ from"}) &&
         !mentions(sentence, {"minim", "maxim"});
}

bool denies_an_answer(std::string_view words) {
  return mentions(words, {"no solution", "no answer", "no such", "no way", "no valid",
                          "no suitable", "impossible", "not possible", "not exist", "n't exist",
                          "불가능", "방법이 없", "존재하지 않", "답이 없"});
}

/// The words of `sentence` that hold where there is no answer. `before` is the sentence before it.
std::string_view words_on_no_answer(std::string_view sentence, std::string_view before) {
  const bool is_about_parts = mentions(sentence, {"for each", "for every", "-th", "각 "}) &&
                              !mentions(sentence, {"each test", "every test", "각 테스트"});
  const std::size_t otherwise = sentence.find("otherwise");
  const std::string_view condition = otherwise == 0 ? before : sentence.substr(0, otherwise);
  if (is_about_parts) return {};
  if (denies_an_answer(condition)) return sentence.substr(0, otherwise);
  if (otherwise == std::string_view::npos ||
      !mentions(condition, {"is possible", "'s possible", "exists"}))
    return {};
  // In "print YES if it is possible, and NO otherwise", the word comes first.
  const bool comes_last = otherwise + std::string_view("otherwise.").size() >= sentence.size();
  const std::size_t start = comes_last ? sentence.rfind(" and ") : otherwise;
  return start == std::string_view::npos ? "" : sentence.substr(start);
}

/// False for the "no" of "print no solution", and for "print -1 -1". `words` have no marks.
bool is_printed_alone(std::string_view words, const std::string& word) {
  for (const char* verb : {"print ", "output ", "integer ", "number ", "word "}) {
    std::string_view rest = words;
    if (!has_text(rest, verb + word + ' ')) continue;
    take_until(rest, verb + word + ' ');
    rest = trim(rest);
    if (rest.empty() || rest.starts_with('(')) return true;
    return is_listed(take_while(rest, is_latin),
                     "and as else for if in instead on otherwise to when without");
  }
  return mentions(words,
                  {' ' + word + " otherwise", ' ' + word + "을 출력", ' ' + word + "를 출력"});
}

/// The word of "if it is impossible, print -1". Nothing if there are several.
std::optional<std::string> word_for_no_answer(const std::vector<std::string>& sentences) {
  std::set<std::string> words;
  for (std::size_t at = 0; at < sentences.size(); ++at) {
    std::string bare(words_on_no_answer(sentences[at], at == 0 ? "" : sentences[at - 1]));
    for (const std::string_view mark : {"\"", "'", "`", ".", ",", "“", "”", "«", "»"})
      bare = with_replaced(bare, mark, "");
    bare += ' ';
    // With several conditions, the word may belong to another one.
    const auto opens_condition = [](std::string_view word) { return is_listed(word, "if when"); };
    if (std::ranges::count_if(split_words(bare), opens_condition) > 1) continue;
    for (const std::string word : {"-1", "no", "impossible"}) {
      if (is_printed_alone(bare, word)) words.insert(word);
    }
  }
  return words.size() == 1 ? std::optional(*words.begin()) : std::nullopt;
}

/// NO rather than No or no, since the sentences may have those too.
std::string as_spelled_in(const Section& section, const std::string& word) {
  std::string spelling = word;
  for (const Block& block : section) {
    const std::string text = unmarked(block.text);
    for (std::string_view rest = text; !rest.empty();) {
      take_while(rest, [](char c) { return !is_latin(c); });
      const std::string found(take_while(rest, is_latin));
      if (lower_case(found) == word) spelling = std::min(spelling, found);  // Capitals sort first.
    }
  }
  return spelling;
}

}  // namespace

void read_judging(Statement& statement) {
  Details& details = statement.details;
  const std::vector<std::string> output = plain_sentences(statement.output);
  const std::vector<std::string> legend = plain_sentences(statement.legend);
  const std::vector<std::string> notes = plain_sentences(statement.notes);
  std::vector<std::string> others = legend;
  std::ranges::move(plain_sentences(statement.constraints), std::back_inserter(others));
  others.insert(others.end(), notes.begin(), notes.end());
  const AllowedErrors errors = read_allowed_errors(output, others, statement.samples);
  details.tolerance = errors.tolerance;
  details.widest_possible_error = errors.widest_possible;
  // Baekjoon's label for a checker is also on every problem that has a tolerance.
  if (details.tolerance.allows_errors()) details.many_answers = errors.is_of_computed_value;
  read_letter_case(output, others, statement);
  const auto allows_many_outputs = [](std::string_view sentence) {
    return mentions(sentence, {"print", "output", "출력", "find any"}) &&
           allows_many_answers(sentence);
  };
  details.output_has_parts = has_parts(join(output, " "));
  details.many_answers |=
      std::ranges::any_of(output, allows_many_answers) ||
      (details.output_has_parts && asks_for_a_construction(legend, output, statement.samples)) ||
      std::ranges::any_of(others, allows_many_outputs);
  details.many_answers |= !details.tolerance.allows_errors() && !details.ignore_case &&
                          (std::ranges::any_of(notes, accepts_another_output) ||
                           std::ranges::any_of(output, accepts_an_estimate));
  if (const auto word = word_for_no_answer(output); word && details.many_answers)
    details.no_answer = as_spelled_in(statement.output, *word);
  details.interactive |=
      !statement.interaction.empty() || std::ranges::any_of(legend, [](std::string_view sentence) {
        return mentions(sentence, {"is an interactive", "problem is interactive",
                                   "task is interactive", "인터랙티브 문제"});
      });
}

}  // namespace upsolve::statement
