#include "knowledge/pheromones/spread_kernel.h"

#include "core/processor.h"
#include "geometry/lanes.h"

namespace skulk {
namespace {

struct FourCells {
  using Floats = Lanes;
  using Mask = LaneMask;
  static constexpr unsigned width = lane_count;

  static Floats lower(Floats a, Floats b) { return least(a, b); }
  static Floats higher(Floats a, Floats b) { return most(a, b); }
  static bool any(Mask mask) { return bits_of(mask) != 0; }
  static Floats west_of(Floats before, Floats own) { return __builtin_shufflevector(before, own, 3, 4, 5, 6); }
  static Floats east_of(Floats own, Floats after) { return __builtin_shufflevector(own, after, 1, 2, 3, 4); }
};

}  // namespace

SpreadKernel spread_kernel_baseline() {
  using Loops = SpreadLanes<FourCells>;
  return {Loops::spread, Loops::fade};
}

SpreadKernel best_spread_kernel() {
#ifdef SKULK_AVX2
  if (has_avx2()) return spread_kernel_avx2();
#endif
  return spread_kernel_baseline();
}

}  // namespace skulk
