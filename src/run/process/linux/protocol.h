#pragma once

#include <sys/resource.h>

#include <cstddef>
#include <cstdint>

/// What a Slot sends to its supervisor or fork server, and what they answer. serve.py and
/// Serve.java in languages/files repeat these layouts. See process/slot.h for the whole picture.
namespace upsolve::run::protocol {

/// A stream socket: Orders come in and Reports go out.
inline constexpr int channel = 3;
/// A pipe that gets the id of each process started, as an int. It is not the channel, so that
/// a short run wakes upsolve only once.
inline constexpr int process_ids = 4;

/// Followed by `bytes` bytes: the words and then the environment's variables, each ended by a NUL.
/// For each piped stream, one byte then carries the pipe's descriptor (SCM_RIGHTS).
///
/// A server gets only the words that replace its last arguments. Java cannot take a descriptor, so
/// for piped streams two paths in /proc follow those words: the input's and the output's. A server
/// opens them before it tells the id of the copy.
struct Order {
  std::int64_t bytes = 0;
  std::int64_t words = 0;
  /// For RLIMIT_CPU, which matters only while upsolve is not watching. Zero for none.
  std::int64_t cpu_seconds = 0;
  std::int64_t stack_bytes = 0;
  std::int64_t is_server = 0;
  std::int64_t fixed_addresses = 0;
  std::int64_t piped_input = 0;
  std::int64_t piped_output = 0;
  /// The core that a server should work on, or -1 for any. Its copy may still use every core.
  std::int64_t core = -1;
};

/// The sizes of the helpers' fixed buffers. Real commands and environments are far smaller.
inline constexpr std::size_t most_order_bytes = std::size_t{1} << 20;
inline constexpr std::size_t most_order_strings = std::size_t{1} << 14;

/// An executable cannot be started while any process has it open for writing (ETXTBSY). A child
/// that another thread has just forked may still hold it for a moment, so try again for one second.
inline constexpr int busy_file_tries = 200;
inline constexpr int busy_file_pause_microseconds = 5000;

enum class Event : std::int64_t {
  ready,                ///< A fork server waits for orders.
  not_started,          ///< `status` is an errno.
  ended,                ///< The supervisor's child has ended, and all that it started.
  copy_ended,           ///< A fork server's child has ended.
  copy_left_processes,  ///< The same, but it left processes behind.
};

struct Report {
  Event event = Event::ready;
  std::int64_t status = 0;
  std::int64_t cpu_microseconds = 0;
  std::int64_t peak_kilobytes = 0;
};

inline Report report_of(Event event, int status, const rusage& usage) {
  const std::int64_t seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec;
  return {event, status, seconds * 1'000'000 + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec,
          usage.ru_maxrss};
}

}  // namespace upsolve::run::protocol
