#include "geometry/ray_kernel.h"

namespace skulk {
namespace {

/// The numbers of the bits that are set in a byte, four bits for each, lowest first.
struct Packing {
  std::uint32_t lanes = 0;
};

constexpr std::array<Packing, 256> packings = [] {
  std::array<Packing, 256> table{};
  for (unsigned bits = 0; bits < table.size(); ++bits)
    for (unsigned lane = node_width; lane-- > 0;)
      if ((bits >> lane & 1U) != 0) table[bits].lanes = table[bits].lanes << 4U | lane;
  return table;
}();

struct EightLanes {
  using Floats = float __attribute__((vector_size(32)));
  using Mask = int __attribute__((vector_size(32)));
  static constexpr unsigned width = 8;

  static Floats spread(float value) { return Floats{value, value, value, value, value, value, value, value}; }
  static Floats lower(Floats a, Floats b) { return __builtin_ia32_minps256(a, b); }
  static Floats higher(Floats a, Floats b) { return __builtin_ia32_maxps256(a, b); }
  static unsigned bits(Mask mask) {
    return static_cast<unsigned>(__builtin_ia32_movmskps256(reinterpret_cast<Floats>(mask)));
  }
  /// It writes all eight slots.
  static std::uint32_t* push(std::uint32_t* top, const std::uint32_t* children, unsigned lanes) {
    Mask all;
    std::memcpy(&all, children, sizeof all);
    const Mask order = (Mask{} + static_cast<int>(packings[lanes].lanes)) >> Mask{0, 4, 8, 12, 16, 20, 24, 28};
    const Mask packed = __builtin_ia32_permvarsi256(all, order);
    std::memcpy(top, &packed, sizeof packed);
    return top + __builtin_popcount(lanes);
  }
};

}  // namespace

template <RayMode mode>
bool trace_ray_avx2(const KernelRay& ray) {
  return trace_ray<EightLanes, mode>(ray);
}

template bool trace_ray_avx2<RayMode::any>(const KernelRay& ray);
template bool trace_ray_avx2<RayMode::first>(const KernelRay& ray);
template bool trace_ray_avx2<RayMode::swept>(const KernelRay& ray);

}  // namespace skulk
