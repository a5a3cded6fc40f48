#include "knowledge/pheromones/spread_kernel.h"

namespace skulk {
namespace {

struct EightCells {
  using Floats = float __attribute__((vector_size(32)));
  using Mask = int __attribute__((vector_size(32)));
  static constexpr unsigned width = 8;

  static Floats lower(Floats a, Floats b) { return __builtin_ia32_minps256(a, b); }
  static Floats higher(Floats a, Floats b) { return __builtin_ia32_maxps256(a, b); }
};

}  // namespace

SpreadKernel spread_kernel_avx2() {
  using Loops = SpreadLanes<EightCells>;
  return {Loops::give, Loops::take, Loops::fade};
}

}  // namespace skulk
