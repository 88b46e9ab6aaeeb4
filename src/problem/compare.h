#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "base/message.h"

namespace upsolve::problem {

enum class Layout {
  tokens,  ///< All white space is alike.
  lines,   ///< Only trailing spaces and closing blank lines are ignored.
  spaces,  ///< As `lines`, and a line break is as good as one space (testcase-ac).
  exact,   ///< Every space counts (Kattis: space_change_sensitive).
};

/// How an output is compared with the answer when the problem has no checker.
struct Comparison {
  Layout layout = Layout::tokens;
  bool ignore_case = false;
  bool ignore_case_of_yes = false;  ///< The same, but only for the words YES and NO.
  /// A number is right if it is within either tolerance.
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
  /// With Layout::lines: a line break for one space, or the reverse, is accepted, and a report may
  /// note what layout_difference() finds. Other white space still counts, as in a drawing.
  bool layout_is_advice = false;
  /// A token counts only up to its first NUL byte, as in a checker that compares C strings.
  bool nul_ends_token = false;
  /// False if no-break spaces and the like in an answer are meant, and do not come from pasting.
  bool answer_may_be_pasted = true;
};

struct Difference {
  std::size_t expected_offset = 0;
  std::size_t got_offset = 0;
  /// "line 2, token 3: expected 5, got 6".
  Message message;
};

/// The first place where `got`, a program's raw output, departs from `expected`, which is decoded
/// text. Pasted spaces in `expected` may be matched as they are or as plain ones, and either
/// text may be in CP949. O(size).
std::optional<Difference> first_difference(std::string_view expected, std::string_view got,
                                           const Comparison& comparison);

/// As first_difference(), but `layout` counts even if it is only advice.
std::optional<Difference> layout_difference(std::string_view expected, std::string_view got,
                                            Comparison comparison);

/// For a `got` that `comparison` rejects: a hint that names the options which would accept it.
/// Nothing if it differs in more than layout, letter case and small errors in decimals.
std::optional<Message> way_out(std::string_view expected, std::string_view got,
                               const Comparison& comparison);

}  // namespace upsolve::problem
