#include "importers/testcase_ac_checker.h"

#include <optional>
#include <utility>

#include "base/strings.h"

namespace upsolve::importers {
namespace {

std::string_view without_last(std::string_view characters, std::string_view text) {
  return text.substr(0, text.find_last_not_of(characters) + 1);
}

class TrimmingChecker : public problem::Checker {
 public:
  explicit TrimmingChecker(std::shared_ptr<problem::Checker> checker)
      : checker_(std::move(checker)) {}

  Label name() const override { return checker_->name(); }
  void prepare(const std::stop_token& stop) override { checker_->prepare(stop); }
  Clues clues() const override { return checker_->clues(); }
  Message chance() const override { return checker_->chance(); }

  problem::Judgement judge(const problem::TestInput& input, std::string_view output,
                           std::optional<std::string_view> answer,
                           const problem::CallOptions& options) const override {
    const std::string trimmed_answer = trimmed_for_checker(answer.value_or(""));
    if (answer) answer = trimmed_answer;
    return checker_->judge(input, trimmed_for_checker(output), answer, options);
  }

 private:
  std::shared_ptr<problem::Checker> checker_;
};

}  // namespace

std::string trimmed_for_checker(std::string_view text) {
  std::string trimmed;
  trimmed.reserve(text.size());
  for (const std::string_view line : split_lines(without_last(" \t\r\n", text))) {
    trimmed.append(without_last(" \t\r", line)) += '\n';
  }
  if (!trimmed.empty()) trimmed.pop_back();
  return trimmed;
}

std::shared_ptr<problem::Checker> trimming_checker(std::shared_ptr<problem::Checker> checker) {
  return std::make_shared<TrimmingChecker>(std::move(checker));
}

}  // namespace upsolve::importers
