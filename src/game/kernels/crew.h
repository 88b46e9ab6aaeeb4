#pragma once

#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace upsolve::game {

/// Threads that help with rounds of small tasks. The caller works too, and waits only for tasks
/// that a helper has begun, so on a busy machine a round takes little longer than it would alone.
class Crew {
 public:
  /// Called with the task's number, and that of the thread: 0 for the caller.
  using Task = std::function<void(std::size_t, unsigned)>;

  Crew() = default;
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew();

  /// Starts tasks 0..count-1 in order, on up to `threads` threads, and returns when all are done.
  /// Passes on an exception from any of them.
  void run(std::size_t count, unsigned threads, const Task& task);

 private:
  void help(unsigned thread);
  void take_tasks(std::unique_lock<std::mutex>& lock, unsigned thread);

  std::mutex mutex_;
  std::condition_variable work_;
  std::condition_variable done_;
  std::vector<std::thread> helpers_;
  const Task* task_ = nullptr;
  std::size_t count_ = 0;
  std::size_t next_ = 0;
  std::size_t running_ = 0;
  unsigned threads_ = 1;
  bool closing_ = false;
  std::exception_ptr failure_;
};

}  // namespace upsolve::game
