#include <cstdlib>

#include "core/angles.h"
#include "formats/files.h"
#include "support/allocations.h"
#include "support/trips.h"

namespace skulk::testing {
namespace {

const Body walker{.radius = 0.3};
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

class Trips : public FlatAnd3D {
 protected:
  /// 12 by 8, with a wall from the south side to y = 6.
  static World divided_room(const Body& body = walker) {
    return must(bake(room_of({12, 8}, {{{5.5, 0}, {6.5, 6}}}), {{body}}));
  }
};
INSTANTIATE_TEST_SUITE_P(Each, Trips, ::testing::Bool(), dimension_name);

TEST_P(Trips, AFastBodyDoesNotOvershoot) {
  Game game(must(bake(room_of({10, 4}), {{{.radius = 0.3, .speed = 10}}})));
  game.tick = 0.1;
  const AgentId agent = game.send({2, 2}, {4.5, 2});
  game.after_tick = [&] { EXPECT_LE(game.at(agent).x, 4.501); };
  game.run(3);
  EXPECT_NEAR(game.at(agent).x, 4.5, 1e-3);
  EXPECT_EQ(game.count(EventKind::arrived, agent), 1);
  EXPECT_EQ(game[agent].intent.velocity, Vec3{});
}

TEST_P(Trips, ABodyThatTurnsSlowlyDoesNotOrbit) {
  const World world = must(bake(room_of({10, 10}), {{{.radius = 0.3, .speed = 4, .turn_rate = 90}}}));
  for (const bool runs_where_it_faces : {false, true}) {
    Game game(world);
    game.drive = [&](Game::Actor& actor) {
      EXPECT_LE(std::abs(wrapped(actor.intent.heading - actor.pose.heading)), 90 * game.tick + 1e-9);
      if (runs_where_it_faces)
        actor.intent.velocity = raised(direction(actor.intent.heading), 0) * length(actor.intent.velocity);
      game.obey(actor);
    };
    const AgentId agent = game.send({5, 5}, {5, 6});
    game.run(6);
    EXPECT_LT(distance(game.at(agent), {5, 6}), 0.1);
    EXPECT_LT(game[agent].metres, 1.5);
    EXPECT_EQ(game.count(EventKind::arrived, agent), 1);
  }
}

TEST_P(Trips, ItWalksThePlannedPathAndReportsItsProgress) {
  Game game(divided_room());
  const Path planned = path_between(game.world, {1, 1}, {11, 1}, walker.radius);
  const AgentId agent = game.send({1, 1}, {11, 1});
  EXPECT_EQ(game.state(agent), TripState::planning);
  game.run(3);
  const TripProgress progress = game.progress(agent);
  EXPECT_EQ(progress.state, TripState::moving);
  EXPECT_NEAR(progress.metres_done, game[agent].metres, 0.15);
  EXPECT_NEAR(progress.metres_done + progress.metres_left, planned.length, 1e-3);
  EXPECT_NEAR(progress.seconds_left, progress.metres_left / walker.speed, 1e-6);
  Path ahead;
  must(game.navigator.path_ahead(agent, ahead));
  EXPECT_NEAR(ahead.length, progress.metres_left, 1e-9);
  EXPECT_LT(distance(ahead.points.front(), game.at(agent)), 0.15);
  EXPECT_EQ(ahead.steps.back().last, ahead.points.size() - 1);
  ASSERT_TRUE(game.all_arrive());
  EXPECT_NEAR(game[agent].metres, planned.length, 0.05);
  EXPECT_EQ(game.count(EventKind::set_out, agent), 1);
}

TEST_P(Trips, ThePaceDoesNotDependOnTheTick) {
  const World world = divided_room();
  for (const double tick : {0.004, 0.033, 0.25}) {
    Game game(world);
    game.tick = tick;
    game.after_tick = [&] { EXPECT_GT(world.clearance(game.actors[0].pose.position, 1).value_or(0), 0.2); };
    game.send({1, 1}, {11, 1});
    ASSERT_TRUE(game.all_arrive());
    EXPECT_NEAR(game.navigator.time(), game.actors[0].metres / walker.speed, 0.2 + 6 * tick) << tick;
  }
}

TEST_P(Trips, AHostWithInertiaAndNoiseArrivesOnce) {
  const World world = divided_room();
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Game game(world);
    Random random(seed);
    Vec3 velocity;
    game.drive = [&](Game::Actor& actor) {
      velocity = between(velocity, actor.intent.velocity * random.between(0.6, 1.3), 0.4);
      actor.pose.position = actor.pose.position + velocity * game.tick;
    };
    const Vec3 goal{random.between(7.5, 11), random.between(1, 7)};
    const AgentId agent = game.send({random.between(1, 5), random.between(1, 5)}, goal);
    game.run(12);
    EXPECT_EQ(game.count(EventKind::arrived, agent), 1) << seed;
    EXPECT_EQ(game.count(EventKind::retrying, agent), 0) << seed;
    EXPECT_LT(distance(game.at(agent), goal), 0.4) << seed;
  }
}

TEST_P(Trips, ABodyThatIsThrownGoesOnFromThere) {
  Game game(divided_room());
  const AgentId agent = game.send({1, 1}, {11, 1});
  game.run(1);
  game[agent].pose.position = {9, 1};
  ASSERT_TRUE(game.comes_to(TripState::arrived, agent, 2));
  EXPECT_LT(distance(game.at(agent), {11, 1}), 0.01);
}

TEST_P(Trips, ABodyThatCannotMoveRetriesAndThenSaysSo) {
  const World world = divided_room();
  for (const double tick : {0.01, 0.2}) {
    Game game(world);
    game.tick = tick;
    game.drive = [&](Game::Actor& actor) {
      game.obey(actor);
      actor.pose.position.x = std::min(actor.pose.position.x, 9.0);
    };
    const AgentId agent = game.send({8, 1}, {11, 1});
    ASSERT_TRUE(game.comes_to(TripState::stuck, agent));
    EXPECT_NEAR(game.navigator.time(), 6.5, 0.8);
    game.run(5);
    EXPECT_EQ(game.count(EventKind::retrying, agent), 2);
    EXPECT_EQ(game.count(EventKind::stuck, agent), 1);
    EXPECT_EQ(game.progress(agent).trouble, Trouble::no_progress);
    EXPECT_EQ(game[agent].intent.velocity, Vec3{});
  }
}

TEST_P(Trips, ABodyThatIsPutBackAfterEachRetryGivesUpToo) {
  Game game(divided_room());
  const AgentId agent = game.send({7.5, 7}, {11, 1});
  long retries = 0;
  game.drive = [&](Game::Actor& actor) {
    if (actor.pose.position.y > 3) game.obey(actor);
    if (std::exchange(retries, game.count(EventKind::retrying, agent)) < game.count(EventKind::retrying, agent))
      actor.pose.position = {7.5, 7};
  };
  EXPECT_TRUE(game.comes_to(TripState::stuck, agent, 20));
}

TEST_P(Trips, ABodyOffTheFloorWaitsToBeBackOnIt) {
  Game game(divided_room());
  const AgentId agent = game.send({1, 1}, {11, 1});
  game[agent].pose.position = {50, 50};
  game.run(1);
  EXPECT_EQ(game.progress(agent).trouble, Trouble::off_floor);
  game[agent].pose.position = {2, 2};
  EXPECT_TRUE(game.all_arrive());
  must(game.navigator.go_to(agent, Vec3{1, 1}));
  game[agent].pose.position = {50, 50};
  ASSERT_TRUE(game.comes_to(TripState::stuck, agent, 10));
  EXPECT_EQ(game.progress(agent).trouble, Trouble::off_floor);
}

TEST_P(Trips, AGoalOutOfReachIsSaidOnceAndApproached) {
  Game game(must(bake(room_of({12, 4}, {{{5.5, 0}, {6.5, 4}}}), {{walker}})));
  const AgentId agent = game.send({1, 2}, {11, 2});
  game.step();
  EXPECT_EQ(game.progress(agent).trouble, Trouble::no_way);
  game.run(10);
  EXPECT_EQ(game.state(agent), TripState::blocked);
  EXPECT_EQ(game.count(EventKind::blocked, agent), 1);
  EXPECT_EQ(game.count(EventKind::arrived, agent), 0);
  EXPECT_NEAR(game.at(agent).x, 5.2, 0.15);
}

TEST_P(Trips, ItTracksAMovingGoalWithoutPausing) {
  Game game(divided_room());
  const auto quarry = [&] { return Vec3{11, std::min(7.0, 1 + game.navigator.time() / 2)}; };
  const AgentId agent = game.add({1, 1}, {}, 45);
  must(game.navigator.go_to(agent, Goal::moving(quarry), {.within = 0.5}));
  ASSERT_TRUE(game.comes_to(TripState::arrived, agent));
  EXPECT_LT(game.navigator.time(), game[agent].metres / walker.speed + 0.5);
  EXPECT_LT(distance(game.at(agent), quarry()), 0.7);
  EXPECT_LT(game.count(EventKind::set_out, agent), 25);
  game.run(12);
  EXPECT_LT(distance(game.at(agent), {11, 7}), 1.05);
}

TEST_P(Trips, ItFollowsAnotherAgentUntilThatIsRemoved) {
  Game game(divided_room());
  const AgentId leader = game.send({3, 1}, {11, 1});
  const AgentId follower = game.add({1, 1});
  must(game.navigator.follow(follower, leader, {.within = 0.5}));
  game.after_tick = [&] { EXPECT_GT(game.least_gap(), -1e-3); };
  game.run(12);
  EXPECT_EQ(game.state(follower), TripState::arrived);
  EXPECT_NEAR(game.least_gap(), 0.7, 0.45);
  must(game.navigator.remove(leader));
  game.actors.erase(game.actors.begin());
  game.step();
  EXPECT_EQ(game.progress(follower).trouble, Trouble::no_goal);
}

TEST_P(Trips, ASearchThatRunsOutOfWorkIsContinuedOnTheWay) {
  Game game(must(bake(room_of({60, 4}), {{walker}})));
  const AgentId agent = game.add({1, 2});
  const Metric mud =
      Metric::field([](Vec3 point) { return point.x > 20 && point.x < 21 && point.y < 3 ? infinity : 1; });
  must(game.navigator.go_to(agent, Vec3{59, 2}, {{.metric = mud, .most_work = 60}}));
  ASSERT_TRUE(game.all_arrive());
  EXPECT_GT(game.count(EventKind::set_out, agent), 1);
  EXPECT_LT(game.navigator.time(), game[agent].metres / walker.speed + 1.5);
  EXPECT_EQ(game.count(EventKind::blocked, agent), 0);
}

TEST_P(Trips, AgentsTakeTurnsToPlan) {
  Game game(divided_room(), {.plans_per_tick = 2});
  for (int agent = 0; agent < 5; ++agent) game.send({1, 1.0 + agent}, {11, 1.0 + agent});
  for (const std::size_t planned : {2, 4, 5}) {
    game.step();
    EXPECT_EQ(game.events.size(), planned);
  }
}

TEST_P(Trips, ATickDoesNotAllocate) {
  Game game(divided_room());
  game.events.reserve(100'000);
  for (int agent = 0; agent < 6; ++agent) game.add({agent % 2 == 0 ? 1.0 : 11.0, 1.0 + agent});
  must(game.navigator.follow(game.actors[0].id, game.actors[1].id));
  game.after_tick = [&] {
    for (const Game::Actor& actor : std::span(game.actors).subspan(1))
      if (game.state(actor.id) == TripState::idle || game.state(actor.id) == TripState::arrived)
        must(game.navigator.go_to(actor.id, Vec3{actor.pose.position.x < 6 ? 11.0 : 1.0, 1.0 + actor.id.slot}));
  };
  game.run(20);
  const long before = allocations();
  game.run(60);
  EXPECT_EQ(allocations(), before);
  EXPECT_GT(game.count(EventKind::arrived, game.actors[1].id), 5);
}

TEST_P(Trips, ARestoredNavigatorContinuesBitForBit) {
  const World world = divided_room();
  Goal either = Goal::any_of({{11, 1}, {11, 2}});
  Game game(world);
  for (int agent = 0; agent < 4; ++agent) game.send({11, 3.0 + agent}, {1, 1.0 + agent});
  must(game.navigator.go_to(game.add({1, 7}), either, {{.metric = Metric::time(), .detour = infinity}}));
  const RestoreDef functions{.goal_of = [&](AgentId) { return either; },
                             .metric_of = [](AgentId) { return Metric::time(); }};
  game.run(2);
  EXPECT_THAT(error_of(Navigator::restore(world, game.navigator.save())), HasSubstr("goal_of"));
  Game copy(world);
  copy.actors = game.actors;
  copy.navigator = must(Navigator::restore(world, game.navigator.save(), functions));
  copy.after_tick = [&] {
    copy.navigator = must(Navigator::restore(world, copy.navigator.save(), functions));
    game.step();
  };
  ASSERT_TRUE(copy.all_arrive());
  EXPECT_EQ(copy.navigator.save(), game.navigator.save());
}

TEST(Navigator, ItRefusesADamagedSnapshotOrAnotherWorld) {
  Game game(must(bake(room_with_pillar())));
  game.send({1, 1}, {9, 9});
  game.run(1);
  std::vector<std::byte> bytes = game.navigator.save();
  EXPECT_THAT(error_of(Navigator::restore(must(bake(room())), bytes)), HasSubstr("another level"));
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_FALSE(Navigator::restore(game.world, std::span(bytes).first(size)));
    bytes[size] ^= std::byte{4};
    EXPECT_FALSE(Navigator::restore(game.world, bytes));
    bytes[size] ^= std::byte{4};
  }
}

TEST(Navigator, TheSnapshotFixtureOfVersion1Opens) {
  Game game(must(bake(room_with_pillar())));
  const std::string path = SKULK_ROOT "/tests/fixtures/navigator-1.bin";
  if (std::getenv("SKULK_WRITE_FIXTURES") != nullptr) {
    game.send({1, 1}, {9, 9});
    game.run(1);
    const auto bytes = game.navigator.save();
    must(write_file(path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
  }
  const std::string stored = must(read_file(path));
  const Navigator navigator = must(Navigator::restore(game.world, std::as_bytes(std::span(stored))));
  Path ahead;
  must(navigator.path_ahead(navigator.agents().at(0), ahead));
  EXPECT_NEAR(navigator.time(), 1, 0.06);
  EXPECT_LT(distance(ahead.points.back(), {9, 9}), 1e-6);
}

TEST(Navigator, ItNamesWhatIsWrongAndCarriesOn) {
  Game game(must(bake(room())));
  Navigator& navigator = game.navigator;
  EXPECT_THAT(error_of(Navigator::create(game.world, {.plans_per_tick = 0})), HasSubstr("plans_per_tick"));
  EXPECT_THAT(error_of(Navigator::create(game.world, {.patience = not_a_number})), HasSubstr("patience"));
  EXPECT_THAT(error_of(Navigator::create(game.world, {.abilities = {{"blink"}}})), HasSubstr("abilities[0]"));
  EXPECT_THAT(error_of(navigator.add_agent({{{20, 5}}})), HasSubstr("(20, 5)"));
  EXPECT_THAT(error_of(navigator.add_agent({{{5, 5}}, Body{.speed = -1}})), HasSubstr("speed"));
  EXPECT_THAT(error_of(navigator.add_agent({{{5, 5}}, Body{.radius = 6}})), HasSubstr("fits nowhere"));
  const AgentId gone = must(navigator.add_agent({{{5, 5}}}));
  must(navigator.remove(gone));
  const AgentId agent = game.send({1, 1}, {9, 9});
  EXPECT_THAT(error_of(navigator.intent(gone)), HasSubstr("removed"));
  EXPECT_THAT(error_of(navigator.follow(agent, gone)), HasSubstr("removed"));
  EXPECT_THAT(error_of(navigator.follow(agent, agent)), HasSubstr("itself"));
  EXPECT_THAT(error_of(navigator.set_pose(agent, {{not_a_number, 0}})), HasSubstr("position"));
  EXPECT_THAT(error_of(navigator.set_pose(agent, {{}, infinity})), HasSubstr("heading"));
  EXPECT_THAT(error_of(navigator.go_to(agent, Vec3{30, 5})), HasSubstr("the goal"));
  EXPECT_THAT(error_of(navigator.go_to(agent, Goal::region("attic"))), HasSubstr("attic"));
  EXPECT_THAT(error_of(navigator.go_to(agent, Vec3{5, 5}, {.within = -1})), HasSubstr("within"));
  EXPECT_THAT(error_of(navigator.set_door(0, DoorState::open)), HasSubstr("no door 0"));
  EXPECT_THAT(error_of(navigator.set_marker(3, false)), HasSubstr("no marker 3"));
  EXPECT_THAT(error_of(navigator.mark_changed({{2, 2}, {1, 1}})), HasSubstr("low corner"));
  for (const double seconds : {0.0, -1.0, 11.0, not_a_number})
    EXPECT_THAT(error_of(navigator.step(seconds)), HasSubstr("step"));
  ASSERT_TRUE(game.all_arrive());
  EXPECT_EQ(navigator.agents(), std::vector{agent});
  EXPECT_LT(distance(game.at(agent), {9, 9}), 1e-3);
}

TEST(Navigator, AMovingGoalThatIsNowhereIsReportedAndFoundAgain) {
  Game game(must(bake(room())));
  Vec3 quarry{9, 9};
  const AgentId agent = game.add({1, 1});
  must(game.navigator.go_to(agent, Goal::moving([&] { return quarry; })));
  for (const Vec3 lost : {Vec3{not_a_number, 0}, Vec3{100, 100}}) {
    quarry = lost;
    game.run(0.5);
    EXPECT_EQ(game.progress(agent).trouble, Trouble::no_goal);
    quarry = {9, 9};
    game.run(0.5);
    EXPECT_EQ(game.state(agent), TripState::moving);
  }
  EXPECT_TRUE(game.all_arrive());
}

}  // namespace
}  // namespace skulk::testing
