// The stage that stays near the largest inputs that a slow reference can answer. The other stages
// give the reference little time, and limit all sizes alike. But a fault may need n = 1,000, which
// takes a brute force a second, or many queries on the tiny n that it can bear.

#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "base/random.h"
#include "check/search/stages/stage.h"
#include "generate/change.h"

namespace upsolve::check {
namespace {

/// The search for how far one size, or all together, can be raised.
class Climb {
 public:
  Climb(const format::Measure* only, std::size_t start, std::size_t bound)
      : measure(only), answered_(start), too_large_(bound + 1), bound_(bound) {}

  /// The next size to try, or nothing if the search has ended.
  std::optional<std::size_t> next_step(double most_seconds) const {
    // Below this size the time may double with each step.
    constexpr std::size_t steep_below = 32;
    // The time may be cubic in the size: doubling the size multiplies it by 8, and this by 2.
    constexpr double small_factor = 1.26;
    if (!is_timed_) return answered_;
    if (2 * seconds_ > most_seconds || answered_ + 1 >= too_large_) return std::nullopt;
    const bool has_failed = too_large_ <= bound_;
    const double size = static_cast<double>(answered_);
    const double room = static_cast<double>(too_large_) / size;
    if (has_failed && room < small_factor) return std::nullopt;
    double factor = answered_ < steep_below || 8 * seconds_ > most_seconds ? small_factor : 2;
    // A reference that is quick at this size is at worst quadratic, and each step costs a long run
    // of the program. So the step is as large as half of the time allows.
    if (answered_ >= largest_random_size && seconds_ > 0)
      factor = std::max(factor, std::sqrt(most_seconds / 2 / seconds_));
    if (has_failed) factor = std::min(factor, std::sqrt(room));
    return std::clamp(static_cast<std::size_t>(size * std::min(factor, room)), answered_ + 1,
                      too_large_ - 1);
  }

  /// A run at `size` that takes much longer than the last step suggests would probably never end.
  double patience(std::size_t size) const {
    constexpr double slowdown_of_a_small_step = 10;
    const double factor = static_cast<double>(size) / static_cast<double>(answered_);
    return std::max(slowdown_of_a_small_step, 2 * factor * factor) * seconds_;
  }

  void record_answer(std::size_t size, double seconds) {
    if (size < answered_) return;
    answered_ = size;
    seconds_ = seconds;
    is_timed_ = true;
    too_large_ = std::max(too_large_, size + 1);
  }

  void record_none(std::size_t size) {
    too_large_ = std::min(too_large_, size);
    if (size <= answered_) answered_ = std::max<std::size_t>(size * 3 / 4, 1);
  }

  std::size_t answered() const { return answered_; }
  /// The stage for full sizes takes over from here.
  bool is_over() const { return answered_ >= bound_ || too_large_ <= 1; }

  const format::Measure* measure;  ///< Null for all sizes together.
  double seconds_spent = 0;

 private:
  std::size_t answered_;
  double seconds_ = 0;  ///< The reference's time at `answered_`.
  bool is_timed_ = false;
  std::size_t too_large_;
  std::size_t bound_;
};

class FrontierStage : public Stage {
 public:
  explicit FrontierStage(const StageContext& context) : context_(context), random_(context.seed) {}

  std::optional<Job> next(std::size_t) override {
    if (!started_) start();
    Climb* climb = nullptr;
    for (Climb& other : climbs_) {
      if (other.is_over()) continue;
      if (climb == nullptr || other.seconds_spent < climb->seconds_spent) climb = &other;
    }
    if (climb == nullptr) return std::nullopt;
    const Oracle& oracle = context_.examiner.oracle();
    const std::optional<std::size_t> step = climb->next_step(oracle.long_timeout());
    // Once the limit is known, half of the inputs are at it, and the others are cheaper.
    const std::size_t below = random_.one_in(2) ? 0 : random_.below(climb->answered() / 2 + 1);
    const std::size_t size = step.value_or(climb->answered() - below);
    issued_.emplace_back(climb, size);
    const double seconds =
        std::clamp(climb->patience(size), oracle.short_timeout(), oracle.long_timeout());
    return Job{if_possible(maker(climb->measure, size)), context_.with_timeout(seconds)};
  }

