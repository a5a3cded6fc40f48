#include "behaviour/sneak/tactic.h"

namespace skulk {

std::shared_ptr<const SneakGround> make_sneak_ground(Prowl& prowl) {
  return prowl.def.method == SneakMethod::lookahead ? make_lookahead_sneak_ground(prowl) : make_shortest_ground(prowl);
}

}  // namespace skulk
