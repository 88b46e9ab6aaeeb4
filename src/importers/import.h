#pragma once

#include <filesystem>
#include <string>

#include "importers/build_context.h"
#include "importers/submission.h"
#include "problem/problem.h"

// These functions change no file, and run programs only for a Kattis package: its validators' own
// build scripts, and its input validators that are scripts, to see if they work. What upsolve
// cannot test at all, such as a multi-pass problem, is refused with an Error that says so.

namespace upsolve::importers {

struct ImportOptions {
  /// The stem of the program under test, if the user named only that program and not its folder.
  /// The folder may then hold a whole contest, and other problems' files are left out.
  std::string program_stem;
  /// Reads no format file: for drafting a new one.
  bool without_format = false;
  /// The judge that the user chose: an id, or run::no_judge. If it is empty, the problem tells.
  std::string judge;
  /// The stem of the program under test, also if the user named the folder. It chooses among the
  /// examples that an editor keeps for each source file.
  std::string tested_stem;
  /// True if the user gave an interactor, so that none is looked for.
  bool has_interactor = false;
  /// True if the user gave a checker.
  bool has_checker = false;
};

/// Gives `problem` the judge `chosen`, unless that is empty, and builds its later parts for it.
void settle_judge(problem::Problem& problem, const std::string& chosen, BuildContext& context);

/// A format file with the examples beside it.
problem::Problem import_format_file(const std::filesystem::path& file, BuildContext& context,
                                    const ImportOptions& options = {});

/// A Kattis or Polygon package, a testcase-ac problem or plain examples, whichever `folder` holds.
problem::Problem import_folder(const std::filesystem::path& folder, BuildContext& context,
                               const ImportOptions& options = {});

/// The solutions of the package in `folder`. Empty for a folder of any other kind.
Submissions import_submissions(const std::filesystem::path& folder, BuildContext& context);

}  // namespace upsolve::importers
