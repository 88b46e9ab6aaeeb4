#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "format/format.h"
#include "format/input.h"

namespace upsolve::format {

/// Gathers legal cases into one input, within the `tests` bound and the `sum` budgets. Without a
/// `tests` line it takes one case.
class Packer {
 public:
  explicit Packer(Format format);

  /// Moves `next` in and returns true, or leaves it alone if it does not fit. The cost does not
  /// depend on the cases already here.
  bool add(Case& next);

  std::size_t size() const { return input_.cases.size(); }

  /// The cases so far, not padded. The packer is then empty.
  Input take();

 private:
  Format format_;
  Input input_;
  std::vector<__int128> spent_;
};

/// Appends simplest cases until `input` has as many as `tests` demands. False if they do not fit
/// in the budgets; the input is then not legal.
bool pad(const Format& format, Input& input);

}  // namespace upsolve::format
