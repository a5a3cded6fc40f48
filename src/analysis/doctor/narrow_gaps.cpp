#include <algorithm>
#include <cstdio>

#include "analysis/doctor/examination.h"
#include "analysis/doctor/parting_narrows.h"
#include "analysis/doctor/passages.h"
#include "bake/tiles/tiling.h"
#include "core/failure.h"
#include "geometry/clearance.h"
#include "geometry/locate.h"

namespace skulk {
namespace {

/// A gap in the world's own coordinates.
struct NarrowGap {
  Vec3 middle;
  double width = 0;
  std::array<Vec3, 2> ends{};
  std::array<const Facet*, 2> facets{};  // In 3D. Null at a drop.
  bool strip = false;                    // It has a drop on both sides, and the first facet is its own floor.
};

/// `sides` are the objects at its two ends, and are empty where there is none.
Finding gap_finding(const Examination& examined, const NarrowGap& gap, const std::array<std::string, 2>& sides) {
  const Frame& frame = examined.data.frame;
  std::array<char, 32> width{};
  std::snprintf(width.data(), width.size(), examined.data.flat() ? "%.3f" : "about %.2f", gap.width);
  Finding finding{.kind = FindingKind::gap,
                  .message = "a gap at " + examined.shown(gap.middle) + " is " + width.data() +
                             " m wide, too narrow for a body of radius " + text(examined.body.radius) + " m",
                  .position = frame.outward(gap.middle),
                  .measure = gap.width,
                  .span = Segment{frame.outward(gap.ends[0]), frame.outward(gap.ends[1])}};
  if (gap.width >= 2 * examined.body.radius) finding.message += " with this --cell";
  for (const std::string& side : sides)
    if (!side.empty() && (finding.sources.empty() || finding.sources[0] != side)) finding.sources.push_back(side);
  if (finding.sources.empty()) return finding;
  if (gap.strip)
    finding.message += "; it is a strip of " + sides[0] + " with no wall on either side";
  else if (sides[0] == sides[1])
    finding.message += "; it has " + sides[0] + " on both sides";
  else
    finding.message += "; it is between " + list_in_words(finding.sources) +
                       (finding.sources.size() == 1 ? " and the floor's edge" : "");
  return finding;
}

/// The world's gaps, less the mouths of notches that are smaller than the body.
std::vector<Gap> gaps_of_passages(const Examination& examined) {
  const Mesh& floor = *examined.data.floor;
  const double diameter = 2 * examined.body.radius;
  std::vector<Gap> gaps = examined.world.gaps(diameter);
  if (gaps.empty()) return gaps;
  const std::vector<Narrow> passages = find_passages(floor, diameter, squared(diameter));
  std::vector<Vec2> middles;
  middles.reserve(passages.size());
  for (const auto& [vertex, across] : passages) middles.push_back(floor.points[vertex] + across * 0.5);
  const Buckets buckets = bucket_points(middles);
  std::erase_if(gaps, [&](const Gap& gap) {
    const Vec3 middle = examined.data.frame.inward(gap.position);
    const Box near = box_around(plan(middle), 0.51 * std::max(gap.width, 0.5));  // A gap may be several narrows.
    bool leads_on = false;
    buckets.within(near, [&](Index passage) {
      const auto& [vertex, across] = passages[passage];
      leads_on = leads_on || (near.contains(middles[passage]) && floor.heights[vertex] == middle.z &&
                              std::abs(length(across) - gap.width) < 1e-3);
    });
    return !leads_on;
  });
  return gaps;
}

void examine_flat_gaps(const Examination& examined, Diagnosis& diagnosis) {
  const Mesh& floor = *examined.data.floor;
  std::vector<Gap> listed = diagnosis.gaps = gaps_of_passages(examined);
  diagnosis.shorten(FindingKind::gap, listed);
  std::vector<Beam> pending;
  const auto nearest_wall = [&](Vec3 point, double limit) {
    const Place place = snap(floor, point, limit, 0);
    return place.valid() ? raised(find_clearance(floor, place, limit, pending).wall, point.z) : point;
  };
  std::vector<NarrowGap> gaps;
  std::vector<Vec3> ends;
  for (const auto& [position, width] : listed) {
    const Vec3 middle = examined.data.frame.inward(position);
    const Vec3 first = nearest_wall(middle, width);
    const Vec3 second = nearest_wall(between(middle, first, -0.9), width);
    gaps.push_back({middle, width, {first, second}});
    ends.insert(ends.end(), {first, second});
  }
  const auto objects = examined.objects.bordering(ends);
  for (std::size_t gap = 0; gap < gaps.size(); ++gap) {
    const auto [first, second] = std::minmax(objects[2 * gap], objects[2 * gap + 1]);
    diagnosis.findings.push_back(
        gap_finding(examined, gaps[gap], {examined.objects.name(first), examined.objects.name(second)}));
  }
}

/// The floor's edge is only right to a cell, so where there are walls, the width is taken between them.
NarrowGap measured_gap(const Examination& examined, const Segment& line) {
  const Body& body = examined.body;
  NarrowGap gap{between(line.from, line.to, 0.5), distance(line.from, line.to), {line.from, line.to}};
  const Vec3 across = unit(line.to - line.from);
  const double cell = examined.data.tiling->cell;
  const Vec3 reach = across * (gap.width / 2 + 2 * cell);
  const auto facing = [&](const Contact& wall) {
    return std::abs(dot(unit(plan(wall.facet->normal())), plan(across)));
  };
  double least = infinity;
  for (const double rise : {std::min(body.step_height + 0.05, body.height), 0.95 * body.height}) {
    // The line may just miss the corners of a doorway, so look before and behind it too.
    for (const double shift : {0.0, -0.5, 0.5, -1.5, 1.5}) {
      const Vec3 eye = gap.middle + raised(left_of(plan(across)) * (shift * cell), rise);
      const auto first = examined.data.solids.cast(eye, eye - reach, blocks_bodies);
      const auto second = examined.data.solids.cast(eye, eye + reach, blocks_bodies);
      if (first && least == infinity) gap.facets[0] = first->facet;
      if (second && least == infinity) gap.facets[1] = second->facet;
      if (!first || !second || distance(first->point, second->point) >= least) continue;
      least = distance(first->point, second->point);
      gap.width = least * std::max(facing(*first), facing(*second));
      gap.facets = {first->facet, second->facet};
    }
  }
  gap.strip = gap.facets[0] == nullptr && gap.facets[1] == nullptr;
  if (gap.strip) gap.facets[0] = examined.objects.facet_under(gap.middle);
  return gap;
}

void examine_uneven_gaps(const Examination& examined, Diagnosis& diagnosis) {
  if (!examined.walker || examined.body.radius == 0) return;
  std::vector<NarrowGap> gaps;
  for (const Segment& line : parting_narrows(*examined.walker, 2 * (examined.body.radius + examined.data.tiling->cell)))
    gaps.push_back(measured_gap(examined, line));
  std::stable_sort(gaps.begin(), gaps.end(), [](const NarrowGap& a, const NarrowGap& b) { return a.width < b.width; });
  for (const NarrowGap& gap : gaps) diagnosis.gaps.push_back({examined.data.frame.outward(gap.middle), gap.width});
  diagnosis.shorten(FindingKind::gap, gaps);
  std::vector<const Facet*> facets;
  for (const NarrowGap& gap : gaps) facets.insert(facets.end(), gap.facets.begin(), gap.facets.end());
  const std::vector<std::string> names = examined.objects.owning(facets);
  for (std::size_t gap = 0; gap < gaps.size(); ++gap)
    diagnosis.findings.push_back(gap_finding(examined, gaps[gap], {names[2 * gap], names[2 * gap + 1]}));
}

}  // namespace

void examine_gaps(const Examination& examined, Diagnosis& diagnosis) {
  (examined.data.flat() ? examine_flat_gaps : examine_uneven_gaps)(examined, diagnosis);
}

}  // namespace skulk
