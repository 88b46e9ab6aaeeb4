#include "generate/pack.h"

#include <algorithm>
#include <utility>

#include "generate/enumerate.h"
#include "generate/generate.h"
#include "generate/repair/rebuilder.h"

namespace upsolve::generate {
namespace {

/// The value of a cost that needs no walk: a single value's name, or a string's length.
std::optional<Wide> plain_cost(const Spec& spec, const Node& cost, const Case& data) {
  const int item = spec.field_of(cost.kind == Kind::len ? cost.children[0] : cost);
  if (item == none) return std::nullopt;
  const Column& column = data.columns[item];
  return cost.kind == Kind::len ? static_cast<Wide>(column.size()) : column.at(0);
}

std::size_t fewest_cases_in(const Format& format) {
  return format.spec().tests ? format.spec().tests->fewest : 1;
}

Case padding_case(const Format& format) {
  std::optional<Input> simplest = Enumerator(format).next();
  if (!simplest) simplest = generate_input(format, 0, {.size = 0, .cases = Cases::one}).input;
  return std::move(simplest->cases[0]);
}

}  // namespace

Packer::Packer(Format format)
    : format_(std::move(format)),
      spent_(format_.spec().sum_limits.size()),
      padding_costs_(spent_) {}
Packer::Packer(Packer&&) noexcept = default;
Packer& Packer::operator=(Packer&&) noexcept = default;
Packer::~Packer() = default;

Packer Packer::with_room_for_padding(const Format& format) {
  Packer packer(format);
  if (fewest_cases_in(format) <= 1 || packer.spent_.empty()) return packer;
  Packer only_padding(format);
  if (Case padding = padding_case(format); only_padding.add(padding))
    packer.padding_costs_ = only_padding.spent_;
  return packer;
}

bool Packer::add(Case& next) {
  const Spec& spec = format_.spec();
  const std::size_t most = spec.tests ? spec.tests->most : 1;
  if (size() >= std::min(most, most_cases(spec))) return false;
  std::vector<Wide> spent = spent_;
  const std::size_t padding = std::max(fewest_cases_in(format_), size() + 1) - (size() + 1);
  bool walked = false;
  for (std::size_t index = 0; index < spent.size(); ++index) {
    const SumLimit& sum_limit = spec.sum_limits[index];
    std::optional<Wide> cost = plain_cost(spec, sum_limit.cost, next);
    if (!cost) {
      if (!rebuilder_) rebuilder_ = std::make_unique<Rebuilder>(spec);
      if (!std::exchange(walked, true) && !rebuilder_->rebuild(next)) return false;
      cost = rebuilder_->frame().value(sum_limit.cost);
    }
    const Wide kept_free = padding_costs_[index] * static_cast<Wide>(padding);
    if (*cost > sum_limit.limit - spent[index] - kept_free) return false;
    spent[index] += *cost;
  }
  spent_ = std::move(spent);
  input_.cases.push_back(std::move(next));
  return true;
}

std::vector<Wide> Packer::room() const {
  std::vector<Wide> room;
  for (const SumLimit& sum_limit : format_.spec().sum_limits)
    room.push_back(sum_limit.limit - spent_[room.size()]);
  return room;
}

Input Packer::take() {
  std::ranges::fill(spent_, 0);
  return std::exchange(input_, {});
}

bool pad(const Format& format, Input& input) {
  const std::size_t fewest = fewest_cases_in(format);
  if (input.cases.size() >= fewest) return true;
  const Case padding = padding_case(format);
  Packer packer(format);
  for (std::size_t index = 0; index < fewest; ++index) {
    Case next = index < input.cases.size() ? input.cases[index] : padding;
    if (!packer.add(next)) return false;
  }
  input = packer.take();
  return true;
}

}  // namespace upsolve::generate
