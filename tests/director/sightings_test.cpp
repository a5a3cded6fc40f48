// Guards patrol more where intruders were seen.
#include <cmath>

#include "support/host.h"
#include "support/shapes.h"

namespace skulk::testing {
namespace {

/// Nine rooms of 8 by 8 m, with a doorway in each inner wall.
Level nine_rooms() {
  Level level{.floors = {rectangle(0, 0, 24, 24)}};
  for (const double line : {8.0, 16.0}) {
    for (const auto& [from, to] : {std::pair{0.0, 3.0}, {5.0, 11.0}, {13.0, 19.0}, {21.0, 24.0}}) {
      level.walls.push_back({{{{line, from}, {line, to}}}});
      level.walls.push_back({{{{from, line}, {to, line}}}});
    }
  }
  return level;
}

constexpr Vec3 far_room{20, 20};

/// The share of its time that the guard spends in the far room.
double share_in_far_room(Host& host, double seconds) {
  double inside = 0;
  host.run(seconds,
           [&] { inside += std::min(host.poses[0].position.x, host.poses[0].position.y) > 16 ? host.tick : 0; });
  return inside / seconds;
}

class Sightings : public EachMethod {
 protected:
  static Host patrolled(const World& world, const SightingsDef& sightings) {
    DirectorDef own = def();
    own.patrol.sightings = sightings;
    Host host(world, own);
    host.tick = 0.1;
    host.add({4, 4});
    return host;
  }
};

TEST_P(Sightings, DrawGuardsUntilTheyFade) {
  const World world = must(bake(nine_rooms()));
  Host plain = patrolled(world, {});
  const double usual = share_in_far_room(plain, 1200);
  Host host = patrolled(world, {.half_life = 100});
  double drawn = 0;
  for (int spell = 0; spell < 12; ++spell) {
    must(host.director.add_sighting(far_room));
    drawn += share_in_far_room(host, 100) / 12;
  }
  host.run(700);
  const double afterwards = share_in_far_room(host, 1200);
  EXPECT_GT(drawn, 1.3 * usual);
  EXPECT_NEAR(afterwards / usual, 1, 0.25);
}

TEST_P(Sightings, ChangeNothingUntilThereIsOne) {
  const World world = must(bake(nine_rooms()));
  Host with = patrolled(world, {});
  Host without = patrolled(world, {.strength = 0});
  must(with.director.add_sighting(far_room, 0));
  with.run(60);
  without.run(60);
  EXPECT_EQ(with.poses[0].position, without.poses[0].position);
}

TEST_P(Sightings, SurviveASnapshotAndARebake) {
  Level level = nine_rooms();
  const World world = must(bake(level));
  Host host = patrolled(world, {});
  must(host.director.add_sighting({12, 5}, 2));
  host.run(20.5);
  Host restored(world, host);
  restored.tick = host.tick;
  host.run(40);
  restored.run(40);
  EXPECT_EQ(restored.director.save(), host.director.save());

  const double before = must(host.director.sightings_at({12, 5}));
  EXPECT_NEAR(before, 2 * std::pow(0.5, 60.0 / 300), 1e-3);
  level.floors.push_back(rectangle(-5.3, 2, 1, 6));
  must(host.director.set_world(must(bake(level))));
  EXPECT_EQ(must(host.director.sightings_at({12, 5})), before);
  EXPECT_EQ(must(host.director.sightings_at({4, 5})), 0);
}

INSTANTIATE_TEST_SUITE_P(AllButRandom, Sightings,
                         ::testing::Values(PatrolMethod::grid, PatrolMethod::roadmap, PatrolMethod::vismesh,
                                           PatrolMethod::hybrid, PatrolMethod::lookahead),
                         method_name);

TEST(SightingMarks, ComeOnlyFromWhatWasSeenAndStopAtWalls) {
  Host host(must(bake(nine_rooms())), {.senses = {.plain = true}});
  host.add({4, 1}, {.post = Stop{{4, 1}}});
  host.add_intruder({7, 1});
  host.add_intruder(far_room);
  ASSERT_TRUE(host.run_until(5, EventKind::spotted));
  EXPECT_EQ(must(host.director.sightings_at({7, 1})), 1);
  EXPECT_EQ(must(host.director.sightings_at({8.5, 1})), 0);
  EXPECT_EQ(must(host.director.sightings_at(far_room)), 0);
  host.run(3);
  EXPECT_GT(must(host.director.sightings_at({7, 1})), 1.3);
}

TEST(SightingMarks, KeepToTheirFloorAndRefuseBadInput) {
  const World world = must(bake(with_y_up(hall_with_deck())));
  Director director = must(Director::create(world));
  must(director.add_sighting({13, 3, 6}, 100));
  EXPECT_EQ(must(director.sightings_at({13, 3, 7})), 3);
  EXPECT_EQ(must(director.sightings_at({13, 0, 7})), 0);
  EXPECT_THAT(error_of(director.add_sighting({99, 0, 0})), HasSubstr("off the floor"));
  EXPECT_THAT(error_of(director.add_sighting({13, 3, 6}, -1)), HasSubstr("amount is -1"));
  EXPECT_THAT(error_of(Director::create(world, {.patrol = {.sightings = {.half_life = 0}}})),
              HasSubstr("sightings.half_life is 0"));
  Director forgetful = must(Director::create(world, {.patrol = {.sightings = {.strength = 0}}}));
  EXPECT_THAT(error_of(forgetful.add_sighting({13, 3, 6})), HasSubstr("strength is 0"));
}

}  // namespace
}  // namespace skulk::testing
