#include "base/files.h"

#include <gmock/gmock.h>

#include "support/paths.h"

namespace upsolve {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Files, ErrorsNameThePathAndTheCause) {
  const test::TempFolder folder;
  EXPECT_THAT([&] { read_file(folder.path() / "none", 9); },
              ThrowsMessage<Error>(HasSubstr("none: No such file")));
  EXPECT_THAT([&] { read_file(folder.path(), 9); },
              ThrowsMessage<Error>(HasSubstr("Is a directory")));
  EXPECT_THAT([] { write_file("/dev/full", "x"); }, ThrowsMessage<Error>(HasSubstr("No space")));
}

TEST(Files, StopsAtTheLimitEvenWithoutAKnownSize) {
  const test::TempFolder folder;
  EXPECT_EQ(read_file(folder.write("a", "12345"), 5), "12345");
  EXPECT_THROW(read_file(folder.path() / "a", 4), Error);
  EXPECT_THAT([] { read_file("/dev/zero", 1 << 20); },
              ThrowsMessage<Error>(HasSubstr("limit of 1 MB")));
}

TEST(Files, ANewFileNeverReplacesOneAndLeavesNoTrace) {
  const test::TempFolder folder;
  EXPECT_TRUE(write_new_file(folder.path() / "deep/a", "first"));
  EXPECT_FALSE(write_new_file(folder.path() / "deep/a", "second"));
  EXPECT_EQ(folder.read("deep/a"), "first");
  EXPECT_EQ(list_folder(folder.path() / "deep").size(), 1);
}

TEST(Files, WritingGoesThroughALink) {
  const test::TempFolder folder;
  std::filesystem::create_symlink(folder.write("real", "old"), folder.path() / "link");
  write_file(folder.path() / "link", "new");
  EXPECT_EQ(folder.read("real"), "new");
}

TEST(Files, ListsInNaturalOrder) {
  const test::TempFolder folder;
  const std::vector<std::filesystem::path> sorted = {folder.write("2.in", ""),
                                                     folder.write("10.in", "")};
  EXPECT_EQ(list_folder(folder.path()), sorted);
}

}  // namespace
}  // namespace upsolve
