#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "behaviour/rationale.h"
#include "core/random.h"
#include "knowledge/rival.h"
#include "knowledge/surroundings.h"
#include "navigation/ways.h"
#include "skulk/sneak.h"

namespace skulk {

/// Floor that somebody else is about to walk over.
struct Lane {
  Vec3 from;
  Vec3 to;
  double half_width = 0;  ///< Metres.
};

/// Where a sneaker wants to be.
struct Quest {
  Place place;        ///< Invalid if anywhere will do.
  double within = 0;  ///< Metres by path that are near enough.
  double due = 1e12;  ///< The time by which it should be there.
  bool stays = true;  ///< It must keep unseen when it is there. Or else getting there is all that counts.
  std::optional<Lane> keep_off{};
  double haste = 1;  ///< The share of its speed that it uses when it is in no danger; above 0, at most 1.
  Stance stance = Stance::standing;  ///< Likewise.
};

/// A door that a sneaker is opening, or a key that it is taking. It stands still meanwhile. It goes on opening a door
/// for as long as its route leads through it.
struct Handiwork {
  Action action = Action::none;
  Index item = no_index;  ///< The door or the marker.
  double ends_at = 0;     ///< If it takes its usual time.
  Vec3 stood{};           ///< Where it began.

  bool under_way() const { return action != Action::none; }
};

/// A sneaker and all that it knows: what every method works with. Positions are the world's own.
struct Prowl : Ways {
  Prowl(const WorldData& world, const std::shared_ptr<const Walkable>& walkable, const SneakDef& def);

  /// Replaces its route with a shortest path, round the doors that it has no key to. False, changing nothing, if there
  /// is none, or while it is on a link.
  bool head_for(Place place);
  /// Replaces its route with these bends, which lead on from its feet. It must not be on a link.
  void take_route(std::span<const Bend> way);
  /// Drops its route, unless it is on a link.
  void halt();
  /// The bends of such a path after `from`, until it next finds one. Empty if there is none.
  std::span<const Bend> way_between(Place from, Place to);
  /// Its length; infinity if there is none.
  double metres_between(Place from, Place to);

  /// Where to note a choice of the plan that is being made. Null unless somebody asks.
  Shortlist* note(std::string_view subject) const { return rationale ? &rationale->add(now, subject) : nullptr; }

  /// All but its definition.
  void transfer(Archive& archive);

  SneakDef def;
  Surroundings surroundings;
  Walker walker;  ///< A method sets its legs, and at every tick may change its haste from the quest's.
  Stance stance = Stance::standing;  ///< That it takes where it has the choice. Likewise.
  std::vector<Rival> rivals;         ///< By rising slot.
  Quest quest;
  Handiwork work;
  double now = 0;  ///< Seconds.
  Random random;
  SneakProgress progress;                ///< A method sets it; but `arrived` and `blocked` are set for it.
  std::shared_ptr<Rationale> rationale;  ///< Null unless somebody asks why it does what it does.

 private:
  std::vector<Bend> bends_;
};

}  // namespace skulk
