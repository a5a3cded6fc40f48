#include "without_avx2.h"

#include <array>

#include "must.h"
#include "skulk/director.h"

namespace skulk::golden {

#ifdef SKULK_AVX2
/// What the compiler's own library found out about the processor, and `__builtin_cpu_supports` reads. Its layout is
/// part of the ABI of GCC and Clang.
extern std::array<unsigned, 4> processor_model asm("__cpu_model");
#endif

void hide_avx2() {
#ifdef SKULK_AVX2
  constexpr unsigned avx2_bit = 1U << 10U;
  processor_model[3] &= ~avx2_bit;
#endif
  if (vector_path() == "avx2") give_up("AVX2 could not be hidden");
}

}  // namespace skulk::golden
