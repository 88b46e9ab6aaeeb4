#include "cli/problem_arguments.h"

#include <unistd.h>

#include <limits>
#include <random>

#include "base/decode.h"
#include "base/files.h"
#include "base/limits.h"
#include "cli/output.h"

namespace upsolve::cli {

std::vector<Option> judging_options() {
  return {
      reference_option,
      {"--checker", "PROGRAM", "Judges outputs, with testlib's arguments and exit codes"},
      {"--compare", "tokens|lines", "Ignore all layout, or only trailing spaces and blank lines"},
      {"--float", "EPS", "Accept numbers within this absolute or relative error"},
      {"--ignore-case", "", "Accept letters in either case"},
      testlib_option,
  };
}

api::ProblemRequest problem_request(const Arguments& arguments) {
  return {.name = arguments.text("PROBLEM").value_or(""),
          .reference = arguments.text("--ref"),
          .checker = arguments.text("--checker"),
          .generator = arguments.text("--gen"),
          .testlib = arguments.text("--testlib")};
}

problem::Problem load_problem(const Arguments& arguments, const api::ProblemRequest& request) {
  problem::Problem problem = api::resolve_problem(request);
  problem::Comparison& comparison = problem.comparison;
  if (const auto layout = arguments.choice("--compare", {"tokens", "lines"})) {
    comparison.layout = *layout == "lines" ? problem::Layout::lines : problem::Layout::tokens;
  }
  if (const auto tolerance = arguments.decimal("--float", 0, 1e9)) {
    comparison.absolute_tolerance = comparison.relative_tolerance = tolerance;
  }
  comparison.ignore_case |= arguments.has("--ignore-case");
  if (const auto seconds = arguments.decimal("--time-limit", 0.01, 3600))
    problem.time_limit = seconds;
  if (const auto megabytes = arguments.integer("--memory-limit", 1, 1 << 20)) {
    problem.memory_limit = megabytes;
  }
  return problem;
}

problem::Problem load_problem(const Arguments& arguments) {
  return load_problem(arguments, problem_request(arguments));
}

Source read_bytes(const std::string& path, std::size_t limit) {
  if (path != "-") return {path, read_file(path, limit)};
  if (isatty(STDIN_FILENO) == 1) tell("reading standard input; end it with Ctrl-D");
  return {"standard input", read_standard_input(limit)};
}

Source input_bytes(const Arguments& arguments) {
  arguments.refuse_together("--text", "INPUT");
  if (const std::optional<std::string> text = arguments.text("--text")) {
    return {"--text", text->ends_with('\n') ? *text : *text + "\n"};
  }
  return read_bytes(arguments.text("INPUT").value_or("-"), limits::input_bytes);
}

Source decoded(Source bytes) {
  bytes.text = plain_spaces(decode_text(std::move(bytes.text), bytes.name));
  return bytes;
}

std::uint64_t seed_of(const Arguments& arguments) {
  const auto typed = arguments.integer("--seed", 0, std::numeric_limits<std::uint64_t>::max());
  // Short enough to type again.
  return typed ? *typed : std::random_device()() % 1'000'000'000;
}

}  // namespace upsolve::cli
