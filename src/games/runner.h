#pragma once

#include <memory>
#include <vector>

#include "core/random.h"
#include "games/search_round.h"
#include "navigation/circuits.h"
#include "navigation/router.h"
#include "skulk/navigator.h"
#include "world/hiding_spots.h"

namespace skulk {

/// The body and mind of a search round's intruder. It knows where the guards are, and keeps to their floor.
class Runner {
 public:
  /// Adds it to the director.
  static Result<std::unique_ptr<Runner>> create(const World& world, const SearchRoundDef& def, int round, Pose pose,
                                                Director& director);
  Runner(const World& world, const SearchRoundDef& def, Random random, std::shared_ptr<const Walkable> walkable,
         Navigator navigator);

  const Fugitive& fugitive() const { return fugitive_; }
  /// Tells it of a door that has changed.
  Result<void> set_door(std::size_t door, DoorState state);
  /// A guard has opened its locker.
  void flush_out();
  /// Plays the tick that the director has just stepped. `spotted` is whether it is in view and known to be.
  Result<void> move(Director& director, std::span<const Pose> guards, bool spotted);

 private:
  Place stand(Vec3 point) const;
  /// Metres by path, or infinity.
  double metres_between(Place from, Place to);
  /// By trying each spot: the one whose nearest guard is farthest.
  Index farthest_spot(std::span<const Pose> guards);
  /// The marker of the nearest that is worth taking in place of a spot, other than the one that it was last in.
  std::optional<std::size_t> locker_near(Place spot);
  Result<void> arrive(Director& director);
  Result<void> set_out(Director& director, std::span<const Pose> guards);
  void open_all_spots();
  Result<void> act(Director& director, const Intent& intent);

  const World& world_;
  Evader evader_;
  bool full_senses_;
  double speed_;  // Metres a second.
  Random random_;
  std::shared_ptr<const Walkable> walkable_;
  Router router_;
  Navigator navigator_;
  AgentId traveller_;  // In the navigator.
  Fugitive fugitive_;

  std::vector<HidingSpot> spots_;
  std::vector<Index> open_;  // The spots that it has not found shut off since a door last changed.
  Index spot_ = no_index;    // That it is at or running to.
  std::optional<std::size_t> wanted_locker_;
  std::optional<std::size_t> last_locker_;
  bool running_ = false;
  bool was_spotted_ = false;
  double leave_at_ = 0;  // The director's seconds.
  DoorWork door_work_;
};

}  // namespace skulk
