#include "importers/kattis_validators.h"

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>
#include <utility>

#include "base/files.h"
#include "base/limits.h"
#include "base/strings.h"
#include "importers/parts.h"
#include "importers/paths.h"
#include "run/process/machine.h"

namespace upsolve::importers {
namespace {

using problem::CallOptions;
using problem::Judgement;

constexpr int accept_code = 42;
constexpr int reject_code = 43;

bool exited_with(const run::Outcome& outcome, int code) {
  return outcome.ending == run::Ending::exited && outcome.exit_code == code;
}

/// A shell's codes for a command that it cannot run, and for one that it cannot find.
bool could_not_start(const run::Outcome& outcome) {
  return exited_with(outcome, 126) || exited_with(outcome, 127);
}

/// One validator, which runs among copies of the files of its folder.
class PackageValidator {
 public:
  PackageValidator(Role role, PackageProgram found, BuildContext& context)
      : found_(std::move(found)), program_(role, runnable_choices(found_), context) {}

  const ProblemProgram& program() const { return program_; }

  run::Outcome run(run::Request request, const CallOptions& options) const {
    return program_.run(with_own_files(std::move(request)), options);
  }

  run::Request with_own_files(run::Request request) const {
    const std::vector<run::GivenFile> given = request.files;
    for (const auto& [name, bytes] : own_files()) {
      const std::string_view top = std::string_view(name).substr(0, name.find('/'));
      const auto collides = [&](const run::GivenFile& file) {
        return file.name.substr(0, file.name.find('/')) == top;
      };
      if (std::ranges::none_of(given, collides)) request.files.push_back({name, bytes});
    }
    return request;
  }

 private:
  /// The copies are not executable, but a script may start the programs beside it.
  static std::vector<run::ProgramSpec> runnable_choices(const PackageProgram& found) {
    std::vector<run::ProgramSpec> choices = found.choices;
    const auto shell = run::find_executable("sh");
    if (!shell || !is_file(found.path / "run")) return choices;
    for (run::ProgramSpec& choice : choices) {
      choice.command.insert(choice.command.begin(),
                            {shell->string(), "-c", R"(chmod -R u+x . && exec "$@")", "sh"});
    }
    return choices;
  }

  const std::map<std::string, std::string>& own_files() const {
    const std::scoped_lock lock(reading_);
    if (files_) return *files_;
    std::map<std::string, std::string> files;
    const run::ProgramSpec& spec = found_.choices.front();
    for (const std::filesystem::path& file : files_of_program(found_.path)) {
      // What a compiler has read is not worth copying for every run.
      const bool compiled = !spec.toolchain.compiler.empty() &&
                            (file.extension() == ".h" || file.extension() == ".hpp" ||
                             std::ranges::count(spec.sources, std::filesystem::absolute(file)) > 0);
      if (compiled || file == found_.path) continue;
      files[file.lexically_relative(found_.path).string()] = read_file(file, limits::input_bytes);
    }
    return files_.emplace(std::move(files));
  }

  PackageProgram found_;
  ProblemProgram program_;
  mutable std::mutex reading_;
  mutable std::optional<std::map<std::string, std::string>> files_;
};

/// A part that runs each of several validators.
template <class Interface>
class MultiProgramPart : public Interface {
 public:
  MultiProgramPart(Role role, std::vector<PackageProgram> found, BuildContext& context) {
    for (PackageProgram& one : found) validators_.emplace_back(role, std::move(one), context);
  }

  Label name() const override {
    Message names;
    for (const PackageValidator& validator : validators_) {
      const std::string& next = validator.program().name();
      names = names.empty() ? verbatim(next) : msg("{} and {}", names, next);
    }
    return names;
  }

  void prepare(const std::stop_token& stop) override {
    for (const PackageValidator& validator : validators_) validator.program().built(stop);
  }

 protected:
  const std::deque<PackageValidator>& validators() const { return validators_; }

 private:
  std::deque<PackageValidator> validators_;
};

/// A part made of output validators: how they are called, and what their endings mean.
template <class Interface>
class OutputValidatorPart : public MultiProgramPart<Interface> {
 public:
  OutputValidatorPart(std::vector<PackageProgram> found, TestGroups groups, BuildContext& context)
      : MultiProgramPart<Interface>(Role::output_validator, std::move(found), context),
        groups_(std::move(groups)) {}

