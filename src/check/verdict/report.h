#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "check/ledger/entries.h"

namespace upsolve::check {

struct Failure {
  /// For a flaky failure, one that failed. If its verdict is `undecided`, only the input.
  Run run;
  Shrinking shrinking = Shrinking::not_tried;
  bool shaped = false;  ///< The input is as it was generated, and its origin names its shape.
  std::uint64_t shrink_runs = 0;
  entry::Repeated cold_runs;
  std::string setting;  ///< What else repeats the run: "PYTHONHASHSEED=3".
  Message sanitizer;    ///< Undefined behaviour on the same input.
  std::vector<GrowthRow> growth;
  std::optional<std::filesystem::path> saved;
  Document explanation;

  bool flaky() const { return cold_runs.failures < cold_runs.attempts; }
};

/// How large one of an input's sizes got.
struct Reached {
  std::string name;  ///< "n", "len(s)", "tests". Without a format, "bytes".
  std::int64_t run = 0;
  std::optional<std::int64_t> compared;  ///< Absent if no output was judged.
  std::int64_t bound = 0;
  bool falls_short = false;  ///< It stayed far below the bound.
};

/// What a pass is worth.
struct Coverage {
  std::uint64_t saved = 0;      ///< Inputs.
  std::uint64_t examples = 0;   ///< Inputs.
  std::uint64_t small = 0;      ///< Cases.
  std::uint64_t random = 0;     ///< Cases.
  std::uint64_t grown = 0;      ///< Inputs.
  std::uint64_t full_size = 0;  ///< Inputs.
  std::uint64_t hacks = 0;      ///< Inputs.
  std::uint64_t generated = 0;  ///< Inputs.
  std::uint64_t sanitized = 0;  ///< Cases, run again under the sanitizers.
  std::uint64_t compared = 0;   ///< Inputs whose output was judged.
  std::uint64_t blank = 0;      ///< Of those, how many had a blank answer.
  std::uint64_t uncompared = 0;
  std::uint64_t refused = 0;  ///< Inputs that a validator or the reference called illegal.

  std::uint64_t distinct_small = 0;  ///< Some small cases are run both alone and in a pack.
  bool all_small = false;            ///< Every legal case was run, and judged if any was.
  Label small_up_to;        ///< "n = 6": every case up to here was run, and judged if any was.
  bool values_cut = false;  ///< `small_up_to` holds only for small values.
  bool layout_differed = false;
  bool test_overruled_reference = false;
  double slowest_seconds = 0;
  std::size_t peak_bytes = 0;
  bool memory_unmeasured = false;  ///< In some run, so that `peak_bytes` may be too low.
  entry::Traced traced;
};

struct Report {
  Verdict verdict = Verdict::passed;
  std::uint64_t cases = 0;  ///< Test cases tried.
  std::uint64_t runs = 0;   ///< Executions of the program.
  bool compared = false;
  /// Every legal input was run and its output judged right, and nothing suggests that another
  /// run would differ.
  bool exhaustive = false;
  std::uint64_t seed = 0;
  double time_limit = 0;  ///< With the language's allowance, as is the next.
  std::size_t memory_limit_bytes = 0;

  /// The compiler's message, why the verdict is `undecided`, or what is proved.
  Message message;
  std::optional<Failure> failure;
  Coverage coverage;
  std::vector<Reached> reach;
  std::vector<Run> tests;  ///< Every run of `test`.
  std::vector<Message> notes;
  /// For a failure that is in doubt: what the draft may have missed.
  std::vector<Message> unread;

  /// True if the program failed, but on an input that may be illegal.
  bool failure_is_in_doubt() const {
    return verdict == Verdict::undecided && failure && failure->run.verdict != Verdict::undecided;
  }
};

}  // namespace upsolve::check
