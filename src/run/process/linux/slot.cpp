#include "run/process/linux/slot.h"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "base/error.h"
#include "run/process/fork_server.h"
#include "run/process/linux/core_claim.h"
#include "run/process/linux/system_calls.h"
#include "run/process/machine.h"

namespace upsolve::run {
namespace {

using protocol::Event;

/// Enough for a JVM, or for Python with numpy, on a slow and busy machine.
constexpr double server_start_seconds = 60;

/// Waiting for a core or a disk counts toward no limit. After this many times the wall limit, and
/// the time for a server to start, the machine is taken to be stuck.
constexpr double most_slowdown = 50;

/// Each slot holds seven descriptors, and the usual soft limit is 1,024.
void allow_many_files() {
  constexpr rlim_t enough_for_all_jobs = 16384;
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = std::max(files.rlim_cur, std::min(files.rlim_max, enough_for_all_jobs));
  setrlimit(RLIMIT_NOFILE, &files);
}

protocol::Order order_within(const Limits& limits) {
  // The kernel's limit is a backup. With this margin, upsolve's own limit is always reached first.
  constexpr std::int64_t margin_seconds = 3;
  constexpr double most_seconds = 1e6;  // Keeps the conversion to an integer in range.
  return {.cpu_seconds = static_cast<std::int64_t>(std::min(limits.cpu_seconds, most_seconds)) +
                         margin_seconds};
}

void throw_if_stopped(const Request& request) {
  if (request.stop.stop_requested()) throw Cancelled();
}

}  // namespace

double wall_limit(const Limits& limits) {
  return limits.wall_seconds > 0 ? limits.wall_seconds : 2 * limits.cpu_seconds + 1;
}

LinuxSlot::LinuxSlot() : supervisor_(folder_.path(), streams_.descriptors()) {
  allow_many_files();
}

Outcome LinuxSlot::run(const Launch& launch, const Request& request) {
  start(launch, request, std::nullopt);
  return wait(request).value();
}

std::optional<Outcome> LinuxSlot::run_copy(const Request& request) {
  const CoreClaim claim;
  start_copy(request, std::nullopt, claim.core());
  return wait(request);
}

void LinuxSlot::start(const Launch& launch, const Request& request,
                      std::optional<PipedStreams> pipes) {
  use_files_of(launch);
  executable_ = launch.command[0];
  begin(request, pipes.has_value());
  protocol::Order order = order_within(request.limits);
  order.piped_input = order.piped_output = pipes ? 1 : 0;
  send_launch(order, launch, request);
  if (!pipes) return;
  supervisor_.send_descriptor(pipes->input);
  supervisor_.send_descriptor(pipes->output);
}

std::optional<std::string> LinuxSlot::start_server(const Launch& launch, const Request& request) {
  send_launch({.is_server = 1}, launch, request);
  has_server_ = true;
  case_timeout_seconds_ = launch.case_timeout_seconds;
  use_files_of(launch);
  std::optional<protocol::Report> report;
  for (const Stopwatch clock; !report && clock.seconds() < server_start_seconds;) {
    throw_if_stopped(request);
    report = supervisor_.receive(sample_milliseconds);
  }
  Outcome written;
  streams_.drain(written, 0);
  if (report && report->event == Event::ready) return std::nullopt;
  return written.errors;
}

void LinuxSlot::start_copy(const Request& request, std::optional<PipedStreams> pipes,
                           std::optional<int> core) {
  throw_if_stopped(request);
  begin(request, pipes.has_value());
  protocol::Order order = order_within(request.limits);
  if (core) order.core = *core;
  std::vector<std::string> paths;
  if (pipes) {
    order.piped_input = order.piped_output = 1;
    for (const int end : {pipes->input, pipes->output})
      paths.push_back(fmt::format("/proc/{}/fd/{}", getpid(), end));
  }
  supervisor_.send(order, request.arguments, paths);
}

std::optional<Outcome> LinuxSlot::wait(const Request& request) {
  std::optional<protocol::Report> report;
  while (!(report = supervisor_.receive(sample_milliseconds))) {
    if (!enforce_limits(request)) return std::nullopt;
  }
  if (has_server_ && report->event != Event::copy_ended) return std::nullopt;
  // A copy that runs many cases may have reported just before. Its end would be reported too.
  if (has_server_ && current_.was_killed && !WIFSIGNALED(static_cast<int>(report->status)))
    return std::nullopt;
  if (report->event == Event::not_started) {
    throw_failure({static_cast<int>(report->status), msg("cannot start {}", executable_)});
  }
  return outcome_of(*report, request.limits);
}

pid_t LinuxSlot::process() {
  if (current_.process == 0) current_.process = supervisor_.take_started_process();
  return current_.process;
}

void LinuxSlot::use_files_of(const Launch& launch) {
  input_file_ = launch.input_file;
  output_file_ = launch.output_file;
  may_print_output_ = launch.may_print_output;
}

void LinuxSlot::begin(const Request& request, bool piped) {
  // A program that talks to another does so through its standard streams, and has no other input.
  streams_.set_input(piped ? std::string_view() : request.input);
  if (!piped && !input_file_.empty()) {
    const GivenFile file{input_file_, request.input};
    folder_.add({&file, 1});
  }
  current_ = {.piped = piped};
}

std::size_t LinuxSlot::output_bytes() const {
  const std::size_t printed = streams_.output_bytes();
  if (output_file_.empty()) return printed;
  return std::max(printed, folder_.size_of(output_file_).value_or(0));
}

/// Takes the output from its file, if it has one, and removes the files of this run's streams.
void LinuxSlot::drain_files(Outcome& outcome, std::size_t limit) const {
  if (!output_file_.empty() && (!may_print_output_ || folder_.size_of(output_file_))) {
    const std::optional<std::size_t> bytes = folder_.size_of(output_file_);
    if (bytes.value_or(0) > limit) outcome.ending = Ending::output_limit;
    outcome.no_output_file = !bytes;
    outcome.ignored_output = !outcome.output.empty();
    outcome.output = folder_.read(output_file_, limit);
    folder_.remove(output_file_);
  }
  if (!input_file_.empty()) folder_.remove(input_file_);
}

void LinuxSlot::send_launch(protocol::Order order, const Launch& launch,
                            const Request& request) const {
  throw_if_stopped(request);
  std::vector<std::string> words = launch.command;
  words.insert(words.end(), request.arguments.begin(), request.arguments.end());
  std::vector<std::string> changes = launch.environment;
  for (const char* name : {"TMPDIR=", "PWD="}) changes.push_back(name + folder().string());
  if (const auto cap = shell_limits().stack; cap && *cap < launch.stack_bytes) {
    changes.push_back(stack_variable + std::to_string(launch.stack_bytes));
  }
  order.stack_bytes = static_cast<std::int64_t>(launch.stack_bytes);
  order.fixed_addresses = launch.fixed_addresses ? 1 : 0;
  supervisor_.send(order, words, changed_environment(changes));
}

bool LinuxSlot::enforce_limits(const Request& request, bool sleep_counts) {
  throw_if_stopped(request);
  current_.waited_seconds += sample_milliseconds / 1000.0;
  if (current_.waited_seconds > server_start_seconds + most_slowdown * wall_limit(request.limits)) {
    throw Undecided(
        msg("a program got almost no processor time for {} s: this machine seems to be stuck",
            static_cast<long>(current_.waited_seconds)));
  }
  const Limits& limits = request.limits;
  if (case_timeout_seconds_ > 0) {
    return current_.clock.seconds() <= std::min(case_timeout_seconds_, limits.cpu_seconds) &&
           output_bytes() <= limits.output_bytes;
  }
  if (process() == 0) return true;
  UsageMonitor& usage = current_.usage;
  usage.sample(current_.process, sleep_counts);
  streams_.free_middle_of_errors();
  current_.passed_wall_limit = usage.cpu_seconds() + usage.idle_seconds() > wall_limit(limits);
  if (current_.passed_wall_limit || usage.cpu_seconds() > limits.cpu_seconds ||
      usage.peak_bytes() > limits.memory_bytes || output_bytes() > limits.output_bytes) {
    kill(current_.process, SIGKILL);
    current_.was_killed = true;
  }
  return true;
}

Outcome LinuxSlot::outcome_of(const protocol::Report& report, const Limits& limits) {
  Outcome outcome;
  outcome.wall_seconds = current_.clock.seconds();
  // The next run must not find this run's process id.
  process();
  outcome.warm = has_server_;

  const auto status = static_cast<int>(report.status);
  if (WIFSIGNALED(status)) {
    outcome.ending = Ending::signal;
    outcome.signal = WTERMSIG(status);
  } else {
    outcome.exit_code = WEXITSTATUS(status);
  }
  const UsageMonitor& usage = current_.usage;
  outcome.cpu_seconds =
      std::max(static_cast<double>(report.cpu_microseconds) / 1e6, usage.cpu_seconds());
  outcome.peak_bytes = std::max<std::size_t>(report.peak_kilobytes * 1024, usage.peak_bytes());
  outcome.deep_stack = usage.deep_stack();
  outcome.asleep = current_.passed_wall_limit && outcome.cpu_seconds <= limits.cpu_seconds;

  if (outcome.peak_bytes > limits.memory_bytes) {
    outcome.ending = Ending::memory_limit;
  } else if (outcome.asleep || outcome.cpu_seconds > limits.cpu_seconds) {
    outcome.ending = Ending::time_limit;
  } else if (outcome.signal == SIGXFSZ) {
    outcome.ending = Ending::output_limit;
  }
  streams_.drain(outcome, limits.output_bytes);
  if (!current_.piped) drain_files(outcome, limits.output_bytes);
  return outcome;
}

std::unique_ptr<Slot> make_slot() {
  return std::make_unique<LinuxSlot>();
}

}  // namespace upsolve::run
