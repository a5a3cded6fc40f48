// The rules and the taking of turns, with guards who stand still and speak when the game prompts them.
#include <set>

#include "support/host.h"

namespace skulk::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// Its lines last a second each.
BarkRule rule_of(BarkRule rule, int lines = 1) {
  if (rule.trigger.empty()) rule.trigger = rule.replies_to.empty() ? "greet" : "reply";
  for (int line = 0; line < lines; ++line)
    rule.lines.push_back({lines == 1 ? rule.id : rule.id + std::to_string(line), "Hm.", 1});
  return rule;
}

BarksDef barks_of(std::vector<BarkRule> rules) {
  return {.set = BarkSet{std::move(rules), {{"voice", {"gruff", "young"}}, {"loot"}}, {"greet", "cry"}}};
}

/// A 40 m hall. A wall across it at x = 20 is open only at its north end, 20 m up.
Level divided_hall() {
  Level level{.floors = {rectangle(0, 0, 40, 22)}, .walls = {{{{{20, 0}, {20, 20}}}}}};
  level.regions = {{"the_west wing", rectangle(0, 0, 20, 22)}};
  return level;
}

struct Stage : Host {
  explicit Stage(const BarksDef& barks, bool timed = true)
      : Host(world(), {.patrol = {.method = PatrolMethod::random}, .barks = barks, .timed_actions = timed}) {
    tick = 0.1;
  }
  static const World& world() {
    static const World baked = must(bake(divided_hall()));
    return baked;
  }
  AgentId post(Vec3 place, std::uint32_t squad = 0, bool radio = true) {
    return add_guard({.pose = {place}, .orders = {.post = Stop{place}}, .squad = squad, .radio = radio});
  }
  /// The ids of the lines that begin in that time.
  std::vector<std::string> listen(double seconds) {
    std::vector<std::string> ids;
    run(seconds, [&] {
      for (const Event& event : director.events())
        for (const Bark& bark : director.barks())
          if (event.kind == EventKind::bark_started && event.agent == bark.speaker) ids.emplace_back(bark.id);
    });
    return ids;
  }
  std::string say(AgentId guard, const char* trigger = "greet", double seconds = 2.5) {
    must(director.prompt_bark(guard, trigger));
    std::string all;
    for (const std::string& id : listen(seconds)) all += (all.empty() ? "" : " ") + id;
    return all;
  }
};

TEST(BarkRules, TheMostSpecificRuleThatHoldsSpeaksAndOfEqualsTheFirst) {
  Stage stage(barks_of({rule_of({.id = "any"}), rule_of({.id = "rich", .when = {"loot >= 2.5"}}),
                        rule_of({.id = "young", .when = {"voice != gruff"}}),
                        rule_of({.id = "both", .when = {"voice = young", "loot > 3"}}),
                        rule_of({.id = "unknown", .when = {"unseen_seconds != 1", "radio", "state = calm"}})}));
  const AgentId first = stage.post({2, 2});
  const AgentId second = stage.post({4, 2});
  EXPECT_EQ(stage.say(first), "any");
  must(stage.director.set_bark_fact("voice", "young", first));
  EXPECT_EQ(stage.say(first), "young");
  EXPECT_EQ(stage.say(second), "any");
  must(stage.director.set_bark_fact("loot", 3));
  EXPECT_EQ(stage.say(first), "rich");
  must(stage.director.set_bark_fact("loot", 3.5));
  EXPECT_EQ(stage.say(first), "both");
  must(stage.director.set_bark_fact("loot", 0, second));
  EXPECT_EQ(stage.say(second), "any");
}

TEST(BarkRules, ALineThatNamesARoomSpeaksOnlyWhenItIsKnownAndWanted) {
  BarksDef def =
      barks_of({rule_of({.id = "plain"}), rule_of({.id = "seen", .lines = {{"seen", "{last_seen} {heading_for}"}}}, 0),
                rule_of({.id = "room", .lines = {{"room", "In the {here} {{sic}}."}}}, 0)});
  Stage stage(def);
  const AgentId guard = stage.post({2, 2});
  EXPECT_EQ(stage.say(guard, "greet", 0.1), "room");
  EXPECT_EQ(stage.director.barks()[0].text, "In the west wing {sic}.");
  EXPECT_EQ(stage.director.barks()[0].last_seen, "");
  def.set->rooms = {{"the_west wing", "aile ouest"}};
  must(stage.director.set_barks(def));
  EXPECT_THAT(stage.director.barks(), IsEmpty());
  EXPECT_EQ(stage.say(guard, "greet", 0.1), "room");
  EXPECT_EQ(stage.director.barks()[0].text, "In the aile ouest {sic}.");
  EXPECT_EQ(stage.director.barks()[0].here, "the_west wing");
  def.style = BarkStyle::abstract;
  must(stage.director.set_barks(def));
  EXPECT_EQ(stage.say(guard), "plain");
}

