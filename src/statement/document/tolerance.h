#pragma once

#include <optional>
#include <string>
#include <vector>

#include "statement/model/statement.h"

namespace upsolve::statement {

struct AllowedErrors {
  Tolerance tolerance;
  /// It holds for a value that is computed from the output, so many outputs are right.
  bool is_of_computed_value = false;
  std::optional<double> widest_possible;  ///< As Details::widest_possible_error.
};

/// `output` has the sentences of that section, and `others` those of the rest. They are in lower
/// case, without marks.
AllowedErrors read_allowed_errors(const std::vector<std::string>& output,
                                  const std::vector<std::string>& others,
                                  const std::vector<Sample>& samples);

}  // namespace upsolve::statement
