#include "world/regions.h"

#include <algorithm>
#include <utility>

#include "core/failure.h"

namespace skulk {

Regions::Regions(std::vector<Region> regions, Vec2 origin, bool flat)
    : regions_(std::move(regions)), origin_(origin), flat_(flat) {
  for (const Region& region : regions_) {
    if (region.importance != 1) weighted_.push_back(count_of(boxes_));
    Box& box = boxes_.emplace_back();
    for (const Vec2 point : region.outline.points) box.add(point);
  }
  std::reverse(weighted_.begin(), weighted_.end());
}

Result<Zone> Regions::zone_named(const std::vector<std::string>& names) const {
  Zone zone;
  for (const std::string& name : names) {
    const std::size_t before = zone.size();
    for (Index region = 0; region < regions_.size(); ++region) {
      if (regions_[region].name != name) continue;
      if (regions_[region].off_limits) return failure("the zone \"" + name + "\" is off limits");
      zone.push_back(region);
    }
    if (zone.size() > before) continue;
    constexpr std::size_t most_listed = 20;
    std::string message = "the zone \"" + name + "\" is not a region of the level, which has";
    for (std::size_t region = 0; region < std::min(regions_.size(), most_listed); ++region)
      message += (region == 0 ? " \"" : ", \"") + regions_[region].name + "\"";
    if (regions_.empty()) message += " none";
    return failure(regions_.size() > most_listed ? message + " and more" : message);
  }
  return zone;
}

bool Regions::contains(Index region, Vec3 point) const {
  const Outline& outline = regions_[region].outline;
  const Vec2 at = plan(point) + origin_;
  const double above = point.z - outline.elevation;
  if (flat_ ? above != 0 : above < -region_depth || above > regions_[region].height) return false;
  if (!boxes_[region].contains(at)) return false;
  int winding = 0;
  Vec2 from = outline.points.back();
  for (const Vec2 to : outline.points) {
    if (from.y <= at.y && to.y > at.y && side(from, to, at) > 0) ++winding;
    if (from.y > at.y && to.y <= at.y && side(from, to, at) < 0) --winding;
    from = to;
  }
  return winding != 0;
}

bool Regions::contains(const Zone& zone, Vec3 point) const {
  return zone.empty() || std::any_of(zone.begin(), zone.end(), [&](Index region) { return contains(region, point); });
}

double Regions::importance(Vec3 point) const {
  for (const Index region : weighted_)
    if (contains(region, point)) return regions_[region].importance;
  return 1;
}

}  // namespace skulk
