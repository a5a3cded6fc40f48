#include "behaviour/utility/curve_kernel.h"

namespace skulk {
namespace {

struct EightScores {
  using Floats = float __attribute__((vector_size(32)));
  using Mask = int __attribute__((vector_size(32)));
  using Doubles = double __attribute__((vector_size(64)));
  static constexpr unsigned width = 8;

  static Floats lower(Floats a, Floats b) { return __builtin_ia32_minps256(a, b); }
  static Floats higher(Floats a, Floats b) { return __builtin_ia32_maxps256(a, b); }
  static unsigned signs(Mask mask) {
    return static_cast<unsigned>(__builtin_ia32_movmskps256(reinterpret_cast<Floats>(mask)));
  }
};

}  // namespace

std::uint64_t weigh_block_avx2(const KernelAxis& axis, const double* inputs, float* products, std::uint64_t live,
                               float least) {
  return CurveLanes<EightScores>::weigh(axis, inputs, products, live, least);
}

}  // namespace skulk