 protected:
  run::Request request_for(const problem::TestInput& input, std::optional<std::string_view> answer,
                           const CallOptions& options) const {
    Flags arguments = groups_.arguments_for(input, options);
    arguments.insert(arguments.begin(), {"input", "answer", "feedback/"});
    return {.arguments = std::move(arguments),
            .files = {{"input", input.text}, {"answer", answer.value_or("")}, {"feedback/", ""}},
            .collect = "feedback/judgemessage.txt"};
  }

  /// `remark` takes one line from what the validator wrote.
  static Judgement judgement_of(const ProblemProgram& program, const run::Outcome& outcome,
                                std::string (*remark)(std::string_view)) {
    if (exited_with(outcome, accept_code)) return {};
    Message said = verbatim(remark(outcome.collected));
    if (exited_with(outcome, reject_code)) {
      if (said.empty()) said = verbatim(remark_in(outcome.errors));
      if (said.empty()) said = msg("{} exited with {}", program.name(), reject_code);
      return {Judgement::Kind::rejected, said};
    }
    const Message cause = outcome.succeeded() ? msg("exit code 0, where 42 accepts and 43 rejects")
                                              : run::describe(program.built().diagnose(outcome));
    return {Judgement::Kind::failed, joined({cause, said}, ": ")};
  }

 private:
  TestGroups groups_;
};

class DefaultValidator : public problem::Checker {
 public:
  DefaultValidator(TestGroups groups, std::string package)
      : groups_(std::move(groups)), package_(std::move(package)) {}

  Label name() const override { return "default_validator"; }

  Judgement judge(const problem::TestInput& input, std::string_view output,
                  std::optional<std::string_view> answer,
                  const CallOptions& options) const override {
    const problem::Comparison comparison =
        default_validation(groups_.arguments_for(input, options), package_);
    const auto difference = problem::first_difference(answer.value_or(""), output, comparison);
    return difference ? Judgement{Judgement::Kind::rejected, difference->message} : Judgement();
  }

 private:
  TestGroups groups_;
  std::string package_;
};

class OutputValidators : public OutputValidatorPart<problem::Checker> {
 public:
  using OutputValidatorPart::OutputValidatorPart;

  bool answers_are_outputs() const override { return false; }
  Clues clues() const override { return validators().front().program().built().clues(); }

  Message chance() const override {
    for (const PackageValidator& validator : validators()) {
      if (Message sign = validator.program().chance(); !sign.empty()) return sign;
    }
    return {};
  }

  Judgement judge(const problem::TestInput& input, std::string_view output,
                  std::optional<std::string_view> answer,
                  const CallOptions& options) const override {
    run::Request request = request_for(input, answer, options);
    request.input = output;
    for (const PackageValidator& validator : validators()) {
      const Judgement judgement =
          judgement_of(validator.program(), validator.run(request, options), remark_in);
      if (!judgement.accepted()) return judgement;
    }
    return {};
  }
};

class InteractiveValidator : public OutputValidatorPart<problem::Interactor> {
 public:
  using OutputValidatorPart::OutputValidatorPart;

  std::shared_ptr<const run::Partner> partner(const problem::TestInput& input,
                                              const CallOptions& options) const override {
    run::Partner partner = program().as_partner(
        validators().front().with_own_files(request_for(input, input.answer, options)), options);
    partner.accept_code = accept_code;
    partner.may_hold_output = false;  // The package's own solutions have talked to it.
    return std::make_shared<const run::Partner>(std::move(partner));
  }

  Judgement judge(const run::Dialogue& dialogue) const override {
    // Such a validator often logs the whole dialogue, and then says what was wrong.
    return judgement_of(program(), dialogue.partner, [](std::string_view log) {
      log = trim(log);
      return remark_in(log.substr(log.rfind('\n') + 1));
    });
  }

  Message chance() const override { return program().chance(); }

 private:
  const ProblemProgram& program() const { return validators().front().program(); }
};

class InputValidators : public MultiProgramPart<problem::Validator> {
 public:
  InputValidators(std::vector<PackageProgram> found, std::vector<InputFlags> groups,
                  BuildContext& context)
      : MultiProgramPart(Role::input_validator, std::move(found), context),
        groups_(std::move(groups)) {}

  Judgement validate(std::string_view input, const CallOptions& options) const override {
    Judgement first;
    for (const InputFlags& group : groups_) {
      Judgement judgement = validate_in(group, input, options);
      if (judgement.kind != Judgement::Kind::rejected) return judgement;
      if (first.accepted()) first = std::move(judgement);
    }
    return first;
  }

 private:
  static Flags flags_of(const ProblemProgram& program, const InputFlags& group) {
    const std::string stem = std::filesystem::path(program.name()).stem().string();
    for (const std::string& key : {program.name(), stem, std::string()}) {
      if (group.contains(key)) return group.at(key);
    }
    return {};
  }

