#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace upsolve {

struct Character {
  char32_t code = 0;  ///< The byte itself when it is not valid.
  std::size_t length = 1;
  bool valid = true;
};

/// The character that starts at `offset`, which must be inside `text`.
Character character_at(std::string_view text, std::size_t offset);

/// `offset`, moved back to the start of the character that it falls in.
std::size_t character_start(std::string_view text, std::size_t offset);

void append_utf8(std::string& text, char32_t code);

bool is_ascii(std::string_view text);
bool is_utf8(std::string_view text);

}  // namespace upsolve
