#include "importers/statement_file.h"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "base/files.h"
#include "base/limits.h"
#include "base/strings.h"
#include "draft/draft.h"
#include "format/format.h"
#include "format/read.h"
#include "importers/examples.h"
#include "importers/paths.h"
#include "statement/document/document.h"
#include "statement/document/header.h"

namespace upsolve::importers {
namespace {

namespace fs = std::filesystem;

/// A folder's "samples" may be a judge's whole test data, which would be slow to read.
std::vector<statement::Sample> first_samples(std::span<const problem::Example> examples) {
  std::vector<statement::Sample> samples;
  std::size_t bytes = 0;
  for (const problem::Example& example : examples) {
    if (!example.is_sample || bytes > limits::megabyte) continue;
    problem::ExampleText text = example.load();
    bytes += text.input.size();
    samples.push_back({std::move(text.input), std::move(text.output)});
  }
  return samples;
}

/// The words of a format, without its comments.
std::string notation_words(std::string_view text) {
  std::string words;
  for (const std::string_view line : split_lines(text)) {
    for (const std::string_view word : split_words(line)) {
      if (word.starts_with('#')) break;
      words.append(word) += ' ';
    }
  }
  return words;
}

/// True for the draft that `listen` leaves, as long as nobody has corrected it.
bool is_guessed_from(std::string_view text, const std::vector<statement::Sample>& samples) {
  std::vector<draft::DraftExample> examples;
  examples.reserve(samples.size());
  for (const auto& [input, output] : samples) examples.push_back({input, output});
  try {
    const std::string guess = draft::write_draft(draft::draft_format(examples), Language::english);
    return notation_words(guess) == notation_words(text);
  } catch (const Error&) {
    return false;
  }
}

std::vector<Message> marked_doubts(std::string_view text) {
  std::vector<Message> doubts;
  for (std::string_view line : split_lines(text)) {
    line = trim(line);
    for (const std::string_view mark : {statement::unread_mark, statement::guessed_mark}) {
      if (line.starts_with(mark)) doubts.push_back(verbatim(line.substr(mark.size())));
    }
  }
  return doubts;
}

problem::DraftFormat usable_draft(const Source& source, std::vector<Message> doubts,
                                  const std::vector<statement::Sample>& samples) {
  auto format = std::make_shared<const format::Format>(format::parse_format(source));
  if (!format->checks().empty() || format->map()) {
    throw Error(msg("a draft cannot run the program of a check or map line"));
  }
  for (const statement::Sample& sample : samples) {
    format::read_cases(*format, {msg("an example"), sample.input}, {}, [](const format::Case&) {});
  }
  return {std::move(format), std::move(doubts)};
}

}  // namespace

std::optional<fs::path> statement_file_in(const fs::path& folder) {
  if (is_file(folder / statement_file)) return folder / statement_file;
  for (const char* name : {"statement.html", "statement.htm", "statement.txt", "statement.tex",
                           "problem_statement/problem.en.tex", "problem_statement/problem.tex",
                           "statement/problem.en.tex", "statement/problem.en.md"}) {
    if (is_file(folder / name)) return folder / name;
  }
  return std::nullopt;
}

statement::Statement read_statement_file(const fs::path& file) {
  statement::Statement statement =
      statement::read_statement(read_file(file, limits::input_bytes), file.string());
  const fs::path folder = fs::absolute(file).lexically_normal().parent_path();
  const fs::path samples = folder.parent_path() / "data/sample";
  const bool is_in_package =
      folder.filename() == "problem_statement" || folder.filename() == "statement";
  if (!statement.samples.empty() || !is_in_package || !is_folder(samples)) return statement;
  std::vector<problem::Example> examples;
  for (const fs::path& input : visible_files(samples)) {
    if (input.extension() != ".in") continue;
    examples.push_back(file_example(input, input, fs::path(input).replace_extension(".ans")));
  }
  statement.samples = first_samples(examples);
  return statement;
}

Details details_of(const statement::Statement& statement) {
  const statement::Details& stated = statement.details;
  const auto if_true = [](bool flag) { return flag ? std::optional(true) : std::nullopt; };
  const auto if_plain = [](const std::string& name) {
    return is_plain_file_name(name) ? name : "";
  };
  return {.title = stated.title,
          .url = stated.url,
          .judge = std::string(statement::judge_id(statement.judge)),
          .seconds = stated.seconds,
          .megabytes = stated.megabytes,
          .extra_time = stated.extra_time,
          .extra_memory = stated.extra_memory,
          .interactive = stated.interactive,
          .input_file = if_plain(stated.input_file),
          .output_file = if_plain(stated.output_file),
          .tolerance = stated.tolerance,
          .ignore_case = if_true(stated.ignore_case),
          .many_answers = if_true(stated.many_answers),
          .no_answer = stated.no_answer};
}

statement::Reading read_format_with(statement::Statement statement,
                                    std::span<const problem::Example> examples, Language language) {
  if (statement.details.interactive) {
    throw Error(msg("the problem is interactive, so write a format for its hidden input"));
  }
  for (statement::Sample& sample : first_samples(examples)) {
    const auto is_same = [&](const statement::Sample& other) {
      return split_words(other.input) == split_words(sample.input);
    };
    if (std::ranges::none_of(statement.samples, is_same)) {
      statement.samples.push_back(std::move(sample));
    }
  }
  return statement::read_format(statement, language);
}

void attach_draft(problem::Problem& problem, const fs::path& folder,
                  const std::optional<statement::Statement>& statement) {
  const fs::path file = folder / draft_file;
  if (!statement && !is_file(file)) return;
  try {
    const std::vector<statement::Sample> samples = first_samples(problem.examples);
    if (is_file(file)) {
      const Source source = read_source(file, limits::notation_bytes);
      std::vector<Message> doubts = marked_doubts(source.text);
      const bool is_guess = doubts.empty() && is_guessed_from(source.text, samples);
      if (is_guess) doubts.push_back(msg("all the bounds, which are guessed from the examples"));
      if (!is_guess || !statement) {
        problem.draft = usable_draft(source, std::move(doubts), samples);
        return;
      }
    }
    // Only its comments have a language, and nobody sees them.
    statement::Reading reading = read_format_with(*statement, problem.examples, Language::english);
    for (const std::string& sentence : reading.unread)
      reading.guessed.push_back(verbatim(sentence));
    problem.draft = usable_draft({msg("the statement's format"), reading.format},
                                 std::move(reading.guessed), samples);
    problem.notes.push_back(
        msg("there is no problem.format; 'upsolve draft' prints what the statement gives"));
  } catch (const Error& error) {
    problem.notes.push_back(is_file(file)
                                ? msg("{} is not used: {}", draft_file, error.report())
                                : msg("the statement gives no format: {}", error.message()));
  }
}

}  // namespace upsolve::importers
