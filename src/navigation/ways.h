#pragma once

#include <memory>
#include <vector>

#include "navigation/steering.h"
#include "world/doorways.h"

namespace skulk {

/// How one kind of body gets about a world whose doors change: its floor, its paths and its steering.
struct Ways {
 private:
  /// What lanes share.
  struct Common {
    Common(const WorldData& world, const Walkable& walkable, const Body& body)
        : doors(world), circuits(walkable), thresholds(world, doors, walkable, body) {}

    Doorways doors;
    Circuits circuits;
    Thresholds thresholds;
  };
  std::unique_ptr<Common> common_;  // Null if it is another's.

 public:
  struct Sharing {};

  Ways(const WorldData& world, std::shared_ptr<const Walkable> walkable, std::shared_ptr<const Walkable> trespass,
       const Body& body);
  /// The same doors with other working memory, for another thread. `first` must outlive its use.
  Ways(Ways& first, const Body& body, Sharing sharing);
  Ways(const Ways&) = delete;  // Its members refer to each other.
  Ways& operator=(const Ways&) = delete;
  ~Ways() = default;

  const Mesh& mesh() const { return *walkable->mesh; }
  /// Where a body stands to be as near to a point of the floor as it can.
  Place stand(Vec3 point) const;

  const WorldData& world;
  std::shared_ptr<const Walkable> walkable;
  std::shared_ptr<const Walkable> trespass;  ///< The same with nothing off limits.
  Doorways& doors;
  const Circuits& circuits;
  const Thresholds& thresholds;
  Router router;
  Chambers chambers;
  DoorRouter door_router;
  Steering steering;
};

/// On uneven floor, only the body's own mesh tells where it can pass, and which of its links it needs.
Skeleton skeleton_of_body(const WorldData& world, const Walkable& walkable, const std::vector<PlacedLink>& placed);

}  // namespace skulk
