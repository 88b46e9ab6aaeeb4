#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace upsolve::run {

/// What a language gets beyond a problem's limits: limit × factor + extra.
struct Allowance {
  double time_factor = 1;
  double extra_seconds = 0;
  double memory_factor = 1;
  double extra_megabytes = 0;

  bool operator==(const Allowance&) const = default;
};

/// How one language is built and run. docs/settings.md describes each field.
struct Toolchain {
  enum class Kind { c, cpp, python, java, other };

  std::string id;    ///< Its table in the settings: "cpp", "pypy".
  std::string name;  ///< For people: "C++", "PyPy".
  Kind kind = Kind::other;
  std::vector<std::string> extensions;  ///< With their dots.
  /// For Kind::other these two are whole commands, with {source}, {program} and {folder} in them.
  std::vector<std::string> compiler;
  std::vector<std::string> interpreter;
  std::vector<std::string> flags;
  std::vector<std::string> run_flags;
  Allowance allowance;

  bool can_sanitize() const { return kind == Kind::c || kind == Kind::cpp; }
};

struct Settings {
  /// c, cpp, python, pypy and java, after any that the user added.
  std::vector<Toolchain> toolchains;
  /// Where builds are kept. Empty for nowhere.
  std::filesystem::path cache;
  std::size_t cache_bytes = std::size_t{1} << 30;
  /// A checkout of testcase-ac, and testlib.h or its folder. Empty when not set.
  std::filesystem::path testcase_ac;
  std::filesystem::path testlib;

  /// The language of a source file, by its extension. Null if it has none.
  const Toolchain* toolchain_for(const std::filesystem::path& file) const;
  /// Throws an Error for an unknown `id`.
  const Toolchain& toolchain(std::string_view id) const;
};

/// The built-in values, with CC, CXX and XDG_CACHE_HOME honoured.
Settings default_settings();

/// The defaults, changed by a TOML text. Relative paths in it start from `folder`.
Settings parse_settings(const Source& source, const std::filesystem::path& folder);

/// $XDG_CONFIG_HOME/upsolve/settings.toml, whether or not it exists.
std::filesystem::path settings_path();

/// The defaults, changed by the file at settings_path() if there is one.
Settings load_settings();

}  // namespace upsolve::run
