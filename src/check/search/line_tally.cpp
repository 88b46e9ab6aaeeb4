#include "check/search/line_tally.h"

#include <algorithm>

namespace upsolve::check {

void LineTally::add(const Trial& trial) {
  hit_.resize(std::max(hit_.size(), trial.trace.size()));
  for (std::size_t site = 0; site < trial.trace.size(); ++site) {
    if (trial.trace[site].hits != 0) hit_[site] = true;
  }
  if (trial.trace_is_whole) ++whole_runs_;
  if (!trial.trace_is_whole && !trial.trace.empty()) has_gaps_ = true;
}

entry::Traced LineTally::result(const run::Program& traced) const {
  return {.inputs = whole_runs_,
          .file = traced.name(),
          .unreached = run::unreached_lines(traced.trace_sites(), hit_)};
}

}  // namespace upsolve::check
