#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <stop_token>
#include <utility>

#include "run/program.h"

namespace upsolve::run {

/// A way to build a program, apart from the plain one. BuildOptions explains them.
enum class Variant {
  sanitized,
  zero_filled,
  painted,
  exact_copies,
  narrow_long,
  narrow_sanitized,
  narrow_painted
};

/// The variants of one program. Each is built when it is first needed. Thread-safe.
class Variants {
 public:
  using Build = std::function<std::shared_ptr<const Program>(const BuildOptions&)>;

  explicit Variants(Build build) : build_(std::move(build)) {}

  /// Null if the program cannot be built in that way. Throws only Interrupted or Cancelled.
  const Program* get(Variant variant, const std::stop_token& stop) const;

 private:
  Build build_;
  mutable std::mutex building_;
  mutable std::map<Variant, std::shared_ptr<const Program>> built_;
};

}  // namespace upsolve::run
