#include "world/solids.h"

namespace skulk {

bool Solids::blocked(Vec3 /*from*/, Vec3 /*to*/, Blocks /*blocks*/) const { return !parts_.empty(); }

}  // namespace skulk
