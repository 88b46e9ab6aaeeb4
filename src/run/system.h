#pragma once

#include <cerrno>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/descriptor.h"

namespace upsolve::run {

/// Throws Undecided: "cannot ACTION: the words for `code`".
[[noreturn]] void fail_to(std::string_view action, int code = errno);

/// A regular file that lives in memory and has no path.
Descriptor memory_file(const char* name);

/// An environment variable, or nothing.
std::string variable(const char* name);

/// This process's environment after `changes`, where "A=b" sets a variable and "A" removes it.
std::vector<std::string> changed_environment(const std::vector<std::string>& changes);

/// The parts of a list such as PATH.
std::vector<std::string> folders_in(const std::string& list);

bool is_executable_file(const std::filesystem::path& path);

/// The absolute path that a shell would run for `name`. Links are kept: many tools go by their
/// name.
std::optional<std::filesystem::path> find_executable(const std::string& name);

}  // namespace upsolve::run
