#include "check/judge.h"

#include "base/decode.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "check/judging/oracle.h"
#include "check/search/known.h"

namespace upsolve::check {
namespace {

Candidate legal_candidate(const problem::Problem& problem, const Source& input, bool no_limits) {
  if (problem.interactor) {
    throw Error(msg("{} is an interactive problem, so it has no fixed output", problem.id),
                msg("run a program against its interactor with 'upsolve test'"));
  }
  Candidate candidate = read_candidate(problem, input, no_limits);
  for (const auto& validator : problem.validators) validator->prepare();
  if (const std::optional<Message> why = refusal(problem, candidate, cold_call)) {
    throw illegal_input(candidate, *why);
  }
  return candidate;
}

std::string ask_reference(const problem::Problem& problem, const Candidate& candidate) {
  problem::Answer answer = problem.reference->answer(candidate.view(), cold_call);
  if (answer.kind == problem::Answer::Kind::given) return std::move(answer.text);
  const Label name = problem.reference->name();
  if (answer.kind == problem::Answer::Kind::illegal_input) {
    throw Error(msg("the reference {} calls {} illegal", name, candidate.origin));
  }
  throw Undecided(msg("the reference {} gave no answer: {}", name, answer.cause));
}

std::optional<std::string> example_answer(const problem::Problem& problem, std::string_view text) {
  for (const problem::Example& example : problem.examples) {
    if (!example.is_sample) continue;
    Candidate known = load_example(problem, example);
    if (known.answer && !problem::first_difference(known.text, text, {problem::Layout::lines}))
      return std::move(known.answer);
  }
  return std::nullopt;
}

void require_right_on_samples(const problem::Problem& problem) {
  for (const Candidate& sample : load_samples(problem)) {
    if (sample.answer)
      require_right_on(problem, sample, {.seconds = most_seconds_for_a_sample, .cold = true});
  }
}

/// Doubts the reference as `test` does. Throws Undecided if its answer is no reason to reject.
void require_sound(const problem::Problem& problem, const Candidate& candidate,
                   const std::string& answer, std::string_view output, const Ruling& ruling) {
  const run::ProgramSpec no_program;
  const run::Settings no_settings;
  const Task task{problem, no_program, no_settings, {}};
  const std::vector<Candidate> samples = load_samples(problem);
  const std::vector<format::Measure> measures = measures_for(problem);
  Oracle oracle(task, samples, measures);
  Trial trial{.verdict = Verdict::wrong_answer,
              .reference = ReferenceResult::answered,
              .expected = answer,
              .outcome = {.output = std::string(output)},
              .ruling = ruling,
              .measures = measure(problem, measures, candidate)};
  oracle.doubt_blank_answer(candidate, trial);
  oracle.audit_thoroughly(candidate, trial);
  if (!trial.failed()) {
    throw Undecided(msg("the reference {} gave no answer to rely on: {}", problem.reference->name(),
                        trial.reference_fault));
  }
  oracle.require_steady(candidate, answer);
  oracle.require_right_on_tests();
}

}  // namespace

JudgedOutput judge(const problem::Problem& problem, const Source& input, std::string_view output,
                   bool no_limits) {
  Candidate candidate = legal_candidate(problem, input, no_limits);
  recognise_test(problem, candidate);
  if (problem.checker) problem.checker->prepare();
  if (problem.reference) problem.reference->prepare();
  const bool doubts_reference = problem.reference && !problem.reference->reaches_full_size();
  std::optional<std::string> answer = candidate.answer;
  if (!answer && (!problem.reference || doubts_reference))
    answer = example_answer(problem, candidate.text);
  const bool from_reference = problem.reference && !answer;
  if (from_reference && doubts_reference) require_right_on_samples(problem);
  if (from_reference) answer = ask_reference(problem, candidate);
  Ruling ruling = rule_on(problem, candidate, output, answer, cold_call);
  if (ruling.other_answer) throw PartFailure(*ruling.other_answer);
  if (ruling.kind == Ruling::Kind::unjudged) {
    throw Undecided(msg("{} has no reference or checker to judge by", problem.id));
  }
  if (ruling.kind == Ruling::Kind::wrong && !is_ascii(output)) {
    // The output may have been pasted, with no-break spaces in it.
    ruling = rule_on(problem, candidate, plain_spaces(std::string(output)), answer, cold_call);
  }
  if (ruling.kind == Ruling::Kind::wrong && answer) {
    require_accepted(problem, candidate, *answer, cold_call);
    if (from_reference && doubts_reference)
      require_sound(problem, candidate, *answer, output, ruling);
  }
  if (from_reference && problem.reference->traits().is_users && trim(*answer).empty() &&
      trim(output).empty()) {
    throw Undecided(msg("the reference {} gave no answer to rely on: {}", problem.reference->name(),
                        msg("it printed nothing")));
  }
  if (ruling.kind == Ruling::Kind::right && problem.checker) {
    require_able_to_reject(problem, candidate, answer, cold_call);
  }
  if (!ruling.difference || !answer) return {std::move(ruling)};
  return {std::move(ruling), way_out(problem, *answer, output)};
}

std::string reference_answer(const problem::Problem& problem, const Source& input) {
  if (!problem.reference) {
    throw Error(msg("{} has no reference to solve it with", problem.id),
                msg("name one with --ref, or see 'upsolve list' for the built-in problems"));
  }
  const Candidate candidate = legal_candidate(problem, input, false);
  problem.reference->prepare();
  return ask_reference(problem, candidate);
}

}  // namespace upsolve::check
