#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace upsolve {

/// Decoded text, and the name that errors give it: a path, "standard input", or nothing.
struct Source {
  std::string name;
  std::string text;
};

/// A range of bytes in a Source.
struct Span {
  std::size_t offset = 0;
  std::size_t length = 1;
};

/// Both count from 1, the column in characters. Zero means that there is no position.
struct Position {
  std::size_t line = 0;
  std::size_t column = 0;
};

Position position_at(std::string_view text, std::size_t offset);

/// The request is wrong: bad notation, an unreadable file, a stated limit passed (exit 2).
/// what() is the whole report: place, message, the quoted line with a caret, and the hint.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message, const std::string& hint = "");
  Error(const std::string& message, const Source& source, Span span, const std::string& hint = "");

  /// The cause alone, without place, quotation or hint.
  const std::string& message() const { return message_; }
  Position position() const { return position_; }

 private:
  std::string message_;
  Position position_;
};

/// upsolve cannot tell: a reference or checker failed, or nothing could be run (exit 3).
class Undecided : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace upsolve
