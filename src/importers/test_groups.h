#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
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
  TestGroups(std::vector<TestGroup> groups, const std::vector<problem::Example>& tests);

  /// A test's own, also for another input with its text. For any other input, those of the first
  /// group in which it is legal.
  const std::vector<std::string>& arguments_for(const problem::TestInput& input,
                                                const problem::CallOptions& call) const;

  bool are_judged_alike() const;

 private:
  struct Test {
    std::filesystem::path input;
    std::vector<std::string> judge_arguments;
  };

  std::vector<TestGroup> groups_;
  std::multimap<std::uintmax_t, Test> tests_by_size_;
};

}  // namespace upsolve::importers