TEST(BarkRules, NoLineRepeatsUntilItsGroupIsUsedUpNorTwiceRunning) {
  const BarksDef def = barks_of({rule_of({.id = "a"}, 3), rule_of({.id = "b", .trigger = "cry", .in_order = true}, 2)});
  Stage stage(def);
  const std::array guards{stage.post({2, 2}), stage.post({38, 2}, 1)};
  std::set<std::string> orders;
  std::string last;
  for (int round = 0; round < 40; ++round) {
    std::set<std::string> said;
    std::string order;
    for (int line = 0; line < 3; ++line) {
      if (line == round % 5) must(stage.director.set_barks(def));
      const std::string id = stage.say(guards[line % 2]);
      EXPECT_NE(id, std::exchange(last, id));
      said.insert(id);
      order += id;
    }
    EXPECT_THAT(said, ElementsAre("a0", "a1", "a2"));
    orders.insert(order);
  }
  EXPECT_EQ(orders.size(), 6U);
  for (const char* id : {"b0", "b1", "b0"}) EXPECT_EQ(stage.say(guards[0], "cry"), id);
}

TEST(BarkRules, ACooldownHoldsForAllForTheSquadOrForTheSpeaker) {
  const auto said = [](const BarkRule& cooling) {
    const BarksDef def = barks_of({rule_of(cooling), rule_of({.id = "-"})});
    Stage stage(def);
    const std::array guards{stage.post({2, 2}), stage.post({4, 2}), stage.post({6, 2}, 7)};
    std::string all = stage.say(guards[0]);
    must(stage.director.set_barks(def));
    for (const AgentId guard : guards) all += stage.say(guard);
    stage.run(10.5);
    return all + stage.say(guards[0]);
  };
  EXPECT_EQ(said({.id = "x", .cooldown = 20}), "x---x");
  EXPECT_EQ(said({.id = "x", .squad_cooldown = 20}), "x--xx");
  EXPECT_EQ(said({.id = "x", .speaker_cooldown = 20}), "x-xxx");
}

TEST(BarkRules, AChanceIsDrawnOnceHoweverLongTheLineWaits) {
  Stage stage(barks_of({rule_of({.id = "maybe", .chance = 0.3}), rule_of({.id = "else"}),
                        rule_of({.id = "cry", .trigger = "cry", .priority = 1, .lines = {{"cry", "Oh", 0.5}}}, 0)}));
  const AgentId guard = stage.post({2, 2});
  int count = 0;
  for (int trial = 0; trial < 300; ++trial) {
    must(stage.director.prompt_bark(guard, "cry"));
    count += stage.say(guard, "greet", 4.2) == "cry maybe" ? 1 : 0;
  }
  EXPECT_NEAR(count, 90, 25);
}

TEST(BarkTurns, GuardsInTouchWaitForEachOtherAndAHigherPriorityCutsIn) {
  BarksDef def = barks_of({rule_of({.id = "chat"}), rule_of({.id = "cry", .trigger = "cry", .priority = 5})});
  def.pause = 0.5;
  Stage stage(def);
  const AgentId speaker = stage.post({19, 2});
  const AgentId near = stage.post({15, 2}, 1);
  const AgentId on_radio = stage.post({38, 20});
  const AgentId behind_wall = stage.post({21, 2}, 2);
  for (const AgentId other : {near, on_radio, behind_wall}) {
    stage.say(speaker, "greet", 0.1);
    stage.say(other, "greet", 0.1);
    EXPECT_EQ(stage.director.barks().size(), other == behind_wall ? 2U : 1U);
    EXPECT_THAT(stage.listen(1.2), IsEmpty());
    EXPECT_EQ(stage.listen(3).size(), other == behind_wall ? 0U : 1U);
  }
  stage.say(speaker, "greet", 0.1);
  EXPECT_EQ(stage.say(near, "cry", 0.1), "cry");
  EXPECT_EQ(stage.director.barks().size(), 1U);
  const Event cut = stage.last(EventKind::bark_ended);
  EXPECT_TRUE(cut.agent == speaker && cut.other == near && cut.reason == Reason::guard && cut.item == 0);
  EXPECT_EQ(stage.last(EventKind::bark_started).item, 1U);
}

