#include "core/angles.h"
#include "support/trips.h"

namespace skulk::testing {
namespace {

const Body broad{.radius = 0.4};

/// Checks at every tick that no body is in another or in a wall.
void keep_watch(Game& game) {
  game.after_tick = [&game] {
    ASSERT_GT(game.least_gap(), -2e-3) << game.navigator.time();
    for (const Game::Actor& actor : game.actors)  // The edge of a 3D floor is up to a cell from its wall.
      ASSERT_GT(game.world.clearance(actor.pose.position, 1).value_or(0),
                actor.body.radius - (game.world.level().flat() ? 0.01 : 0.15));
  };
}

class Crowds : public FlatAnd3D {
 protected:
  /// Two rooms of 5 by 6, and a passage between them along y = 3.
  static Level two_rooms(double length, double width) {
    return room_of({10 + length, 6}, {{{5, 0}, {5 + length, 3 - width / 2}}, {{5, 3 + width / 2}, {5 + length, 6}}});
  }
};
INSTANTIATE_TEST_SUITE_P(Each, Crowds, ::testing::Bool(), dimension_name);

TEST_P(Crowds, TwoPassInACorridorOfTwoMetres) {
  Game game(must(bake(room_of({12, 2}), {{broad}})));
  keep_watch(game);
  game.send({1, 1}, {11, 1});
  game.send({11, 1}, {1, 1});
  EXPECT_TRUE(game.all_arrive(7));
}

TEST_P(Crowds, OneYieldsInACorridorOfOneMetre) {
  Game game(must(bake(two_rooms(8, 1), {{broad}})));
  keep_watch(game);
  const AgentId east = game.send({5, 3}, {13, 3});
  const AgentId west = game.send({13, 3}, {5, 3});
  ASSERT_TRUE(game.run_until(
      15, [&] { return game.state(east) == TripState::arrived || game.state(west) == TripState::arrived; }));
  EXPECT_NE(game.count(EventKind::gave_way, east) > 0, game.count(EventKind::gave_way, west) > 0);
  EXPECT_TRUE(game.all_arrive(15));
}

TEST_P(Crowds, TwoThatCannotPassSaySo) {
  Game game(must(bake(room_of({8, 1}), {{broad}})), {.crowd_patience = 4});
  keep_watch(game);
  const AgentId east = game.send({1, 0.5}, {7.5, 0.5});
  const AgentId west = game.send({7, 0.5}, {0.5, 0.5});
  game.run(60);
  for (const AgentId agent : {east, west}) EXPECT_EQ(game.progress(agent).trouble, Trouble::crowded);
}

TEST_P(Crowds, TwelveTakeTurnsInADoorway) {
  Game game(must(bake(two_rooms(0.3, 1.1), {{broad}})));
  keep_watch(game);
  for (const double x : {1.0, 3.0}) {
    for (const double y : {1.0, 3.0, 5.0}) {
      game.send({x, y}, {10.3 - x, 6 - y});
      game.send({10.3 - x, y}, {x, y});
    }
  }
  EXPECT_TRUE(game.all_arrive(60));
  for (const Game::Actor& actor : game.actors) EXPECT_EQ(game.count(EventKind::arrived, actor.id), 1);
}

TEST_P(Crowds, ARingCrossesAtItsMiddle) {
  Game game(must(bake(room_of({14, 14}), {{broad}})));
  keep_watch(game);
  for (int agent = 0; agent < 16; ++agent) {
    const Vec3 out = raised(direction(22.5 * agent), 0) * 6;
    game.send(Vec3{7, 7} + out, Vec3{7, 7} - out);
  }
  EXPECT_TRUE(game.all_arrive(25));
}

TEST_P(Crowds, AnIdleAgentStepsOutOfADoorway) {
  Game game(must(bake(two_rooms(1, 1.1), {{broad}})));
  keep_watch(game);
  const AgentId idler = game.add({5.5, 3});
  EXPECT_TRUE(game.comes_to(TripState::arrived, game.send({1, 3}, {10, 3}), 10));
  EXPECT_GE(game.count(EventKind::gave_way, idler), 1);
}

TEST_P(Crowds, BodiesThatStartInEachOtherComeApart) {
  Game game(must(bake(two_rooms(3, 1), {{broad}})));
  for (int agent = 0; agent < 4; ++agent) game.send({6.4 + 0.05 * agent, 3}, {agent < 2 ? 12.0 : 1.0, 1.0 + agent});
  EXPECT_TRUE(game.all_arrive(20));
  EXPECT_GT(game.least_gap(), 0);
}

TEST_P(Crowds, SeveralWithOneGoalEachArrive) {
  Game game(must(bake(room_of({10, 10}), {{broad}})));
  keep_watch(game);
  for (int agent = 0; agent < 5; ++agent) game.send({1, 1.0 + 2 * agent}, {7, 5});
  EXPECT_TRUE(game.all_arrive(30));
}

TEST_P(Crowds, AgentsOnTwoFloorsIgnoreEachOther) {
  Game game(must(bake(GetParam() ? hall_with_deck() : two_storeys(), {{broad}})));
  const double x = GetParam() ? 12 : 2;
  const AgentId below = game.send({x, 1, 0}, {x, 9, 0});
  const AgentId above = game.send({x, 9, 3}, {x, 1, 3});
  ASSERT_TRUE(game.all_arrive());
  for (const AgentId agent : {below, above}) EXPECT_NEAR(game[agent].metres, 8, 0.01);
}

TEST_P(Crowds, AgentsOnBothSidesOfAThinWallIgnoreEachOther) {
  Game game(must(bake(room_of({12, 2.1}, {{{0, 1}, {12, 1.1}}}), {{broad}})));
  const AgentId south = game.send({1, 0.5}, {11, 0.5});
  const AgentId north = game.send({11, 1.6}, {1, 1.6});
  ASSERT_TRUE(game.all_arrive(5.5));
  for (const AgentId agent : {south, north}) EXPECT_NEAR(game[agent].metres, 10, 0.01);
}

}  // namespace
}  // namespace skulk::testing
