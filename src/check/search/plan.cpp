#include "check/search/plan.h"

#include <algorithm>

#include "generate/enumerate.h"

namespace upsolve::check {
namespace {

using Plan = std::vector<PlannedStage>;

/// About what the weights of a plan add up to, for a problem with a format.
constexpr double usual_total_weight = 150;

void plan_from_format(Plan& plan, const Task& task) {
  const problem::Problem& problem = task.problem;
  const format::Format& format = *problem.format;
  const auto add_random = [&](double weight, Band band) {
    plan.push_back({StageKind::random, weight, band});
  };
  plan.push_back({StageKind::every_input, 15});
  // A fault that shows only in a first or only case is hidden when cases are packed.
  if (format.has_tests()) plan.push_back({StageKind::small_alone, 3});
  const bool asks_reference = problem.reference && judges_by_answers(problem);
  const bool may_be_slow =
      format.has_sizes() && asks_reference && !problem.reference->reaches_full_size();
  if (may_be_slow) plan.push_back({StageKind::reach_probe, unlimited});
  add_random(10, {.least = 1, .most = 5});
  if (format.has_tests()) {
    add_random(3, {.least = 1, .most = 12, .packing = Packing::single});
    add_random(3, {.least = 2, .most = 12, .packing = Packing::pair});
  }
  add_random(12, {.least = 6, .most = 12});
  if (format.has_sizes()) {
    add_random(8, {.least = 13, .most = 50});
    add_random(4, {.least = 51, .most = 400});
    add_random(4, {.least = 401, .most = largest_random_size});
  }
  add_random(10, {.least = 3, .most = 20, .mode = generate::Mode::slight_change});
  plan.push_back({StageKind::grown, task.uses_traces() ? 6.0 : 14.0});
  plan.push_back({StageKind::full_size, 30});
  plan.push_back({StageKind::hacks, 12});
  if (may_be_slow && !task.options.cases) plan.push_back({StageKind::frontier, 30});
}

/// `plan`, with each of its inputs run in a second way.
Plan rechecked(Plan plan, Recheck recheck) {
  for (PlannedStage& stage : plan) stage.recheck = recheck;
  return plan;
}

Plan cases_alone_plan() {
  return rechecked({{StageKind::random, 8, {.least = 2, .most = 12, .packing = Packing::pair}},
                    {StageKind::random, 8, {.least = 1, .most = 8}},
                    {StageKind::random, 4, {.least = 9, .most = 400}},
                    {StageKind::every_input, 4}},
                   Recheck::cases_alone);
}

/// A little of each kind of input, to learn which lines never run.
Plan traced_plan(bool generates) {
  Plan plan = {{StageKind::samples}, {StageKind::generators, 3}, {StageKind::test_data, 3}};
  if (generates) {
    plan.push_back({StageKind::every_input, 1});
    plan.push_back({StageKind::random, 1, {.least = 1, .most = 50}});
    plan.push_back({StageKind::full_size, 3});
  }
  return rechecked(std::move(plan), Recheck::traced);
}

Plan sanitized_plan(bool generates, bool grows) {
  Plan plan = {{StageKind::saved}, {StageKind::samples}, {StageKind::generators, 10}};
  if (generates) {
    plan.push_back({StageKind::every_input, 4});
    plan.push_back({StageKind::random, 4, {.least = 1, .most = 30}});
    // An overflow, or an array one too short, may show only at full size and change no output.
    plan.push_back({StageKind::full_size, 6});
  }
  if (grows) plan.push_back({StageKind::grown, generates ? 1.0 : 6.0});
  plan.push_back({StageKind::test_data, 10});
  for (PlannedStage& stage : plan) stage.sanitized = true;
  return plan;
}

Plan narrow_long_plan(bool generates) {
  Plan plan = {{StageKind::saved}, {StageKind::samples}, {StageKind::generators, 4}};
  if (generates) {
    plan.push_back({StageKind::every_input, 1});
    plan.push_back({StageKind::random, 2, {.least = 1, .most = 30}});
    plan.push_back({StageKind::full_size, 4});
  }
  plan.push_back({StageKind::test_data, 4});
  return rechecked(std::move(plan), Recheck::narrow_long);
}

/// True if its build may end late, or if a few slow runs at full size may take all of its time.
bool may_be_starved(const PlannedStage& stage) {
  return stage.needs_traces() || stage.kind == StageKind::frontier ||
         stage.kind == StageKind::random || stage.kind == StageKind::every_input;
}

Quota quota_for(const Task& task, const PlannedStage& stage, const SearchFacts& facts) {
  constexpr Minimum everything = {.jobs = all_jobs};
  const bool counted = task.options.cases.has_value();
  Quota quota{.share = stage.weight / usual_total_weight, .new_cases = stage.is_plain()};
  // A proof should hold in every way of running. Each may take the whole budget again.
  const Minimum for_proof = {
      .jobs = all_jobs, .overtime = counted ? unlimited : 1, .whole_jobs = facts.inputs_tried};
  if (stage.recheck == Recheck::fresh) {
    if (facts.all_tried && facts.needs_fresh_runs) quota.at_end = for_proof;
    return quota;
  }
  if (stage.recheck == Recheck::zero_filled) {
    if (facts.all_tried) quota.at_end = for_proof;
    return quota;
  }
  if (stage.kind == StageKind::saved || stage.kind == StageKind::samples) {
    quota.at_once = quota.at_end = everything;
    return quota;
  }
  // Each stage gets a job for each thread, even if the program is so slow that the first ones use
  // up the time.
  if (!counted && task.options.budget > 0) quota.at_once = {.jobs = task.options.jobs};

  if (stage.kind == StageKind::every_input && facts.few_inputs && !stage.needs_traces()) {
    // With this factor the list gets four fifths of the time.
    constexpr double proof_factor = 25;
    quota.share *= proof_factor;
    // The count allows every input, so no other stage may use it up first.
    if (counted) quota = {.at_once = everything, .new_cases = quota.new_cases};
  }

  if (stage.kind == StageKind::grown && facts.legal_inputs_are_rare) {
    // With this factor, growing gets about two thirds of the time.
    constexpr double growth_factor = 30;
    quota.share *= growth_factor;
  }

  if (facts.all_tried && stage.needs_traces()) {
    // No proof needs these, but they show whether any input reaches a line.
    constexpr double share_for_all_traces = 0.1;
    if (stage.kind == StageKind::every_input) quota.at_end = {.share = share_for_all_traces};
  } else if (facts.all_tried) {
    // For the sanitizers, the stage with zeros runs every input.
    if (stage.kind == StageKind::every_input && !stage.sanitized) quota.at_end = for_proof;
  } else if (!stage.is_plain() || (!counted && may_be_starved(stage))) {
    // They still get half of their usual share.
    quota.at_end = {.share = std::min(quota.share, stage.weight / usual_total_weight) / 2};
  } else if (stage.kind == StageKind::generators && !counted) {
    quota.at_end = {.jobs = task.options.budget > 0 ? least_inputs_for_a_pass : 0, .overtime = 2};
  } else if (stage.kind == StageKind::full_size && !counted) {
    // The first shapes are those that most often break a time limit.
    constexpr std::size_t main_shapes = 8;
    quota.at_end = {.jobs = std::min(main_shapes, generate::shape_count(*task.problem.format)),
                    .overtime = 0.5};
  } else if (stage.kind == StageKind::hacks && !counted) {
    quota.at_end = {.jobs = task.options.budget > 0 ? all_jobs : 0, .overtime = 0.25};
  }
  return quota;
}

}  // namespace

Plan plan_search(const Task& task, const Builds& builds) {
  const bool generates = task.problem.format && !task.problem.validators_incomplete;
  Plan plan = {{StageKind::saved}, {StageKind::samples}, {StageKind::generators, 60}};
  // Without a format, nothing but a validator says that a changed input is legal.
  const bool grows =
      generates || (!task.problem.validators.empty() && !task.problem.validators_incomplete);
  if (generates) plan_from_format(plan, task);
  plan.push_back({StageKind::test_data, 60});
  if (grows && !generates) plan.push_back({StageKind::grown, 40});
  const auto append = [&](const Plan& more) { plan.insert(plan.end(), more.begin(), more.end()); };
  if (generates && compares_cases_alone(task.problem)) append(cases_alone_plan());
  if (task.uses_sanitizers()) append(sanitized_plan(generates, grows));
  if (builds.depends_on_width_of_long()) append(narrow_long_plan(generates));
  if (task.uses_traces()) append(traced_plan(generates));
  if (task.uses_traces() && grows) plan.push_back({StageKind::guided, 12});
  // These two run only for a proof.
  if (generates && task.uses_sanitizers()) {
    plan.push_back(
        {.kind = StageKind::every_input, .sanitized = true, .recheck = Recheck::zero_filled});
  }
  if (generates) plan.push_back({.kind = StageKind::every_input, .recheck = Recheck::fresh});
  return plan;
}

double effort_for(const Options& options) {
  // A dozen stages may each fail to make an input, and the search should still end about on time.
  constexpr double budget_for_full_effort = 30;
  if (options.cases) return 1;
  return std::clamp(options.budget / budget_for_full_effort, generate::least_effort, 1.0);
}

bool has_few_inputs(const Task& task) {
  // About what a C++ program gets through in the default budget.
  constexpr std::uint64_t most_inputs = 50'000;
  constexpr std::size_t most_tokens = 500'000;
  if (!task.problem.format || task.problem.format->has_tests()) return false;
  const format::Format& format = *task.problem.format;
  const std::uint64_t allowed = std::min(most_inputs, task.options.cases.value_or(most_inputs));
  const auto most_steps =
      static_cast<std::int64_t>(effort_for(task.options) * generate::Enumerator::steps_in_a_second);
  generate::Enumerator enumerator(format, most_steps);
  std::size_t tokens = 0;
  for (std::uint64_t count = 0; count <= allowed && tokens <= most_tokens; ++count) {
    const std::optional<format::Input> input = enumerator.next();
    if (!input) return enumerator.complete();
    if (enumerator.steps() > most_steps) break;
    throw_if_stopped(task);
    tokens += format::count_tokens(format, *input);
  }
  return false;
}

std::vector<Quota> quotas_for(const Task& task, const Plan& plan, const SearchFacts& facts) {
  std::vector<Quota> quotas;
  quotas.reserve(plan.size());
  for (const PlannedStage& stage : plan) quotas.push_back(quota_for(task, stage, facts));
  return quotas;
}

}  // namespace upsolve::check
