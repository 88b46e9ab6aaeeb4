#pragma once

#include "expr/node.h"
#include "expr/scanner.h"

namespace upsolve::expr {

/// Reads an integer literal such as 12, 1_000, 2e5 or 2.5e5. The scanner stands before a digit.
Node parse_number(Scanner& scanner);

}  // namespace upsolve::expr
