#include "check/subject.h"

#include <algorithm>
#include <atomic>

#include "base/interrupt.h"
#include "check/parallel.h"

namespace upsolve::check {
namespace {

std::vector<problem::Part*> parts_of(const problem::Problem& problem, bool with_generators) {
  std::vector<problem::Part*> parts = {problem.reference.get(), problem.checker.get()};
  std::erase(parts, nullptr);
  for (const auto& validator : problem.validators) parts.push_back(validator.get());
  for (const auto& generator : problem.generators) {
    if (with_generators) parts.push_back(generator.get());
  }
  return parts;
}

}  // namespace

Subject::Subject(const Task& task, bool with_generators) {
  // The program comes first, so that its own fault is the one reported.
  const std::vector<problem::Part*> parts = parts_of(task.problem, with_generators);
  std::vector<std::exception_ptr> failures(parts.size() + 1);
  std::atomic<std::size_t> next = 0;
  on_threads(std::min<std::size_t>(task.options.jobs, failures.size()), [&] {
    for (std::size_t i = next++; i < failures.size(); i = next++) {
      try {
        if (i == 0) program_ = run::build(task.program, task.settings);
        if (i > 0) parts[i - 1]->prepare();
      } catch (...) {
        failures[i] = std::current_exception();
        next = failures.size();
      }
    }
  });
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }

  std::promise<Twin> promise;
  twin_ = promise.get_future();
  if (!task.options.sanitize || !task.program.can_sanitize()) {
    promise.set_value({});
    return;
  }
  twin_builder_ = std::jthread([&task, built = std::move(promise)](std::stop_token stop) mutable {
    try {
      built.set_value({run::build(task.program, task.settings, {true, std::move(stop)}), ""});
    } catch (const std::exception& error) {
      built.set_value({nullptr, error.what()});
    }
  });
}

bool Subject::twin_settled() const {
  return twin_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

const run::Program* Subject::twin() const {
  const run::Program* built = twin_.get().program.get();
  throw_if_interrupted();
  return built;
}

std::string Subject::twin_trouble() const {
  return twin_.get().trouble;
}

}  // namespace upsolve::check
