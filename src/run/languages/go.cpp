// Go.

#include <algorithm>

#include "base/strings.h"
#include "run/languages/chance_signs.h"
#include "run/languages/compiler.h"
#include "run/languages/driver.h"
#include "run/languages/table.h"
#include "run/languages/text_search.h"
#include "run/languages/tokens.h"
#include "run/languages/traces.h"

namespace upsolve::run {
namespace {

constexpr int go_crash_exit_code = 2;

/// A build for this machine, outside any project, that downloads nothing.
Words go_build_environment() {
  return {"GOFLAGS",     "GOOS",       "GOARCH",        "GO111MODULE=on",
          "GOPROXY=off", "GOWORK=off", "CGO_ENABLED=0", "GOTOOLCHAIN=local"};
}

/// `errors` without the line that names the package, which has no name here.
std::string without_package_heading(std::string_view errors) {
  return std::string(errors.starts_with("# ") ? errors.substr(first_line(errors).size() + 1)
                                              : errors);
}

HeldFolder compile_go(const BuildJob& job, std::span<const SourceFile> sources) {
  const Words compiler = locate_tool(job.spec.toolchain.compiler, job);
  Words command = compiler + Words{"build", "-o", "out/program"} + job.spec.toolchain.flags;
  CacheKey key;
  key.add_command(command);
  for (const SourceFile& source : sources) command.push_back(source.built_as);
  return compile_once(job, key, sources, [&](const BuildFolder& folder) {
    // Go keeps its compiled library in the user's own cache, and cannot work without one.
    Outcome outcome = run_compiler(job, folder, command, go_build_environment());
    if (!outcome.succeeded() && contains(outcome.errors, "build cache")) {
      const Words temporary = {"GOCACHE=" + (folder.path() / "cache").string()};
      outcome = run_compiler(job, folder, command, go_build_environment() + temporary);
    }
    if (outcome.succeeded()) return;
    if (!contains(outcome.errors, ".go:") && !contains(outcome.errors, "function main is")) {
      throw_tool_failure(job, compiler, outcome);
    }
    outcome.errors = without_package_heading(outcome.errors + '\n');
    throw compile_error(job, outcome, sources);
  });
}

bool calls(const ProgramSpec& spec, std::string_view function) {
  return std::ranges::any_of(spec.sources, [&](const std::filesystem::path& file) {
    const std::string text = read_source_file(file).text;
    const Tokens tokens(text, Syntax::go);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (tokens.match(at, {function, "("}) && tokens[at - 1].text != ".") return true;
    }
    return false;
  });
}

/// The first of `errors` that is about something that came with Go 1.21 or 1.22. Empty without one.
std::string_view error_of_older_go(std::string_view errors, const ProgramSpec& spec) {
  for (const std::string_view line : split_lines(errors)) {
    const bool lacks_package = contains(line, " is not in GOROOT") &&
                               is_among(after(line, "package ", " "), "slices maps cmp");
    const bool cannot_count = contains(line, "cannot range over") &&
                              (line.ends_with("type int)") || line.ends_with("int constant)"));
    const std::string_view name = after(line, "undefined: ");
    if (lacks_package || cannot_count || (is_among(name, "min max clear") && calls(spec, name)))
      return after(line, ": ");
  }
  return {};
}

/// The report of a panic or of a fatal error, from its cause on. Empty if there is none.
std::string_view go_crash_report(const Outcome& outcome) {
  const std::string_view errors = outcome.errors;
  if (outcome.exit_code != go_crash_exit_code || !contains(errors, "\ngoroutine ")) return {};
  // The program may print such words too, and a panic that was recovered comes before the last.
  const std::string_view heading = errors.substr(0, errors.find("\ngoroutine "));
  const std::string_view fatal = from_last(heading, "fatal error: ");
  const std::string_view panic = from_last(heading, "panic: ");
  const bool is_panic = fatal.empty() || contains(first_line(panic), "fatal error: ") ||
                        (!panic.empty() && panic.size() < fatal.size());
  return errors.substr(heading.size() - (is_panic ? panic : fatal).size());
}

/// True if the last panic only passes on one that the program has recovered.
bool is_raised_again(std::string_view errors, std::string_view cause) {
  return contains(errors, std::string(cause) + " [recovered]") || cause.ends_with("repanicked]");
}

class GoDriver final : public LanguageDriver {
 public:
  std::vector<std::string> setting_keys() const override { return {"compiler", "flags"}; }

  std::string missing_tool(const Toolchain& toolchain) const override {
    return missing_command(toolchain.compiler);
  }

  void build(const BuildJob& job, BuiltFiles& built) const override {
    // Go would build any other package into a library, and report no error.
    const Tokens tokens(built.sources.front().text, Syntax::go);
    if (tokens[0].text == "package" && tokens[1].text != "main") {
      throw CompileError(msg("{} is not in `package main`", job.spec.name), {});
    }
    // Go skips files such as _a.go and a_test.go.
    name_plainly(built.sources, ".go");
    built.folder = compile_go(job, built.sources);
    built.cold.command = {(built.folder.path / "program").string()};
    // The garbage collector would use every idle core, and that time counts against the program.
    built.cold.environment = {"GOMAXPROCS=1", "GOGC", "GOMEMLIMIT", "GODEBUG", "GOTRACEBACK"};
    built.has_own_stack = true;
  }

  Chance chance(const ProgramSpec& /*spec*/, const BuiltFiles& built) const override {
    return go_chance(built.sources);
  }

  CompileAdvice explain_compile_error(std::string_view errors, const BuildJob& job) const override {
    if (const std::string_view error = error_of_older_go(errors, job.spec); !error.empty()) {
      throw ToolchainMissing(
          msg("{} seems to need a newer Go than this machine's: {}", job.spec.name, error));
    }
    const std::string_view package = after(errors, "no required module provides package ", ":;\n");
    if (package.empty()) return {};
    return {missing_package_hint(job, package, msg("paste in the parts that you use"))};
  }

  std::optional<Diagnosis> read_crash(const Outcome& outcome,
                                      std::span<const SourceFile> sources) const override {
    const std::string_view report = go_crash_report(outcome);
    if (report.empty()) return std::nullopt;
    const std::string_view cause = first_line(report);
    Diagnosis crash{.kind = Diagnosis::Kind::exception, .detail = quoted_from_runtime(cause)};
    if (cause == "fatal error: stack overflow") crash.kind = Diagnosis::Kind::recursion_limit;
    if (cause.starts_with("fatal error: ") && contains(cause, " memory")) {
      crash.kind = Diagnosis::Kind::allocation_refused;
    }
    // The calls of the first panic follow those of the second.
    const bool is_again = is_raised_again(outcome.errors, cause);
    read_first_place(is_again ? from_last(report, "\npanic(") : report, sources, crash);
    return crash;
  }

  bool runtime_raised(const Outcome& outcome) const override {
    return contains(outcome.errors, "panic: runtime error: ");
  }

  bool missed_file(const Outcome& outcome) const override {
    return first_line(go_crash_report(outcome)).ends_with("no such file or directory");
  }
};

}  // namespace

const LanguageDriver& go_driver() {
  static const GoDriver driver{};
  return driver;
}

}  // namespace upsolve::run
