#include "cli/arguments/problem_arguments.h"

#include <cmath>
#include <limits>
#include <random>

#include "base/decode.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/strings.h"
#include "base/terminal.h"
#include "cli/terminal/output.h"
#include "run/config/judges.h"

namespace upsolve::cli {

namespace {

// These bounds only catch typing mistakes.
constexpr double largest_tolerance = 1e9;
constexpr double shortest_time_limit = 0.01;
constexpr double longest_time_limit = 3600;
constexpr std::uint64_t largest_memory_limit = 1 << 20;

/// A random seed has at most nine digits, so that it is easy to type again.
constexpr std::uint64_t random_seeds = 1'000'000'000;

/// 1e6, 1000000 and 6 are all typed for 1e-6.
Message mistyped_tolerance(double tolerance) {
  constexpr long usual_digits = 6;
  constexpr long most_digits = 12;
  const long digits = std::lround(tolerance > most_digits ? std::log10(tolerance) : tolerance);
  return msg("a tolerance of {} accepts nearly any number; did you mean 1e-{}?", tolerance,
             tolerance == 1 ? usual_digits : digits);
}

}  // namespace

const Option problem_option = {"PROBLEM", "",
                               msg("A built-in id, number or URL; a .format file; or a folder"),
                               Option::Count::required};
const Option input_option = {"INPUT", "", msg("A file; standard input if it is - or absent")};
const Option text_option = {"--text", "TEXT", msg("The input itself, in place of a file")};
const Option no_limits_option = {"--no-limits", "", msg("Ignore the statement's upper bounds")};
const Option reference_option = {"--ref", "PROGRAM",
                                 msg("A solution that you trust, such as a brute force. It may "
                                     "exit with 77 to skip an illegal input")};
const Option format_option = {"--format", "FILE",
                              msg("A format for the problem, in place of its own")};
const Option interactor_option = {"--interactor", "PROGRAM",
                                  msg("For an interactive problem: the program that talks to "
                                      "yours, with testlib's arguments and exit codes")};
const Option testlib_option = {"--testlib", "FILE",
                               msg("Where testlib.h is, for the programs in a problem's folder")};

std::vector<Option> judging_options() {
  return {
      format_option,
      reference_option,
      {"--checker", "PROGRAM",
       msg("A program that judges outputs, with testlib's arguments and exit codes")},
      {"--judge", "JUDGE",
       msg("Whose rules to follow: {} (default: by the problem's URL or folder)",
           join(run::judge_choices(), ", "))},
      {"--compare", "tokens|lines",
       msg("tokens ignores all white space; lines ignores only trailing spaces and blank lines")},
      {"--float", "EPS", msg("Accept numbers within this absolute or relative error")},
      {"--ignore-case", "", msg("Treat upper and lower case as equal")},
      testlib_option,
  };
}

api::ProblemRequest problem_request(const Arguments& arguments) {
  return {.name = arguments.text("PROBLEM").value_or(""),
          .reference = arguments.text("--ref"),
          .checker = arguments.text("--checker"),
          .generator = arguments.text("--gen"),
          .interactor = arguments.text("--interactor"),
          .format = arguments.text("--format"),
          .testlib = arguments.text("--testlib"),
          .judge = arguments.text("--judge")};
}

problem::Problem load_problem(const Arguments& arguments, const api::ProblemRequest& request) {
  problem::Problem problem = api::resolve_problem(request);
  problem::Comparison& comparison = problem.comparison;
  if (const auto layout = arguments.choice("--compare", {"tokens", "lines"})) {
    comparison.layout = *layout == "lines" ? problem::Layout::lines : problem::Layout::tokens;
    comparison.layout_is_advice = false;
  }
  if (const auto tolerance = arguments.decimal("--float", 0, largest_tolerance)) {
    comparison.absolute_tolerance = comparison.relative_tolerance = tolerance;
  }
  if (comparison.relative_tolerance >= 1 && !problem.checker) {
    problem.notes.push_back(mistyped_tolerance(*comparison.relative_tolerance));
  }
  comparison.ignore_case |= arguments.has("--ignore-case");
  if (const auto seconds =
          arguments.decimal("--time-limit", shortest_time_limit, longest_time_limit)) {
    problem.time_limit = seconds;
  }
  if (const auto megabytes = arguments.integer("--memory-limit", 1, largest_memory_limit)) {
    problem.memory_limit = megabytes;
  }
  for (const char* rule : {"--float", "--ignore-case", "--time-limit", "--memory-limit"})
    problem.has_changed_rules |= arguments.has(rule);
  return problem;
}

problem::Problem load_problem(const Arguments& arguments) {
  return load_problem(arguments, problem_request(arguments));
}

Source read_bytes(const std::string& path, std::size_t limit, Language language) {
  if (path != "-") return {path, read_file(path, limit)};
  if (is_terminal(Stream::input)) tell(msg("reading standard input; end it with Ctrl-D"), language);
  return {msg("standard input"), read_standard_input(limit)};
}

Source input_bytes(const Arguments& arguments) {
  arguments.refuse_together("--text", "INPUT");
  if (const std::optional<std::string> text = arguments.text("--text")) {
    return {"--text", text->ends_with('\n') ? *text : *text + "\n"};
  }
  return read_bytes(arguments.text("INPUT").value_or("-"), limits::input_bytes,
                    arguments.language());
}

Source decoded(Source bytes) {
  bytes.text = plain_spaces(decode_text(std::move(bytes.text), bytes.name));
  return bytes;
}

std::uint64_t seed_of(const Arguments& arguments) {
  const auto typed = arguments.integer("--seed", 0, std::numeric_limits<std::uint64_t>::max());
  return typed ? *typed : std::random_device()() % random_seeds;
}

}  // namespace upsolve::cli
