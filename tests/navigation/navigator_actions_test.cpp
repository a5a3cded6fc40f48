#include <set>

#include "support/trips.h"

namespace skulk::testing {
namespace {

const Body actor{.radius = 0.3};

/// The abilities that the agent uses until it arrives.
std::set<Ability> abilities_on_the_way(Game& game, AgentId agent) {
  std::set<Ability> used;
  game.after_tick = [&] { used.insert(game[agent].intent.ability); };
  EXPECT_TRUE(game.comes_to(TripState::arrived, agent));
  game.after_tick = [] {};
  return used;
}

class Actions : public FlatAnd3D {
 protected:
  static World linked_rooms(LinkKind kind = LinkKind::plain) {
    Level level = room_of({12, 4}, {{{5.5, 0}, {6.5, 4}}});
    level.links = {{"hatch", {4, 2}, {8, 2}, false, kind}};
    return must(bake(level, {{actor}}));
  }

  static Level rooms_with_door() {
    Level level = room_of({12, 6}, {{{5.9, 0}, {6.1, 2.3}}, {{5.9, 3.7}, {6.1, 6}}});
    level.doors = {{"gate", {6, 2.3}, {6, 3.7}}};
    return level;
  }

  /// The host walks, but begins no action.
  static void ignore_actions(Game& game) {
    game.drive = [&game](Game::Actor& actor) {
      if (actor.intent.action == Action::none) game.obey(actor);
    };
  }
};
INSTANTIATE_TEST_SUITE_P(Each, Actions, ::testing::Bool(), dimension_name);

TEST_P(Actions, AnAbandonedLinkIsReplannedFromWhereItStands) {
  Game game(linked_rooms());
  ignore_actions(game);
  Vec3 goal{11, 2};
  const AgentId agent = game.add({1, 2});
  must(game.navigator.go_to(agent, Goal::moving([&] { return goal; })));
  ASSERT_TRUE(game.comes_to(TripState::acting, agent));
  game.run(1);
  EXPECT_EQ(game[agent].intent.name, "hatch");
  goal = {1, 1};
  game.after_tick = [&] { EXPECT_LT(game.at(agent).x, 4.01); };
  ASSERT_TRUE(game.comes_to(TripState::arrived, agent, 3));
  EXPECT_LT(distance(game.at(agent), goal), 0.01);
  EXPECT_EQ(game.count(EventKind::link_ended, agent), 1);
}

TEST_P(Actions, ANewTripAbandonsALinkAtItsStartButNotInItsMiddle) {
  const World world = linked_rooms();
  for (const double turns_at : {3.999, 5.0}) {
    Game game(world);
    const AgentId agent = game.send({1, 2}, {11, 2});
    ASSERT_TRUE(
        game.run_until(5, [&] { return game.state(agent) == TripState::acting && game.at(agent).x > turns_at; }));
    must(game.navigator.go_to(agent, Vec3{1, 2}));
    ASSERT_TRUE(game.all_arrive());
    EXPECT_NEAR(game[agent].metres, turns_at < 4 ? 6 : 14, 0.3);
  }
}

TEST_P(Actions, TheHostMayCrossALinkInItsOwnWay) {
  Game game(linked_rooms());
  ignore_actions(game);
  const AgentId agent = game.send({1, 2}, {11, 2});
  ASSERT_TRUE(game.comes_to(TripState::acting, agent));
  game.run(5);
  game[agent].pose.position = {8.4, 2.3};
  must(game.navigator.finish_action(agent));
  ASSERT_TRUE(game.all_arrive(3));
  EXPECT_EQ(game.count(EventKind::link_started, agent), 1);
}

TEST_P(Actions, ATeleporterAsksForNoVelocity) {
  Game game(linked_rooms(LinkKind::teleporter));
  const AgentId agent = game.send({1, 2}, {11, 2});
  ASSERT_TRUE(game.comes_to(TripState::acting, agent));
  EXPECT_EQ(game[agent].intent.action, Action::teleport);
  EXPECT_EQ(game[agent].intent.velocity, Vec3{});
  ASSERT_TRUE(game.all_arrive());
  EXPECT_NEAR(game.progress(agent).metres_done, 6, 0.01);
}

TEST_P(Actions, AnActionThatFailsOrNeverEndsIsRetriedAndThenReported) {
  const World world = linked_rooms();
  for (const bool says_so : {true, false}) {
    Game game(world);
    ignore_actions(game);
    const AgentId agent = game.send({1, 2}, {11, 2});
    if (says_so) game.after_tick = [&] { must(game.navigator.fail_action(agent)); };
    ASSERT_TRUE(game.comes_to(TripState::stuck, agent, says_so ? 2 : 45));
    EXPECT_EQ(game.progress(agent).trouble, Trouble::action_failed);
    EXPECT_EQ(game.count(EventKind::link_started, agent), 3);
    EXPECT_EQ(game.count(EventKind::link_ended, agent), 3);
  }
}

TEST_P(Actions, AgentsCrossALinkFromBothEnds) {
  Game game(linked_rooms());
  for (const double y : {1.0, 2.0, 3.0}) {
    game.send({1, y}, {11, y});
    game.send({11, y}, {1, y});
  }
  EXPECT_TRUE(game.all_arrive());
  EXPECT_GT(game.least_gap(), 0);
}

TEST_P(Actions, NobodyIsTeleportedOntoAnother) {
  Game game(linked_rooms(LinkKind::teleporter));
  for (const double y : {0.5, 1.5, 2.5, 3.5}) game.send({3, y}, {11, y}, Body{.radius = 0.3, .turn_rate = 40});
  game.after_tick = [&] { ASSERT_GT(game.least_gap(), -0.01) << game.navigator.time(); };
  EXPECT_TRUE(game.all_arrive());
}

TEST_P(Actions, NobodyStepsAsideIntoAShutDoor) {
  Game game(must(bake(rooms_with_door(), {{actor}})));
  const AgentId idler = game.add({5.5, 3});
  const AgentId passer = game.send({5.2, 1}, {5.2, 5});
  game.after_tick = [&] { EXPECT_LT(game.at(idler).x, 6.01 - actor.radius); };
  EXPECT_TRUE(game.comes_to(TripState::arrived, passer, 10));
}

TEST_P(Actions, AHostThatRepeatsItsOrderEachTickBreaksNoAction) {
  for (const World& world : {linked_rooms(), must(bake(rooms_with_door(), {{actor}}))}) {
    Game game(world);
    const AgentId agent = game.add({1, 2});
    int opening = 0;
    game.drive = [&](Game::Actor& actor) {
      if (actor.intent.action != Action::open || ++opening > 10) game.obey(actor);
      must(game.navigator.go_to(agent, Vec3{11, 2}));
    };
    ASSERT_TRUE(game.run_until(8, [&] { return game.count(EventKind::arrived, agent) > 0; }));
    EXPECT_EQ(game.count(EventKind::link_started, agent) + game.count(EventKind::action_started, agent), 1);
  }
}

TEST_P(Actions, ItWaitsAtADoorUntilTheHostHasOpenedIt) {
  Game game(must(bake(rooms_with_door(), {{actor}})));
  ignore_actions(game);
  const AgentId first = game.send({3, 3}, {11, 3});
  const AgentId second = game.send({1, 3}, {11, 5});
  game.run(5);
  EXPECT_EQ(game[first].intent.action, Action::open);
  EXPECT_EQ(game[first].intent.name, "gate");
  for (const AgentId agent : {first, second}) EXPECT_LT(game.at(agent).x, 6 - actor.radius);
  must(game.navigator.finish_action(first));
  EXPECT_TRUE(game.all_arrive(6));
}

TEST_P(Actions, ADoorLockedOnTheWayBlocksItUntilItIsOpened) {
  Game game(must(bake(rooms_with_door(), {{actor}})));
  must(game.navigator.set_door(0, DoorState::open));
  const AgentId agent = game.send({1, 3}, {11, 3});
  game.run(1);
  must(game.navigator.set_door(0, DoorState::locked));
  ASSERT_TRUE(game.comes_to(TripState::blocked, agent));
  EXPECT_LT(game.at(agent).x, 6);
  must(game.navigator.set_door(0, DoorState::open));
  EXPECT_TRUE(game.all_arrive());
  EXPECT_EQ(game.count(EventKind::action_started, agent), 0);
}

TEST_P(Actions, ItFetchesTheKeyAndKeepsItWhenItPlansAgain) {
  Level level = rooms_with_door();
  level.doors[0].locked = true;
  level.doors[0].key = "brass";
  level.markers = {{"brass", "key", {1, 5}}, {"kit", "health", {11, 1}}};
  Game game(must(bake(level, {{actor}})));
  std::vector<std::string> done;
  game.drive = [&](Game::Actor& actor) {
    if (actor.intent.action != Action::none) done.emplace_back(actor.intent.name);
    if (actor.intent.action == Action::take) must(game.navigator.set_marker(actor.intent.item, false));
    game.obey(actor);
  };
  must(game.navigator.go_to(game.add({1, 1}), Goal::marker("health"), {.refresh = 0.01}));
  ASSERT_TRUE(game.all_arrive());
  EXPECT_THAT(done, ::testing::ElementsAre("brass", "gate", "kit"));
}

TEST_P(Actions, ItPushesACrateOutOfADoorway) {
  Level level = room_of({12, 6}, {{{5.9, 0}, {6.1, 2.4}}, {{5.9, 3.6}, {6.1, 6}}});
  level.obstacles = {{"crate", {6, 3}, {1, 1, 1}, 0, true}};
  Game game(must(bake(level, {{{.radius = 0.3, .can = {.push = true}}}})));
  game.drive = [&](Game::Actor& actor) {
    Vec3& crate = level.obstacles[0].position;
    if (actor.intent.action == Action::push) crate = crate + actor.intent.velocity * game.tick;
    game.obey(actor);
    EXPECT_GT(distance(actor.pose.position, crate), 0.79);
  };
  EXPECT_TRUE(abilities_on_the_way(game, game.send({1, 3}, {11, 3})).contains(Ability::push));
}

TEST_P(Actions, ItUsesAnAbilityOfTheHostsOwn) {
  const auto blink = [](Vec3 from, std::vector<Vec3>& landings) { landings.push_back(from + Vec3{3, 0}); };
  Game game(must(bake(room_of({12, 4}, {{{5.5, 0}, {6.5, 4}}}), {{actor}})), {.abilities = {{"blink", blink}}});
  const AgentId plain = game.send({1, 1}, {11, 1});
  const AgentId gifted = game.send({1, 3}, {11, 3}, Body{.radius = 0.3, .can = {.named = {"blink"}}});
  EXPECT_TRUE(abilities_on_the_way(game, gifted).contains(Ability::custom));
  EXPECT_EQ(game.progress(plain).trouble, Trouble::no_way);
}

TEST(NavigatorIn3D, ItClimbsARampWithEitherAxisUp) {
  for (const bool y_up : {false, true}) {
    const auto turned = [&](Vec3 point) { return y_up ? Vec3{point.x, point.z, point.y} : point; };
    Game game(must(bake(y_up ? with_y_up(hall_with_deck()) : hall_with_deck())));
    const AgentId agent = game.send(turned({12, 5, 0}), turned({12, 5, 3}));
    game.after_tick = [&] {
      const Vec3 feet = turned(game.at(agent));
      if (feet.z > 0.3 && feet.z < 2.7) {
        EXPECT_NEAR(feet.z, (feet.x - 2) / 2, 0.15);
      }
      EXPECT_EQ(game[agent].intent.up, turned({0, 0, 1}));
    };
    ASSERT_TRUE(game.all_arrive());
    EXPECT_LT(distance(game.at(agent), turned({12, 5, 3})), 0.05);
  }
}

TEST(NavigatorIn3D, ItCrouchesUnderABeamAndJumpsAGap) {
  const Level level{
      .shapes = {block({0, 0, -1}, {8, 3, 0}), block({10, 0, -1}, {14, 3, 0}), block({3, -1, 1.2}, {4, 4, 4})}};
  Game game(must(bake(level, {{{.radius = 0.3, .can = {.crouch = true, .jump = true}}}})));
  game.drive = [&](Game::Actor& actor) {
    game.obey(actor);
    if (std::abs(actor.pose.position.x - 3.5) < 0.7) {
      EXPECT_EQ(actor.intent.stance, Stance::crouching);
    }
    if (std::abs(actor.pose.position.x - 9) < 0.5) {
      EXPECT_GT(actor.pose.position.z, 0.05);
    }
  };
  EXPECT_THAT(abilities_on_the_way(game, game.send({1, 1.5}, {13, 1.5})),
              ::testing::ElementsAre(Ability::walk, Ability::crouch, Ability::jump));
}

TEST(NavigatorIn3D, ASpiderCrawlsToTheCeilingAndTurnsBackOnTheWall) {
  const Body spider{.radius = 0.2, .height = 0.4, .step_height = 0.1, .can = {.crawl = true}};
  Game game(must(bake({.shapes = {hall({}, {6, 6, 4})}}, {{spider}})));
  const AgentId agent = game.send({2, 3, 0}, {2, 3, 4});
  EXPECT_TRUE(abilities_on_the_way(game, agent).contains(Ability::crawl));
  EXPECT_LT(distance(game.at(agent), {2, 3, 4}), 0.05);
  EXPECT_NEAR(game[agent].intent.up.z, -1, 1e-6);
  must(game.navigator.go_to(agent, Vec3{2, 3, 0}));
  ASSERT_TRUE(game.run_until(10, [&] { return game.at(agent).z < 2; }));
  must(game.navigator.go_to(agent, Vec3{2, 3, 4}));
  game.send({4, 4, 4}, {4, 4, 4});
  game.after_tick = [&] { EXPECT_GT(game.at(agent).z, 1.7); };
  EXPECT_TRUE(game.all_arrive());
}

}  // namespace
}  // namespace skulk::testing
