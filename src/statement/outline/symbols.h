#pragma once

#include <vector>

#include "statement/outline/outline.h"
#include "statement/phrases/words.h"

namespace upsolve::statement {

/// Notes the symbols among the `words` of the outline's last sentence, and what they stand for.
void note_symbols(const std::vector<Word>& words, Outline& outline);

}  // namespace upsolve::statement
