#include "check/verdict/summary.h"

#include <algorithm>
#include <utility>

namespace upsolve::check {
namespace {

void add_trials(SearchSummary& search, const entry::Trials& trials) {
  Coverage& coverage = search.coverage;
  if (trials.sanitized) {
    if (trials.origin != Origin::recheck) coverage.sanitized += trials.cases;
    return;
  }
  coverage.slowest_seconds = std::max(coverage.slowest_seconds, trials.slowest_seconds);
  coverage.peak_bytes = std::max(coverage.peak_bytes, trials.peak_bytes);
  coverage.memory_unmeasured |= trials.memory_unmeasured;
  switch (*trials.origin) {
    case Origin::recheck: return;
    case Origin::saved: coverage.saved += trials.runs; break;
    case Origin::example: coverage.examples += trials.runs; break;
    case Origin::small: coverage.small += trials.cases; break;
    case Origin::random: coverage.random += trials.cases; break;
    case Origin::grown: coverage.grown += trials.runs; break;
    case Origin::full_size: coverage.full_size += trials.runs; break;
    case Origin::hack: coverage.hacks += trials.runs; break;
    case Origin::generator: coverage.generated += trials.runs; break;
  }
  coverage.refused += trials.refused;
  search.cases += trials.cases;
  coverage.compared += trials.compared;
  coverage.blank += trials.blank;
  coverage.uncompared += trials.uncompared;
  keep_largest(search.largest_run, trials.largest_run);
  keep_largest(search.largest_compared, trials.largest_compared);
  if (trials.origin == Origin::example)
    keep_largest(search.largest_example, trials.largest_compared);
  coverage.layout_differed |= trials.layout_differed;
  coverage.test_overruled_reference |= trials.test_overruled_reference;
}

/// Reads the entries in order: one method for each kind.
class LedgerReader {
 public:
  LedgerSummary summary;

  void operator()(const entry::Built& built) { summary.built = built; }

  void operator()(const entry::Trials& trials) {
    summary.runs += trials.runs;
    summary.failed_runs += trials.failed;
    if (trials.origin) add_trials(summary.search, trials);
    if (unexplained_) unexplained_->shrink_runs += trials.runs;
  }

  void operator()(const entry::SearchStarted&) { summary.search = {}; }
  void operator()(const entry::SearchEnded&) { summary.search.ended = true; }
  void operator()(const entry::StageDropped&) { summary.search.stage_dropped = true; }
  void operator()(const entry::InputNotMade& it) { keep_first(summary.search.input_not_made, it); }
  void operator()(const entry::TooLargeForReference& it) {
    keep_first(summary.search.too_large, it);
  }
  void operator()(const entry::MaybeIllegalFailure& it) { keep_first(summary.maybe_illegal, it); }

  void operator()(const entry::ReferenceDoubted& it) { keep_first(summary.reference_doubted, it); }
  void operator()(const entry::OtherAnswer& it) { keep_first(summary.other_answer, it); }
  void operator()(const entry::ProofRuledOut& it) { summary.proof_ruled_out.push_back(it.cause); }
  void operator()(const entry::Traced& it) { summary.search.coverage.traced = it; }
  void operator()(const entry::FewDifferentInputs& it) {
    summary.search.different_generated = it.count;
  }

  void operator()(const entry::FailedOnIllegalInput&) { --summary.failed_runs; }

  void operator()(const entry::Listed& listed) {
    Coverage& coverage = summary.search.coverage;
    coverage.distinct_small = listed.cases;
    coverage.all_small = listed.all;
    coverage.small_up_to = listed.up_to;
    coverage.values_cut = listed.values_cut;
  }

  void operator()(const entry::Confirmed& confirmed) {
    const Evidence& evidence = *confirmed.evidence;
    if (!unexplained_) unexplained_.emplace();
    unexplained_->shaped = evidence.candidate.shape.has_value();
    unexplained_->growth.clear();  // It was measured for the input before this one.
    (*this)(entry::Repeated{evidence.attempts, evidence.failures});
  }

  void operator()(const entry::Restarted& restarted) {
    if (restarted.cause != entry::Restarted::Cause::reference_overflowed) return;
    unexplained_.reset();
    summary.gave_up.clear();  // Those only cut short the work on that failure.
  }

  void operator()(const entry::GrowthMeasured& growth) {
    unexplained_.value().growth = growth.rows;
  }
  void operator()(const entry::Shrunk& shrunk) { unexplained_.value().shrinking = shrunk.how; }

  void operator()(const entry::Repeated& runs) { unexplained_.value().cold_runs = runs; }

  void operator()(const entry::Explained& explained) {
    unexplained_.value().run = *explained.run;
    unexplained_->sanitizer = explained.sanitizer;
    // The simpler inputs may have passed by the same luck.
    if (unexplained_->flaky() && unexplained_->shrinking == Shrinking::smallest)
      unexplained_->shrinking = Shrinking::finished;
    unexplained_->setting = explained.setting;
    unexplained_->explanation = explained.explanation;
    summary.failure = std::exchange(unexplained_, std::nullopt);
  }

  void operator()(const entry::Saved& saved) { summary.failure.value().saved = saved.path; }
  void operator()(const entry::Tested& tested) { summary.tests.push_back(*tested.run); }

  void operator()(const entry::Note& note) {
    if (note.text.empty() || std::ranges::count(summary.notes, note.text) > 0) return;
    summary.notes.push_back(note.text);
  }

  void operator()(const entry::SanitizersLeftOut& it) { summary.sanitizers_left_out = it.cause; }
  void operator()(const entry::CompileFailed& it) { summary.compile_failed = &it; }
  void operator()(const entry::Cancelled&) { summary.cancelled = true; }
  void operator()(const entry::GaveUp& it) { summary.gave_up.push_back(&it); }

 private:
  template <class Kind>
  static void keep_first(const Kind*& kept, const Kind& written) {
    if (kept == nullptr) kept = &written;
  }

  /// A failure that is confirmed but not yet explained.
  std::optional<Failure> unexplained_;
};

}  // namespace

LedgerSummary summarise(const Ledger& ledger) {
  LedgerReader reader;
  for (const Entry& written : ledger.entries()) std::visit(reader, written);
  return std::move(reader.summary);
}

}  // namespace upsolve::check
