#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "statement/model/statement.h"

/// What a statement says on the letter case of the output. Sentences are in lower case, without
/// marks.
namespace upsolve::statement {

bool allows_any_case(std::string_view sentence);

/// Sets the details on letter case. `others` are the sentences outside the section on the output.
void read_letter_case(const std::vector<std::string>& output,
                      const std::vector<std::string>& others, Statement& statement);

}  // namespace upsolve::statement
