#include "behaviour/utility/curves.h"

#include <cmath>

#include "core/failure.h"
#include "core/processor.h"
#include "geometry/lanes.h"

namespace skulk {
namespace {

struct FourScores {
  using Floats = Lanes;
  using Mask = LaneMask;
  using Doubles = double __attribute__((vector_size(32)));
  static constexpr unsigned width = lane_count;

  static Floats lower(Floats a, Floats b) { return least(a, b); }
  static Floats higher(Floats a, Floats b) { return most(a, b); }
  static unsigned signs(Mask mask) { return bits_of(mask); }
};

void shape_as_power(double exponent, KernelAxis& ready) {
  constexpr double most_multiplied = 16;  // With any shift that is allowed, such a power still fits in a float.
  const bool whole = exponent == std::floor(exponent);
  if (ready.rate == 0) {
    ready.offset += ready.gain;
    ready.gain = 0;
  } else if (whole && exponent > 0 && exponent <= most_multiplied) {
    ready.times = static_cast<int>(exponent);
  } else {
    ready.form = KernelAxis::Form::power;
    if (whole) ready.sign_below = std::fmod(exponent, 2) == 0 ? 1 : -1;
  }
}

}  // namespace

std::uint64_t weigh_block_baseline(const KernelAxis& axis, const double* inputs, float* products, std::uint64_t live,
                                   float least) {
  return CurveLanes<FourScores>::weigh(axis, inputs, products, live, least);
}

WeighBlock best_weigh_block() {
#ifdef SKULK_AVX2
  if (has_avx2()) return weigh_block_avx2;
#endif
  return weigh_block_baseline;
}

Result<void> check_axis(const Axis& axis) {
  const Curve& curve = axis.curve;
  if (static_cast<std::size_t>(curve.kind) >= curve_names.size()) return failure("its curve is of no known kind");
  auto within = check_limits({{"from", axis.from, -1e12, 1e12},
                              {"to", axis.to, -1e12, 1e12},
                              {"slope", curve.slope, -1e6, 1e6},
                              {"shape", curve.shape, -1e6, 1e6},
                              {"rise", curve.rise, -1e6, 1e6},
                              {"shift", curve.shift, -100, 100},
                              {"threshold", curve.threshold, 0, 1}});
  if (!within) return within;
  if (std::abs(axis.to - axis.from) < 1e-12)
    return failure("from and to are both " + text(axis.from) + ", but must differ");
  if (curve.kind == CurveKind::logit && (curve.shape < 1e-6 || (curve.shape > 0.999 && curve.shape < 1.001)))
    return failure("shape is " + text(curve.shape) +
                   ", but a logit's is the base of a logarithm, so it must be above 0 and not 1; try 2.718");
  return {};
}

KernelAxis kernel_axis(const Axis& axis) {
  const Curve& curve = axis.curve;
  KernelAxis ready{.from = axis.from,
                   .per_unit = 1 / (axis.to - axis.from),
                   .rate = static_cast<float>(curve.shape),
                   .shift = static_cast<float>(curve.shift),
                   .gain = static_cast<float>(curve.slope),
                   .offset = static_cast<float>(curve.rise)};
  if (curve.kind == CurveKind::polynomial) {
    shape_as_power(curve.shape, ready);
  } else if (curve.kind == CurveKind::logit) {
    ready.form = KernelAxis::Form::logit;
    ready.gain = static_cast<float>(curve.slope / 10 / CurveLanes<FourScores>::log2_of(all_lanes(curve.shape))[0]);
    ready.offset = static_cast<float>(curve.rise * curve.slope);
  } else if (curve.kind == CurveKind::sine) {
    ready.form = KernelAxis::Form::sine;
    ready.rate = static_cast<float>(curve.slope);
    ready.gain = static_cast<float>(curve.shape / 2);
    ready.offset = static_cast<float>(curve.rise + 0.5);
  } else if (curve.kind == CurveKind::boolean) {
    ready.form = KernelAxis::Form::step;
    ready.shift = static_cast<float>(curve.threshold);
    ready.gain = curve.above ? 1 : -1;
    ready.offset = curve.above ? 0 : 1;
  }
  return ready;
}

float score_of(const KernelAxis& axis, double input) {
  const std::array<double, lane_count> inputs = {input, input, input, input};
  std::array<float, lane_count> products = {1, 1, 1, 1};
  weigh_block_baseline(axis, inputs.data(), products.data(), 1, 0);
  return products[0];
}

double Curve::at(double input) const {
  const Axis axis{.curve = *this};
  return check_axis(axis) ? score_of(kernel_axis(axis), input) : 0;
}

}  // namespace skulk
