#include "behaviour/sneak/tactic.h"

namespace skulk {

std::shared_ptr<const SneakGround> make_sneak_ground(Prowl& prowl) { return make_shortest_ground(prowl); }

}  // namespace skulk
