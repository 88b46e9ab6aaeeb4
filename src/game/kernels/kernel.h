#pragma once

#include <cstddef>
#include <exception>
#include <memory>

#include "game/effort.h"
#include "game/rules.h"
#include "game/table.h"

namespace upsolve::game {

/// A value is too large for a kernel's width. The plain kernel can go on from there.
class ValueTooLarge : public std::exception {};

/// A way to work out the values of one game. The rules must outlive it.
class Kernel {
 public:
  virtual ~Kernel() = default;

  /// The bytes that each value needs.
  virtual std::size_t width() const = 0;

  /// Grows `table`, which only this kernel has written and which has the room, to `heaps` values.
  /// If the meter stops it, the table is shorter but right, and the kernel is not used again.
  virtual void extend(ValueTable& table, std::size_t heaps, Meter& meter) = 0;
};

/// The fastest kernel for these rules. Normal outcomes of a game that splits need its Grundy
/// values.
std::unique_ptr<Kernel> choose_kernel(const Rules& rules, Measure measure);

/// Looks at every move from every heap, and slides a window along long ranges of amounts. For any
/// rules, but for outcomes only those that never split. It can take over a table from another
/// kernel.
std::unique_ptr<Kernel> plain_kernel(const Rules& rules, Measure measure);

/// Sieves bit sets, for rules that only take. It holds Grundy values below 255.
std::unique_ptr<Kernel> sieve_kernel(const Rules& rules, Measure measure);

enum class SplitMethod { best, dense, sparse };

/// Grundy values, below 2^15, for rules that split and have neither `any` nor `to`.
std::unique_ptr<Kernel> split_kernel(const Rules& rules, SplitMethod method = SplitMethod::best);

/// Misère outcomes of single heaps that split, by a search of all that they can become.
std::unique_ptr<Kernel> search_kernel(const Rules& rules);

}  // namespace upsolve::game
