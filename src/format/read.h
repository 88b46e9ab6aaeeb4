#pragma once

#include <functional>
#include <string>
#include <utility>

#include "base/error.h"
#include "format/format.h"
#include "format/input.h"

namespace upsolve::format {

/// The input breaks its format. message() names the value and the rule, position() the place.
class InputError : public Error {
 public:
  InputError(const std::string& message, const Source& source, Span span, std::string name,
             const std::string& hint = "")
      : Error(message, source, span, hint), name_(std::move(name)) {}

  /// The value at fault, such as "n" or "a[3]"; empty if no single one is.
  const std::string& name() const { return name_; }

 private:
  std::string name_;
};

struct ReadOptions {
  /// Demands the clean form: single spaces, "\n" after every line, nothing else. Give it the
  /// file's bytes, not decoded text, to refuse a byte-order mark and CRLF too.
  bool strict = false;
  /// Lifts the constant upper bounds, and keeps the structure: `1..n`, permutations, classes.
  bool no_limits = false;
};

/// Reads decoded text (see read_source), in which any white space may separate values. Throws
/// InputError, or a plain Error past limits::input_values. Memory follows the text, not its counts.
Input read_input(const Format& format, const Source& source, ReadOptions options = {});

/// As read_input, but hands over one case at a time, in storage that the next one reuses: several
/// times faster on many small cases. A later case may still throw.
void read_cases(const Format& format, const Source& source, ReadOptions options,
                const std::function<void(const Case&)>& visit);

}  // namespace upsolve::format
