#include "generate/list/ordering_size.h"

#include <algorithm>

#include "format/model/nodes.h"
#include "format/walk/estimate.h"
#include "format/walk/frame.h"

namespace upsolve::generate {
namespace {

/// Tells from an expression's form whether it can fall when the field `size` grows.
class SizeTrend {
 public:
  SizeTrend(const format::Spec& spec, int size) : spec_(spec), size_(size), nothing_known_(spec) {}

  /// False if it cannot tell, as for `n % 2`, or if a list's values count, as in `b[sum(a)]`.
  bool never_falls(const format::Node& node) const {
    using enum expr::Kind;
    if (is_fixed(node)) return true;
    const auto& parts = node.children;
    const auto all_parts = [&] {
      return std::ranges::all_of(parts, [&](const format::Node& one) { return never_falls(one); });
    };
    switch (node.kind) {
      case name: return is_the_size(node) && !spec_.items[size_].is_sequence;
      case len: return parts[0].kind == name && is_the_size(parts[0]);
      case add:
      case min:
      case max: return all_parts();
      case subtract: return never_falls(parts[0]) && is_fixed(parts[1]);
      case multiply: return all_parts() && least(parts[0]) >= 0 && least(parts[1]) >= 0;
      case divide: return never_falls(parts[0]) && is_fixed(parts[1]) && least(parts[1]) > 0;
      case power: return all_parts() && least(parts[0]) > 0 && least(parts[1]) >= 0;
      default: return false;
    }
  }

 private:
  /// True if it names no field. It may use `i`.
  bool is_fixed(const format::Node& node) const {
    bool fixed = true;
    expr::for_each_name(node, [&](const format::Node& name) {
      fixed = fixed && spec_.binding(name).to >= format::Binding::To::position;
    });
    return fixed;
  }

  bool is_the_size(const format::Node& name) const { return spec_.binding(name).item == size_; }

  expr::Wide least(const format::Node& node) const {
    return format::Estimator(nothing_known_).of(node).low;
  }

  const format::Spec& spec_;
  int size_;
  format::Frame nothing_known_;
};

}  // namespace

int ordering_size(const format::Spec& spec) {
  const auto is_size = [](const format::Item& item) { return item.is_size || item.free_length; };
  const auto has_choice = [](const format::Line& line) { return line.column != format::none; };
  const auto found = std::ranges::find_if(spec.items, is_size);
  if (std::ranges::count_if(spec.items, is_size) != 1 || found->repeat != format::none ||
      std::ranges::any_of(spec.lines, has_choice)) {
    return format::none;
  }
  const int size = spec.index_of(*found);
  const SizeTrend trend(spec, size);
  const auto length_follows = [&](const format::Item& item) {
    return !item.is_sequence || item.free_length || trend.never_falls(item.longest);
  };
  const auto count_follows = [&](const format::Repeat& repeat) {
    return trend.never_falls(repeat.count);
  };
  const bool orders = std::ranges::all_of(spec.items, length_follows) &&
                      std::ranges::all_of(spec.repeats, count_follows);
  return orders ? size : format::none;
}

}  // namespace upsolve::generate
