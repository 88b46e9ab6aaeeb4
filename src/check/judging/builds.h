#pragma once

#include <future>
#include <memory>
#include <span>
#include <thread>
#include <vector>

#include "check/judging/task.h"
#include "run/variants.h"

namespace upsolve::check {

/// The user's program, built plainly, with the sanitizers, and for tracing. The generators and then
/// the later builds are made in the background, so that an easy fault is reported without them.
class Builds {
 public:
  /// Also prepares the problem's parts, at the same time. Throws run::CompileError, or Undecided.
  /// Only a search needs the generators and the traced build.
  Builds(const Task& task, bool for_search);

  const run::Program& plain() const { return *plain_; }
  /// True if the problem has generators of its own, and they are prepared.
  bool has_generators() const { return has_generators_; }
  /// True if wait_for_generators() would not wait.
  bool generators_are_ready() const;
  /// Call it before using one. Throws Undecided if one does not compile.
  void wait_for_generators() const;

  /// Why two runs on one input might differ: a sign in the program, or else in the interactor.
  run::Chance chance() const;

  /// True if sanitized() would return without waiting.
  bool sanitized_is_ready() const;
  /// Waits for the build. Null if the language has no sanitizers or they do not work here.
  const run::Program* sanitized() const;
  /// The same build, once it is known to exist. This works after Ctrl-C too, and sanitized()
  /// throws.
  const run::Program& known_sanitized() const { return *sanitized_.get().program; }
  /// Why the sanitized build failed, or nothing. Waits for the build.
  const Message& sanitized_fault() const { return sanitized_.get().fault; }

  /// True if traced() would return without waiting.
  bool traced_is_ready() const;
  /// Waits for the build. Null if there is none.
  const run::Program* traced() const;

  /// True if the judge's `long` has 32 bits, and the program uses that type.
  bool depends_on_width_of_long() const;

  /// Built on first use. Null if that fails.
  const run::Program* variant(run::Variant which) const;

 private:
  struct BackgroundBuild {
    std::shared_ptr<const run::Program> program;
    Message fault;
  };

  static BackgroundBuild build_in_background(const Task& task, const run::BuildOptions& options);
  /// The first promise is for the program, and the others are for `parts`.
  void build_in_order(std::span<problem::Part* const> parts, std::span<std::promise<void>> promises,
                      const std::stop_token& stop);

  const Task& task_;
  bool has_generators_;
  std::shared_ptr<const run::Program> plain_;
  std::vector<std::shared_future<void>> generators_;
  std::shared_future<BackgroundBuild> sanitized_;
  std::shared_future<BackgroundBuild> traced_;
  run::Variants variants_;
  std::jthread builder_;
};

/// Throws Interrupted after Ctrl-C, and run::Cancelled after Options::stop.
void throw_if_stopped(const Task& task);

}  // namespace upsolve::check
