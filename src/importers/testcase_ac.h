#pragma once

#include <filesystem>

#include "importers/build_context.h"
#include "problem/problem.h"

// The problem folders of github.com/testcase-ac/testcase-ac, which its testcase/FORMAT.en.md
// describes.

namespace upsolve::importers {

bool is_testcase_ac_problem(const std::filesystem::path& folder);

/// True if it has the solutions or the checker of one. A metadata.yaml alone may be anybody's.
bool has_testcase_ac_programs(const std::filesystem::path& folder);

problem::Problem import_testcase_ac(const std::filesystem::path& folder, BuildContext& context);

}  // namespace upsolve::importers
