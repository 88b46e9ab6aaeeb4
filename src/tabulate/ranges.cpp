#include "tabulate/ranges.h"

#include <algorithm>

#include "base/display.h"
#include "base/strings.h"
#include "expr/evaluate.h"
#include "expr/parser.h"

namespace upsolve::tabulate {
namespace {

constexpr std::int64_t largest_bound = 1'000'000'000'000'000'000;

class EarlierParameters : public expr::Environment {
 public:
  explicit EarlierParameters(const pattern::Point& point) : point_(point) {}
  expr::Wide number(const expr::Node& name) const override { return point_[name.slot]; }

 private:
  const pattern::Point& point_;
};

std::int64_t bound_at(const expr::Node& bound, const Source& source, const pattern::Point& point) {
  try {
    const expr::Wide value = expr::evaluate(bound, EarlierParameters(point));
    if (value >= -largest_bound && value <= largest_bound) return static_cast<std::int64_t>(value);
  } catch (const expr::EvaluationError& error) {
    throw Error(error.report(), source, error.span);
  }
  throw Error(msg("a bound must be between -10^18 and 10^18"), source, bound.span,
              msg("ask for a far value with --at"));
}

/// Beyond 64 bits, only sums, differences and products can be worked out.
std::optional<pattern::Integer> far_bound(const expr::Node& bound, const pattern::FarPoint& point) {
  using enum expr::Kind;
  if (bound.kind == name) return point[bound.slot];
  if (bound.kind == add || bound.kind == subtract || bound.kind == multiply) {
    const auto left = far_bound(bound.children[0], point);
    const auto right = far_bound(bound.children[1], point);
    if (!left || !right) return std::nullopt;
    if (bound.kind == multiply) return *left * *right;
    return *left + (bound.kind == add ? 1 : -1) * *right;
  }
  bool fits = true;
  expr::for_each_name(bound,
                      [&](const expr::Node& used) { fits &= point[used.slot].fits_slong_p(); });
  if (!fits) return std::nullopt;
  pattern::Point small;
  for (const pattern::Integer& value : point) small.push_back(value.get_si());
  try {
    return pattern::Integer(expr::to_string(expr::evaluate(bound, EarlierParameters(small))));
  } catch (const expr::EvaluationError&) {
    return std::nullopt;
  }
}

}  // namespace

Ranges::Ranges(std::span<const Source> texts) {
  if (texts.size() > limits::table_parameters) {
    throw Error(msg("a table may have at most {} parameters", limits::table_parameters));
  }
  for (const Source& text : texts) read(text);
  pattern::Point start;
  std::size_t visits = 0;
  list(start, visits);
  if (points_.empty()) throw Error(msg("these ranges hold no values"));
}

void Ranges::read(const Source& source) {
  const Message hint = msg("write a range as in --for n=1..30");
  expr::Scanner scanner(source);
  const Span name_span = scanner.next_span();
  const std::string name(scanner.peek_word());
  if (name.empty() || name[0] == '_') scanner.fail_expected(msg("the name of a parameter"), hint);
  if (std::ranges::count(names_, name) > 0) {
    scanner.fail(name_span, msg("{} is given more than once", name));
  }
  scanner.word();
  if (!scanner.accept("=")) scanner.fail_expected(verbatim("\"=\""), hint);
  Range range{source, expr::parse_arithmetic(scanner)};
  range.high = scanner.accept("..") ? expr::parse_arithmetic(scanner) : range.low;
  if (!scanner.at_end()) scanner.fail_expected(msg("the end of the range"), hint);

  bool is_constant = true;
  for (expr::Node* bound : {&range.low, &range.high}) {
    expr::for_each_name(*bound, [&](expr::Node& used) {
      const auto found = std::ranges::find(names_, used.text);
      if (found == names_.end()) {
        scanner.fail(
            used.span, msg("'{}' is not an earlier parameter", used.text),
            msg("a bound may use the parameters before it, as in --for n=0..9 --for k=0..n"));
      }
      used.slot = static_cast<int>(found - names_.begin());
      is_constant = false;
    });
  }
  if (is_constant && bound_at(range.low, source, {}) > bound_at(range.high, source, {})) {
    scanner.fail(scanner.span_from(range.low.span.offset), msg("this range is empty"));
  }
  names_.push_back(name);
  ranges_.push_back(std::move(range));
}

/// Adds the points that begin with `start`. Empty ranges count as visits, so this always ends soon.
void Ranges::list(pattern::Point& start, std::size_t& visits) {
  const bool is_full = start.size() == ranges_.size() && points_.size() == limits::table_points;
  if (is_full || ++visits > limits::table_parameters * limits::table_points) {
    throw Error(msg("a table may have at most {} values", with_commas(limits::table_points)),
                msg("ask for a far value with --at"));
  }
  if (start.size() == ranges_.size()) {
    points_.push_back(start);
    return;
  }
  const Range& range = ranges_[start.size()];
  const std::int64_t high = bound_at(range.high, range.source, start);
  for (std::int64_t value = bound_at(range.low, range.source, start); value <= high; ++value) {
    start.push_back(value);
    list(start, visits);
    start.pop_back();
  }
}

std::vector<Ranges::Relation> Ranges::relations() const {
  std::vector<Relation> found;
  for (std::size_t i = 0; i < ranges_.size(); ++i) {
    for (const expr::Node* bound : {&ranges_[i].low, &ranges_[i].high}) {
      bool relates = false;
      expr::for_each_name(*bound, [&](const expr::Node&) { relates = true; });
      if (relates) found.push_back({i, bound == &ranges_[i].high, bound, &ranges_[i].source});
    }
  }
  return found;
}

std::optional<bool> Ranges::keeps_relations(const pattern::FarPoint& point) const {
  bool is_known = true;
  for (const Relation& relation : relations()) {
    const std::optional<pattern::Integer> limit = far_bound(*relation.bound, point);
    const pattern::Integer& value = point[relation.parameter];
    if (limit && (relation.is_upper ? value > *limit : value < *limit)) return false;
    is_known = is_known && limit;
  }
  return is_known ? std::optional(true) : std::nullopt;
}

std::string point_text(std::span<const std::string> names, const pattern::FarPoint& point) {
  constexpr std::size_t most_digits = 40;
  std::vector<std::string> parts;
  parts.reserve(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    parts.push_back(names[i] + " = " + abridged(point[i].get_str(), most_digits));
  }
  return join(parts, ", ");
}

}  // namespace upsolve::tabulate
