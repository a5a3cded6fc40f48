#include "knowledge/pheromones/spread_kernel.h"

namespace skulk {
namespace {

struct EightCells {
  using Floats = float __attribute__((vector_size(32)));
  using Mask = int __attribute__((vector_size(32)));
  static constexpr unsigned width = 8;

  static Floats lower(Floats a, Floats b) { return __builtin_ia32_minps256(a, b); }
  static Floats higher(Floats a, Floats b) { return __builtin_ia32_maxps256(a, b); }
  static bool any(Mask mask) { return __builtin_ia32_movmskps256(reinterpret_cast<Floats>(mask)) != 0; }
  static Floats west_of(Floats before, Floats own) {
    return __builtin_shufflevector(before, own, 7, 8, 9, 10, 11, 12, 13, 14);
  }
  static Floats east_of(Floats own, Floats after) {
    return __builtin_shufflevector(own, after, 1, 2, 3, 4, 5, 6, 7, 8);
  }
};

}  // namespace

SpreadKernel spread_kernel_avx2() {
  using Loops = SpreadLanes<EightCells>;
  return {Loops::spread, Loops::fade};
}

}  // namespace skulk
