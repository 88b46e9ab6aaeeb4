#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/document.h"
#include "check/judging/trial.h"
#include "format/measures.h"

namespace upsolve::check {

/// Where an input came from. A pass is reported in these terms.
enum class Origin {
  saved,
  example,
  small,
  random,
  grown,
  full_size,
  hack,
  generator,
  recheck,  ///< A stage that runs its inputs in a second way. Only its time and memory count.
};

/// One run of the user's program, as a report shows it.
struct Run {
  Verdict verdict = Verdict::passed;
  Label origin;  ///< "a-1.in", or the shape of a generated input.
  Label size;    ///< "n = 6". Empty without a format.
  std::string input;
  std::optional<std::string> expected;
  std::string got;
  std::string errors;                             ///< Its standard error.
  std::shared_ptr<const run::Dialogue> dialogue;  ///< Set for an interactive problem.
  bool compared = false;
  bool is_example = false;
  /// The first difference, the checker's reason, or how the program ended.
  Message reason;
  std::optional<problem::Difference> difference;
  double seconds = 0;
  std::size_t peak_bytes = 0;

  /// For a judge's list of tests, where an output that was not judged has not passed.
  Verdict test_verdict() const {
    return verdict == Verdict::passed && !compared ? Verdict::undecided : verdict;
  }
};

/// The time on a smaller input of the shape that broke the time limit.
struct GrowthRow {
  Label size;
  double scale = 0;  ///< The size as one number.
  double seconds = 0;
  bool over_limit = false;
};

enum class Shrinking {
  smallest,   ///< Every simpler input was tried, and passed.
  finished,   ///< No change that the shrinker knows gives a simpler one.
  stopped,    ///< Out of time, or interrupted.
  not_tried,  ///< `test` never shrinks. Nor is an input shrunk that is only too slow or too large.
  no_format,
  not_mapped,  ///< The format has a map, and the input did not come through it.
  no_answers,  ///< Nothing can say what a smaller input's answer is.
};

/// A search that has tried fewer inputs than this means nothing.
inline constexpr std::uint64_t least_inputs_for_a_pass = 5;
/// Nor does one in which more inputs than this are refused for each that is legal.
inline constexpr std::uint64_t most_refused_for_each_legal = 50;

/// What the verdict needs to know of the task.
struct TaskFacts {
  std::uint64_t seed = 0;
  bool has_budget = true;
  bool is_timed = false;       ///< The budget is a time, not a count.
  bool can_generate = false;   ///< There is a format or a generator.
  bool has_test_data = false;  ///< There are tests besides the samples.
  /// False with `tests` or with decimals: there are then too many inputs to try.
  bool can_be_proved = false;
  std::optional<Label> reference;  ///< Its name.
  bool is_built_in = false;        ///< The reference, the format and the rules all are.
  bool has_checker = false;
  bool has_interactor = false;  ///< It counts as a checker too.
  bool has_judge = false;
  bool has_map = false;
  bool format_is_from_statement = false;
  /// Set if the format is only a draft: what it may have missed.
  std::optional<std::vector<Message>> draft_doubts;
};

/// Raises each of `largest` to the same measure's value in `values`. Either may be empty.
void keep_largest(std::vector<std::int64_t>& largest, const std::vector<std::int64_t>& values);

/// What can be written in the ledger.
namespace entry {

/// The program and the problem's parts compiled.
struct Built {
  run::Limits limits;  ///< With the language's allowance.
  run::Limits stated_limits;
  std::vector<format::Measure> measures;
  /// The reference's name. It is another than at first, if that one did not compile.
  std::optional<Label> reference;
  bool reference_is_the_program = false;
  bool trusts_blank_answers = true;
};

/// Some trials of one kind. A search makes thousands a second for as long as it is told to, so a
/// round's trials are added up before they are appended.
struct Trials {
  /// Absent for trials that only look into a failure. Those add nothing to what a pass is worth.
  std::optional<Origin> origin;
  bool sanitized = false;

  std::uint64_t runs = 0;
  std::uint64_t cases = 0;
  // Each run is one of these three.
  std::uint64_t failed = 0;
  std::uint64_t compared = 0;
  std::uint64_t uncompared = 0;
  std::uint64_t blank = 0;  ///< Of those compared, how many had a blank answer.
  /// Inputs that were not run, because a validator or the reference called them illegal.
  std::uint64_t refused = 0;
  bool refused_by_reference = false;
  bool layout_differed = false;
  bool test_overruled_reference = false;
  double slowest_seconds = 0;
  std::size_t peak_bytes = 0;
  bool memory_unmeasured = false;  ///< In some run.
  /// For each of Built::measures. Empty if there was no such run.
  std::vector<std::int64_t> largest_run;
  std::vector<std::int64_t> largest_compared;

