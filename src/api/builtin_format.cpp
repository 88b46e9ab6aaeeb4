#include "api/builtin_format.h"

#include <memory>
#include <optional>
#include <utility>

#include "format/format.h"
#include "format/read.h"

namespace upsolve::api {
namespace {

using problem::CallOptions;
using problem::Judgement;
using problem::TestInput;
using OwnFormat = std::shared_ptr<const format::Format>;

format::Input read_by(const OwnFormat& own, std::string_view text) {
  return format::read_input(*own, {msg("the input"), std::string(text)});
}

class OwnFormatValidator : public problem::Validator {
 public:
  explicit OwnFormatValidator(OwnFormat own) : own_(std::move(own)) {}

  Label name() const override { return msg("the built-in format"); }

  Judgement validate(std::string_view input, const CallOptions&) const override {
    try {
      read_by(own_, input);
      return {};
    } catch (const format::InputError& error) {
      return {Judgement::Kind::rejected, error.message()};
    }
  }

 private:
  OwnFormat own_;
};

class RereadingReference : public problem::Reference {
 public:
  RereadingReference(OwnFormat own, std::shared_ptr<problem::Reference> solver)
      : own_(std::move(own)), solver_(std::move(solver)) {}

  Label name() const override { return solver_->name(); }
  bool reaches_full_size() const override { return solver_->reaches_full_size(); }

  problem::Answer answer(const TestInput& input, const CallOptions& call) const override {
    const format::Input parsed = read_by(own_, input.text);
    return solver_->answer({input.text, &parsed}, call);
  }

 private:
  OwnFormat own_;
  std::shared_ptr<problem::Reference> solver_;
};

class RereadingChecker : public problem::Checker {
 public:
  RereadingChecker(OwnFormat own, std::shared_ptr<problem::Checker> checker)
      : own_(std::move(own)), checker_(std::move(checker)) {}

  Label name() const override { return checker_->name(); }

  Judgement judge(const TestInput& input, std::string_view output,
                  std::optional<std::string_view> answer, const CallOptions& call) const override {
    const format::Input parsed = read_by(own_, input.text);
    return checker_->judge({input.text, &parsed}, output, answer, call);
  }

 private:
  OwnFormat own_;
  std::shared_ptr<problem::Checker> checker_;
};

}  // namespace

void set_own_format_aside(problem::Problem& builtin) {
  const OwnFormat own = std::exchange(builtin.format, nullptr);
  builtin.validators.push_back(std::make_shared<OwnFormatValidator>(own));
  builtin.reference = std::make_shared<RereadingReference>(own, builtin.reference);
  if (builtin.checker) builtin.checker = std::make_shared<RereadingChecker>(own, builtin.checker);
  builtin.explain = nullptr;
  builtin.has_changed_rules = true;
}

}  // namespace upsolve::api
