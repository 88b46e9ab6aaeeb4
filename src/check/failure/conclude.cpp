#include "check/failure/conclude.h"

#include <algorithm>

#include "check/failure/confirm.h"
#include "check/failure/explain.h"
#include "check/failure/growth.h"
#include "check/failure/name_hack.h"
#include "check/failure/optional_work.h"
#include "check/failure/saved.h"
#include "check/failure/shorter.h"
#include "check/failure/shrinking.h"
#include "check/failure/smallest.h"

namespace upsolve::check {
namespace {

/// If the sanitizers found the failure, and the plain build fails on that input too, the plain
/// failure takes its place. The verdict is then a judge's, whichever stage came first.
bool prefer_plain_failure(Session& session, Evidence& evidence) {
  if (!evidence.options.sanitized) return false;
  Evidence plain{.candidate = evidence.candidate, .options = session.examiner.careful()};
  if (!evidence.trial.expected) plain.options.reference_seconds = 0;
  plain.trial = session.examine(plain.candidate, plain.options);
  session.examiner.oracle().audit_thoroughly(plain.candidate, plain.trial);
  const Verdict verdict = plain.trial.verdict;
  if (verdict != Verdict::wrong_answer && verdict != Verdict::runtime_error) return false;
  if (confirm(session, plain) != Confirmation::confirmed || plain.flaky()) return false;
  evidence = std::move(plain);
  session.record_failure(evidence);
  return true;
}

/// True if the time rose with the size. A program that hangs is instead quick until it hangs.
bool time_grows(const std::vector<GrowthRow>& rows, double limit) {
  // Halving the size of a quartic program's input divides its time by 16.
  constexpr double greatest_step = 20;
  return std::ranges::any_of(rows, [&](const GrowthRow& row) {
    return !row.over_limit && row.seconds > limit / greatest_step;
  });
}

void simplify(Session& session, Evidence& evidence) {
  // An example is certainly legal, and what a draft makes of it is not.
  if (evidence.candidate.is_example && relies_on_draft(session.problem)) return;
  if (evidence.candidate.hack != nullptr || evidence.candidate.is_grown)
    prefer_ordinary_slow_input(session, evidence);
  if (evidence.trial.verdict == Verdict::time_limit) {
    // A hack is slow because it is long.
    if (evidence.candidate.hack != nullptr &&
        evidence.candidate.hack->is_suggested_by(session.clues) &&
        !evidence.candidate.hack->needs_answer)
      return;
    session.task.announce(progress::MeasuringGrowth{});
    const std::vector<GrowthRow> rows = measure_growth(session, evidence.candidate);
    session.ledger.append(entry::GrowthMeasured{rows});
    if (time_grows(rows, session.examiner.limits().cpu_seconds)) return;
  } else {
    // A generator may crash, and the input can still be shrunk.
    attempt(session, [&] { seek_shorter_from_generators(session, evidence); });
  }
  Shrinking how = shrink_failure(session, evidence);
  if (prefer_plain_failure(session, evidence)) how = shrink_failure(session, evidence);
  session.ledger.append(entry::Shrunk{how});
  if (how != Shrinking::finished || !try_every_simpler_input(session, evidence)) return;
  // Where runs differ by chance, a simpler input may fail in another run.
  if (!session.builds.chance().runs_may_differ())
    session.ledger.append(entry::Shrunk{Shrinking::smallest});
}

/// Throws Restart if the failure is the reference's, or may be.
void doubt_reference(Session& session, Evidence& evidence) {
  Trial audited = evidence.trial;
  attempt(session,
          [&] { session.examiner.oracle().audit_thoroughly(evidence.candidate, audited); });
  if (audited.failed()) {
    evidence.trial = std::move(audited);
    return;
  }
  if (audited.reference == ReferenceResult::doubted) {
    session.ledger.append(
        entry::ReferenceDoubted{audited.reference_fault, evidence.candidate.text});
  } else {
    session.note(
        msg("the outputs differed on one input ({}). Either may be wrong, but it was left out, "
            "since the reference cannot be trusted there: {}",
            session.size_or_name(evidence.candidate), audited.reference_fault));
  }
  throw Restart(Restart::Cause::reference_overflowed);
}

}  // namespace

void conclude(Session& session) {
  Evidence evidence = *session.ledger.failure();
  // Shrinking would lead an overflow of the reference to the very size where it starts, which is
  // where it is hardest to see.
  doubt_reference(session, evidence);
  if (evidence.candidate.rests_on_validator) {
    session.note(
        msg("upsolve made this input by changing a legal one, and only the problem's validator "
            "says that it is legal too. Compare it with the statement"));
  }
  const std::string found = evidence.candidate.text;
  const generate::Hack* hack = evidence.candidate.hack;
  if (!attempt(session, [&] { simplify(session, evidence); }))
    session.ledger.append(entry::Shrunk{Shrinking::stopped});
  if (evidence.candidate.text != found) doubt_reference(session, evidence);
  attempt(session, [&] { repeat(session, evidence); });
  if (hack != nullptr && !evidence.candidate.shape) note_cure(session, *hack, evidence);
  explain_failure(session, evidence);
  // Later runs take every saved failure to be legal, and they do not look into subfolders.
  std::filesystem::path folder = session.options.failures;
  if (relies_on_draft(session.problem) && !evidence.candidate.is_example) folder /= "undecided";
  try {
    session.ledger.append(
        entry::Saved{save_failure(folder, evidence.candidate.text, evidence.trial.expected)});
  } catch (const Error& error) {
    session.note(msg("the failure is not saved: {}", error.message()));
  }
}

}  // namespace upsolve::check
