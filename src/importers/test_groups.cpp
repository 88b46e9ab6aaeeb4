#include "importers/test_groups.h"

#include <algorithm>
#include <ranges>
#include <system_error>
#include <utility>

#include "base/files.h"
#include "base/limits.h"

namespace upsolve::importers {

TestGroups::TestGroups(std::vector<TestGroup> groups, const std::vector<problem::Example>& tests)
    : groups_(std::move(groups)) {
  if (are_judged_alike()) return;
  // As among the groups, the last comes first.
  for (const problem::Example& test : std::views::reverse(tests)) {
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(test.file, missing);
    if (!missing && test.judge_arguments)
      tests_by_size_.emplace(size, Test{test.file, *test.judge_arguments});
  }
}

bool TestGroups::are_judged_alike() const {
  return std::ranges::all_of(groups_, [&](const TestGroup& group) {
    return group.judge_arguments == groups_.front().judge_arguments;
  });
}

const std::vector<std::string>& TestGroups::arguments_for(const problem::TestInput& input,
                                                          const problem::CallOptions& call) const {
  if (input.judge_arguments != nullptr) return *input.judge_arguments;
  if (are_judged_alike()) return groups_.front().judge_arguments;
  for (auto [at, end] = tests_by_size_.equal_range(input.text.size()); at != end; ++at) {
    const Test& test = at->second;
    if (read_file(test.input, limits::input_bytes) == input.text) return test.judge_arguments;
  }
  // The time in `call` may be that of a dialogue, and not the validator's own.
  const problem::CallOptions validating{.cold = call.cold, .stop = call.stop};
  const auto holder = std::ranges::find_if(groups_, [&](const TestGroup& group) {
    return !group.validator || group.validator->validate(input.text, validating).accepted();
  });
  return (holder != groups_.end() ? *holder : groups_.front()).judge_arguments;
}

}  // namespace upsolve::importers
