// C and C++, with GCC or Clang.

#include <algorithm>
#include <exception>
#include <set>
#include <utility>
#include <vector>

#include "run/build/errors.h"
#include "run/languages/cpp_build.h"
#include "run/languages/cpp_long.h"
#include "run/languages/cpp_sanitizers.h"
#include "run/languages/cpp_trace.h"
#include "run/languages/cpp_windows.h"
#include "run/languages/cpp_windows_errors.h"
#include "run/languages/driver.h"
#include "run/languages/table.h"
#include "run/languages/text_search.h"
#include "run/languages/tokens.h"
#include "run/languages/traces.h"
#include "run/process/fork_server.h"
#include "run/process/signals.h"

namespace upsolve::run {
namespace {

/// The header that GCC or Clang could not find.
std::string_view missing_header_in(std::string_view errors) {
  const std::string_view error = after(errors, "fatal error: ");
  if (error.ends_with(": No such file or directory")) return error.substr(0, error.rfind(':'));
  return error.ends_with("' file not found") ? after(error, "'", "'") : std::string_view();
}

Message missing_header_hint(std::string_view header, const BuildJob& job) {
  if (header == "bits/stdc++.h") return msg("bits/stdc++.h comes only with GCC's C++ library");
  for (const MissingLibrary& library : job.spec.toolchain.missing_libraries) {
    if (!header.starts_with(library.prefix)) continue;
    if (library.judge_may_have_it) throw ToolchainMissing(library.advice);
    return library.advice;
  }
  if (is_among(header,
               "expected flat_map flat_set format generator inplace_vector mdspan print spanstream "
               "stacktrace stdfloat")) {
    throw ToolchainMissing(msg("this compiler is too old for the standard header <{}>", header));
  }
  if (header == "testlib.h") {
    return msg("say where testlib.h is with `testlib` in {}", job.settings_file.string());
  }
  return msg(
      "{} was not found. If it is your own, a judge will not have it either: paste it in, or "
      "include it only under #ifdef LOCAL",
      header);
}

Message cpp_error_hint(std::string_view errors) {
  if (contains(errors, "undefined reference to `main'")) {
    return msg("the program has no main function");
  }
  if (contains(errors, "relocation truncated to fit") ||
      contains(errors, "failed to convert GOTPCREL")) {
    return msg("its global arrays take more than 2 GB");
  }
  if (contains(errors, "'gets' was not declared")) {
    return msg("gets was removed in C++14: use fgets");
  }
  return {};
}

/// "terminate called after throwing an instance of 'std::out_of_range'", then "  what():  …".
std::optional<Diagnosis> read_uncaught_cpp_exception(std::string_view errors,
                                                     std::span<const SourceFile> sources) {
  constexpr std::string_view marker = "terminate called after throwing an instance of '";
  const std::string_view report = from_last(errors, marker);
  if (report.empty()) return std::nullopt;
  const std::string_view type = after(report, marker, "'");
  const std::string_view what = after(report, "what():  ");
  std::string words(type);
  if (!what.empty() && what != type) words.append(": ").append(what);
  Diagnosis crash{.kind = type == "std::bad_alloc" ? Diagnosis::Kind::allocation_refused
                                                   : Diagnosis::Kind::exception,
                  .detail = msg("uncaught {}", quoted_from_runtime(words))};
  read_first_place(report, sources, crash);
  recognise_own_throw("bad_alloc", sources, crash);
  return crash;
}

/// glibc prints "program: a.c:7: main: Assertion `n > 0' failed." Other libraries word it in other
/// ways, and their whole line is shown.
std::optional<Diagnosis> read_failed_assertion(std::string_view errors,
                                               std::span<const SourceFile> sources) {
  constexpr std::string_view opening = ": Assertion `";
  constexpr std::string_view closing = "' failed.";
  const std::string_view report = from_last_line_with(errors, "Assertion");
  if (!contains(first_line(report), "failed")) return std::nullopt;
  Diagnosis crash{.kind = Diagnosis::Kind::failed_assertion};
  if (std::string_view condition = after(report, opening); condition.ends_with(closing)) {
    condition.remove_suffix(closing.size());
    crash.detail = msg("assertion failed: {}", quoted_from_runtime(condition));
  } else {
    crash.detail = quoted_from_runtime(first_line(from_last(report, "Assertion")));
  }
  read_first_place(report, sources, crash);
  return crash;
}

class CppDriver final : public LanguageDriver {
 public:
  explicit CppDriver(Dialect dialect) : dialect_(dialect) {}

  std::vector<std::string> setting_keys() const override { return {"compiler", "flags"}; }

  void build(const BuildJob& job, BuiltFiles& built) const override {
    CompiledCpp compiled = job.spec.toolchain.judge_runs_windows
                               ? compile_as_on_windows(job, built.sources)
                               : compile(job, built.sources);
    built.folder = std::move(compiled.folder);
    built.is_unoptimised = compiled.is_unoptimised;
    compiled.facts.describe_in(built);
    if (job.traced) built.trace_sites = load_trace_sites(built.folder);
    built.cold.command = {(built.folder.path / "program").string()};
    // GCC 12's sanitizers crash at random under the wider address randomisation of new kernels.
    built.cold.fixed_addresses = job.sanitize;
    if (job.sanitize)
      built.cold.environment = sanitizer_environment(/*with_lines=*/true, job.zero_fill);
    if (job.painted_stack) built.cold.environment.emplace_back(paint_variable);

    // Some programs define this function to save time. That skips the C library's start-up, which
    // is where the fork server and the sanitizers start.
    const bool skips_start_up = std::ranges::any_of(built.sources, [](const SourceFile& source) {
      return contains(source.text, "__libc_start_main");
    });
    if (skips_start_up && job.sanitize) {
      throw ToolchainMissing(
          msg("the sanitizers cannot follow a program that has its own __libc_start_main"));
    }
    if (skips_start_up || !compiled.facts.has_fork_server) return;
    built.has_own_stack = true;
    Launch server = built.cold;
    if (job.sanitize)
      server.environment = sanitizer_environment(/*with_lines=*/false, job.zero_fill);
    server.environment.emplace_back(serve_variable);
    built.server = Server{.launch = std::move(server)};
  }

