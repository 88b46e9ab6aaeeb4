#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "importers/build_context.h"
#include "importers/found_programs.h"
#include "importers/problem_program.h"
#include "importers/test_groups.h"
#include "problem/parts.h"

namespace upsolve::importers {

/// A part of a problem that is one program.
template <class Interface>
class ProgramPart : public Interface {
 public:
  ProgramPart(Role role, std::vector<run::ProgramSpec> choices, BuildContext& context)
      : program_(role, std::move(choices), context) {}

  Label name() const override { return program_.name(); }
  void prepare(const std::stop_token& stop) override { program_.built(stop); }

 protected:
  const ProblemProgram& program() const { return program_; }

 private:
  ProblemProgram program_;
};

/// Exit 77 skips the input. The first of `choices` that builds is taken.
std::shared_ptr<problem::Reference> program_reference(std::vector<run::ProgramSpec> choices,
                                                      BuildContext& context);

/// The checker gets the files `input output answer`. testlib_judgement.h says what its ending
/// means. With `groups`, their arguments follow.
std::shared_ptr<problem::Checker> testlib_checker(run::ProgramSpec spec, BuildContext& context,
                                                  std::optional<TestGroups> groups = std::nullopt);

/// Exit 0 accepts. Any other code rejects, and so does a failed assertion. Any other crash is the
/// validator's own failure.
std::shared_ptr<problem::Validator> program_validator(run::ProgramSpec spec, BuildContext& context);

/// From standard input to standard output. Exit 77 skips the input.
std::shared_ptr<problem::Mapper> program_mapper(run::ProgramSpec spec, BuildContext& context);

/// The generator gets the seed as its first argument.
std::shared_ptr<problem::Generator> program_generator(run::ProgramSpec spec, BuildContext& context);

/// The decoded output of a program that makes an input. Throws Undecided if it fails.
std::string generated_text(const ProblemProgram& generator, std::vector<std::string> arguments,
                           const problem::CallOptions& options);

/// The fastest of a folder's solutions that builds, or null if it has none. If upsolve can run none
/// of them, preparing the reference throws an Error that names the obstacles.
std::shared_ptr<problem::Reference> reference_among(FoundPrograms solutions,
                                                    std::string_view problem_id,
                                                    BuildContext& context);

/// Stands for a checker that the problem needs and upsolve cannot run. Preparing it throws
/// `refusal`.
std::shared_ptr<problem::Checker> refused_checker(Error refusal);

/// The hint for such a refusal.
Message special_judge_hint();

/// The same for an interactor that is missing, or that upsolve cannot run.
std::shared_ptr<problem::Interactor> refused_interactor(Message cause);

/// What a checker or validator said, as one short line: the first line of `text` that is not blank.
std::string remark_in(std::string_view text);

}  // namespace upsolve::importers
