#include "behaviour/sneak/tactic.h"

namespace skulk {

std::shared_ptr<const SneakGround> make_sneak_ground(Prowl& prowl) {
  if (prowl.def.method == SneakMethod::shortest) return make_shortest_ground(prowl);
  if (prowl.def.method == SneakMethod::timid) return make_timid_ground(prowl);
  if (prowl.def.method == SneakMethod::roadmap) return make_roadmap_sneak_ground(prowl);
  return make_lookahead_sneak_ground(prowl);
}

}  // namespace skulk