TEST(BarkTurns, AReplyComesFromTheNearestGuardWhoHeardAndFitsIt) {
  Stage stage(barks_of({rule_of({.id = "ask"}),
                        rule_of({.id = "aloud", .when = {"not by_radio", "voice = gruff"}, .replies_to = {"ask"}}),
                        rule_of({.id = "over", .when = {"by_radio"}, .replies_to = {"ask"}})}));
  const AgentId speaker = stage.post({19, 2});
  EXPECT_EQ(stage.say(speaker, "greet", 4), "ask") << "it does not answer itself";
  stage.post({21, 2}, 0, false);
  stage.post({21, 3}, 1);
  EXPECT_EQ(stage.say(speaker, "greet", 4), "ask") << "they are behind a wall, and off its channel";
  stage.post({38, 20});
  EXPECT_EQ(stage.say(speaker, "greet", 4), "ask over");
  must(stage.director.set_bark_fact("voice", "young", stage.post({17, 2}, 1)));
  stage.post({10, 2}, 1);
  const AgentId nearest = stage.post({14, 2}, 1);
  EXPECT_EQ(stage.say(speaker, "greet", 2), "ask aloud");
  EXPECT_TRUE(stage.director.barks()[0].speaker == nearest && stage.director.barks()[0].replies_to == speaker);
}

TEST(BarkTurns, AnExchangeComesToAnEnd) {
  Stage stage(barks_of({rule_of({.id = "a"}), rule_of({.id = "b", .replies_to = {"a", "b"}})}));
  stage.post({4, 2});
  EXPECT_EQ(stage.say(stage.post({2, 2}), "greet", 30), "a b b b b b b b");
}

TEST(BarkTurns, AGuardWhoDropsOrIsRemovedMidLineStopsAndGetsNoReply) {
  for (const bool removed : {false, true}) {
    Stage stage(barks_of({rule_of({.id = "ask"}), rule_of({.id = "answer", .replies_to = {"ask"}})}));
    const AgentId speaker = stage.post({2, 2});
    const AgentId other = stage.post({38, 2});
    EXPECT_EQ(stage.say(speaker, "greet", 0.5), "ask");
    removed ? stage.remove(speaker) : must(stage.director.knock_out(speaker));
    EXPECT_THAT(stage.director.barks(), IsEmpty());
    EXPECT_THAT(stage.listen(5), IsEmpty());
    EXPECT_EQ(stage.last(EventKind::bark_ended).reason, removed ? Reason::missing_guard : Reason::body);
    EXPECT_EQ(stage.say(other), "ask");
    if (!removed) {
      EXPECT_EQ(stage.say(speaker), "");
    }
  }
}

TEST(BarkTurns, TheGameMayEndALine) {
  Stage stage(barks_of({rule_of({.id = "ask"}), rule_of({.id = "answer", .replies_to = {"ask"}})}), false);
  const AgentId speaker = stage.post({2, 2});
  stage.post({4, 2});
  EXPECT_EQ(stage.say(speaker, "greet", 30), "ask");
  must(stage.director.finish_bark(speaker));
  must(stage.director.finish_bark(speaker));
  EXPECT_THAT(stage.listen(1), ElementsAre("answer"));
  EXPECT_EQ(stage.count(EventKind::bark_ended), 1);
  EXPECT_EQ(stage.last(EventKind::bark_ended).reason, Reason::host);
}

