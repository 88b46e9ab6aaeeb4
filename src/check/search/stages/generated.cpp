// Stages that draw their inputs from the format's generator.

#include <algorithm>
#include <array>
#include <utility>

#include "base/random.h"
#include "check/search/stages/pack_size.h"
#include "generate/pack.h"

namespace upsolve::check {
namespace {

class ReachProbeStage : public Stage {
 public:
  explicit ReachProbeStage(const StageContext& context) : context_(context) {}

  std::optional<Job> next(std::size_t) override {
    if (under_way_ || step_ >= sizes.size()) return std::nullopt;
    under_way_ = true;
    const format::Format& format = context_.format();
    const GenerateRequest request{derive_seed(context_.seed, step_),
                                  {.size = sizes[step_],
                                   .magnitude = Reach::magnitudes.front(),
                                   .cases = generate::Cases::one,
                                   .shape = generate::shape_count(format),
                                   .effort = context_.effort}};
    return Job{if_possible([&problem = context_.problem, request] {
                 return generate_candidate(problem, request);
               }),
               context_.easy()};
  }

  void learn_from(std::vector<JobResult>& results) override {
    under_way_ = false;
    const JobResult& result = results.front();
    // The format allows nothing larger. A mixed shape may by itself stay a little below its size.
    const bool at_top =
        !result.no_input && result.size <= reached_ && 2 * result.size < sizes[step_];
    if (result.evidence.trial.too_large_for_reference()) {
      context_.reach.cap(0, std::max(reached_, sizes.front() - 1));
    }
    reached_ = std::max(reached_, result.size);
    step_ = at_top || result.evidence.trial.too_large_for_reference() ? sizes.size() : step_ + 1;
  }

 private:
  /// The steps are close together at the sizes where searches in n! or 2^n steps become too slow.
  static constexpr std::array<std::size_t, 18> sizes = {
      4, 6, 8, 9, 10, 12, 14, 17, 20, 24, 32, 50, 100, 200, 400, 1000, 2000, 5000};
  StageContext context_;
  std::size_t step_ = 0;
  std::size_t reached_ = 0;
  bool under_way_ = false;
};

Candidate generate_pack(const problem::Problem& problem, GenerateRequest request, std::size_t cases,
                        Packing packing) {
  if (cases == 1) return generate_candidate(problem, request);
  const format::Format& format = *problem.format;
  auto packer = generate::Packer::with_room_for_padding(format);
  for (std::size_t i = 0; i < cases; ++i) {
    generate::GenerateOptions options = request.options;
    // A numbered shape has the full size of the band. Half of these numbers give mixed shapes.
    if (packing == Packing::pair && i == 0)
      options.shape = request.seed % (2 * generate::shape_count(format) + 1);
    if (packing == Packing::pair && i == 1) options.size = *options.size / 2 + 1;
    generate::Generated made =
        generate::generate_input(format, derive_seed(request.seed, i), options);
    if (!packer.add(made.input.cases.front())) break;
  }
  return padded_candidate(
      problem, packer.take(),
      packing == Packing::pair ? msg("a long case, then a short one") : msg("random cases"));
}

class RandomStage : public Stage {
 public:
  RandomStage(const StageContext& context, const Band& band)
      : context_(context), band_(band), pack_size_(largest_pack()) {}

  std::optional<Job> next(std::size_t most_cases) override {
    const std::size_t most = context_.only_compares_runs()
                                 ? band_.most
                                 : std::min(band_.most, context_.reach.greatest_size());
    if (most < band_.least) return std::nullopt;
    Random random(derive_seed(context_.seed, issued_++));
    const std::size_t size = band_.least + random.below(most - band_.least + 1);
    const std::size_t level = context_.only_compares_runs() ? Reach::magnitudes.size() - 1
                                                            : context_.reach.level_for(size);
    const GenerateRequest request{random.next(),
                                  {.size = size,
                                   .magnitude = Reach::magnitudes[level],
                                   .mode = band_.mode,
                                   .cases = generate::Cases::one,
                                   .effort = context_.effort}};
    const std::size_t cases = pack_size_.next(most_cases);
    const auto make = [&problem = context_.problem, request, cases, packing = band_.packing] {
      return generate_pack(problem, request, cases, packing);
    };
    return Job{if_possible(make), context_.easy(), cases, level};
  }

