#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.h"
#include "check/judging/candidate.h"
#include "problem/problem.h"

// Judging an input or an output. The user's program takes no part in this.

namespace upsolve::check {

/// The problem's reference, checker or validator failed on `input`, so the program cannot be
/// blamed.
class PartFailure : public Undecided {
 public:
  PartFailure(Message message, std::string text, Message way_out = {})
      : Undecided(std::move(message)), input(std::move(text)), advice(std::move(way_out)) {}
  std::string input;
  Message advice;
};

/// Advice for when two outputs that should both be right differ.
Message many_outputs_hint();

/// Checkers, validators and generators should be quick. This limit only stops one that hangs.
inline constexpr double helper_seconds = 30;
inline const problem::CallOptions cold_call = {.seconds = helper_seconds, .cold = true};
inline const problem::CallOptions warm_call = {.seconds = helper_seconds};

/// Why the map or a validator refuses the input, or nothing if all accept it. Throws PartFailure if
/// a validator fails.
std::optional<Message> refusal(const problem::Problem& problem, const Candidate& candidate,
                               const problem::CallOptions& call);

/// What to do if `output`, which differs from `answer`, is in fact right.
std::optional<Message> way_out(const problem::Problem& problem, std::string_view answer,
                               std::string_view output);

Error illegal_input(const Candidate& candidate, const Message& refusal);

struct Ruling {
  enum class Kind { right, wrong, unjudged };
  Kind kind = Kind::unjudged;
  Message reason;
  std::optional<problem::Difference> difference;
  bool layout_differs = false;  ///< Right, but not in its spaces and line breaks.
  /// As problem::Judgement::provisional, for as long as no right output has confirmed it.
  bool provisional = false;
  bool needs_reference = false;  ///< As in problem::Judgement.
  /// Set if it is unjudged since the output is not the answer, but may be right too.
  std::optional<PartFailure> other_answer;
};

/// True if some answer may accept both outputs, as when each has a small error of its own.
bool both_may_be_right(const problem::Problem& problem, std::string_view one,
                       std::string_view other);

/// Judges `output` by the problem's checker, or against `answer`. Throws PartFailure if the checker
/// fails.
Ruling rule_on(const problem::Problem& problem, const Candidate& candidate, std::string_view output,
               const std::optional<std::string>& answer, const problem::CallOptions& call);

/// Throws PartFailure if the problem's checker rejects `answer`. That is the candidate's own answer
/// if it has one, and else the reference's.
void require_accepted(const problem::Problem& problem, const Candidate& candidate,
                      const std::string& answer, const problem::CallOptions& call);

/// A sample may be too large for a brute force, and nobody should wait long to learn that.
inline constexpr double most_seconds_for_a_sample = 1;

/// Throws PartFailure if the reference fails `sample`, which has an answer. `call` is for the
/// reference, which may run out of time.
void require_right_on(const problem::Problem& problem, const Candidate& sample,
                      const problem::CallOptions& call);

/// Throws PartFailure if the checker accepts both an empty output and nonsense for `candidate`.
void require_able_to_reject(const problem::Problem& problem, const Candidate& candidate,
                            const std::optional<std::string>& answer,
                            const problem::CallOptions& call);

/// Words that no right answer holds. They show whether a judge reads its answer file.
inline constexpr std::array<std::string_view, 2> absurd_numbers = {"2000000000\n", "-2000000000 "};

/// An answer file with `word` in place of each of the first words of `output`.
std::string absurd_answer(std::string_view word, std::string_view output);

}  // namespace upsolve::check
