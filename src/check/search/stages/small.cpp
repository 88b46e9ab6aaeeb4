#include <deque>

#include "check/search/stages/pack_size.h"
#include "generate/enumerate.h"
#include "generate/pack.h"

namespace upsolve::check {
namespace {

class SmallStage : public Stage {
 public:
  SmallStage(const StageContext& context, Packing packing)
      : context_(context),
        most_steps_(
            static_cast<std::int64_t>(context.effort * generate::Enumerator::steps_in_a_second)),
        enumerator_(context.format(), most_steps_),
        pack_size_(packing == Packing::packed && context.format().has_tests() ? most_packed_cases
                                                                              : 1) {}

  std::optional<Job> next(std::size_t most_cases) override {
    auto packer = generate::Packer::with_room_for_padding(context_.format());
    const std::int64_t last_step = enumerator_.steps() + most_steps_;
    for (const std::size_t wanted = pack_size_.next(most_cases); packer.size() < wanted;) {
      if (waiting_.empty() && (enumerator_.steps() > last_step || !refill())) break;
      if (!packer.add(waiting_.front())) {
        if (packer.size() > 0) break;
        gap_ = true;
      }
      waiting_.pop_front();
    }
    if (packer.size() == 0) return std::nullopt;
    format::Input pack = packer.take();
    const std::size_t cases = pack.cases.size();
    auto make = [&problem = context_.problem, input = std::move(pack)]() mutable {
      return padded_candidate(problem, std::move(input), msg("a small input"));
    };
    return Job{if_possible(std::move(make)),
               seen_too_large_ ? context_.without_reference() : context_.easy(), cases};
  }

  void learn_from(std::vector<JobResult>& results) override {
    for (JobResult& result : results) {
      const Trial& trial = result.evidence.trial;
      if (pack_size_.lost(result)) {
        std::vector<format::Case>& cases = result.evidence.candidate.parsed->cases;
        std::move(cases.begin(), cases.begin() + static_cast<std::ptrdiff_t>(result.job.most_cases),
                  std::back_inserter(waiting_));
        continue;
      }
      // A crash costs no time, and the next input may be answered again.
      if (trial.reference == ReferenceResult::out_of_reach) seen_too_large_ = true;
      // What was refused may be the padding beside the case, and not the case itself.
      gap_ |= trial.refusal && result.cases > result.job.most_cases;
      gap_ |= trial.unanswered() || trial.failed() || result.no_input ||
              (context_.only_compares_runs() && trial.agreement != Agreement::same);
      if (!trial.refusal && !gap_) listed_.cases += result.job.most_cases;
    }
    update_listed();
    // Looking one case ahead tells whether the list has just ended.
    if (waiting_.empty() && !refill()) update_listed();
  }

  std::optional<entry::Listed> listed() const override { return listed_; }

 private:
  bool refill() {
    std::optional<format::Input> input = ended_ ? std::nullopt : enumerator_.next();
    ended_ = !input;
    if (input) waiting_.push_back(std::move(input->cases.front()));
    return !ended_;
  }

  /// What has been listed counts as covered only once all of it has been run.
  void update_listed() {
    if (!waiting_.empty() || gap_) return;
    listed_.all = ended_ && enumerator_.complete();
    listed_.up_to = enumerator_.covered();
    listed_.values_cut = enumerator_.values_cut();
  }

  StageContext context_;
  std::int64_t most_steps_;  ///< For one job.
  generate::Enumerator enumerator_;
  PackSize pack_size_;
  std::deque<format::Case> waiting_;  ///< Listed but not run, or part of a lost pack.
  entry::Listed listed_;
  bool ended_ = false;
  bool gap_ = false;  ///< Some listed case was not judged.
  bool seen_too_large_ = false;
};

}  // namespace

std::unique_ptr<Stage> small_stage(const StageContext& context, Packing packing) {
  return std::make_unique<SmallStage>(context, packing);
}

}  // namespace upsolve::check
