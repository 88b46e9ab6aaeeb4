#include "importers/import.h"

#include <algorithm>
#include <optional>
#include <system_error>
#include <utility>

#include "importers/details.h"
#include "importers/format_file.h"
#include "importers/kattis.h"
#include "importers/kattis_submissions.h"
#include "importers/paths.h"
#include "importers/plain.h"
#include "importers/polygon.h"
#include "importers/statement_file.h"
#include "importers/testcase_ac.h"
#include "run/config/judges.h"

namespace upsolve::importers {
namespace {

namespace fs = std::filesystem;

struct PackageKind {
  std::string usual_judge;
  problem::Problem (*import)(const fs::path&, BuildContext&);
  Submissions (*submissions)(const fs::path&, BuildContext&) = nullptr;
};

/// Nothing for a plain folder.
std::optional<PackageKind> package_kind(const fs::path& folder) {
  if (is_kattis_package(folder)) {
    return {{is_file(folder / "domjudge-problem.ini") ? "domjudge" : "kattis", import_kattis,
             kattis_submissions}};
  }
  if (is_polygon_package(folder)) return {{"codeforces", import_polygon, polygon_submissions}};
  if (is_testcase_ac_problem(folder)) return {{"boj", import_testcase_ac}};
  return std::nullopt;
}

/// An upsolve.yaml in a package overrides what it states, as the command line would.
problem::Problem import_package(const fs::path& folder, const PackageKind& kind,
                                BuildContext& context, const ImportOptions& options) {
  const Details details = read_details(folder);
  const std::string& chosen = options.judge.empty() ? details.judge : options.judge;
  // An importer looks for the package's programs, so the context must know the judge first.
  context.use_judge(chosen.empty() ? kind.usual_judge : chosen);
  problem::Problem problem = kind.import(folder, context);
  // An importer may know better, as for a KOI problem.
  if (problem.judge.empty() || kind.usual_judge == "domjudge") problem.judge = kind.usual_judge;
  settle_judge(problem, chosen, context);
  // Any other id tells a place in testcase-ac, whichever checkout holds it.
  if (problem.id == name_of_folder(folder)) problem.folder = folder.empty() ? "." : folder;
  // The rules of a judge that the user chose replace those of the package's own.
  if (!chosen.empty()) problem.extra_time = problem.extra_memory = true;
  apply_details(details, problem);
  if (!options.has_interactor) add_stated_interactor(details, folder, context, problem);
  return problem;
}

/// For a testcase-ac folder that also holds the user's own problem, `own`. The examples and the
/// saved failures of that problem still count.
void add_users_files(problem::Problem own, problem::Problem& problem) {
  for (problem::Example& example : problem.examples) {
    const auto is_same = [&](const problem::Example& other) {
      std::error_code missing;
      return fs::equivalent(other.file, example.file, missing);
    };
    if (std::ranges::none_of(own.examples, is_same)) own.examples.push_back(std::move(example));
  }
  problem.examples = std::move(own.examples);
  if (own.id != problem.id) problem.former_id = own.id;
}

}  // namespace

void settle_judge(problem::Problem& problem, const std::string& chosen, BuildContext& context) {
  if (!chosen.empty()) problem.judge = chosen;
  if (problem.judge == run::no_judge) problem.judge.clear();
  context.use_judge(problem.judge);
}

problem::Problem import_format_file(const fs::path& file, BuildContext& context,
                                    const ImportOptions& options) {
  const fs::path folder = file.parent_path();
  const std::string stem = file.stem().string();
  const auto users_problem = [&] {
    const bool is_only_problem = stem == "problem" || is_file(folder / details_file);
    return is_only_problem ? import_plain(folder, context, options)
                           : import_named_files(folder, stem, context, options);
  };
  problem::Problem problem;
  if (is_kattis_package(folder) || is_polygon_package(folder)) {
    problem = import_package(folder, package_kind(folder).value(), context, options);
  } else if (has_testcase_ac_programs(folder)) {
    problem::Problem own = users_problem();
    problem = import_package(folder, package_kind(folder).value(), context, options);
    add_users_files(std::move(own), problem);
  } else {
    problem = users_problem();
  }
  if (!options.without_format) attach_format(problem, file, context);
  return problem;
}

problem::Problem import_folder(const fs::path& folder, BuildContext& context,
                               const ImportOptions& options) {
  const std::optional<PackageKind> kind = package_kind(folder);
  std::optional<problem::Problem> own;
  if (kind && kind->import == import_testcase_ac && is_file(folder / details_file))
    own = import_plain(folder, context, options);
  problem::Problem problem = kind ? import_package(folder, *kind, context, options)
                                  : import_plain(folder, context, options);
  if (own) add_users_files(std::move(*own), problem);
  if (options.without_format) return problem;
  if (const auto file = format_file_in(folder, options.program_stem, context)) {
    attach_format(problem, *file, context);
  } else if (!kind || (own && problem.generators.empty())) {
    attach_draft(problem, folder,
                 own_statement(folder, options.program_stem, context, problem.notes));
  }
  return problem;
}

Submissions import_submissions(const fs::path& folder, BuildContext& context) {
  const std::optional<PackageKind> kind = package_kind(folder);
  return kind && kind->submissions != nullptr ? kind->submissions(folder, context) : Submissions();
}

}  // namespace upsolve::importers