  Judgement validate_in(const InputFlags& group, std::string_view input,
                        const CallOptions& options) const {
    for (const PackageValidator& validator : validators()) {
      const ProblemProgram& program = validator.program();
      const run::Outcome outcome =
          validator.run({.input = input, .arguments = flags_of(program, group)}, options);
      if (exited_with(outcome, accept_code)) continue;
      if (outcome.succeeded()) {
        return {Judgement::Kind::rejected, msg("exit code 0, where 42 accepts")};
      }
      if (could_not_start(outcome)) {
        return {
            Judgement::Kind::failed,
            joined({program.built().describe(outcome), verbatim(remark_in(outcome.errors))}, ": ")};
      }
      // These validators reject by crashing as often as by exiting.
      const bool ended =
          outcome.ending == run::Ending::exited || outcome.ending == run::Ending::signal;
      return {ended ? Judgement::Kind::rejected : Judgement::Kind::failed,
              program.built().describe(outcome)};
    }
    return {};
  }

  std::vector<InputFlags> groups_;
};

/// Why `validator` does not accept `test`, if it does not.
std::optional<Message> objection_to(const KattisCase& test, PackageProgram validator,
                                    BuildContext& context) {
  try {
    const Judgement judgement = InputValidators({std::move(validator)}, {test.input_flags}, context)
                                    .validate(example_of(test, {}).load().input, {.cold = true});
    return judgement.accepted() ? std::nullopt : std::optional(judgement.reason);
  } catch (const MessageError& error) {
    return error.report();
  }
}

}  // namespace

problem::Comparison default_validation(const Flags& flags, const std::string& package) {
  problem::Comparison comparison{
      .ignore_case = true, .nul_ends_token = true, .answer_may_be_pasted = false};
  for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
    const bool absolute = *flag == "float_tolerance" || *flag == "float_absolute_tolerance";
    const bool relative = *flag == "float_tolerance" || *flag == "float_relative_tolerance";
    if (*flag == "case_sensitive") {
      comparison.ignore_case = false;
    } else if (*flag == "space_change_sensitive") {
      comparison.layout = problem::Layout::exact;
    } else if (absolute || relative) {
      const auto tolerance = flag + 1 == flags.end() ? std::nullopt : parse_amount(flag[1]);
      if (!tolerance) {
        throw Error(msg("{}: the validator flag {} needs a number after it", package, *flag));
      }
      if (absolute) comparison.absolute_tolerance = tolerance;
      if (relative) comparison.relative_tolerance = tolerance;
      ++flag;
    } else {
      throw Error(msg("{}: the default output validator has no flag '{}'", package, *flag));
    }
  }
  return comparison;
}

std::shared_ptr<problem::Checker> kattis_default_checker(TestGroups groups, std::string package) {
  return std::make_shared<DefaultValidator>(std::move(groups), std::move(package));
}

std::shared_ptr<problem::Checker> kattis_checker(std::vector<PackageProgram> validators,
                                                 TestGroups groups, BuildContext& context) {
  return std::make_shared<OutputValidators>(std::move(validators), std::move(groups), context);
}

std::shared_ptr<problem::Interactor> kattis_interactor(PackageProgram validator, TestGroups groups,
                                                       BuildContext& context) {
  return std::make_shared<InteractiveValidator>(std::vector{std::move(validator)},
                                                std::move(groups), context);
}

std::shared_ptr<problem::Validator> kattis_validator(std::vector<PackageProgram> validators,
                                                     std::vector<InputFlags> groups,
                                                     BuildContext& context) {
  return std::make_shared<InputValidators>(std::move(validators), std::move(groups), context);
}

std::optional<Message> try_input_validator(PackageProgram& validator,
                                           const std::vector<KattisCase>& tests,
                                           BuildContext& context) {
  if (tests.empty() || !validator.choices.front().toolchain.compiler.empty()) return std::nullopt;
  std::optional<Message> first_objection;
  for (const KattisCase* test : {&tests.front(), &tests.back()}) {
    for (const run::ProgramSpec& choice : validator.choices) {
      PackageProgram one_way{{choice}, validator.path, validator.hold};
      const std::optional<Message> objection = objection_to(*test, one_way, context);
      if (!objection) {
        validator = std::move(one_way);
        return std::nullopt;
      }
      if (!first_objection) first_objection = objection;
    }
  }
  return msg("{} does not work here, since it fails the package's own tests: {}",
             validator.choices.front().name, first_objection.value_or(Message()));
}

}  // namespace upsolve::importers
