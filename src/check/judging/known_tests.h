#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "check/judging/candidate.h"

namespace upsolve::check {

/// Finds the problem's own test that has a given input. Such an input is judged as that test is,
/// wherever it comes from. Any number of threads may use this.
class KnownTests {
 public:
  explicit KnownTests(const problem::Problem& problem);

  std::optional<Candidate> with_text(const std::string& text) const;

  /// Those that have a file, the smallest first.
  std::vector<const problem::Example*> secret_tests() const;

 private:
  struct Test {
    const problem::Example* example = nullptr;
    /// Of its input, once that has been read. The inputs may be too large to keep.
    mutable std::optional<std::size_t> hash;
  };

  std::optional<Candidate> load_if_same(const Test& test, const std::string& text,
                                        std::size_t hash) const;

  const problem::Problem& problem_;
  std::vector<Test> samples_;
  std::multimap<std::uintmax_t, Test> secret_by_size_;
  mutable std::mutex mutex_;
};

/// If `candidate` was read from the file of one of the problem's tests, or has the same text, gives
/// it that test's text, answer and arguments.
void recognise_test(const problem::Problem& problem, Candidate& candidate);

}  // namespace upsolve::check
