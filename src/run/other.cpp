// Builds programs in the languages that a user's settings add.

#include <algorithm>

#include "run/builders.h"
#include "run/workshop.h"

namespace upsolve::run {
namespace {

/// `command` with its placeholders filled, in one pass, so that braces in a path stay as they are.
std::vector<std::string> filled_in(std::vector<std::string> command, const std::string& source,
                                   const std::filesystem::path& folder) {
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

HeldFolder compile_other(const BuildJob& job, const std::vector<SourceFile>& sources) {
  const Toolchain& language = job.recipe.toolchain;
  const std::vector<std::string> compiler = located(language.compiler, language);
  CacheKey key;
  key.add_command(compiler);
  for (const SourceFile& source : sources) key.add(std::vector{source.built_as, source.text});
  if (auto found = job.cache().find(key)) return *found;

  const Workshop workshop(job);
  for (const SourceFile& source : sources) workshop.add("out/" + source.built_as, source.text);
  const Outcome outcome = workshop.run(filled_in(compiler, "out/" + sources[0].built_as, "out"));
  if (!outcome.succeeded()) throw compile_error(outcome, sources);
  return workshop.keep(key);
}

}  // namespace

void build_other(const BuildJob& job, Built& built) {
  const Toolchain& language = job.recipe.toolchain;
  std::filesystem::path source = built.sources[0].path;
  built.folder.path = source.parent_path();
  if (!language.compiler.empty()) {
    built.folder = compile_other(job, built.sources);
    source = built.folder.path / built.sources[0].built_as;
  }
  built.cold.command =
      located(filled_in(language.interpreter, source.string(), built.folder.path), language);
}

}  // namespace upsolve::run
