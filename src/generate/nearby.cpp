#include "generate/nearby.h"

#include <algorithm>

#include "generate/generate.h"
#include "generate/list/case_lister.h"
#include "generate/pack.h"
#include "generate/repair/rebuilder.h"

namespace upsolve::generate {
namespace {

using format::Measure;

/// Looks ahead from the start of a case, where no value is known yet.
class BoundFinder final : public LookaheadWalker {
 public:
  using LookaheadWalker::LookaheadWalker;

  std::int64_t lowered(const Measure& measure) {
    const Item& item = spec_.items[measure.field.index];
    if (item.repeat != none) return measure.bound;
    const Domain domain = item.is_sequence ? plain_domain(item.possible_lengths.low, measure.bound)
                                           : whole_domain(item);
    return extreme_feasible(item, domain, /*least=*/false, always).value_or(measure.bound);
  }

 private:
  bool line(const Line& /*line*/) override { return false; }
};

/// A widening at which the lister meets every value whose complexity is at most `greatest`.
int widening_for(Wide greatest) {
  int widening = 0;
  while (widening < CaseLister::widest && Wide{CaseLister::narrowest} << widening <= greatest) {
    ++widening;
  }
  return widening;
}

/// Whether every input that is as short as `input` has exactly one case.
bool only_single_cases(const Format& format, const Input& input, Wide fewest_in_case) {
  const std::optional<format::Tests>& tests = format.spec().tests;
  if (!tests) return true;
  if (input.cases.size() != 1 || tests->fewest != 1) return false;
  const Wide own = count_tokens(format, input) - count_tokens(format, Input());
  return tests->most == 1 || own < 2 * fewest_in_case;
}

std::optional<Input> edited(const Format& format, Input input, const Measure& measure,
                            std::int64_t value) {
  Rebuilder rebuilder(format.spec());
  Packer packer(format);
  for (Case& next : input.cases) {
    Column& column = next.columns[measure.field.index];
    if (measure.kind != Measure::Kind::length) {
      std::ranges::fill(column.numbers, value);
    } else if (column.ends.size() == 1 && value < std::ssize(column)) {
      column.ends[0] = static_cast<std::uint32_t>(value);
      column.numbers.resize(std::min<std::size_t>(column.numbers.size(), value));
      column.text.resize(std::min<std::size_t>(column.text.size(), value));
    }
    if (rebuilder.rebuild(next)) packer.add(rebuilder.frame().data);
  }
  if (packer.size() == 0) return std::nullopt;
  return packer.take();
}

std::optional<Input> generated_like(const Format& format, const Input& input, std::int64_t size) {
  Wide magnitude = 1;
  for (const Case& next : input.cases) {
    for (const Column& column : next.columns) {
      for (const Wide value : column.numbers) magnitude = std::max({magnitude, value, -value});
    }
  }
  try {
    return generate_input(format, 0,
                          {.size = size,
                           .magnitude = static_cast<std::uint64_t>(magnitude),
                           .cases = Cases::one,
                           .shape = 0,
                           .effort = least_effort})
        .input;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

std::vector<Measure> feasible_measures(const Format& format) {
  std::vector<Measure> measures = measures_of(format);
  BoundFinder finder(format.spec());
  for (Measure& measure : measures) {
    const bool is_size =
        measure.kind == Measure::Kind::size || measure.kind == Measure::Kind::length;
    if (is_size) measure.bound = finder.lowered(measure);
  }
  return measures;
}

std::optional<std::vector<Input>> simpler_inputs(const Format& format, const Input& input,
                                                 std::size_t most) {
  // About a hundredth of a second.
  std::int64_t steps_left = 200'000;
  CaseLister lister(format.spec());
  const Wide fewest = Estimator(lister.frame()).tokens_of(format.spec().body).low;
  if (!only_single_cases(format, input, fewest)) return std::nullopt;
  const auto own =
      static_cast<std::int64_t>(count_tokens(format, input) - count_tokens(format, Input()));

  std::vector<Input> found;
  for (std::int64_t tokens = to_64_bits(fewest); tokens <= own; ++tokens) {
    // Among inputs of its own length, no value of a simpler one is above the total of `input`.
    const int widening =
        tokens < own ? CaseLister::widest : widening_for(total_complexity(format, input));
    lister.start({.tokens = tokens, .widening = widening});
    while (lister.next(steps_left)) {
      Input next{{lister.frame().data}};
      if (simpler(format, next, input)) found.push_back(std::move(next));
      if (found.size() > most) return std::nullopt;
    }
    if (steps_left <= 0 || lister.beyond().undefined) return std::nullopt;
  }
  std::ranges::sort(found, [&](const Input& a, const Input& b) { return simpler(format, a, b); });
  return found;
}

std::optional<Input> resized(const Format& format, const Input& input, const Measure& measure,
                             std::int64_t value) {
  const auto fits = [&](std::optional<Input>& made) {
    return made && format::measure({&measure, 1}, *made).front() == value && pad(format, *made);
  };
  if (measure.kind == Measure::Kind::cases || value < 0 || value > measure.bound) {
    return std::nullopt;
  }
  if (std::optional<Input> made = edited(format, input, measure, value); fits(made)) return made;
  if (measure.kind == Measure::Kind::parameter) return std::nullopt;
  if (std::optional<Input> made = generated_like(format, input, value); fits(made)) return made;
  return std::nullopt;
}

}  // namespace upsolve::generate
