#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "problem/problem.h"

namespace upsolve::importers {

/// Neither throws: what cannot be examined is not there.
bool is_file(const std::filesystem::path& path);
/// Whether the name ends in ".format", in any letter case.
bool is_format_name(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);

/// The last part of a folder's real name, also for "." and "a/".
std::string name_of_folder(const std::filesystem::path& folder);

/// The decoded text of an expected output, if there is such a file.
std::optional<std::string> read_answer(const std::filesystem::path& path);

/// An example that reads `input` and `answer` when it is loaded. `answer` need not exist.
problem::Example file_example(std::string name, std::filesystem::path input,
                              std::filesystem::path answer, bool is_sample = true);

/// Sets the limits that are stated, and above zero.
void set_limits(problem::Problem& problem, std::optional<double> seconds,
                std::optional<double> megabytes);

}  // namespace upsolve::importers
