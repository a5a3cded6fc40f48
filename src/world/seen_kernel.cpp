#include "world/seen_kernel.h"

namespace skulk {
namespace {

struct FourLanes {
  using Floats = float __attribute__((vector_size(16)));
  using Mask = int __attribute__((vector_size(16)));
  static constexpr unsigned width = 4;

  static unsigned signs(Mask mask) {
#ifdef __SSE2__
    return static_cast<unsigned>(__builtin_ia32_movmskps(reinterpret_cast<Floats>(mask)));
#else
    return static_cast<unsigned>((mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8));
#endif
  }
};

}  // namespace

std::uint64_t test_block_baseline(const KernelView& view, const KernelBlock& block) {
  return test_block<FourLanes>(view, block);
}

}  // namespace skulk
