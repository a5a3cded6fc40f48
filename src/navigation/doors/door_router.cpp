#include "navigation/doors/door_router.h"

#include <algorithm>
#include <utility>

namespace skulk {

/// The doors that some keys do not open; with no keys given, all doors.
class DoorRouter::ShutOut final : public Barrier {
 public:
  ShutOut(const Thresholds& thresholds, const Keyring* keys) : thresholds_(thresholds), keys_(keys) {}

  /// One that stops a move, or `no_index`.
  Index door_in(Place from, Place to, bool by_link) const {
    Index found = no_index;
    thresholds_.each_crossed(from, to, by_link, [&](Index door) {
      if (keys_ == nullptr || thresholds_.bars(door, *keys_)) found = std::min(found, door);
    });
    return found;
  }
  bool stops(Place from, Place to, bool by_link) const override { return door_in(from, to, by_link) != no_index; }

 private:
  const Thresholds& thresholds_;
  const Keyring* keys_;
};

DoorRouter::DoorRouter(Router& router, const Thresholds& thresholds, const Chambers& chambers)
    : router_(router), thresholds_(thresholds), chambers_(chambers) {
  constexpr std::size_t usual_bends = 512;
  if (thresholds.doors().empty()) return;
  best_.reserve(usual_bends);
  trial_.reserve(usual_bends);
}

bool DoorRouter::extend(Place from, Place to, const Keyring& keys, std::vector<Bend>& bends) {
  return chambers_.joined(from, to, keys) && extend_one_way(from, to, keys, bends);
}

bool DoorRouter::extend_one_way(Place from, Place to, const Keyring& keys, std::vector<Bend>& bends) {
  if (!thresholds_.doors().any_locked()) return router_.extend(from, to, bends);
  return go_round(from, to, ShutOut(thresholds_, &keys), bends);
}

bool DoorRouter::extend_indoors(Place from, Place to, std::vector<Bend>& bends) {
  return go_round(from, to, ShutOut(thresholds_, nullptr), bends);
}

/// A leaf that runs from wall to wall makes no new corner, so the search only has to refuse the lines through it. The
/// ways round a post that stands free, as one of a double door does, are tried for the first door that is in the way.
bool DoorRouter::go_round(Place from, Place to, const ShutOut& barrier, std::vector<Bend>& bends) {
  best_.clear();
  if (!router_.extend(from, to, best_)) return false;
  Index door = no_index;
  Place last = from;
  for (const Bend& bend : best_)
    if (door == no_index) door = barrier.door_in(std::exchange(last, bend.place), bend.place, bend.by_link);
  if (door != no_index) {
    const Mesh& mesh = *router_.walkable().mesh;
    best_.clear();
    router_.extend(from, to, best_, &barrier);
    const auto try_by = [&](Place near, Place far) {
      trial_.clear();
      if (barrier.stops(near, far, false) || !router_.extend(from, near, trial_, &barrier)) return;
      trial_.push_back({far});
      if (router_.extend(far, to, trial_, &barrier) &&
          (best_.empty() || path_length(mesh, from, trial_) < path_length(mesh, from, best_)))
        std::swap(best_, trial_);
    };
    for (const auto& [front, back] : thresholds_.ways_round(door)) {
      try_by(front, back);
      try_by(back, front);
    }
  }
  bends.insert(bends.end(), best_.begin(), best_.end());
  return !best_.empty();
}

}  // namespace skulk
