#pragma once

// Theory of operation
//
// A language is a row of table.cpp. The row holds its names, commands and allowance, and points to
// a LanguageDriver, which knows how to build it, launch it and diagnose its crashes. Nothing
// outside this folder asks which language a program is in, or reads the words of a compiler or a
// runtime.
//
// To add a language, add a row. With command_driver(), the row's `compiler` and `interpreter` are
// all that it needs. For warm runs, or for crashes with a cause and a line, also write a driver in
// a file of its own. go.cpp is the shortest example.

#include <cstddef>
#include <filesystem>
#include <limits>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.h"
#include "run/build/cache.h"
#include "run/build/source_file.h"
#include "run/languages/chance.h"
#include "run/languages/diagnosis.h"
#include "run/languages/program_spec.h"
#include "run/languages/toolchain.h"
#include "run/languages/trace.h"
#include "run/process/request.h"
#include "run/process/slot.h"

namespace upsolve::run {

struct BuildJob {
  const ProgramSpec& spec;
  BuildCache cache;
  // As in BuildOptions.
  bool sanitize = false;
  bool zero_fill = false;
  bool painted_stack = false;
  bool narrow_long = false;
  bool quick = false;
  bool traced = false;
  bool exact_copies = false;
  std::stop_token stop;
  /// For hints that say where to change something.
  std::filesystem::path settings_file;
};

/// What makes a program's warm runs.
struct Server {
  Launch launch;
  HeldFolder folder;
  /// A larger input runs cold.
  std::size_t most_input_bytes = std::numeric_limits<std::size_t>::max();
  /// True if it is normal for this server to give up on some cases. It is then started again, while
  /// that stays rare. Otherwise one such case makes all later runs cold.
  bool may_give_up = false;
};

/// What a driver makes of a ProgramSpec. ProgramSpec::command is added to both commands later.
struct BuiltFiles {
  std::vector<SourceFile> sources;
  HeldFolder folder;
  Launch cold;
  std::optional<Server> server;
  /// Added to the limits that a cold run is measured against. It is for a runtime that enforces the
  /// real limit by itself.
  Allowance measuring_margin;
  /// For each Request::variation, the environment variable that brings it about, as "NAME=value".
  /// Empty if nothing is left to chance.
  std::vector<std::string> variations;
  /// True if it gets a stack of the right size whatever the shell's limit is.
  bool has_own_stack = false;
  bool is_unoptimised = false;
  /// What the commands need besides `folder`.
  std::vector<HeldFolder> other_folders;

  std::vector<Message> warnings;
  /// A habit that may explain any failure.
  Message hint;
  /// If the build itself finds this out.
  Chance chance;
  /// For a traced build.
  std::vector<TraceSite> trace_sites;
};

/// What a driver can tell from a compiler's errors.
struct CompileAdvice {
  Message hint;
  std::string missing_header;
};

/// A driver has no state, and many threads use it at once.
class LanguageDriver {
 public:
  virtual ~LanguageDriver() = default;

  // Finding a program.

  /// The keys of its table in the settings, besides those that every language has.
  virtual std::vector<std::string> setting_keys() const = 0;
  /// "Python 2" if `file` is in a version that this driver cannot run. Usually empty.
  virtual std::string_view unsupported_version(const std::filesystem::path& /*file*/) const {
    return {};
  }
  /// In a program of several files, lower for a file that is more likely to be where it starts.
  virtual int main_file_rank(const std::filesystem::path& file) const;
  /// True if the command "`interpreter` `argument`" only runs the source file `argument`. It is
  /// then built like any other source, and can have warm runs.
  virtual bool is_plain_run(const std::filesystem::path& /*interpreter*/,
                            std::string_view /*argument*/) const {
    return false;
  }

  /// A command that this language needs and this machine lacks. A folder's program in it is then
  /// left out. Empty for the languages that every folder counts on: their builds say what to
  /// install.
  virtual std::string missing_tool(const Toolchain& /*toolchain*/) const { return {}; }

  // Building.

  /// `built` has only its sources, and this fills in the rest. Throws as run::build() does.
  virtual void build(const BuildJob& job, BuiltFiles& built) const = 0;
  virtual CompileAdvice explain_compile_error(std::string_view /*errors*/,
                                              const BuildJob& /*job*/) const {
    return {};
  }

  // Reading a program. Program describes these.

  virtual Chance chance(const ProgramSpec& /*spec*/, const BuiltFiles& built) const {
    return built.chance;
  }
  virtual bool uses_plain_long(std::span<const SourceFile> /*sources*/) const { return false; }
  /// Throws as build() does.
  virtual Message suspect_uninitialised(const BuildJob& /*job*/,
                                        std::span<const SourceFile> /*sources*/) const {
    return {};
  }

  // Launching.

  /// Fits `launch` to a run's limits. By default, the stack may be as large as the memory.
  virtual void apply_limits(Launch& launch, const Toolchain& toolchain, const Limits& limits) const;

  // Diagnosing.

  /// Corrects the ending of a failed run from what the runtime wrote. Throws Undecided if the
  /// runtime itself failed, and not the program.
  virtual void correct_ending(Outcome& /*outcome*/, bool /*sanitized*/) const {}
  /// The crash that the runtime reported, if any.
  virtual std::optional<Diagnosis> read_crash(const Outcome& outcome,
                                              std::span<const SourceFile> sources) const = 0;
  /// True if the runtime itself raised the crash, so it cannot be a checker's way to reject. Only
  /// needed where the program may be a command, and its own exceptions count as exit codes.
  virtual bool runtime_raised(const Outcome& /*outcome*/) const { return false; }
  /// True if the runtime reported that a thread ended with an exception. read_crash() reads it.
  virtual bool thread_crashed(const Outcome& /*outcome*/) const { return false; }
  /// True if the crash came from opening a file that is not there.
  virtual bool missed_file(const Outcome& /*outcome*/) const { return false; }
  /// What usually causes the crash that `outcome` shows, or nothing.
  virtual Message crash_hint(const Outcome& /*outcome*/) const { return {}; }
};

}  // namespace upsolve::run
