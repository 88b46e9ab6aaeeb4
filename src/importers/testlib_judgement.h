#pragma once

#include <optional>
#include <string>

#include "importers/problem_program.h"
#include "problem/parts.h"

namespace upsolve::importers {

/// What the ending of a checker or an interactor means. Exit 0 accepts. 1, 2, 4 and 8 reject,
/// unless an uncaught exception caused them. A failed `assert` in Python rejects provisionally.
/// Anything else is the program's own failure.
problem::Judgement testlib_judgement(const ProblemProgram& program, const run::Outcome& outcome);

/// Why a run failed, or nothing. A crash in a thread counts, although the exit code is then 0.
std::optional<run::Diagnosis> failure_of(const ProblemProgram& program,
                                         const run::Outcome& outcome);

struct UncaughtException {
  std::string type;  ///< "IndexError". Empty if there was no exception.
  std::string message;
};

UncaughtException exception_in(const run::Diagnosis& diagnosis);

/// Python and Java exit with 1 after an uncaught exception, which is also testlib's "wrong answer".
bool exited_by_itself(const run::Diagnosis& diagnosis);

/// A remark from its standard error, or else from its output.
std::string said_by(const run::Outcome& outcome);

}  // namespace upsolve::importers
