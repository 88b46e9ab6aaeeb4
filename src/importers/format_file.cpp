#include "importers/format_file.h"

#include <memory>
#include <string>
#include <utility>

#include "base/files.h"
#include "base/limits.h"
#include "format/format.h"
#include "format/read.h"
#include "format/typed_format.h"
#include "importers/parts.h"
#include "statement/statement.h"

namespace upsolve::importers {
namespace {

/// If an example breaks the format, the usual cause is a mistyped bound. The hint says so.
void check_against_format(problem::Example& example, std::shared_ptr<const format::Format> format) {
  example.load = [load = std::move(example.load), name = example.name, format = std::move(format)] {
    problem::ExampleText text = load();
    try {
      format::read_cases(*format, {name, text.input}, {}, [](const format::Case&) {});
    } catch (const format::InputError& error) {
      throw Error(error.report(),
                  msg("if this example is right, the mistake is in {}", format->source().name));
    }
    return text;
  };
}

/// The program that a line such as `check "legal.py"` names. `keyword` is its first word.
run::ProgramSpec program_of_line(std::string_view keyword, const std::string& command,
                                 const std::filesystem::path& file, BuildContext& context) {
  const run::Settings& settings = *context.settings();
  try {
    return run::find_program(command, settings, {}, std::filesystem::absolute(file).parent_path());
  } catch (const Error& error) {
    throw Error(joined({verbatim(file.string()),
                        verbatim(std::string(keyword) + " \"" + command + '"'), error.message()},
                       ": "),
                msg("the program of a {} line is looked for beside the format file", keyword));
  }
}

}  // namespace

void attach_format(problem::Problem& problem, const std::filesystem::path& file,
                   BuildContext& context) {
  problem.format = std::make_shared<const format::Format>(
      format::parse_typed_format(read_source(file, limits::notation_bytes)));
  problem.format_is_from_statement =
      problem.format->source().text.starts_with(statement::quotation_mark);
  for (const Message& warning : problem.format->warnings()) problem.notes.push_back(warning);
  problem.validators_incomplete = false;  // The format now says what is legal.
  for (const std::string& command : problem.format->checks()) {
    problem.validators.push_back(
        program_validator(program_of_line("check", command, file, context), context));
  }
  if (const std::optional<std::string>& command = problem.format->map()) {
    problem.mapper = program_mapper(program_of_line("map", *command, file, context), context);
    return;  // The examples are real inputs, which the format does not describe.
  }
  for (problem::Example& example : problem.examples) check_against_format(example, problem.format);
}

}  // namespace upsolve::importers
