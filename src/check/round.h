#pragma once

#include <cstddef>
#include <limits>
#include <vector>

#include "check/stage.h"

namespace upsolve::check {

/// A round ends at the first of these. It always tries one job.
struct RoundLimits {
  std::size_t jobs = 512;
  std::size_t cases = std::numeric_limits<std::size_t>::max() / 2;
  double seconds = std::numeric_limits<double>::infinity();
};

/// Examines the next jobs of `stage` on all threads, and returns the results in the order of the
/// jobs. After a failure no more are started, so the first failure is the same with any number of
/// threads. Empty if the stage is finished.
std::vector<Result> run_round(const Session& session, Stage& stage, const RoundLimits& limits);

}  // namespace upsolve::check
