#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "listen/received.h"

namespace upsolve::listen {

/// A folder name that any shell takes unquoted: "G. Castle Defense" gives "g-castle-defense".
/// Letters of other scripts stay. It is never empty, and never starts with "-" or ".".
std::string folder_name(std::string_view title);

struct Stored {
  std::filesystem::path folder;
  std::vector<std::string> remarks;
};

/// Writes `problem` into a folder directly under `root`: a new one, or the one that an earlier
/// copy of the same problem made. Only adds files, and changes none.
Stored store(const Received& problem, const std::filesystem::path& root);

}  // namespace upsolve::listen
