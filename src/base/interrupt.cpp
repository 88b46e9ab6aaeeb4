#include "base/interrupt.h"

#include <sys/eventfd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

namespace upsolve {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<int> arrived_signal = 0;
std::atomic<int> arrived_count = 0;
std::atomic<int> wake_descriptor = -1;

void note_signal(int number) {
  const int saved = errno;
  arrived_signal = number;
  ++arrived_count;
  eventfd_write(wake_descriptor, 1);
  errno = saved;
}

}  // namespace

void catch_interrupts() {
  if (wake_descriptor >= 0) return;
  wake_descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action{};
    sigaction(number, nullptr, &action);
    if (number == SIGHUP && action.sa_handler == SIG_IGN) continue;  // Under nohup.
    action = {};
    action.sa_handler = note_signal;
    sigaction(number, &action, nullptr);
  }
}

int interrupt_signal() {
  return arrived_signal.load(std::memory_order_relaxed);
}

int interrupt_count() {
  return arrived_count;
}

int interrupt_descriptor() {
  return wake_descriptor;
}

}  // namespace upsolve
