#include "run/scratch.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <cstdlib>

#include "base/descriptor.h"
#include "run/system.h"

namespace upsolve::run {
namespace {

namespace fs = std::filesystem;

/// Whether a program could be built and run there.
bool is_roomy(const std::string& folder) {
  struct statvfs disk{};
  if (statvfs(folder.c_str(), &disk) != 0 || (disk.f_flag & ST_NOEXEC) != 0) return false;
  return disk.f_blocks == 0 || disk.f_bavail * disk.f_frsize >= 32 * limits::megabyte;
}

fs::path make_scratch_folder() {
  std::vector<std::string> places = {variable("TMPDIR"), "/tmp", "/var/tmp", "/dev/shm"};
  std::erase(places, "");
  int failure = 0;
  for (const bool choosy : {true, false}) {
    for (const std::string& place : places) {
      if (choosy && !is_roomy(place)) continue;
      std::string path = (fs::absolute(place) / "upsolve-XXXXXX").string();
      if (mkdtemp(path.data()) != nullptr) return path;
      if (failure == 0) failure = errno;
    }
  }
  fail_to("make a temporary folder in " + places.front(), failure);
}

/// As remove_all, but also where a program has taken its own rights to a folder away.
void remove_tree(const fs::path& path) {
  if (unlink(path.c_str()) == 0 || errno == ENOENT || rmdir(path.c_str()) == 0) return;
  std::error_code failure;
  if (!fs::is_directory(fs::symlink_status(path, failure))) return;
  chmod(path.c_str(), S_IRWXU);
  for (fs::directory_iterator entry(path, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    remove_tree(entry->path());
  }
  rmdir(path.c_str());
}

}  // namespace

Scratch::Scratch() : path_(make_scratch_folder()), listing_(opendir(path_.c_str())) {
  if (listing_ != nullptr) return;
  const int code = errno;
  rmdir(path_.c_str());
  fail_to("open " + path_.string(), code);
}

Scratch::~Scratch() {
  closedir(listing_);
  remove_tree(path_);
}

void Scratch::add(std::span<const GivenFile> files) const {
  for (const GivenFile& given : files) {
    const std::string name(given.name);
    for (std::size_t slash = 0; (slash = name.find('/', slash + 1)) != std::string::npos;) {
      if (mkdirat(dirfd(listing_), name.substr(0, slash).c_str(), 0777) != 0 && errno != EEXIST) {
        fail_to("write in " + path_.string());
      }
    }
    if (name.ends_with('/')) continue;
    const Descriptor file(
        openat(dirfd(listing_), name.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (!file || !write_all(file.get(), given.bytes)) fail_to("write in " + path_.string());
  }
}

std::string Scratch::read(const std::string& name) const {
  const Descriptor file(openat(dirfd(listing_), name.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  struct stat status{};
  if (!file || fstat(file.get(), &status) != 0) return "";
  std::string bytes(std::min<std::size_t>(status.st_size, limits::metadata_bytes), '\0');
  bytes.resize(std::max<ssize_t>(::read(file.get(), bytes.data(), bytes.size()), 0));
  return bytes;
}

std::string Scratch::clear(std::span<const GivenFile> given) {
  std::string stranger;
  rewinddir(listing_);
  while (const dirent* entry = readdir(listing_)) {
    const std::string_view name = entry->d_name;
    if (name == "." || name == "..") continue;
    const auto is_it = [&](const GivenFile& file) {
      return file.name.substr(0, file.name.find('/')) == name;
    };
    if (std::ranges::none_of(given, is_it)) stranger = name;
    if (unlinkat(dirfd(listing_), entry->d_name, 0) != 0) remove_tree(path_ / name);
  }
  return stranger;
}

}  // namespace upsolve::run
