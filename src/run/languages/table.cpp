#include "run/languages/table.h"

#include <utility>

namespace upsolve::run {

// NOLINTNEXTLINE(readability-function-size): it is one table.
std::span<const Toolchain> built_in_toolchains() {
  static const Toolchain table[] = {
      {.id = "c",
       .name = "C",
       .driver = &c_driver(),
       .extensions = {".c"},
       .compiler = {"gcc"},
       .flags = {"-O2", "-std=gnu11"},
       .compiler_variable = "CC",
       .can_sanitize = true,
       .leaves_memory_unset = true,
       .can_trace = true},
      {.id = "cpp",
       .name = "C++",
       .driver = &cpp_driver(),
       .extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
       .compiler = {"g++"},
       .flags = {"-O2", "-std=gnu++20"},
       .compiler_variable = "CXX",
       .also_compiles = "c",
       .can_sanitize = true,
       .leaves_memory_unset = true,
       .includes_cpp_headers = true,
       .can_trace = true},
      {.id = "python",
       .name = "Python",
       .driver = &python_driver(),
       .extensions = {".py", ".py3"},
       .interpreter = {"python3"},
       .allowance =
           {.time_factor = 3, .extra_seconds = 2, .memory_factor = 2, .extra_megabytes = 32},
       .command_name = "python",
       .has_big_integers = true,
       .warm_runs_may_differ = true,
       .has_exact_copies = true,
       .can_trace = true,
       .syntax = Syntax::python},
      {.id = "pypy",
       .name = "PyPy",
       .driver = &python_driver(),
       .interpreter = {"pypy3"},
       .allowance =
           {.time_factor = 3, .extra_seconds = 2, .memory_factor = 2, .extra_megabytes = 128},
       .command_name = "pypy",
       .is_alternative = true,
       .has_big_integers = true,
       .warm_runs_may_differ = true,
       .has_exact_copies = true,
       .can_trace = true,
       .syntax = Syntax::python},
      {.id = "java",
       .name = "Java",
       .driver = &java_driver(),
       .extensions = {".java"},
       .compiler = {"javac"},
       .interpreter = {"java"},
       .allowance =
           {.time_factor = 2, .extra_seconds = 1, .memory_factor = 2, .extra_megabytes = 16},
       .command_name = "java",
       .warm_runs_may_differ = true,
       .syntax = Syntax::java},
      {.id = "kotlin",
       .name = "Kotlin",
       .driver = &kotlin_driver(),
       .extensions = {".kt"},
       .compiler = {"kotlinc"},
       .interpreter = {"java"},
       .allowance =
           {.time_factor = 2, .extra_seconds = 1, .memory_factor = 2, .extra_megabytes = 16},
       .warm_runs_may_differ = true,
       .syntax = Syntax::kotlin},
      {.id = "rust",
       .name = "Rust",
       .driver = &rust_driver(),
       .extensions = {".rs"},
       .compiler = {"rustc"},
       .flags = {"-O"},
       .allowance = {.extra_megabytes = 16},
       .can_sanitize = true,
       .overflow_wraps = true,
       .syntax = Syntax::rust},
      {.id = "go",
       .name = "Go",
       .driver = &go_driver(),
       .extensions = {".go"},
       .compiler = {"go"},
       .allowance = {.extra_seconds = 2, .extra_megabytes = 512},
       .syntax = Syntax::go},
      {.id = "javascript",
       .name = "JavaScript",
       .driver = &javascript_driver(),
       .extensions = {".js", ".cjs", ".mjs"},
       .interpreter = {"node"},
       .allowance = {.time_factor = 3, .extra_seconds = 2, .memory_factor = 2},
       .command_name = "node",
       .syntax = Syntax::javascript},
      {.id = "csharp",
       .name = "C#",
       .driver = &csharp_driver(),
       .extensions = {".cs"},
       .compiler = {"dotnet"},
       .interpreter = {"mono"},
       .flags = {"-optimize+"},
       .allowance = {.extra_seconds = 5, .memory_factor = 2, .extra_megabytes = 16},
       .optimising_moves_lines = true,
       .syntax = Syntax::csharp},
  };
  return table;
}

std::string_view name_of_unsupported_language(const std::filesystem::path& file) {
  static constexpr std::pair<std::string_view, std::string_view> names[] = {
      {".ts", "TypeScript"}, {".rb", "Ruby"},      {".swift", "Swift"},       {".hs", "Haskell"},
      {".pas", "Pascal"},    {".py2", "Python 2"}, {".ctd", "Checktestdata"}, {".viva", "VIVA"}};
  for (const auto& [extension, name] : names) {
    if (file.extension() == extension) return name;
  }
  return {};
}

}  // namespace upsolve::run
