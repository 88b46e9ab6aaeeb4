#pragma once

#include <cstddef>
#include <optional>

#include "statement/fit/fit.h"
#include "statement/outline/outline.h"

namespace upsolve::statement {

/// Gives each field its final type, from the words and the samples, and a name that the notation
/// accepts. A name has only ASCII letters, digits and `_`.
void settle_fields(const Outline& outline, Fit& fit);

/// An earlier number that equals the length of `field` in all samples. One that counts nothing else
/// comes first.
std::optional<std::size_t> length_of(std::size_t field, const Fit& fit);

}  // namespace upsolve::statement
