// Builds Java programs.

#include <algorithm>

#include "run/builders.h"
#include "run/source_text.h"
#include "run/workshop.h"

namespace upsolve::run {
namespace {

/// Under the C locale Java cannot open a path with Hangul in it.
constexpr const char* java_locale = "LC_ALL=C.UTF-8";

/// A case that takes longer gains little from a warm JVM.
constexpr double java_patience_seconds = 0.5;

/// Gives each source the name that javac insists on, and returns the class to start.
std::string name_java_sources(std::vector<SourceFile>& sources) {
  std::string main_class;
  for (SourceFile& source : sources) {
    const JavaOutline outline = outline_java(source.text);
    if (!outline.public_type.empty()) {
      source.built_as = outline.public_type + ".java";
    } else if (sources.size() == 1) {
      source.built_as = "Main.java";
    }
    if (main_class.empty()) main_class = outline.main_class;
  }
  return main_class;
}

HeldFolder compile_java(const BuildJob& job, const std::vector<SourceFile>& sources) {
  const Toolchain& java = job.recipe.toolchain;
  std::vector<std::string> command = located(java.compiler, java) + java.flags;
  CacheKey key;
  key.add_command(command);
  for (const SourceFile& source : sources) key.add(std::vector{source.built_as, source.text});
  if (auto found = job.cache().find(key)) return *found;

  const Workshop workshop(job);
  command = command + std::vector<std::string>{"-J-XX:-UsePerfData",
                                               "-J-XX:TieredStopAtLevel=1",
                                               "-J-XX:+UseSerialGC",
                                               "-nowarn",
                                               "-proc:none",
                                               "-cp",
                                               "out",
                                               "-d",
                                               "out"};
  for (const SourceFile& source : sources) {
    workshop.add(source.built_as, source.text);
    command.push_back(as_argument(source.built_as));
  }
  const auto attempt = [&](const char* encoding) {
    return workshop.run(command + std::vector<std::string>{"-encoding", encoding}, {java_locale});
  };
  const bool is_legacy = !std::ranges::all_of(sources, is_utf8, &SourceFile::text);
  Outcome outcome = attempt(is_legacy ? "MS949" : "UTF-8");
  if (contains(outcome.errors, "unmappable character")) outcome = attempt("ISO-8859-1");
  if (!outcome.succeeded()) throw compile_error(outcome, sources);
  return workshop.keep(key);
}

/// files/Serve.java compiled, unless this Java cannot.
std::optional<HeldFolder> compile_java_server(const BuildJob& job) {
  const SourceFile source{"Serve.java", "Serve.java",
                          std::string(embedded_text(embedded_files(), "files/Serve.java"))};
  try {
    return compile_java(job, {source});
  } catch (const CompileError&) {
    return std::nullopt;
  }
}

}  // namespace

void build_java(const BuildJob& job, Built& built) {
  const Toolchain& java = job.recipe.toolchain;
  const std::vector<std::string> interpreter = located(java.interpreter, java);
  const std::string main_class = name_java_sources(built.sources);
  built.folder = compile_java(job, built.sources);
  if (main_class.empty()) {
    throw CompileError(job.recipe.name + " has no main method",
                       "a judge starts `public static void main(String[] args)`");
  }
  // A collector with threads of its own would count their time against the program.
  const bool has_collector = std::ranges::any_of(java.run_flags, [](const std::string& flag) {
    return flag.starts_with("-XX:+Use") && flag.ends_with("GC");
  });
  std::vector<std::string> machine =
      interpreter +
      std::vector<std::string>{"-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true"};
  if (!has_collector) machine.emplace_back("-XX:+UseSerialGC");
  machine = machine + java.run_flags;
  const std::string classes = built.folder.path.string();
  built.cold.command = machine + std::vector<std::string>{"-cp", classes, main_class};
  built.cold.environment = {java_locale};

  const std::optional<HeldFolder> server = compile_java_server(job);
  if (!server) return;
  built.server_folder = *server;
  built.server = built.cold;
  built.server.command =
      machine + std::vector<std::string>{"-XX:TieredStopAtLevel=1",
                                         "-XX:-OmitStackTraceInFastThrow",
                                         "--add-opens=java.base/java.io=ALL-UNNAMED",
                                         "-cp",
                                         server->path.string(),
                                         "upsolve.Serve",
                                         classes,
                                         main_class};
  built.server.patience_seconds = java_patience_seconds;
}

}  // namespace upsolve::run
