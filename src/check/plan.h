#pragma once

#include <memory>
#include <vector>

#include "check/stage.h"

namespace upsolve::check {

/// A stage, and its part in the search.
struct Turn {
  enum class Role {
    opening,  ///< Runs to its end when it is first reached, whatever the budget.
    probe,    ///< Runs to its end when it is first reached, within the budget.
    shared,
    proof,  ///< Shared, and lists every input in order.
  };

  std::unique_ptr<Stage> stage;  ///< Null once it is finished.
  Origin origin = Origin::random;
  Role role = Role::shared;
  double share = 0;
  bool sanitized = false;

  double spent = 0;
  std::size_t jobs = 0;
  std::size_t barren_jobs = 0;  ///< Those that gave no input.
};

/// The stages that suit the session's problem, in the order in which they take turns.
std::vector<Turn> plan_search(Session& session, Reach& reach,
                              const std::vector<Candidate>& samples);

/// The number of legal inputs, if they are so few that trying them all is the best use of the
/// budget.
std::optional<std::size_t> few_inputs(const format::Format& format);

}  // namespace upsolve::check
