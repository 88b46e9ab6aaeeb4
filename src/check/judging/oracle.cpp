// Asking the reference. Doubting its answers is in oracle_audit.cpp.

#include "check/judging/oracle.h"

#include <algorithm>
#include <ranges>

#include "base/strings.h"

namespace upsolve::check {

namespace {

/// True if `output` is the lines of `answer`, and then more.
bool stops_short(std::string_view answer, std::string_view output) {
  answer = trim(answer);
  output = trim(output);
  return output.size() > answer.size() && output.starts_with(answer) &&
         trim(output.substr(answer.size(), output.find('\n', answer.size()) - answer.size()))
             .empty();
}

}  // namespace

bool is_small(const problem::Problem& problem, const Candidate& candidate) {
  constexpr std::size_t most_bytes = 20;
  constexpr std::size_t most_cases = 3;
  constexpr std::size_t greatest_size = 6;
  constexpr std::int64_t greatest_value = 20;
  if (!candidate.parsed || problem.mapper) {
    const auto is_small_word = [](std::string_view word) {
      const std::optional<__int128> value = integer_in(word);
      return !value || (*value >= -greatest_value && *value <= greatest_value);
    };
    return candidate.text.size() <= most_bytes &&
           std::ranges::all_of(split_words(candidate.text), is_small_word);
  }
  const format::Format& format = *problem.format;
  if (candidate.cases() > most_cases) return false;
  if (format.has_sizes() && format::size_of(format, *candidate.parsed) > greatest_size)
    return false;
  return std::ranges::all_of(candidate.parsed->cases, [](const format::Case& one) {
    return std::ranges::all_of(one.columns, [](const format::Column& column) {
      return std::ranges::all_of(column.numbers, [](std::int64_t value) {
        return value >= -greatest_value && value <= greatest_value;
      });
    });
  });
}

PartFailure two_answers(const problem::Problem& problem, const Candidate& candidate) {
  return {msg("the reference {} gave two answers to one input", problem.reference->name()),
          candidate.text, many_outputs_hint()};
}

Oracle::Oracle(const Task& task, const std::vector<Candidate>& samples,
               const std::vector<format::Measure>& measures)
    : task_(task),
      samples_(samples),
      measures_(measures),
      time_limit_(task.time_limit()),
      traits_(task.problem.reference ? task.problem.reference->traits()
                                     : problem::ReferenceTraits()),
      trusts_blank_answers_(!traits_.is_users ||
                            std::ranges::any_of(samples,
                                                [](const Candidate& sample) {
                                                  return sample.answer &&
                                                         trim(*sample.answer).empty();
                                                })),
      tests_(task.problem) {}

problem::CallOptions Oracle::call(double seconds) const {
  return {.seconds = seconds,
          .cold = true,
          .stop = task_.options.stop,
          .interactor = task_.problem.interactor.get()};
}

void Oracle::ask(const Candidate& candidate, const problem::CallOptions& call, Trial& trial) const {
  using Kind = problem::Answer::Kind;
  for (const Overflow& overflow : overflows_) {
    if (trial.measures[overflow.measure] < overflow.from) continue;
    return trial.discard_answer(ReferenceResult::crashed, overflow.cause);
  }
  const problem::Reference& reference = *task_.problem.reference;
  Stopwatch stopwatch = task_.stopwatch();
  problem::Answer answer = reference.answer(candidate.view(), call);
  // A reference that is slow on a small input may be as slow on all, as one that fills a table is.
  if (answer.kind == Kind::out_of_reach && call.seconds < long_timeout() &&
      is_small(task_.problem, candidate) && !has_waited_long_.exchange(true)) {
    problem::CallOptions longer = call;
    longer.seconds = long_timeout();
    stopwatch = task_.stopwatch();
    answer = reference.answer(candidate.view(), longer);
    if (answer.kind == Kind::given) slow_small_answer_ = stopwatch.seconds();
  }
  if (answer.kind == Kind::given) {
    trial.reference_seconds = stopwatch.seconds();
    if (trial.reference_seconds < quickest_answer_) quickest_answer_ = trial.reference_seconds;
    trial.reference = ReferenceResult::answered;
    trial.expected = std::move(answer.text);
  } else if (answer.kind == Kind::illegal_input) {
    trial.reference = ReferenceResult::refused;
    trial.refusal = msg("the reference {} refuses it", reference.name());
  } else if (answer.kind == Kind::failed && candidate.rests_on_validator && !traits_.is_users) {
    // A validator may miss a guarantee that an accepted solution relies on.
    trial.refusal = msg("the reference {} refuses it", reference.name());
  } else if (answer.kind == Kind::failed && is_small(task_.problem, candidate)) {
    throw PartFailure(
        msg("the reference {} failed on a small legal input: {}", reference.name(), answer.cause),
        candidate.text);
  } else {
    trial.discard_answer(
        answer.kind == Kind::failed ? ReferenceResult::crashed : ReferenceResult::out_of_reach,
        std::move(answer.cause));
  }
}

void Oracle::ask_after_dialogue(const Candidate& candidate, const problem::CallOptions& call,
                                Trial& trial) const {
  using Kind = problem::Answer::Kind;
  const problem::Problem& problem = task_.problem;
  const bool by_interactor =
      trial.verdict == Verdict::wrong_answer || trial.verdict == Verdict::idleness_limit;
  if (trial.reference == ReferenceResult::out_of_reach || (candidate.answer && !by_interactor))
    return;
  problem::Answer answer = problem.reference->answer(candidate.view(), call);
  if (answer.kind == Kind::given && problem.checker && by_interactor) {
    problem::CallOptions for_checker = call;
    for_checker.seconds = helper_seconds;
    const Ruling ruling =
        rule_on(problem, candidate, answer.text, trial.expected.value_or(answer.text), for_checker);
    if (ruling.kind == Ruling::Kind::wrong)
      answer = {Kind::failed, "", msg("the checker rejects it: {}", ruling.reason)};
  }
  if (answer.kind == Kind::given) {
    trial.reference = ReferenceResult::answered;
    trial.ruling.provisional = false;
  } else if (answer.kind == Kind::illegal_input) {
    trial = {.refusal = msg("the reference {} refuses it", problem.reference->name()),
             .reference = ReferenceResult::refused,
             .measures = std::move(trial.measures)};
  } else if (answer.kind == Kind::failed && (by_interactor || is_small(problem, candidate))) {
    throw PartFailure(msg("the reference {} fails on the same input as the program, so the "
                          "interactor may be wrong: {}",
                          problem.reference->name(), answer.cause),
                      candidate.text);
  } else {
    trial.reference =
        answer.kind == Kind::failed ? ReferenceResult::crashed : ReferenceResult::out_of_reach;
    trial.reference_fault = std::move(answer.cause);
  }
}

void Oracle::doubt_blank_answer(const Candidate& candidate, Trial& trial) const {
  if (!traits_.is_users || trial.reference != ReferenceResult::answered) return;
  if (candidate.cases() > 1 && stops_short(*trial.expected, trial.outcome.output)) {
    const bool small = is_small(task_.problem, candidate);
    return trial.discard_answer(
        small ? ReferenceResult::doubted : ReferenceResult::silent,
        msg("it printed less than your program, as if it had left out the last cases"));
  }
  if (trusts_blank_answers_) return;
  if (!trim(*trial.expected).empty()) return;
  if (trim(trial.outcome.output).empty()) {
    agreed_on_blank_ = true;
    return;
  }
  if (!agreed_on_blank_ && !is_small(task_.problem, candidate)) {
    return trial.discard_answer(ReferenceResult::silent, msg("it printed nothing"));
  }
  trial.discard_answer(ReferenceResult::doubted,
                       msg("it printed nothing. If the answer really is empty here, your program "
                           "is wrong: add this input as an example, with an empty answer"));
}

void Oracle::require_steady(const Candidate& candidate, const std::string& answer) const {
  // A reference that picks one of two answers at random passes this once in 256 times.
  constexpr unsigned calls = 8;
  const problem::Problem& problem = task_.problem;
  if (!traits_.may_vary || problem.checker || problem.interactor) return;
  problem::CallOptions options = call(long_timeout());
  const Stopwatch stopwatch = task_.stopwatch();
  for (; options.variation < calls && stopwatch.seconds() < options.seconds; ++options.variation) {
    const problem::Answer again = problem.reference->answer(candidate.view(), options);
    if (again.kind != problem::Answer::Kind::given) return;
    if (problem::first_difference(answer, again.text, problem.comparison))
      throw two_answers(problem, candidate);
  }
}

void Oracle::prefer_answer_of_test(const Candidate& candidate, Trial& trial) const {
  if (!candidate.answer_of_test || candidate.answer_of_test == trial.expected) return;
  Ruling ruling = rule_on(task_.problem, candidate, trial.outcome.output, candidate.answer_of_test,
                          call(helper_seconds));
  const bool was_wrong = trial.ruling.kind == Ruling::Kind::wrong;
  if (ruling.kind == Ruling::Kind::unjudged || (ruling.kind == Ruling::Kind::right && !was_wrong))
    return;
  trial.test_overruled_reference = ruling.kind == Ruling::Kind::right;
  // The failure no longer rests on the reference, so no doubt about that can undo it.
  if (ruling.kind == Ruling::Kind::wrong) trial.reference = ReferenceResult::not_asked;
  trial.ruling = std::move(ruling);
  trial.expected = candidate.answer_of_test;
}

void Oracle::require_right_on_tests() const {
  // The user waits for this, and such a fault shows on most inputs.
  constexpr std::size_t most_tests = 8;
  const problem::Problem& problem = task_.problem;
  // A brute force may be wrong on a test that is too large for it, and still right where it is
  // used.
  if (traits_.is_users || problem.interactor || passed_tests_) return;
  const std::vector<const problem::Example*> secret = tests_.secret_tests();
  for (const problem::Example* example : secret | std::views::take(most_tests)) {
    const Candidate test = load_example(problem, *example);
    if (test.answer) require_right_on(problem, test, call(short_timeout()));
  }
  passed_tests_ = true;
}

double Oracle::short_timeout() const {
  // With --cases the result should not depend on the machine's load, so the margin is wide.
  constexpr double counted_seconds = 2;
  // Finding the reference's reach costs about ten time-outs: a quarter of the default budget.
  constexpr double least_seconds = 0.25;
  constexpr double part_of_budget = least_seconds / default_budget;
  // Start-up may be several times slower while all cores are busy.
  constexpr double start_ups = 4;
  if (task_.options.cases) return counted_seconds;
  return std::max(least_seconds, part_of_budget * task_.options.budget) +
         std::max(start_ups * quickest_answer_, 2 * slow_small_answer_);
}

double Oracle::long_timeout() const {
  // The reference may be a real solution in Python, to which judges give up to this much time.
  const double python_seconds = 3 * time_limit_ + 2;
  constexpr double greatest_part_of_budget = 0.25;
  if (task_.options.cases) return python_seconds;
  return std::max(short_timeout(),
                  std::min(python_seconds, greatest_part_of_budget * task_.options.budget));
}

}  // namespace upsolve::check
