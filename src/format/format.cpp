#include "format/format.h"

#include <algorithm>
#include <stdexcept>

#include "format/spec.h"

namespace upsolve::format {

const Source& Format::source() const {
  return spec_->source;
}

bool Format::has_tests() const {
  return spec_->tests.has_value();
}

bool Format::has_sizes() const {
  return std::ranges::any_of(spec_->items,
                             [](const Item& item) { return item.is_size || item.free_length; });
}

bool Format::has_decimals() const {
  return std::ranges::any_of(spec_->items, [](const Item& item) { return item.places > 0; });
}

const std::vector<std::string>& Format::checks() const {
  return spec_->checks;
}

Field Format::field(std::string_view name) const {
  for (std::size_t index = 0; index < spec_->items.size(); ++index) {
    if (!spec_->items[index].is_literal && spec_->items[index].name == name) return {index};
  }
  throw std::logic_error("the format has no field " + std::string(name));
}

}  // namespace upsolve::format
