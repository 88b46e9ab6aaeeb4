#pragma once

#include <filesystem>
#include <string>

#include "importers/helper.h"
#include "problem/problem.h"

// Each of these reads in place, changes nothing and compiles nothing. What upsolve cannot test at
// all, such as an interactive problem, is refused with an Error that says so.

namespace upsolve::importers {

struct ImportOptions {
  /// The stem of the program under test, when the folder was not named but inferred from it. The
  /// folder may then hold a whole contest, and other problems' files are left out.
  std::string program_stem;
  /// Reads no format file: for drafting a new one.
  bool without_format = false;
};

/// A format file with the examples beside it.
problem::Problem import_format_file(const std::filesystem::path& file, Toolbox& toolbox,
                                    const ImportOptions& options = {});

/// A Kattis package, a testcase-ac problem or plain examples, whichever `folder` holds.
problem::Problem import_folder(const std::filesystem::path& folder, Toolbox& toolbox,
                               const ImportOptions& options = {});

}  // namespace upsolve::importers
