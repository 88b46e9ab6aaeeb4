#pragma once

#include <span>
#include <string>
#include <string_view>

#include "run/builders.h"
#include "run/request.h"

namespace upsolve::run {

/// Corrects how a run ended from what it wrote: a refused allocation is a broken memory limit, and
/// a sanitizer's exit is what it found. Throws Undecided where the runtime failed, not the program.
void reclassify(Outcome& outcome, bool sanitized);

/// The last Python or Java exception that standard error shows, with its place. Else nothing.
std::string uncaught_exception(std::string_view errors, std::span<const SourceFile> sources);

/// See Program::describe().
std::string describe_outcome(const Outcome& outcome, std::span<const SourceFile> sources);

}  // namespace upsolve::run
