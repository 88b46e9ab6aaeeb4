#include "statement/document/tolerance.h"

#include <algorithm>
#include <iterator>
#include <limits>
#include <optional>
#include <set>

#include "statement/document/small_numbers.h"
#include "statement/model/words.h"

namespace upsolve::statement {
namespace {

using Sentences = std::vector<std::string>;

constexpr double widest_usual_error = 0.001;
constexpr double widest_unstated_error = 0.01;

/// The place of the first word for an error, or npos.
std::size_t find_word_for_error(std::string_view words) {
  std::size_t first = std::string_view::npos;
  for (const std::string_view word : {"error", "오차", "precision", "accura", "tolerance"})
    first = std::min(first, words.find(word));
  return first;
}

bool has_word_for_error(std::string_view words) {
  return find_word_for_error(words) != std::string_view::npos;
}

bool is_on_errors(std::string_view sentence) {
  return has_word_for_error(sentence) || mentions(sentence, {"correct if", "accept your answer"}) ||
         (has_text(sentence, "within") &&
          mentions(sentence,
                   {"correct answer", "accepted", "exact value", "exact answer", "true value"})) ||
         (has_text(sentence, "differ") &&
          mentions(sentence, {"correct", "accepted", "jury", "judge", "absolute", "relative",
                              "true ", "right one", "right answer"}));
}

/// True if the sentence says which outputs are right.
bool is_on_judging(std::string_view sentence) {
  return mentions(sentence, {"your answer", "your output", "is allowed", "are allowed", "accepted",
                             "considered correct", "허용", "정답으로"});
}

/// "No input is given whose answer changes by such an error" allows none.
bool is_on_inputs(std::string_view sentence) {
  return mentions(sentence, {"is guaranteed that", "주어지지 않", "보장"}) &&
         !has_text(sentence, "print ") && !is_on_judging(sentence);
}

/// The numbers that may be the allowed error.
std::set<double> error_numbers_in(std::string_view words) {
  std::size_t kind = std::min(words.find("absolute"), words.find("relative"));
  if (kind == std::string_view::npos) kind = find_word_for_error(words);
  const std::string_view start = words.substr(0, kind);
  const std::vector<double> after_kind = small_numbers_in(words.substr(start.size()));
  std::set<double> numbers(after_kind.begin(), after_kind.end());
  for (const double number : small_numbers_in(words)) {
    // Otherwise an earlier number belongs to the question.
    if (after_kind.empty() || number <= widest_unstated_error ||
        mentions(start, {"within", "differ"}))
      numbers.insert(number);
  }
  return numbers;
}

std::set<double> stated_errors(std::string_view sentence) {
  if (!is_on_errors(sentence) || is_on_inputs(sentence)) return {};
  return error_numbers_in(sentence);
}

std::set<double> stated_errors(const Sentences& sentences) {
  std::set<double> errors;
  for (const std::string& sentence : sentences) errors.merge(stated_errors(sentence));
  return errors;
}

std::optional<double> only_one_of(const std::set<double>& numbers) {
  return numbers.size() == 1 ? std::optional(*numbers.begin()) : std::nullopt;
}

/// In words on the output, a tiny number is seldom anything else.
bool may_state_an_error(std::string_view sentence) {
  const bool is_on_distance = mentions(sentence, {"within", "off by", "differ"});
  return is_on_errors(sentence) ||
         std::ranges::any_of(small_numbers_in(sentence), [&](double number) {
           return is_on_distance || number <= widest_usual_error;
         });
}

bool is_example_or_advice(std::string_view sentence) {
  const bool sets_a_bound =
      mentions(sentence, {"at most", "up to", "within", "exceed", "less than", "<"});
  return mentions(sentence, {"example", "sample", "예제", "예를 들어", "recommend"}) ||
         (mentions(sentence, {"also accepted", "also be accepted"}) && !sets_a_bound);
}

/// The sentences that set the tolerance. Those on the output come first, and an example sets none.
Sentences rules_on_errors(const Sentences& output, const Sentences& others) {
  const auto rules_in = [](const Sentences& sentences, bool must_be_clear) {
    Sentences rules;
    for (const std::string& sentence : sentences) {
      // A sentence on a difference alone may be a part of the question.
      const bool is_clear =
          is_on_judging(sentence) || has_word_for_error(sentence) || has_text(sentence, "correct");
      if (!stated_errors(sentence).empty() && !is_example_or_advice(sentence) &&
          (is_clear || !must_be_clear))
        rules.push_back(sentence);
    }
    // Of a rule in words and its formula, the words name the kinds of error.
    std::ranges::stable_partition(rules,
                                  [](std::string_view rule) { return has_text(rule, "error"); });
    return rules;
  };
  if (Sentences rules = rules_in(output, true); !rules.empty()) return rules;
  if (Sentences rules = rules_in(others, true); !rules.empty()) return rules;
  return rules_in(output, false);
}

/// A number of digits stands for the tolerance only where no sentence may state another one.
Tolerance tolerance_of_digits(const Sentences& sentences) {
  std::set<double> errors;
  for (const std::string& sentence : sentences) {
    if ((!small_numbers_in(sentence).empty() ||
         mentions(sentence, {"^{-", "error", "오차", "percent"})) &&
        !is_on_inputs(sentence))
      return {};
    errors.merge(errors_of_digits(sentence));
  }
  return {only_one_of(errors), only_one_of(errors)};
}

/// Splits "an absolute error of 0.1 or a relative error of 0.01" at its "or".
std::vector<std::string_view> clauses_on_errors(std::string_view sentence) {
  const std::size_t absolute = std::min(sentence.find("absolute"), sentence.find("절대"));
  const std::size_t relative = std::min(sentence.find("relative"), sentence.find("상대"));
  const auto [first, second] = std::minmax(absolute, relative);
  if (second == std::string_view::npos) return {sentence};
  for (const std::string_view joint : {" or ", " and ", "또는", "혹은", "거나", ", "}) {
    const std::size_t at = sentence.rfind(joint, second);
    if (at != std::string_view::npos && at > first)
      return {sentence.substr(0, at), sentence.substr(at)};
  }
  return {sentence};
}

/// True for "an absolute error of at most 1 or a relative one of 1e-6".
bool has_unread_clause(std::string_view sentence) {
  const std::vector<std::string_view> clauses = clauses_on_errors(sentence);
  return clauses.size() > 1 && std::ranges::any_of(clauses, [](std::string_view clause) {
           clause.remove_prefix(std::min(find_word_for_error(clause), clause.size()));
           return std::ranges::any_of(clause, is_digit) && small_numbers_in(clause).empty();
         });
}

/// As in "the error may be 1/10", or "be within 2 of it".
bool allows_error_of_unknown_size(std::string_view sentence) {
  if (has_unread_clause(sentence)) return true;
  if (is_on_inputs(sentence) || !small_numbers_in(sentence).empty()) return false;
  const bool only_counts_digits =
      mentions(sentence, {"digit", "decimal", "자리"}) &&
      !mentions(sentence, {"error", "differ", "within", "off by", "오차"});
  return (is_on_errors(sentence) || mentions(sentence, {"within", "off by"})) &&
         !only_counts_digits;
}

/// The numbers that stand beside one kind of error alone.
Tolerance named_errors(const Sentences& rules) {
  Tolerance named;
  for (const std::string& rule : rules) {
    const std::vector<std::string_view> clauses = clauses_on_errors(rule);
    for (const std::string_view clause : clauses) {
      const bool is_absolute = mentions(clause, {"absolute", "절대 오차", "절대오차"});
      const bool is_relative = mentions(clause, {"relative", "상대 오차", "상대오차"});
      if (is_absolute && is_relative) return {};
      std::optional<double>& error = is_absolute ? named.absolute : named.relative;
      if (is_absolute != is_relative && !error) error = only_one_of(error_numbers_in(clause));
    }
    if (clauses.size() > 1) break;  // Both kinds are settled.
  }
  return named;
}

/// Where the words leave any doubt, both kinds of error are allowed, as most checkers do.
Tolerance tolerance_in(const Sentences& rules, const Sentences& sentences) {
  if (rules.empty()) {
    return std::ranges::any_of(sentences, allows_error_of_unknown_size)
               ? Tolerance()
               : tolerance_of_digits(sentences);
  }
  const Tolerance named = named_errors(rules);
  if (named.absolute && named.relative) return named;
  // Of two numbers, one may be the jury's own error, or a part of the question. So none is taken.
  const std::optional<double> error = only_one_of(stated_errors(rules));
  if (!error || std::ranges::any_of(rules, has_unread_clause)) return {};
  const std::string all = join(sentences, " ");
  // A formula that divides by max(1, |b|) allows both, whatever the words call it.
  const bool is_one_kind = !mentions(all, {"max(", "max{", "max (", "max {"});
  if (is_one_kind && named.absolute == error && !mentions(all, {"relative", "상대"})) return named;
  if (is_one_kind && named.relative == error && !mentions(all, {"absolute", "절대"})) return named;
  return {error, error};
}

bool has_decimal_output(const Sample& sample) {
  return sample.output &&
         std::ranges::any_of(split_words(*sample.output), [](std::string_view word) {
           return has_text(word, ".") && is_digit(word.back());
         });
}

/// A wide tolerance on whole numbers is about something in the task, unless the words say
/// otherwise.
bool is_about_output(const Tolerance& tolerance, const Sentences& rules,
                     const std::vector<Sample>& samples) {
  const auto may_have_decimals = [](const Sample& sample) {
    return !sample.output || has_decimal_output(sample);
  };
  return std::max(tolerance.absolute, tolerance.relative) <= widest_usual_error ||
         samples.empty() || std::ranges::any_of(samples, may_have_decimals) ||
         std::ranges::any_of(rules, is_on_judging);
}

bool asks_for_exact_digits(std::string_view sentence) {
  if (mentions(sentence, {"반올림", "버림", "자리까지"})) return true;
  return mentions(sentence, {"round", "truncat", "exactly"}) &&
         mentions(sentence, {"digit", "decimal", "places", "nearest"}) &&
         !mentions(sentence, {"not ", "n't ", "no need", "at least", "around", "rounds"});
}

/// True if the error is that of a value which is computed from the output, as in "correct if
/// |a + b - d| <= 1e-6". Outputs far from the answer may then be right too.
bool is_error_of_computed_value(const Sentences& rules, const Sentences& sentences,
                                const std::vector<Sample>& samples) {
  const std::string all = join(sentences, " ");
  const bool prints_integers = has_text(all, "integers") && !samples.empty() &&
                               !mentions(all, {"real ", "decimal", "float"}) &&
                               std::ranges::none_of(samples, has_decimal_output);
  const bool is_on_the_answer =
      has_word_for_error(all) ||
      mentions(all, {"within", "differ", "absolute", "relative", "jury", "max"});
  return !rules.empty() && (prints_integers || !is_on_the_answer);
}

/// Nothing if the output is compared exactly. No list of wordings is whole, so decimals need a sign
/// of that.
std::optional<double> widest_possible_error(const Sentences& output, const Sentences& sentences,
                                            const std::vector<Sample>& samples) {
  if (std::ranges::none_of(sentences, may_state_an_error) &&
      (std::ranges::none_of(samples, has_decimal_output) ||
       std::ranges::any_of(output, asks_for_exact_digits)))
    return std::nullopt;
  double widest = widest_unstated_error;
  for (const std::string& sentence : sentences) {
    if (allows_error_of_unknown_size(sentence)) return std::numeric_limits<double>::infinity();
    for (const double number : small_numbers_in(sentence)) widest = std::max(widest, number);
    for (const double error : errors_of_digits(sentence)) widest = std::max(widest, error);
  }
  return widest;
}

}  // namespace

AllowedErrors read_allowed_errors(const std::vector<std::string>& output,
                                  const std::vector<std::string>& others,
                                  const std::vector<Sample>& samples) {
  Sentences elsewhere;
  std::ranges::copy_if(others, std::back_inserter(elsewhere), [](std::string_view sentence) {
    return mentions(sentence, {"absolute", "relative", "오차"}) ||
           (is_on_errors(sentence) && is_on_judging(sentence));
  });
  Sentences sentences = output;
  sentences.insert(sentences.end(), elsewhere.begin(), elsewhere.end());
  const Sentences rules = rules_on_errors(output, elsewhere);
  const Tolerance tolerance = tolerance_in(rules, sentences);
  return {.tolerance = is_about_output(tolerance, rules, samples) ? tolerance : Tolerance(),
          .is_of_computed_value = is_error_of_computed_value(rules, sentences, samples),
          .widest_possible = widest_possible_error(output, sentences, samples)};
}

}  // namespace upsolve::statement
