#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/message.h"
#include "statement/model/statement.h"

namespace upsolve::statement {

/// A draft has one comment line for each thing that is left to do. The marks are never translated.
inline constexpr std::string_view unread_mark = "# UNREAD: ";
inline constexpr std::string_view guessed_mark = "# GUESSED: ";
/// Starts the comment that quotes the words that a line came from.
inline constexpr std::string_view quotation_mark = "# “";

/// A format that was read from a statement.
struct Reading {
  /// The text of a format file. It parses, accepts every sample, and has no `check` or `map` line.
  std::string format;
  /// The sentences about the input that the format may not obey, each on one line.
  std::vector<std::string> unread;
  /// What the statement did not settle, such as a bound that was taken from the samples.
  std::vector<Message> guessed;

  /// Only a complete format can be trusted to make legal inputs.
  bool complete() const { return unread.empty() && guessed.empty(); }
};

/// `language` is that of the comments. Throws an Error only if not even a draft can be made: the
/// words give no structure, and there is no sample that the notation can describe.
Reading read_format(const Statement& statement, Language language);

}  // namespace upsolve::statement
