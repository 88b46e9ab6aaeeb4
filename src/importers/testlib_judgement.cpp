#include "importers/testlib_judgement.h"

#include <algorithm>
#include <array>

#include "base/strings.h"
#include "importers/parts.h"

namespace upsolve::importers {

problem::Judgement testlib_judgement(const ProblemProgram& program, const run::Outcome& outcome) {
  using Kind = problem::Judgement::Kind;
  // testlib's wrong answer, presentation error, "dirt" (extra output) and unexpected end of file.
  constexpr std::array rejection_codes = {1, 2, 4, 8};
  const std::optional<run::Diagnosis> failure = failure_of(program, outcome);
  // testlib's _pc(0), which gives no points, also exits with 0.
  const std::size_t no_points = outcome.errors.find("partially correct (");
  if (!failure && no_points != std::string::npos)
    return {Kind::rejected, verbatim(remark_in(outcome.errors.substr(no_points)))};
  if (!failure) return {};
  const run::Diagnosis& diagnosis = *failure;
  if (const UncaughtException exception = exception_in(diagnosis);
      exception.type == "AssertionError") {
    return {Kind::rejected,
            exception.message.empty() ? run::describe(diagnosis) : verbatim(exception.message),
            /*provisional=*/true};
  }
  if (outcome.succeeded() || !exited_by_itself(diagnosis))
    return {Kind::failed, run::describe(diagnosis)};
  const int code = outcome.exit_code;
  const Message said = verbatim(said_by(outcome));
  if (std::ranges::count(rejection_codes, code) > 0) {
    return {Kind::rejected, said.empty() ? msg("{} exited with {}", program.name(), code) : said};
  }
  return {Kind::failed, joined({msg("exit code {}", code), said}, ": ")};
}

std::optional<run::Diagnosis> failure_of(const ProblemProgram& program,
                                         const run::Outcome& outcome) {
  const run::Program& built = program.built();
  return outcome.succeeded() ? built.crash_in_thread(outcome) : built.diagnose(outcome);
}

UncaughtException exception_in(const run::Diagnosis& diagnosis) {
  using Kind = run::Diagnosis::Kind;
  if (diagnosis.kind != Kind::exception && diagnosis.kind != Kind::failed_assertion) return {};
  // These are the runtime's own words, which are never translated.
  const std::string reported = diagnosis.detail.english();
  const std::size_t colon = reported.find(':');
  if (colon == std::string::npos) return {reported, ""};
  return {reported.substr(0, colon), std::string(trim(reported.substr(colon + 1)))};
}

bool exited_by_itself(const run::Diagnosis& diagnosis) {
  return diagnosis.kind == run::Diagnosis::Kind::exit_code;
}

std::string said_by(const run::Outcome& outcome) {
  const std::string remark = remark_in(outcome.errors);
  return remark.empty() ? remark_in(outcome.output) : remark;
}

}  // namespace upsolve::importers
