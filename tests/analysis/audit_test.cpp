#include "analysis/audit/audit.h"

#include <cmath>

#include "analysis/audit/verdict.h"
#include "analysis/audit/wording.h"
#include "support/shapes.h"

namespace skulk::testing {
namespace {

using ::testing::DoubleNear;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// [0, 20] by [0, 10], parted at x = 10 by a wall with a gap for each range of y.
Level parted_hall(const std::vector<std::pair<double, double>>& gaps) {
  Level level{.floors = {rectangle(0, 0, 20, 10)}};
  level.regions = {{"west", rectangle(0, 0, 10, 10)}, {"east", rectangle(10, 0, 20, 10)}};
  double from = 0;
  for (const auto& [low, high] : gaps) level.walls.push_back({rectangle(9.8, std::exchange(from, high), 10.2, low)});
  level.walls.push_back({rectangle(9.8, from, 10.2, 10)});
  return level;
}

/// With points half a metre apart.
std::vector<Vec3> track_through(const std::vector<Vec3>& corners) {
  std::vector<Vec3> track{corners.front()};
  for (std::size_t corner = 1; corner < corners.size(); ++corner) {
    const int steps = static_cast<int>(std::ceil(2 * distance(corners[corner - 1], corners[corner])));
    for (int step = 1; step <= steps; ++step)
      track.push_back(between(corners[corner - 1], corners[corner], static_cast<double>(step) / steps));
  }
  return track;
}

std::vector<ChokePoint> chokes_on(const Level& level, const std::vector<Segment>& trips,
                                  const std::vector<std::vector<Vec3>>& tracks = {}) {
  AuditDef def;
  def.sneak.round.director.body = level.standard_body();
  return must(find_choke_points(must(bake(level, {.cell = 0.1})), def, trips, tracks));
}

TEST(AuditChokes, TheOnlyDoorwayIsOneWithItsWidthAndRooms) {
  const auto chokes = chokes_on(parted_hall({{4, 5.5}}), {{{2, 2}, {18, 2}}},
                                {track_through({{2, 2}, {10, 5}, {18, 2}}), track_through({{2, 2}, {9, 5}})});
  ASSERT_EQ(chokes.size(), 1);
  EXPECT_NEAR(chokes[0].width.value(), 1.5, 1e-3);
  EXPECT_LT(distance(chokes[0].position, {10, 4.75}), 0.21);
  EXPECT_THAT(chokes[0].rooms, ::testing::UnorderedElementsAre("west", "east"));
  EXPECT_EQ(chokes[0].detour, infinity);
  EXPECT_EQ(chokes[0].share, 1);
  EXPECT_EQ(chokes[0].crossings, 1);
}

TEST(AuditChokes, ASecondDoorwayUndoesOneOnlyIfItIsNearAndOpens) {
  Level level = parted_hall({{1, 2}, {8, 9}});
  EXPECT_THAT(chokes_on(level, {{{2, 4}, {18, 4}}}), IsEmpty());
  const auto far_round = chokes_on(level, {{{7, 1.5}, {13, 1.5}}});
  ASSERT_EQ(far_round.size(), 1);
  EXPECT_NEAR(far_round[0].detour, (2 * std::hypot(2.8, 6.5) + 0.4) / 6, 0.1);
  level.doors = {{.name = "hatch", .from = {10, 1}, .to = {10, 2}}, {.from = {10, 8}, .to = {10, 9}, .locked = true}};
  const auto locked = chokes_on(level, {{{2, 4}, {18, 4}}});
  ASSERT_EQ(locked.size(), 1);
  EXPECT_EQ(locked[0].name, "hatch");
}

TEST(AuditChokes, TheWayToAKeyCountsToo) {
  Level level = parted_hall({{1, 2}});
  level.walls.insert(level.walls.end(), {{{{{0, 6}, {4, 6}}}}, {{{{5.2, 6}, {10, 6}}}}});
  level.doors = {{.from = {10, 1}, .to = {10, 2}, .locked = true, .key = "brass"}};
  level.markers = {{"brass", "key", {1, 9}}};
  const auto chokes = chokes_on(level, {{{2, 2}, {18, 2}}});
  ASSERT_EQ(chokes.size(), 2);
  EXPECT_NEAR(chokes[1].width.value(), 1.2, 1e-3);
}

TEST(AuditChokes, OneMustHoldForAQuarterOfTheTrips) {
  std::vector<Segment> trips(4, {{2, 2}, {2, 8}});
  trips[0].to = {18, 2};
  EXPECT_EQ(chokes_on(parted_hall({{4, 5}}), trips).at(0).share, 0.25);
  trips.push_back(trips.back());
  EXPECT_THAT(chokes_on(parted_hall({{4, 5}}), trips), IsEmpty());
}

TEST(AuditChokes, SoAreTheOnlyLadderAndTheOnlyRamp) {
  const auto ladder = chokes_on(two_storeys(), {{{1, 1, 0}, {1, 1, 3}}});
  ASSERT_EQ(ladder.size(), 1);
  EXPECT_FALSE(ladder[0].width);
  Level level = with_y_up(
      {.shapes = {slab(0, 0, 5, 6), quad({5, 2, 0}, {8, 2, 1.5}, {8, 4, 1.5}, {5, 4, 0}), slab(8, 0, 13, 6, 1.5)}});
  const auto ramp = chokes_on(level, {{{1, 0, 1}, {12, 1.5, 1}}});
  ASSERT_FALSE(ramp.empty());
  EXPECT_NEAR(ramp[0].width.value(), 2, 0.25);
  EXPECT_NEAR(ramp[0].position.z, 3, 0.2);
}

TEST(AuditCatches, ThoseCloseByInOneRoomAreOneSpot) {
  const World world = must(bake(parted_hall({{4, 5}})));
  const std::vector<Vec3> catches{{18, 9}, {11, 2}, {9, 1}, {9, 2}, {9, 3}, {18, 1}, {14, 6}};
  const auto spots = cluster_catches(world, catches, 2);
  ASSERT_EQ(spots.size(), 2);
  EXPECT_EQ(std::tuple(spots[0].count, spots[0].room, spots[0].position), std::tuple(3, "west", Vec3{9, 2}));
  EXPECT_EQ(spots[1].count, 1);
  EXPECT_EQ(deadliest_room(world, catches).room, "east");
}

TEST(AuditRoutes, AreDistinctAndTheLeastWatchedComesFirst) {
  const World world = must(bake(parted_hall({{1, 2}, {8, 9}})));
  const std::vector tracks{track_through({{2, 5}, {8, 1.5}, {12, 1.5}, {18, 5}}),
                           track_through({{2, 5}, {8, 8.5}, {12, 8.5}, {18, 5}}),
                           track_through({{2, 5}, {8, 1}, {9, 1.5}, {12, 1.5}, {18, 5}})};
  const auto routes = find_safe_routes(
      world, tracks, [](Vec3 point) { return point.y < 4.9 ? 0.5 : 0.1; }, 3);
  ASSERT_EQ(routes.size(), 2);
  EXPECT_NEAR(routes[0].watched, 0.1, 1e-9);
  EXPECT_NEAR(routes[0].length, 4 + 2 * std::hypot(6, 3.5), 0.3);
  EXPECT_THAT(routes[0].rooms, ElementsAre("west", "east"));
  EXPECT_EQ(std::pair(routes[0].wins, routes[1].wins), std::pair(1, 2));
}

TEST(AuditRoutes, LeaveOutADodgeButNotTheWayToAKey) {
  Level level = parted_hall({{4, 6}});
  const std::vector<std::vector<Vec3>> tracks{track_through({{2, 5}, {6, 5}, {6, 0.5}, {6, 5}, {18, 5}})};
  const auto length = [&] {
    return find_safe_routes(
               must(bake(level)), tracks, [](Vec3) { return 0.0; }, 1)
        .at(0)
        .length;
  };
  EXPECT_NEAR(length(), 16, 0.7);
  level.doors = {{.from = {10, 4}, .to = {10, 6}, .locked = true, .key = "brass"}};
  level.markers = {{"brass", "key", {6, 0.5}}};
  EXPECT_GT(length(), 20);
}

/// One guard walks up and down a corridor, past an alcove with a narrow mouth and never to a closet at the far end.
TEST(AuditSurvey, AnAlcoveIsAnAmbushPointAndAnUnvisitedClosetIsBlind) {
  Level level{.floors = {rectangle(0, 0, 24, 1.6), rectangle(7.25, 1.6, 8.25, 3), rectangle(22, 1.6, 24, 5)}};
  level.regions = {{"alcove", rectangle(7, 1.6, 9, 3)}, {"closet", rectangle(18, 0, 24, 5)}};
  const World world = must(bake(level));
  AuditDef def{.rounds = 1};
  def.sneak.round = {.guards = 1, .seconds = 30, .orders = {{.route = {{{1, 0.8}}, {{14, 0.8}}}}}};
  def.sneak.round.director.body.view_range = 4;
  const PatrolSurvey survey = must(survey_patrols(world, def));
  const auto points = find_ambush_points(world, survey, 5);
  ASSERT_EQ(points.size(), 1);
  EXPECT_EQ(points[0].room, "alcove");
  EXPECT_THAT(points[0].chances, DoubleNear(7, 3));  // It passes about every 6.4 s, but is not counted at first.
  EXPECT_EQ(survey.record.blind_spots.at(0).region, "closet");
  EXPECT_EQ(survey.watched_at(world, {23, 4}), 0);
  EXPECT_GT(survey.watched_at(world, {10, 0.8}), 0.15);
}

TEST(AuditChange, IsClearWhenTheSignTestSaysSo) {
  for (const PairedChange change : {PairedChange{0, 6}, {9, 1}, {5, 15}, {4900, 5100}}) EXPECT_TRUE(change.clear());
  for (const PairedChange change : {PairedChange{0, 0}, {0, 5}, {8, 2}, {6, 14}, {4905, 5095}})
    EXPECT_FALSE(change.clear());
}

/// Wins fall off smoothly with the guards and their range, down to `least`.
Tuning tuned_to(double target, double least, double most, std::vector<std::pair<int, int>>* asked = nullptr) {
  return must(
      tune_guards({}, target, 100, [&](const AuditSetting& setting, int first, int count) -> Result<AuditScore> {
        if (asked != nullptr) asked->emplace_back(first, count);
        const double share = least + (most - least) * std::exp(-setting.guards * setting.range / 60);
        return AuditScore{static_cast<int>(std::lround(share * count)), count};
      }));
}

TEST(AuditTarget, IsFoundFromEitherSideAndConfirmedOnFreshRounds) {
  for (const double target : {0.05, 0.3, 0.6, 0.8, 0.96}) {
    std::vector<std::pair<int, int>> asked;
    const Tuning tuning = tuned_to(target, 0, 1, &asked);
    EXPECT_EQ(tuning.status, TuningStatus::confirmed);
    EXPECT_NEAR(std::exp(-tuning.setting.guards * tuning.setting.range / 60), target, 0.036);
    EXPECT_EQ(asked.back(), std::pair(100, 100));
    asked.pop_back();
    EXPECT_THAT(asked, ::testing::Each(::testing::Pair(0, ::testing::Le(100))));
  }
}

TEST(AuditTarget, SpendsFewRoundsOnSettingsThatAreFarOff) {
  std::vector<std::pair<int, int>> asked;
  EXPECT_EQ(tuned_to(0.2, 0.7, 1, &asked).status, TuningStatus::too_easy);
  asked.pop_back();
  EXPECT_THAT(asked, ::testing::Each(std::pair(0, 25)));
}

TEST(AuditWording, RoundsNothingToAllOrNoneAndDoublesNoArticle) {
  EXPECT_THAT((std::vector{in_percent(0), in_percent(0.001), in_percent(199.0 / 200), in_percent(1)}),
              ElementsAre("0%", "<1%", ">99%", "100%"));
  EXPECT_EQ(in_room("The Vault") + in_room("theatre"), " in the Vault in the theatre");
}

TEST(AuditTarget, SaysWhenNoGuardsGiveIt) {
  EXPECT_THAT(tuning_in_words(tuned_to(0.2, 0.5, 1)),
              HasSubstr("as hard as 20%. Even against 16 guards who see 18.8 m"));
  EXPECT_THAT(tuning_in_words(tuned_to(0.9, 0, 0.5)), HasSubstr("as easy as 90%. Even against 1 guard who sees 1.4 m"));
  const auto cliff = [](const AuditSetting& setting, int /*first*/, int count) -> Result<AuditScore> {
    return AuditScore{setting.guards * setting.range < 30 ? count : 0, count};
  };
  EXPECT_EQ(must(tune_guards({}, 0.5, 20, cliff)).status, TuningStatus::unconfirmed);
}

TEST(AuditEnds, AreTheLevelsMarkersAndEachPairHasItsTurn) {
  Level level = parted_hall({{4, 5}});
  level.markers = {{"", "spawn", {1, 1}},
                   {"gold", "loot", {19, 1}},
                   {"goal", "", {19, 5}},
                   {"", "spawn", {1, 9}},
                   {"", "loot", {19, 9}}};
  const World world = must(bake(level));
  EXPECT_EQ(must(find_ends(world, {}, {})).goals.at(0).name, "goal");
  EXPECT_FALSE(must(find_ends(world, {}, {.markers = false})).start_of(0));
  const AuditEnds ends = must(find_ends(world, {}, {.goal = "loot"}));
  std::vector<std::pair<double, double>> pairs;
  for (const int round : {0, 1, 2, 3}) pairs.emplace_back(ends.start_of(round)->y, ends.goal_of(round)->y);
  EXPECT_THAT(pairs, ElementsAre(std::pair(1, 1), std::pair(9, 9), std::pair(1, 9), std::pair(9, 1)));
}

/// A guard stands in the east room, 3 m from the only doorway.
Audit audit_with_sentry(double heading) {
  Level level = parted_hall({{4, 6}});
  level.markers = {{"in", "start", {7, 5}}, {"out", "goal", {11.5, 8}}};
  const World world = must(bake(level));
  AuditDef def{.ends = must(find_ends(world, {}, {})), .rounds = 2, .sweeps = false};
  def.sneak.round = {.guards = 1, .seconds = 3, .orders = {{.post = Stop{{13, 5}, 0, heading}}}};
  def.sneak.round.director.body.view_range = 4;
  def.sneak.round.director.body.turn_rate = 9000;
  def.sneak.sneak.method = SneakMethod::shortest;
  Playtest playtest(world, def);
  return must(audit_level(world, def, playtest));
}

TEST(Audit, NobodyPassesASentryWhoFacesTheOnlyDoor) {
  const Audit audit = audit_with_sentry(180);
  EXPECT_EQ(std::pair(audit.expert.score.won, audit.foresight.won), std::pair(0, 0));
  EXPECT_LT(distance(audit.catch_spots.at(0).position, {9.3, 5.6}), 0.7);
  EXPECT_EQ(audit.catch_spots[0].count, 2);
  EXPECT_TRUE(audit.lost_round && !audit.won_round && audit.routes.empty());
  const AuditVerdict verdict = judge_audit({}, audit);
  EXPECT_EQ(verdict.grade, "very hard");
  EXPECT_THAT(verdict.reasons,
              ElementsAre(HasSubstr("cannot be avoided: 0%"), HasSubstr("The west is the most dangerous"),
                          HasSubstr("Every way leads through the 2 m gap between the")));
}

TEST(Audit, EverybodyPassesASentryWhoFacesAway) {
  const Audit audit = audit_with_sentry(0);
  EXPECT_EQ(std::pair(audit.expert.score.won, audit.foresight.won), std::pair(2, 2));
  EXPECT_TRUE(audit.won_round && !audit.lost_round && audit.catches.empty());
  EXPECT_EQ(audit.routes.at(0).wins, 2);
  EXPECT_EQ(audit.choke_points.at(0).crossings, 2);
  EXPECT_EQ(judge_audit({}, audit).grade, "very easy");
}

TEST(Audit, AdvisesTheLeastChangeThatClearlyWorks) {
  const auto trial = [](int guards, double range, int won) {
    const PairedChange change{std::max(won - 30, 0), std::max(30 - won, 0)};
    return AuditTrial{{.guards = guards, .range = range}, {won, 40}, change};
  };
  Audit audit;
  audit.expert = trial(4, 6, 30);
  audit.by_guards = {trial(2, 6, 32), audit.expert, trial(6, 6, 28), trial(8, 6, 20), trial(10, 6, 10)};
  audit.by_range = {trial(4, 4, 38), audit.expert, trial(4, 9, 31)};
  const AuditVerdict verdict = judge_audit({}, audit);
  EXPECT_THAT(verdict.harder, ElementsAre("Use 8 guards: an expert wins 50%."));
  EXPECT_THAT(verdict.easier, ElementsAre("Use 2 guards: an expert wins 80% (may be chance).",
                                          "Let guards see 4 m: an expert wins 95%."));
}

}  // namespace
}  // namespace skulk::testing
