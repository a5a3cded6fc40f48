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

TEST(NavigatorChanges, AWorldThatDoesNotServeAnAgentIsRefusedWhole) {
  Game game(must(bake(hall_with_deck(), {{slim, stout}})));
  game.send({1, 5}, {14, 5}, stout);
  game.run(1);
  EXPECT_THAT(error_of(game.navigator.set_world(must(bake(hall_with_deck(), {{slim}})))), HasSubstr("radius 0.5"));
  EXPECT_TRUE(game.all_arrive());
}

}  // namespace
}  // namespace skulk::testing
