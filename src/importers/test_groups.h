#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "problem/problem.h"

namespace upsolve::importers {

/// Tests of a package that are validated and judged in one way.
struct TestGroup {
  /// Accepts the inputs that the group could hold. Null if nothing tells.
  std::shared_ptr<problem::Validator> validator;
  /// What the checker or the interactor is given for them.
  std::vector<std::string> judge_arguments;
};

/// Chooses the arguments with which an input is judged.
class TestGroups {
 public:
  /// `groups` is not empty, and has the group to prefer first.
  explicit TestGroups(std::vector<TestGroup> groups) : groups_(std::move(groups)) {}

  /// A test's own. For any other input, those of the first
  /// group in which it is legal.
  const std::vector<std::string>& arguments_for(const problem::TestInput& input,
                                                const problem::CallOptions& call) const;

  bool are_judged_alike() const;

 private:
  std::vector<TestGroup> groups_;
};

}  // namespace upsolve::importers
