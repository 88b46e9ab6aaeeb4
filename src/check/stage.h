#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "check/reach.h"
#include "check/session.h"

namespace upsolve::check {

/// One input to make and try.
struct Job {
  /// Runs on any thread. Throws NoInput, or what should end the search.
  std::function<Candidate()> make;
  Manner manner;
  std::size_t most_cases = 1;
  std::size_t level = 0;  ///< Of Reach::magnitudes.
};

/// The format allows no input of the kind that a job asked for.
class NoInput : public Error {
 public:
  explicit NoInput(const Error& cause) : Error(cause) {}
};

struct Result {
  Job job;
  /// The input and the output are dropped from a result that needs no second look.
  Evidence evidence;
  std::size_t cases = 0;
  std::size_t bytes = 0;
  std::size_t size = 0;  ///< format::size_of, or zero without a format.
  double seconds = 0;
  std::optional<NoInput> no_input;
  std::exception_ptr error;
};

/// An endless or finite stream of jobs. It must depend on the seed and on recorded results alone.
class Stage {
 public:
  virtual ~Stage() = default;

  /// A job of at most `most_cases` cases, or nothing for now. A stage that has nothing at the start
  /// of a round is finished.
  virtual std::optional<Job> next(std::size_t most_cases) = 0;

  /// Called after each round with its results, in the order of their jobs.
  virtual void record(std::vector<Result>& /*results*/) {}
};

/// What stages are made from.
struct StageContext {
  Session& session;
  Reach& reach;
  std::uint64_t seed = 0;
  bool sanitized = false;

  const format::Format& format() const { return *session.problem.format; }
  /// For an input that the reference should find easy.
  Manner easy() const { return manner(session.examiner.short_patience()); }
  Manner hard() const { return manner(session.examiner.long_patience()); }
  Manner manner(double seconds) const {
    return {.reference_seconds = sanitized ? 0 : seconds, .sanitized = sanitized};
  }
};

/// Inputs that are already in memory, each once.
std::unique_ptr<Stage> listed_stage(const StageContext& context, std::vector<Candidate> inputs);

/// The examples that are not samples.
std::unique_ptr<Stage> test_data_stage(const StageContext& context);

/// The problem's own generators, in turn.
std::unique_ptr<Stage> generator_stage(const StageContext& context);

enum class Packing {
  single,
  packed,  ///< Many cases to a run, as far as the format allows.
  pair,    ///< A case of the full size of the band, then a shorter one.
};

/// Every input, simplest first. With `claims`, it keeps the report's coverage up to date.
std::unique_ptr<Stage> small_stage(const StageContext& context, Packing packing, bool claims);

/// One input of each size on a ladder, until the reference gives out: it sets the Reach.
std::unique_ptr<Stage> ladder_stage(const StageContext& context);

/// Sizes from `least` to `most`.
struct Band {
  std::size_t least = 1;
  std::size_t most = 1;
  format::Mode mode = format::Mode::mixed;
  Packing packing = Packing::packed;
};

std::unique_ptr<Stage> random_stage(const StageContext& context, const Band& band);

/// The numbered shapes at full size, and then mixed ones.
std::unique_ptr<Stage> full_size_stage(const StageContext& context);

}  // namespace upsolve::check
