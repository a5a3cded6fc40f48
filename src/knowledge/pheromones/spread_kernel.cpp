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
};

}  // namespace

SpreadKernel spread_kernel_baseline() {
  using Loops = SpreadLanes<FourCells>;
  return {Loops::give, Loops::take, Loops::fade};
}

SpreadKernel best_spread_kernel() {
#ifdef SKULK_AVX2
  if (has_avx2()) return spread_kernel_avx2();
#endif
  return spread_kernel_baseline();
}

}  // namespace skulk
