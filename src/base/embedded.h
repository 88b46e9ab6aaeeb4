#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace upsolve {

/// A file compiled into the program. The build embeds everything under a module's `files`
/// folders, and defines `std::span<const EmbeddedFile> upsolve::MODULE::embedded_files()`.
struct EmbeddedFile {
  std::string_view path;  ///< Relative to the module's folder.
  std::string_view text;
};

inline std::string_view embedded_text(std::span<const EmbeddedFile> files, std::string_view path) {
  for (const EmbeddedFile& file : files) {
    if (file.path == path) return file.text;
  }
  throw std::logic_error("not embedded: " + std::string(path));
}

}  // namespace upsolve
