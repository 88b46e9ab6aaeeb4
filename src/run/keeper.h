#pragma once

#include <sys/types.h>

#include <array>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "base/descriptor.h"
#include "run/protocol.h"

namespace upsolve::run {

/// upsolve's end of a keeper process (helpers/keeper). Throws Undecided when it cannot be reached.
class Keeper {
 public:
  /// Programs will run in `folder`, with `streams` as their standard ones.
  Keeper(const std::filesystem::path& folder, const std::array<int, 3>& streams);
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;
  /// Returns once the keeper and all that it started are gone.
  ~Keeper();

  /// Fills in the order's sizes.
  void send(protocol::Order order, std::span<const std::string> words,
            std::span<const std::string> variables = {}) const;

  /// Nothing if no report comes in time. Throws Interrupted.
  std::optional<protocol::Report> receive(int milliseconds) const;

  /// The process that was started since the last call, or 0.
  pid_t take_announcement() const;

 private:
  Descriptor channel_;
  Descriptor announcements_;
  pid_t process_ = 0;
};

}  // namespace upsolve::run
