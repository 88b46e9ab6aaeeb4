#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "run/builders.h"

namespace upsolve::run {

/// Adds to `key` every header in `folders`, or beside the file that names it, that `sources` might
/// include. No #if is evaluated, so a header too many is possible, but none too few: where a macro
/// names the header, the key is made one that no other build has. Returns the headers.
std::vector<std::filesystem::path> add_headers(CacheKey& key,
                                               const std::vector<SourceFile>& sources,
                                               const std::vector<std::filesystem::path>& folders);

/// The folders that a compiler searches because of `flags` or the environment, and the one where
/// libraries are installed by hand.
std::vector<std::filesystem::path> header_folders(const std::vector<std::string>& flags);

/// Whether only comments come before `#include <bits/stdc++.h>`, so that a precompiled copy of that
/// header means the same.
bool opens_with_whole_library(std::string_view text);

}  // namespace upsolve::run
