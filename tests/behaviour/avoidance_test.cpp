// Guards among each other.
#include "skulk/generator.h"
#include "support/host.h"

namespace skulk::testing {
namespace {

class Company : public EachMethod {};
INSTANTIATE_TEST_SUITE_P(Each, Company, all_methods(), method_name);

/// Runs, and gives the least distance in metres between two guards.
double nearest_meeting(Host& host, double seconds) {
  double least = infinity;
  host.run(seconds, [&] {
    for (std::size_t first = 0; first < host.poses.size(); ++first)
      for (std::size_t second = 0; second < first; ++second)
        least = std::min(least, distance(host.poses[first].position, host.poses[second].position));
  });
  return least;
}

/// Two rooms and the passage between them, 2 m long.
Level rooms_and_door(double width) {
  return {.floors = {rectangle(0, 0, 5, 5), rectangle(5, 2, 7, 2 + width), rectangle(7, 0, 12, 5)}};
}

TEST(Guards, TakeTurnsInADoorwayUnlessToldToPassThrough) {
  for (const double width : {1.0, 2.0}) {
    for (const bool avoidance : {true, false}) {
      Host host(must(bake(rooms_and_door(width))), {.body = {.radius = 0.4}, .avoidance = avoidance});
      host.add({2, 2.5}, {.post = Stop{{10, 2.5}}});
      host.add({10, 2.5}, {.post = Stop{{2, 2.5}}});
      host.poses[1].heading = 180;
      EXPECT_EQ(nearest_meeting(host, 15) > 0.79, avoidance);
      EXPECT_LT(distance(host.poses[0].position, {10, 2.5, 0}), 0.31) << width;
      EXPECT_LT(distance(host.poses[1].position, {2, 2.5, 0}), 0.31) << width;
    }
  }
}

TEST(Guards, OneOnAPostInADoorwayLetsAnotherByAndGoesBack) {
  Host host(must(bake(rooms_and_door(1))), {.body = {.radius = 0.4}});
  host.add({6, 2.5}, {.post = Stop{{6, 2.5}}});
  host.add({1, 1}, {.post = Stop{{11, 1}}});
  EXPECT_GT(nearest_meeting(host, 25), 0.79);
  EXPECT_LT(distance(host.poses[0].position, {6, 2.5, 0}), 0.31);
  EXPECT_LT(distance(host.poses[1].position, {11, 1, 0}), 0.31);
  EXPECT_GT(host.count(EventKind::gave_way), 0);
}

TEST(Guards, OnDifferentFloorsIgnoreEachOther) {
  Host host(must(bake(two_storeys())), {});
  host.add({1, 1, 0}, {.post = Stop{{9, 1, 0}}});
  host.add({5, 1, 3}, {.post = Stop{{5, 1, 3}}});
  host.run(4, [&] { ASSERT_NEAR(host.poses[0].position.y, 1, 1e-3); });
  EXPECT_NEAR(host.poses[0].position.x, 9, 1e-3);
}

TEST(Guards, WithOnePostStandSideBySide) {
  Host host(must(bake(room())), {.body = {.radius = 0.4}});
  for (const double y : {1, 5, 9}) host.add({1, y}, {.post = Stop{{7, 5}}});
  EXPECT_GT(nearest_meeting(host, 10), 0.79);
  const std::vector<Pose> settled = host.poses;
  host.run(5);
  for (std::size_t guard = 0; guard < settled.size(); ++guard) {
    EXPECT_EQ(host.poses[guard].position, settled[guard].position);
    EXPECT_LT(distance(settled[guard].position, {7, 5, 0}), 2);
  }
}

TEST(Guards, UseALadderOneAtATime) {
  Host host(must(bake(two_storeys())), {.body = {.radius = 0.3}});
  const std::vector<Vec3> posts{{2, 2, 3}, {2, 8, 3}, {2, 2, 0}, {2, 8, 0}};
  for (const Vec3 post : posts) host.add({7, post.y + 1, 3 - post.z}, {.post = Stop{post}});
  host.run(30, [&] {
    const auto climbs = [](const Pose& pose) { return pose.position.z > 0.01 && pose.position.z < 2.99; };
    ASSERT_LE(std::count_if(host.poses.begin(), host.poses.end(), climbs), 1);
  });
  for (std::size_t guard = 0; guard < posts.size(); ++guard)
    EXPECT_LT(distance(host.poses[guard].position, posts[guard]), 0.31) << guard;
  EXPECT_EQ(host.count(EventKind::link_started), 4);
}

TEST(Guards, WithNoRoomToPassTryAgainAndAtLastSqueezeBy) {
  Host host(must(bake({.floors = {rectangle(0, 0, 2, 1)}})), {.body = {.radius = 0.4}});
  host.tick = 0.05;
  host.add({0.5, 0.5}, {.post = Stop{{1.5, 0.5}}});
  host.add({1.5, 0.5}, {.post = Stop{{0.5, 0.5}}});
  EXPECT_GT(nearest_meeting(host, 20), 0.79);
  EXPECT_GT(host.count(EventKind::retrying), 0);
  host.run(40);
  EXPECT_NEAR(host.poses[0].position.x, 1.5, 0.31);
  EXPECT_NEAR(host.poses[1].position.x, 0.5, 0.31);
}

TEST_P(Company, ACrowdNeverOverlapsAndNobodySticks) {
  for (int seed = 0; seed < 3; ++seed) {
    DirectorDef settings = def();
    settings.body.radius = 0.35;
    const World world = must(bake(
        seed == 0 ? rooms_and_door(1) : must(generate_level({std::uint64_t{1} << seed, 2, 2})), {{settings.body}}));
    Host host(world, settings);
    host.tick = 0.04;
    for (const Pose& pose : must(place_guards(world, {.director = settings, .guards = seed == 0 ? 4 : 6}, seed)))
      host.add(pose.position);
    for (int stretch = 0; stretch < 3; ++stretch) {
      std::vector<double> walked(host.poses.size(), 0);
      for (int second = 0; second < 30; ++second) {
        const std::vector<Pose> before = host.poses;
        ASSERT_GT(nearest_meeting(host, 1), 0.69) << seed;
        for (std::size_t guard = 0; guard < walked.size(); ++guard)
          walked[guard] += distance(before[guard].position, host.poses[guard].position);
      }
      EXPECT_GT(*std::min_element(walked.begin(), walked.end()), 8) << seed << " " << stretch;
    }
  }
}

}  // namespace
}  // namespace skulk::testing
