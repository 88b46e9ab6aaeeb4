#include "importers/parts.h"

#include <algorithm>

#include "base/decode.h"
#include "base/display.h"
#include "base/strings.h"
#include "importers/testlib_judgement.h"
#include "run/config/identity.h"

namespace upsolve::importers {
namespace {

using problem::Answer;
using problem::CallOptions;
using problem::Judgement;
using problem::TestInput;

/// A reference or a map exits with this to say that an input is not legal.
constexpr int skip_input_code = 77;

/// An input of at most this size cannot need a deep recursion, so passing the limit there is a bug.
constexpr std::size_t tiny_input_bytes = 200;

bool skips_input(const run::Outcome& outcome) {
  return outcome.ending == run::Ending::exited && outcome.exit_code == skip_input_code;
}

Answer skipped_input() {
  return {Answer::Kind::illegal_input, "", msg("it exited with {}", skip_input_code)};
}

/// The answer of a reference whose dialogue has ended, or nothing if it failed by itself.
std::optional<Answer> answer_from_dialogue(const problem::Interactor& interactor,
                                           const run::Outcome& outcome) {
  const run::Dialogue& dialogue = *outcome.dialogue;
  if (dialogue.deadlocked) {
    return {{Answer::Kind::failed, "", msg("it and the interactor wait for each other")}};
  }
  if (!outcome.succeeded()) return std::nullopt;
  const Judgement judgement = interactor.judge(dialogue);
  if (judgement.accepted()) {
    return {{Answer::Kind::given, dialogue.partner.collected, {}, outcome.cpu_seconds}};
  }
  return {{Answer::Kind::failed, "",
           judgement.kind == Judgement::Kind::rejected
               ? msg("the interactor rejects it: {}", judgement.reason)
               : msg("the interactor {} failed: {}", interactor.name(), judgement.reason)}};
}

class ProgramReference : public ProgramPart<problem::Reference> {
 public:
  using ProgramPart::ProgramPart;

  Answer answer(const TestInput& input, const CallOptions& options) const override {
    run::Request request{.input = input.text};
    if (options.interactor != nullptr)
      request.partner = options.interactor->partner(input, options);
    run::Outcome outcome = program().run(std::move(request), options);
    if (outcome.dialogue) {
      if (auto answer = answer_from_dialogue(*options.interactor, outcome)) return *answer;
    }
    const run::Program& built = program().built();
    const std::optional<run::Diagnosis> survived = survived_exception(outcome);
    if (outcome.succeeded() && !survived) {
      if (const Message cause = misplaced_streams(outcome); !cause.empty()) {
        return {Answer::Kind::failed, "", cause};
      }
      return {Answer::Kind::given, std::move(outcome.output), {}, outcome.cpu_seconds};
    }
    if (skips_input(outcome)) return skipped_input();
    const bool limit = outcome.ending == run::Ending::time_limit ||
                       outcome.ending == run::Ending::memory_limit ||
                       outcome.ending == run::Ending::output_limit;
    const run::Diagnosis diagnosis = survived ? *survived : built.diagnose(outcome);
    // Python stops a deep recursion itself, where C++ would run out of memory.
    const bool too_deep = diagnosis.kind == run::Diagnosis::Kind::recursion_limit &&
                          input.text.size() > tiny_input_bytes;
    return {limit || too_deep ? Answer::Kind::out_of_reach : Answer::Kind::failed, "",
            run::describe(diagnosis)};
  }

  problem::ReferenceTraits traits() const override {
    return {.identity = run::identity_of(program().built().spec())};
  }

  Clues clues() const override { return program().built().clues(); }

 private:
  /// An exception after which it still exited with 0: one in a thread, or one that it only printed.
  std::optional<run::Diagnosis> survived_exception(const run::Outcome& outcome) const {
    if (!outcome.succeeded() || outcome.errors.empty()) return std::nullopt;
    const run::Diagnosis as_failure =
        program().built().diagnose({.exit_code = 1, .errors = outcome.errors});
    return exited_by_itself(as_failure) ? std::nullopt : std::optional(as_failure);
  }

