#include "support/trips.h"

namespace skulk::testing {
namespace {

const Body slim{.radius = 0.25};
const Body stout{.radius = 0.5};

/// Marks what an edit changes, and gives the world to swap in.
World announce(Game& game, const Level& edited) {
  Rebake rebake = must(Rebake::start(game.world, edited));
  for (const Bounds& change : rebake.changes()) must(game.navigator.mark_changed(change));
  return must(rebake.finish());
}

void swap_in(Game& game, const World& world) {
  game.world = world;
  must(game.navigator.set_world(world));
}

class Changes : public FlatAnd3D {
 protected:
  static Level corridor() { return room_of({16, 3}); }
  /// Two boxes leave 0.6 m at x = 8.
  static Level with_slit(Level level) {
    level.obstacles = {{"south", {8, 0.6}, {1, 1.2, 2}}, {"north", {8, 2.4}, {1, 1.2, 2}}};
    return level;
  }
};
INSTANTIATE_TEST_SUITE_P(Each, Changes, ::testing::Bool(), dimension_name);

TEST_P(Changes, ASlitLetsOnlyTheSlimPassUntilItIsRemoved) {
  Game game(must(bake(corridor(), {{slim, stout}})));
  const AgentId small = game.send({3, 0.7}, {15, 0.7}, slim);
  const AgentId large = game.send({1, 2}, {15, 2}, stout);
  game.run(0.5);
  swap_in(game, announce(game, with_slit(corridor())));
  game.after_tick = [&] {
    EXPECT_LT(game.at(large).x, 7.2);
    if (std::abs(game.at(small).x - 8) < 0.5) {
      EXPECT_NEAR(game.at(small).y, 1.5, 0.06);
    }
  };
  game.run(10);
  EXPECT_EQ(game.state(small), TripState::arrived);
  EXPECT_EQ(game.state(large), TripState::blocked);
  EXPECT_EQ(game.progress(large).trouble, Trouble::no_way);

  game.after_tick = [] {};
  const double straight = game[large].metres + distance(game.at(large), {15, 2});
  swap_in(game, announce(game, corridor()));
  ASSERT_TRUE(game.all_arrive());
  EXPECT_NEAR(game[large].metres, straight, 0.02);
}

TEST_P(Changes, APathIsMarkedAtOnceAndWaitsForTheNewWorld) {
  Game game(must(bake(corridor(), {{slim}})));
  const AgentId crossing = game.send({5, 0.7}, {15, 0.7});
  const AgentId elsewhere = game.send({1, 2.5}, {4, 2.5});
  game.step();
  const World next = announce(game, with_slit(corridor()));
  EXPECT_TRUE(game.progress(crossing).marked);
  EXPECT_FALSE(game.progress(elsewhere).marked);
  game.run(20);
  EXPECT_EQ(game.count(EventKind::path_marked, crossing), 1);
  EXPECT_EQ(game.state(crossing), TripState::waiting);
  EXPECT_LE(game.at(crossing).x, 7.25);
  swap_in(game, next);
  EXPECT_FALSE(game.progress(crossing).marked);
  ASSERT_TRUE(game.all_arrive());
  EXPECT_EQ(game.count(EventKind::retrying, crossing), 0);
}

TEST_P(Changes, OnlyThoseThatAChangeMattersToPlanAgain) {
  Game game(must(bake(corridor(), {{slim}})));
  const AgentId elsewhere = game.send({1, 2.5}, {5, 2.5});
  game.step();
  swap_in(game, announce(game, with_slit(corridor())));
  ASSERT_TRUE(game.all_arrive());
  EXPECT_EQ(game.count(EventKind::set_out, elsewhere), 1);
}

TEST_P(Changes, AShortCutThatOpensIsTaken) {
  Level level = room_of({16, 12});
  level.obstacles = {{"screen", {8, 5}, {1, 10, 2}}};
  Game game(must(bake(level, {{slim}})));
  const AgentId agent = game.send({1, 1}, {15, 1});
  game.step();
  swap_in(game, announce(game, room_of({16, 12})));
  ASSERT_TRUE(game.all_arrive());
  EXPECT_LT(game[agent].metres, 14.2);
}

TEST_P(Changes, AWorldThatWasNotAnnouncedIsObeyedToo) {
  Game game(must(bake(corridor(), {{stout}})));
  const AgentId agent = game.send({1, 2}, {15, 2});
  game.run(1);
  swap_in(game, must(bake(with_slit(corridor()), {{stout}})));
  ASSERT_TRUE(game.comes_to(TripState::blocked, agent));
  EXPECT_LT(game.at(agent).x, 7.2);
}

TEST_P(Changes, ABodyThatAnObstacleLandsAgainstWalksClearOfIt) {
  Game game(must(bake(corridor(), {{slim}})));
  const AgentId agent = game.send({7.4, 0.6}, {15, 0.6});
  swap_in(game, announce(game, with_slit(corridor())));
  EXPECT_TRUE(game.comes_to(TripState::arrived, agent, 8));
}

TEST_P(Changes, ACrowdKeepsOutOfACrateThatIsMovedAgainAndAgain) {
  Level level = room_of({12, 4});
  level.obstacles = {{"crate", {6, 2}, {1, 1.5, 2}}};
  Game game(must(bake(level, {{slim}})));
  Random random(3);
  const auto gap = [](const Game::Actor& actor, Vec3 crate) {
    const Vec3 offset = actor.pose.position - crate;
    return length(Vec2{std::max(std::abs(offset.x) - 0.5, 0.0), std::max(std::abs(offset.y) - 0.75, 0.0)});
  };
  for (int agent = 0; agent < 4; ++agent) game.add({agent % 2 == 0 ? 1.0 : 11.0, 0.5 + agent});
  long trips = 0;
  game.after_tick = [&] {
    for (const Game::Actor& actor : game.actors) {
      ASSERT_GT(gap(actor, level.obstacles[0].position), slim.radius - 0.01) << game.navigator.time();
      if (game.state(actor.id) != TripState::idle && game.state(actor.id) != TripState::arrived) continue;
      must(game.navigator.go_to(actor.id, Vec3{actor.pose.position.x < 6 ? 11.0 : 1.0, random.between(0.5, 3.5)}));
      ++trips;
    }
  };
  for (int move = 0; move < 40; ++move) {
    const Vec3 spot{random.between(3, 9), random.between(0.75, 3.25)};
    const auto is_there = [&](const Game::Actor& actor) { return gap(actor, spot) < slim.radius; };
    if (std::any_of(game.actors.begin(), game.actors.end(), is_there)) continue;
    level.obstacles[0].position = spot;
    const World next = announce(game, level);
    game.run(random.between(0.05, 0.5));
    swap_in(game, next);
    game.run(1);
  }
  EXPECT_GT(trips, 16);
  for (const Game::Actor& actor : game.actors) EXPECT_EQ(game.count(EventKind::retrying, actor.id), 0);
}

TEST(NavigatorChanges, AWorldThatDoesNotServeAnAgentIsRefusedWhole) {
  Game game(must(bake(hall_with_deck(), {{slim, stout}})));
  game.send({1, 5}, {14, 5}, stout);
  game.run(1);
  EXPECT_THAT(error_of(game.navigator.set_world(must(bake(hall_with_deck(), {{slim}})))), HasSubstr("radius 0.5"));
  EXPECT_TRUE(game.all_arrive());
}

}  // namespace
}  // namespace skulk::testing
