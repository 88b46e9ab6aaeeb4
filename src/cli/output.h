#pragma once

#include <exception>
#include <mutex>
#include <string>
#include <string_view>

#include "base/stopwatch.h"

namespace upsolve::cli {

/// The reader of standard output has gone, as `head` does. The program ends quietly.
class OutputClosed : public std::exception {};

/// Writes a result to standard output, unbuffered and as it is. A failed write throws Error.
void print(std::string_view text);

/// Writes a line to standard error, with control characters escaped.
void tell(std::string_view line);

enum class Colour { red, green, yellow, bold };

/// `text` in colour if standard output is a terminal and NO_COLOR is not set.
std::string painted(std::string_view text, Colour colour);

/// A status line on standard error that rewrites itself. It shows only on a terminal, only once
/// the work has taken a moment, and is wiped at the end. Thread-safe.
class Progress {
 public:
  Progress();
  ~Progress() { clear(); }

  void show(std::string_view status);
  void clear();

 private:
  std::mutex mutex_;
  Stopwatch clock_;
  double next_update_ = 0.3;
  bool on_terminal_;
  bool visible_ = false;
};

}  // namespace upsolve::cli
