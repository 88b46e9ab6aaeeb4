#include "check/judging/known_tests.h"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <ranges>
#include <system_error>
#include <utility>

namespace upsolve::check {

KnownTests::KnownTests(const problem::Problem& problem) : problem_(problem) {
  // Of equal inputs, that of the last group counts.
  for (const problem::Example& example : std::views::reverse(problem.examples)) {
    std::error_code missing;
    if (example.is_sample) {
      samples_.push_back({&example});
    } else if (const auto size = std::filesystem::file_size(example.file, missing); !missing) {
      secret_by_size_.emplace(size, Test{&example});
    }
  }
}

std::optional<Candidate> KnownTests::load_if_same(const Test& test, const std::string& text,
                                                  std::size_t hash) const {
  const std::lock_guard lock(mutex_);
  if (test.hash && test.hash != hash) return std::nullopt;
  try {
    Candidate loaded = load_example(problem_, *test.example);
    test.hash = std::hash<std::string>()(loaded.text);
    if (loaded.text == text) return loaded;
  } catch (const Error&) {
    test.hash = 0;  // The fault is reported when that test is run.
  }
  return std::nullopt;
}

std::optional<Candidate> KnownTests::with_text(const std::string& text) const {
  if (problem_.examples.empty()) return std::nullopt;
  const std::size_t hash = std::hash<std::string>()(text);
  // A file may lack its last line break, or end each line with a space and a carriage return.
  const auto lines = static_cast<std::size_t>(std::ranges::count(text, '\n'));
  const auto end = secret_by_size_.upper_bound(text.size() + 2 * (lines + 1));
  for (auto at = secret_by_size_.lower_bound(text.size() - (lines > 0 ? 1 : 0)); at != end; ++at) {
    if (auto test = load_if_same(at->second, text, hash)) return test;
  }
  for (const Test& sample : samples_) {
    if (auto test = load_if_same(sample, text, hash)) return test;
  }
  return std::nullopt;
}

std::vector<const problem::Example*> KnownTests::secret_tests() const {
  std::vector<const problem::Example*> tests;
  tests.reserve(secret_by_size_.size());
  for (const auto& [size, test] : secret_by_size_) tests.push_back(test.example);
  return tests;
}

void recognise_test(const problem::Problem& problem, Candidate& candidate) {
  const std::filesystem::path file = candidate.origin.english();
  const auto own = std::ranges::find_if(problem.examples, [&](const problem::Example& example) {
    std::error_code missing;
    return std::filesystem::equivalent(example.file, file, missing);
  });
  std::optional<Candidate> test = own != problem.examples.end()
                                      ? load_example(problem, *own)
                                      : KnownTests(problem).with_text(candidate.text);
  if (!test) return;
  candidate.text = std::move(test->text);
  candidate.answer = std::move(test->answer);
  candidate.judge_arguments = std::move(test->judge_arguments);
}

}  // namespace upsolve::check
