// Finds leaps off the edges of the mesh, fits an arc to each, and keeps those that are worth having. Jumps are
// compared only within fixed square blocks, so a change in the level moves no jump that is far from it.
#include "navigation/jumps.h"

#include <tuple>
#include <utility>

#include "navigation/jumping/detours.h"
#include "navigation/jumping/flight.h"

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
  std::vector<Candidate> candidates;
  for (const Leap& leap : find_leaps(mesh, body, near)) {
    Box ends;
    for (const Place end : {leap.edge, leap.beyond}) ends.add(end.point);
    if (!ends.grown(8 * reach.pace).overlaps(blocks)) continue;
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

}  // namespace

void add_jumps(const WorldData& world, const Mesh& body_mesh, const Body& body, const std::optional<Box>& area,
               std::vector<PlacedLink>& links) {
  // Ready polygons alone do not tell a gap from a wall.
  if (body_mesh.triangle_count() == 0 || (!world.flat() && world.level->shapes.empty())) return;
  const JumpReach reach(body);
  const Box wanted = area.value_or(body_mesh.buckets.box());
  const std::vector<Candidate> candidates = find_candidates(world, body_mesh, body, whole_blocks(reach, wanted));
  Detours detours(body_mesh, count_of(candidates));
  const auto first = static_cast<std::ptrdiff_t>(links.size());
  std::vector<PlacedLink> kept;
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    if (index > 0 && candidates[index].block != candidates[index - 1].block) kept.clear();
    const PlacedLink& link = candidates[index].link;
    const double limit = distance(link.from.point, link.to.point) + reach.saving;
    if (detours.joins(link.from, link.to, limit, kept) &&
        (link.one_way || detours.joins(link.to, link.from, limit, kept)))
      continue;
    kept.push_back(link);
    if (wanted.contains(link.from.point)) links.push_back(link);
  }
  std::stable_sort(links.begin() + first, links.end(), jump_before);
}

Box jumps_affected(const Body& body, const Box& changed) {
  const JumpReach reach(body);
  // A detour strays half its saving beyond the longest jump. Stop short of the next block, so as not to search it.
  const Box blocks = whole_blocks(reach, changed.grown(reach.longest + reach.saving / 2));
  return blocks.grown(-1e-9 * reach.block);
}

bool jump_before(const PlacedLink& a, const PlacedLink& b) {
  const auto key = [](const PlacedLink& link) {
    return std::tuple{link.from.point.x, link.from.point.y, link.to.point.x, link.to.point.y, link.apex};
  };
  return key(a) < key(b);
}

}  // namespace skulk
