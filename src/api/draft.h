#pragma once

#include <string>

namespace upsolve::api {

/// A first format for the problem of that name (see ProblemRequest), from its samples and as many
/// of its other test files as are quick to read. Any format that it has is ignored.
std::string draft_problem(const std::string& name);

}  // namespace upsolve::api
