#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "run/build/source_file.h"
#include "run/languages/chance_signs.h"
#include "run/languages/driver.h"

namespace upsolve::run {

/// What a C or C++ build learned. It is kept beside the executable, so that a cached build can say
/// the same.
struct CppFacts {
  bool has_fork_server = false;
  /// The standards, such as "17", that were needed in place of the usual one.
  std::vector<std::string> standards;
  std::vector<std::string> private_headers;
  std::optional<Use> chance;
  /// A format such as %I64d, which only Windows knows.
  std::optional<Use> windows_format;

  /// Finds the last two. `files` are the sources and their own headers, and `objects` holds the
  /// bytes that each source was compiled to.
  void inspect(std::span<const SourceFile> files, std::span<const std::string> objects);

  std::string text() const;
  static CppFacts from_text(std::string_view text);

  /// Sets the warnings, the hint and the sign of chance.
  void describe_in(BuiltFiles& built) const;
};

}  // namespace upsolve::run
