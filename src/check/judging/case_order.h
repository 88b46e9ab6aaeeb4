#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "format/input.h"
#include "problem/problem.h"

// Test cases are independent, so a case must get the same answer alone as after others. That shows
// wrong answers with no reference, if each case has only one right answer.

namespace upsolve::check {

struct Inconsistency {
  std::size_t number = 0;  ///< Of the case, from 1.
  std::string alone;
  std::string after_others;
};

/// Runs the program on other cases. Nothing if they are not a legal input, or if the run fails.
using OutputFor = std::function<std::optional<std::string>(format::Input)>;

/// The first case of `input` whose part of `output` is not what it gets alone. Labels such as
/// "Case #3:", a heading and lines between the cases are allowed for. Where an output cannot be
/// divided among its cases with certainty, there is no finding.
std::optional<Inconsistency> find_inconsistency(const format::Input& input,
                                                const std::string& output,
                                                const OutputFor& output_for,
                                                const problem::Problem& problem);

/// True if `output` has a summary of the cases, or an answer that its case does not get alone.
bool depends_on_other_cases(const format::Input& input, const std::string& output,
                            const OutputFor& output_for, const problem::Problem& problem);

}  // namespace upsolve::check
