#include "games/heist/heist_ground.h"

#include <algorithm>
#include <utility>

#include "core/angles.h"
#include "core/failure.h"
#include "games/glide.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "navigation/standing.h"

namespace skulk {

Place nearest_footing(const WorldData& world, const Mesh& mesh, Vec3 point) {
  const Vec3 own = world.frame.inward(point);
  if (const Place near = stand_near(world, mesh, own, snap_distance); near.valid()) return near;
  const Place start = mesh.place_of(0);
  const Place far = nearest_place(mesh, own, distance(own, mesh.position(start)), [](Place /*any*/) { return true; });
  return far.valid() ? far : start;
}

Result<std::unique_ptr<HeistGround>> HeistGround::create(const World& world, const Body& guard, const Body& thief) {
  auto placer = Placer::create(world, guard);
  if (!placer) return failure(placer);
  const auto walkable = walkable_for(*world.data(), thief, false);
  if (!walkable) return failure(walkable);
  if ((*walkable)->mesh->triangle_count() == 0) return failure("the thief fits nowhere on the floor");
  return std::make_unique<HeistGround>(world, std::move(*placer), *walkable, guard, thief);
}

HeistGround::HeistGround(World world, Placer placer, const std::shared_ptr<const Walkable>& walkable, const Body& guard,
                         Body thief)
    : world_(std::move(world)),
      body_(std::move(thief)),
      placer_(std::move(placer)),
      corners_(placer_.spots()),
      ways_(*world_.data(), walkable, walkable, body_),
      sight_(world_, guard) {}

void HeistGround::set_door(Index door, DoorState state) {
  ways_.doors.set(door, state);
  sight_.set_door(door, state);
}

Place HeistGround::stand(Vec3 point) const { return nearest_footing(*world_.data(), ways_.mesh(), point); }

bool HeistGround::is_clear(Place from, Place to) const {
  const Mesh& mesh = ways_.mesh();
  if (!from.valid() || !to.valid() || !in_line(mesh, from, to)) return false;
  bool clear = true;
  const double waist = body_.height / 2;
  ways_.doors.each_crossed(lifted(mesh.position(from), waist), lifted(mesh.position(to), waist),
                           [&](Index door) { clear = clear && !ways_.doors.shut(door); });
  return clear;
}

std::vector<Vec3> HeistGround::home_corners() const {
  std::vector<Vec3> corners = corners_;
  if (!ways_.doors.any_locked()) return corners;
  const auto area_at = [&](Vec3 corner) { return ways_.chambers.area_joined(stand(corner), {}); };
  double most = 0;
  for (const Vec3 corner : corners) most = std::max(most, area_at(corner));
  std::erase_if(corners, [&](Vec3 corner) { return area_at(corner) < most; });
  return corners;
}

std::vector<Vec3> HeistGround::corners_from(Vec3 point, const Keyring& keys) const {
  const Place from = stand(point);
  std::vector<Vec3> corners = corners_;
  std::erase_if(corners, [&](Vec3 corner) { return !ways_.chambers.joined(from, stand(corner), keys); });
  return corners;
}

Vec3 HeistGround::farthest(std::vector<Vec3> corners, std::span<const Vec3> points) {
  placer_.choose_among(std::move(corners));
  placer_.note(points);
  return placer_.farthest();
}

Vec3 HeistGround::out_of_corner(Vec3 corner) const {
  constexpr double step = 0.5;  // Metres.
  constexpr int headings = 16;
  const Place from = stand(corner);
  Vec3 best = position(from);
  double most = 0;
  for (int heading = 0; heading < headings; ++heading) {
    const Place place = glide(ways_.mesh(), girth(), from, direction(360.0 * heading / headings) * step);
    const double room = world_.clearance(position(place), 2 * step + body_.radius).value_or(0);
    if (room <= most || !is_clear(from, place)) continue;
    most = room;
    best = position(place);
  }
  return best;
}

}  // namespace skulk
