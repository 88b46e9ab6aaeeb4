#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "run/process/request.h"

// A run in which the program talks to another: see Request::partner.

namespace upsolve::run {

class Program;

/// The other side of a dialogue: an interactor.
struct Partner {
  const Program* program = nullptr;
  Request request;  ///< Its `input` is not used.
  /// If it ends in any other way, the program is stopped at once.
  int accept_code = 0;
  /// False if it is known to send what it prints at once, without a flush.
  bool may_hold_output = true;
  /// False if what it holds is lost when it ends, as in Java's PrintWriter.
  bool flushes_at_exit = true;
};

/// One line of a dialogue, or a gap in a long one.
struct TranscriptLine {
  enum class From { program, partner };
  From from = From::program;
  std::string text;         ///< Without its line break. A long line is cut.
  std::size_t omitted = 0;  ///< For a gap: how many lines are left out. The rest is then unset.
};

/// What Outcome says of a dialogue, besides the program's own ending. Outcome::output is all that
/// the program said.
///
/// Only the side that failed first shows a failure. If that is the partner, the program's Outcome
/// is a success. If it is the program, `partner` means nothing.
struct Dialogue {
  Outcome partner;  ///< Its output is in the transcript.
  std::vector<TranscriptLine> transcript;
  /// True if the partner took any of the program's output, or waited for it to end.
  bool partner_listened = false;
  /// True if the program's output ended while the partner was waiting for more. A warm run may not
  /// notice this, unless the partner then crashes.
  bool partner_met_end = false;
  /// True if each waited for the other. The program's Outcome then has Ending::time_limit.
  bool deadlocked = false;
  /// After a deadlock: the start of what the partner sent only when its input was closed.
  std::string held_output;
  /// After a deadlock: it was the partner's turn, and nothing shows whether it had held output.
  bool output_may_be_lost = false;
};

}  // namespace upsolve::run
