// Finds leaps off the edges of the mesh, fits an arc to each, and keeps those that are worth having. Jumps are
// compared only within fixed square blocks, so a change in the level moves no jump that is far from it.
#include "navigation/jumps.h"

#include <tuple>
#include <utility>

#include "navigation/jumping/detours.h"
#include "navigation/jumping/flight.h"
#include "navigation/jumping/mesh_change.h"
#include "navigation/standing.h"

namespace skulk {
namespace {

constexpr double shift = 0.0137;  // Of a block, so that its borders miss the round numbers where jumps start.

/// A jump and its rank. Lengths are rounded in it, so that the last bits of a mesh do not change the order.
struct Candidate {
  PlacedLink link;
  std::pair<double, double> block;
  std::array<double, 10> rank;
};

Vec2 block_of(const JumpReach& reach, Vec2 point) {
  return {std::floor(point.x / reach.block + shift), std::floor(point.y / reach.block + shift)};
}

/// The point `share` of the way along a block's diagonal.
Vec2 in_block(const JumpReach& reach, Vec2 block, double share) {
  return (block + Vec2{share - shift, share - shift}) * reach.block;
}

/// The whole of each block that an area touches.
Box whole_blocks(const JumpReach& reach, const Box& area) {
  return {in_block(reach, block_of(reach, area.low), 0), in_block(reach, block_of(reach, area.high), 1)};
}

Candidate ranked(const Mesh& mesh, const JumpReach& reach, const PlacedLink& link, bool from_corner) {
  const auto fine = [&](double metres) { return std::round(metres / reach.pace * 101); };
  const Vec3 from = mesh.position(link.from);
  const Vec3 to = mesh.position(link.to);
  const Vec2 block = block_of(reach, plan(from));
  const double effort = std::round(link.length / reach.pace) + (from_corner ? 1 : 0);
  const double off_centre = distance(plan(from), in_block(reach, block, 0.5));
  return {link,
          {block.x, block.y},
          {link.one_way ? 1.0 : 0.0, effort, fine(off_centre), fine(from.x), fine(from.y), fine(from.z), fine(to.x),
           fine(to.y), fine(to.z), link.length}};
}

std::vector<Candidate> find_candidates(const WorldData& world, const Mesh& mesh, const Body& body, const Box& blocks) {
  const JumpReach reach(body);
  const Box near = blocks.grown(reach.longest);
  const Flight flight(world, mesh, body, near);
  Detours walks(mesh, 0);
  std::vector<Candidate> candidates;
  for (const Leap& leap : find_leaps(mesh, body, near)) {
    Box ends;
    for (const Place end : {leap.edge, leap.beyond}) ends.add(end.point);
    if (!ends.grown(8 * reach.pace).overlaps(blocks)) continue;
    // Most leaps are past a corner or a post, and it is cheaper to find that they save nothing than to fit them.
    if (mesh.islands[leap.edge.triangle] == mesh.islands[leap.beyond.triangle] &&
        walks.joins(leap.edge, leap.beyond, distance(leap.edge.point, leap.beyond.point) + reach.saving, {}))
      continue;
    auto link = flight.fit(leap);
    if (!link) continue;
    // A gap is found from both sides, and the two must meet in one block. The slant suits no level's axes.
    if (!link->one_way && dot(link->to.point - link->from.point, {1, 0.37}) < 0) std::swap(link->from, link->to);
    if (blocks.contains(link->from.point)) candidates.push_back(ranked(mesh, reach, *link, leap.from_corner));
  }
  std::stable_sort(candidates.begin(), candidates.end(), [](const Candidate& a, const Candidate& b) {
    return std::tie(a.block, a.rank) < std::tie(b.block, b.rank);
  });
  return candidates;
}

/// Adds the jumps that start in some whole blocks.
void search(const WorldData& world, const Mesh& mesh, const Body& body, const Box& blocks,
            std::vector<PlacedLink>& links) {
  const JumpReach reach(body);
  const std::vector<Candidate> candidates = find_candidates(world, mesh, body, blocks);
  Detours detours(mesh, count_of(candidates));
  std::vector<PlacedLink> kept;
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    if (index > 0 && candidates[index].block != candidates[index - 1].block) kept.clear();
    const PlacedLink& link = candidates[index].link;
    const double limit = distance(link.from.point, link.to.point) + reach.saving;
    if (detours.joins(link.from, link.to, limit, kept) &&
        (link.one_way || detours.joins(link.to, link.from, limit, kept)))
      continue;
    kept.push_back(link);
    links.push_back(link);
  }
}

/// Ready polygons alone do not tell a gap from a wall.
bool has_jumps(const WorldData& world, const Mesh& mesh) {
  return mesh.triangle_count() > 0 && (world.flat() || !world.level->shapes.empty());
}

/// Whole blocks, in boxes that do not overlap, outside which changes within `changed` alter no jump.
std::vector<Box> areas_affected(const JumpReach& reach, const std::vector<Box>& changed) {
  std::vector<Box> areas;
  for (const Box& box : changed) {
    // A detour strays half its saving beyond the longest jump.
    Box area = whole_blocks(reach, box.grown(reach.longest + reach.saving / 2));
    for (auto other = areas.begin(); other != areas.end();) {
      if (!other->grown(-reach.pace).overlaps(area)) {
        ++other;
        continue;
      }
      for (const Vec2 corner : {other->low, other->high}) area.add(corner);
      areas.erase(other);
      other = areas.begin();
    }
    areas.push_back(area);
  }
  return areas;
}

void put_in_order(std::vector<PlacedLink>& links, std::size_t first) {
  const auto key = [](const PlacedLink& link) {
    return std::tuple{link.from.point.x, link.from.point.y, link.to.point.x, link.to.point.y, link.apex, link.length};
  };
  std::stable_sort(links.begin() + static_cast<std::ptrdiff_t>(first), links.end(),
                   [&](const PlacedLink& a, const PlacedLink& b) { return key(a) < key(b); });
}

}  // namespace

void add_jumps(const WorldData& world, const Mesh& body_mesh, const Body& body, std::vector<PlacedLink>& links) {
  if (!has_jumps(world, body_mesh)) return;
  const std::size_t first = links.size();
  search(world, body_mesh, body, whole_blocks(JumpReach(body), body_mesh.buckets.box()), links);
  put_in_order(links, first);
}

void mend_jumps(const WorldData& world, const Mesh& body_mesh, const WorldData& before, const Walkable& old,
                std::span<const Volume> changes, std::vector<PlacedLink>& links) {
  const Body& body = old.body;
  if (!has_jumps(world, body_mesh) || !has_jumps(before, *old.mesh)) return add_jumps(world, body_mesh, body, links);
  std::vector<Box> changed;
  for (const Volume& volume : changes) changed.push_back(volume.base);
  add_changed_sheets(*old.mesh, body_mesh, changed);
  add_changed_sheets(*floor_for(before, body, false), *floor_for(world, body, false), changed);
  const std::vector<Box> areas = areas_affected(JumpReach(body), changed);

  const std::size_t first = links.size();
  for (PlacedLink link : old.links) {
    const auto holds_start = [&](const Box& area) { return area.contains(link.from.point); };
    if (!link.is_jump() || std::any_of(areas.begin(), areas.end(), holds_start)) continue;
    for (Place* end : {&link.from, &link.to}) *end = carry_over(*old.mesh, body_mesh, *end);
    if (link.from.valid() && link.to.valid()) links.push_back(link);
  }
  for (const Box& area : areas) search(world, body_mesh, body, area, links);
  put_in_order(links, first);
}

}  // namespace skulk
