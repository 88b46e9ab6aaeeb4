#include "check/judging/ruling.h"

#include <algorithm>
#include <set>

#include "base/strings.h"
#include "problem/tokens.h"

namespace upsolve::check {
namespace {

using problem::Judgement;
using Words = problem::Problem::Words;

Ruling compare_with(const problem::Comparison& comparison, std::string_view output,
                    std::string_view answer) {
  if (auto difference = problem::first_difference(answer, output, comparison)) {
    return {Ruling::Kind::wrong, difference->message, difference};
  }
  const bool lenient = comparison.layout == problem::Layout::tokens || comparison.layout_is_advice;
  problem::Comparison by_lines = comparison;
  by_lines.layout = problem::Layout::lines;
  return {.kind = Ruling::Kind::right,
          .layout_differs = lenient && problem::layout_difference(answer, output, by_lines)};
}

/// However many answers are right, two right outputs agree on whether there is one. In another
/// letter case, the word for none may be an answer: "no" is a way to arrange "on".
bool disagree_on_having_an_answer(const problem::Problem& problem, std::string_view one,
                                  std::string_view other) {
  const auto may_say_none = [&](std::string_view output) {
    return lower_case(trim(output)) == lower_case(problem.no_answer);
  };
  const auto says_none = [&](std::string_view output) {
    return may_say_none(output) &&
           problem::same_token(problem.no_answer, trim(output), problem.comparison);
  };
  return !problem.no_answer.empty() && (says_none(one) || says_none(other)) &&
         may_say_none(one) != may_say_none(other);
}

bool has_decimals(std::string_view text) {
  return std::ranges::any_of(split_words(text), [](std::string_view word) {
    return !problem::is_integer(word) && problem::as_number(word);
  });
}

problem::Comparison with_unknown_case_ignored(const problem::Problem& problem) {
  problem::Comparison comparison = problem.comparison;
  comparison.ignore_case |= problem.of_unknown_case == Words::all;
  comparison.ignore_case_of_yes |= problem.of_unknown_case == Words::yes_and_no;
  return comparison;
}

PartFailure doubt_about_letter_case(const problem::Problem& problem, const Candidate& candidate,
                                    const Message& difference) {
  return {
      problem.of_unknown_case == Words::all
          ? msg("the output differs only in letter case ({}), and it is not clear whether the "
                "statement allows that",
                difference)
          : msg("the output differs only in the letter case of YES or NO ({}), which the judge may "
                "accept",
                difference),
      candidate.text,
      msg("print the words as the examples do, or add --ignore-case. If the case matters, put "
          "ignore_case: false in upsolve.yaml")};
}

/// The problem's comparison, as wide as its statement may mean it for such outputs.
problem::Comparison widest_comparison(const problem::Problem& problem, std::string_view one,
                                      std::string_view other) {
  problem::Comparison widest = with_unknown_case_ignored(problem);
  if (problem.widest_possible_error && !widest.absolute_tolerance &&
      (has_decimals(one) || has_decimals(other))) {
    widest.absolute_tolerance = widest.relative_tolerance =
        widest.relative_tolerance.value_or(*problem.widest_possible_error);
  }
  return widest;
}

/// For an output that only widest_comparison() accepts.
PartFailure doubt_about_decimals(const problem::Problem& problem, const Candidate& candidate,
                                 const Message& difference) {
  if (problem.comparison.relative_tolerance) {
    return PartFailure(
        msg("the output differs ({}) by more than the allowed relative error. But the numbers are "
            "small, so the rounding of the expected one may be the cause",
            difference),
        candidate.text,
        msg("compare the two by hand. To allow no absolute error, put absolute_error: 0 in "
            "upsolve.yaml beside relative_error"));
  }
  return PartFailure(msg("the output differs only in its numbers ({}). The statement may "
                         "allow an error, but its size could not be read",
                         difference),
                     candidate.text,
                     msg("give the allowed error with --float, or as float in upsolve.yaml. Give 0 "
                         "if none is allowed"));
}

/// For an output that has `difference` from the answer. Nothing if that makes it wrong.
std::optional<PartFailure> why_it_may_be_right(const problem::Problem& problem,
                                               const Candidate& candidate, std::string_view output,
                                               std::string_view answer, const Message& difference) {
  if (!problem::first_difference(answer, output, with_unknown_case_ignored(problem)))
    return doubt_about_letter_case(problem, candidate, difference);
  if (problem.widest_possible_error &&
      !problem::first_difference(answer, output, widest_comparison(problem, answer, output)))
    return doubt_about_decimals(problem, candidate, difference);
  if (!problem.many_answers || disagree_on_having_an_answer(problem, output, answer))
    return std::nullopt;
  return PartFailure(
      msg("the output differs ({}), but the problem is marked as having many right outputs",
          difference),
      candidate.text,
      msg("give a checker with --checker; 'upsolve starter' prints its start. If only one "
          "output is right, put many_answers: false in upsolve.yaml"));
}

PartFailure checker_failed(const problem::Problem& problem, const Candidate& candidate,
                           const Judgement& judgement) {
  return {msg("the checker {} failed: {}", problem.checker->name(), judgement.reason),
          candidate.text};
}

PartFailure needs_reference(const problem::Problem& problem, const Candidate& candidate) {
  if (const Message chance = problem.checker->chance(); !chance.empty()) {
    return {msg("the checker {} gave two verdicts on one output. It may read the answer file, "
                "which needs --ref. Or that was chance: {}",
                problem.checker->name(), chance),
            candidate.text};
  }
  return {msg("the checker {} reads the answer file, so it needs --ref", problem.checker->name()),
          candidate.text};
}

/// The starts of answer files that no right output could match: two absurd numbers and, for an
/// output that may say there is no solution, the words that may say the opposite.
std::vector<std::string> absurd_starts(const problem::Checker& checker, std::string_view output) {
  constexpr std::pair<std::string_view, std::string_view> opposites[] = {
      {"NO", "YES"},
      {"No", "Yes"},
      {"no", "yes"},
      {"IMPOSSIBLE", "POSSIBLE"},
      {"Impossible", "Possible"},
      {"impossible", "possible"}};
  std::vector<std::string> starts(absurd_numbers.begin(), absurd_numbers.end());
  for (const auto& [no, yes] : opposites) {
    if (trim(output).starts_with(no)) starts.push_back(std::string(yes) + "\n");
  }
  // In any other language, the checker's source has both words. Each costs a run, and its messages
  // have many more, so only those with a capital letter are tried.
  const std::string whole(trim(output));
  const auto has_capital = [](const std::string& word) { return lower_case(word) != word; };
  if (!has_capital(whole)) return starts;
  const std::set<std::string> words = checker.clues().words;
  if (!words.contains(whole)) return starts;
  for (const std::string& word : words) {
    if (word != whole && has_capital(word)) starts.push_back(word + "\n");
  }
  return starts;
}

/// A checker that reads its answer file may reject or accept anything when that file is empty. So
/// a rejection counts only if the checker also rejects the output with itself as the answer. And an
/// acceptance counts only if absurd answers do not change it.
Ruling check_without_answer(const problem::Problem& problem, const Candidate& candidate,
                            std::string_view output, const problem::CallOptions& call) {
  const problem::Checker& checker = *problem.checker;
  const Judgement alone = checker.judge(candidate.view(), output, std::nullopt, call);
  if (alone.accepted()) {
    if (problem.reference) return {};
    for (const std::string& start : absurd_starts(checker, output)) {
      if (!checker.judge(candidate.view(), output, absurd_answer(start, output), call).accepted())
        throw needs_reference(problem, candidate);
    }
    return {Ruling::Kind::right};
  }
  const Judgement against_itself = checker.judge(candidate.view(), output, output, call);
  if (alone.kind == Judgement::Kind::rejected && against_itself.kind == Judgement::Kind::rejected) {
    return {.kind = Ruling::Kind::wrong, .reason = alone.reason, .provisional = alone.provisional};
  }
  if (problem.reference) return {};
  if (!against_itself.accepted()) {
    throw checker_failed(problem, candidate,
                         alone.kind == Judgement::Kind::failed ? alone : against_itself);
  }
  throw needs_reference(problem, candidate);
}

}  // namespace

std::optional<Message> refusal(const problem::Problem& problem, const Candidate& candidate,
                               const problem::CallOptions& call) {
  if (candidate.refusal) return candidate.refusal;
  // A changed input may be far from legal, and a validator need not cope with that: one that solves
  // a sudoku may never end. Such an input is left out, and is not worth a long wait.
  constexpr double seconds_for_a_changed_input = 3;
  const bool is_changed = candidate.rests_on_validator || candidate.is_grown;
  problem::CallOptions limited = call;
  if (is_changed) limited.seconds = std::min(call.seconds, seconds_for_a_changed_input);
  for (const auto& validator : problem.validators) {
    const Judgement judgement = validator->validate(candidate.text, limited);
    if (judgement.accepted()) continue;
    if (judgement.kind == Judgement::Kind::rejected || is_changed)
      return joined({msg("{} refuses it", validator->name()), judgement.reason}, ": ");
    throw PartFailure(
        joined({msg("the validator {} failed", validator->name()), judgement.reason}, ": "),
        candidate.text);
  }
  return std::nullopt;
}

std::string absurd_answer(std::string_view word, std::string_view output) {
  // A checker that reads its answer file at all reads the start, so a long output is not copied.
  constexpr std::size_t most_bytes = 4096;
  constexpr std::size_t most_words = 99;
  // It is longer than the output, for a checker that only compares their lengths.
  const std::size_t words =
      1 + std::clamp<std::size_t>(split_words(output.substr(0, most_bytes)).size(), 1, most_words);
  std::string answer;
  for (std::size_t i = 0; i < words; ++i) answer += word;
  return answer;
}

Message many_outputs_hint() {
  return msg("if more than one output is right, give a checker with --checker");
}

std::optional<Message> way_out(const problem::Problem& problem, std::string_view answer,
                               std::string_view output) {
  if (auto option = problem::way_out(answer, output, problem.comparison)) return option;
  // A statement may ask for a construction in words that upsolve does not know.
  if (!problem.one_answer_is_assumed) return std::nullopt;
  return joined({msg("the statement was taken to allow only one output"), many_outputs_hint()},
                ": ");
}

Error illegal_input(const Candidate& candidate, const Message& refusal) {
  return Error(msg("{} is not a legal input: {}", candidate.origin, refusal));
}

bool both_may_be_right(const problem::Problem& problem, std::string_view one,
                       std::string_view other) {
  problem::Comparison comparison = widest_comparison(problem, one, other);
  // The answer may lie between the two. A relative error is then measured from a larger number.
  if (auto& absolute = comparison.absolute_tolerance) *absolute *= 2;
  if (auto& relative = comparison.relative_tolerance; relative && *relative < 1)
    *relative = 2 * *relative / (1 - *relative);
  return !problem::first_difference(one, other, comparison);
}

Ruling rule_on(const problem::Problem& problem, const Candidate& candidate, std::string_view output,
               const std::optional<std::string>& answer, const problem::CallOptions& call) {
  if (!problem.checker) {
    Ruling ruling = answer ? compare_with(problem.comparison, output, *answer) : Ruling();
    if (ruling.kind != Ruling::Kind::wrong) return ruling;
    auto doubt = why_it_may_be_right(problem, candidate, output, *answer, ruling.reason);
    return doubt ? Ruling{.other_answer = std::move(doubt)} : ruling;
  }
  if (!answer) return check_without_answer(problem, candidate, output, call);
  const Judgement judgement = problem.checker->judge(candidate.view(), output, *answer, call);
  if (judgement.kind == Judgement::Kind::failed)
    throw checker_failed(problem, candidate, judgement);
  return {.kind = judgement.accepted() ? Ruling::Kind::right : Ruling::Kind::wrong,
          .reason = judgement.reason,
          .provisional = judgement.provisional};
}

void require_right_on(const problem::Problem& problem, const Candidate& sample,
                      const problem::CallOptions& call) {
  using Kind = problem::Answer::Kind;
  const problem::Answer answer = problem.reference->answer(sample.view(), call);
  if (answer.kind == Kind::out_of_reach) return;
  Message fault =
      answer.kind == Kind::illegal_input ? msg("it calls the input illegal") : answer.cause;
  Message advice;
  if (answer.kind == Kind::given) {
    if (!judges_by_answers(problem)) return;
    problem::CallOptions for_checker = call;
    for_checker.seconds = helper_seconds;
    const Ruling ruling = rule_on(problem, sample, answer.text, sample.answer, for_checker);
    if (ruling.kind != Ruling::Kind::wrong) return;
    fault = ruling.reason;
    if (!problem.checker) {
      advice = problem::way_out(*sample.answer, answer.text, problem.comparison)
                   .value_or(many_outputs_hint());
    }
  }
  throw PartFailure(
      msg("the reference {} fails {}: {}", problem.reference->name(), sample.origin, fault),
      sample.text, advice);
}

void require_able_to_reject(const problem::Problem& problem, const Candidate& candidate,
                            const std::optional<std::string>& answer,
                            const problem::CallOptions& call) {
  for (const std::string_view output : {"", "-987654321 nonsense\n"}) {
    if (!problem.checker->judge(candidate.view(), output, answer, call).accepted()) return;
  }
  throw PartFailure(
      msg("the checker {} accepts even an empty output, and nonsense", problem.checker->name()),
      candidate.text,
      msg("a checker must exit with 1 to reject an output; what it prints does not count"));
}

void require_accepted(const problem::Problem& problem, const Candidate& candidate,
                      const std::string& answer, const problem::CallOptions& call) {
  if (!problem.checker) return;
  // An example's own answer may be notes for the checker or the interactor.
  const bool takes_notes = problem.reference && !problem.checker->answers_are_outputs();
  if (candidate.answer && (takes_notes || problem.interactor)) return;
  const Ruling ruling = rule_on(problem, candidate, answer, answer, call);
  if (ruling.kind == Ruling::Kind::right) return;
  const Label whose = candidate.answer ? candidate.origin : Label(msg("the reference"));
  throw PartFailure(msg("the checker {} rejects the answer of {}: {}", problem.checker->name(),
                        whose, ruling.reason),
                    candidate.text,
                    takes_notes
                        ? msg("the package's answer files may be notes for the checker, which no "
                              "solution prints. Then only 'upsolve test' can judge a program")
                        : Message());
}

}  // namespace upsolve::check
