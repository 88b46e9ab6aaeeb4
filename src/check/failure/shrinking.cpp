#include "check/failure/shrinking.h"

#include <algorithm>
#include <limits>

#include "check/failure/confirm.h"
#include "draft/draft.h"
#include "format/read.h"
#include "format/write.h"
#include "shrink/shrink.h"

namespace upsolve::check {
namespace {

/// A limit counts as clearly broken if this many times the limit is not enough either.
constexpr int clear_margin = 2;

/// The failing input, in the terms of a format.
struct Structured {
  format::Format format;
  format::Input input;
};

/// A guessed format is safe only because the validator must pass every candidate.
std::optional<Structured> by_draft(const Evidence& evidence,
                                   const std::vector<Candidate>& samples) {
  const Candidate& failing = evidence.candidate;
  std::vector<draft::DraftExample> inputs = {{failing.text, evidence.trial.expected}};
  for (const Candidate& sample : samples) inputs.push_back({sample.text, sample.answer});
  try {
    const format::Format guessed = format::parse_format(
        {{}, draft::write_draft(draft::draft_format(inputs), Language::english)});
    return Structured{guessed, format::read_input(guessed, {failing.origin, failing.text})};
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::optional<Structured> structure_of(const problem::Problem& problem, const Evidence& evidence,
                                       const std::vector<Candidate>& samples) {
  if (problem.validators_incomplete &&
      (problem.validators.empty() || problem.validator_program_left_out))
    return std::nullopt;
  if (evidence.candidate.parsed) return Structured{*problem.format, *evidence.candidate.parsed};
  return problem.validators.empty() ? std::nullopt : by_draft(evidence, samples);
}

/// How simpler inputs are tried. An input that is too slow is not shrunk unless the program hangs,
/// and likewise for memory: just above a limit, the machine's noise would decide.
RunOptions options_for_shrinking(const Session& session, const Evidence& evidence) {
  const Trial& trial = evidence.trial;
  RunOptions options{.sanitized = evidence.options.sanitized,
                     .variation = trial.variation,
                     .recheck = trial.recheck_to_repeat()};
  if (options.sanitized) return options;
  // A failure that has come and gone may show only in a new process.
  options.cold = trial.agreement == Agreement::different;
  run::Limits limits = session.examiner.limits();
  if (trial.verdict == Verdict::time_limit) {
    // A hang shows under a short limit too, as long as the program has time to start.
    constexpr double part_of_limit = 0.1;
    constexpr double start_up_seconds = 0.05;
    limits.cpu_seconds = std::max(part_of_limit * limits.cpu_seconds, start_up_seconds);
    limits.wall_seconds = limits.cpu_seconds;
  } else if (trial.verdict == Verdict::memory_limit) {
    limits.memory_bytes *= clear_margin;
  } else {
    // A simpler input that runs much longer than the failing one has probably hung.
    constexpr double greatest_slowdown = 5;
    constexpr double spare_seconds = 0.3;
    limits.cpu_seconds =
        std::min(limits.cpu_seconds, spare_seconds + greatest_slowdown * trial.outcome.cpu_seconds);
  }
  options.limits = limits;
  return options;
}

/// One call of the shrinker, with the program as its test.
class ShrinkRun {
 public:
  ShrinkRun(Session& session, const Evidence& start)
      : session_(session),
        start_(start),
        options_(options_for_shrinking(session, start)),
        stopwatch_(session.task.stopwatch()) {}

  /// Nothing if no simpler input fails.
  std::optional<Evidence> run(const Structured& failing) {
    const auto try_input = [&](const format::Input& input) {
      try {
        if (fails(candidate_for(failing.format, input))) return shrink::Reply::fails;
      } catch (const PartFailure&) {
        return shrink::Reply::passes;  // The confirmed failure stands without this input.
      }
      return shrink::Reply::passes;
    };
    const auto out_of_time = [&] {
      throw_if_stopped(session_.task);
      return timed_out_ = stopwatch_.seconds() > timeout();
    };
    shrink::shrink_input(failing.format, failing.input, try_input, out_of_time,
                         [&] { return may_look_further(); });
    throw_if_stopped(session_.task);
    return std::move(best_);
  }

  bool timed_out() const { return timed_out_; }

 private:
  Candidate candidate_for(const format::Format& format, const format::Input& input) const {
    const Label& origin = start_.candidate.origin;
    if (start_.candidate.parsed) return make_candidate(session_.problem, input, origin);
    return {.text = format::write_input(format, input), .origin = origin};
  }

  double timeout() const {
    const Verdict verdict = start_.trial.verdict;
    if (verdict != Verdict::time_limit && verdict != Verdict::memory_limit) {
      return 2 * std::max(default_budget, session_.options.budget);
    }
    // Time for about twenty runs that hang. More would mostly be spent on a program that is slow.
    return 2 * std::max(default_seconds, session_.examiner.limits().cpu_seconds);
  }

  /// Looking further seldom helps, so the user should hardly notice it.
  bool may_look_further() {
    constexpr double part_of_budget = 0.15;
    const Verdict verdict = start_.trial.verdict;
    if (verdict == Verdict::time_limit || verdict == Verdict::memory_limit) return false;
    if (session_.options.cases) return true;
    if (!looking_since_) looking_since_ = stopwatch_.seconds();
    return stopwatch_.seconds() - *looking_since_ < part_of_budget * session_.options.budget;
  }

  bool fails_alike(const Trial& trial) const {
    return trial.verdict == start_.trial.verdict &&
           (trial.verdict != Verdict::runtime_error ||
            trial.outcome.signal == start_.trial.outcome.signal);
  }

  bool fails(Candidate candidate) {
    RunOptions options = options_;
    const bool needs_answer = start_.trial.verdict == Verdict::wrong_answer;
    if (needs_answer) options.reference_seconds = session_.examiner.oracle().long_timeout();
    Trial trial = session_.examine(candidate, options);
    if (!fails_alike(trial) || (!needs_answer && !reference_allows(candidate))) return false;
    session_.task.announce(progress::Shrinking{candidate.text.size()});
    looking_since_.reset();
    best_ = {std::move(candidate), std::move(trial), options};
    return true;
  }

  /// A crash needs no answer, but the reference may still call the input illegal.
  bool reference_allows(const Candidate& candidate) {
    using Kind = problem::Answer::Kind;
    const auto& reference = session_.problem.reference;
    if (!reference || reference->reaches_full_size()) return true;
    if (candidate.text.size() > ask_below_bytes_) return true;
    const Examiner& examiner = session_.examiner;
    const Kind kind =
        reference->answer(candidate.view(), examiner.call(examiner.oracle().short_timeout())).kind;
    if (kind == Kind::given) return true;
    if (kind == Kind::illegal_input) {
      session_.ledger.append(entry::Trials{.refused = 1, .refused_by_reference = true});
    }
    if (session_.ledger.reference_refuses_inputs()) return false;
    // Each question may cost a time-out, so the next one waits for a much smaller input.
    constexpr std::size_t much_smaller = 4;
    ask_below_bytes_ = candidate.text.size() / much_smaller;
    return true;
  }

  Session& session_;
  const Evidence& start_;
  RunOptions options_;
  Stopwatch stopwatch_;
  std::optional<Evidence> best_;
  std::optional<double> looking_since_;  ///< Since the last gain.
  std::size_t ask_below_bytes_ = std::numeric_limits<std::size_t>::max();
  bool timed_out_ = false;
};

bool barely_over_memory_limit(Session& session, const Evidence& evidence) {
  return evidence.trial.verdict == Verdict::memory_limit &&
         session.examine(evidence.candidate, options_for_shrinking(session, evidence)).verdict !=
             Verdict::memory_limit;
}

/// Tells a hang from a program that is only too slow for the shortened limit.
bool hangs(Session& session, const Evidence& smaller) {
  // A hang shrinks to a few lines. A longer input is taken to be slow because it is long.
  constexpr std::size_t most_bytes = 2'000;
  if (smaller.candidate.text.size() > most_bytes) return false;
  run::Limits limits = session.examiner.limits();
  limits.cpu_seconds *= clear_margin;
  return session
             .examine(smaller.candidate,
                      {.cold = true, .limits = limits, .variation = smaller.trial.variation})
             .verdict == Verdict::time_limit;
}

bool confirm_smaller(Session& session, Evidence& smaller) {
  const Verdict verdict = smaller.trial.verdict;
  try {
    return confirm(session, smaller) == Confirmation::confirmed;
  } catch (const PartFailure&) {
    if (verdict == Verdict::wrong_answer) throw;
    // The program's crash counts, even where the reference crashes too.
    smaller.options.cold = true;
    smaller.trial = session.examine(smaller.candidate, smaller.options);
    if (smaller.trial.verdict != verdict) return false;
    require_same_on_judge(session, smaller.candidate, smaller.trial);
    return true;
  }
}

}  // namespace

Shrinking shrink_failure(Session& session, Evidence& evidence) {
  const problem::Problem& problem = session.problem;
  const Verdict verdict = evidence.trial.verdict;
  const std::optional<Structured> failing = structure_of(problem, evidence, session.samples);
  if (!failing) return problem.mapper ? Shrinking::not_mapped : Shrinking::no_format;
  if (verdict == Verdict::wrong_answer && !problem.reference && !problem.checker &&
      !problem.interactor) {
    return Shrinking::no_answers;
  }
  if (barely_over_memory_limit(session, evidence)) return Shrinking::not_tried;

  ShrinkRun shrinker(session, evidence);
  std::optional<Evidence> smaller = shrinker.run(*failing);
  if (verdict == Verdict::time_limit &&
      (smaller ? !hangs(session, *smaller) : shrinker.timed_out()))
    return Shrinking::not_tried;
  if (smaller) {
    if (!confirm_smaller(session, *smaller)) return Shrinking::stopped;
    evidence = std::move(*smaller);
    session.record_failure(evidence);
    if (problem.validators_incomplete) {
      session.note(msg("the validator that was left out has not seen this shrunk input"));
    }
  }
  return shrinker.timed_out() ? Shrinking::stopped : Shrinking::finished;
}

}  // namespace upsolve::check
