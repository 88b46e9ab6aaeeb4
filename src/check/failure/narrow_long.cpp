#include "check/failure/narrow_long.h"

#include <optional>
#include <string>

#include "check/judging/interaction.h"

namespace upsolve::check {
namespace {

/// True if the builds that find undefined behaviour find none with a narrow `long`, and print what
/// its plain build does.
bool is_clean_with_narrow_long(const Session& session, const Candidate& candidate,
                               const Trial& trial, const std::string& output) {
  const auto repeats = [&](const run::Program* build, bool sanitized) {
    if (build == nullptr) return false;
    const run::Outcome outcome =
        build->run(session.examiner.request(candidate, {.cold = true, .sanitized = sanitized}));
    return outcome.succeeded() && outcome.output == output;
  };
  return repeats(session.builds.variant(run::Variant::narrow_sanitized), true) &&
         (!trial.reads_uninitialised ||
          repeats(session.builds.variant(run::Variant::narrow_painted), false));
}

/// A run of `narrow` that is not wrong. Nothing if one is: a program that draws random numbers may
/// pass by luck, so it gets many.
std::optional<run::Outcome> steady_pass(const Session& session, const run::Program& narrow,
                                        const Candidate& candidate, const Trial& trial) {
  constexpr int runs_against_luck = 64;
  constexpr double most_seconds = 2;
  const int runs = session.builds.plain().chance().source.empty() ? 1 : runs_against_luck;
  const Examiner& examiner = session.examiner;
  run::Outcome outcome;
  double seconds = 0;
  for (int done = 0; done < runs && seconds < most_seconds; ++done) {
    outcome = narrow.run(examiner.request(candidate, {.cold = true}));
    if (!outcome.succeeded() ||
        rule_on_run(session.problem, candidate, outcome, trial.expected, examiner.call()).kind ==
            Ruling::Kind::wrong) {
      return std::nullopt;
    }
    seconds += outcome.cpu_seconds;
  }
  return outcome;
}

}  // namespace

void note_untried_narrow_long(Session& session) {
  session.note(
      msg("long has 32 bits on this judge, but the program could not be tried that way: use long "
          "long"));
}

void require_failure_on_judge(Session& session, const Candidate& candidate, const Trial& trial) {
  if (!session.builds.depends_on_width_of_long()) return;
  const run::Program* narrow = session.builds.variant(run::Variant::narrow_long);
  if (narrow == nullptr) return note_untried_narrow_long(session);
  const std::optional<run::Outcome> passed = steady_pass(session, *narrow, candidate, trial);
  if (!passed) return;
  const run::Outcome& outcome = *passed;
  if (trial.verdict == Verdict::inconsistent &&
      session.examiner.is_inconsistent(*narrow, candidate, outcome.output))
    return;
  // Nearer the limit, the machine's noise may be what makes the difference.
  constexpr double clear_gain = 2;
  if (trial.verdict == Verdict::time_limit &&
      clear_gain * outcome.cpu_seconds > session.examiner.limits().cpu_seconds) {
    return;
  }
  if (trial.verdict == Verdict::undefined_behavior &&
      !is_clean_with_narrow_long(session, candidate, trial, outcome.output)) {
    return;
  }
  const Message advice = msg("use only int with %d, and long long with %lld");
  // Runs in one second share a seed that is taken from the time.
  if (const Message chance = session.builds.plain().chance().source; !chance.empty()) {
    throw PartFailure(msg("the program fails here ({}), but did not with the judge's 32-bit long. "
                          "That may be luck, since {}",
                          verdict_words(trial.verdict), chance),
                      candidate.text, advice);
  }
  throw PartFailure(msg("the program fails here ({}), but not with the judge's 32-bit long",
                        verdict_words(trial.verdict)),
                    candidate.text, advice);
}

}  // namespace upsolve::check
