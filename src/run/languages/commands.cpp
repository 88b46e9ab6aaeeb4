// Executables, command lines, and languages that are only a command to compile and one to run.

#include <algorithm>
#include <array>
#include <utility>

#include "run/languages/chance_signs.h"
#include "run/languages/compiler.h"
#include "run/languages/driver.h"
#include "run/languages/table.h"
#include "run/languages/text_search.h"
#include "run/process/signals.h"

namespace upsolve::run {
namespace {

/// `command` with its placeholders filled, in one pass, so that braces in a path stay as they are.
Words filled_in(Words command, const std::string& source, const std::filesystem::path& folder) {
  const std::pair<std::string_view, std::string> values[] = {
      {"{source}", source}, {"{program}", folder / "program"}, {"{folder}", folder}};
  for (std::string& word : command) {
    for (std::size_t at = 0; at < word.size();) {
      const auto* const match = std::ranges::find_if(values, [&](const auto& value) {
        return word.compare(at, value.first.size(), value.first) == 0;
      });
      if (match != std::end(values)) word.replace(at, match->first.size(), match->second);
      at += match == std::end(values) ? 1 : match->second.size();
    }
  }
  return command;
}

HeldFolder compile_by_command(const BuildJob& job, std::span<const SourceFile> sources) {
  const Words compiler = locate_tool(job.spec.toolchain.compiler, job);
  CacheKey key;
  key.add_command(compiler);
  return compile_once(job, key, sources, [&](const BuildFolder& folder) {
    // The sources stay beside the result, because the command that runs it may name them.
    for (const SourceFile& source : sources) folder.add("out/" + source.built_as, source.text);
    const Outcome outcome =
        run_compiler(job, folder, filled_in(compiler, "out/" + sources[0].built_as, "out"));
    if (!outcome.succeeded()) throw compile_error(job, outcome, sources);
  });
}

/// The runtimes that a command is taken to start. For any other, an exception of the program's own
/// is just an exit code. A stored validator may rely on that: a Rust executable rejects an input by
/// panicking.
std::array<const LanguageDriver*, 3> other_drivers() {
  return {&cpp_driver(), &python_driver(), &java_driver()};
}

class CommandDriver final : public LanguageDriver {
 public:
  std::vector<std::string> setting_keys() const override { return {"name", "compile", "run"}; }

  /// A user's own table may run Python, and Python's rule is harmless for other languages.
  int main_file_rank(const std::filesystem::path& file) const override {
    return python_driver().main_file_rank(file);
  }

  void build(const BuildJob& job, BuiltFiles& built) const override {
    Words words = job.spec.toolchain.interpreter + job.spec.command;
    for (const SourceFile& source : built.sources) words.push_back(source.path.string());
    if (may_start_python(words)) built.variations = python_hash_seeds();
    if (built.sources.empty()) return;  // ProgramSpec::command is then the whole command.
    const Toolchain& toolchain = job.spec.toolchain;
    std::filesystem::path source = built.sources[0].path;
    std::filesystem::path folder = source.parent_path();
    if (!toolchain.compiler.empty()) {
      built.folder = compile_by_command(job, built.sources);
      folder = listable_path(built.folder.path, job, built);  // It may go into a class path.
      source = folder / built.sources[0].built_as;
    }
    built.cold.command =
        locate_tool(filled_in(toolchain.interpreter, source.string(), folder), job);
  }

  Chance chance(const ProgramSpec& spec, const BuiltFiles& built) const override {
    return command_chance(built.cold.command, spec.include_folders);
  }

  CompileAdvice explain_compile_error(std::string_view errors, const BuildJob& job) const override {
    for (const LanguageDriver* driver : other_drivers()) {
      CompileAdvice advice = driver->explain_compile_error(errors, job);
      if (!advice.hint.empty()) return advice;
    }
    return {};
  }

  void correct_ending(Outcome& outcome, bool sanitized) const override {
    for (const LanguageDriver* driver : other_drivers()) driver->correct_ending(outcome, sanitized);
  }

  std::optional<Diagnosis> read_crash(const Outcome& outcome,
                                      std::span<const SourceFile> sources) const override {
    for (const LanguageDriver* driver : {&rust_driver(), &go_driver(), &csharp_driver()}) {
      if (!driver->runtime_raised(outcome)) continue;
      if (auto crash = driver->read_crash(outcome, sources)) return crash;
    }
    for (const LanguageDriver* driver : other_drivers()) {
      if (auto crash = driver->read_crash(outcome, sources)) return crash;
    }
    return std::nullopt;
  }

  bool thread_crashed(const Outcome& outcome) const override {
    return std::ranges::any_of(other_drivers(), [&](const LanguageDriver* driver) {
      return driver->thread_crashed(outcome);
    });
  }

  bool missed_file(const Outcome& outcome) const override {
    return std::ranges::any_of(other_drivers(), [&](const LanguageDriver* driver) {
      return driver->missed_file(outcome);
    });
  }

  Message crash_hint(const Outcome& outcome) const override {
    for (const LanguageDriver* driver : other_drivers()) {
      if (Message hint = driver->crash_hint(outcome); !hint.empty()) return hint;
    }
    return {};
  }
};

}  // namespace

const LanguageDriver& command_driver() {
  static const CommandDriver driver{};
  return driver;
}

}  // namespace upsolve::run
