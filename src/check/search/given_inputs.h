#pragma once

#include "check/ledger/session.h"

// What `test` and `shrink` do in place of a search. Each input is run cold: plainly, and then in
// each other way that may give another result.

namespace upsolve::check {

/// The evidence is confirmed if it is a failure. Throws an Error if the input is illegal.
Evidence try_users_input(Session& session, const Candidate& given);

/// Writes one row of `test` in the ledger, and returns its Run::test_verdict(). The first row that
/// fails becomes the ledger's failure.
Verdict record_test(Session& session, const Evidence& evidence);

/// Throws Undecided if there is nothing to run.
void test_examples_and_saved(Session& session);

/// True if test_examples_and_saved() needs no reference.
bool all_answers_known(const Task& task);

}  // namespace upsolve::check
