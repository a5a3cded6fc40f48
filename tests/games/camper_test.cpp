// Bots against a scripted player who stands in one place.
#include <cstdio>
#include <cstdlib>

#include "core/angles.h"
#include "games/arena/match.h"
#include "skulk/mind_files.h"
#include "support/bout.h"

namespace skulk::testing {
namespace {

constexpr double camping_time = 240;  // Seconds.
constexpr double cooling_time = 120;  // After he has left,
constexpr double return_time = 120;   // and then for which they are watched.
constexpr double post_radius = 8;     // Metres.

struct CampTally {
  int victims = 0;
  int other_kills = 0;       // By the bots, of each other, while he camps.
  double metres = 0;         // That they walk meanwhile.
  double seconds_there = 0;  // Near his post meanwhile,
  double seconds_back = 0;   // and after he has left.
};

/// He hits hard and is hard to kill, and the two grounds differ only in whether danger is laid.
std::shared_ptr<const ArenaGround> camping_ground(bool danger) {
  const std::string layers = danger ? "" : R"(, "layers": {"death_danger": 0, "camper_danger": 0})";
  return ground_of(bout_yard({rectangle(8, 6, 26, 17), rectangle(34, 6, 52, 17), rectangle(8, 23, 26, 34),
                              rectangle(34, 23, 52, 34)}),
                   rules_with(R"("equipment": {"sandbags": {"damage_taken": 0.25, "damage": 3}})" + layers));
}

/// He turns to the nearest that he can see, and the rules fire. If he is killed, he is put back when he respawns.
void camp(Match& match, Vec3 post) {
  const auto characters = match.arena().characters();
  if (characters[0].alive && distance(characters[0].pose.position, post) > 1) must(match.stage(0, {{post}}));
  Controls controls;
  double nearest = infinity;
  for (const Character& other : characters.subspan(1)) {
    const Vec3 there = other.pose.position;
    if (!other.alive || distance(post, there) >= nearest ||
        !must(match.arena().world().sees(lifted(post, 1.6), lifted(there, 1.6))))
      continue;
    nearest = distance(post, there);
    controls.facing = bearing(plan(there - post));
  }
  must(match.play(0, controls));
}

void play_camper(const std::shared_ptr<const ArenaGround>& ground, Vec3 post, std::uint64_t seed, CampTally& tally) {
  std::vector<SeatDef> seats;
  for (const char* mind : {"skulk:arena", "skulk:arena", "skulk:brawler", "skulk:marksman", "skulk:survivor"})
    seats.push_back({must(load_mind(mind))});
  seats[0].mind.traits.push_back({.name = "equipment", .word = "sandbags"});
  Match match = must(Match::create(ground, seats, seed));
  const auto seconds_near = [&] {
    const auto bots = match.arena().characters().subspan(1);
    const auto is_near = [&](const Character& bot) {
      return bot.alive && distance(bot.pose.position, post) < post_radius;
    };
    return bout_tick * static_cast<double>(std::count_if(bots.begin(), bots.end(), is_near));
  };
  while (match.arena().time() < camping_time) {
    camp(match, post);
    must(match.step(bout_tick));
    for (const ArenaEvent& event : match.events())
      if (event.kind == ArenaEventKind::death && event.seat != 0)
        ++(event.other == 0 ? tally.victims : tally.other_kills);
    for (const Character& bot : match.arena().characters().subspan(1)) tally.metres += length(bot.velocity) * bout_tick;
    tally.seconds_there += seconds_near();
  }
  must(match.leave(0));
  while (match.arena().time() < camping_time + cooling_time + return_time) {
    must(match.step(bout_tick));
    if (match.arena().time() > camping_time + cooling_time) tally.seconds_back += seconds_near();
  }
}

/// SKULK_CAMPER_SEEDS asks for more seeds than the two that keep the test quick.
CampTally tally_camper(const std::shared_ptr<const ArenaGround>& ground, Vec3 post, const char* name) {
  const char* const wanted = std::getenv("SKULK_CAMPER_SEEDS");
  CampTally tally;
  for (int seed = 1; seed <= (wanted != nullptr ? std::stoi(wanted) : 2); ++seed)
    play_camper(ground, post, seed, tally);
  std::printf("%2.0f,%2.0f %-12s %3d victims, %3d other kills, %5.0f m; near his post for %4.0f s, and later %3.0f s\n",
              post.x, post.y, name, tally.victims, tally.other_kills, tally.metres, tally.seconds_there,
              tally.seconds_back);
  return tally;
}

TEST(Camper, KillsHalfAsManyWithADangerLayerAndTheyReturnOnceHeHasLeft) {
  const auto wary_ground = camping_ground(true);
  const auto heedless_ground = camping_ground(false);
  double wary_back = 0;  // Over all posts, since any bot goes to the corner only about once in that time.
  double heedless_back = 0;
  for (const Vec3 post : {Vec3{30, 20}, Vec3{2, 2}, Vec3{30, 38}}) {
    const CampTally heedless = tally_camper(heedless_ground, post, "without");
    const CampTally wary = tally_camper(wary_ground, post, "with danger");
    EXPECT_GE(heedless.victims, 6);
    EXPECT_LE(2 * wary.victims, heedless.victims);
    EXPECT_GT(wary.other_kills, heedless.other_kills * 0.8);
    EXPECT_GT(wary.metres, heedless.metres * 0.8);
    wary_back += wary.seconds_back;
    heedless_back += heedless.seconds_back;
  }
  EXPECT_GT(wary_back, heedless_back * 0.6);
}

}  // namespace
}  // namespace skulk::testing
