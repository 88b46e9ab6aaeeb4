#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <set>
#include <vector>

#include "check/judging/builds.h"
#include "check/judging/oracle.h"
#include "check/judging/trial.h"

namespace upsolve::check {

/// Runs the program on one input and judges what it did. Any number of threads may use its const
/// methods.
class Examiner {
 public:
  /// `samples` must outlive this.
  Examiner(const Task& task, const Builds& builds, const std::vector<Candidate>& samples);

  /// Throws PartFailure if the checker fails, or the reference crashes on a small input.
  Trial examine(const Candidate& candidate, const RunOptions& options) const;

  /// The first run that examine() makes, and the build that makes it.
  run::Request request(const Candidate& candidate, const RunOptions& options) const;
  const run::Program& program(const RunOptions& options) const;

  /// The options for calling one of the problem's parts.
  problem::CallOptions call(double seconds = helper_seconds, bool cold = false) const;

  /// As the problem states them, and with the language's allowance.
  const run::Limits& stated_limits() const { return stated_; }
  const run::Limits& limits() const { return limits_; }

  const std::vector<format::Measure>& measures() const { return measures_; }

  Oracle& oracle() { return oracle_; }
  const Oracle& oracle() const { return oracle_; }

  /// A cold run, in which the reference gets all the time that it may need.
  RunOptions careful() const {
    return {.reference_seconds = 2 * oracle_.long_timeout(), .cold = true};
  }
  /// For an input that is worth several runs, such as an example.
  Recheck thorough_recheck() const;

  /// Audits the reference at every wrong answer from now on. Until then only a confirmed one is
  /// worth the build.
  void audit_every_answer() { auditing_ = true; }

  /// An interactor counts as a checker.
  bool checker_has_accepted() const { return checker_has_accepted_; }

  /// Runs everything cold from now on.
  void stay_cold() { all_cold_ = true; }
  bool all_cold() const { return all_cold_; }

  /// True if another build, which printed `output`, gives a case another answer alone.
  bool is_inconsistent(const run::Program& build, const Candidate& candidate,
                       const std::string& output) const;

 private:
  /// One way to fill new memory.
  struct Fill {
    const run::Program& build;
    run::Request request;
    const run::Program& twin;  ///< It differs from `build` only in the fill.
  };

  Trial run_and_judge(const Candidate& candidate, const RunOptions& options) const;
  void judge(const Candidate& candidate, const RunOptions& options, Trial& trial) const;

  void require_no_use_of_answer(const Candidate& candidate, const RunOptions& options,
                                const Trial& trial) const;
  void require_judge_able_to_reject(const Candidate& candidate, const Trial& trial) const;
  void doubt_judge(const Candidate& candidate, const RunOptions& options, Trial& trial) const;

  // These are in recheck.cpp.
  void recheck(const Candidate& candidate, const RunOptions& options, Trial& trial) const;
  void judge_other_run(const Candidate& candidate, const run::Program& build,
                       const RunOptions& other, Trial& trial) const;
  void judge_sanitized(const Candidate& candidate, const RunOptions& options, Trial& trial) const;
  bool wraps_harmlessly(const Candidate& candidate, const RunOptions& options, Trial& trial) const;
  void compare_fill(const Candidate& candidate, const run::Outcome& plain, const Fill& fill,
                    Trial& trial) const;
  bool follows_the_fill(const Candidate& candidate, const Trial& trial, const run::Request& again,
                        const run::Program& filled,
                        const std::function<const run::Program*()>& make_twin) const;
  void compare_cases_alone(const Candidate& candidate, const RunOptions& options,
                           Trial& trial) const;
  OutputFor runner_of_parts(const run::Program& build, const Candidate& candidate,
                            const RunOptions& options) const;
  bool an_example_depends_on_order() const;
  void trace(const Candidate& candidate, const RunOptions& options, Trial& trial) const;
  bool disagrees(const Candidate& candidate, const run::Outcome& other, Trial& trial) const;
  bool same_result(const Trial& trial, const run::Outcome& one, const run::Outcome& other) const;

  const Task& task_;
  const Builds& builds_;
  const std::vector<Candidate>& samples_;
  run::Limits stated_;
  run::Limits limits_;
  std::vector<format::Measure> measures_;
  Oracle oracle_;
  bool all_cold_ = false;
  bool auditing_ = false;
  mutable std::mutex wrapping_mutex_;
  mutable std::set<std::size_t> wrapping_lines_;  ///< Their overflow has left an answer right.
  mutable std::atomic<bool> checker_has_accepted_ = false;
  mutable std::mutex repeating_mutex_;  ///< For the next three.
  mutable bool accepted_dialogue_repeated_ = false;
  mutable bool rejected_dialogue_repeated_ = false;
  mutable bool interactor_reads_answer_ = false;
};

}  // namespace upsolve::check
