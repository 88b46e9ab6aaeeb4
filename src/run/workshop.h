#pragma once

#include <memory>
#include <string>
#include <vector>

#include "run/builders.h"

namespace upsolve::run {

/// `command`, with its first word made absolute. Throws ToolchainMissing.
std::vector<std::string> located(std::vector<std::string> command, const Toolchain& toolchain);

/// `first` followed by `second`.
std::vector<std::string> operator+(std::vector<std::string> first,
                                   const std::vector<std::string>& second);

/// A file's name in a form that no tool takes for an option.
std::string as_argument(const std::string& name);

/// A scratch folder in which to run compilers, which write what is worth keeping to "out/".
class Workshop {
 public:
  explicit Workshop(const BuildJob& job);

  const std::filesystem::path& path() const { return station_->scratch().path(); }
  void add(std::string_view name, std::string_view bytes) const;
  std::string read(const std::string& name) const { return station_->scratch().read(name); }

  /// Throws Undecided if the tool failed for a reason that is not the source's: a full disk, say.
  Outcome run(const std::vector<std::string>& command,
              const std::vector<std::string>& environment = {}) const;

  /// "out/" in the cache or, failing that, where it is.
  HeldFolder keep(const CacheKey& key) const;
  /// The whole folder, where it is.
  HeldFolder hold() const { return {path(), station_}; }

 private:
  const BuildJob& job_;
  std::shared_ptr<Station> station_;
};

/// What a compiler said, cut to a screenful, with a hint at the cause.
CompileError compile_error(const Outcome& outcome, const std::vector<SourceFile>& sources);

}  // namespace upsolve::run
