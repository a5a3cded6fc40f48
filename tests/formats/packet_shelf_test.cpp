#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "formats/mind_file.h"

namespace skulk {
namespace {

std::string packet_naming(const std::string& names) { return R"({"skulk_mind": 1, "packets": [)" + names + "]}"; }

TEST(PacketShelf, FindsAFileByItsWholeNameAndThenByItsLastPart) {
  const PacketShelf shelf{{{"a/base.json", "first"}, {"b/base.json", "second"}}};
  EXPECT_EQ((*shelf.find("b/base.json"))->second, "second");
  EXPECT_EQ((*shelf.find("..\\Base.JSON"))->second, "first");
  EXPECT_THAT(shelf.find("other.json").error().message, testing::HasSubstr("\"other.json\""));
}

TEST(PacketShelf, AppliesAPacketOnceHoweverItIsNamed) {
  const PacketShelf shelf{{{"base.json", R"({"skulk_mind": 1, "actions": [{"name": "doze"}]})"},
                           {"lazy.json", R"({"skulk_mind": 1, "packets": "base.json", "ranks": {"doze": 3}})"}}};
  const MindFile file = combine_packets("top.json", packet_naming(R"("lazy.json", "./base.json")"), shelf);
  ASSERT_TRUE(file.usable());
  ASSERT_EQ(file.def.actions.size(), 1U);
  EXPECT_EQ(file.def.actions[0].rank, 3);
  EXPECT_EQ(file.actions[0].file, "base.json");
}

TEST(PacketShelf, RefusesPacketsThatNameEachOther) {
  const PacketShelf shelf{{{"a.json", packet_naming(R"("b.json")")}, {"b.json", packet_naming(R"("a.json")")}}};
  const MindFile file = combine_packets("a.json", shelf.files[0].second, shelf);
  ASSERT_EQ(file.faults.size(), 1U);
  EXPECT_THAT(file.faults[0].message, testing::HasSubstr("leads back"));
}

TEST(PacketShelf, NeverFallsBackOnTheDisk) {
  const MindFile file = combine_packets(SKULK_ROOT "/examples/top.json", packet_naming(R"("cat.json")"), PacketShelf{});
  ASSERT_EQ(file.faults.size(), 1U);
  EXPECT_THAT(file.faults[0].message, testing::HasSubstr("has not been opened"));
}

}  // namespace
}  // namespace skulk
