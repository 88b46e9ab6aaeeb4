#pragma once

#include <span>
#include <string>

#include "tabulate/ranges.h"

namespace upsolve::cli {

/// A test that holds where `relation` is broken. `names` are the parameters' identifiers. Throws an
/// Error for a bound that has no code.
std::string broken_bound_code(const tabulate::Ranges::Relation& relation,
                              std::span<const std::string> names, bool python);

}  // namespace upsolve::cli
