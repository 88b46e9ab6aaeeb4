#include "check/submission.h"

#include <algorithm>
#include <utility>

#include "check/check.h"
#include "check/failure/saved.h"
#include "check/verdict/expectation_tally.h"

namespace upsolve::check {
namespace {

Task without_sanitizers(Task task) {
  task.options.sanitize = false;
  return task;
}

/// Sets what `result` says about the expectation. `doubt` is why a pass may mean nothing.
void compare_with_expectation(const ExpectationTally& tally,
                              const problem::Expectation& expectation, const Message& doubt,
                              SubmissionReport& result) {
  const Report& report = result.report;
  const problem::ResultRule* const unmet = tally.unmet_rule();
  const auto decide = [&](Expected expected, Message cause = {}) {
    result.expected = expected;
    result.cause = std::move(cause);
  };
  if (report.verdict == Verdict::undecided) {
    decide(Expected::unknown, report.message);
  } else if (expectation.rules.empty()) {
    decide(Expected::nothing);
  } else if (report.verdict == Verdict::compile_error &&
             (tally.forbidden_test() || unmet != nullptr)) {
    decide(Expected::no, msg("it does not compile"));
  } else if (tally.forbidden_test()) {
    decide(Expected::no, msg("{} on {}, which the package does not permit",
                             verdict_words(report.verdict), report.failure->run.origin));
  } else if (!doubt.empty() && (unmet != nullptr || !report.failure)) {
    decide(Expected::unknown, doubt);
  } else if (unmet == nullptr) {
    decide(Expected::yes);
  } else {
    decide(Expected::no,
           unmet->tests.empty()
               ? msg("no test gives the verdict that the package requires")
               : msg("no test of {} gives the verdict that the package requires", unmet->tests));
  }
}

Message doubt_about_tests(const Task& task, const Report& report, const ExpectationTally& tally) {
  if (report.verdict == Verdict::compile_error) return {};
  const auto is_unjudged = [](const Run& run) { return run.test_verdict() == Verdict::undecided; };
  if (const auto run = std::ranges::find_if(report.tests, is_unjudged); run != report.tests.end()) {
    return msg("the output on {} could not be judged", run->origin);
  }
  const std::size_t tests = task.problem.examples.size() + task.problem.tests_left_out;
  if (tally.is_settled() || report.tests.size() >= tests) return {};
  return msg("only {} of the {} tests were run", report.tests.size(), tests);
}

SubmissionReport run_package_tests(Task task, const problem::Expectation& expectation,
                                   ExpectationTally& tally) {
  task.options.failures = task.options.former_failures = "";
  task.options.stops_testing = [&](const Label& test, Verdict verdict) {
    tally.add(test.english(), verdict);
    return tally.is_settled();
  };
  SubmissionReport result{test(task, std::nullopt)};
  Report& report = result.report;
  if (report.verdict == Verdict::compile_error) {
    tally.add("", report.verdict);
  } else if (const auto deciding = tally.deciding_test()) {
    report.failure = Failure{.run = report.tests.at(*deciding)};
    report.verdict = report.failure->run.verdict;
  }
  compare_with_expectation(tally, expectation, doubt_about_tests(task, report, tally), result);
  // A package's tests may be hundreds of megabytes, and there is a report for each solution.
  for (Run& run : report.tests) {
    run = {.verdict = run.verdict,
           .origin = run.origin,
           .compared = run.compared,
           .seconds = run.seconds,
           .peak_bytes = run.peak_bytes};
  }
  return result;
}

void shrink_and_save(const Task& task, Report& report) {
  Run& run = report.failure->run;
  try {
    // Shrinking an input that is only too slow would take long, and tell nothing.
    if (run.verdict != Verdict::time_limit) {
      Report shrunk = shrink(task, {run.origin, run.input});
      if (shrunk.failure && shrunk.failure->saved && shrunk.failure->run.verdict == run.verdict) {
        report.failure = std::move(shrunk.failure);
        return;
      }
    }
  } catch (const Error& error) {
    report.notes.push_back(msg("the failing test is not shrunk: {}", error.message()));
  }
  try {
    report.failure->saved = save_failure(task.options.failures, run.input, run.expected);
  } catch (const Error& error) {
    report.notes.push_back(msg("the failure is not saved: {}", error.message()));
  }
}

Report search_beyond_tests(const Task& task) {
  problem::Problem problem = task.problem;
  std::erase_if(problem.examples, [](const problem::Example& test) { return !test.is_sample; });
  return check({problem, task.program, task.settings, task.options, task.machine});
}

}  // namespace

SubmissionReport test_submission(const Task& task, const problem::Expectation& expectation) {
  ExpectationTally tally(expectation);
  return run_package_tests(without_sanitizers(task), expectation, tally);
}

SubmissionReport check_submission(const Task& task, const problem::Expectation& expectation) {
  const Task plain = without_sanitizers(task);
  ExpectationTally tally(expectation);
  SubmissionReport result = run_package_tests(plain, expectation, tally);
  Report& report = result.report;
  if (report.verdict == Verdict::undecided || report.verdict == Verdict::compile_error)
    return result;
  if (report.failure) {
    shrink_and_save(plain, report);
    return result;
  }
  if (!task.problem.format && task.problem.generators.empty()) return result;

  Report searched = search_beyond_tests(plain);
  if (!searched.failure) {
    if (searched.verdict == Verdict::undecided) {
      report.notes.push_back(msg("the search beyond the package's tests: {}", searched.message));
    }
    report.cases += searched.cases;
    report.runs += searched.runs;
    return result;
  }
  const bool passed_all = doubt_about_tests(plain, report, tally).empty();
  searched.tests = std::move(report.tests);
  report = std::move(searched);
  if (report.verdict != Verdict::undecided) {
    report.verdict = report.failure->run.verdict;
    if (passed_all)
      report.notes.push_back(msg("it passes the package's tests, so they miss this failure"));
    tally.add("", report.verdict);
  }
  compare_with_expectation(tally, expectation, {}, result);
  return result;
}

}  // namespace upsolve::check
