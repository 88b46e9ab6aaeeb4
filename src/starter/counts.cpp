#include "starter/counts.h"

#include <algorithm>
#include <cstdint>
#include <limits>

#include "format/model/domain.h"

namespace upsolve::starter {

using format::Binding;
using format::Kind;
using format::Node;
using format::Wide;

void Counts::refuse(const Node& node) const {
  throw Error(msg("upsolve cannot put this count into a program"), spec_.source, node.span,
              msg("give --format a copy of the format that has a simpler count here"));
}

std::string Counts::number(Wide value) const {
  // C++ has no literal for the least 64-bit integer.
  if (value <= std::numeric_limits<std::int64_t>::min() && syntax_.code == Code::cpp) {
    return "INT64_MIN";
  }
  const std::int64_t clamped = format::to_64_bits(value);
  const bool needs_suffix = syntax_.code == Code::java && clamped != static_cast<int>(clamped);
  return fmt::format("{}{}", clamped, needs_suffix ? "L" : "");
}

std::string Counts::operand(const Node& node) const {
  const bool is_compound = (node.kind >= Kind::negate && node.kind <= Kind::power) ||
                           (node.kind == Kind::number && node.value < 0) ||
                           (node.kind == Kind::name && spec_.binding(node).to == Binding::To::row);
  return is_compound ? "(" + code(node) + ")" : code(node);
}

std::string Counts::call(std::string_view function, const Node& node) const {
  std::string result = code(node.children[0]);
  if (node.children.size() == 1) return fmt::format("{}({})", function, result);
  for (std::size_t at = 1; at < node.children.size(); ++at) {
    result = fmt::format("{}({}, {})", function, result, code(node.children[at]));
  }
  return result;
}

std::optional<Wide> Counts::least(const Node& node) const {
  if (node.kind == Kind::number) return node.value;
  if (node.kind == Kind::len) return 0;
  if (const int item = spec_.field_of(node); item != format::none) {
    return spec_.items[item].possible_values.low;
  }
  if (node.children.size() != 2) return std::nullopt;
  const auto left = least(node.children[0]);
  const auto right = least(node.children[1]);
  if (!left || !right) return std::nullopt;
  if (node.kind == Kind::add) return *left + *right;
  if (node.kind == Kind::subtract && node.children[1].kind == Kind::number) return *left - *right;
  return node.kind == Kind::multiply && std::min(*left, *right) >= 0 ? std::optional<Wide>(0)
                                                                     : std::nullopt;
}

/// A format rounds down, as Python does. The others round toward zero.
std::string Counts::division(const Node& node) const {
  const bool is_quotient = node.kind == Kind::divide;
  const bool is_python = syntax_.code == Code::python;
  if (!is_python && (least(node.children[0]) < 0 || least(node.children[1]) < 0)) {
    return call(is_quotient ? "floor_div" : "floor_mod", node);
  }
  return fmt::format("{} {} {}", operand(node.children[0]),
                     !is_quotient ? "%"
                     : is_python  ? "//"
                                  : "/",
                     operand(node.children[1]));
}

std::string Counts::value(const Node& name) const {
  const Binding& binding = spec_.binding(name);
  if (binding.to == Binding::To::row) return variables_.index(binding.repeat) + " + 1";
  if (binding.to != Binding::To::value) refuse(name);
  const Variable& variable = variables_.of_item(binding.item);
  std::string code = variables_.in_row(variable, variable.repeat);
  if (variable.type == Type::integer) return code;
  if (!spec_.items[binding.item].is_text) refuse(name);
  return fmt::format("code_at({}, 0)", code);
}

std::pair<const Variable&, std::string> Counts::list(const Node& name) const {
  const int index = spec_.field_of(name);
  if (index == format::none) refuse(name);
  const format::Item& item = spec_.items[index];
  const Variable& variable = variables_.of_item(index);
  const Binding& binding = spec_.binding(name);
  if (binding.to != Binding::To::rows && !item.is_sequence) refuse(name);
  if (binding.to != Binding::To::rows) return {variable, variables_.in_row(variable, item.repeat)};
  const bool has_gaps = spec_.lines[item.line].alternatives.size() > 1;
  if (binding.repeat != item.repeat || item.is_sequence || item.is_text || has_gaps) refuse(name);
  return {variable, variables_.in_row(variable, spec_.repeats[item.repeat].parent)};
}

std::string Counts::integers(const Node& name) const {
  const auto [variable, code] = list(name);
  if (variable.type != Type::integer) refuse(name);
  return code;
}

std::string Counts::code(const Node& node) const {
  const auto infix = [&](std::string_view sign) {
    return fmt::format("{} {} {}", operand(node.children[0]), sign, operand(node.children[1]));
  };
  const auto is_text = [&] { return spec_.items[spec_.field_of(node.children[0])].is_text; };
  const auto of_list = [&](std::string_view function) {
    return fmt::format("{}({})", function, integers(node.children[0]));
  };
  const bool is_python = syntax_.code == Code::python;
  const bool is_unary = node.children.size() == 1;
  switch (node.kind) {
    case Kind::number: return number(node.value);
    case Kind::name: return value(node);
    case Kind::negate: return "-" + operand(node.children[0]);
    case Kind::add: return infix("+");
    case Kind::subtract: return infix("-");
    case Kind::multiply: return infix("*");
    case Kind::divide:
    case Kind::remainder: return division(node);
    case Kind::power: return is_python ? infix("**") : call("power_of", node);
    case Kind::abs: return call(syntax_.code == Code::java ? "Math.abs" : "abs", node);
    case Kind::isqrt: return call("root_of", node);
    case Kind::gcd: return is_unary ? (refuse(node), "") : call("gcd_of", node);
    case Kind::sum: return is_unary ? of_list(is_python ? "sum" : "sum_of") : (refuse(node), "");
    case Kind::min:
    case Kind::max: {
      const std::string name = node.kind == Kind::min ? "min" : "max";
      if (is_unary) return of_list(is_python ? name : name + "_of");
      if (syntax_.code == Code::cpp) return call(name + "<long long>", node);
      return call(is_python ? name : "Math." + name, node);
    }
    case Kind::len: {
      const std::string code = list(node.children[0]).second;
      return filled(is_text() ? syntax_.text_size : syntax_.list_size, code);
    }
    case Kind::count: {
      const std::string code = list(node.children[0]).second;
      if (node.children.size() != 2) refuse(node);
      const Node& wanted = node.children[1];
      if (!is_text())
        return fmt::format("count_of({}, {})", integers(node.children[0]), this->code(wanted));
      if (wanted.kind != Kind::string && wanted.kind != Kind::number) refuse(node);
      const std::string characters = wanted.kind == Kind::string
                                         ? wanted.text
                                         : std::string(1, static_cast<char>(wanted.value));
      if (characters.size() != 1) refuse(node);
      return fmt::format("count_in({}, {})", code, quoted_text(characters, syntax_.code));
    }
    case Kind::index: {
      const std::string code = list(node.children[0]).second;
      const std::string place = operand(node.children[1]) + " - 1";
      if (is_text()) return fmt::format("code_at({}, {})", code, place);
      return filled(syntax_.element, integers(node.children[0]), place);
    }
    default: refuse(node);
  }
}

}  // namespace upsolve::starter
