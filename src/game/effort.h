#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>

#include "base/stopwatch.h"

namespace upsolve::game {

/// Vector instruction sets, slowest first.
enum class Simd { portable, avx2, avx512 };

/// The best that this processor runs.
Simd best_simd();

/// What a question may cost.
struct Effort {
  double seconds = 10;
  /// Threads start only for work that is long enough to repay them.
  unsigned jobs = 1;
  Simd simd = best_simd();
  /// Called now and then, on the calling thread, with the number of heaps worked out so far.
  std::function<void(std::size_t)> progress;
};

/// Why work ended before it had its answer.
enum class Stop { none, budget, memory, interrupt, enough, heap_too_large };

/// Unwinds long work. It never leaves the engine, which reports the Stop instead.
class Stopped : public std::exception {
 public:
  explicit Stopped(Stop cause) : reason(cause) {}
  const char* what() const noexcept override { return "stopped"; }
  Stop reason;
};

/// Watches the budget and Ctrl-C for one piece of work, on one thread.
class Meter {
 public:
  explicit Meter(Effort effort) : effort_(std::move(effort)) {}

  const Effort& effort() const { return effort_; }

  /// Counts work, in units of very roughly a nanosecond, and throws Stopped when it must end.
  /// The clock is first read after a millisecond's worth, so small questions never run out.
  void spend(std::uint64_t work) {
    unchecked_ += work;
    if (unchecked_ >= std::uint64_t{1} << 20) check();
  }

  /// Sets the number of heaps that progress reports.
  void reached(std::size_t heaps) { heaps_ = heaps; }

 private:
  void check();

  Effort effort_;
  Stopwatch clock_;
  std::uint64_t unchecked_ = 0;
  std::size_t heaps_ = 0;
};

}  // namespace upsolve::game
