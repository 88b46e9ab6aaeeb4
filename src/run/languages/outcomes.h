#pragma once

#include <span>

#include "run/languages/diagnosis.h"
#include "run/languages/driver.h"
#include "run/process/request.h"

// Joins what the system saw of a run with what the language's driver reads in its output.

namespace upsolve::run {

/// Corrects how a run ended. For example, a refused allocation counts as passing the memory limit.
/// Throws Undecided if the runtime or the machine failed, and not the program.
void settle_ending(const LanguageDriver& driver, Outcome& outcome, bool sanitized,
                   std::span<const SourceFile> sources = {});

/// See Program::diagnose().
Diagnosis diagnose_outcome(const LanguageDriver& driver, const Outcome& outcome,
                           std::span<const SourceFile> sources);

}  // namespace upsolve::run
