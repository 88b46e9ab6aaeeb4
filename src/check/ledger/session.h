#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <vector>

#include "check/judging/examiner.h"
#include "check/ledger/ledger.h"

namespace upsolve::check {

/// Thrown when the work has relied on something false. The loop in check.cpp catches it.
class Restart : public std::exception {
 public:
  using Cause = entry::Restarted::Cause;
  explicit Restart(Cause why) : cause(why) {}
  Cause cause;
};

/// What the steps of one command share: the means to make trials, and the ledger to write them in.
/// Only `examiner` is for use by several threads.
struct Session {
  /// Builds the program. Throws run::CompileError, or Undecided.
  Session(const Task& given, Ledger& record, const std::vector<Candidate>& given_samples,
          bool for_search);

  /// One trial, written in the ledger. With an origin, it counts toward what a pass is worth.
  Trial examine(const Candidate& candidate, const RunOptions& run_options,
                std::optional<Origin> origin = std::nullopt);

  /// Inputs can be large, so only the first is written in the ledger.
  void record_other_answer(const Trial& trial);

  /// Makes `evidence` the failure that will be reported.
  void record_failure(Evidence evidence);

  void note(Message text) { ledger.append(entry::Note{std::move(text)}); }

  /// Writes down that two ways to run an input did not give the same result, although none failed.
  void record_disagreement(const Evidence& evidence);

  /// "n = 5". Without a format, the input's name.
  Label size_or_name(const Candidate& candidate) const;

  /// The evidence in a report's terms. Runs nothing.
  Run summary(const Evidence& evidence) const;

  const Task& task;
  const problem::Problem& problem;
  const Options& options;
  const std::vector<Candidate>& samples;
  Ledger& ledger;
  Builds builds;
  Examiner examiner;
  /// The program's, with the numbers and words of the reference and of the samples.
  Clues clues;
  /// The time that searches have taken, which a restart does not give back.
  double seconds_searched = 0;

 private:
  bool seen_other_answer_ = false;
};

}  // namespace upsolve::check
