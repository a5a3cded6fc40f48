#pragma once

// Four floats that are worked on at once: by SSE2, WebAssembly SIMD or whatever else the compiler has. Each function
// is always inlined, so that a copy that was compiled for AVX2 cannot be the one that the linker keeps.
namespace skulk {

using Lanes = float __attribute__((vector_size(16)));
using LaneMask = int __attribute__((vector_size(16)));
inline constexpr unsigned lane_count = 4;

[[gnu::always_inline]] inline Lanes all_lanes(double value) {
  const auto rounded = static_cast<float>(value);
  return Lanes{rounded, rounded, rounded, rounded};
}

#ifdef __SSE2__
[[gnu::always_inline]] inline Lanes least(Lanes a, Lanes b) { return __builtin_ia32_minps(a, b); }
[[gnu::always_inline]] inline Lanes most(Lanes a, Lanes b) { return __builtin_ia32_maxps(a, b); }
/// A bit for each lane that is true.
[[gnu::always_inline]] inline unsigned bits_of(LaneMask mask) {
  return static_cast<unsigned>(__builtin_ia32_movmskps(reinterpret_cast<Lanes>(mask)));
}
#else
[[gnu::always_inline]] inline Lanes least(Lanes a, Lanes b) { return a < b ? a : b; }
[[gnu::always_inline]] inline Lanes most(Lanes a, Lanes b) { return a > b ? a : b; }
[[gnu::always_inline]] inline unsigned bits_of(LaneMask mask) {
  return static_cast<unsigned>((mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8));
}
#endif

/// Each lane of `value`, negated where that of `sign` is negative.
[[gnu::always_inline]] inline Lanes flipped_by(Lanes value, Lanes sign) {
  const auto sign_bits = reinterpret_cast<LaneMask>(sign) & reinterpret_cast<LaneMask>(all_lanes(-0.0));
  return reinterpret_cast<Lanes>(reinterpret_cast<LaneMask>(value) ^ sign_bits);
}

/// Clears the lowest bit, and gives its lane.
[[gnu::always_inline]] inline unsigned take_lane(unsigned& bits) {
  const auto lane = static_cast<unsigned>(__builtin_ctz(bits));
  bits &= bits - 1;
  return lane;
}

/// Four vectors.
struct Lanes3 {
  Lanes x;
  Lanes y;
  Lanes z;
};

/// The vector in the first three lanes, four times.
[[gnu::always_inline]] inline Lanes3 each_spread(Lanes a) {
  return {Lanes{a[0], a[0], a[0], a[0]}, Lanes{a[1], a[1], a[1], a[1]}, Lanes{a[2], a[2], a[2], a[2]}};
}
[[gnu::always_inline]] inline Lanes3 operator-(const Lanes3& a, const Lanes3& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
[[gnu::always_inline]] inline Lanes dot(const Lanes3& a, const Lanes3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
[[gnu::always_inline]] inline Lanes3 cross(const Lanes3& a, const Lanes3& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

}  // namespace skulk
