#include "navigation/ways.h"

#include <algorithm>
#include <utility>

#include "navigation/standing.h"
#include "world/skeleton_builder.h"

namespace skulk {

Ways::Ways(const WorldData& world, std::shared_ptr<const Walkable> walkable, std::shared_ptr<const Walkable> trespass,
           const Body& body)
    : common_(std::make_unique<Common>(world, *walkable, body)),
      world(world),
      walkable(std::move(walkable)),
      trespass(std::move(trespass)),
      doors(common_->doors),
      circuits(common_->circuits),
      thresholds(common_->thresholds),
      router(*this->walkable),
      chambers(thresholds, circuits),
      door_router(router, thresholds, chambers),
      steering(world, door_router, *this->trespass, body) {}

Ways::Ways(Ways& first, const Body& body, Sharing /*sharing*/)
    : world(first.world),
      walkable(first.walkable),
      trespass(first.trespass),
      doors(first.doors),
      circuits(first.circuits),
      thresholds(first.thresholds),
      router(*walkable),
      chambers(thresholds, circuits),
      door_router(router, thresholds, chambers),
      steering(world, door_router, *trespass, body) {}

Place Ways::stand(Vec3 point) const { return stand_near(world, mesh(), point, fitting_reach(*walkable)); }

Skeleton skeleton_of_body(const WorldData& world, const Walkable& walkable, const std::vector<PlacedLink>& placed) {
  const Mesh& mesh = *walkable.mesh;
  std::vector<Link> links;
  links.reserve(placed.size());
  for (const PlacedLink& link : placed)
    links.push_back({{},
                     mesh.position(link.from),
                     mesh.position(link.to),
                     link.one_way,
                     link.is_jump() ? LinkKind::plain : world.links[link.source].kind});
  const double radius = std::max(walkable.body.radius, 0.15);  // A smaller one would only sample walls more finely.
  return build_skeleton(mesh, links, radius, radius);
}

}  // namespace skulk
