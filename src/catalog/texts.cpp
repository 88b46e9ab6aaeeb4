#include "catalog/texts.h"

namespace upsolve::catalog {

std::optional<std::string_view> find_text(std::string_view name) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path.substr(file.path.rfind('/') + 1) == name) return file.text;
  }
  return std::nullopt;
}

format::Format format_of(std::string_view id) {
  const std::string name = std::string(id) + ".format";
  return format::parse_format({name, std::string(find_text(name).value())});
}

}  // namespace upsolve::catalog
