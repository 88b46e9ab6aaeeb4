#pragma once

#include <optional>

#include "base/error.h"
#include "format/read.h"
#include "problem/problem.h"

namespace upsolve::check {

/// What makes a file, given as its `bytes`, an illegal input, or nothing if it is legal. Prepares
/// the validators. Throws Undecided if the problem has no way to tell.
std::optional<Error> validate(const problem::Problem& problem, Source bytes,
                              format::ReadOptions options);

}  // namespace upsolve::check
