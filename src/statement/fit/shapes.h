#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "statement/fit/fit.h"
#include "statement/outline/outline.h"

namespace upsolve::statement {

/// How far a reading is from the words. The fit with the least doubt in all is taken.
namespace doubt {
inline constexpr int none = 0;
inline constexpr int slight = 1;  ///< Statements are often vague in this way.
inline constexpr int some = 2;
inline constexpr int against_words = 4;  ///< From here on, the reading counts as a guess.
inline constexpr int last_resort = 7;    ///< It fits almost any sample.
}  // namespace doubt

/// One reading of a described line. It may be several lines, or none.
struct LineShape {
  std::vector<InputLine> lines;
  std::vector<Term> chosen_counts;  ///< Those that the words did not give.
  int doubt = doubt::none;
};

struct ShapeContext {
  const Outline& outline;
  const Fit& before;                         ///< The earlier lines.
  std::span<const std::string_view> tokens;  ///< Of this line in a sample.
  std::size_t lines_left = 0;                ///< In that sample, with this one.
};

/// Every way to read `line`, the nearest to its words first.
std::vector<LineShape> shapes_of(const InputLine& line, const ShapeContext& context);

/// The ways to repeat two lines together, if the first gives the length of a list on the second.
std::vector<LineShape> group_shapes(const InputLine& first, const InputLine& second,
                                    const Fit& before);

}  // namespace upsolve::statement
