#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/document.h"
#include "game/position.h"

namespace upsolve::game {

/// The first values, the pattern with its proof, and the losing heaps.
Document report_pattern(const Analysis& analysis, Language language);

/// The winner, a winning move, and what they rest on.
Document report_verdict(const Verdict& verdict, std::span<const Number> heaps, Question question,
                        Language language);

Document report_losses(const LossCount& count, const NumberRange& range, Language language);

/// The status, then the pattern and its proof or how far the work got.
std::string describe_grounds(const Analysis& analysis, Status status, Language language);

// The same answers as rows of a table, to compare many games.
std::vector<std::string> pattern_columns(Language language);
std::vector<std::string> pattern_row(const Analysis& analysis, Language language);
std::vector<std::string> verdict_columns(Question question, Language language);
std::vector<std::string> verdict_row(const Verdict& verdict, Question question, Language language);

/// "proved", or its Korean.
std::string describe_status(Status status, Language language);

}  // namespace upsolve::game
