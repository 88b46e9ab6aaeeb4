#pragma once

#include <sched.h>

#include <optional>

namespace upsolve::run {

/// Keeps this thread on a core that no other claim has, until the claim ends.
///
/// A short run passes from a thread to its fork server, to the copy, and back. Left alone, the
/// kernel spreads these steps over the cores, and each core then idles for a fifth of the time.
/// A process that is started during a claim would inherit it, so start none.
class CoreClaim {
 public:
  CoreClaim();
  ~CoreClaim();
  CoreClaim(const CoreClaim&) = delete;
  CoreClaim& operator=(const CoreClaim&) = delete;

  /// Nothing if every core is taken, or if the system refuses.
  std::optional<int> core() const { return core_; }

 private:
  cpu_set_t allowed_{};
  std::optional<int> core_;
};

}  // namespace upsolve::run