// A newcomer's voice is made while the speaker's is in use. If that moved the voices, the speaker would not keep the
// silence for the answer, and its next line would come first.
TEST(BarkTurns, ALineIsAnsweredThoughAGuardJoinsAsItEnds) {
  BarksDef barks = barks_of({rule_of({.id = "ask"}), rule_of({.id = "answer", .replies_to = {"ask"}}),
                             rule_of({.id = "next", .trigger = "cry"})});
  barks.pause = 0;
  for (const bool timed : {true, false}) {
    for (int ticks = 0; ticks < 8; ++ticks) {  // Of the line, before the guard joins.
      Stage stage(barks, timed);
      stage.tick = 0.125;
      const AgentId speaker = stage.post({2, 2});
      stage.post({4, 2});
      ASSERT_EQ(stage.say(speaker, "greet", stage.tick), "ask");
      stage.run(ticks * stage.tick);
      stage.post({6, 2});
      if (!timed) must(stage.director.finish_bark(speaker));
      ASSERT_TRUE(!timed || stage.run_until(2, EventKind::bark_ended));
      EXPECT_EQ(stage.say(speaker, "cry", 0.9), "answer") << "timed " << timed << ", after " << ticks;
    }
  }
}

TEST(BarkSets, FactsOutlastASwapByName) {
  const std::vector<BarkRule> rules{rule_of({.id = "kept", .when = {"voice = young", "loot = 2"}})};
  Stage stage(barks_of(rules));
  const AgentId guard = stage.post({2, 2});
  must(stage.director.set_bark_fact("voice", "young", guard));
  must(stage.director.set_bark_fact("loot", 2));
  BarksDef def = barks_of(rules);
  def.set->facts = {{"loot"}, {"voice", {"old", "gruff", "young"}}};
  def.enabled = false;
  must(stage.director.set_barks(def));
  EXPECT_EQ(stage.say(guard), "");
  def.enabled = true;
  must(stage.director.set_barks(def));
  EXPECT_EQ(stage.say(guard), "kept");
}

TEST(BarkSets, BadCallsNameTheirFaultAndChangeNothing) {
  Stage stage(barks_of({rule_of({.id = "a"})}));
  const AgentId guard = stage.post({2, 2});
  stage.say(guard, "greet", 0.1);
  Director& director = stage.director;
  const auto before = director.save();
  const BarksDef unsound = barks_of({rule_of({.id = "a", .when = {"radio", "mood = sour"}})});
  EXPECT_EQ(error_of(director.set_barks(unsound)), R"(barks.set.rules[0].when[1]: unknown fact "mood")");
  EXPECT_THAT(error_of(Director::create(Stage::world(), {.barks = unsound})), HasSubstr("unknown fact"));
  EXPECT_THAT(error_of(director.set_barks({.pause = -1})), HasSubstr("barks.pause"));
  EXPECT_THAT(error_of(director.prompt_bark(guard, "spotted")), HasSubstr("no trigger of its own"));
  EXPECT_THAT(error_of(director.set_bark_fact("state", "calm")), HasSubstr("no fact of its own"));
  EXPECT_THAT(error_of(director.set_bark_fact("voice", 1)), HasSubstr("is a word"));
  EXPECT_THAT(error_of(director.set_bark_fact("voice", "shrill")), HasSubstr("is never"));
  EXPECT_THAT(error_of(director.set_bark_fact("loot", infinity)), HasSubstr("finite"));
  EXPECT_THAT(error_of(director.set_bark_fact("loot", 1, {9, 9})), HasSubstr("no agent"));
  EXPECT_EQ(director.save(), before);
}

TEST(BarkSets, ASnapshotHoldsTheSetAndALineOutlastsAChangeOfWorld) {
  Stage stage(barks_of({rule_of({.id = "ask", .when = {"loot = 2"}, .lines = {{"ask", "The {here}?", 1}}}, 0),
                        rule_of({.id = "answer", .replies_to = {"ask"}})}));
  const AgentId speaker = stage.post({2, 2});
  stage.post({4, 2});
  must(stage.director.set_bark_fact("loot", 2, speaker));
  stage.say(speaker, "greet", 0.5);
  stage.director = must(Director::restore(Stage::world(), stage.director.save()));
  Level wider = divided_hall();
  wider.floors.push_back(rectangle(-300, 0, 0, 5));
  wider.regions[0].name = "annexe";
  must(stage.director.set_world(must(bake(wider))));
  ASSERT_EQ(stage.director.barks().size(), 1U);
  EXPECT_EQ(stage.director.barks()[0].text, "The west wing?");
  EXPECT_THAT(stage.listen(4), ElementsAre("answer"));
  stage.say(speaker, "greet", 0.1);
  EXPECT_EQ(stage.director.barks()[0].text, "The annexe?");
}

}  // namespace
}  // namespace skulk::testing
