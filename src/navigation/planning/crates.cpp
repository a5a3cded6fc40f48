#include "navigation/planning/crates.h"

#include <algorithm>

#include "core/angles.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "world/bodies.h"

namespace skulk::planning {
namespace {

constexpr double gap = 0.002;        // Metres that a body keeps from a crate, and that a crate may scrape off a wall.
constexpr double longest_push = 12;  // Metres.
constexpr double roughness = 0.15;   // Metres that a crate slides over.
constexpr Index most_strides = 64;   // Of one push.
constexpr Index tried_per_opening = 3;  // Lengths of push, each time that there is room to step aside.

/// Whether a flat convex shape with up to four corners enters the box.
bool enters(std::span<const Vec3> shape, const Crate& box) {
  std::array<Vec3, 16> kept;
  std::array<Vec3, 16> next;
  std::size_t count = 0;
  for (const Vec3 corner : shape)
    kept[count++] = raised(box.local(plan(corner)), corner.z - box.base.z - box.height / 2);
  const Vec3 half = raised(box.half, box.height / 2);
  for (const Vec3 out : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, -1, 0}, Vec3{0, 0, 1}, Vec3{0, 0, -1}}) {
    const double limit = std::abs(dot(out, half)) - gap;
    std::size_t made = 0;
    for (std::size_t corner = 0; corner < count && made + 2 <= next.size(); ++corner) {
      const Vec3 from = kept[corner];
      const Vec3 to = kept[(corner + 1) % count];
      const double before = dot(out, from) - limit;
      const double after = dot(out, to) - limit;
      if (before < 0) next[made++] = from;
      if ((before < 0) != (after < 0)) next[made++] = between(from, to, before / (before - after));
    }
    kept = next;
    count = made;
  }
  return count > 0;
}

std::array<Vec3, 4> upright(Vec2 from, Vec2 to, double bottom, double top) {
  return {raised(from, bottom), raised(to, bottom), raised(to, top), raised(from, top)};
}

}  // namespace

std::array<Vec2, 4> Crate::corners(double margin) const {
  const Vec2 along = axis * (half.x + margin);
  const Vec2 across = left_of(axis) * (half.y + margin);
  const Vec2 middle = plan(base);
  return {middle + along + across, middle - along + across, middle - along - across, middle + along - across};
}

Crates::Crates(const Terrain& terrain, Doors& doors) : terrain_(terrain), doors_(doors) {
  const WorldData& world = terrain.world();
  const std::vector<Obstacle>& obstacles = world.level->obstacles;
  const bool missing = terrain.walkable().source == world.bare_floor && terrain.body().can.push;
  for (Index index = 0; missing && index < obstacles.size(); ++index) {
    const Obstacle& obstacle = obstacles[index];
    const Vec3 size = world.frame.turned(obstacle.size);
    if (obstacle.pushable)
      crates_.push_back(
          {world.frame.inward(obstacle.position), direction(obstacle.heading), plan(size) * 0.5, size.z, index});
  }
  buckets_ = Buckets(count_of(crates_), 16.0 * count_of(crates_),
                     [&](Index crate) { return crates_[crate].corners(terrain.body().radius); });
}

bool Crates::any_near(const Box& area, Index last) const {
  if (crates_.empty()) return false;
  const auto is_near = [&](Index crate, Vec3 base) {
    return area.grown(length(crates_[crate].half) + 2 * terrain_.body().radius).contains(plan(base));
  };
  bool found = false;
  buckets_.within(area, [&](Index crate) { found = found || is_near(crate, crates_[crate].base); });
  for (; last != no_index && !found; last = pushes_[last].before)
    found = is_near(pushes_[last].crate, pushes_[last].base);
  return found;
}

bool Crates::moved(Index crate, Index last) const {
  for (; last != no_index; last = pushes_[last].before)
    if (pushes_[last].crate == crate) return true;
  return false;
}

bool Crates::blocks(const Crate& crate, Vec3 from, Vec3 to) const {
  const Body& body = terrain_.body();
  const double below = lowest_top(body);
  const double above = crate.height - (terrain_.mesh().uneven() ? std::min(body.step_height, crate.height / 2) : 0);
  const Vec3 half{crate.half.x + body.radius, crate.half.y + body.radius, (below + above) / 2};
  const double middle = crate.base.z + (above - below) / 2;
  const Vec3 start = raised(crate.local(plan(from)), from.z - middle);
  const Vec3 way = raised(crate.local(plan(to)), to.z - middle) - start;
  double first = 0;
  double last = 1;
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    if (way.*axis == 0) {
      if (std::abs(start.*axis) >= half.*axis) return false;
      continue;
    }
    const double lead = way.*axis > 0 ? half.*axis : -(half.*axis);
    first = std::max(first, (-lead - start.*axis) / way.*axis);
    last = std::min(last, (lead - start.*axis) / way.*axis);
  }
  if (first >= last) return false;
  // A body that starts too near may move, so long as it goes no deeper.
  const auto depth = [&](Vec3 point) { return std::min(half.x - std::abs(point.x), half.y - std::abs(point.y)); };
  return first > 0 || from == to || depth(start + way * (1e-3 * last)) > depth(start) + 1e-12;
}

bool Crates::block(Vec3 from, Vec3 to, Index last) {
  if (crates_.empty()) return false;
  gather_along(buckets_, plan(from), plan(to), 0, near_);
  for (const Index crate : near_)
    if (blocks(crates_[crate], from, to) && !moved(crate, last)) return true;
  for (; last != no_index; last = pushes_[last].before) {
    Crate crate = crates_[pushes_[last].crate];
    crate.base = pushes_[last].base;
    if (blocks(crate, from, to)) return true;
  }
  return false;
}

