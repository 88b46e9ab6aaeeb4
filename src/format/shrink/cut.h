#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "format/shrink/gate.h"

namespace upsolve::format {

/// Something that a case has a number of: one value of a size such as n, or one free length.
struct Dimension {
  int item = none;
  std::size_t row = 0;
};

/// The first `most` dimensions of each field, in the order of the format.
std::vector<Dimension> dimensions_of(const Spec& spec, const Case& data, std::size_t most);

/// 0 if the case no longer has that row.
std::size_t extent_of(const Spec& spec, const Case& data, Dimension dimension);

/// What becomes of values in 1..n when positions among the n are removed.
enum class CutStyle {
  renumber,  ///< They are positions: later ones move down, removed ones go to a neighbour.
  contract,  ///< They are vertices: a removed one merges with one that an edge leads to.
  drop,      ///< Rows that name a removed position go with it.
  squeeze,   ///< They are just values: they stay as they are while they fit.
};
inline constexpr std::array cut_styles = {CutStyle::contract, CutStyle::renumber, CutStyle::drop,
                                          CutStyle::squeeze};

/// Removes `gaps` from a dimension, and with them the values and rows that it counts. Nothing if
/// the style does not apply, or would do the same as `renumber`.
std::optional<Edit> cut(const Spec& spec, const Case& data, Dimension dimension,
                        const std::vector<Gap>& gaps, CutStyle style);

/// The positions of a dimension that no value names. None if no field holds its positions.
std::vector<Gap> unused_positions(const Spec& spec, const Case& data, Dimension dimension);

/// The fields whose upper bound is the size `item`, or a position below it.
std::vector<int> positions_in(const Spec& spec, int item);

}  // namespace upsolve::format