  void add(const Trial& trial, std::size_t trial_cases);
};

/// A pass rests only on the trials after the last of these.
struct SearchStarted {};
/// The search has used its budget, and has no failure to show.
struct SearchEnded {};

/// How far the list of all legal cases has been run, and judged where there is a judge.
struct Listed {
  std::uint64_t cases = 0;
  bool all = false;
  Label up_to;              ///< "n = 6". Empty at first.
  bool values_cut = false;  ///< `up_to` holds only for small values.
};

/// The format allows no input of a kind that a stage asked for.
struct InputNotMade {
  std::shared_ptr<const Error> cause;
};
/// A stage was ended, because most of its inputs could not be made.
struct StageDropped {};

/// How many of the generators' inputs were different, if they were few.
struct FewDifferentInputs {
  std::uint64_t count = 0;
};

/// What the traces of a search show.
struct Traced {
  std::uint64_t inputs = 0;
  std::string file;
  std::vector<std::size_t> unreached;  ///< Lines of the file.
};

/// A reason why trying every input would still prove nothing. It follows "because".
struct ProofRuledOut {
  Message cause;
};

/// The first input that was too large for the reference.
struct TooLargeForReference {
  Message cause;
  std::string input;
};

/// The program failed on an input that is too large for a reference that refuses some inputs.
struct MaybeIllegalFailure {
  Verdict verdict = Verdict::passed;
  std::string input;
};

/// The outputs differed, and the reference may be the one that is wrong.
struct ReferenceDoubted {
  Message cause;
  std::string input;
};

/// The input of the last failed trial turned out to be illegal, so that failure means nothing.
struct FailedOnIllegalInput {};

/// A failure that a cold run showed. It takes the place of any earlier one.
struct Confirmed {
  std::shared_ptr<const Evidence> evidence;
};

/// Something that the work relied on was false, and it began again.
struct Restarted {
  enum class Cause {
    warm_runs_misled,      ///< A confirmed failure still stands.
    reference_overflowed,  ///< The confirmed failure was the reference's own.
  };
  Cause cause = Cause::warm_runs_misled;
};

struct GrowthMeasured {
  std::vector<GrowthRow> rows;
};
struct Shrunk {
  Shrinking how = Shrinking::not_tried;
};
/// The confirmed failure's cold runs, in all.
struct Repeated {
  int attempts = 0;
  int failures = 0;
};
/// What is known of the cause of the confirmed failure.
struct Explained {
  std::shared_ptr<const Run> run;
  Message sanitizer;     ///< Undefined behaviour on the same input.
  std::string setting;   ///< What else repeats the run: "PYTHONHASHSEED=3".
  Document explanation;  ///< A built-in problem's way to the right answer.
};
struct Saved {
  std::filesystem::path path;
};

/// One input of `test`, or the input of `shrink` if it passed.
struct Tested {
  std::shared_ptr<const Run> run;
};

struct Note {
  Message text;
};
struct SanitizersLeftOut {
  Message cause;
};

struct CompileFailed {
  Message compiler_output;
};
/// Options::stop ended the work.
struct Cancelled {};
/// The work could not go on. A failure that was confirmed before this still stands.
struct GaveUp {
  Message cause;
  std::optional<std::string> input;  ///< On which a part of the problem failed.
  Message advice;
};

/// The first output that was not the answer, in a problem with many right outputs and no checker.
/// The search goes on, since it may still find a failure that is sure.
struct OtherAnswer {
  GaveUp doubt;
};

}  // namespace entry

using Entry =
    std::variant<entry::Built, entry::Trials, entry::SearchStarted, entry::SearchEnded,
                 entry::Listed, entry::InputNotMade, entry::StageDropped, entry::FewDifferentInputs,
                 entry::Traced, entry::ProofRuledOut, entry::TooLargeForReference,
                 entry::MaybeIllegalFailure, entry::ReferenceDoubted, entry::OtherAnswer,
                 entry::FailedOnIllegalInput, entry::Confirmed, entry::Restarted,
                 entry::GrowthMeasured, entry::Shrunk, entry::Repeated, entry::Explained,
                 entry::Saved, entry::Tested, entry::Note, entry::SanitizersLeftOut,
                 entry::CompileFailed, entry::Cancelled, entry::GaveUp>;

}  // namespace upsolve::check
