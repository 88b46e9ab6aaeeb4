#pragma once

#include <string>

#include "format/input.h"
#include "format/spec.h"

namespace upsolve::format {

/// Appends the clean form of one case.
void write_case(const Spec& spec, const Case& data, std::string& text);

}  // namespace upsolve::format
