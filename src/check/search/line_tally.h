#pragma once

#include <cstdint>
#include <vector>

#include "check/ledger/entries.h"

namespace upsolve::check {

/// Adds up the traces of a search, to name the lines that never ran.
class LineTally {
 public:
  void add(const Trial& trial);
  bool empty() const { return whole_runs_ == 0; }
  /// True if a traced run did not come to its end, so that it may have missed lines.
  bool has_gaps() const { return has_gaps_; }
  /// `traced` is the build that made the traces.
  entry::Traced result(const run::Program& traced) const;

 private:
  std::vector<bool> hit_;
  std::uint64_t whole_runs_ = 0;
  bool has_gaps_ = false;
};

}  // namespace upsolve::check
