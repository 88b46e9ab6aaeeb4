#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace upsolve {

// Every function here throws an Error that names the path and the cause.

/// The bytes of a file of at most `limit` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t limit);
std::string read_standard_input(std::size_t limit);

/// A file that a person saved: read_file, then decode_text and plain_spaces.
Source read_source(const std::filesystem::path& path, std::size_t limit);

/// Replaces `path` in one step, so that no reader and no crash sees half a file. Makes its folder.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// As write_file, but changes nothing and returns false if `path` exists.
bool write_new_file(const std::filesystem::path& path, std::string_view bytes);

/// The entries of `folder`, with "2.in" before "10.in". At most limits::folder_files.
std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder);

}  // namespace upsolve
