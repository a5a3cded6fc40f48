#include "navigation/planning/terrain.h"

#include <algorithm>
#include <utility>

#include "geometry/drape.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "navigation/standing.h"

namespace skulk::planning {

void gather_along(const Buckets& buckets, Vec2 from, Vec2 to, double margin, std::vector<Index>& found) {
  found.clear();
  buckets.along(std::array{from, to}, margin,
                [&](Index bucket) { found.insert(found.end(), buckets[bucket].begin(), buckets[bucket].end()); });
  std::sort(found.begin(), found.end());
  found.erase(std::unique(found.begin(), found.end()), found.end());
}

Terrain::Terrain(std::shared_ptr<const WorldData> world, std::shared_ptr<const Walkable> walkable, Body body)
    : world_(std::move(world)), walkable_(std::move(walkable)), body_(std::move(body)) {
  const std::vector<Region>& regions = world_->regions.all();
  for (Index region = 0; region < regions.size(); ++region)
    if (regions[region].cost != 1) costly_.push_back(region);
  costly_buckets_ = Buckets(count_of(costly_), count_of(costly_), [&](Index item) {
    Box box;
    for (const Vec2 point : regions[costly_[item]].outline.points) box.add(point - world_->frame.origin);
    return corners_of(box);
  });
  pieces_.reserve(256);  // So that a usual path does not allocate.
  draped_.reserve(256);
  near_.reserve(64);
  cuts_.reserve(64);
}

void Terrain::set_spacing(double metres) {
  // Whole multiples of a small part of it must fit 32 bits.
  spacing_ = std::max(metres > 0 ? metres : 0.5, 16 * mesh().lattice.step);
  if (metres > 0) return;
  constexpr double fewest = 256;          // Samples on the whole floor.
  constexpr double most_by_walls = 60e3;  // Samples that touch a wall.
  const double area = mesh().total_area();
  double walls = 0;
  for (Index edge = 0; edge < mesh().edge_count(); ++edge)
    if (mesh().is_wall(edge)) walls += distance(mesh().start(edge), mesh().end(edge));
  while (area < fewest * squared(spacing_) && spacing_ > std::max(0.02, 32 * mesh().lattice.step)) spacing_ /= 2;
  while (walls > most_by_walls * spacing_) spacing_ *= 2;
}

Result<Place> Terrain::stand(std::string_view name, Vec3 point, double headroom) const {
  const Vec3 local = world_->frame.inward(point);
  if (const Place place = finite(local) ? locate(mesh(), plan(local), local.z) : Place{}; place.valid()) return place;
  auto on_floor = place_near(*world_, *world_->floor, name, point, headroom);
  if (on_floor) return stand_near(*world_, mesh(), *on_floor, snap_distance);
  // The world's floor lacks what is too low, steep or small for every baked body. There the body does not fit.
  constexpr double farthest = 1e9;  // Metres. From much farther off, rounding lets a ray meet any facet.
  if (world_->flat() || !(length(local) <= farthest)) return on_floor;
  const auto under = world_->solids.cast(lifted(local, same_floor), lifted(local, -snap_distance), blocks_movement);
  if (under && under->facet->normal().z > 0 && world_->surfaces[under->facet->surface].footing == Footing::floor)
    return Place{};
  return on_floor;
}

Place Terrain::stand_at_marker(Index marker) const {
  return stand("", world_->level->markers[marker].position, eye_headroom).value_or(Place{});
}

Place Terrain::land(Vec3 point) const {
  return snap(mesh(), world_->frame.inward(point), mesh().lattice.step, snap_distance);
}

Place Terrain::advance(Place from, Vec2 point) const {
  const Place place = go_straight(mesh(), from, point);
  return place.valid() ? place : slide(mesh(), from, point);
}

std::span<const Piece> Terrain::pieces(Place from, Place to) {
  const Mesh& floor = mesh();
  pieces_.clear();
  draped_.clear();
  if (floor.uneven()) drape(floor, from, to, draped_);
  draped_.push_back(to);
  Vec3 last = floor.position(from);
  Ground last_ground = floor.ground(from);
  for (const Place place : draped_) {
    const Vec3 next = floor.position(place);
    const Ground ground = floor.ground(place);
    add_pieces(std::exchange(last, next), next, std::exchange(last_ground, ground), ground);
  }
  return pieces_;
}

void Terrain::add_pieces(Vec3 from, Vec3 to, Ground first, Ground last) {
  const bool low = first.low || last.low;
  const double speed = low ? body_.speed / crouch_pace : body_.speed;
  const double surface_cost = std::max(world_->surfaces[first.surface].cost, world_->surfaces[last.surface].cost);
  if (costly_.empty()) {
    pieces_.push_back({to, speed / surface_cost, low});
    return;
  }
  const Regions& regions = world_->regions;
  gather_along(costly_buckets_, plan(from), plan(to), 0, near_);
  cuts_.assign(1, 1);
  for (const Index item : near_) {
    const std::vector<Vec2>& ring = regions.all()[costly_[item]].outline.points;
    for (std::size_t corner = 0; corner < ring.size(); ++corner) {
      const Vec2 a = ring[corner] - world_->frame.origin;
      const Vec2 b = ring[(corner + 1) % ring.size()] - world_->frame.origin;
      const double before = side(a, b, plan(from));
      const double after = side(a, b, plan(to));
      if (before * after < 0 && side(plan(from), plan(to), a) * side(plan(from), plan(to), b) <= 0)
        cuts_.push_back(before / (before - after));
    }
  }
  std::sort(cuts_.begin(), cuts_.end());
  const std::size_t count = pieces_.size();
  double done = 0;
  for (const double cut : cuts_) {
    double cost = surface_cost;
    const Vec3 middle = between(from, to, (done + cut) / 2);
    for (const Index item : near_)
      if (regions.contains(costly_[item], middle)) cost = std::max(cost, regions.all()[costly_[item]].cost);
    const bool extends = pieces_.size() > count && (pieces_.back().speed == speed / cost || cut - done < 1e-9);
    if (!extends) pieces_.push_back({{}, speed / cost, low});
    pieces_.back().end = cut == 1 ? to : between(from, to, cut);
    done = cut;
  }
}

double Terrain::seconds(const PlacedLink& link) const {
  if (link.is_jump()) {
    constexpr double gravity = 9.81;  // Metres a second, each second.
    const auto fall_to = [&](Place end) {
      return std::sqrt(2 * std::max(link.apex - mesh().height(end), 0.0) / gravity);
    };
    // A jump is no quicker across than running up to it, or the quickest way would be to hop everywhere.
    return std::max(fall_to(link.from) + fall_to(link.to), distance(link.from.point, link.to.point) / body_.speed);
  }
  const double given = world_->links[link.source].seconds;
  return given > 0 ? given : link.length / body_.speed;
}

}  // namespace skulk::planning
