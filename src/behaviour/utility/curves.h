#pragma once

#include <array>
#include <string_view>

#include "behaviour/utility/curve_kernel.h"
#include "skulk/mind.h"

namespace skulk {

inline constexpr std::array<std::string_view, 5> curve_names = {"linear", "polynomial", "logit", "sine", "boolean"};

/// Names the first number that is out of range, or that makes the curve impossible.
Result<void> check_axis(const Axis& axis);
/// The axis must have passed `check_axis`.
KernelAxis kernel_axis(const Axis& axis);
float score_of(const KernelAxis& axis, double input);

using WeighBlock = decltype(&weigh_block_baseline);
/// The fastest that this processor runs.
WeighBlock best_weigh_block();

/// What makes up for the number of axes: a product gains this share of what it lacks, times itself.
inline double make_up_share(std::size_t axes) { return axes == 0 ? 0 : 1 - 1 / static_cast<double>(axes); }
inline double made_up(double product, double share) { return product + (1 - product) * share * product; }

}  // namespace skulk
