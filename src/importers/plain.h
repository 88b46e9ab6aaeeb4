#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "importers/build_context.h"
#include "importers/details.h"
#include "importers/import.h"
#include "problem/problem.h"
#include "statement/model/statement.h"

// An empty `folder` is the working folder. Both imports settle the problem's judge.

namespace upsolve::importers {

/// The examples in `folder`, with the details of upsolve.yaml, and the interactor if there is one.
problem::Problem import_plain(const std::filesystem::path& folder, BuildContext& context,
                              const ImportOptions& options);

/// One problem among others in `folder`: only the files that are named for `stem`.
problem::Problem import_named_files(const std::filesystem::path& folder, const std::string& stem,
                                    BuildContext& context, const ImportOptions& options);

/// Gives `problem` the interactor that `details` names, or else one that refuses if it needs one.
void add_stated_interactor(const Details& details, const std::filesystem::path& folder,
                           BuildContext& context, problem::Problem& problem);

/// The statement in `folder`, unless it may be that of another problem in a contest. One that
/// cannot be read only adds to `notes`.
std::optional<statement::Statement> own_statement(const std::filesystem::path& folder,
                                                  const std::string& program_stem,
                                                  BuildContext& context,
                                                  std::vector<Message>& notes);

/// problem.format, or else the only format file. Throws an Error if there are several. For
/// `program_stem`, see ImportOptions.
std::optional<std::filesystem::path> format_file_in(const std::filesystem::path& folder,
                                                    std::string_view program_stem,
                                                    BuildContext& context);

}  // namespace upsolve::importers
