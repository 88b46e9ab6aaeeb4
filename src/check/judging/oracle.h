#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "check/judging/known_tests.h"
#include "check/judging/task.h"
#include "check/judging/trial.h"
#include "format/measures.h"

namespace upsolve::check {

/// Asks the problem's reference, and doubts it before the program is blamed. A brute force that
/// overflows an array or an integer may answer wrongly rather than crash. Any number of threads may
/// use its const methods.
class Oracle {
 public:
  /// The reference, if there is one, must be prepared. `samples` must outlive this.
  Oracle(const Task& task, const std::vector<Candidate>& samples,
         const std::vector<format::Measure>& measures);

  const problem::ReferenceTraits& traits() const { return traits_; }
  /// True if an answer that is blank can be believed.
  bool trusts_blank_answers() const { return trusts_blank_answers_; }

  /// The reference's time for an input that should be easy. If it needs more, inputs of that size
  /// are too large for it.
  double short_timeout() const;
  /// The reference's time for an input of full size.
  double long_timeout() const;

  /// Writes the reference's answer in `trial`, or why there is none. Throws PartFailure if it
  /// crashes on a small input.
  void ask(const Candidate& candidate, const problem::CallOptions& call, Trial& trial) const;

  /// Lets the reference talk to the interactor, where the program has failed. Throws PartFailure if
  /// it fails too, since the interactor may then be at fault.
  void ask_after_dialogue(const Candidate& candidate, const problem::CallOptions& call,
                          Trial& trial) const;

  /// After the program's run: discards an answer that is blank or stops short of the last cases,
  /// unless the output does so too.
  void doubt_blank_answer(const Candidate& candidate, Trial& trial) const;

  const KnownTests& tests() const { return tests_; }
  /// After the ruling: lets Candidate::answer_of_test decide.
  void prefer_answer_of_test(const Candidate& candidate, Trial& trial) const;

  // These two discard the answer behind a wrong answer in `trial`, if they find a reason.

  /// Looks at this input alone. It may need a sanitized build of the reference.
  void audit(const Candidate& candidate, Trial& trial) const;
  /// Also looks at inputs of nearby sizes, for the size at which the reference starts to overflow.
  /// From that size on, the reference is not asked again.
  void audit_thoroughly(const Candidate& candidate, Trial& trial);

  /// Throws PartFailure if a reference that may vary does not keep to `answer`.
  void require_steady(const Candidate& candidate, const std::string& answer) const;

  /// Throws PartFailure if a package's own solution fails one of its smallest tests. It may rely on
  /// another version of its language. The samples are tried at the start, and so not here.
  void require_right_on_tests() const;

 private:
  problem::CallOptions call(double seconds) const;
  bool can_audit() const { return task_.options.sanitize && traits_.can_be_audited; }
  bool is_harmless(const problem::ReferenceFault& fault, const Candidate& failing) const;
  std::optional<Candidate> resized(const Candidate& candidate, std::size_t measure,
                                   std::int64_t value) const;
  std::optional<Message> overflows_one_step_further(const Candidate& candidate, std::size_t measure,
                                                    std::int64_t value) const;
  std::optional<Message> skips_its_search(const Candidate& candidate, std::size_t measure) const;

  /// An input is too large for the reference if this measure has at least this value.
  struct Overflow {
    std::size_t measure = 0;
    std::int64_t from = 0;
    Message cause;
  };

  const Task& task_;
  const std::vector<Candidate>& samples_;
  const std::vector<format::Measure>& measures_;
  double time_limit_;
  problem::ReferenceTraits traits_;
  bool trusts_blank_answers_;
  KnownTests tests_;
  std::vector<Overflow> overflows_;
  /// Both have printed nothing for some input, so an answer may really be empty.
  mutable std::atomic<bool> agreed_on_blank_ = false;
  /// The reference's start-up time in seconds, as far as it is known.
  mutable std::atomic<double> quickest_answer_ = 1;
  /// The first small input that it did not answer in time gets one long wait. This is what it took.
  mutable std::atomic<double> slow_small_answer_ = 0;
  mutable std::atomic<bool> has_waited_long_ = false;
  mutable std::atomic<bool> passed_tests_ = false;
};

/// True if the input is so small that any brute force should handle it: 6! and 2^20 steps are few.
bool is_small(const problem::Problem& problem, const Candidate& candidate);

/// The failure of a reference that gave different answers to one input.
PartFailure two_answers(const problem::Problem& problem, const Candidate& candidate);

}  // namespace upsolve::check
