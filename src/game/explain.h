#pragma once

#include <cstddef>
#include <string>

#include "base/document.h"
#include "game/analysis.h"

namespace upsolve::game {

/// One sentence: the pattern, or that none was found.
std::string describe_pattern(const Analysis& analysis, Language language);

/// Two or three sentences that prove the pattern, or that say how far it was checked and why the
/// work ended there.
std::string describe_proof(const Analysis& analysis, Language language);

/// Which heaps lose for the mover: by residue where that is shorter, else the first few.
std::string describe_losses(const Analysis& analysis, Language language);

/// Why work ended, as a sentence. Empty for Stop::none.
std::string describe_stop(Stop stop, Language language);

}  // namespace upsolve::game
