#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "check/plan.h"
#include "check/round.h"

namespace upsolve::check {

/// The search's clock. Under --cases it is a model, in which a run costs by its input's size, so
/// that stages share the work as they would in time, but alike on every machine.
class Budget {
 public:
  explicit Budget(const Session& session)
      : options_(session.options),
        case_cost_(session.problem.format && session.problem.format->has_tests() ? packed_case_cost
                                                                                 : run_cost) {}

  bool counted() const { return options_.cases.has_value(); }

  /// The whole budget, in the unit of Turn::spent.
  double total() const {
    return counted() ? static_cast<double>(*options_.cases) * case_cost_ : options_.budget;
  }

  bool exhausted() const {
    return counted() ? cases_ >= *options_.cases : seconds_ >= options_.budget;
  }

  /// For a round that should bring `turn` up to `target`.
  RoundLimits limits_for(const Turn& turn, double target) const {
    RoundLimits limits;
    if (turn.role == Turn::Role::opening) return limits;
    if (!counted()) {
      limits.seconds = std::min(target - turn.spent, 0.25);
      return limits;
    }
    const double each = turn.jobs == 0 ? target : turn.spent / static_cast<double>(turn.jobs);
    const double affordable = std::clamp((target - turn.spent) / each, 1.0, 512.0);
    limits.jobs = std::min(static_cast<std::size_t>(affordable), 2 * turn.jobs + 1);
    if (!turn.sanitized) {
      // No one round may swallow the count.
      limits.cases = std::min(*options_.cases - cases_, *options_.cases / 20 + 1);
    }
    return limits;
  }

  void charge(Turn& turn, const std::vector<Result>& results, double seconds) {
    double modelled = 0;
    for (const Result& result : results) {
      const double cost = run_cost + static_cast<double>(result.cases) * packed_case_cost +
                          static_cast<double>(result.bytes) * byte_cost;
      // However low the count, the most telling full-size shapes must get their turn.
      modelled += std::min(cost, std::max(run_cost, total() / 60));
      if (!turn.sanitized) cases_ += std::max<std::size_t>(result.cases, 1);
    }
    turn.spent += counted() ? modelled : seconds;
    turn.jobs += results.size();
    seconds_ += seconds;
  }

 private:
  static constexpr double run_cost = 3e-4;
  static constexpr double packed_case_cost = 1e-5;
  static constexpr double byte_cost = 5e-8;

  const Options& options_;
  double case_cost_;
  double seconds_ = 0;
  std::uint64_t cases_ = 0;
};

}  // namespace upsolve::check
