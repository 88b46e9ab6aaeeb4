#include "statement/document/letter_case.h"

#include <algorithm>
#include <set>

#include "statement/model/words.h"

namespace upsolve::statement {
namespace {

/// The runs of Latin letters in `text`, in lower case.
std::vector<std::string> latin_words_in(std::string_view text) {
  std::vector<std::string> words;
  while (!text.empty()) {
    take_while(text, [](char c) { return !is_latin(c); });
    if (!text.empty()) words.push_back(lower_case(take_while(text, is_latin)));
  }
  return words;
}

bool has_any_word(std::string_view text, std::string_view list) {
  return std::ranges::any_of(latin_words_in(text),
                             [&](std::string_view word) { return is_listed(word, list); });
}

bool allows_any_case_of_yes(std::string_view sentence) {
  return mentions(sentence, {"can print", "can output", "may print", "may output", "be printed"}) &&
         allows_any_case(sentence) && has_any_word(sentence, "yes no");
}

/// True for "bob and bob", which was "Bob and BOB".
bool repeats_a_word(std::string_view sentence) {
  std::vector<std::string> words = latin_words_in(sentence);
  std::erase_if(words, [](const std::string& word) { return is_listed(word, "and or"); });
  return std::ranges::adjacent_find(words, [](const std::string& word, const std::string& next) {
           return word.size() > 1 && word == next;  // A single letter is a variable.
         }) != words.end();
}

/// No list of wordings is whole, so this takes any word that may be on letter case.
bool may_allow_any_case(std::string_view sentence) {
  std::string rest(sentence);
  for (const std::string_view other_sense :
       {"test case", "test-case", "in case", "this case", "that case", "which case", "such case",
        "such a case", "each case", "every case", "first case", "second case", "case #"})
    rest = with_replaced(rest, other_sense, "");
  const bool overlooks = mentions(sentence, {"ignor", "differ"}) && has_text(sentence, " in case");
  return overlooks || has_any_word(rest, "case cases casing register lowercase uppercase") ||
         repeats_a_word(sentence) ||
         mentions(sentence, {"capital", "small letter", "big or small", "대문자", "소문자"});
}

/// Outside the section on the output, most words on letter case describe the input.
bool may_be_on_the_output(std::string_view sentence) {
  return allows_any_case(sentence) ||
         mentions(sentence, {"print", "output", "answer", "checker", "judge", "accepted", "출력",
                             "채점", "구분"});
}

/// True if the output may have other letters than those of YES and NO, for which alone the words on
/// letter case may be meant.
bool may_print_more_than_yes(const std::vector<std::string>& output, const Statement& statement) {
  std::set<std::string> words;
  for (const Sample& sample : statement.samples) {
    for (const std::string& word : latin_words_in(sample.output.value_or(""))) words.insert(word);
  }
  const bool shows_yes = words.erase("yes") != 0;
  const bool shows_no = words.erase("no") != 0;
  if (shows_no && !shows_yes) return true;  // No example shows what an answer looks like.
  return !words.empty() && (shows_yes || statement.details.ignore_case_of_yes ||
                            has_any_word(join(output, " "), "yes no"));
}

/// True if the sentence may forbid what its other words name.
bool has_negation(std::string_view sentence) {
  std::string rest(sentence);
  for (const std::string_view permission :
       {"not case-sensitive", "not case sensitive", "not matter", "n't matter"})
    rest = with_replaced(rest, permission, "");
  return mentions(rest, {"not case", "not print", "not output", "not be ", "not accept",
                         "not allow", "cannot", "n't ", "never", "other than", "except", "but this",
                         "reject", "case-sensitive", "case sensitive", "틀린", "안 된", "오답"});
}

}  // namespace

bool allows_any_case(std::string_view sentence) {
  const bool is_idiom = has_text(sentence, "in any case,") &&
                        !mentions(sentence, {"in any case, for example", "in any case, e.g",
                                             "letter in any case", "letters in any case"});
  if (is_idiom || trim(sentence).starts_with("in any case") ||
      mentions(sentence, {"as in the input", "same case"}) || has_negation(sentence))
    return false;
  if (has_text(sentence, "case of letters") && mentions(sentence, {"not matter", "n't matter"}))
    return true;
  if (mentions(sentence, {"upper or lower", "lower or upper", "upper- or lower",
                          "uppercase or lower", "lowercase or upper"}) &&
      mentions(sentence, {"can ", "may ", "any ", "either ", "allowed", "accepted"}) &&
      !has_text(sentence, "depend"))
    return true;
  return mentions(
      sentence,
      {"in any case", "any letter case", "case-insensitive", "case insensitive",
       "in arbitrary case", "in any register", "not case-sensitive", "not case sensitive",
       "in whatever case", "printed in either case", "case does not matter", "case doesn't matter",
       "대소문자를 구분하지", "대소문자는 구분하지", "대소문자 구분 없"});
}

void read_letter_case(const std::vector<std::string>& output,
                      const std::vector<std::string>& others, Statement& statement) {
  Details& details = statement.details;
  details.ignore_case_of_yes = std::ranges::any_of(output, allows_any_case_of_yes) ||
                               std::ranges::any_of(others, allows_any_case_of_yes);
  const bool is_allowed =
      details.ignore_case_of_yes || std::ranges::any_of(output, allows_any_case);
  details.ignore_case = is_allowed && !may_print_more_than_yes(output, statement);
  details.may_ignore_case = is_allowed || std::ranges::any_of(output, may_allow_any_case) ||
                            std::ranges::any_of(others, [](std::string_view sentence) {
                              return may_be_on_the_output(sentence) && may_allow_any_case(sentence);
                            });
}

}  // namespace upsolve::statement