Place Crates::at_corner(Index crate, Index corner) const {
  const double margin = terrain_.body().radius + gap + terrain_.mesh().lattice.step;
  return locate(terrain_.mesh(), crates_[crate].corners(margin)[corner], crates_[crate].base.z);
}

Place Crates::at_face(Index crate, Index face) const {
  const Crate& box = crates_[crate];
  const Mesh& mesh = terrain_.mesh();
  const Vec2 middle =
      plan(box.base) + box.normal(face) * (box.reach(face) + terrain_.body().radius + gap + mesh.lattice.step);
  // Beside a wall, the middle of the side may be too near it for the body.
  for (const double aside : {0.0, 0.45, -0.45, 0.9, -0.9}) {
    const Place place = locate(mesh, middle + left_of(box.normal(face)) * (aside * box.reach(face + 1)), box.base.z);
    if (place.valid()) return place;
  }
  return {};
}

bool Crates::has_room(Index crate, const Crate& box, Index last) {
  const WorldData& world = terrain_.world();
  const double reach = length(box.half);
  const Volume volume{box_around(plan(box.base), reach), box.base.z, box.base.z + box.height};
  facets_.clear();
  world.solids.gather(volume, facets_);
  for (const Facet* facet : facets_)
    if ((facet->blocks & blocks_movement) != 0 && enters(facet->corners, box)) return false;

  faces_.clear();
  doors_.gather_shut(plan(box.base), reach, faces_);
  const auto add_sides = [&](Index other, Vec3 base) {
    Crate placed = crates_[other];
    placed.base = base;
    const auto ring = placed.corners(0);
    for (std::size_t corner = 0; corner < 4; ++corner)
      faces_.push_back(upright(ring[corner], ring[(corner + 1) % 4], base.z, base.z + placed.height));
  };
  gather_along(buckets_, plan(box.base), plan(box.base), reach, near_);
  for (const Index other : near_)
    if (other != crate && !moved(other, last)) add_sides(other, crates_[other].base);
  for (; last != no_index; last = pushes_[last].before) add_sides(pushes_[last].crate, pushes_[last].base);
  if (world.level->shapes.empty()) {  // Then the edges of the floor are all that there is of walls.
    const Mesh& floor = *world.bare_floor;
    floor.buckets.within(volume.base, [&](Index triangle) {
      if (floor.height_gap(triangle, box.base.z) > same_floor) return;
      for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge)
        if (floor.is_wall(edge))
          faces_.push_back(upright(floor.start(edge), floor.end(edge), volume.bottom, volume.top));
    });
  }
  return std::none_of(faces_.begin(), faces_.end(), [&](const auto& face) { return enters(face, box); });
}

Index Crates::add_pushes(Index crate, Index face, Place from, Index last) {
  const Index first = count_of(pushes_);
  if (moved(crate, last)) return first;
  const Crate& box = crates_[crate];
  const Mesh& mesh = terrain_.mesh();
  const Mesh& floor = *terrain_.world().bare_floor;
  const Vec2 way = opposite(box.normal(face));
  const double stride = std::clamp(box.reach(face), longest_push / most_strides, 0.5);
  const Vec2 aside = left_of(way) * (box.reach(face + 1) + terrain_.body().radius + 2 * gap);
  Place under = snap(floor, box.base, same_floor, same_floor);
  if (!under.valid()) return first;
  const double lift = box.base.z - floor.height(under);
  Push push{crate, box.base, from, last};
  Index open_for = 0;  // Strides.
  for (Index count = 1; count * stride <= longest_push; ++count) {
    const Vec2 shift = way * (count * stride);
    const Place end = go_straight(mesh, push.end, from.point + shift);
    under = go_straight(floor, under, plan(box.base) + shift);
    if (!end.valid() || !under.valid() || mesh.ground(end).low) break;
    const Vec3 base = raised(plan(box.base) + shift, floor.height(under) + lift);
    const double clear = std::min(roughness, box.height / 2);
    const Vec2 half = box.half + (face % 2 == 0 ? Vec2{stride / 2, 0} : Vec2{0, stride / 2});
    const Crate swept{lifted(between(push.base, base, 0.5), clear), box.axis, half, box.height - clear};
    if (std::abs(base.z - push.base.z) > roughness || !has_room(crate, swept, last)) break;
    push = {crate, base, end, last, (4 * crate + face) * (most_strides + 1) + count};
    const Vec2 behind = end.point + left_of(way) * cross(way, plan(base) - end.point);
    const bool open = go_straight(mesh, end, behind + aside).valid() || go_straight(mesh, end, behind - aside).valid();
    open_for = open ? open_for + 1 : 0;
    if (open && open_for <= tried_per_opening) pushes_.push_back(push);
  }
  // As far as it goes, which may uncover a goal or a narrow way out.
  if (push.variant != 0 && open_for == 0) pushes_.push_back(push);
  return first;
}

bool Crates::affects(Index push, Vec2 point) const {
  constexpr double around = 2;  // Metres.
  const Crate& crate = crates_[pushes_[push].crate];
  const Vec2 nearest = nearest_on_segment(point, plan(crate.base), plan(pushes_[push].base));
  return distance(nearest, point) <= length(crate.half) + 2 * terrain_.body().radius + around;
}

}  // namespace skulk::planning
