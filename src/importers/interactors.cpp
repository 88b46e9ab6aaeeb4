#include "importers/interactors.h"

#include <algorithm>
#include <array>
#include <utility>

#include "importers/parts.h"
#include "importers/testlib_judgement.h"

namespace upsolve::importers {
namespace {

/// True for what Python or Java raises only when it finds no more input, or parses an empty line.
bool shows_end_of_input(const UncaughtException& exception) {
  const auto& [type, message] = exception;
  if (type == "ValueError") return message.ends_with(": ''") || message.ends_with("got 0)");
  if (type == "java.lang.NumberFormatException")
    return message.ends_with("null") || message.find("null string") != std::string::npos;
  return type == "EOFError";
}

/// These may follow from a missing line, and as well from a mistake of the interactor's own.
bool may_follow_from_end_of_input(const UncaughtException& exception) {
  constexpr std::array<std::string_view, 6> types = {"ValueError",
                                                     "IndexError",
                                                     "StopIteration",
                                                     "java.util.NoSuchElementException",
                                                     "java.lang.NullPointerException",
                                                     "java.lang.NumberFormatException"};
  return std::ranges::count(types, exception.type) > 0;
}

/// The usual buffered writers of these languages are not flushed when the program ends.
bool loses_held_output(const run::Toolchain& language) {
  constexpr std::array<std::string_view, 5> ids = {"java", "kotlin", "rust", "go", "csharp"};
  return std::ranges::count(ids, language.id) > 0;
}

class TestlibInteractor : public ProgramPart<problem::Interactor> {
 public:
  TestlibInteractor(run::ProgramSpec spec, bool unbuffered, BuildContext& context)
      : ProgramPart(Role::interactor, {std::move(spec)}, context), unbuffered_(unbuffered) {}

  std::shared_ptr<const run::Partner> partner(const problem::TestInput& input,
                                              const problem::CallOptions& options) const override {
    run::Request request{
        .arguments = {"input", "output"}, .files = {{"input", input.text}}, .collect = "output"};
    if (input.answer) {
      request.arguments.emplace_back("answer");
      request.files.push_back({"answer", *input.answer});
    }
    run::Partner partner = program().as_partner(std::move(request), options);
    partner.may_hold_output = !unbuffered_;
    partner.flushes_at_exit = !loses_held_output(program().built().spec().toolchain);
    return std::make_shared<const run::Partner>(std::move(partner));
  }

  problem::Judgement judge(const run::Dialogue& dialogue) const override {
    using Kind = problem::Judgement::Kind;
    const run::Outcome& outcome = dialogue.partner;
    const run::Diagnosis diagnosis = program().built().diagnose(outcome);
    const UncaughtException exception = exception_in(diagnosis);
    if (dialogue.partner_met_end && shows_end_of_input(exception)) {
      return {Kind::rejected, msg("the program ended while the interactor was waiting for more"),
              /*provisional=*/true};
    }
    if (dialogue.partner_met_end && may_follow_from_end_of_input(exception)) {
      return {.kind = Kind::rejected,
              .reason = msg("the interactor crashed after the program had ended: {}",
                            run::describe(diagnosis)),
              .provisional = true,
              .needs_reference = true};
    }
    problem::Judgement judgement = testlib_judgement(program(), outcome);
    // Such an assertion is about the hidden input, and not about the program.
    if (judgement.provisional && !dialogue.partner_listened) {
      return {Kind::failed, run::describe(diagnosis)};
    }
    return judgement;
  }

  Message chance() const override { return program().chance(); }

 private:
  bool unbuffered_;
};

}  // namespace

std::shared_ptr<problem::Interactor> testlib_interactor(run::ProgramSpec spec,
                                                        BuildContext& context) {
  // A short script should not have to flush. If it forgot to, the program would seem to be idle.
  const bool is_python = spec.toolchain.driver == context.settings()->toolchain("python").driver &&
                         !spec.sources.empty();
  if (is_python) spec.toolchain.run_flags.emplace_back("-u");
  return std::make_shared<TestlibInteractor>(std::move(spec), is_python, context);
}

}  // namespace upsolve::importers
