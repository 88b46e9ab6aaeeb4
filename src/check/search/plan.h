#pragma once

#include <vector>

#include "check/judging/task.h"
#include "check/search/scheduler.h"
#include "check/search/stages/stage.h"

namespace upsolve::check {

enum class StageKind {
  saved,        ///< Failures that earlier searches saved.
  samples,      ///< The statement's examples.
  test_data,    ///< A package's other tests.
  generators,   ///< The problem's own.
  every_input,  ///< In order of simplicity, many cases to a run. This stage can give a proof.
  small_alone,  ///< The same cases, one to a run.
  reach_probe,  ///< Finds how large an input the reference can answer.
  random,
  frontier,  ///< The largest inputs that the reference can answer.
  grown,     ///< Made by changing legal inputs.
  guided,    ///< The same, guided by traces.
  full_size,
  hacks,
};

struct PlannedStage {
  StageKind kind = StageKind::random;
  /// Its share of the budget, beside the other stages' weights.
  double weight = 0;
  Band band = {};  ///< For StageKind::random.
  bool sanitized = false;
  Recheck recheck = Recheck::none;

  /// False if it only compares two ways to run the program.
  bool is_plain() const { return !sanitized && recheck == Recheck::none; }
  bool needs_traces() const { return kind == StageKind::guided || recheck == Recheck::traced; }
};

/// The stages that suit the task, in the order in which they take turns.
std::vector<PlannedStage> plan_search(const Task& task, const Builds& builds);

/// What the search has learnt that changes the stages' quotas.
struct SearchFacts {
  bool few_inputs = false;             ///< Trying every input is the best use of the budget.
  bool all_tried = false;              ///< Every input has been run with the plain build.
  bool legal_inputs_are_rare = false;  ///< Most inputs so far were refused.
  std::size_t inputs_tried = 0;        ///< How many there are, with `all_tried`.
  /// A proof needs a fresh run of each input: no sanitizer looks for uninitialised memory, or warm
  /// runs may differ.
  bool needs_fresh_runs = false;
};

/// How long a stage looks for an input that is hard to make. 1 is a few seconds.
double effort_for(const Options& options);

/// True if the inputs are few enough for SearchFacts::few_inputs. Counting them takes a moment.
bool has_few_inputs(const Task& task);

std::vector<Quota> quotas_for(const Task& task, const std::vector<PlannedStage>& plan,
                              const SearchFacts& facts);

}  // namespace upsolve::check
