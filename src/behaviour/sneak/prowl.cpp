#include "behaviour/sneak/prowl.h"

namespace skulk {

Prowl::Prowl(const WorldData& world, const std::shared_ptr<const Walkable>& walkable, const SneakDef& def)
    : Ways(world, walkable, walkable, def.body), def(def), surroundings(world, doors, def.senses), random(def.seed) {
  constexpr std::size_t usual_bends = 512;
  bends_.reserve(usual_bends);
  walker.legs.reserve(usual_bends);
  walker.keys = Keyring(def.keys);
}

bool Prowl::head_for(Place place) {
  place = steering.end_for(walker, place);
  if (walker.crossing || !walker.feet.valid() || !place.valid()) return false;
  bends_.clear();
  if (!door_router.extend_one_way(walker.feet, place, walker.keys, bends_)) return false;
  walker.stop();
  walker.leg_start = mesh().position(walker.feet);
  for (const Bend& bend : bends_) walker.legs.push_back({bend.place, bend.by_link});
  return true;
}

void Prowl::halt() {
  if (!walker.crossing) walker.stop();
}

}  // namespace skulk
