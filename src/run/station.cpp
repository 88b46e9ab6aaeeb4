#include "run/station.h"

#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "base/stopwatch.h"
#include "run/system.h"
#include "run/watch.h"

namespace upsolve::run {
namespace {

using protocol::Event;

constexpr int sample_milliseconds = 10;
constexpr double server_start_seconds = 60;

/// Each station holds seven descriptors, and the usual soft limit is 1,024.
void allow_many_files() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 16384));
  setrlimit(RLIMIT_NOFILE, &files);
}

protocol::Order order_within(const Limits& limits) {
  return {.cpu_seconds = static_cast<std::int64_t>(std::min(limits.cpu_seconds, 1e6)) + 3};
}

double wall_limit(const Limits& limits) {
  return limits.wall_seconds > 0 ? limits.wall_seconds : 2 * limits.cpu_seconds + 1;
}

void throw_if_stopped(const Request& request) {
  if (request.stop.stop_requested()) throw Cancelled();
}

}  // namespace

Station::Station() : keeper_(scratch_.path(), streams_.descriptors()) {
  allow_many_files();
}

void Station::order_launch(protocol::Order order, const Launch& launch,
                           const Request& request) const {
  throw_if_stopped(request);
  std::vector<std::string> words = launch.command;
  words.insert(words.end(), request.arguments.begin(), request.arguments.end());
  std::vector<std::string> changes = launch.environment;
  for (const char* name : {"TMPDIR=", "PWD="}) changes.push_back(name + scratch_.path().string());
  order.stack_bytes = static_cast<std::int64_t>(launch.stack_bytes);
  order.fixed_addresses = launch.fixed_addresses ? 1 : 0;
  keeper_.send(order, words, changed_environment(changes));
}

Outcome Station::run(const Launch& launch, const Request& request) {
  streams_.set_input(request.input);
  order_launch(order_within(request.limits), launch, request);
  Outcome outcome = *supervise(request);
  if (last_event_ == Event::not_started) fail_to("start " + launch.command[0], outcome.exit_code);
  return outcome;
}

std::optional<std::string> Station::start_server(const Launch& launch, const Request& request) {
  order_launch({.is_server = 1}, launch, request);
  patience_seconds_ = launch.patience_seconds;
  std::optional<protocol::Report> report;
  for (const Stopwatch clock; !report && clock.seconds() < server_start_seconds;) {
    throw_if_stopped(request);
    report = keeper_.receive(sample_milliseconds);
  }
  Outcome written;
  streams_.drain(written, 0);
  if (report && report->event == Event::ready) return std::nullopt;
  return written.errors;
}

std::optional<Outcome> Station::run_copy(const Request& request) {
  throw_if_stopped(request);
  streams_.set_input(request.input);
  keeper_.send(order_within(request.limits), request.arguments);
  std::optional<Outcome> outcome = supervise(request);
  if (!outcome || (last_event_ != Event::copy_ended && !has_strays())) return std::nullopt;
  outcome->warm = true;
  return outcome;
}

std::optional<Outcome> Station::supervise(const Request& request) {
  const Limits& limits = request.limits;
  const Stopwatch clock;
  Watch watch;
  Outcome outcome;
  pid_t process = 0;
  std::optional<protocol::Report> report;
  while (!(report = keeper_.receive(sample_milliseconds))) {
    throw_if_stopped(request);
    if (patience_seconds_ > 0 &&
        (clock.seconds() > std::min(patience_seconds_, limits.cpu_seconds) ||
         streams_.output_bytes() > limits.output_bytes))
      return std::nullopt;
    if (process == 0) process = keeper_.take_announcement();
    if (process == 0) continue;
    watch.sample(process);
    streams_.thin_errors();
    outcome.asleep = watch.cpu_seconds() + watch.idle_seconds() > wall_limit(limits);
    if (outcome.asleep || watch.cpu_seconds() > limits.cpu_seconds ||
        watch.peak_bytes() > limits.memory_bytes || streams_.output_bytes() > limits.output_bytes) {
      kill(process, SIGKILL);
    }
  }
  outcome.wall_seconds = clock.seconds();
  if (process == 0) keeper_.take_announcement();
  last_event_ = report->event;

  const auto status = static_cast<int>(report->status);
  if (report->event == Event::not_started) {
    outcome.exit_code = status;
  } else if (WIFSIGNALED(status)) {
    outcome.ending = Ending::signal;
    outcome.signal = WTERMSIG(status);
  } else {
    outcome.exit_code = WEXITSTATUS(status);
  }
  outcome.cpu_seconds =
      std::max(static_cast<double>(report->cpu_microseconds) / 1e6, watch.cpu_seconds());
  outcome.peak_bytes = std::max<std::size_t>(report->peak_kilobytes * 1024, watch.peak_bytes());
  outcome.deep_stack = watch.deep_stack();
  if (outcome.cpu_seconds > limits.cpu_seconds) outcome.asleep = false;

  if (outcome.peak_bytes > limits.memory_bytes) {
    outcome.ending = Ending::memory_limit;
  } else if (outcome.asleep || outcome.cpu_seconds > limits.cpu_seconds) {
    outcome.ending = Ending::time_limit;
  } else if (outcome.signal == SIGXFSZ) {
    outcome.ending = Ending::output_limit;
  }
  streams_.drain(outcome, limits.output_bytes);
  return outcome;
}

}  // namespace upsolve::run
