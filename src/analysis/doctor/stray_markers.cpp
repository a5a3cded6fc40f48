#include <algorithm>

#include "analysis/doctor/examination.h"
#include "core/failure.h"
#include "formats/text.h"
#include "geometry/locate.h"

namespace skulk {
namespace {

/// Whether a body is meant to stand on it.
bool is_stood_on(const Marker& marker) {
  const std::string words = lower_case(marker.kind.empty() ? marker.name : marker.kind);
  return words.find("spawn") != std::string::npos || words == "start" || words == "goal";
}

/// The floor that a marker would be moved to, were it at a point of the level. A camera's marker is its lens, which may
/// be up to 10 m above the floor.
std::optional<Vec3> floor_for_marker(const Examination& examined, const Marker& marker, Vec3 point) {
  const Vec3 up = examined.data.frame.turned({0, 0, 1});
  for (int drop = 0; drop <= (marker.kind == "camera" ? 9 : 0); ++drop)
    if (const auto floor = examined.world.nearest_floor(point - up * drop)) return floor;
  return std::nullopt;
}

/// Metres from a point of the level to the marker's floor as seen from above; infinite if it has none.
double marker_miss(const Examination& examined, const Marker& marker, Vec3 point) {
  const auto floor = floor_for_marker(examined, marker, point);
  return floor ? length(plan(examined.data.frame.turned(*floor - point))) : infinity;
}

/// A switch may be set in a wall, but a spawn may not.
double allowed_miss(const Examination& examined, const Marker& marker) {
  if (!is_stood_on(marker)) return 0.99 * snap_distance;
  return examined.data.flat() ? 0.1 : 0.3;
}

/// A way in which two tools may disagree about axes: a point's new x, y and z, before `shift` is added.
struct AxisMixUp {
  std::string words;
  std::array<Vec3, 3> rows;
  Vec3 shift{};

  Vec3 undone(Vec3 point) const { return Vec3{dot(rows[0], point), dot(rows[1], point), dot(rows[2], point)} + shift; }
};

std::vector<AxisMixUp> axis_mix_ups(const Examination& examined) {
  constexpr Vec3 x{1, 0, 0};
  constexpr Vec3 y{0, 1, 0};
  constexpr Vec3 z{0, 0, 1};
  std::vector<AxisMixUp> mix_ups{{"y negated", {x, y * -1, z}},
                                 {"z negated", {x, y, z * -1}},
                                 {"x negated", {x * -1, y, z}},
                                 {"y and z swapped", {x, z, y}},
                                 {"(x, y, z) written as (x, z, -y)", {x, z, y * -1}},
                                 {"(x, y, z) written as (x, -z, y)", {x, z * -1, y}},
                                 {"x and y swapped", {y, x, z}},
                                 {"x and z swapped", {z, y, x}}};
  // A page that is counted from its other edge. Two markers would too often land on floor by chance.
  if (examined.level.markers.size() < 3) return mix_ups;
  const auto [low, high] = examined.world.bounds();
  const bool y_up = examined.level.up == Up::y;
  const Vec3 axis = y_up ? z : y;
  const char* name = y_up ? "z" : "y";
  for (const double sum : {dot(low + high, axis), dot(high, axis)})
    mix_ups.push_back({std::string(name) + " mirrored, as " + text(std::round(sum * 100) / 100) + " - " + name,
                       {x, y_up ? y : y * -1, y_up ? z * -1 : z},
                       axis * sum});
  return mix_ups;
}

/// `lost` are the markers with no floor near them.
void examine_marker_axes(const Examination& examined, const std::vector<std::size_t>& lost, Diagnosis& diagnosis) {
  constexpr std::size_t most_tried = 200;
  const std::vector<Marker>& markers = examined.level.markers;
  if (lost.size() < 2 || 2 * lost.size() <= markers.size()) return;
  std::string best;
  double best_share = 0.85;
  for (const AxisMixUp& mix_up : axis_mix_ups(examined)) {
    double tried = 0;
    double placed = 0;
    for (std::size_t index = 0; index < markers.size(); index += markers.size() / most_tried + 1) {
      const Marker& marker = markers[index];
      ++tried;
      if (marker_miss(examined, marker, mix_up.undone(marker.position)) <= allowed_miss(examined, marker)) ++placed;
    }
    if (placed / tried <= best_share) continue;
    best_share = placed / tried;
    best = mix_up.words;
  }
  if (best.empty()) return;
  const Vec3 position = markers[lost.front()].position;
  const std::string source = examined.objects.marker(lost.front());
  diagnosis.findings.push_back({FindingKind::axis,
                                std::to_string(lost.size()) + " of " + std::to_string(markers.size()) +
                                    " markers are off the floor, such as " + source + " at " +
                                    point_in_words(position, examined.level) + ", but " +
                                    (best_share == 1 ? "all" : "nearly all") + " would be on it with " + best +
                                    ". Their axes are probably not the level's",
                                position,
                                {source}});
}

}  // namespace

void examine_markers(const Examination& examined, Diagnosis& diagnosis) {
  const std::vector<Marker>& markers = examined.level.markers;
  const Mesh& floor = *examined.data.floor;
  std::vector<std::pair<std::size_t, double>> strays;  // With the metres that each misses by.
  std::vector<std::size_t> lost;
  for (std::size_t index = 0; index < markers.size(); ++index) {
    const double miss = marker_miss(examined, markers[index], markers[index].position);
    if (miss > allowed_miss(examined, markers[index])) strays.emplace_back(index, miss);
    if (miss == infinity) lost.push_back(index);
  }
  examine_marker_axes(examined, lost, diagnosis);
  std::stable_sort(strays.begin(), strays.end(), [](const auto& a, const auto& b) { return a.second > b.second; });
  diagnosis.shorten(FindingKind::marker, strays);
  std::vector<Vec3> points;
  points.reserve(strays.size());
  for (const auto& stray : strays) points.push_back(examined.data.frame.inward(markers[stray.first].position));
  const std::vector<std::string> walls = examined.objects.enclosing(points);
  for (std::size_t stray = 0; stray < strays.size(); ++stray) {
    const auto [index, miss] = strays[stray];
    const Vec3 position = markers[index].position;
    Finding finding{FindingKind::marker, "", position, {examined.objects.marker(index)}};
    finding.message = finding.sources[0] + " at " + point_in_words(position, examined.level) + " is " +
                      (miss == infinity ? "more than " + text(snap_distance) : text(std::round(miss * 100) / 100)) +
                      " m off the floor";
    if (!walls[stray].empty()) {
      finding.message += ", inside " + walls[stray];
      finding.sources.push_back(walls[stray]);
    } else if (const Place under = snap(floor, points[stray], 0, 1e6); under.valid()) {
      finding.message += ", which is under it at " + examined.shown(floor.position(under));
    }
    diagnosis.findings.push_back(std::move(finding));
  }
}

}  // namespace skulk