  void learn_from(std::vector<JobResult>& results) override {
    // Starting the programs, and making the input.
    constexpr double least_seconds = 0.002;
    for (std::size_t index = 0; index < results.size(); ++index) {
      const auto [climb, size] = issued_[index];
      const Trial& trial = results[index].evidence.trial;
      const double wait = trial.reference == ReferenceResult::out_of_reach
                              ? results[index].job.options.reference_seconds
                              : trial.reference_seconds;
      climb->seconds_spent += least_seconds + wait + trial.outcome.cpu_seconds;
      if (trial.reference == ReferenceResult::answered) {
        climb->record_answer(size, trial.reference_seconds);
        if (climb->measure == nullptr && climb->is_over() && size > largest_random_size)
          context_.reach.note_full_size_answered();
      } else {
        climb->record_none(size);
      }
    }
    issued_.clear();
  }

  /// Each step depends on the one before.
  std::size_t most_jobs_in_round() const override { return context_.jobs; }

 private:
  /// The stage for the reference's reach has ended by now.
  void start() {
    started_ = true;
    std::vector<const format::Measure*> sizes;
    std::size_t bound = 0;
    for (const format::Measure& measure : context_.examiner.measures()) {
      using Kind = format::Measure::Kind;
      if (measure.kind != Kind::size && measure.kind != Kind::length) continue;
      sizes.push_back(&measure);
      bound = std::max(bound, bound_of(measure));
    }
    const std::size_t reach =
        std::min({context_.reach.greatest_size(), largest_random_size, bound});
    if (reach == 0) return;
    climbs_.emplace_back(nullptr, reach, bound);
    if (sizes.size() < 2) return;
    for (const format::Measure* size : sizes) climbs_.emplace_back(size, reach, bound_of(*size));
  }

  static std::size_t bound_of(const format::Measure& measure) {
    return static_cast<std::size_t>(
        std::clamp<std::int64_t>(measure.bound, 0, limits::input_values));
  }

  std::function<Candidate()> maker(const format::Measure* measure, std::size_t size) {
    // At this size only the values can make a brute force slow.
    constexpr std::size_t tiny = 4;
    // An input that has the size already cannot be stretched to it.
    const std::size_t small = std::min({1 + random_.below(2 * tiny), context_.reach.greatest_size(),
                                        std::max<std::size_t>(size - 1, 1)});
    // Half of the inputs have plain random values, as a shell loop would give them.
    const std::size_t shape =
        random_.one_in(2) ? 0 : random_.below(2 * generate::shape_count(context_.format()));
    const GenerateRequest request{random_.next(),
                                  {.size = measure != nullptr ? small : size,
                                   .magnitude = Reach::magnitudes[context_.reach.level_for(tiny)],
                                   .cases = generate::Cases::one,
                                   .shape = shape,
                                   .effort = context_.effort}};
    return [&problem = context_.problem, request, measure, size] {
      if (measure == nullptr) return generate_candidate(problem, request);
      const format::Format& format = *problem.format;
      Random random(request.seed);
      std::optional<format::Input> input = generate::stretched(
          format, generate::generate_input(format, request.seed, request.options).input, *measure,
          static_cast<std::int64_t>(size), random, {.magnitude = request.options.magnitude});
      if (!input) throw NotApplicable();
      Candidate candidate = make_candidate(problem, std::move(*input),
                                           msg("an input with only {} large", measure->name));
      candidate.is_grown = true;
      return candidate;
    };
  }

  StageContext context_;
  Random random_;
  std::vector<Climb> climbs_;
  std::vector<std::pair<Climb*, std::size_t>> issued_;  ///< For each job of this round: its size.
  bool started_ = false;
};

}  // namespace

std::unique_ptr<Stage> frontier_stage(const StageContext& context) {
  return std::make_unique<FrontierStage>(context);
}

}  // namespace upsolve::check
