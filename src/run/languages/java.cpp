// Java.

#include <string>
#include <vector>

#include "run/languages/chance_signs.h"
#include "run/languages/compiler.h"
#include "run/languages/java_outline.h"
#include "run/languages/jvm.h"
#include "run/languages/table.h"

namespace upsolve::run {
namespace {

/// Gives each source the name that javac requires, and returns the class to start.
std::string name_java_sources(std::vector<SourceFile>& sources) {
  std::string main_class;
  for (SourceFile& source : sources) {
    const JavaOutline outline = outline_java(source.text, source.path.stem().string());
    if (!outline.public_type.empty()) {
      source.built_as = outline.public_type + ".java";
    } else if (sources.size() == 1) {
      source.built_as = "Main.java";
    }
    if (main_class.empty()) main_class = outline.main_class;
  }
  return main_class;
}

class JavaDriver final : public JvmDriver {
 public:
  void build(const BuildJob& job, BuiltFiles& built) const override {
    const Toolchain& java = job.spec.toolchain;
    const Words javac = locate_tool(java.compiler, job) + java.flags;
    const std::string main_class = name_java_sources(built.sources);
    built.folder = compile_java(job, javac, built.sources);
    if (main_class.empty()) {
      throw CompileError(msg("{} has no main method", job.spec.name),
                         msg("a judge starts `public static void main(String[] args)`"));
    }
    launch_on_jvm(job, {.javac = javac, .main_class = main_class}, built);
  }

  Chance chance(const ProgramSpec& /*spec*/, const BuiltFiles& built) const override {
    return java_chance(built.sources);
  }
};

}  // namespace

const LanguageDriver& java_driver() {
  static const JavaDriver driver{};
  return driver;
}

}  // namespace upsolve::run
