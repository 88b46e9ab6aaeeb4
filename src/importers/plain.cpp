#include "importers/plain.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/strings.h"
#include "importers/contest_names.h"
#include "importers/details.h"
#include "importers/examples.h"
#include "importers/interactors.h"
#include "importers/parts.h"
#include "importers/paths.h"
#include "importers/plain_examples.h"
#include "importers/statement_file.h"
#include "run/config/judges.h"

namespace upsolve::importers {
namespace {

namespace fs = std::filesystem;

/// How a judge compares outputs where a problem does not say. `judge_id` need not be known.
problem::Comparison usual_comparison(std::string_view judge_id) {
  const run::Judge* const judge = run::find_judge(judge_id);
  if (judge == nullptr) return {};
  return {.layout = judge->minds_layout ? problem::Layout::lines : problem::Layout::tokens,
          .ignore_case = judge->ignores_case,
          .layout_is_advice = judge->minds_layout};
}

/// What upsolve.yaml leaves open, an editor may have saved.
Details completed(Details stated, const Details& saved) {
  if (stated.title.empty()) stated.title = saved.title;
  if (stated.url.empty()) stated.url = saved.url;
  if (!stated.seconds) stated.seconds = saved.seconds;
  if (!stated.megabytes) stated.megabytes = saved.megabytes;
  stated.interactive |= saved.interactive;
  if (!stated.many_answers) stated.many_answers = saved.many_answers;
  return stated;
}

/// A statement stands in for upsolve.yaml and the examples where a folder has neither. Elsewhere it
/// only says how to compare outputs, which `listen` cannot know.
void add_statement(const statement::Statement& statement, bool is_alone, Details& details,
                   PlainExamples& found) {
  const Details told = details_of(statement);
  if (is_alone) details = told;
  if (!details.tolerance.allows_errors()) details.tolerance = told.tolerance;
  if (!details.ignore_case) details.ignore_case = told.ignore_case;
  if (!details.many_answers) details.many_answers = told.many_answers;
  if (!details.no_answer) details.no_answer = told.no_answer;
  if (!is_alone || told.interactive) return;
  for (const auto& [input, output] : statement.samples) {
    found.examples.push_back(
        text_example(msg("example {}", found.examples.size() + 1), input, output.value_or("")));
  }
}

/// For a problem whose `ignore_case` is not settled.
void follow_on_letter_case(const statement::Details& told, problem::Problem& problem) {
  using Words = problem::Problem::Words;
  const run::Judge* const judge = run::find_judge(problem.judge);
  problem.comparison.ignore_case_of_yes = told.ignore_case_of_yes;
  if (told.may_ignore_case) {
    problem.of_unknown_case = Words::all;
  } else if (judge != nullptr && judge->may_ignore_case_of_yes) {
    problem.of_unknown_case = Words::yes_and_no;
  }
}

/// The source in `folder` that has this stem, in any language.
std::optional<fs::path> source_called(const std::string& stem, const fs::path& folder,
                                      BuildContext& context) {
  std::vector<std::string> found;
  for (const fs::path& file : visible_files(folder)) {
    if (file.stem() == stem && context.settings()->toolchain_for(file) != nullptr) {
      found.push_back(file.string());
    }
  }
  if (found.size() > 1) {
    throw Error(msg("there are several interactors: {}", join(found, ", ")),
                msg("choose one with --interactor"));
  }
  return found.empty() ? std::nullopt : std::optional<fs::path>(found.front());
}

/// a_interactor.* is for the problem "a". interactor.* is for the folder's only problem.
std::optional<fs::path> interactor_file(const fs::path& folder, const std::string& stem,
                                        bool is_only_problem, BuildContext& context) {
  if (!stem.empty()) {
    if (auto own = source_called(stem + "_interactor", folder, context)) return own;
  }
  return is_only_problem ? source_called("interactor", folder, context) : std::nullopt;
}

/// False if another source may be another problem of a contest.
bool has_no_other_problem(const fs::path& folder, const std::string& stem, BuildContext& context) {
  const auto is_helper = [&](const std::string& other) {
    return other == "interactor" || other.starts_with(stem + "_");
  };
  return std::ranges::all_of(other_sources(visible_files(folder), stem, *context.settings()),
                             is_helper);
}

run::ProgramSpec stated_interactor(const fs::path& folder, const std::string& typed,
                                   BuildContext& context) {
  const run::Settings& settings = *context.settings();
  try {
    return run::find_program(typed, settings, {}, fs::absolute(folder.empty() ? "." : folder));
  } catch (const Error& error) {
    throw Error(
        joined({verbatim((folder / details_file).string()), verbatim("interactor"), error.report()},
               ": "));
  }
}

/// Without its checker or its interactor a right program may fail, so the user is told of a file
/// that looks like one.
void note_unused_parts(const fs::path& folder, BuildContext& context, const ImportOptions& options,
                       problem::Problem& problem) {
  for (const fs::path& file : visible_files(folder)) {
    const std::string stem = file.stem().string();
    const bool is_checker = !options.has_checker && !problem.interactor &&
                            (stem == "checker" || stem == options.tested_stem + "_checker");
    const bool is_interactor = !problem.interactor && stem == "interactor";
    if ((is_checker || is_interactor) && context.settings()->toolchain_for(file) != nullptr) {
      problem.notes.push_back(msg("{} is not used. If it is this problem's, give it with {}",
                                  file.string(), is_checker ? "--checker" : "--interactor"));
    }
  }
}

/// Completes `problem`, which has only its id.
problem::Problem plain_problem(problem::Problem problem, const fs::path& folder,
                               const Details& stated, PlainExamples found,
                               const std::optional<fs::path>& interactor, BuildContext& context,
                               const ImportOptions& options) {
  const Details details = completed(stated, found.details);
  problem.folder = folder.empty() ? "." : folder;
  problem.examples = std::move(found.examples);
  problem.notes = std::move(found.notes);
  if (!problem.examples.empty()) problem.examples_sought = {};
  problem.judge = details.judge.empty() ? run::judge_of_url(details.url) : details.judge;
  settle_judge(problem, options.judge, context);
  problem.comparison = usual_comparison(problem.judge);
  apply_details(details, problem);
  if (options.has_interactor) return problem;
  if (interactor) {
    problem.interactor =
        testlib_interactor(run::program_at(*interactor, *context.settings()), context);
  }
  add_stated_interactor(details, folder, context, problem);
  note_unused_parts(folder, context, options, problem);
  return problem;
}

}  // namespace

void add_stated_interactor(const Details& details, const fs::path& folder, BuildContext& context,
                           problem::Problem& problem) {
  if (!details.interactor.empty()) {
    problem.interactor =
        testlib_interactor(stated_interactor(folder, details.interactor, context), context);
  } else if (details.interactive && !problem.interactor) {
    problem.interactor =
        refused_interactor(msg("{} is an interactive problem, and has no interactor", problem.id));
  }
}

problem::Problem import_plain(const fs::path& folder, BuildContext& context,
                              const ImportOptions& options) {
  Details details = read_details(folder);
  const bool is_one_problem = is_file(folder / details_file) || is_file(folder / "problem.format");
  const std::string stem = is_one_problem ? "" : options.program_stem;
  std::optional<fs::path> interactor;
  if (!options.has_interactor && details.interactor.empty()) {
    interactor = interactor_file(
        folder, stem, stem.empty() || has_no_other_problem(folder, stem, context), context);
  }
  const ExampleChoice choice{
      .program_stem = stem,
      .tested_stem = options.tested_stem,
      .is_one_problem = is_one_problem,
      .is_interactive = options.has_interactor || details.interactive || interactor,
      .output_file = details.output_file};
  PlainExamples found = find_examples(folder, choice, context);
  std::vector<Message> ignored;  // They matter only to a folder that has no format.
  const auto statement = own_statement(folder, stem, context, ignored);
  if (statement) {
    add_statement(*statement, found.examples.empty() && !is_file(folder / details_file), details,
                  found);
  }
  // Each problem of a contest needs its own id, and so its own saved failures.
  problem::Problem problem =
      plain_problem({.id = name_of_folder(folder) + (stem.empty() ? "" : "-" + stem),
                     .examples_sought = sought_in_folder(folder, choice)},
                    folder, details, std::move(found), interactor, context, options);
  if (statement && !details.ignore_case) follow_on_letter_case(statement->details, problem);
  problem.one_answer_is_assumed =
      statement && statement->details.output_has_parts && !details.many_answers;
  if (statement) problem.widest_possible_error = statement->details.widest_possible_error;
  return problem;
}

problem::Problem import_named_files(const fs::path& folder, const std::string& stem,
                                    BuildContext& context, const ImportOptions& options) {
  std::optional<fs::path> interactor;
  if (!options.has_interactor) {
    const bool is_only_problem =
        std::ranges::count_if(visible_files(folder), is_format_name) == 1 &&
        has_no_other_problem(folder, stem, context);
    interactor = interactor_file(folder, stem, is_only_problem, context);
  }
  const ExampleChoice choice{.program_stem = stem,
                             .is_interactive = options.has_interactor || interactor};
  return plain_problem({.id = stem, .examples_sought = sought_by_name(choice)}, folder, {},
                       examples_named_for(folder, choice), interactor, context, options);
}

std::optional<statement::Statement> own_statement(const fs::path& folder,
                                                  const std::string& program_stem,
                                                  BuildContext& context,
                                                  std::vector<Message>& notes) {
  const std::optional<fs::path> file = statement_file_in(folder);
  if (!file) return std::nullopt;
  const bool is_one_problem = program_stem.empty() || is_file(folder / details_file) ||
                              has_no_other_problem(folder, program_stem, context);
  try {
    if (is_one_problem) return read_statement_file(*file);
  } catch (const Error& error) {
    notes.push_back(error.message());
  }
  return std::nullopt;
}

std::optional<fs::path> format_file_in(const fs::path& folder, std::string_view program_stem,
                                       BuildContext& context) {
  const std::vector<fs::path> files = visible_files(folder);
  std::vector<std::string> others;
  if (!program_stem.empty()) others = other_sources(files, program_stem, *context.settings());
  std::vector<std::string> found;
  for (const fs::path& file : files) {
    if (file.filename() == "problem.format") return file;
    if (is_format_name(file) && !is_another_problems(file, program_stem, others)) {
      found.push_back(file.string());
    }
  }
  if (found.size() > 1) {
    throw Error(msg("{} holds several formats: {}", name_of_folder(folder), join(found, ", ")),
                msg("give one of them as PROBLEM"));
  }
  return found.empty() ? std::nullopt : std::optional<fs::path>(found.front());
}

}  // namespace upsolve::importers
