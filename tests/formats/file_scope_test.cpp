#include "formats/file_scope.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "skulk/formats.h"
#include "support/folder.h"

namespace skulk::testing {
namespace {

constexpr const char* scoped_mesh = "v 0 0 0\nv 0 0 9\nv 9 0 0\nf 1 2 3\n";

std::string level_with_mesh(const std::string& name) { return R"({"skulk_level": 1, "mesh": ")" + name + R"("})"; }

TEST(FileScope, ReadsOnlyFromItsShelfWhileItLives) {
  const Folder folder;
  const std::string on_disk = folder.write("floor.obj", scoped_mesh);
  {
    const PacketShelf shelf{{{"a.json", level_with_mesh("parts/Held.obj")},
                             {"b.json", level_with_mesh(on_disk)},
                             {"held.obj", scoped_mesh}}};
    const FileScope scope(&shelf);
    EXPECT_EQ(must(load_level("a.json")).level.shapes.size(), 1U);
    const auto refused = load_level("b.json");
    ASSERT_FALSE(refused);
    EXPECT_THAT(refused.error().message, ::testing::HasSubstr("has not been opened"));
    EXPECT_FALSE(is_plain_file(on_disk));
    EXPECT_FALSE(InputFile::open(on_disk));
  }
  EXPECT_TRUE(load_level(on_disk));
}

TEST(FileScope, NotesTheFilesThatAreMissingToo) {
  const Folder folder;
  const std::string level = folder.write("a.json", level_with_mesh("floor.obj"));
  const FileScope scope;
  EXPECT_FALSE(load_level(level));
  EXPECT_THAT(scope.sought(), ::testing::ElementsAre(level, folder / "floor.obj"));
  folder.write("floor.obj", scoped_mesh);
  EXPECT_TRUE(load_level(level));
  EXPECT_THAT(scope.sought(), ::testing::Contains(folder / "floor.entities.json"));
}

}  // namespace
}  // namespace skulk::testing
