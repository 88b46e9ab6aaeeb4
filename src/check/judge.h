#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/error.h"
#include "check/candidate.h"
#include "problem/problem.h"

// Judging an input or an output, with no user's program involved.

namespace upsolve::check {

/// The problem's own parts failed on `input`, so the program cannot be blamed for it.
class Doubt : public Undecided {
 public:
  Doubt(const std::string& message, std::string text)
      : Undecided(message), input(std::move(text)) {}
  std::string input;
};

/// Checkers and validators are trusted to be quick; this only keeps one from hanging upsolve.
inline constexpr double helper_seconds = 30;

/// Why a validator refuses `text`, or nothing if all accept it. Throws Doubt if one fails.
std::optional<std::string> refusal(const problem::Problem& problem, std::string_view text,
                                   bool cold);

struct Ruling {
  enum class Kind { right, wrong, unjudged };
  Kind kind = Kind::unjudged;
  std::string reason;
  std::optional<problem::Difference> difference;
  bool layout_differs = false;  ///< Right only because all white space counts alike.
};

/// Judges `output` by the problem's checker, or against `answer`. Throws Doubt if the checker
/// fails.
Ruling rule_on(const problem::Problem& problem, const Candidate& candidate, std::string_view output,
               const std::optional<std::string>& answer, bool cold);

/// Throws Doubt if the problem's checker rejects `answer`, which comes from `whose`.
void require_accepted(const problem::Problem& problem, const Candidate& candidate,
                      const std::string& answer, std::string_view whose);

/// Throws an Error if a validator refuses an input that the user gave.
void require_legal(const problem::Problem& problem, const Candidate& candidate);

/// For `upsolve judge`: prepares the parts that it needs. Never `unjudged`: throws Undecided.
Ruling judge(const problem::Problem& problem, const Source& input, std::string_view output,
             bool no_limits = false);

/// For `upsolve solve`: the reference's output.
std::string reference_answer(const problem::Problem& problem, const Source& input);

}  // namespace upsolve::check
