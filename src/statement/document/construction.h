#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "statement/model/statement.h"

namespace upsolve::statement {

/// True if the words on the output ask for more than one value, as a construction does.
bool has_parts(std::string_view printed);

/// For an output that has parts. Many problems that ask for a construction never say that any one
/// will do. The sentences of the story and of the section on the output are in lower case, without
/// marks.
bool asks_for_a_construction(const std::vector<std::string>& legend,
                             const std::vector<std::string>& output,
                             const std::vector<Sample>& samples);

}  // namespace upsolve::statement
