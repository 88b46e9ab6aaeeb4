#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "run/request.h"
#include "run/settings.h"

namespace upsolve::run {

inline constexpr Allowance sanitizer_allowance = {10, 2, 4, 256};

std::vector<std::string> sanitizer_flags();

/// Finding source lines takes a hundred times as long as a short run.
std::vector<std::string> sanitizer_environment(bool with_lines);

/// What the sanitizers made of a run.
struct Finding {
  /// They also intercept ordinary crashes, which are not undefined behaviour.
  Ending ending = Ending::undefined_behavior;
  int signal = 0;
  std::string words;
  /// Standard error from the start of the report.
  std::string_view report;
};

/// From the standard error of a sanitized run. Throws Undecided if the sanitizers themselves
/// failed.
std::optional<Finding> read_finding(std::string_view errors);

/// Whether the sanitizers ended the run.
bool ended_by_sanitizer(const Outcome& outcome);

}  // namespace upsolve::run
