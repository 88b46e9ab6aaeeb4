#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "problem/problem.h"

namespace upsolve::importers {

/// The decoded text of an expected output, if there is such a file.
std::optional<std::string> read_answer(const std::filesystem::path& path);

/// An example that reads `input` and `answer` when it is loaded. `answer` need not exist.
problem::Example file_example(const std::string& name, std::filesystem::path input,
                              std::filesystem::path answer, bool is_sample = true);

/// The same for a package's own data. Nobody has pasted that, so no character is replaced.
problem::Example package_example(const std::string& name, std::filesystem::path input,
                                 std::filesystem::path answer, bool is_sample);

/// An example from an editor's own file of tests. An empty `output` is one that was never filled
/// in.
problem::Example text_example(const Label& name, std::string input, std::string output);

/// Sets each limit that is stated and is above zero.
void set_limits(problem::Problem& problem, std::optional<double> seconds,
                std::optional<double> megabytes);

}  // namespace upsolve::importers
