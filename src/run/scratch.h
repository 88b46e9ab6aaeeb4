#pragma once

#include <dirent.h>

#include <filesystem>
#include <memory>
#include <span>
#include <string>

#include "run/request.h"

namespace upsolve::run {

/// A private temporary folder, removed with this object. Throws Undecided when the disk refuses.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& path() const { return path_; }

  void add(std::span<const GivenFile> files) const;

  /// The start of a file in it, or nothing if there is no such file.
  std::string read(const std::string& name) const;

  /// Empties it. Returns the name of an entry that was not among `given`, if there was one.
  std::string clear(std::span<const GivenFile> given);

 private:
  std::filesystem::path path_;
  DIR* listing_ = nullptr;
};

}  // namespace upsolve::run
