#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "format/format.h"
#include "format/read.h"
#include "format/write.h"

namespace upsolve::format::testing {

inline Format parse(std::string_view text) {
  return parse_format({"a.format", std::string(text)});
}

inline Input read(const Format& format, std::string_view text, ReadOptions options = {}) {
  return read_input(format, {"", std::string(text)}, options);
}

/// The clean form of `text`, or "LINE:COLUMN NAME: MESSAGE" if it is illegal.
inline std::string cleaned(std::string_view notation, std::string_view text,
                           ReadOptions options = {}) {
  const Format format = parse(notation);
  try {
    return write_input(format, read(format, text, options));
  } catch (const InputError& error) {
    return std::to_string(error.position().line) + ":" + std::to_string(error.position().column) +
           " " + error.name() + ": " + error.message();
  }
}

}  // namespace upsolve::format::testing
