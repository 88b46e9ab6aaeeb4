#pragma once

#include <string>
#include <vector>

#include "base/message.h"
#include "run/languages/tokens.h"
#include "run/process/request.h"

namespace upsolve::run {

class LanguageDriver;

/// What a language gets beyond a problem's limits: limit × factor + extra.
struct Allowance {
  double time_factor = 1;
  double extra_seconds = 0;
  double memory_factor = 1;
  double extra_megabytes = 0;

  Limits added_to(Limits given) const;
  bool operator==(const Allowance&) const = default;
};

/// A sanitized build is several times slower, and needs memory to describe its own memory.
inline constexpr Allowance sanitizer_allowance = {
    .time_factor = 10, .extra_seconds = 2, .memory_factor = 4, .extra_megabytes = 256};

/// What to say if the compiler cannot find a header of a library that some judges have.
struct MissingLibrary {
  std::string prefix;  ///< Of its headers: "boost/".
  Message advice;
  /// If so, the fault is this machine's, and not the program's.
  bool judge_may_have_it = false;
};

/// One language: a row of table.cpp, or a table of the user's settings.
struct Toolchain {
  std::string id;    ///< Its table in the settings: "cpp", "pypy".
  std::string name;  ///< For people: "C++", "PyPy".
  /// The code that builds, launches and diagnoses it. Drivers live as long as upsolve does.
  const LanguageDriver* driver = nullptr;

  // The settings can change these. docs/settings.md describes them.
  std::vector<std::string> extensions;  ///< With their dots.
  /// For command_driver() these two are whole commands, with {source}, {program} and {folder}.
  std::vector<std::string> compiler;
  std::vector<std::string> interpreter;
  std::vector<std::string> flags;
  std::vector<std::string> run_flags;
  Allowance allowance;

  /// The environment variable that replaces `compiler`, such as "CXX".
  std::string compiler_variable;
  /// A command of this name, with or without a version after it, gets this language's allowance.
  std::string command_name;
  /// The id of another language whose files may be part of a program in this one.
  std::string also_compiles;
  /// True if it is only another way to run a language, as PyPy is for Python. Choosing it then
  /// leaves the files of other languages as they are.
  bool is_alternative = false;
  /// True if it has a second build with more checks: sanitizers, or Rust's overflow checks.
  bool can_sanitize = false;
  /// True if a variable that was never set may be read. Only then can a build fill new memory.
  bool leaves_memory_unset = false;
  /// True if what the sanitized build stops at is an overflow that the judge's build lets wrap.
  /// The program may then be right all the same.
  bool overflow_wraps = false;
  /// True if only a build with BuildOptions::quick names the right line of a crash.
  bool optimising_moves_lines = false;
  /// True if its ordinary integers never overflow.
  bool has_big_integers = false;
  /// Its warm runs take turns in one process, or start with modules loaded. They are not enough for
  /// a proof.
  bool warm_runs_may_differ = false;
  /// True if it also has warm runs that are enough: see BuildOptions::exact_copies.
  bool has_exact_copies = false;
  /// True if its programs can include C++ headers, such as testlib.h.
  bool includes_cpp_headers = false;
  /// True if it has a build that records the lines and the comparisons that run.
  bool can_trace = false;
  /// How its source is split into tokens. For an unknown language, C's rules do well enough.
  Syntax syntax = Syntax::c;

  // The judge sets these.
  /// For a language whose compiler takes that symbol without a preprocessor: Rust and C#.
  bool defines_online_judge = true;
  /// True if the judge has packages beyond the standard library, such as Rust's crates.
  bool judge_has_packages = false;
  /// What the judge passes to every program.
  std::vector<std::string> judge_arguments;
  /// True if the judge runs Windows, with its %I64d, __int64 and 32-bit long.
  bool judge_runs_windows = false;
  /// True for the rand() and clock() of Windows too. A generator or a brute force is written for
  /// this machine's.
  bool has_windows_scales = false;
  std::vector<MissingLibrary> missing_libraries;

  /// As LanguageDriver::missing_tool().
  std::string missing_tool() const;
};

}  // namespace upsolve::run
