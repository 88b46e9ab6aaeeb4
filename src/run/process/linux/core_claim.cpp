#include "run/process/linux/core_claim.h"

#include <algorithm>
#include <array>
#include <atomic>

namespace upsolve::run {
namespace {

std::array<std::atomic<bool>, CPU_SETSIZE> claimed_cores;

}  // namespace

CoreClaim::CoreClaim() {
  if (sched_getaffinity(0, sizeof allowed_, &allowed_) != 0) return;
  // Starting from the present core leaves the choice to the kernel, which sees other programs too.
  const int present = std::max(sched_getcpu(), 0);
  for (int step = 0; step < CPU_SETSIZE; ++step) {
    const int core = (present + step) % CPU_SETSIZE;
    if (!CPU_ISSET(core, &allowed_) || claimed_cores[core].exchange(true)) continue;
    cpu_set_t only{};
    CPU_SET(core, &only);
    if (sched_setaffinity(0, sizeof only, &only) == 0) {
      core_ = core;
    } else {
      claimed_cores[core] = false;
    }
    return;
  }
}

CoreClaim::~CoreClaim() {
  if (!core_) return;
  sched_setaffinity(0, sizeof allowed_, &allowed_);
  claimed_cores[*core_] = false;
}

}  // namespace upsolve::run
