#include "navigation/passage.h"

#include <utility>

#include "navigation/jump_arc.h"

namespace skulk {
namespace {

/// The point `stride` metres along the arc from where it comes nearest to `here`.
Vec3 along(const JumpArc& arc, Vec3 here, double stride) {
  Vec3 reached = *arc.begin();
  const Vec3* next = arc.begin();
  for (const Vec3* end = arc.begin() + 1; end != arc.end(); ++end) {
    const Vec3 nearest = nearest_on_segment(here, *(end - 1), *end);
    if (squared(nearest - here) > squared(reached - here)) continue;
    reached = nearest;
    next = end;
  }
  for (; next != arc.end() && stride > 0; ++next)
    stride -= distance(std::exchange(reached, towards(reached, *next, stride)), *next);
  return reached;
}

}  // namespace

Passage passage_to(const WorldData& world, const Walkable& walkable, Vec3 start, Place end) {
  const PlacedLink* found = nullptr;
  std::pair least{infinity, infinity};
  for (const Index node : walkable.link_ends[end.triangle]) {
    const PlacedLink& link = walkable.link_at(node);
    const bool forwards = (node - walkable.vertex_count()) % 2 == 1;
    if (walkable.place_of(node).point != end.point || (link.one_way && !forwards)) continue;
    const std::pair misfit{distance(walkable.mesh->position(forwards ? link.from : link.to), start), link.length};
    if (misfit >= least) continue;
    least = misfit;
    found = &link;
  }
  if (found == nullptr) return {};
  if (found->is_jump()) return {.apex = found->apex};
  const Link& link = world.links[found->source];
  return {.link = found->source, .teleports = link.kind == LinkKind::teleporter, .seconds = link.seconds};
}

Vec3 aim_across(Walker& walker, Vec3 end, double speed, double seconds) {
  const Vec3 here = walker.pose.position;
  Passage& passage = walker.passage;
  if (passage.teleports) {
    passage.seconds = std::max(passage.seconds - seconds, 0.0);
    return here;
  }
  if (passage.seconds > 0) speed = distance(walker.leg_start, end) / std::max(passage.seconds, seconds);
  const double stride = speed * seconds;
  return towards(here, passage.apex ? along(jump_arc(walker.leg_start, end, *passage.apex), here, stride) : end,
                 stride);
}

}  // namespace skulk
