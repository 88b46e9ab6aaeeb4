#include "run/settings.h"

#include <algorithm>

#include "base/files.h"
#include "base/limits.h"
#include "base/strings.h"
#include "run/command_line.h"
#include "run/system.h"

namespace upsolve::run {
namespace {

namespace fs = std::filesystem;

/// upsolve's folder under an XDG base folder. Empty for a user with no home.
fs::path base_folder(const char* name, const char* under_home) {
  if (const fs::path set = variable(name); set.is_absolute()) return set / "upsolve";
  const fs::path home = variable("HOME");
  return home.is_absolute() ? home / under_home / "upsolve" : fs::path();
}

std::vector<std::string> compiler_from(const char* name, const char* usual) {
  const std::string value = variable(name);
  if (trim(value).empty()) return {usual};
  return is_executable_file(value) ? std::vector{value} : split_command(value);
}

}  // namespace

const Toolchain* Settings::toolchain_for(const fs::path& file) const {
  const std::string extension = file.extension().string();
  for (const std::string& wanted : {extension, lower_case(extension)}) {
    for (const Toolchain& candidate : toolchains) {
      if (std::ranges::count(candidate.extensions, wanted) > 0) return &candidate;
    }
  }
  return nullptr;
}

const Toolchain& Settings::toolchain(std::string_view id) const {
  const auto found = std::ranges::find(toolchains, id, &Toolchain::id);
  if (found != toolchains.end()) return *found;
  std::vector<std::string> ids;
  ids.reserve(toolchains.size());
  for (const Toolchain& known : toolchains) ids.push_back(known.id);
  throw Error("there is no language called " + std::string(id), "there are " + join(ids, ", "));
}

Settings default_settings() {
  using enum Toolchain::Kind;
  Settings settings;
  settings.toolchains = {
      {.id = "c",
       .name = "C",
       .kind = c,
       .extensions = {".c"},
       .compiler = compiler_from("CC", "gcc"),
       .flags = {"-O2", "-std=gnu11"}},
      {.id = "cpp",
       .name = "C++",
       .kind = cpp,
       .extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
       .compiler = compiler_from("CXX", "g++"),
       .flags = {"-O2", "-std=gnu++20"}},
      {.id = "python",
       .name = "Python",
       .kind = python,
       .extensions = {".py", ".py3"},
       .interpreter = {"python3"},
       .allowance = {3, 2, 2, 32}},
      {.id = "pypy",
       .name = "PyPy",
       .kind = python,
       .interpreter = {"pypy3"},
       .allowance = {3, 2, 2, 128}},
      {.id = "java",
       .name = "Java",
       .kind = java,
       .extensions = {".java"},
       .compiler = {"javac"},
       .interpreter = {"java"},
       .allowance = {2, 1, 2, 16}},
  };
  settings.cache = base_folder("XDG_CACHE_HOME", ".cache");
  return settings;
}

fs::path settings_path() {
  const fs::path folder = base_folder("XDG_CONFIG_HOME", ".config");
  return (folder.empty() ? "~/.config/upsolve" : folder) / "settings.toml";
}

Settings load_settings() {
  const fs::path path = settings_path();
  std::error_code ignored;
  if (!path.is_absolute() || !fs::exists(path, ignored)) return default_settings();
  return parse_settings(read_source(path, limits::metadata_bytes), path.parent_path());
}

}  // namespace upsolve::run
