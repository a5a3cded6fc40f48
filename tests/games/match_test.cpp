#include "games/arena/match.h"

#include <set>

#include "skulk/mind_files.h"
#include "support/bout.h"

namespace skulk::testing {
namespace {

Match match_of(const std::vector<std::string>& kinds, std::uint64_t seed = 1, Difficulty difficulty = {}) {
  static const auto ground = ground_of(bout_yard({rectangle(12, 8, 24, 16), rectangle(36, 8, 48, 16),
                                                  rectangle(12, 24, 24, 32), rectangle(36, 24, 48, 32)}),
                                       standard_rules());
  std::vector<SeatDef> seats;
  seats.reserve(kinds.size());
  for (const std::string& kind : kinds)
    seats.push_back(
        {must(load_mind("skulk:" + (kind == "baseline" ? "arena" : kind))), kind == "baseline", difficulty});
  return must(Match::create(ground, seats, seed));
}

std::vector<ArenaEvent> play_for(Match& match, double seconds) {
  std::vector<ArenaEvent> events;
  for (long step = std::lround(seconds / bout_tick); step > 0; --step) {
    must(match.step(bout_tick));
    events.insert(events.end(), match.events().begin(), match.events().end());
  }
  return events;
}

TEST(Match, APlayerTakesASeatAndTheBotTakesItBack) {
  Match match = match_of({"arena", "baseline"});
  for (int seat = 0; seat < 2; ++seat) {
    play_for(match, 0.5);
    const Vec3 taken_at = match.arena().characters()[seat].pose.position;
    must(match.play(seat, {}));
    EXPECT_EQ(play_for(match, 1).front().item, "player");
    EXPECT_TRUE(match.is_played(seat));
    EXPECT_EQ(match.doing(seat), "");
    EXPECT_EQ(match.arena().characters()[seat].pose.position, taken_at);
    must(match.leave(seat));
    EXPECT_EQ(play_for(match, 1).front().item, "bot");
    EXPECT_GT(distance(match.arena().characters()[seat].pose.position, taken_at), 2);
  }
  EXPECT_THAT(error_of(match.leave(2)), HasSubstr("no seat 2"));
}

TEST(Match, PersonalitiesBringTheirWeapons) {
  const Match match = match_of({"brawler", "marksman"});
  const auto weapon = [&](int seat) { return standard_rules().weapons[match.arena().characters()[seat].weapon].name; };
  EXPECT_EQ(weapon(0), "shotgun");
  EXPECT_EQ(weapon(1), "rifle");
}

TEST(Match, TheSeedDecidesEverything) {
  const auto damage_after = [](std::uint64_t seed) {
    Match match = match_of({"arena", "brawler", "survivor", "baseline"}, seed);
    play_for(match, 20);
    double sum = 0;
    for (const Character& character : match.arena().characters()) sum += character.damage + character.pose.position.x;
    return sum;
  };
  EXPECT_EQ(damage_after(1), damage_after(1));
  EXPECT_NE(damage_after(1), damage_after(2));
}

std::vector<double> figures_of(const Match& match) {
  std::vector<double> figures{match.arena().time()};
  for (int seat = 0; const Character& character : match.arena().characters())
    figures.insert(figures.end(), {character.pose.position.x, character.pose.position.y, character.pose.heading,
                                   character.health, character.score, 1.0 * match.foe(seat++)});
  return figures;
}

TEST(Match, ARestoredMatchGoesOnAsTheSavedOneDoes) {
  Match match = match_of({"arena", "brawler", "marksman", "baseline", "survivor", "arena"}, 3, difficulty_of(5));
  must(match.play(5, {.move = {0.2, 0, 0}}));
  must(match.mind(0)->reload(must(load_mind("skulk:marksman"))));
  Match twin = must(Match::restore(*match.save()));
  for (int round = 0; round < 150; ++round) {
    twin = must(Match::restore(*twin.save()));
    ASSERT_EQ(figures_of(twin), figures_of(match));
    ASSERT_EQ(play_for(twin, 0.26).size(), play_for(match, 0.26).size());
  }
  EXPECT_TRUE(twin.is_played(5));
  EXPECT_EQ(twin.mind(0)->def(), match.mind(0)->def());
  EXPECT_GT(match.arena().characters()[1].damage, 0);
}

TEST(Match, ProgressShowsHowFarAnAttackIsWoundUp) {
  Match match = match_of({"arena"});
  must(match.play(0, {.attack = true}));
  play_for(match, 0.6);
  EXPECT_NEAR(match.arena().progress(0).wind_up, 0.6 / standard_rules().aimed_seconds, 1e-9);
  must(match.play(0, {.dash = true}));
  play_for(match, 1);
  EXPECT_EQ(match.arena().progress(0).wind_up, 0);
  EXPECT_NEAR(match.arena().progress(0).recharge, 0.05, 0.02);
}

TEST(Match, BotsUseWhatTheArenaOffers) {
  Match match = match_of({"arena", "brawler", "marksman", "survivor", "arena", "brawler"}, 1, difficulty_of(5));
  std::set<AttackKind> attacks;
  std::set<ArenaEventKind> kinds;
  std::set<std::string_view> pickups;
  for (const ArenaEvent& event : play_for(match, 360)) {
    kinds.insert(event.kind);
    if (event.kind == ArenaEventKind::shot) attacks.insert(event.attack);
    if (event.kind == ArenaEventKind::pickup) pickups.insert(event.item);
  }
  using ::testing::IsSupersetOf;
  EXPECT_THAT(attacks, IsSupersetOf({AttackKind::automatic, AttackKind::rapid, AttackKind::aimed,
                                     AttackKind::quick_power, AttackKind::full_power}));
  EXPECT_THAT(kinds, IsSupersetOf({ArenaEventKind::kill, ArenaEventKind::dash, ArenaEventKind::abort}));
  EXPECT_THAT(pickups, IsSupersetOf({"health", "ammunition", "dash"}));
}

TEST(Match, TheBaselineClosesToItsRangeAndStandsOrGoesToHeal) {
  Match match = match_of({"baseline", "arena"});
  must(match.play(1, {.facing = 0}));
  must(match.stage(0, {{{12, 20}, 0}}));
  must(match.stage(1, {{{30, 20}, 0}}));
  play_for(match, 3);
  EXPECT_EQ(match.doing(0), "attack");
  EXPECT_EQ(match.foe(0), 1);
  EXPECT_NEAR(match.arena().characters()[0].pose.position.x, 20.8, 0.9);
  EXPECT_GT(match.arena().characters()[0].damage, 50);
  must(match.stage(0, {.pose = {{20, 20}, 0}, .health = 40}));
  play_for(match, 0.4);
  EXPECT_EQ(match.doing(0), "heal");
}

}  // namespace
}  // namespace skulk::testing
