#include "skulk/generator.h"
#include "support/host.h"

namespace skulk::testing {
namespace {

class Overruled : public EachMethod {};
INSTANTIATE_TEST_SUITE_P(Each, Overruled, all_methods(), method_name);

/// Three rooms in a row, with a corridor along their backs as well.
Level three_rooms() {
  Level level{.floors = {rectangle(0, 0, 36, 14)}};
  for (const double left : {0.0, 12.0, 24.0}) {
    level.walls.push_back({rectangle(left + 3, 3, left + 9, 7)});
    level.walls.push_back({rectangle(left + 2, 10, left + 12, 12)});
    if (left > 0) level.walls.push_back({rectangle(left - 0.2, 2, left, 11)});
  }
  level.regions = {
      {"west", rectangle(0, 0, 12, 10)}, {"middle", rectangle(12, 0, 24, 10)}, {"east", rectangle(24, 0, 36, 10)}};
  return level;
}

/// The share of the time that the first guard is in each region.
std::vector<double> shares(Host& host, const Level& level, double seconds) {
  std::vector<double> found(level.regions.size(), 0);
  host.run(seconds, [&] {
    for (std::size_t region = 0; region < found.size(); ++region) {
      const std::vector<Vec2>& points = level.regions[region].outline.points;
      if (Box{points[0], points[2]}.contains(plan(host.poses[0].position))) found[region] += host.tick / seconds;
    }
  });
  return found;
}

TEST_P(Overruled, AGuardGoesToItsZoneAndKeepsWalkingInIt) {
  const Level level = three_rooms();
  Host host(must(bake(level)), def());
  host.add({1, 1}, {.zone = {"east"}});
  host.run(25);
  EXPECT_GT(shares(host, level, 120)[2], 0.93);
  Box roamed;
  host.run(60, [&] { roamed.add(plan(host.poses[0].position)); });
  EXPECT_GT(roamed.size().x, 6);
}

TEST_P(Overruled, AZoneInTwoPartsGetsBothPatrolled) {
  const Level level = three_rooms();
  Host host(must(bake(level)), def());
  host.add({1, 1}, {.zone = {"west", "east"}});
  const std::vector<double> found = shares(host, level, 600);
  EXPECT_GT(std::min(found[0], found[2]), 0.15);
  EXPECT_GT(found[0] + found[2], 0.55);
}

TEST_P(Overruled, AZoneInTwoCornersOfALargeLevelGetsBothPatrolled) {
  const Level level = must(generate_level({1, 9, 9}));
  Host host(must(bake(level)), def());
  host.tick = 0.05;
  host.add({3, 3}, {.zone = {"room 1", "room 81"}});
  const std::vector<double> found = shares(host, level, 1500);
  EXPECT_GT(std::min(found.front(), found.back()), 0.1);
}

TEST_P(Overruled, WhatMattersMoreIsVisitedMore) {
  Level level = three_rooms();
  const auto east_share = [&](double importance) {
    level.regions[2].importance = importance;
    Host host(must(bake(level)), def());
    host.add({1, 1});
    return shares(host, level, 900)[2];
  };
  const double usual = east_share(1);
  EXPECT_GT(east_share(8), 1.15 * usual);
  EXPECT_LT(east_share(0), 0.6 * usual);
}

TEST_P(Overruled, NobodyEntersWhatIsOffLimitsAndWhoeverIsPutThereLeaves) {
  Level level = three_rooms();
  level.regions[1].off_limits = true;
  Host host(must(bake(level)), def());
  host.add({1, 1});
  const std::vector<double> found = shares(host, level, 200);
  EXPECT_EQ(found[1], 0);
  EXPECT_GT(found[2], 0.05);
  host.poses[0].position = {18, 8.5};
  host.run(10);
  EXPECT_EQ(shares(host, level, 10)[1], 0);
}

TEST(Orders, APostIsReachedOnceHeldAndReturnedTo) {
  Host host(must(bake(room_with_pillar())), {});
  host.add({1, 5}, {.post = Stop{{9, 5}, 0, 135}});
  host.run(10);
  EXPECT_LT(distance(host.poses[0].position, {9, 5, 0}), 1e-3);
  EXPECT_NEAR(host.poses[0].heading, 135, 1e-9);
  EXPECT_EQ(host.count(EventKind::arrived), 1);
  host.poses[0].position = {2, 2};
  host.run(10);
  EXPECT_LT(distance(host.poses[0].position, {9, 5, 0}), 1e-3);
  EXPECT_EQ(host.count(EventKind::arrived), 2);
}

TEST(Orders, AFastBodyWithALongTickStopsOnItsPost) {
  Host host(must(bake(room())), {.body = {.speed = 10}});
  host.tick = 0.1;
  host.add({1, 5}, {.post = Stop{{3.5, 5}}});
  host.run(3, [&] { ASSERT_LE(host.poses[0].position.x, 3.5); });
  EXPECT_EQ(host.count(EventKind::arrived), 1);
}

TEST(Orders, ARouteIsWalkedInOrderWithItsWaitsAgainAndAgain) {
  const std::vector<Stop> route = {{{1, 1}}, {{9, 1}, 3}, {{9, 9}}};
  Host host(must(bake(room_with_pillar())), {});
  host.add({1, 2}, {.route = route});
  double waited = 0;
  host.run(34, [&] { waited += distance(host.poses[0].position, {9, 1, 0}) < 1e-3 ? host.tick : 0; });
  std::size_t arrivals = 0;
  for (const Event& event : host.events)
    EXPECT_TRUE(event.kind != EventKind::arrived || event.position == route[arrivals++ % 3].position);
  EXPECT_EQ(arrivals, 7);
  EXPECT_NEAR(waited, 6.4, 0.4);
}

TEST(Orders, AStopThatCannotBeReachedIsReportedAndSkipped) {
  Host host(must(bake({.floors = {rectangle(0, 0, 4, 4), rectangle(6, 0, 10, 4)}})), {});
  host.add({1, 1}, {.route = {{{1, 1}}, {{8, 2}}, {{3, 3}}}});
  host.run(20);
  EXPECT_GT(host.count(EventKind::arrived), 5);
  EXPECT_NEAR(host.count(EventKind::blocked), 5, 2);
}

TEST(Orders, BadOnesAreNamedAndChangeNothing) {
  Level level = three_rooms();
  level.regions[1].off_limits = true;
  Host host(must(bake(level)), {});
  const AgentId guard = host.add({1, 1}, {.post = Stop{{1, 1}}});
  const auto saved = host.director.save();
  const auto error = [&](const Orders& orders) { return error_of(host.director.set_orders(guard, orders)); };
  EXPECT_THAT(error({.zone = {"attic"}}), HasSubstr(R"("attic" is not a region of the level, which has "west")"));
  EXPECT_THAT(error({.zone = {"middle"}}), HasSubstr("off limits"));
  EXPECT_THAT(error({.post = Stop{{18, 1}}}), HasSubstr("post (18, 1) is off limits"));
  EXPECT_THAT(error({.route = {{{1, 1}}, {{90, 1}}}}), HasSubstr("route[1] (90, 1) is more than 1 m off"));
  EXPECT_THAT(error({.route = {{{1, 1}, -1}}}), HasSubstr("route[0].wait is -1"));
  EXPECT_THAT(error({.zone = {"west"}, .post = Stop{{1, 1}}}), HasSubstr("only one"));
  EXPECT_EQ(host.director.save(), saved);
}

}  // namespace
}  // namespace skulk::testing
