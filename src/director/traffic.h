#pragma once

#include <array>
#include <vector>

#include "director/clusters.h"
#include "director/thoroughfare.h"
#include "navigation/following/avoidance.h"

namespace skulk {

/// Turns the guards' routes into intents, keeping them clear of each other. It holds only one lane's working memory.
class Traffic {
 public:
  Traffic(Beat& beat, const Thoroughfare& thoroughfare) : beat_(beat), thoroughfare_(thoroughfare) {}

  /// So that a cluster of that many guards does not allocate.
  void reserve(std::size_t guards);
  /// Sets the intent of each guard in the cluster that `leader` leads. Call it once a tick, after all have planned.
  void steer(const Clusters& clusters, Index leader, double seconds);

 private:
  static constexpr std::size_t longest_way = 12;  // Points of a route that others keep out of.

  bool far_apart(double seconds) const;
  bool crowd_moves(const Guard& guard) const;
  void note_held_up(Guard& guard, double seconds);
  void avoid(double seconds);
  void renew_places_in_line();
  std::span<const Vec3> way_of(Index number);
  void add_mover(Index number, double seconds);

  Beat& beat_;
  const Thoroughfare& thoroughfare_;
  Avoidance avoidance_;
  std::vector<Guard*> guards_;  // The cluster, by rising slot.
  std::vector<Vec3> wishes_;    // By guard of the cluster.
  std::vector<Vec3> moves_;
  std::vector<Index> awaited_;  // The slots of those whom others make room for.
  std::vector<Mover> movers_;
  std::vector<Index> owners_;                        // By mover: its guard.
  std::vector<std::array<Vec3, longest_way>> ways_;  // By guard.
};

/// A guard who has got somewhere in this tick goes to the back of the line for the right of way.
void note_arrivals(Beat& beat);

}  // namespace skulk
