#include "cli/render/table_emit_bound.h"

#include <fmt/format.h>

#include <cstdint>
#include <limits>

namespace upsolve::cli {
namespace {

class BoundWriter {
 public:
  BoundWriter(const Source& source, std::span<const std::string> names, bool python)
      : source_(source), names_(names), python_(python) {}

  std::string code(const expr::Node& node) const {
    using enum expr::Kind;
    switch (node.kind) {
      case name: return names_[node.slot];
      case number: return constant(node);
      case negate: return fmt::format("(-{})", code(node.children[0]));
      case add: return infix(node, "+");
      case subtract: return infix(node, "-");
      case multiply: return infix(node, "*");
      case divide: return infix(node, python_ ? "//" : "/");
      case remainder: return infix(node, "%");
      case power: return python_ ? infix(node, "**") : call(node, "power");
      case abs:
      case isqrt: return fmt::format("{}({})", node.text, code(node.children[0]));
      case min:
      case max:
      case gcd: return call(node, node.text);
      default: refuse(node);
    }
  }

 private:
  [[noreturn]] void refuse(const expr::Node& node) const {
    throw Error(msg("upsolve cannot put this bound into a program"), source_, node.span);
  }

  std::string constant(const expr::Node& node) const {
    if (node.value > std::numeric_limits<std::int64_t>::max()) refuse(node);
    const std::string digits = expr::to_string(node.value);
    return python_ && node.value >= 0 ? digits
                                      : fmt::format("{}({})", python_ ? "" : "Int", digits);
  }

  std::string infix(const expr::Node& node, std::string_view sign) const {
    return fmt::format("({} {} {})", code(node.children[0]), sign, code(node.children[1]));
  }

  /// The emitted functions take two values at a time.
  std::string call(const expr::Node& node, std::string_view function) const {
    std::string result = code(node.children[0]);
    for (std::size_t at = 1; at < node.children.size(); ++at)
      result = fmt::format("{}({}, {})", function, result, code(node.children[at]));
    return result;
  }

  const Source& source_;
  std::span<const std::string> names_;
  bool python_;
};

}  // namespace

std::string broken_bound_code(const tabulate::Ranges::Relation& relation,
                              std::span<const std::string> names, bool python) {
  return fmt::format("{} {} {}", names[relation.parameter], relation.is_upper ? ">" : "<",
                     BoundWriter(*relation.source, names, python).code(*relation.bound));
}

}  // namespace upsolve::cli
