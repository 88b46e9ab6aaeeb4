#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "importers/yaml_file.h"

namespace upsolve::importers {

/// A pattern of submissions.yaml. `*` stands for any part of one name, and {a,b} for either text.
class KattisGlob {
 public:
  /// Throws an Error if the braces give too many alternatives.
  explicit KattisGlob(std::string_view pattern);

  /// True if the pattern matches `path`, or a folder above it.
  bool covers(std::string_view path) const;

 private:
  std::vector<std::string> alternatives_;  ///< Without braces.
};

/// The pattern that is a key of `map`. Throws an Error that points at it.
KattisGlob glob_at(const YamlMap& map, const std::string& key);

}  // namespace upsolve::importers
