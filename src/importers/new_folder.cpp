#include "importers/new_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <system_error>

#include "base/files.h"
#include "base/limits.h"
#include "base/strings.h"
#include "importers/details.h"
#include "importers/examples.h"
#include "importers/paths.h"
#include "importers/statement_file.h"
#include "statement/document/document.h"

namespace upsolve::importers {
namespace {

namespace fs = std::filesystem;

/// True even for a link that leads nowhere.
bool is_name_taken(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

std::vector<problem::Example> examples_in(const fs::path& folder) {
  std::vector<problem::Example> examples;
  if (!is_folder(folder)) return examples;
  for (const fs::path& file : visible_files(folder)) {
    if (file.extension() != ".in") continue;
    examples.push_back(file_example(file, file, fs::path(file).replace_extension(".out")));
  }
  return examples;
}

bool is_among(const statement::Sample& sample, const std::vector<problem::Example>& examples) {
  return std::ranges::any_of(examples, [&](const problem::Example& example) {
    const std::string input = example.load().input;
    return split_words(input) == split_words(sample.input);
  });
}

/// One problem's examples beside another's would fail a right program.
void refuse_another_problem(const fs::path& folder, const statement::Statement& statement,
                            const std::vector<problem::Example>& examples) {
  const auto is_there = [&](const statement::Sample& sample) { return is_among(sample, examples); };
  bool is_another = is_file(folder / details_file) && !examples.empty() &&
                    !statement.samples.empty() && std::ranges::none_of(statement.samples, is_there);
  if (is_file(folder / statement_file)) {
    try {
      const std::string title = read_statement_file(folder / statement_file).details.title;
      const std::string& ours = statement.details.title;
      is_another |=
          !title.empty() && !ours.empty() && !title.ends_with(ours) && !ours.ends_with(title);
    } catch (const Error&) {
      is_another = true;
    }
  }
  if (is_another) {
    throw Error(msg("{} already holds another problem", folder.string()),
                msg("choose a new folder"));
  }
}

/// Each gets the first number that no file has. Returns how many were not there yet.
std::size_t write_samples(const fs::path& folder, const std::vector<statement::Sample>& samples,
                          const std::vector<problem::Example>& examples) {
  std::size_t number = 1;
  std::size_t written = 0;
  const auto path = [&](const char* ending) {
    return folder / fmt::format("{}.{}", number, ending);
  };
  for (const statement::Sample& sample : samples) {
    if (is_among(sample, examples)) continue;
    while (std::ranges::any_of(std::array{path("in"), path("out"), path("ans")}, is_name_taken)) {
      ++number;
    }
    write_new_file(path("in"), sample.input);
    if (sample.output) write_new_file(path("out"), *sample.output);
    ++written;
  }
  return written;
}

/// True if `file` now holds `text`.
bool write_or_keep(const fs::path& file, const std::string& text) {
  return write_new_file(file, text) ||
         (is_file(file) && read_file(file, limits::input_bytes) == text);
}

void write_format(const fs::path& folder, NewFolder& made) {
  const fs::path complete = folder / "problem.format";
  // A draft beside a format would never be used.
  const fs::path file =
      made.reading->complete() || is_name_taken(complete) ? complete : folder / draft_file;
  if (write_or_keep(file, made.reading->format)) {
    made.format_file = file;
  } else {
    made.notes.push_back(
        msg("{} is kept as it is; 'upsolve draft' prints what the statement gives", file.string()));
  }
}

}  // namespace

NewFolder make_problem_folder(const fs::path& folder, const statement::Statement& statement,
                              Language language) {
  if (is_name_taken(folder) && !is_folder(folder)) {
    throw Error(msg("{} is not a folder", folder.string()),
                msg("the new folder comes first, as in 'upsolve new a statement.html'"));
  }
  const Details details = details_of(statement);
  const std::vector<problem::Example> examples = examples_in(folder);
  refuse_another_problem(folder, statement, examples);

  NewFolder made{.examples = examples.size()};
  try {
    made.reading = read_format_with(statement, examples, language);
  } catch (const Error& error) {
    made.notes.push_back(msg("the statement gives no format: {}", error.message()));
  }
  // An interactive problem's samples are dialogues.
  if (!details.interactive) made.examples += write_samples(folder, statement.samples, examples);
  if (made.examples == 0 && !details.interactive) {
    made.notes.push_back(msg("no examples were found; save them as 1.in, 1.out, 2.in, …"));
  }
  // A statement.md takes the place of any other statement, and fills the gaps in upsolve.yaml.
  write_new_file(folder / statement_file, statement::statement_text(statement));
  write_new_file(folder / details_file, details_text(details));
  if (made.reading) write_format(folder, made);
  if (details.many_answers) {
    made.notes.push_back(
        msg("the statement seems to allow many outputs. If so, write a checker: 'upsolve starter' "
            "prints its start"));
  }
  return made;
}

}  // namespace upsolve::importers
