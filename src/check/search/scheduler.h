#pragma once

#include <cstddef>
#include <limits>
#include <span>
#include <vector>

#include "check/search/budget.h"

namespace upsolve::check {

inline constexpr std::size_t all_jobs = std::numeric_limits<std::size_t>::max();

/// Work that a stage gets even if the budget is used up. Times are parts of the whole budget.
struct Minimum {
  /// The stage runs until it has had this share.
  double share = 0;
  /// It also runs until it has done this many jobs, if that adds no more than `overtime`.
  std::size_t jobs = 0;
  double overtime = unlimited;
  /// For work that is worth nothing unless it is whole: the least number of jobs in it. It may also
  /// use what is left of the budget, and is given up as soon as it clearly cannot end in time.
  std::size_t whole_jobs = 0;
};

/// All that the scheduler knows of a stage.
struct Quota {
  /// Its part of the budget. The shares of a plan add up to roughly 1. With `unlimited`, the stage
  /// runs to its end when it is first reached, within the budget.
  double share = 0;
  Minimum at_once;  ///< Given as soon as the stage is reached.
  Minimum at_end;   ///< Given after the budget is used up.
  /// False for a stage that only runs inputs again, in another way. Such a stage does not use up
  /// --cases, and the search does not go on for its sake.
  bool new_cases = true;
};

/// Runs rounds for the scheduler. Stages are known by their index.
class RoundRunner {
 public:
  virtual ~RoundRunner() = default;

  /// True once no new input is needed: one has failed, or all have been tried.
  virtual bool search_is_over() const = 0;
  /// True if the stage has no more jobs. After a failure, none has.
  virtual bool finished(std::size_t stage) const = 0;
  /// False if a round would first have to wait, as for a build.
  virtual bool ready(std::size_t stage) const = 0;
  virtual RoundCost run(std::size_t stage, const RoundLimits& limits) = 0;
};

/// Shares a budget among stages. It works in passes. Each pass moves a horizon further out, and
/// runs every stage until it has had its share of the time up to that horizon. So easy faults show
/// at once, and no stage is starved.
///
/// Call the three steps in order. Each takes one quota a stage, which may differ from step to step.
class Scheduler {
 public:
  Scheduler(Budget budget, std::size_t stages, RoundRunner& runner);

  void first_pass(std::span<const Quota> quotas);
  /// Until the budget is used up, or no stage has new cases.
  void later_passes(std::span<const Quota> quotas);
  /// Gives each stage its Quota::at_end, and waits for those that are not ready.
  void last_pass(std::span<const Quota> quotas);

  const Usage& usage(std::size_t stage) const { return usage_[stage]; }

 private:
  void pass(std::span<const Quota> quotas);
  void give_minimum(std::size_t stage, const Quota& quota, const Minimum& minimum);
  void run_round(std::size_t stage, const Quota& quota, const RoundLimits& limits);
  bool has_new_cases(std::span<const Quota> quotas) const;

  Budget budget_;
  RoundRunner& runner_;
  std::vector<Usage> usage_;
  double horizon_ = 0;
};

}  // namespace upsolve::check
