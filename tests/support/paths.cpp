#include "support/paths.h"

#include <cstdlib>

#include "base/files.h"
#include "base/limits.h"

namespace upsolve::test {

namespace fs = std::filesystem;

fs::path source_path(std::string_view relative) {
  return fs::path(UPSOLVE_SOURCE_DIR) / relative;
}

fs::path build_path(std::string_view relative) {
  return fs::path(UPSOLVE_BINARY_DIR) / relative;
}

fs::path reference_data(std::string_view relative) {
  return source_path("../shared/data") / relative;
}

TempFolder::TempFolder() {
  std::string name = fs::temp_directory_path() / "upsolve-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  path_ = name;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path TempFolder::write(std::string_view name, std::string_view text) const {
  write_file(path_ / name, text);
  return path_ / name;
}

std::string TempFolder::read(std::string_view name) const {
  return read_file(path_ / name, limits::input_bytes);
}

}  // namespace upsolve::test
