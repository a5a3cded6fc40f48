#include "core/angles.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace skulk {
namespace {

template <std::size_t count>
double polynomial(const std::array<double, count>& highest_first, double x) {
  double sum = 0;
  for (const double coefficient : highest_first) sum = sum * x + coefficient;
  return sum;
}

// Taylor series in the square of the angle.
constexpr std::array<double, 8> sine_terms = {-1 / 1307674368000.0, 1 / 6227020800.0, -1 / 39916800.0, 1 / 362880.0,
                                              -1 / 5040.0,          1 / 120.0,        -1 / 6.0,        1};
constexpr std::array<double, 9> cosine_terms = {1 / 20922789888000.0,
                                                -1 / 87178291200.0,
                                                1 / 479001600.0,
                                                -1 / 3628800.0,
                                                1 / 40320.0,
                                                -1 / 720.0,
                                                1 / 24.0,
                                                -1 / 2.0,
                                                1};
constexpr std::array<double, 8> arc_tangent_terms = {-1 / 15.0, 1 / 13.0, -1 / 11.0, 1 / 9.0,
                                                     -1 / 7.0,  1 / 5.0,  -1 / 3.0,  1};

}  // namespace

Vec2 direction(double degrees) {
  const double angle = wrapped(degrees);
  const int quarters = static_cast<int>(angle / 90 + 2.5) - 2;  // -2 to 2, leaving at most 45°
  const double rest = (angle - 90 * quarters) * radians_per_degree;
  const double sine = rest * polynomial(sine_terms, rest * rest);
  const double cosine = polynomial(cosine_terms, rest * rest);
  if (quarters == 0) return {cosine, sine};
  if (quarters == 1) return {-sine, cosine};
  return quarters == -1 ? Vec2{sine, -cosine} : Vec2{-cosine, -sine};
}

double bearing(Vec2 vector) {
  const double larger = std::max(std::abs(vector.x), std::abs(vector.y));
  const double smaller = std::min(std::abs(vector.x), std::abs(vector.y));
  if (larger == 0) return 0;
  // Measure from the nearest of 0°, 22.5° and 45°, so that the series needs few terms.
  constexpr std::array<double, 3> tangents = {0, 0.41421356237309504880, 1};
  const int nearest = (smaller > 0.1989 * larger ? 1 : 0) + (smaller > 0.6682 * larger ? 1 : 0);
  const double rest = (smaller - larger * tangents[nearest]) / (larger + smaller * tangents[nearest]);
  double angle = 22.5 * nearest + rest * polynomial(arc_tangent_terms, rest * rest) * (180 / pi);
  if (std::abs(vector.y) > std::abs(vector.x)) angle = 90 - angle;
  if (vector.x < 0) angle = 180 - angle;
  return vector.y < 0 ? -angle : angle;
}

}  // namespace skulk
