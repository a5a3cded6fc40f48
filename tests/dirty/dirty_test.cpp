// That the oracle is right, and that the comparison with it can fail.
#include <cmath>

#include "comparison.h"
#include "slow_floor.h"
#include "support/levels.h"

namespace skulk::testing {
namespace {

using ::testing::Contains;

TEST(SlowFloor, GivesKnownAnswers) {
  const dirty::SlowFloor pillar(room_with_pillar(), 0);
  EXPECT_NEAR(pillar.area(), 96, 1e-9);
  EXPECT_NEAR(pillar.path_length({1, 4.5}, {9, 4.5}, 1e-6), 2 + 2 * std::sqrt(9.25), 1e-4);
  const dirty::SlowFloor touching(room({rectangle(0, 0, 5, 5), rectangle(5, 5, 10, 10)}), 0);
  EXPECT_FALSE(touching.is_clear({4, 6}, {6, 4}, 1e-6));
  EXPECT_EQ(touching.path_length({4, 6}, {6, 4}, 1e-6), infinity);
  EXPECT_NEAR(dirty::SlowFloor(room({{{{5, 0}, {5, 8}}}}), 0).path_length({2, 2}, {8, 2}, 1e-6), 13.416, 1e-3);
  EXPECT_NEAR(dirty::SlowFloor({.floors = {{{{0, 0}, {4, 4}, {4, 0}, {0, 4}}}}}, 0).area(), 8, 1e-9);
  const Level cracked{.floors = {rectangle(0, 0, 5, 5), rectangle(5.0001, 0, 10, 5)}};
  EXPECT_FALSE(dirty::SlowFloor(cracked, 0).is_clear({1, 1}, {9, 1}, 1e-6));
  EXPECT_TRUE(dirty::SlowFloor(cracked, 1e-3).is_clear({1, 1}, {9, 1}, 1e-6));
}

std::vector<std::string> faults_when_baked_as(const Level& level, const Level& baked) {
  dirty::Findings findings;
  for (std::uint64_t seed = 1; seed <= 20; ++seed)
    dirty::compare(level, bake(baked, dirty::bake_def_for(seed)), seed, findings);
  return findings.faults;
}

TEST(DirtyLevels, AWorldThatDiffersFromItsLevelIsCaught) {
  const Level screened = room({{{{5, 0}, {5, 8}}}});
  EXPECT_THAT(faults_when_baked_as(screened, screened), ::testing::IsEmpty());
  const auto lost_wall = faults_when_baked_as(screened, room());
  EXPECT_THAT(lost_wall, Contains(HasSubstr("should be blocked")));
  EXPECT_THAT(lost_wall, Contains(HasSubstr("comes too near a wall")));
  const auto stray_wall = faults_when_baked_as(room(), screened);
  EXPECT_THAT(stray_wall, Contains(HasSubstr("should be clear")));
  EXPECT_THAT(stray_wall, Contains(HasSubstr("the path of radius")));
  for (const double end : {7.99, 8.01})
    EXPECT_THAT(faults_when_baked_as(screened, room({{{{5, 0}, {5, end}}}})), Contains(HasSubstr("the path from")));
  EXPECT_THAT(faults_when_baked_as(room_with_pillar(), room({rectangle(4, 4, 6, 6.0001)})),
              Contains(HasSubstr("the area is")));
  EXPECT_THAT(faults_when_baked_as(room(), {}), Contains(HasSubstr("the area is 0")));
}

}  // namespace
}  // namespace skulk::testing
