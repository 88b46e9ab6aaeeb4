#pragma once

#include <string>
#include <vector>

#include "statement/model/statement.h"

namespace upsolve::statement {

/// Many problems that ask for a construction never say that any one will do. The sentences of the
/// story and of the section on the output are in lower case, without marks.
bool asks_for_a_construction(const std::vector<std::string>& legend,
                             const std::vector<std::string>& output,
                             const std::vector<Sample>& samples);

}  // namespace upsolve::statement
