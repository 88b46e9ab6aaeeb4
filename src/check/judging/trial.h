#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "check/judging/candidate.h"
#include "check/judging/case_order.h"
#include "check/judging/ruling.h"
#include "check/judging/verdict.h"
#include "run/program.h"

namespace upsolve::check {

/// Another way to run an input that has passed. A sound program gives the same output.
enum class Recheck {
  none,
  cold,         ///< In a new process.
  fresh,        ///< The same, or in an exact copy of one where the language has those.
  variations,   ///< Under each of Python's hash seeds.
  narrow_long,  ///< Built with a `long` of 32 bits.
  cases_alone,  ///< Each test case by itself, if nothing judges the output.
  zero_filled,  ///< For a sanitized run: also with zeros in new memory. That takes another build.
  traced,       ///< With the traced build. Only its trace is used.
};

/// How one input is tried.
struct RunOptions {
  double reference_seconds = 0;  ///< Zero leaves the reference out.
  bool cold = false;
  /// Runs the sanitized build, and looks for undefined behaviour alone.
  bool sanitized = false;
  std::optional<run::Limits> limits;  ///< In place of the problem's.
  unsigned variation = 0;             ///< As run::Request::variation.
  Recheck recheck = Recheck::none;
};

enum class ReferenceResult {
  not_asked,
  answered,
  refused,
  out_of_reach,
  crashed,  ///< Or it overflowed.
  silent,   ///< It printed nothing on a large input, and the program printed something.
  doubted,  ///< The outputs differ, and either side may be the wrong one.
};

/// How a second way to run the input compared with the first: a Recheck, or the sanitized build
/// beside the plain one.
enum class Agreement {
  same,  ///< Or there was no second way.
  different,
  unknown,  ///< One of the two did not run to its end.
};

/// What happened when one input was tried.
struct Trial {
  Verdict verdict = Verdict::passed;
  /// A validator or the reference called the input illegal.
  std::optional<Message> refusal;
  ReferenceResult reference = ReferenceResult::not_asked;
  Message reference_fault;              ///< Why it gave no answer, or why its answer is in doubt.
  bool reference_is_unaudited = false;  ///< It could not be built with sanitizers.
  double reference_seconds = 0;         ///< The wait for its answer.
  std::optional<std::string> expected;
  run::Outcome outcome;
  unsigned variation = 0;  ///< Of `outcome`.
  /// The most that another run of the judged build used, such as one under another hash seed.
  double other_seconds = 0;
  std::size_t other_bytes = 0;
  Ruling ruling;
  Agreement agreement = Agreement::same;
  /// For a sanitized run: what it did depends on memory that the program never set.
  bool reads_uninitialised = false;
  /// The output differs from the reference's, but `expected` is the answer of a test with this
  /// input.
  bool test_overruled_reference = false;
  bool blank_answer = false;           ///< `expected` has only white space.
  std::vector<std::int64_t> measures;  ///< One for each of Examiner::measures().
  std::optional<Inconsistency> inconsistency;
  run::Trace trace;
  bool trace_is_whole = false;  ///< The traced run came to its end.

  /// What another run needs, to show the same failure.
  Recheck recheck_to_repeat() const {
    if (reads_uninitialised) return Recheck::zero_filled;
    return verdict == Verdict::inconsistent ? Recheck::cases_alone : Recheck::none;
  }
  double most_seconds() const { return std::max(outcome.cpu_seconds, other_seconds); }
  std::size_t most_bytes() const { return std::max(outcome.peak_bytes, other_bytes); }
  bool failed() const { return verdict != Verdict::passed; }
  bool compared() const { return ruling.kind != Ruling::Kind::unjudged; }
  bool too_large_for_reference() const {
    return reference == ReferenceResult::out_of_reach || reference == ReferenceResult::crashed;
  }
  /// True if the reference was asked about a legal input, and there is no answer to rely on.
  bool unanswered() const {
    return too_large_for_reference() || reference == ReferenceResult::silent ||
           reference == ReferenceResult::doubted;
  }

  /// Makes this a run whose output was not judged.
  void discard_answer(ReferenceResult result, Message fault) {
    reference = result;
    reference_fault = std::move(fault);
    if (verdict == Verdict::wrong_answer) verdict = Verdict::passed;
    expected.reset();
    blank_answer = false;
    ruling = {};
  }
};

/// An input, how it was tried, and what happened.
struct Evidence {
  Candidate candidate;
  Trial trial;
  RunOptions options;
  /// Cold runs so far, and how many of them failed.
  int attempts = 1;
  int failures = 1;

  bool flaky() const { return failures < attempts; }
};

}  // namespace upsolve::check
