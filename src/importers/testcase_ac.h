#pragma once

#include <filesystem>

#include "importers/helper.h"
#include "problem/problem.h"

// The problem folders of github.com/testcase-ac/testcase-ac, as its testcase/FORMAT.en.md has them.

namespace upsolve::importers {

bool is_testcase_ac_problem(const std::filesystem::path& folder);

problem::Problem import_testcase_ac(const std::filesystem::path& folder, Toolbox& toolbox);

}  // namespace upsolve::importers
