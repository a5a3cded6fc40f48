#pragma once

#include "games/heist/heist.h"
#include "games/heist/heist_ground.h"

namespace skulk {

/// What only a person's thief has.
struct Handling {
  Place place;  ///< On the ground's mesh. While it crosses a link, where it left.
  HeistInput held{};
  Index locker = no_index;    ///< The marker of the one that it is in.
  Index door = no_index;      ///< That it is opening.
  Index link_end = no_index;  ///< The node of the ground's walkable by which it has entered a link.
  int busy_ticks = 0;         ///< Spent on that door or link.
};

struct HeistState {
  World world;
  HeistDef def;
  Director director;
  std::vector<Watcher> watchers{};  ///< `def.round.guards` guards, and then the cameras.
  std::vector<Index> idlers{};      ///< The slots of guards whose orders were refused. An edit may make them good.
  Random random{};
  HeistTally tally{};
  std::vector<HeistEvent> events{};

  std::unique_ptr<HeistGround> ground{};  ///< Null with no player, and so is all below.
  std::optional<Accomplice> thief{};
  std::optional<Accomplice> companion{};
  Handling handling{};
  std::optional<Vec3> coin{};
  int unseen_ticks = 0;       ///< Since the thief was last seen.
  std::vector<Vec3> taken{};  ///< Where the keys and loot lay. Their numbers would not outlast an edit.
  std::vector<std::string> keys{};
  std::vector<Stone> stones{};

  bool is_stealth() const { return def.rules == HeistRules::stealth; }
  /// Calls `visit(accomplice)` for the thief and the companion, if they are there, until one fails.
  template <typename Visit>
  Result<void> each_accomplice(const Visit& visit) {
    Result<void> done;
    if (thief) done = visit(*thief);
    if (done && companion) done = visit(*companion);
    return done;
  }
};

// heist_watchers.cpp

/// Adds or removes guards at the end of the line. Orders that the director refuses count as none.
Result<void> post_guards(HeistState& heist, int count);
/// Adds those of the level's cameras that the director takes, if the rules have cameras.
void mount_heist_cameras(HeistState& heist);
/// After the director has moved to `heist.world`.
Result<void> carry_watchers_over(HeistState& heist, const Level& old);
Result<void> move_watchers(HeistState& heist);

// heist_accomplices.cpp

/// A guard's shape, and half as fast again.
Body thief_body(const World& world, const HeistDef& def);
Result<Sneaker> make_sneaker(const World& world, const HeistDef& def, const Pose& pose, bool is_companion);
/// Tells a new sneaker of the doors, lights, keys and coin.
Result<void> brief_sneakers(HeistState& heist);
/// Sends a thief who is a sneaker for the coin, or with no coin into hiding.
Result<void> direct_thief(HeistState& heist);
/// Passes on the director's doors and lights.
Result<void> follow_director(HeistState& heist);
Result<void> move_sneaker(HeistState& heist, Accomplice& accomplice);
/// Tells the director where they are, and how noticeable.
Result<void> show_accomplices(HeistState& heist);

// heist_start.cpp

/// Places the thief, the companion and the first coin, once there are guards and a ground.
Result<void> begin_theft(HeistState& heist);
/// Puts a body down anywhere on the floor, and ends whatever it was doing.
Result<void> put_down(HeistState& heist, Accomplice& accomplice, Vec3 position);
/// The corner farthest from the guards and from `also`.
Vec3 safest_corner(HeistState& heist, std::optional<Vec3> also = {});

// heist_score.cpp

/// Puts a coin in a far corner, if the thief can reach one.
Result<void> lay_coin(HeistState& heist);
int score_of(const HeistState& heist);
/// Whether the marker is a key or loot that is still there.
bool is_prize(const HeistState& heist, const Marker& marker);
Result<void> take_prize(HeistState& heist, const Marker& marker);
/// Counts sightings, arrests, coins and prizes for the tick that the director has just stepped.
Result<void> judge_heist(HeistState& heist);

// heist_moves.cpp

/// Plays a person's input.
Result<void> move_person(HeistState& heist, HeistInput input);
/// Times as far as usual that the thief's steps carry.
double thief_loudness(const HeistState& heist);

// heist_uses.cpp

std::optional<HeistOffer> offer_to_thief(const HeistState& heist);
Result<void> take_offer(HeistState& heist, const HeistOffer& offer);
/// Starts on a shut door, unless it is locked to the thief.
void begin_opening(HeistState& heist, Index door);
/// Goes on with a door, and keeps guards from shutting one on the thief.
Result<void> work_doors(HeistState& heist);
std::optional<Vec3> stone_aim(const HeistState& heist);
Result<void> fly_stones(HeistState& heist);

}  // namespace skulk
