#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace upsolve::check {

inline constexpr double unlimited = std::numeric_limits<double>::infinity();

/// A round is a batch of one stage's jobs, run in parallel. It ends at the first of these limits,
/// but always tries one job.
struct RoundLimits {
  /// Enough to make starting the threads cheap, and few enough to keep the results in memory.
  std::size_t jobs = 512;
  std::size_t cases = std::numeric_limits<std::size_t>::max() / 2;
  double seconds = unlimited;
};

/// The input of one job. Both are zero if none could be made.
struct JobSize {
  std::size_t cases = 0;
  std::size_t bytes = 0;
  bool refused = false;  ///< It was illegal, and does not count toward --cases.
};

struct RoundCost {
  std::vector<JobSize> jobs;
  double seconds = 0;
};

/// What one stage has used.
struct Usage {
  double seconds = 0;
  std::size_t jobs = 0;
};

/// How much the search may do: a time, or under --cases a count. With a count, time is estimated
/// from the inputs' sizes and never measured. The stages then share the work as they would in real
/// time, but in the same way on every machine.
class Budget {
 public:
  static Budget of_time(double seconds) { return {seconds, std::nullopt}; }
  /// `packed` says that many cases can go into one run.
  static Budget of_cases(std::uint64_t cases, bool packed);

  bool counted() const { return most_cases_.has_value(); }
  double total_seconds() const { return total_seconds_; }
  bool exhausted() const;
  double seconds_left() const { return std::max(total_seconds_ - seconds_, 0.0); }

  /// For a round that should bring a stage's usage up to `target` seconds. `new_cases` is false for
  /// a stage whose cases do not count toward --cases.
  RoundLimits limits_for_share(double target, const Usage& usage, bool new_cases) const;
  /// For a round of at most `jobs`, whatever is left of the budget.
  RoundLimits limits_for_jobs(std::size_t jobs, double seconds) const;

  void charge(const RoundCost& cost, Usage& usage, bool new_cases);

 private:
  Budget(double seconds, std::optional<std::uint64_t> cases)
      : total_seconds_(seconds), most_cases_(cases) {}

  double estimated_seconds(const JobSize& job) const;

  double total_seconds_;
  std::optional<std::uint64_t> most_cases_;
  double seconds_ = 0;
  std::uint64_t cases_ = 0;
  std::uint64_t refused_ = 0;
};

}  // namespace upsolve::check
