#include "check/verdict/decide.h"

#include <algorithm>
#include <limits>

#include "check/verdict/doubts.h"
#include "check/verdict/notes.h"
#include "check/verdict/summary.h"

namespace upsolve::check {
namespace {

void require_some_input(const SearchSummary& search) {
  const Coverage& coverage = search.coverage;
  const std::uint64_t made =
      coverage.small + coverage.random + coverage.full_size + coverage.refused;
  if (made == 0 && search.input_not_made != nullptr) throw Error(*search.input_not_made->cause);
}

/// True if generated inputs had no judge but the program itself.
bool judged_by_itself(const LedgerSummary& summary, const TaskFacts& task) {
  return summary.built.reference_is_the_program && !task.has_checker;
}

/// A format's sizes. If it has none, its single numbers are what makes an input large.
std::vector<Reached> reach_of(const LedgerSummary& summary, const TaskFacts& task) {
  using Kind = format::Measure::Kind;
  const std::vector<format::Measure>& measures = summary.built.measures;
  const SearchSummary& search = summary.search;
  const std::vector<std::int64_t>& compared =
      judged_by_itself(summary, task) ? search.largest_example : search.largest_compared;
  const auto is_size = [](const format::Measure& measure) {
    return measure.kind == Kind::size || measure.kind == Kind::length;
  };
  const bool has_sizes = std::ranges::any_of(measures, is_size);
  std::vector<Reached> reach;
  for (std::size_t i = 0; i < search.largest_run.size(); ++i) {
    const format::Measure& measure = measures[i];
    const std::int64_t largest = search.largest_run[i];
    if (largest == format::unmeasured || (has_sizes && measure.kind == Kind::parameter)) continue;
    // The forms of a line may each have a field of the same name.
    auto size = std::ranges::find(reach, measure.name, &Reached::name);
    if (size == reach.end()) size = reach.insert(size, {.name = measure.name, .run = largest});
    size->run = std::max(size->run, largest);
    size->bound = std::max(size->bound, measure.bound);
    const bool counts_cases =
        measure.kind == Kind::cases && measure.bound < std::numeric_limits<std::int64_t>::max();
    size->falls_short = (is_size(measure) || counts_cases) && size->run < size->bound / 2;
    if (!compared.empty() && compared[i] != format::unmeasured)
      size->compared = std::max(size->compared, std::optional(compared[i]));
  }
  return reach;
}

/// Only a built-in reference and format are known to be right.
Message claim_of_proof(const Coverage& coverage, const TaskFacts& task) {
  const std::string inputs = with_commas(coverage.distinct_small);
  if (task.has_interactor)
    return msg("passed: the interactor accepts the program on all {} inputs", inputs);
  if (task.has_checker)
    return msg("passed: the checker accepts the output on all {} inputs", inputs);
  if (!task.is_built_in)
    return msg("passed: the program agrees with the reference on all {} inputs", inputs);
  return msg("all {} legal inputs passed, which proves the program right", inputs);
}

void describe_pass(const LedgerSummary& summary, const TaskFacts& task, Report& report) {
  if (every_input_passed(summary.search, task)) {
    const std::vector<Message> obstacles = obstacles_to_proof(summary, task);
    report.exhaustive = obstacles.empty();
    if (report.exhaustive) report.message = claim_of_proof(report.coverage, task);
    if (!report.exhaustive)
      report.notes.push_back(msg("this is not a proof, because {}", obstacles.front()));
  }
  for (Message& note : notes_on_pass(summary, task, report))
    report.notes.push_back(std::move(note));
}

bool answers_were_compared(const Report& report, const LedgerSummary& summary,
                           const TaskFacts& task) {
  const Coverage& coverage = report.coverage;
  if (report.verdict == Verdict::undecided && !report.failure_is_in_doubt())
    return coverage.compared > 0;
  if (report.failure)
    return task.reference || task.has_checker || report.failure->run.compared ||
           (coverage.compared > 0 && coverage.uncompared == 0);
  if (judged_by_itself(summary, task))
    return coverage.compared > 0 && coverage.compared <= coverage.examples;
  // Without a reference the examples' answers are still compared, but no generated input's.
  return coverage.compared > 0 && (task.reference || task.has_checker || coverage.uncompared == 0);
}

/// Why work that found no failure is no pass, or nothing.
std::optional<entry::GaveUp> doubt_about(const LedgerSummary& summary, const TaskFacts& task) {
  if (!summary.gave_up.empty()) return *summary.gave_up.back();
  if (summary.cancelled) return {{msg("the work was cancelled")}};
  if (summary.other_answer != nullptr) return summary.other_answer->doubt;
  if (!summary.search.ended) return doubt_about_silence(summary, task);
  require_some_input(summary.search);
  return doubt_about_search(summary, task);
}

/// A draft may have missed a guarantee, so only the user can say whether the input is legal.
void doubt_draft(const TaskFacts& task, Report& report) {
  report.verdict = Verdict::undecided;
  report.message =
      msg("the program fails on an input that may be illegal, since the format is only a draft");
  report.unread = *task.draft_doubts;
}

}  // namespace

Report decide(const Ledger& ledger) {
  LedgerSummary summary = summarise(ledger);
  TaskFacts task = ledger.facts();
  if (summary.built.reference) task.reference = summary.built.reference;
  const SearchSummary& search = summary.search;
  Report report{.cases = search.cases,
                .runs = summary.runs,
                .seed = task.seed,
                .time_limit = summary.built.limits.cpu_seconds,
                .memory_limit_bytes = summary.built.limits.memory_bytes,
                .failure = std::move(summary.failure),
                .coverage = search.coverage,
                .reach = reach_of(summary, task),
                .tests = std::move(summary.tests),
                .notes = std::move(summary.notes)};
  if (search.ended && search.stage_dropped) {
    report.notes.push_back(
        msg("some kinds of input could not be made: {}", search.input_not_made->cause->message()));
  }

  if (summary.compile_failed != nullptr) {
    report.verdict = Verdict::compile_error;
    report.message = summary.compile_failed->compiler_output;
  } else if (report.failure) {
    // A confirmed failure stands, whatever broke after it.
    report.verdict = report.failure->flaky() ? Verdict::flaky : report.failure->run.verdict;
    for (const entry::GaveUp* later : summary.gave_up) {
      const bool is_elsewhere = later->input && *later->input != report.failure->run.input;
      report.notes.push_back(
          is_elsewhere ? msg("after this failure was found, on another input, {}", later->cause)
                       : msg("after this failure was found, {}", later->cause));
      if (!later->advice.empty()) report.notes.push_back(later->advice);
    }
    if (const Message note = note_on_shrinking(*report.failure); !note.empty())
      report.notes.push_back(note);
    if (task.draft_doubts && !report.failure->run.is_example) doubt_draft(task, report);
  } else if (const std::optional<entry::GaveUp> doubt = doubt_about(summary, task)) {
    report.verdict = Verdict::undecided;
    report.message = doubt->cause;
    if (!doubt->advice.empty()) report.notes.push_back(doubt->advice);
    if (doubt->input) report.failure = {.run = {.verdict = report.verdict, .input = *doubt->input}};
  } else {
    describe_pass(summary, task, report);
  }
  const bool rests_on_format =
      report.exhaustive ||
      (report.failure && !report.failure->run.is_example && report.verdict != Verdict::undecided);
  if (task.format_is_from_statement && rests_on_format) {
    report.notes.push_back(
        msg("this holds if the format and the way to compare outputs are right. The format was "
            "read from the statement by rules, which can misread one"));
  }
  report.compared = answers_were_compared(report, summary, task);
  return report;
}

}  // namespace upsolve::check
