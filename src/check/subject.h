#pragma once

#include <future>
#include <memory>
#include <string>
#include <thread>

#include "check/check.h"

namespace upsolve::check {

/// The user's program, built, and its sanitized twin, which builds in the background so that a
/// shallow fault is reported without waiting for it.
class Subject {
 public:
  /// Also prepares the problem's parts, at the same time. Throws run::CompileError, or Undecided.
  Subject(const Task& task, bool with_generators);

  const run::Program& program() const { return *program_; }

  /// Whether twin() would return without waiting.
  bool twin_settled() const;
  /// Waits for the build. Null if the language has no sanitizers or they do not work here.
  const run::Program* twin() const;
  /// Why a program that should have a twin has none. Waits for the build.
  std::string twin_trouble() const;

 private:
  struct Twin {
    std::shared_ptr<const run::Program> program;
    std::string trouble;
  };

  std::shared_ptr<const run::Program> program_;
  std::shared_future<Twin> twin_;
  std::jthread twin_builder_;
};

}  // namespace upsolve::check
