#include "api/resolve.h"

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>
#include <vector>

#include "api/builtin.h"
#include "api/builtin_format.h"
#include "base/display.h"
#include "base/error.h"
#include "base/files.h"
#include "base/strings.h"
#include "importers/build_context.h"
#include "importers/format_file.h"
#include "importers/import.h"
#include "importers/interactors.h"
#include "importers/parts.h"
#include "importers/paths.h"
#include "run/config/find_program.h"
#include "run/config/judge_settings.h"
#include "run/config/settings.h"

namespace upsolve::api {
namespace {

namespace fs = std::filesystem;

/// The folder of Baekjoon problem `number` in the checkout that the settings name.
fs::path baekjoon_folder(const std::string& number, importers::BuildContext& context) {
  const fs::path& checkout = context.settings()->testcase_ac;
  const std::string settings = run::settings_path().string();
  const Message suggestion = suggest_builtin(number);
  if (checkout.empty()) {
    throw Error(
        msg("Baekjoon problem {} is not built in; {}", number, suggestion),
        msg("testcase-ac has tests for thousands more. Get it with\n"
            "  git clone --depth 1 https://github.com/testcase-ac/testcase-ac ~/testcase-ac\n"
            "and put this line at the top of {}:\n  testcase_ac = \"~/testcase-ac\"",
            settings));
  }
  if (!importers::is_folder(checkout / "testcase/boj")) {
    throw Error(
        msg("{} is not a checkout of testcase-ac: it has no testcase/boj", checkout.string()),
        msg("correct testcase_ac in {}", settings));
  }
  fs::path folder = checkout / "testcase/boj" / number;
  if (!importers::is_folder(folder)) {
    throw Error(msg("Baekjoon problem {} is neither built in nor in {}; {}", number,
                    checkout.string(), suggestion),
                msg("a newer checkout may have it; or describe its input in a .format file"));
  }
  return folder;
}

Error unknown_problem(const std::string& name) {
  constexpr std::size_t longest_quoted_name = 200;  // Room for a URL.
  const fs::path path = name;
  if (importers::is_file(path)) {
    const bool draft = name.ends_with(".format.draft");
    return Error(
        msg("{} is not a problem: a problem is a folder, a .format file or a built-in id", name),
        draft ? msg("correct its bounds, then rename it to end in .format")
              : msg("the problem comes first, as in 'upsolve check a.format a.cpp'"));
  }
  if (importers::is_format_name(path)) return Error(msg("there is no file {}", name));
  return Error(msg("there is no folder or built-in problem called '{}'",
                   abridged(name, longest_quoted_name)),
               suggest_builtin(name));
}

problem::Problem find_problem(const ProblemRequest& request, importers::BuildContext& context) {
  const importers::ImportOptions options{
      .program_stem = request.program_stem,
      .without_format = request.without_format || request.format.has_value(),
      .judge = request.judge ? run::judge_id(*request.judge) : "",
      .tested_stem = request.tested_stem,
      .has_interactor = request.interactor.has_value(),
      .has_checker = request.checker.has_value()};
  const fs::path path = request.name;
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  if (fs::is_directory(status)) return importers::import_folder(path, context, options);
  if (fs::exists(status) && importers::is_format_name(path)) {
    return importers::import_format_file(path, context, options);
  }
  if (const catalog::Entry* entry = find_builtin(request.name)) {
    problem::Problem problem = catalog::load(*entry);
    problem.has_changed_rules = request.judge && options.judge != problem.judge;
    importers::settle_judge(problem, options.judge, context);
    if (request.format) set_own_format_aside(problem);
    return problem;
  }
  constexpr std::string_view baekjoon = "boj-";
  const std::string id = canonical_id(request.name);
  const std::string number = id.starts_with(baekjoon) ? id.substr(baekjoon.size()) : "";
  if (number.empty() || !std::ranges::all_of(number, is_digit)) throw unknown_problem(request.name);
  return importers::import_folder(baekjoon_folder(number, context), context, options);
}

/// a_brute.py for a.cpp: a source file in the same folder, in any language.
std::optional<std::string> find_brute_force(const fs::path& program,
                                            const run::Settings& settings) {
  const std::string stem = program.stem().string() + "_brute";
  const fs::path folder = program.parent_path();
  std::vector<std::string> found;
  for (const fs::path& entry : list_folder(folder.empty() ? "." : folder)) {
    if (entry.stem() == stem && settings.toolchain_for(entry) != nullptr) {
      found.push_back((folder / entry.filename()).string());
    }
  }
  if (found.size() > 1) {
    throw Error(msg("there are several brute forces: {}", join(found, ", ")),
                msg("choose one with --ref"));
  }
  return found.empty() ? std::nullopt : std::optional(found.front());
}

run::ProgramSpec with_files_of(const problem::Problem& problem, run::ProgramSpec program) {
  program.input_file = problem.input_file;
  program.output_file = problem.output_file;
  return program;
}

/// A brute force often prints its answer, even where a solution must write a file.
run::ProgramSpec as_reference_of(const problem::Problem& problem, run::ProgramSpec program) {
  program.may_print_output = true;
  return with_files_of(problem, std::move(program));
}

}  // namespace

problem::Problem resolve_problem(const ProblemRequest& request) {
  importers::BuildContext context(request.settings);
  if (request.testlib) context.use_testlib(*request.testlib);
  problem::Problem problem = find_problem(request, context);
  if (request.format) importers::attach_format(problem, *request.format, context);
  const auto program = [&](const std::string& typed) {
    return run::find_program(typed, *context.settings());
  };
  if (request.reference) {
    problem.reference = importers::program_reference(
        {as_reference_of(problem, program(*request.reference))}, context);
  }
  if (request.checker) {
    problem.checker = importers::testlib_checker(program(*request.checker), context);
  }
  if (request.interactor) {
    // A built-in solver cannot talk.
    if (problem.reference && problem.reference->reaches_full_size()) {
      throw Error(msg("{} is not an interactive problem", problem.id));
    }
    problem.interactor = importers::testlib_interactor(program(*request.interactor), context);
  }
  if (request.generator) {
    problem.generators = {importers::program_generator(program(*request.generator), context)};
  }
  return problem;
}

run::Settings solution_settings(const problem::Problem& problem, const run::Settings& settings) {
  return run::settings_for_solution(settings, run::find_judge(problem.judge),
                                    {.time = problem.extra_time, .memory = problem.extra_memory});
}

run::ProgramSpec find_solution(problem::Problem& problem, std::string_view typed,
                               const run::Settings& settings, std::string_view language) {
  run::ProgramSpec program = with_files_of(problem, run::find_program(typed, settings, language));
  for (const Message& warning : run::judge_warnings(program, run::find_judge(problem.judge))) {
    problem.notes.push_back(warning);
  }
  for (const auto& [language_id, part] : settings.chosen_allowances)
    problem.has_changed_rules |= language_id == program.toolchain.id;
  return program;
}

InferredRequest infer_request(std::string_view program, ProblemRequest given) {
  const fs::path path = program;
  if (!importers::is_file(path) || importers::is_format_name(path)) {
    std::error_code ignored;
    const bool is_problem = fs::exists(path, ignored) || find_builtin(program) != nullptr;
    throw Error(is_problem ? msg("{} is a problem; the program to run is missing", program)
                           : msg("there is no file {}", program),
                msg("give a problem and a program, or a program's file alone"));
  }
  const fs::path format_file = fs::path(path).replace_extension(".format");
  const bool has_format = importers::is_file(format_file);
  const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
  given.name = (has_format ? format_file : folder).string();
  given.program_stem = path.stem().string();

  const Message problem = has_format      ? verbatim(given.name)
                          : folder == "." ? msg("this folder")
                                          : msg("the folder {}", given.name);
  Message sentence = msg("using {}", problem);
  if (!given.reference) {
    if (!given.settings) given.settings = std::make_shared<run::Settings>(run::load_settings());
    given.reference = find_brute_force(path, *given.settings);
    if (given.reference) {
      sentence = msg("using {}, with {} as the reference", problem, *given.reference);
    }
  }
  return {std::move(given), std::move(sentence)};
}

}  // namespace upsolve::api
