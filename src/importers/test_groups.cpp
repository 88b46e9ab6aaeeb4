#include "importers/test_groups.h"

#include <algorithm>

namespace upsolve::importers {

bool TestGroups::are_judged_alike() const {
  return std::ranges::all_of(groups_, [&](const TestGroup& group) {
    return group.judge_arguments == groups_.front().judge_arguments;
  });
}

const std::vector<std::string>& TestGroups::arguments_for(const problem::TestInput& input,
                                                          const problem::CallOptions& call) const {
  if (input.judge_arguments != nullptr) return *input.judge_arguments;
  if (are_judged_alike()) return groups_.front().judge_arguments;
  // The time in `call` may be that of a dialogue, and not the validator's own.
  const problem::CallOptions validating{.cold = call.cold, .stop = call.stop};
  const auto holder = std::ranges::find_if(groups_, [&](const TestGroup& group) {
    return !group.validator || group.validator->validate(input.text, validating).accepted();
  });
  return (holder != groups_.end() ? *holder : groups_.front()).judge_arguments;
}

}  // namespace upsolve::importers
