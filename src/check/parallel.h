#pragma once

#include <system_error>
#include <thread>
#include <vector>

namespace upsolve::check {

/// Calls `work`, which must not throw, on `count` threads at once, this one among them.
template <class Work>
void on_threads(std::size_t count, const Work& work) {
  std::vector<std::jthread> others;
  try {
    while (others.size() + 1 < count) others.emplace_back(work);
  } catch (const std::system_error&) {
    others.shrink_to_fit();  // The system has no more threads to give: those we have will do.
  }
  work();
}

}  // namespace upsolve::check
