#include "check/report.h"

#include <array>

namespace upsolve::check {

std::string_view verdict_name(Verdict verdict) {
  constexpr std::array<std::string_view, 10> names = {
      "passed",       "wrong-answer",       "runtime-error", "time-limit", "memory-limit",
      "output-limit", "undefined-behavior", "compile-error", "flaky",      "undecided"};
  return names.at(static_cast<std::size_t>(verdict));
}

}  // namespace upsolve::check
