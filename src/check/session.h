#pragma once

#include <string>
#include <string_view>

#include "check/examiner.h"

namespace upsolve::check {

/// An input, and what the program did on it.
struct Evidence {
  Candidate candidate;
  Finding finding;
  Manner manner;
  /// Cold runs so far, and how many of them failed.
  int attempts = 1;
  int failures = 1;

  bool flaky() const { return failures < attempts; }
};

/// What the steps of one command share. Only `examiner` is for use by several threads.
struct Session {
  Session(const Task& given, Report& result, bool with_generators);

  /// One run, counted in the report.
  Finding examine(const Candidate& candidate, const Manner& manner);

  /// Adds a finding on an input of `cases` cases to the report's coverage.
  void count(const Finding& finding, Origin origin, std::size_t cases, bool sanitized);

  /// The evidence in a report's terms.
  Run summary(const Evidence& evidence) const;

  /// Adds a note to the report, once.
  void note(std::string text);
  void progress(std::string_view status) const;

  /// A cold run, with the reference given all the time that it may need.
  Manner careful() const;

  const Task& task;
  const problem::Problem& problem;
  const Options& options;
  Report& report;
  Subject subject;
  Examiner examiner;
  /// The reference has called a generated input illegal, so the format alone is not to be trusted.
  bool reference_refuses = false;
};

}  // namespace upsolve::check
