#include "importers/problem_program.h"

#include <filesystem>
#include <utility>

#include "base/error.h"
#include "base/limits.h"

namespace upsolve::importers {
namespace {

/// The largest memory limit that judges commonly give.
constexpr std::size_t problem_program_bytes = 2048 * limits::megabyte;

/// "the reference brute.py".
Message name_with_role(Role role, const std::string& name) {
  switch (role) {
    case Role::reference: return msg("the reference {}", name);
    case Role::checker: return msg("the checker {}", name);
    case Role::interactor: return msg("the interactor {}", name);
    case Role::map: return msg("the map {}", name);
    case Role::validator: return msg("the validator {}", name);
    case Role::generator: return msg("the generator {}", name);
    case Role::output_validator: return msg("the output validator {}", name);
    case Role::input_validator: break;
  }
  return msg("the input validator {}", name);
}

/// These may be built without optimisation. A program that has a say in the verdict is always built
/// as on a judge, since a slip in it may be harmless only there.
bool deals_only_with_inputs(Role role) {
  return role == Role::generator || role == Role::validator || role == Role::input_validator ||
         role == Role::map;
}

Message explain_failed_build(const Message& program, const run::CompileError& error) {
  if (error.missing_header() == "testlib.h") {
    return msg("{} needs testlib.h\nname it with --testlib FILE, or as `testlib` in {}", program,
               run::settings_path().string());
  }
  return joined({msg("{} does not compile:", program), error.report(), error.hint()}, "\n");
}

}  // namespace

ProblemProgram::ProblemProgram(Role role, std::vector<run::ProgramSpec> choices,
                               BuildContext& context)
    : role_(role),
      choices_(std::move(choices)),
      settings_(context.settings()),
      variants_([this](const run::BuildOptions& options) {
        return run::build(choices_[chosen_], *settings_, options);
      }) {
  for (run::ProgramSpec& spec : choices_) {
    if (!spec.toolchain.includes_cpp_headers) continue;
    if (const std::filesystem::path folder = context.testlib(); !folder.empty()) {
      spec.include_folders.push_back(folder);
    }
  }
}

const run::Program& ProblemProgram::built(const std::stop_token& stop) const {
  const std::scoped_lock lock(building_);
  Message first_failure;
  for (std::size_t k = 0; !program_ && k < choices_.size(); ++k) {
    try {
      program_ = run::build(choices_[k], *settings_,
                            {.quick = deals_only_with_inputs(role_), .stop = stop});
      if (program_->is_unoptimised()) optimisation_.emplace(program_, settings_);
      chosen_ = k;
    } catch (const run::CompileError& error) {
      if (k == 0) first_failure = explain_failed_build(name_with_role(role_, name()), error);
    } catch (const run::ToolchainMissing& error) {
      if (k == 0) first_failure = joined({name_with_role(role_, name()), error.report()}, ": ");
    }
  }
  if (!program_) throw Undecided(first_failure);
  return *program_;
}

Message ProblemProgram::chance() const {
  const run::Chance found = built().chance();
  if (!found.source.empty() || !found.order_of_sets) return found.source;
  return msg("it may depend on hash() or the order of a set");
}

run::Outcome ProblemProgram::run(run::Request request, const problem::CallOptions& options) const {
  const run::Program& program = built(options.stop);
  request.limits = {.cpu_seconds = options.seconds, .memory_bytes = problem_program_bytes};
  request.cold = options.cold;
  request.variation = options.variation;
  request.stop = options.stop;
  return optimisation_ ? optimisation_->run(request) : program.run(request);
}

run::Partner ProblemProgram::as_partner(run::Request request,
                                        const problem::CallOptions& options) const {
  // A script may need far longer for its replies than the program for its questions. This limit
  // only stops an interactor that hangs.
  constexpr double spare_seconds = 10;
  constexpr double slowdown = 5;
  const double seconds = spare_seconds + slowdown * options.seconds;
  request.limits = {
      .cpu_seconds = seconds, .wall_seconds = seconds, .memory_bytes = problem_program_bytes};
  request.cold = options.cold;
  request.stop = options.stop;
  return {&built(options.stop), std::move(request)};
}

/// As for the program under test: the output is compared under different fills of new memory.
std::optional<Message> ProblemProgram::use_of_unset_values(
    const run::Request& request, const run::Outcome& sanitized,
    const problem::CallOptions& options) const {
  const run::Program& plain = built(options.stop);
  if (!plain.spec().toolchain.leaves_memory_unset || !plain.chance().source.empty())
    return std::nullopt;
  const auto prints_other_than = [&](run::Variant variant, const std::string& output) {
    const run::Program* program = variants_.get(variant, options.stop);
    if (program == nullptr) return false;
    const run::Outcome outcome = program->run(request);
    return outcome.succeeded() && outcome.output != output;
  };
  const run::Outcome usual = run(request, options);
  const bool is_same = usual.output == sanitized.output;
  const bool fills_differ =
      prints_other_than(run::Variant::painted, usual.output) ||
      (!is_same && prints_other_than(run::Variant::zero_filled, sanitized.output));
  if (!fills_differ && (is_same || !usual.succeeded())) return std::nullopt;
  const run::Outcome moved = variants_.get(run::Variant::sanitized, options.stop)
                                 ->run_at_other_addresses(request, sanitized);
  if (moved.succeeded() && moved.output != sanitized.output)
    return msg("its answer changes from run to run, as if it printed an address");
  if (fills_differ) return msg("its answer depends on uninitialised memory");
  // A variable that was never set may be in a register, which no fill of memory reaches.
  return msg("its answer changes in a sanitized build, as if it read a value that was never set");
}

/// Nothing if its judge has a wide one, or if the narrow one overflows.
std::optional<std::string> ProblemProgram::output_with_narrow_long(
    const run::Request& request) const {
  const run::Program& plain = built(request.stop);
  const bool may_differ = plain.uses_plain_long() || !plain.chance().source.empty();
  if (!plain.spec().toolchain.judge_runs_windows || !may_differ) return std::nullopt;
  const run::Program* program = variants_.get(run::Variant::narrow_sanitized, request.stop);
  if (program == nullptr) return std::nullopt;
  run::Outcome outcome = program->run(request);
  return outcome.succeeded() ? std::optional(std::move(outcome.output)) : std::nullopt;
}

std::optional<problem::ReferenceFault> ProblemProgram::audit(
    std::string_view input, const problem::CallOptions& options) const {
  if (!built(options.stop).spec().can_sanitize()) return std::nullopt;
  const run::Program* program = variants_.get(run::Variant::sanitized, options.stop);
  if (program == nullptr) return {{.is_unknown = true}};
  const run::Request request{.input = input,
                             .limits = program->allowed({.cpu_seconds = options.seconds}),
                             .cold = true,  // Only a cold run gives the line.
                             .stop = options.stop};
  const run::Outcome outcome = program->run(request);
  if (outcome.succeeded()) {
    if (auto cause = use_of_unset_values(request, outcome, options)) return {{std::move(*cause)}};
    std::optional<std::string> narrow = output_with_narrow_long(request);
    if (!narrow || *narrow == outcome.output) return std::nullopt;
    return {{.cause = built(options.stop).chance().source.empty()
                          ? msg("it gives another answer with the judge's 32-bit long")
                          : msg("it gave another answer with the rand(), clock() and 32-bit long "
                                "of the judge's Windows"),
             .narrow_answer = std::move(narrow)}};
  }
  if (outcome.ending != run::Ending::undefined_behavior) return std::nullopt;
  const run::Diagnosis diagnosis = program->diagnose(outcome);
  return {{run::describe(diagnosis), diagnosis.line, diagnosis.bad_shift}};
}

}  // namespace upsolve::importers
