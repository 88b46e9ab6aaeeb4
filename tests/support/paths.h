#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace upsolve::test {

/// A path in the repository, such as "examples".
std::filesystem::path source_path(std::string_view relative);

/// A path in the build folder, such as "upsolve".
std::filesystem::path build_path(std::string_view relative);

/// A path in the optional reference data beside the repository. A test skips when it is absent.
std::filesystem::path reference_data(std::string_view relative);

/// A fresh folder that is removed with this object.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path write(std::string_view name, std::string_view text) const;
  std::string read(std::string_view name) const;

 private:
  std::filesystem::path path_;
};

}  // namespace upsolve::test
