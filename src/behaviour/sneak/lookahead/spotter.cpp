#include "behaviour/sneak/lookahead/spotter.h"

#include <algorithm>
#include <bit>

#include "world/point_sites.h"

namespace skulk {

Spotter::Shape Spotter::shape_of(double view_angle) {
  constexpr std::array<double, cone_count> margins{7, 40, 40, 180};  // Degrees on each side.
  Shape shape{};
  for (int sector = 0; sector < 2 * sector_count; ++sector) {
    const double aside = std::min(sector % sector_count, sector_count - sector % sector_count) * 360.0 / sector_count;
    for (int cone = 0; cone < cone_count; ++cone)
      shape[sector][cone] = aside <= view_angle / 2 + margins[cone] ? ~0U : 0;
  }
  return shape;
}

void Spotter::begin(const Rival& rival, std::span<const Gate> gates, std::span<const std::uint8_t> shown) {
  gates_ = gates;
  shown_ = shown;
  const double margin = map_.margin();
  const bool has_sides = !def_.senses.plain && !rival.camera;
  shape_ = shape_of(rival.view_angle);
  if (has_sides) side_shape_ = shape_of(def_.senses.side_angle);
  reach_ = map_.as_sightline(rival.view_range + margin);
  keenness_ = static_cast<float>(reach_) / static_cast<float>(map_.as_sightline(def_.guard.view_range + margin));
  side_reach_ = has_sides ? map_.as_sightline(def_.senses.side_range * rival.view_range + margin) : 0;
  elbow_room_ = rival.camera ? 0 : map_.as_sightline(def_.body.radius + def_.guard.radius + 0.45 * map_.spacing());
}

/// A view from outside that takes in any of the first `count` perches has some of them on its fringe,
/// or else takes in them all.
bool Spotter::may_see(Index node, Index count) const {
  const std::vector<Vec3>& positions = map_.waypoints.positions;
  if (environs_.perch_of(node) < count ||
      squared(positions[node] - positions[environs_.nodes[0]]) <= squared(map_.sight_range))
    return true;
  const auto lines = map_.fringes[node];
  return std::any_of(lines.begin(), lines.end(),
                     [&](const Sightline& line) { return environs_.perch_of(line.node) < count; });
}

void Spotter::mark_lines(std::span<const Sightline> lines, int reach, const Rose& rose, Peril cones,
                         Peril* perils) const {
  const Index spare = environs_.size();
  if (gates_.empty() && shown_.empty() && reach == Sightline::farthest) {
    for (const Sightline& line : lines)
      perils[std::min<Index>(environs_.perch_of(line.node), spare)] |= rose[sector_of(line.bearing)] & cones;
    return;
  }
  for (const Sightline& line : lines) {
    if (line.distance > reach) return;
    const Perch perch = environs_.perch_of(line.node);
    if (perch >= spare ||
        (!shown_.empty() && static_cast<float>(line.distance) > keenness_ * static_cast<float>(shown_[perch])))
      continue;
    if (line.door == Sightline::no_door || gates_[line.door] == Gate::open)
      perils[perch] |= rose[sector_of(line.bearing)] & cones;
  }
}

Index Spotter::mark(const std::array<Future, future_count>& futures, Index count, Peril* perils) {
  constexpr Peril all_cones{~0U, ~0U, ~0U, ~0U};
  constexpr Peril wary_cones{0, 0, ~0U, ~0U};
  Index work = future_count / 2;
  for (std::uint32_t left = ~0U; left != 0;) {
    const Index node = futures[static_cast<Index>(std::countr_zero(left))].node;
    std::uint32_t here = 0;
    each_slot(left, [&](Index future) { here |= static_cast<std::uint32_t>(futures[future].node == node) << future; });
    left &= ~here;
    work += 5;
    if (!may_see(node, count)) continue;

    const auto rose_of = [&](const Shape& shape) {
      Rose rose{};
      for (std::uint32_t rest = here; rest != 0; work += 2) {
        const int facing = sector_of(futures[static_cast<Index>(std::countr_zero(rest))].heading);
        std::uint32_t alike = 0;
        each_slot(rest, [&](Index future) {
          alike |= static_cast<std::uint32_t>(sector_of(futures[future].heading) == facing) << future;
        });
        rest &= ~alike;
        for (int sector = 0; sector < sector_count; ++sector)
          rose[sector] |= shape[sector + sector_count - facing] & alike;
      }
      return rose;
    };
    const auto lines = map_.sightlines[node];
    const Rose rose = rose_of(shape_);
    mark_lines(lines, reach_, rose, all_cones, perils);
    mark_lines(map_.fringes[node], reach_, rose, wary_cones, perils);
    if (side_reach_ > 0) mark_lines(lines, side_reach_, rose_of(side_shape_), all_cones, perils);
    for (auto line = lines.begin(); line != lines.end() && line->distance < elbow_room_; ++line)
      perils[std::min<Index>(environs_.perch_of(line->node), environs_.size())] |= here;
    work += count_of(lines) / 5;
  }
  return work;
}

}  // namespace skulk
