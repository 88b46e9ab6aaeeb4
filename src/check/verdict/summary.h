#pragma once

#include <optional>

#include "check/ledger/ledger.h"
#include "check/verdict/report.h"

namespace upsolve::check {

/// What the last search tried and met. For `test` and `shrink`, what their inputs did.
struct SearchSummary {
  bool ended = false;
  std::uint64_t cases = 0;
  Coverage coverage;
  // For each of Built::measures, or empty.
  std::vector<std::int64_t> largest_run;
  std::vector<std::int64_t> largest_compared;
  std::vector<std::int64_t> largest_example;
  std::optional<std::uint64_t> different_generated;  ///< Known only if they are few.
  bool stage_dropped = false;
  // The first of each, or null.
  const entry::InputNotMade* input_not_made = nullptr;
  const entry::TooLargeForReference* too_large = nullptr;
};

/// A ledger, added up. It draws no conclusion, and points into the ledger.
struct LedgerSummary {
  entry::Built built{.limits = {.cpu_seconds = 0, .memory_bytes = 0}};
  // A restart does not clear these six.
  std::uint64_t runs = 0;
  std::uint64_t failed_runs = 0;
  const entry::MaybeIllegalFailure* maybe_illegal = nullptr;
  const entry::ReferenceDoubted* reference_doubted = nullptr;
  const entry::OtherAnswer* other_answer = nullptr;
  std::vector<Message> proof_ruled_out;
  SearchSummary search;
  /// The failure that stands, once it has been explained.
  std::optional<Failure> failure;
  std::vector<Run> tests;
  std::vector<Message> notes;
  Message sanitizers_left_out;
  const entry::CompileFailed* compile_failed = nullptr;
  std::vector<const entry::GaveUp*> gave_up;
  bool cancelled = false;
};

LedgerSummary summarise(const Ledger& ledger);

}  // namespace upsolve::check
