#pragma once

// Theory of operation
//
// A Station is a place where one program runs at a time: a scratch folder, three files in memory
// for the standard streams, and a keeper. The keeper is a small process that does the forking. It
// adopts orphans, ends them, and cleans up when upsolve goes, even by SIGKILL.
//
//   cold:  upsolve ── keeper ── program
//   warm:  upsolve ── keeper ── fork server ── copy of the program
//
// A fork server is the program itself, halted before any of its own code has run: for C and C++ by
// an object linked into it (helpers/server), for Python by files/serve.py. It takes over the
// keeper's channel, so either kind of run is one Order and one Report (protocol.h). Java's server
// (files/Serve.java) cannot fork, and so takes only short and tidy cases.
//
// The thread that asked for the run enforces the limits. Most runs end before its first look; a
// longer one is sampled through /proc every few milliseconds (watch.h). The final figures come from
// wait4(), so that a short spike between samples counts too.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "run/keeper.h"
#include "run/request.h"
#include "run/scratch.h"
#include "run/streams.h"

namespace upsolve::run {

/// How to start a process.
struct Launch {
  /// The first word is an absolute path. A request's arguments follow the last.
  std::vector<std::string> command;
  /// As for changed_environment().
  std::vector<std::string> environment;
  std::size_t stack_bytes = 64 * limits::megabyte;
  bool fixed_addresses = false;
  /// For a server that runs cases inside itself, where they cannot be measured: how long one may
  /// take before the server is given up. Zero for a fork server.
  double patience_seconds = 0;
};

/// For one thread at a time. After any exception it is fit only to be destroyed, which ends the
/// program. Outcomes are as the system saw them: see reclassify() in diagnosis.h.
class Station {
 public:
  Station();

  Scratch& scratch() { return scratch_; }

  /// A cold run. The files and the collecting that `request` asks for are left to the caller.
  Outcome run(const Launch& launch, const Request& request);

  /// Starts a fork server for requests with as many arguments as `request`. From then on only
  /// run_copy() may be used. If the server does not start, returns what it wrote to standard error.
  std::optional<std::string> start_server(const Launch& launch, const Request& request);

  /// A warm run. Nothing if the server has died or was given up.
  std::optional<Outcome> run_copy(const Request& request);

  /// Whether a warm run has left processes behind, which only destroying the station will end.
  bool has_strays() const { return last_event_ == protocol::Event::copy_strayed; }

 private:
  void order_launch(protocol::Order order, const Launch& launch, const Request& request) const;
  /// Nothing if patience runs out.
  std::optional<Outcome> supervise(const Request& request);

  Scratch scratch_;
  Streams streams_;
  Keeper keeper_;
  double patience_seconds_ = 0;
  protocol::Event last_event_ = protocol::Event::ready;
};

}  // namespace upsolve::run
