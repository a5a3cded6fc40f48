#pragma once

namespace skulk {

/// Whether this build has AVX2 code and this processor runs it. Counting bits in one instruction comes with it.
inline bool has_avx2() {
#ifdef SKULK_AVX2
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
#else
  return false;
#endif
}

}  // namespace skulk