  void learn_from(std::vector<JobResult>& results) override {
    for (const JobResult& result : results) {
      if (pack_size_.lost(result) || !result.evidence.trial.too_large_for_reference()) continue;
      const std::size_t size =
          context_.format().has_sizes() ? std::min(result.size, band_.most) : 0;
      context_.reach.cap_below(result.job.level, size);
    }
  }

 private:
  std::size_t largest_pack() const {
    if (!context_.format().has_tests() || band_.packing == Packing::single) return 1;
    if (band_.packing == Packing::pair) return 2;
    // A pack of this total size already makes start-up a small part of a run.
    constexpr std::size_t total_size = 15'000;
    return std::min(most_packed_cases, total_size / band_.most);
  }

  StageContext context_;
  Band band_;
  PackSize pack_size_;
  std::uint64_t issued_ = 0;
};

/// Full size may be above upsolve's limits, or too rare under the format's conditions. Then the
/// usual bounds of linear and of quadratic problems are tried.
Candidate largest_possible(const problem::Problem& problem, GenerateRequest request) {
  for (const std::size_t smaller : {200'000, 1'000}) {
    try {
      return generate_candidate(problem, request);
    } catch (const Error&) {
      request.options.size = smaller;
    }
  }
  return generate_candidate(problem, request);
}

class FullSizeStage : public Stage {
 public:
  explicit FullSizeStage(const StageContext& context) : context_(context) {}

  std::optional<Job> next(std::size_t most_cases) override {
    const format::Format& format = context_.format();
    // A shape of many cases could use up all that --cases leaves for the round.
    constexpr std::size_t least_jobs_in_round = 4;
    const std::size_t cases =
        format.has_tests() ? std::max<std::size_t>(most_cases / least_jobs_in_round, 1) : 1;
    const bool in_reach = context_.reach.may_reach_full_size(format.has_sizes());
    // The first shapes matter most, so they come again once their answers can be compared.
    if (std::exchange(was_in_reach_, in_reach) != in_reach && in_reach) issued_ = 0;
    const GenerateRequest request{derive_seed(context_.seed, issued_),
                                  {.shape = issued_, .effort = context_.effort}};
    ++issued_;
    const auto make = [&problem = context_.problem, request, cases] {
      Candidate candidate = largest_possible(problem, request);
      if (candidate.cases() <= cases) return candidate;
      candidate.parsed->cases.resize(cases);
      return padded_candidate(problem, std::move(*candidate.parsed), candidate.origin);
    };
    // Without the reference, the program still runs for crashes and limits. The reference is asked
    // only as long as it answers most of these inputs.
    constexpr std::size_t answers_per_timeout = 4;
    const bool ask = in_reach && unanswered_ <= answered_ / answers_per_timeout;
    return Job{if_possible(make), ask ? context_.hard() : context_.without_reference(), cases};
  }

  void learn_from(std::vector<JobResult>& results) override {
    for (const JobResult& result : results) {
      if (result.evidence.trial.too_large_for_reference()) {
        ++unanswered_;
        context_.reach.note_long_wait_ran_out();
      }
      if (result.evidence.trial.reference == ReferenceResult::answered) ++answered_;
    }
  }

 private:
  StageContext context_;
  std::size_t issued_ = 0;
  std::size_t answered_ = 0;
  std::size_t unanswered_ = 0;
  bool was_in_reach_ = false;
};

}  // namespace

std::unique_ptr<Stage> reach_probe_stage(const StageContext& context) {
  return std::make_unique<ReachProbeStage>(context);
}

std::unique_ptr<Stage> random_stage(const StageContext& context, const Band& band) {
  return std::make_unique<RandomStage>(context, band);
}

std::unique_ptr<Stage> full_size_stage(const StageContext& context) {
  return std::make_unique<FullSizeStage>(context);
}

}  // namespace upsolve::check