  /// Why its output is no answer to the input: it uses files that the problem does not have.
  Message misplaced_streams(const run::Outcome& outcome) const {
    if (!outcome.left_file.empty() && trim(outcome.output).empty()) {
      return msg(
          "it writes {} and prints nothing. If the judge names its files, set input_file "
          "and output_file in upsolve.yaml",
          outcome.left_file);
    }
    return outcome.input_unread ? program().built().hint(outcome) : Message();
  }
};

/// A user's own reference, which no judge has accepted.
class AuditedReference : public ProgramReference {
 public:
  using ProgramReference::ProgramReference;

  problem::ReferenceTraits traits() const override {
    const run::Program& built = program().built();
    const run::Chance chance = built.chance();
    problem::ReferenceTraits traits = ProgramReference::traits();
    traits.is_users = true;
    traits.may_overflow = !built.spec().toolchain.has_big_integers;
    traits.can_be_audited = built.spec().can_sanitize();
    traits.may_vary = chance.runs_may_differ();
    traits.chance = chance.source;
    traits.habit = built.hint({});  // A run with no clues of its own leaves those of the source.
    return traits;
  }

  std::optional<problem::ReferenceFault> audit(const TestInput& input,
                                               const CallOptions& options) const override {
    return program().audit(input.text, options);
  }
};

class TestlibChecker : public ProgramPart<problem::Checker> {
 public:
  TestlibChecker(run::ProgramSpec spec, std::optional<TestGroups> groups, BuildContext& context)
      : ProgramPart(Role::checker, {std::move(spec)}, context), groups_(std::move(groups)) {}

  Judgement judge(const TestInput& input, std::string_view output,
                  std::optional<std::string_view> answer,
                  const CallOptions& options) const override {
    std::vector<std::string> arguments = {"input", "output", "answer"};
    if (groups_)
      std::ranges::copy(groups_->arguments_for(input, options), back_inserter(arguments));
    const run::Outcome outcome = program().run(
        {.arguments = std::move(arguments),
         .files = {{"input", input.text}, {"output", output}, {"answer", answer.value_or("")}}},
        options);
    return testlib_judgement(program(), outcome);
  }

  Message chance() const override { return program().chance(); }
  Clues clues() const override { return program().built().clues(); }

 private:
  std::optional<TestGroups> groups_;
};

class ProgramValidator : public ProgramPart<problem::Validator> {
 public:
  using ProgramPart::ProgramPart;

  Judgement validate(std::string_view input, const CallOptions& options) const override {
    const run::Outcome outcome = program().run({.input = input}, options);
    const std::optional<run::Diagnosis> failure = failure_of(program(), outcome);
    if (!failure) return {};
    const run::Diagnosis& diagnosis = *failure;
    if (!outcome.succeeded() && exited_by_itself(diagnosis)) {
      const Message said = verbatim(said_by(outcome));
      return {Judgement::Kind::rejected,
              said.empty() ? msg("exit code {}", outcome.exit_code) : said};
    }
    const bool asserted = diagnosis.kind == run::Diagnosis::Kind::failed_assertion;
    return {asserted ? Judgement::Kind::rejected : Judgement::Kind::failed,
            run::describe(diagnosis)};
  }
};

class ProgramMapper : public ProgramPart<problem::Mapper> {
 public:
  using ProgramPart::ProgramPart;

  Answer map(std::string_view input, const CallOptions& options) const override {
    run::Outcome outcome = program().run({.input = input}, options);
    if (skips_input(outcome)) return skipped_input();
    if (const std::optional<run::Diagnosis> failure = failure_of(program(), outcome))
      return {Answer::Kind::failed, "", run::describe(*failure)};
    try {
      return {Answer::Kind::given,
              decode_text(std::move(outcome.output), msg("the output of {}", name()))};
    } catch (const Error& error) {
      return {Answer::Kind::failed, "", error.message()};
    }
  }
};

class ProgramGenerator : public ProgramPart<problem::Generator> {
 public:
  using ProgramPart::ProgramPart;

  std::string generate(std::uint64_t seed, const CallOptions& options) const override {
    return generated_text(program(), {std::to_string(seed)}, options);
  }
};

template <class Interface>
class RefusedPart : public Interface {
 public:
  explicit RefusedPart(Error refusal) : refusal_(std::move(refusal)) {}

  Label name() const override { return msg_in("program", "none"); }
  void prepare(const std::stop_token&) override { refuse(); }

 protected:
  [[noreturn]] void refuse() const { throw Error(refusal_); }

