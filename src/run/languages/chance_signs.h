#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/message.h"
#include "run/build/source_file.h"
#include "run/languages/chance.h"

// Looks for signs that two runs of a program may differ. A sign only stops upsolve from claiming a
// proof. So a needless sign costs little, and a missed one may make that claim false.

namespace upsolve::run {

/// Something that a program uses, and where.
struct Use {
  std::string name;
  std::string file;
  std::size_t line = 0;  ///< 0 if the place is not known.
};

/// "it uses rand (a.cpp, line 3)".
inline Message describe_use(const Use& use) {
  if (use.line == 0) return msg("it uses {}", use.name);
  return msg("it uses {} ({}, line {})", use.name, use.file, use.line);
}

/// For C and C++. `files` are the sources and their own headers. `imports` are the undefined
/// symbols of the compiled code: they leave out what is under `#ifdef LOCAL` or is never used, and
/// they show what a macro or a library's header hides.
std::optional<Use> native_chance(std::span<const SourceFile> files,
                                 std::span<const std::string> imports);

/// Also reads the modules that the program imports from its own folder or from `folders`.
Chance python_chance(const SourceFile& main, std::span<const std::filesystem::path> folders);

Chance java_chance(std::span<const SourceFile> sources);
Chance kotlin_chance(std::span<const SourceFile> sources);
Chance csharp_chance(std::span<const SourceFile> sources);
Chance go_chance(std::span<const SourceFile> sources);

/// `crates` are those that it is compiled with.
Chance rust_chance(std::span<const SourceFile> sources, std::span<const std::string> crates);

/// True if the compiler takes in something that is not among `sources`. That is a sign too.
bool reads_other_rust_files(std::span<const SourceFile> sources);

/// A module that upsolve does not know is a sign too.
Chance javascript_chance(std::span<const SourceFile> sources);
/// True if this JavaScript loads such a module, which may lie beside it.
bool may_load_own_modules(const SourceFile& source);

/// For an executable, given by its absolute path, and its arguments.
Chance command_chance(std::span<const std::string> command,
                      std::span<const std::filesystem::path> folders);

/// True if a word of `command`, or a script that it names, mentions Python.
bool may_start_python(std::span<const std::string> command);

}  // namespace upsolve::run
