#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/command.h"

namespace upsolve::test {

/// The object that a command prints under --json, having checked its exit code.
inline nlohmann::json json_outcome(std::vector<std::string> arguments, int exit,
                                   const CommandOptions& options = {}) {
  arguments.emplace_back("--json");
  const CommandResult result = run_upsolve(arguments, options);
  EXPECT_EQ(result.exit, exit) << result.out << result.err;
  return nlohmann::json::parse(result.out);
}

inline std::string example(const std::string& name) {
  return source_path("examples/" + name);
}

}  // namespace upsolve::test
