// The stage that tries the standard hacks.

#include "generate/hacks.h"

#include <algorithm>

#include "base/random.h"
#include "check/search/stages/stage.h"

namespace upsolve::check {
namespace {

std::vector<const generate::Hack*> hacks_for(const format::Format& format, const Clues& clues) {
  std::vector<const generate::Hack*> hacks;
  for (const generate::Hack& hack : generate::all_hacks()) {
    if (hack.can_affect(clues) && hack.suits(format)) hacks.push_back(&hack);
  }
  std::ranges::stable_partition(
      hacks, [&](const generate::Hack* hack) { return hack->is_suggested_by(clues); });
  return hacks;
}

class HackStage : public Stage {
 public:
  explicit HackStage(const StageContext& context)
      : context_(context), hacks_(hacks_for(context.format(), context.clues)) {}

  std::optional<Job> next(std::size_t most_cases) override {
    if (issued_ == hacks_.size()) return std::nullopt;
    const generate::Hack& hack = *hacks_[issued_];
    const std::uint64_t seed = derive_seed(context_.seed, issued_++);
    const std::size_t cases = context_.format().has_tests() ? most_cases : 1;
    const auto make = [&problem = context_.problem, &hack, seed, cases] {
      std::optional<format::Input> input;
      try {
        input = hack.make(*problem.format, seed);
      } catch (const Error&) {
        input.reset();  // The stage for full sizes says why those cannot be made.
      }
      if (!input) throw NotApplicable();
      input->cases.resize(std::min(input->cases.size(), cases));
      Candidate candidate = padded_candidate(problem, std::move(*input), hack.name);
      candidate.hack = &hack;
      return candidate;
    };
    const bool ask = hack.needs_answer && !reference_gave_up_;
    const RunOptions options = waits_long() ? context_.hard() : context_.easy();
    return Job{if_possible(make), ask ? options : context_.without_reference(), cases};
  }

  void learn_from(std::vector<JobResult>& results) override {
    // Each such question costs a time-out.
    constexpr int most_time_outs = 3;
    for (const JobResult& result : results)
      time_outs_ += result.evidence.trial.reference == ReferenceResult::out_of_reach ? 1 : 0;
    if (time_outs_ > 0 && waits_long()) context_.reach.note_long_wait_ran_out();
    reference_gave_up_ = time_outs_ >= most_time_outs;
  }

 private:
  /// On a few numbers, such as large primes, even a real solution may be slow.
  bool waits_long() const {
    return !context_.format().has_sizes() && !context_.reach.long_wait_ran_out() &&
           context_.reach.may_reach_full_size(/*format_has_sizes=*/false);
  }

  StageContext context_;
  std::vector<const generate::Hack*> hacks_;
  std::size_t issued_ = 0;
  int time_outs_ = 0;
  bool reference_gave_up_ = false;
};

}  // namespace

std::unique_ptr<Stage> hack_stage(const StageContext& context) {
  return std::make_unique<HackStage>(context);
}

}  // namespace upsolve::check
