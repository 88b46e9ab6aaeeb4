#include "check/check.h"

#include <algorithm>
#include <functional>

#include "base/interrupt.h"
#include "check/failure/conclude.h"
#include "check/search/given_inputs.h"
#include "check/search/known.h"
#include "check/search/search.h"
#include "check/verdict/decide.h"

namespace upsolve::check {
namespace {

using Step = std::function<void(Session&)>;

/// What one of the three commands does.
struct Steps {
  Step find_failure;
  Step on_failure;  ///< May be empty.
  bool searches = false;
};

TaskFacts facts_of(const Task& task) {
  const problem::Problem& problem = task.problem;
  const format::Format* format = problem.format.get();
  return {.seed = task.options.seed,
          .has_budget = task.options.cases || task.options.budget > 0,
          .is_timed = !task.options.cases,
          .can_generate = format != nullptr || !problem.generators.empty(),
          .has_test_data = !std::ranges::all_of(problem.examples, &problem::Example::is_sample),
          .can_be_proved = format != nullptr && !format->has_tests() && !format->has_decimals(),
          .reference = problem.reference ? std::optional(problem.reference->name()) : std::nullopt,
          .is_built_in = problem.reference && problem.reference->reaches_full_size() &&
                         !problem.has_changed_rules,
          .has_checker = problem.checker || problem.interactor,
          .has_interactor = problem.interactor != nullptr,
          .has_judge = !problem.judge.empty(),
          .has_map = problem.mapper != nullptr,
          .format_is_from_statement = problem.format_is_from_statement,
          .draft_doubts =
              relies_on_draft(problem) ? std::optional(problem.draft->doubts) : std::nullopt};
}

/// The one place where work begins again. Each cause changes the examiner so that it cannot recur.
void run_steps(Session& session, const Steps& steps) {
  // One for warm runs, one for undefined behaviour in the reference, and a few for its overflows.
  constexpr int most_restarts = 8;
  for (int restarts = 0;; ++restarts) {
    try {
      if (session.ledger.failure() == nullptr) {
        check_parts_on_samples(session);
        steps.find_failure(session);
      }
      if (session.ledger.failure() == nullptr) {
        session.ledger.append(entry::SanitizersLeftOut{session.builds.sanitized_fault()});
      } else if (steps.on_failure) {
        steps.on_failure(session);
      }
      return;
    } catch (const Restart& restart) {
      session.ledger.append(entry::Restarted{restart.cause});
      if (restarts == most_restarts && session.ledger.failure() == nullptr)
        throw Undecided(msg("the reference is wrong in too many ways to judge by"));
      switch (restart.cause) {
        case Restart::Cause::warm_runs_misled: session.examiner.stay_cold(); break;
        case Restart::Cause::reference_overflowed: session.examiner.audit_every_answer(); break;
      }
    }
  }
}

Report carry_out(const Task& task, const Steps& steps) {
  Ledger ledger(facts_of(task));
  for (const Message& note : task.problem.notes) ledger.append(entry::Note{note});
  const std::vector<Candidate> samples = load_samples(task.problem);
  try {
    task.announce(progress::Compiling{});
    Session session(task, ledger, samples, steps.searches);
    run_steps(session, steps);
  } catch (const run::CompileError& error) {
    ledger.append(entry::CompileFailed{error.report()});
    ledger.append(entry::Note{error.hint()});
  } catch (const PartFailure& error) {
    ledger.append(entry::GaveUp{error.report(), error.input, error.advice});
  } catch (const Undecided& error) {
    ledger.append(entry::GaveUp{error.report()});
  } catch (const Error& error) {
    if (ledger.failure() == nullptr) throw;
    ledger.append(entry::GaveUp{error.report()});
  } catch (const Interrupted&) {
    if (ledger.failure() == nullptr) throw;
  } catch (const run::Cancelled&) {
    ledger.append(entry::Cancelled{});
  }
  return decide(ledger);
}

}  // namespace

Report check(const Task& task) {
  problem::Problem problem = task.problem;
  if (problem.draft && !problem.format && problem.generators.empty())
    problem.format = problem.draft->format;
  return carry_out({problem, task.program, task.settings, task.options, task.machine},
                   {.find_failure = search, .on_failure = conclude, .searches = true});
}

Report shrink(const Task& task, const Source& input) {
  const Candidate given = read_candidate(task.problem, input);
  const auto try_input = [&](Session& session) {
    Evidence evidence = try_users_input(session, given);
    if (evidence.trial.failed()) {
      session.record_failure(std::move(evidence));
    } else {
      record_test(session, evidence);
    }
  };
  return carry_out(task, {.find_failure = try_input, .on_failure = conclude});
}

Report test(const Task& task, const std::optional<Source>& input) {
  std::optional<Candidate> given;
  if (input) given = read_candidate(task.problem, *input);
  // A folder's reference may be slow to build, or in a language that is not installed.
  problem::Problem problem = task.problem;
  if (!input && all_answers_known(task)) problem.reference = nullptr;
  const auto try_inputs = [&](Session& session) {
    if (given) {
      record_test(session, try_users_input(session, *given));
    } else {
      test_examples_and_saved(session);
    }
  };
  return carry_out({problem, task.program, task.settings, task.options, task.machine},
                   {.find_failure = try_inputs});
}

}  // namespace upsolve::check