 private:
  Error refusal_;
};

class RefusedReference : public RefusedPart<problem::Reference> {
 public:
  using RefusedPart::RefusedPart;
  Answer answer(const TestInput&, const CallOptions&) const override { refuse(); }
};

class RefusedChecker : public RefusedPart<problem::Checker> {
 public:
  using RefusedPart::RefusedPart;
  Judgement judge(const TestInput&, std::string_view, std::optional<std::string_view>,
                  const CallOptions&) const override {
    refuse();
  }
};

class RefusedInteractor : public RefusedPart<problem::Interactor> {
 public:
  using RefusedPart::RefusedPart;
  std::shared_ptr<const run::Partner> partner(const TestInput&, const CallOptions&) const override {
    refuse();
  }
  Judgement judge(const run::Dialogue&) const override { refuse(); }
};

}  // namespace

std::shared_ptr<problem::Reference> program_reference(std::vector<run::ProgramSpec> choices,
                                                      BuildContext& context) {
  return std::make_shared<AuditedReference>(Role::reference, std::move(choices), context);
}

std::shared_ptr<problem::Checker> testlib_checker(run::ProgramSpec spec, BuildContext& context,
                                                  std::optional<TestGroups> groups) {
  return std::make_shared<TestlibChecker>(std::move(spec), std::move(groups), context);
}

std::shared_ptr<problem::Validator> program_validator(run::ProgramSpec spec,
                                                      BuildContext& context) {
  return std::make_shared<ProgramValidator>(Role::validator, std::vector{std::move(spec)}, context);
}

std::shared_ptr<problem::Mapper> program_mapper(run::ProgramSpec spec, BuildContext& context) {
  return std::make_shared<ProgramMapper>(Role::map, std::vector{std::move(spec)}, context);
}

std::shared_ptr<problem::Generator> program_generator(run::ProgramSpec spec,
                                                      BuildContext& context) {
  return std::make_shared<ProgramGenerator>(Role::generator, std::vector{std::move(spec)}, context);
}

std::string generated_text(const ProblemProgram& generator, std::vector<std::string> arguments,
                           const CallOptions& options) {
  const Message which_run =
      arguments.empty() ? msg("the generator {}", generator.name())
                        : msg("the generator {} with seed {}", generator.name(), arguments.front());
  run::Outcome outcome = generator.run({.arguments = std::move(arguments)}, options);
  if (!outcome.succeeded()) {
    throw Undecided(msg("{} failed: {}", which_run, generator.built().describe(outcome)));
  }
  try {
    return decode_text(std::move(outcome.output), msg("the output of {}", which_run));
  } catch (const Error& error) {
    throw Undecided(error.message());
  }
}

std::shared_ptr<problem::Reference> reference_among(FoundPrograms solutions,
                                                    std::string_view problem_id,
                                                    BuildContext& context) {
  // C and C++ come first. The others follow by their time allowance, as a measure of their speed.
  std::ranges::stable_sort(solutions.usable, {}, [](const run::ProgramSpec& spec) {
    return spec.can_sanitize() ? 0 : spec.toolchain.allowance.time_factor;
  });
  if (!solutions.usable.empty()) {
    return std::make_shared<ProgramReference>(Role::reference, std::move(solutions.usable),
                                              context);
  }
  if (solutions.obstacles.empty()) return nullptr;
  return std::make_shared<RefusedReference>(
      Error(msg("{} has no solution that upsolve can run as the reference: {}", problem_id,
                joined(solutions.obstacles, "; ")),
            msg("give one with --ref, or add its language to the settings")));
}

std::shared_ptr<problem::Checker> refused_checker(Error refusal) {
  return std::make_shared<RefusedChecker>(std::move(refusal));
}

std::shared_ptr<problem::Interactor> refused_interactor(Message cause) {
  return std::make_shared<RefusedInteractor>(Error(
      std::move(cause),
      msg("give one with --interactor; 'upsolve starter PROBLEM interactor' prints a start")));
}

Message special_judge_hint() {
  return msg("comparing outputs would blame right programs; give a checker with --checker");
}

std::string remark_in(std::string_view text) {
  constexpr std::size_t most_bytes = 300;
  const std::string_view start = trim(text);
  return abridged(trim_end(start.substr(0, start.find('\n'))), most_bytes);
}

}  // namespace upsolve::importers
