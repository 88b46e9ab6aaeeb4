#pragma once

// Builds and runs contest programs. Other modules need only this header and variants.h.
//
//   config/     the user's settings, and which program a typed name means
//   languages/  how each language is built, launched and diagnosed (see driver.h)
//   build/      the folder in which compilers run, and the cache of their results
//   process/    starting and measuring processes: the operating system's part (see slot.h)
//
// Each of these uses only those below it. helpers/ holds two small programs that process/ embeds.

#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "base/clues.h"
#include "base/message.h"
#include "run/build/errors.h"
#include "run/config/find_program.h"
#include "run/config/settings.h"
#include "run/languages/chance.h"
#include "run/languages/diagnosis.h"
#include "run/languages/program_spec.h"
#include "run/languages/trace.h"
#include "run/process/dialogue.h"
#include "run/process/request.h"

namespace upsolve::run {

struct BuildOptions {
  /// With AddressSanitizer, UBSan and libstdc++'s assertions, and new variables and heap blocks
  /// hold a pattern that is not zero. For Rust, with overflow checks. Needs
  /// ProgramSpec::can_sanitize(). The next two need Toolchain::leaves_memory_unset.
  bool sanitize = false;
  /// With `sanitize`: they hold zeros instead. If that changes an output, the program reads memory
  /// that it never set.
  bool zero_fill = false;
  /// Without `sanitize`: the ordinary program, but its stack starts out full of large positive
  /// numbers. The compiler's pattern is negative, and so hides a maximum that was never set.
  bool painted_stack = false;
  /// Without `sanitize`: `long` has 32 bits and wraps, as on Windows. Needs
  /// ProgramSpec::can_sanitize(). A CompileError then says nothing about the program itself. If the
  /// judge runs Windows, a reference also gets its rand() and clock().
  bool narrow_long = false;
  /// Without `sanitize`: C or C++ is compiled without optimisation, which takes a fraction of the
  /// time, unless the cache has the optimised build. C# is not optimised either.
  bool quick = false;
  /// By itself: each run writes a trace (trace.h). Needs ProgramSpec::can_trace(). A CompileError
  /// then says nothing about the program itself.
  bool traced = false;
  /// By itself: warm runs are slower, and as good as cold ones. Needs Toolchain::has_exact_copies.
  bool exact_copies = false;
  /// Ends the build early, with Cancelled.
  std::stop_token stop;
};

/// A program that is ready to run. Any number of threads may use it at once. Destroying it ends its
/// processes and removes its temporary files.
class Program {
 public:
  virtual ~Program() = default;

  virtual const ProgramSpec& spec() const = 0;
  const std::string& name() const { return spec().name; }

  /// A problem's limits with the allowance of this language, or of the sanitizers, added.
  virtual Limits allowed(Limits limits) const = 0;

  /// Starts the program and waits for it. Whatever the program does is an Outcome. Throws
  /// Interrupted, Cancelled, or Undecided when the machine cannot run it. Warm runs are quickest
  /// while the memory limit and the number of arguments stay the same.
  virtual Outcome run(const Request& request) const = 0;

  /// Makes every later run cold: for when a warm run and a cold one have disagreed.
  virtual void stay_cold() const = 0;
  /// True if runs that are not asked to be cold are expected to be warm.
  virtual bool runs_warm() const = 0;

  /// Why a run did not succeed, and the place if the outcome shows it. Runs nothing.
  virtual Diagnosis diagnose(const Outcome& outcome) const = 0;
  /// The diagnosis in one line. Empty for a success.
  Message describe(const Outcome& outcome) const { return run::describe(diagnose(outcome)); }

  /// Repeats the run that gave `earlier` in a new process, with its code and data at other
  /// addresses. That shows whether an address reaches the output.
  Outcome run_at_other_addresses(Request request, const Outcome& earlier) const;

  /// As diagnose(), but finds the line of a C, C++ or Rust crash by running `request` again under
  /// the sanitizers. That may need a build, so use it only for the final report.
  virtual Diagnosis investigate(const Request& request, const Outcome& outcome) const = 0;

  /// A habit that may explain any failure, a wrong answer included: "it opens input.txt, …".
  /// Usually empty. Runs nothing.
  virtual Message hint(const Outcome& outcome) const = 0;

  /// What a judge would object to even if every run passes, such as a private header.
  virtual std::vector<Message> warnings() const = 0;

  /// How many values of Request::variation differ. For Python, these are hash seeds.
  virtual unsigned variations() const { return 1; }
  /// "PYTHONHASHSEED=3". Empty for a language with one variation.
  virtual std::string variation_setting(unsigned /*variation*/) const { return {}; }
  /// How to repeat such a run: "run it with PYTHONHASHSEED=3". Empty if there is no setting.
  Message describe_variation(unsigned variation) const;

  /// Reads the program once, on the first call, and runs nothing.
  virtual Chance chance() const { return {}; }

  /// What its source mentions. Runs nothing.
  virtual Clues clues() const { return {}; }

  /// For a traced build. Else empty.
  virtual const std::vector<TraceSite>& trace_sites() const;

  /// The uncaught exception of a run that still exited with 0, as happens when a thread fails.
  virtual std::optional<Diagnosis> crash_in_thread(const Outcome& /*outcome*/) const {
    return std::nullopt;
  }

  /// True if BuildOptions::quick has made it slower than it could be.
  virtual bool is_unoptimised() const { return false; }

  /// True if BuildOptions::narrow_long would change this C or C++ program.
  virtual bool uses_plain_long() const { return false; }

  /// "x may be read before it is set (a.cpp, line 4)", if the compiler sees that. Often empty.
  /// It compiles the program, so use it only for the final report. Throws only Interrupted or
  /// Cancelled.
  virtual Message suspect_uninitialised(const std::stop_token& /*stop*/) const { return {}; }
};

/// Compiles `spec`, or takes it from the cache. Any number of threads and processes may build at
/// once. Throws CompileError, ToolchainMissing, Undecided (a full disk), Error (an unreadable
/// source), Interrupted or Cancelled.
std::shared_ptr<const Program> build(const ProgramSpec& spec, const Settings& settings,
                                     const BuildOptions& options = {});

}  // namespace upsolve::run