  bool uses_plain_long(std::span<const SourceFile> sources) const override {
    return std::ranges::any_of(sources, [](const SourceFile& source) {
      return with_narrow_long(source.text) != source.text;
    });
  }

  Message suspect_uninitialised(const BuildJob& job,
                                std::span<const SourceFile> sources) const override {
    return find_uninitialised_in_cpp(job, sources, dialect_);
  }

  CompileAdvice explain_compile_error(std::string_view errors, const BuildJob& job) const override {
    const std::string_view header = missing_header_in(errors);
    if (const std::string_view name = missing_windows_name(errors, header); !name.empty()) {
      if (job.spec.toolchain.judge_runs_windows) {
        throw ToolchainMissing(
            msg("the judge runs Windows and may have {}, but this system does not", name));
      }
      return {msg("{} comes with compilers for Windows, and this system does not have it", name),
              std::string(header)};
    }
    if (header.empty() && job.spec.toolchain.judge_runs_windows && !job.narrow_long) {
      if (const Message doubt = why_it_may_compile_on_windows(errors); !doubt.empty()) {
        throw ToolchainMissing(
            joined({doubt, verbatim(first_line(from_last_line_with(errors, "error: ")))}, "\n"));
      }
    }
    if (header.empty()) return {cpp_error_hint(errors)};
    return {missing_header_hint(header, job), std::string(header)};
  }

  void correct_ending(Outcome& outcome, bool sanitized) const override {
    if (!sanitized) return;
    const std::optional<SanitizerReport> report = read_sanitizer_report(outcome.errors);
    if (!ended_by_sanitizer(outcome)) return;
    // With no report, the program has closed or redirected its standard error.
    outcome.ending = report ? report->ending : Ending::undefined_behavior;
    outcome.signal = report ? report->signal : 0;
    outcome.exit_code = 0;
  }

  std::optional<Diagnosis> read_crash(const Outcome& outcome,
                                      std::span<const SourceFile> sources) const override {
    if (outcome.ending == Ending::undefined_behavior) {
      const std::optional<SanitizerReport> report = read_sanitizer_report(outcome.errors);
      if (!report) return std::nullopt;
      Diagnosis crash{.kind = Diagnosis::Kind::undefined_behavior, .detail = report->cause};
      crash.bad_shift = contains(report->text, "shift exponent");
      read_first_place(report->text, sources, crash);
      return crash;
    }
    if (was_aborted(outcome)) {
      if (auto crash = read_uncaught_cpp_exception(outcome.errors, sources)) return crash;
      if (auto crash = read_failed_assertion(outcome.errors, sources)) return crash;
    } else if (outcome.ending != Ending::signal) {
      return std::nullopt;
    }
    Diagnosis crash{
        .kind = Diagnosis::Kind::signal, .code = outcome.signal, .deep_stack = outcome.deep_stack};
    read_first_place(from_last(outcome.errors, "ERROR: AddressSanitizer"), sources, crash);
    return crash;
  }

 private:
  /// Leaves in `sources` what the compiler read.
  CompiledCpp compile(const BuildJob& job, std::vector<SourceFile>& sources) const {
    for (SourceFile& source : sources) {
      if (job.narrow_long) source.text = with_narrow_long(source.text);
      if (job.traced && !prepare_for_tracing(source))
        throw Undecided(msg("the program cannot be traced"));
    }
    return compile_cpp(job, sources, dialect_);
  }

  /// The edits for Windows read tokens, and may mistake what a name means. The compile error is
  /// then upsolve's own, so the program is built with fewer edits.
  CompiledCpp compile_as_on_windows(const BuildJob& job, std::vector<SourceFile>& sources) const {
    const bool scales = job.spec.toolchain.has_windows_scales || job.narrow_long;
    const WindowsEdits most_first[] = {{.scales = scales},
                                       {.integers = false, .scales = scales},
                                       {.scales = false},
                                       {.integers = false, .scales = false}};
    const std::vector<SourceFile> typed = sources;
    std::set<std::vector<std::string>> failed;
    std::exception_ptr first_error;
    for (const WindowsEdits edits : most_first) {
      sources = typed;
      std::vector<std::string> texts;
      for (SourceFile& source : sources) {
        source.text = with_windows_habits(source.text, edits);
        texts.push_back(source.text);
      }
      if (failed.contains(texts)) continue;
      try {
        CompiledCpp compiled = compile(job, sources);
        // Headers are not edited, and two scales in one program fit no system.
        if (!edits.scales || compiled.facts.private_headers.empty()) return compiled;
        continue;
      } catch (const CompileError&) {
        if (!first_error) first_error = std::current_exception();
      } catch (const ToolchainMissing&) {  // For an error that the judge may not have.
        if (!first_error) first_error = std::current_exception();
      }
      failed.insert(std::move(texts));
    }
    std::rethrow_exception(first_error);  // Set, since the last edits have no scales.
  }

  Dialect dialect_;
};

}  // namespace

const LanguageDriver& c_driver() {
  static const CppDriver driver(Dialect::c);
  return driver;
}

const LanguageDriver& cpp_driver() {
  static const CppDriver driver(Dialect::cpp);
  return driver;
}

}  // namespace upsolve::run
