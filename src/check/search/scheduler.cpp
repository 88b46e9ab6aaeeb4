#include "check/search/scheduler.h"

#include <algorithm>

namespace upsolve::check {
namespace {

/// The first pass should feel instant.
constexpr double first_horizon_seconds = 0.25;
/// The horizon doubles until a pass takes this part of the budget. The last pass is cut short, and
/// the stages at the end of the plan lose at most that much.
constexpr double longest_pass = 1.0 / 8;

/// Their product, but `unlimited` stays so even if `whole` is 0.
double part_of(double part, double whole) {
  return part == unlimited ? unlimited : part * whole;
}

/// True if `jobs` would clearly take a stage past `deadline`, at its speed so far.
bool is_hopeless(const Usage& usage, std::size_t jobs, double deadline) {
  // The first jobs are slow, since they start the servers. And the machine's speed changes.
  constexpr double least_measured_seconds = 1;
  constexpr double margin = 1.5;
  return usage.seconds >= least_measured_seconds &&
         usage.seconds * static_cast<double>(jobs) >
             margin * deadline * static_cast<double>(usage.jobs);
}

}  // namespace

Scheduler::Scheduler(Budget budget, std::size_t stages, RoundRunner& runner)
    : budget_(budget), runner_(runner), usage_(stages) {}

void Scheduler::first_pass(std::span<const Quota> quotas) {
  horizon_ = std::min(first_horizon_seconds, budget_.total_seconds() / 2);
  pass(quotas);
}

void Scheduler::later_passes(std::span<const Quota> quotas) {
  while (!runner_.search_is_over() && !budget_.exhausted() && has_new_cases(quotas)) {
    horizon_ += std::min(horizon_, longest_pass * budget_.total_seconds());
    pass(quotas);
  }
}

void Scheduler::last_pass(std::span<const Quota> quotas) {
  for (std::size_t stage = 0; stage < quotas.size(); ++stage) {
    give_minimum(stage, quotas[stage], quotas[stage].at_end);
  }
}

void Scheduler::pass(std::span<const Quota> quotas) {
  for (std::size_t stage = 0; stage < quotas.size() && !runner_.search_is_over(); ++stage) {
    // With a count the search must be repeatable, so it waits.
    if (!budget_.counted() && !runner_.ready(stage)) continue;
    const Quota& quota = quotas[stage];
    const double target = part_of(quota.share, horizon_);
    while (!runner_.finished(stage) && !budget_.exhausted() && usage_[stage].seconds < target) {
      run_round(stage, quota, budget_.limits_for_share(target, usage_[stage], quota.new_cases));
    }
    give_minimum(stage, quota, quota.at_once);
  }
}

void Scheduler::give_minimum(std::size_t stage, const Quota& quota, const Minimum& minimum) {
  const Usage& usage = usage_[stage];
  const double target = part_of(minimum.share, budget_.total_seconds());
  while (!runner_.finished(stage) && usage.seconds < target) {
    run_round(stage, quota, budget_.limits_for_share(target, usage, /*new_cases=*/false));
  }
  const double deadline = usage.seconds + part_of(minimum.overtime, budget_.total_seconds()) +
                          (minimum.whole_jobs > 0 ? budget_.seconds_left() : 0);
  while (!runner_.finished(stage) && usage.jobs < minimum.jobs && usage.seconds < deadline &&
         !is_hopeless(usage, minimum.whole_jobs, deadline)) {
    run_round(stage, quota,
              budget_.limits_for_jobs(minimum.jobs - usage.jobs, deadline - usage.seconds));
  }
}

void Scheduler::run_round(std::size_t stage, const Quota& quota, const RoundLimits& limits) {
  budget_.charge(runner_.run(stage, limits), usage_[stage], quota.new_cases);
}

bool Scheduler::has_new_cases(std::span<const Quota> quotas) const {
  for (std::size_t stage = 0; stage < quotas.size(); ++stage) {
    if (quotas[stage].new_cases && quotas[stage].share > 0 && !runner_.finished(stage)) return true;
  }
  return false;
}

}  // namespace upsolve::check
