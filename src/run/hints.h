#pragma once

#include <span>
#include <string>
#include <string_view>

#include "run/builders.h"
#include "run/request.h"

namespace upsolve::run {

/// The likely cause of what a compiler said, or nothing.
std::string compile_hint(std::string_view said);

/// See Program::hint().
std::string run_hint(const Outcome& outcome, std::span<const SourceFile> sources);

}  // namespace upsolve::run
