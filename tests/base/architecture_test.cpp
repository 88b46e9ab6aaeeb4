#include <gtest/gtest.h>

#include <map>
#include <set>

#include "base/files.h"
#include "base/limits.h"
#include "base/strings.h"
#include "support/paths.h"

namespace upsolve {
namespace {

namespace fs = std::filesystem;
using Uses = std::map<std::string, std::set<std::string>>;

/// The table of modules in docs/architecture.md: "| `name` | `used` `used` | job |".
Uses documented_uses() {
  const std::string page = read_file(test::source_path("docs/architecture.md"), limits::megabyte);
  Uses uses;
  for (const std::string_view line : split_lines(page)) {
    if (!line.starts_with("| `")) continue;
    const std::vector<std::string_view> words = split_words(line);
    const auto bare = [](std::string_view word) {
      return std::string(word.substr(1, word.size() - 2));
    };
    std::set<std::string> reach = {bare(words[1])};
    // A module stands below all that it uses, so the order can hold no cycle.
    for (std::size_t i = 3; words[i] != "|"; ++i) reach.merge(std::set(uses.at(bare(words[i]))));
    uses[bare(words[1])] = reach;
  }
  return uses;
}

TEST(Architecture, NothingIncludesUpwardOrSideways) {
  const Uses uses = documented_uses();
  const fs::path root = test::source_path("src");
  int includes = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
    if (entry.path().extension() != ".h" && entry.path().extension() != ".cpp") continue;
    const std::string module = *entry.path().lexically_relative(root).begin();
    ASSERT_TRUE(uses.contains(module)) << module << " is not in docs/architecture.md";
    const std::string text = read_file(entry.path(), limits::megabyte);
    for (std::string_view line : split_lines(text)) {
      if (!line.starts_with("#include \"") || line.find('/') == std::string_view::npos) continue;
      line.remove_prefix(line.find('"') + 1);
      const std::string used(line.substr(0, line.find('/')));
      EXPECT_TRUE(uses.at(module).contains(used == "upsolve" ? "api" : used))
          << entry << ": " << line;
      ++includes;
    }
  }
  EXPECT_GT(includes, 100);
}

}  // namespace
}  // namespace upsolve
