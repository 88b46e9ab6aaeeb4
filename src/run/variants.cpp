#include "run/variants.h"

#include <stdexcept>

namespace upsolve::run {
namespace {

BuildOptions options_for(Variant variant) {
  switch (variant) {
    case Variant::sanitized: return {.sanitize = true};
    case Variant::zero_filled: return {.sanitize = true, .zero_fill = true};
    case Variant::painted: return {.painted_stack = true};
    case Variant::exact_copies: return {.exact_copies = true};
    case Variant::narrow_long: return {.narrow_long = true};
    case Variant::narrow_sanitized: return {.sanitize = true, .narrow_long = true};
    case Variant::narrow_painted: break;
  }
  return {.painted_stack = true, .narrow_long = true};
}

}  // namespace

const Program* Variants::get(Variant variant, const std::stop_token& stop) const {
  const std::scoped_lock lock(building_);
  if (const auto found = built_.find(variant); found != built_.end()) return found->second.get();
  BuildOptions options = options_for(variant);
  options.stop = stop;
  std::shared_ptr<const Program> program;
  try {
    program = build_(options);
  } catch (const std::runtime_error&) {
    program = nullptr;  // Kept too, so that the compiler is not asked again.
  }
  return built_.emplace(variant, std::move(program)).first->second.get();
}

}  // namespace upsolve::run
