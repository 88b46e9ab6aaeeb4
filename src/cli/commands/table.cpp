#include <algorithm>
#include <memory>
#include <optional>
#include <string>

#include "base/interrupt.h"
#include "base/strings.h"
#include "cli/commands/commands.h"
#include "cli/commands/table_request.h"
#include "cli/render/document.h"
#include "cli/render/plot_file.h"
#include "cli/render/table_emit.h"
#include "cli/render/table_plot.h"
#include "cli/render/table_report.h"
#include "cli/terminal/output.h"
#include "cli/terminal/progress.h"
#include "run/config/judge_settings.h"
#include "run/program.h"

namespace upsolve::cli {
namespace {

std::shared_ptr<const run::Program> build_tabulated(const Arguments& arguments) {
  const run::Settings settings = run::settings_for_parts(run::load_settings(), nullptr);
  const run::ProgramSpec spec = run::find_program(*arguments.text("PROGRAM"), settings,
                                                  arguments.text("--language").value_or(""));
  try {
    return run::build(spec, settings);
  } catch (const run::CompileError& error) {
    // As for a reference in `check`: without the brute force, upsolve cannot tell.
    throw Undecided(
        joined({msg("{} does not compile:", spec.name), error.report(), error.hint()}, "\n"));
  }
}

void seek_pattern(TableReport& report, std::uint64_t modulus) {
  const pattern::Values& values = report.table.values;
  if (!values.entries.empty() &&
      std::ranges::all_of(values.entries, &std::string::empty, &pattern::Entry::answer)) {
    throw Undecided(joined({msg("the program prints nothing"), report.table.hint}, ": "));
  }
  report.guess = pattern::find_guess(values, modulus);
  // An overflow can make a pattern of its own: in an int, 2^n is 0 from n = 32 on.
  if (report.guess && report.guess->rules[0].exceptions.empty()) return;
  const pattern::NearMiss miss = pattern::find_near_miss(values, modulus);
  if (miss.overflows) report.guess.reset();
  if (!report.guess) report.near_miss = miss.explanation;
}

/// What the user of an emitted C++ program should know, if the table already shows it.
Message width_warning(const pattern::Values& values) {
  constexpr std::size_t safe_digits = 38;
  for (const pattern::Entry& entry : values.entries) {
    for (const std::string_view token : split_words(entry.answer)) {
      if (token.size() <= safe_digits || !pattern::integer_of(token)) continue;
      return msg(
          "The answer at {} may be too large for the C++ program, which has 128 bits. --emit "
          "python is exact.",
          tabulate::point_text(values.names, pattern::far_point(entry.point)));
    }
  }
  return {};
}

Exit print_emitted(const Arguments& arguments, const TableRequest& request,
                   const TableReport& report) {
  const Language language = arguments.language();
  if (!report.guess) {
    throw Undecided(
        msg("there is no pattern to write a program from. {}", joined(report.notes(), " ")));
  }
  const bool python = arguments.text("--emit") == "python";
  const std::string program =
      emit_guess(*report.guess, request.ranges, *request.input.layout(), python, language);
  const Message warning =
      python || request.modulus != 0 ? Message() : width_warning(report.table.values);
  if (!warning.empty()) tell(warning, language);
  if (arguments.json()) {
    Json object = table_json(report, language);
    object["program"] = program;
    print_json(object);
  } else {
    for (const Message& note : report.notes()) tell(note, language);
    print(program);
  }
  return Exit::undecided;
}

Exit run_table(const Arguments& arguments) {
  const Language language = arguments.language();
  TableRequest request = read_table_request(arguments);
  Progress progress(language);
  request.options.progress = [&](std::size_t done) {
    progress.show(
        msg("{0} of {1} values", with_commas(done), with_commas(request.ranges.points().size())));
  };
  catch_interrupts();
  const std::shared_ptr<const run::Program> program = build_tabulated(arguments);
  const tabulate::ProgramOracle oracle(*program, request.input, request.limits);

  TableReport report{.table = tabulate::tabulate(oracle, request.ranges, request.options)};
  progress.clear();
  seek_pattern(report, request.modulus);
  // After Ctrl-C no program can run, but the table so far is still worth showing.
  if (request.far_point && interrupt_signal() == 0) {
    report.far_point = *request.far_point;
    report.far_value = tabulate::far_value(
        {oracle, request.ranges, report.table, report.guess, request.modulus}, report.far_point);
    if (report.far_value->refutes_guess) report.guess.reset();
  }
  if (const std::optional<std::string> path = arguments.text("--plot");
      path && !report.table.values.entries.empty()) {
    const Message note = report.guess ? msg("Conjectured: {}.", pattern::summary(*report.guess))
                                      : msg("No pattern.");
    write_plot(*path, plot_table(report.table.values, program->name(), note, language));
  }
  if (arguments.has("--emit")) return print_emitted(arguments, request, report);
  arguments.json() ? print_json(table_json(report, language))
                   : print(render_text(table_document(report), language));
  const bool answered =
      report.far_value ? report.status() == tabulate::Status::computed : report.table.complete();
  return answered ? Exit::answered : Exit::undecided;
}

}  // namespace

Command table_command() {
  return {
      .name = "table",
      .summary = msg("Print a program's answers for small inputs, and guess their rule"),
      .examples = {"upsolve table brute.py --for n=1..30",
                   "upsolve table brute.cpp --for n=1..20 --mod 1e9+7 --at n=10^18",
                   R"(upsolve table brute.py --for n=1..12 --for m=1..12 --input "1\n{n} {m}")",
                   "upsolve table brute.py --for n=0..12 --for k=0..n --emit cpp"},
      .options =
          {
              {"PROGRAM", "", msg("A source file, an executable, or a quoted command line"),
               Option::Count::required},
              {"--for", "n=A..B", msg("A parameter and its values; a second one makes a grid"),
               Option::Count::many},
              {"--input", "TEXT",
               msg("The input, with {{n}} for a value and \\n for a line break (default: the "
                   "values on one line)")},
              {"--mod", "P", msg("The answers count modulo P")},
              {"--at", "n=VALUE", msg("The answer at a far point; once for each parameter"),
               Option::Count::many},
              {"--emit", "cpp|python", msg("Print a fast program that uses the guess")},
              {"--plot", "FILE.svg", msg("Draw the values, or a grid as a coloured map")},
              {"--budget", "SECONDS",
               msg("Time for the whole table, without compiling (default 10)")},
              {"--time-limit", "SECONDS", msg("Time limit for one value (default 2)")},
              {"--memory-limit", "MB", msg("Memory limit (default 512)")},
              {"--jobs", "J", msg("Runs at once (default: all cores)")},
              {"--language", "ID",
               msg("The program's language, if its extension does not tell: pypy")},
          },
      .run = run_table,
  };
}

}  // namespace upsolve::cli
