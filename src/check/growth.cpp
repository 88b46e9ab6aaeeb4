#include "check/growth.h"

namespace upsolve::check {
namespace {

/// Halvings of the size, and for a program that is slow in its values, powers of ten.
std::vector<Blueprint> smaller_blueprints(const format::Format& format, const Candidate& slow) {
  std::vector<Blueprint> blueprints;
  Blueprint blueprint = *slow.blueprint;
  if (!format.has_sizes()) {
    for (std::uint64_t magnitude = 100'000; magnitude <= 100'000'000'000; magnitude *= 10) {
      blueprint.options.magnitude = magnitude;
      blueprints.push_back(blueprint);
    }
    return blueprints;
  }
  const std::size_t size = format::size_of(format, *slow.parsed);
  for (int halvings = 5; halvings >= 1; --halvings) {
    blueprint.options.size = size >> halvings;
    if (size >> halvings > 0) blueprints.push_back(blueprint);
  }
  return blueprints;
}

}  // namespace

std::vector<GrowthRow> measure_growth(Session& session, const Candidate& slow) {
  if (!slow.blueprint) return {};
  const format::Format& format = *session.problem.format;
  std::vector<GrowthRow> rows;
  for (const Blueprint& blueprint : smaller_blueprints(format, slow)) {
    Candidate smaller;
    try {
      smaller = generate_candidate(format, blueprint);
    } catch (const Error&) {
      continue;
    }
    const std::string size = format::describe_size(format, *smaller.parsed);
    if (smaller.text == slow.text || (!rows.empty() && rows.back().size == size)) continue;
    const Finding finding = session.examine(smaller, {.cold = true});
    if (finding.refusal) continue;
    const auto scale = blueprint.options.magnitude.value_or(0);
    rows.push_back({size, static_cast<double>(format.has_sizes() ? *blueprint.options.size : scale),
                    finding.outcome.cpu_seconds, finding.verdict == Verdict::time_limit});
    if (rows.back().over_limit) break;
  }
  return rows;
}

}  // namespace upsolve::check
