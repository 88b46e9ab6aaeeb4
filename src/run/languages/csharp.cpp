// C#, with .NET or Mono.

#include <algorithm>

#include "base/strings.h"
#include "run/languages/chance_signs.h"
#include "run/languages/compiler.h"
#include "run/languages/csharp_build.h"
#include "run/languages/driver.h"
#include "run/languages/table.h"
#include "run/languages/text_search.h"
#include "run/languages/traces.h"
#include "run/process/signals.h"

namespace upsolve::run {
namespace {

/// The last uncaught exception in standard error.
struct CsharpException {
  /// Of its first cause, without a namespace: "DivideByZeroException: Attempted to divide by zero."
  /// Empty if there is no exception.
  std::string_view summary;
  /// That cause's calls come first.
  std::string_view trace;

  std::string_view type() const { return summary.substr(0, summary.find(':')); }
};

CsharpException last_csharp_exception(const Outcome& outcome) {
  // .NET has no exception to print for these two.
  if (was_aborted(outcome) && contains(outcome.errors, "Stack overflow.")) {
    return {"StackOverflowException"};
  }
  if (was_aborted(outcome) && trim_end(outcome.errors).ends_with("Out of memory.")) {
    return {"OutOfMemoryException"};
  }
  for (const std::string_view marker : {"Unhandled exception. ", "FATAL UNHANDLED EXCEPTION: ",
                                        "Unhandled Exception:\n", "Process terminated."}) {
    const std::string_view report = from_last(outcome.errors, marker);
    if (report.empty()) continue;
    const std::string_view trace = trim(report.substr(marker.size()));
    const std::string_view causes = trace.substr(0, trace.find("  at "));
    const std::string_view cause = after(from_last(causes, " ---> "), "> ");
    std::string_view summary = cause.empty() ? first_line(trace) : cause;
    const std::string_view type = summary.substr(0, summary.find(':'));
    if (type.starts_with("System.")) summary.remove_prefix(type.rfind('.') + 1);
    return {summary, trace};
  }
  return {};
}

/// Mono throws OutOfMemoryException from this call for a negative length too.
bool may_be_negative_length(const CsharpException& exception) {
  return exception.type() == "OutOfMemoryException" &&
         contains(exception.summary, "Insufficient memory") &&
         contains(exception.trace, "(wrapper alloc) System.Object.AllocVector");
}

Diagnosis::Kind kind_of_csharp_exception(const CsharpException& exception) {
  const std::string_view type = exception.type();
  if (type == "OutOfMemoryException" && !may_be_negative_length(exception))
    return Diagnosis::Kind::allocation_refused;
  if (type == "StackOverflowException") return Diagnosis::Kind::recursion_limit;
  if (type.starts_with("Assertion failed")) return Diagnosis::Kind::failed_assertion;
  return Diagnosis::Kind::exception;
}

class CsharpDriver final : public LanguageDriver {
 public:
  std::vector<std::string> setting_keys() const override {
    return {"compiler", "flags", "interpreter"};
  }

  std::string missing_tool(const Toolchain& toolchain) const override {
    const std::string missing = missing_command(toolchain.compiler);
    return missing == "dotnet" && missing_command({"mcs"}).empty() ? "" : missing;
  }

  void build(const BuildJob& job, BuiltFiles& built) const override {
    name_plainly(built.sources, ".cs");  // The compilers split a name at its commas.
    build_csharp(job, built);
  }

  Chance chance(const ProgramSpec& /*spec*/, const BuiltFiles& built) const override {
    return csharp_chance(built.sources);
  }

  CompileAdvice explain_compile_error(std::string_view errors,
                                      const BuildJob& /*job*/) const override {
    // Only Mono's compiler ends with these words.
    if (!contains(errors, "Compilation failed: ")) return {};
    return {msg(
        "this was Mono's compiler, which knows only C# 7. For a newer C#, install the .NET SDK")};
  }

  void correct_ending(Outcome& outcome, bool /*sanitized*/) const override {
    for (const char* sign : {"You must install or update .NET", "Failed to create CoreCLR",
                             "Couldn't find a valid ICU package"}) {
      const std::string_view trouble = first_line(from_last(outcome.errors, sign));
      if (!trouble.empty()) throw Undecided(msg(".NET cannot run here: {}", trouble));
    }
  }

  std::optional<Diagnosis> read_crash(const Outcome& outcome,
                                      std::span<const SourceFile> sources) const override {
    const CsharpException found = last_csharp_exception(outcome);
    if (found.summary.empty()) return std::nullopt;
    Diagnosis crash{.kind = kind_of_csharp_exception(found),
                    .detail = quoted_from_runtime(found.summary)};
    for (const std::string_view frame : split_lines(found.trace)) {
      // As .NET writes it, and as Mono does.
      if (read_place(frame, ":line ", sources, crash) || read_place(frame, ":", sources, crash))
        break;
    }
    recognise_own_throw(found.type(), sources, crash);
    return crash;
  }

  bool runtime_raised(const Outcome& outcome) const override {
    constexpr std::string_view faults[] = {"IndexOutOfRange", "ArgumentOutOfRange", "NullReference",
                                           "DivideByZero",    "InvalidCast",        "KeyNotFound",
                                           "Overflow"};
    return std::ranges::any_of(faults, [&](std::string_view fault) {
      return contains(outcome.errors, "." + std::string(fault) + "Exception");
    });
  }

  Message crash_hint(const Outcome& outcome) const override {
    if (!may_be_negative_length(last_csharp_exception(outcome))) return {};
    return msg("Mono throws this for an array whose length is negative, or far too large");
  }

  bool missed_file(const Outcome& outcome) const override {
    const std::string_view type = last_csharp_exception(outcome).type();
    return type == "FileNotFoundException" || type == "DirectoryNotFoundException";
  }
};

}  // namespace

const LanguageDriver& csharp_driver() {
  static const CsharpDriver driver{};
  return driver;
}

}  // namespace upsolve::run
