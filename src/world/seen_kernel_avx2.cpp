#include "world/seen_kernel.h"

namespace skulk {
namespace {

struct EightLanes {
  using Floats = float __attribute__((vector_size(32)));
  using Mask = int __attribute__((vector_size(32)));
  static constexpr unsigned width = 8;

  static unsigned signs(Mask mask) {
    return static_cast<unsigned>(__builtin_ia32_movmskps256(reinterpret_cast<Floats>(mask)));
  }
};

}  // namespace

std::uint64_t test_block_avx2(const KernelView& view, const KernelBlock& block) {
  return test_block<EightLanes>(view, block);
}

}  // namespace skulk
