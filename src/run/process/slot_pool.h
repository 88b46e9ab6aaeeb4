#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "run/process/slot.h"

namespace upsolve::run {

/// The slots of one program that no thread is using.
class SlotPool {
 public:
  /// A fork server's stack, environment and number of arguments are fixed when it starts.
  struct Purpose {
    bool warm = false;
    std::size_t memory_bytes = 0;
    std::size_t arguments = 0;
    unsigned variation = 0;

    bool operator==(const Purpose&) const = default;
  };

  /// Null if no idle slot has this purpose.
  std::unique_ptr<Slot> take(const Purpose& purpose) {
    std::unique_ptr<Slot> unwanted;  // Destroyed after the lock is released.
    const std::lock_guard lock(mutex_);
    const auto fits = [&](const Idle& idle) { return idle.purpose == purpose; };
    // A slot that stays with one thread also stays on its core, where its memory is cached.
    auto found = std::find_if(idle_.rbegin(), idle_.rend(), [&](const Idle& idle) {
      return fits(idle) && idle.last_user == std::this_thread::get_id();
    });
    if (found == idle_.rend()) found = std::find_if(idle_.rbegin(), idle_.rend(), fits);
    if (found != idle_.rend()) {
      std::unique_ptr<Slot> slot = std::move(found->slot);
      idle_.erase(std::next(found).base());
      return slot;
    }
    // Servers for other purposes must not pile up.
    const auto is_rival = [&](const Idle& idle) {
      return idle.purpose.warm && idle.purpose.variation == purpose.variation;
    };
    if (purpose.warm && std::ranges::count_if(idle_, is_rival) >= most_idle_servers) {
      const auto oldest = std::ranges::find_if(idle_, is_rival);
      unwanted = std::move(oldest->slot);
      idle_.erase(oldest);
    }
    return nullptr;
  }

  void put(const Purpose& purpose, std::unique_ptr<Slot> slot) {
    const std::lock_guard lock(mutex_);
    idle_.push_back({purpose, std::move(slot), std::this_thread::get_id()});
  }

 private:
  struct Idle {
    Purpose purpose;
    std::unique_ptr<Slot> slot;
    std::thread::id last_user;
  };

  /// For each variation. Enough for the few purposes that one search switches between.
  static constexpr std::ptrdiff_t most_idle_servers = 8;

  std::mutex mutex_;
  std::vector<Idle> idle_;
};

}  // namespace upsolve::run
