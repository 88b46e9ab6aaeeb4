#pragma once

#include <exception>

namespace upsolve {

/// Unwinds the stack after Ctrl-C, so that destructors end processes and remove files.
class Interrupted : public std::exception {
 public:
  const char* what() const noexcept override { return "interrupted"; }
};

/// From now on SIGINT, SIGTERM and SIGHUP only raise a flag, which long work must poll. Commands
/// with something to clean up or report call this; the library never does.
void catch_interrupts();

/// The signal that arrived, or 0.
int interrupt_signal();

/// How many have arrived: work that goes on after a first signal can still stop at a second.
int interrupt_count();

/// Becomes readable, and stays so, once a signal has arrived: for poll() in any thread.
/// It is -1, which poll() ignores, before catch_interrupts().
int interrupt_descriptor();

inline void throw_if_interrupted() {
  if (interrupt_signal() != 0) throw Interrupted();
}

}  // namespace upsolve
