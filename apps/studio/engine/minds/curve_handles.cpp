#include "engine/minds/curve_handles.h"

#include <algorithm>
#include <cmath>

#include "behaviour/utility/curves.h"

namespace skulk::studio {
namespace {

constexpr double logit_shoulder = 0.85;  // The x at which a logit's steepness is held.
constexpr double narrowest_arm = 0.05;   // Of x, between two handles, below which a slope would be wild.

/// To hundredths, or to another power of ten.
double tidied(double value, double digits = 2) {
  const double scale = std::pow(10.0, std::abs(digits));
  return digits < 0 ? std::round(value / scale) * scale : std::round(value * scale) / scale;
}

double shoulder_log(const Curve& curve) {
  return std::log(logit_shoulder / (1 - logit_shoulder)) / std::log(curve.shape);
}

/// What a polynomial with a slope of 1 gains from its vertex to x = 1.
double arm_height(const Curve& curve) { return std::pow(1 - curve.shift, curve.shape); }

/// With x for the input.
std::vector<CurveHandle> curve_handles(const Curve& curve) {
  const auto [kind, slope, shape, rise, shift, threshold, above] = curve;
  switch (kind) {
    case CurveKind::linear:
      return {{"start", 0, rise - slope * shift, false, true}, {"end", 1, rise + slope * (1 - shift), false, true}};
    case CurveKind::polynomial: {
      std::vector<CurveHandle> handles{{"vertex", shift, rise, true, true}};
      if (shift > 1 - narrowest_arm) return handles;
      const double height = slope * arm_height(curve);
      // A power that is not whole would take away the arm to the left of the vertex.
      if (shift <= 0) handles.push_back({"bend", (1 + shift) / 2, rise + height * std::pow(0.5, shape), false, true});
      handles.push_back({"end", 1, rise + height, false, true});
      return handles;
    }
    case CurveKind::logit:
      return {{"middle", 0.5, rise * slope, false, true},
              {"shoulder", logit_shoulder, rise * slope + shoulder_log(curve) * slope / 10, false, true}};
    case CurveKind::sine:
      return {{"middle", shift, rise + 0.5, true, true},
              {"crest", shift + 0.25 / slope, rise + 0.5 + shape / 2, true, true}};
    case CurveKind::boolean:
      return {{"threshold", threshold, 0.5, true, false}};
  }
  return {};
}

void move_on_line(Curve& curve, std::string_view handle, double y) {
  const std::vector<CurveHandle> ends = curve_handles(curve);
  const double start = handle == "start" ? y : ends[0].score;
  curve.slope = tidied((handle == "end" ? y : ends[1].score) - start);
  curve.rise = tidied(start + curve.slope * curve.shift);
}

void move_on_power(Curve& curve, std::string_view handle, double x, double y) {
  if (handle == "vertex") {
    curve.shift = tidied(x);
    curve.rise = tidied(y);
    return;
  }
  const double height = handle == "end" ? y - curve.rise : curve.slope * arm_height(curve);
  if (handle == "bend") curve.shape = tidied(-std::log2(std::clamp((y - curve.rise) / height, 0.004, 0.95)));
  curve.slope = tidied(height / arm_height(curve));
}

void move_on_logit(Curve& curve, std::string_view handle, double y) {
  const double middle = handle == "middle" ? y : curve.rise * curve.slope;
  if (handle == "shoulder") curve.slope = tidied((y - middle) * 10 / shoulder_log(curve));
  curve.rise = tidied(middle / curve.slope, 3);
}

void move_on_sine(Curve& curve, std::string_view handle, double x, double y) {
  if (handle == "middle") {
    curve.shift = tidied(x);
    curve.rise = tidied(y - 0.5);
    return;
  }
  const double arm = x - curve.shift;
  curve.slope = tidied(0.25 / std::copysign(std::max(std::abs(arm), narrowest_arm), arm));
  curve.shape = tidied(2 * (y - curve.rise - 0.5));
}

}  // namespace

std::vector<CurveHandle> handles_of(const Axis& axis) {
  std::vector<CurveHandle> handles{{"from", axis.from, 0, true, false}, {"to", axis.to, 0, true, false}};
  for (CurveHandle handle : curve_handles(axis.curve)) {
    handle.input = axis.from + handle.input * (axis.to - axis.from);
    if (std::isfinite(handle.input + handle.score)) handles.push_back(handle);
  }
  return handles;
}

Axis with_handle_at(const Axis& axis, std::string_view handle, double input, double score) {
  Axis moved = axis;
  const double x = (input - axis.from) / (axis.to - axis.from);
  if (handle == "from" || handle == "to") {
    const double digits = 2 - std::floor(std::log10(2 * std::abs(axis.to - axis.from)));
    (handle == "from" ? moved.from : moved.to) = tidied(input, digits);
  } else if (axis.curve.kind == CurveKind::linear) {
    move_on_line(moved.curve, handle, score);
  } else if (axis.curve.kind == CurveKind::polynomial) {
    move_on_power(moved.curve, handle, x, score);
  } else if (axis.curve.kind == CurveKind::logit) {
    move_on_logit(moved.curve, handle, score);
  } else if (axis.curve.kind == CurveKind::sine) {
    move_on_sine(moved.curve, handle, x, score);
  } else {
    moved.curve.threshold = tidied(std::clamp(x, 0.0, 1.0));
  }
  return check_axis(moved) ? moved : axis;
}

}  // namespace skulk::studio
