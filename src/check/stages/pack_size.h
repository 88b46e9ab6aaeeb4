#pragma once

#include <algorithm>
#include <cstddef>

#include "check/stage.h"

namespace upsolve::check {

/// How many cases go into a run. It grows from one, so that a shallow fault is met in a small
/// input, and falls back when a whole pack is lost to one illegal case or to the reference's time.
class PackSize {
 public:
  explicit PackSize(std::size_t ceiling) : ceiling_(std::max<std::size_t>(ceiling, 1)) {}

  std::size_t next(std::size_t most_cases) {
    wanted_ = std::min(ceiling_, wanted_ + wanted_ / 2 + 1);
    return std::min(wanted_, most_cases);
  }

  /// Whether `result` is a pack that told nothing about its cases.
  bool lost(const Result& result) {
    const Finding& finding = result.evidence.finding;
    if (result.job.most_cases == 1 || (!finding.refusal && !finding.past_reference())) return false;
    ceiling_ = std::clamp<std::size_t>(result.job.most_cases / 4, 1, ceiling_);
    return true;
  }

 private:
  std::size_t ceiling_;
  std::size_t wanted_ = 0;
};

}  // namespace upsolve::check
