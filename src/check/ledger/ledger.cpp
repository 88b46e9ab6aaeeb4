#include "check/ledger/ledger.h"

#include <algorithm>

namespace upsolve::check {

void keep_largest(std::vector<std::int64_t>& largest, const std::vector<std::int64_t>& values) {
  if (largest.empty()) largest = values;
  for (std::size_t i = 0; i < values.size(); ++i) largest[i] = std::max(largest[i], values[i]);
}

void entry::Trials::add(const Trial& trial, std::size_t trial_cases) {
  if (trial.refusal) {
    ++refused;
    refused_by_reference |= trial.reference == ReferenceResult::refused;
    return;
  }
  ++runs;
  cases += trial_cases;
  if (trial.failed()) {
    ++failed;
  } else {
    ++(trial.compared() ? compared : uncompared);
  }
  if (!trial.failed() && trial.compared() && trial.blank_answer) ++blank;
  if (origin) keep_largest(largest_run, trial.measures);
  if (origin && trial.compared()) keep_largest(largest_compared, trial.measures);
  layout_differed |= trial.ruling.layout_differs;
  test_overruled_reference |= trial.test_overruled_reference;
  slowest_seconds = std::max(slowest_seconds, trial.most_seconds());
  peak_bytes = std::max(peak_bytes, trial.most_bytes());
  memory_unmeasured |= trial.outcome.warm && trial.outcome.peak_bytes == 0;
}

const Evidence* Ledger::failure() const {
  const Evidence* standing = nullptr;
  for (const Entry& written : entries_) {
    if (const auto* confirmed = std::get_if<entry::Confirmed>(&written)) {
      standing = confirmed->evidence.get();
    }
    const auto* restarted = std::get_if<entry::Restarted>(&written);
    if (restarted != nullptr && restarted->cause == entry::Restarted::Cause::reference_overflowed) {
      standing = nullptr;
    }
  }
  return standing;
}

bool Ledger::reference_refuses_inputs() const {
  return std::ranges::any_of(entries_, [](const Entry& written) {
    const auto* trials = std::get_if<entry::Trials>(&written);
    return trials != nullptr && trials->refused_by_reference;
  });
}

}  // namespace upsolve::check
