#pragma once

#include <string_view>

#include "format/model/spec.h"
#include "format/text/cursor.h"

// What ends the cases of a `tests until "…"` format, or the rows of a closed list.
namespace upsolve::format {

/// If the line `terminator` comes next in the text, moves past it and returns true. Otherwise a
/// case or a row would come, whose items start at `first`. Blank lines before the closing line are
/// skipped, unless such a case or row `may_be_blank`.
bool accept_closing_line(const Spec& spec, int first, bool may_be_blank,
                         std::string_view terminator, Cursor& cursor);

/// Whether no further row of `repeat`, a closed list, comes at `cursor`.
bool list_ends_at(const Spec& spec, const Repeat& repeat, bool may_be_blank, Cursor cursor);

}  // namespace upsolve::format
