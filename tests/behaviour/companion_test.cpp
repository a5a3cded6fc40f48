#include "navigation/passage.h"
#include "support/doors.h"
#include "support/sneaking.h"
#include "world/eye.h"

namespace skulk::testing {
namespace {

class Following : public EachSneakMethod {};
INSTANTIATE_TEST_SUITE_P(Each, Following, goal_seeking_methods(), sneak_method_name);

/// A companion, and a leader who walks in straight lines.
struct Pair : SneakHost {
  Pair(const Level& level, Vec3 leader_at, Vec3 companion_at, const SneakDef& def)
      : SneakHost(must(bake(level)), {companion_at}, def), leader{{leader_at}} {}

  /// Calls `each` after every tick, and fails the test if the companion outruns its body.
  void lead(Vec3 point, double speed, const std::function<void()>& each = {}) {
    while (leader.pose.position != point) play(towards(leader.pose.position, point, speed * tick), each);
  }
  void wait(double seconds, const std::function<void()>& each = {}) {
    for (auto left = std::lround(seconds / tick); left > 0; --left) play(leader.pose.position, each);
  }
  void play(Vec3 next, const std::function<void()>& each) {
    leader.velocity = (next - leader.pose.position) * (1 / tick);
    must(sneaker.follow(leader, manner));
    const Vec3 before = pose.position;
    step();
    EXPECT_LE(distance(before, pose.position), 3.6 * tick + 1e-9);
    leader.pose.position = next;
    nearest = std::min(nearest, gap());
    if (each) each();
  }
  double gap() const { return distance(pose.position, leader.pose.position); }
  double speed() const { return length(sneaker.intent().velocity); }

  Leader leader;
  CompanionDef manner;
  double nearest = infinity;  ///< Metres that the two have been apart.
};

Level passageway(double width) { return {.floors = {rectangle(0, 0, 20, width)}}; }

TEST_P(Following, ItKeepsTheGapAtTheLeadersPaceAndThenStandsStill) {
  for (const double pace : {1.2, 2.6}) {
    Pair pair(passageway(4), {3, 2}, {1.5, 2}, def());
    pair.lead({3 + 2 * pace, 2}, pace);
    int uneven = 0;
    pair.lead({3 + 5 * pace, 2}, pace, [&] {
      uneven += std::abs(pair.speed() - pace) > 0.3 * pace ? 1 : 0;
      EXPECT_NEAR(pair.gap(), 1.7, 0.7);
    });
    EXPECT_LT(uneven, 15) << "of 150 ticks at " << pace;
    pair.wait(1.5);
    pair.wait(1, [&] {
      pair.leader.pose.heading += 10;
      EXPECT_EQ(pair.speed(), 0);
    });
    EXPECT_EQ(pair.state(), SneakState::arrived);
    EXPECT_GT(pair.nearest, 0.9);
  }
}

TEST_P(Following, ItStepsAsideForALeaderWhoWalksBackAtIt) {
  for (const double width : {1.4, 4.0}) {
    Pair pair(passageway(width), {10, width / 2}, {8.5, width / 2}, def());
    pair.wait(0.5);
    pair.lead({4, width / 2}, 2.4);
    EXPECT_GT(pair.nearest, 0.3) << width;
    pair.wait(1.5);
    EXPECT_GT(pair.pose.position.x, 4) << "it has let the leader by";
    EXPECT_EQ(pair.state(), SneakState::arrived);
  }
}

TEST_P(Following, ItBacksOffWhereThereIsNoRoomToPass) {
  Pair pair(passageway(0.6), {12, 0.3}, {10.5, 0.3}, def());
  pair.lead({7, 0.3}, 1.5);
  EXPECT_GT(pair.nearest, 0.3);
  EXPECT_LT(pair.pose.position.x, 7);
}

TEST_P(Following, ItCopiesTheLeadersStanceUnlessItIsFarBehindOrToldNotTo) {
  Pair pair(passageway(4), {14, 2}, {2, 2}, def());
  pair.leader.stance = Stance::crouching;
  pair.wait(0.8);
  EXPECT_EQ(pair.sneaker.intent().stance, Stance::standing);
  EXPECT_GT(pair.speed(), 3.2);
  pair.wait(3);
  EXPECT_EQ(pair.sneaker.intent().stance, Stance::crouching);
  pair.manner.copies_stance = false;
  pair.wait(0.5);
  EXPECT_EQ(pair.sneaker.intent().stance, Stance::standing);
}

TEST_P(Following, ItFollowsUpALadderAndThroughADoorButNotALock) {
  Pair climbers(two_storeys(), {8, 8}, {7, 7}, def());
  climbers.tick = 0.05;
  for (const Vec3 point : {Vec3{9, 9, 0}, Vec3{9, 9, 3}, Vec3{9, 5, 3}}) climbers.lead(point, 2.4);
  climbers.wait(3);
  EXPECT_EQ(climbers.state(), SneakState::arrived);
  EXPECT_EQ(climbers.pose.position.z, 3);

  Pair parted(with_lock(house(2, 1), 0), {10, 3}, {3, 3}, def());
  parted.tick = 0.05;
  parted.wait(0.5);
  EXPECT_EQ(parted.state(), SneakState::blocked);
  parted.set_door(0, DoorState::closed);
  parted.wait(4.5);
  EXPECT_EQ(parted.state(), SneakState::arrived);
}

TEST(FollowingUnseen, ItWaitsForAGuardToPassAndThenCatchesUp) {
  // The leader is beyond a corridor, down which a guard comes.
  const Level level{.floors = {rectangle(0, 9, 16, 11), rectangle(7, -10, 9, 20)}};
  const auto ticks_seen = [&](SneakMethod method) {
    Pair pair(level, {14, 10}, {3, 10}, {.method = method, .guard = {.view_range = 5}, .senses = {.plain = true}});
    pair.tick = 0.05;
    pair.watchers = {{{0, 1}, {{8, 16}, -90}, {0, -2.4}}};
    const WorldData& world = *pair.world.data();
    int seen = 0;
    pair.wait(10, [&] {
      const Eye eye = eye_at(world, world.frame.inward(pair.watchers[0].pose.position), 1.6, {});
      seen += sees_floor(world, eye, Cone::of(-90, 90, 5), world.frame.inward(pair.pose.position)) ? 1 : 0;
    });
    EXPECT_EQ(pair.state(), SneakState::arrived) << name_of(method);
    return seen;
  };
  EXPECT_GT(ticks_seen(SneakMethod::shortest), 0);
  EXPECT_EQ(ticks_seen(SneakMethod::lookahead), 0);
}

}  // namespace
}  // namespace skulk::testing
