#pragma once

#include <sys/types.h>

#include <optional>
#include <string>

#include "base/stopwatch.h"
#include "run/process/linux/scratch_folder.h"
#include "run/process/linux/streams.h"
#include "run/process/linux/supervisor.h"
#include "run/process/linux/usage_monitor.h"
#include "run/process/slot.h"

namespace upsolve::run {

/// The kernel counts processor time in ticks of this length, so measuring more often shows no more.
inline constexpr int sample_milliseconds = 10;

/// The ends of two pipes, which take the place of a run's standard input and output.
struct PipedStreams {
  int input = -1;
  int output = -1;
};

/// The time that a run may spend running or asleep.
double wall_limit(const Limits& limits);

class LinuxSlot final : public Slot {
 public:
  LinuxSlot();

  const std::filesystem::path& folder() const override { return folder_.path(); }
  void add_files(std::span<const GivenFile> files) override { folder_.add(files); }
  std::string read_file(const std::string& name) const override {
    return folder_.read(name, limits::output_bytes);
  }
  std::string clear_folder(std::span<const GivenFile> given) override {
    return folder_.clear(given);
  }

  Outcome run(const Launch& launch, const Request& request) override;
  std::optional<std::string> start_server(const Launch& launch, const Request& request) override;
  std::optional<Outcome> run_copy(const Request& request) override;

  // The steps of a run, for a caller that waits for two at once.

  /// Both return at once. `pipes` must stay open until process() is known, or the run has ended.
  void start(const Launch& launch, const Request& request, std::optional<PipedStreams> pipes);
  void start_copy(const Request& request, std::optional<PipedStreams> pipes,
                  std::optional<int> core = std::nullopt);

  /// Zero until the run has started, and always for a server that runs cases inside itself.
  pid_t process();

  /// Measures the run once, and kills it if it has passed a limit. Call it every
  /// `sample_milliseconds`. False if the slot's server must be given up.
  bool enforce_limits(const Request& request, bool sleep_counts = true);

  /// Becomes readable when the run has ended.
  int report_descriptor() const { return supervisor_.report_descriptor(); }
  /// Waits for the end, and enforces the limits meanwhile. Nothing if the server is lost.
  std::optional<Outcome> wait(const Request& request);

 private:
  /// The run that was started last.
  struct CurrentRun {
    Stopwatch clock;
    UsageMonitor usage;
    pid_t process = 0;  ///< 0 until something needs it.
    bool passed_wall_limit = false;
    bool was_killed = false;
    /// Counted in waits and not by the clock, which goes on while upsolve is suspended.
    double waited_seconds = 0;
    bool piped = false;
  };

  void use_files_of(const Launch& launch);
  void begin(const Request& request, bool piped);
  void send_launch(protocol::Order order, const Launch& launch, const Request& request) const;
  std::size_t output_bytes() const;
  void drain_files(Outcome& outcome, std::size_t limit) const;
  Outcome outcome_of(const protocol::Report& report, const Limits& limits);

  ScratchFolder folder_;
  Streams streams_;
  Supervisor supervisor_;
  bool has_server_ = false;
  double case_timeout_seconds_ = 0;
  std::string input_file_;
  std::string output_file_;
  bool may_print_output_ = false;
  std::string executable_;  ///< Of the last cold run.
  CurrentRun current_;
};

}  // namespace upsolve::run
