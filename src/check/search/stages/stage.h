#pragma once

#include <exception>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "check/judging/examiner.h"
#include "check/ledger/entries.h"
#include "check/search/stages/legal_inputs.h"
#include "check/search/stages/reach.h"

namespace upsolve::check {

/// One input to make and try.
struct Job {
  /// Runs on any thread. Throws NoInput, or what should end the search.
  std::function<Candidate()> make;
  RunOptions options;
  std::size_t most_cases = 1;
  std::size_t level = 0;     ///< An index into Reach::magnitudes.
  bool keeps_input = false;  ///< Its result keeps the input, however large.
};

/// The format allows no input of the kind that a job asked for.
class NoInput : public Error {
 public:
  explicit NoInput(const Error& cause) : Error(cause) {}
};

/// Thrown by Job::make if this format has no use for the job. That is not worth a note.
class NotApplicable : public std::exception {};

/// For Job::make: calls `make`, in which an Error only means that there is no such input.
template <class Make>
std::function<Candidate()> if_possible(Make make) {
  return [make = std::move(make)]() mutable {
    try {
      return make();
    } catch (const Error& error) {
      throw NoInput(error);
    }
  };
}

struct JobResult {
  Job job;
  /// A result that needs no second look loses its output, and its input unless that is small.
  Evidence evidence;
  std::size_t cases = 0;
  std::size_t bytes = 0;
  std::size_t size = 0;  ///< format::size_of, or zero without a format.
  std::size_t hash = 0;  ///< Of the text.
  std::shared_ptr<const Error> no_input;
  bool not_applicable = false;
  std::exception_ptr error;
};

/// A stream of jobs, which may be endless. It must depend on the seed and on its results alone.
class Stage {
 public:
  virtual ~Stage() = default;

  /// A job of at most `most_cases` cases, or nothing for now. A stage that has nothing at the start
  /// of a round is finished.
  virtual std::optional<Job> next(std::size_t most_cases) = 0;

  /// Called after each round with its results, in the order of their jobs.
  virtual void learn_from(std::vector<JobResult>& /*results*/) {}

  virtual std::size_t most_jobs_in_round() const { return std::numeric_limits<std::size_t>::max(); }

  /// How far it has got, if it lists every case in order.
  virtual std::optional<entry::Listed> listed() const { return std::nullopt; }
};

/// What stages are made from.
struct StageContext {
  const problem::Problem& problem;
  const Examiner& examiner;
  Reach& reach;
  LegalInputs& legal_inputs;
  const Clues& clues;
  unsigned jobs = 1;
  std::uint64_t seed = 0;
  bool sanitized = false;
  Recheck recheck = Recheck::none;
  /// How long to look for an input that is hard to make. 1 is a few seconds.
  double effort = 1;

  const format::Format& format() const { return *problem.format; }
  /// True if the stage only compares two ways to run the program, and so needs no reference.
  bool only_compares_runs() const { return sanitized || recheck != Recheck::none; }

  /// For an input that the reference should find easy.
  RunOptions easy() const { return with_timeout(examiner.oracle().short_timeout()); }
  RunOptions hard() const { return with_timeout(examiner.oracle().long_timeout()); }
  RunOptions without_reference() const { return with_timeout(0); }
  RunOptions with_timeout(double seconds) const {
    return {.reference_seconds = only_compares_runs() ? 0 : seconds,
            .sanitized = sanitized,
            .recheck = recheck};
  }
};

/// Each of `inputs` once. They must outlive the stage.
std::unique_ptr<Stage> known_stage(const StageContext& context,
                                   const std::vector<Candidate>& inputs);

/// The examples that are not samples.
std::unique_ptr<Stage> test_data_stage(const StageContext& context);

/// The problem's own generators, in turn.
std::unique_ptr<Stage> generator_stage(const StageContext& context);

enum class Packing {
  single,
  packed,  ///< Many cases to a run, as far as the format allows.
  pair,    ///< A long case, then a shorter one. This finds state that is not cleared.
};

/// Every input, simplest first.
std::unique_ptr<Stage> small_stage(const StageContext& context, Packing packing);

/// One input of each size in a rising list, until one is too large for the reference. It sets the
/// Reach.
std::unique_ptr<Stage> reach_probe_stage(const StageContext& context);

/// Above this size, only the stages for full size and for the frontier make inputs.
inline constexpr std::size_t largest_random_size = 5'000;

/// The largest inputs that the reference can answer if it gets seconds: with all sizes raised
/// together, and with each by itself. It depends on measured times.
std::unique_ptr<Stage> frontier_stage(const StageContext& context);

/// Random inputs with sizes from `least` to `most`.
struct Band {
  std::size_t least = 1;
  std::size_t most = 1;
  generate::Mode mode = generate::Mode::mixed;
  Packing packing = Packing::packed;
};

std::unique_ptr<Stage> random_stage(const StageContext& context, const Band& band);

/// Legal inputs with one change each. Those that stay legal are changed again.
std::unique_ptr<Stage> grown_stage(const StageContext& context);

/// As grown_stage(), but it traces its inputs. It goes on from those that do something new, and
/// steers values toward the comparisons that have never been equal.
std::unique_ptr<Stage> guided_stage(const StageContext& context);

/// The hacks that suit the format and the language. Those that the source suggests come first.
std::unique_ptr<Stage> hack_stage(const StageContext& context);

/// The numbered shapes at full size, and then mixed ones.
std::unique_ptr<Stage> full_size_stage(const StageContext& context);

}  // namespace upsolve::check
