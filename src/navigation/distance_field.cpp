#include "navigation/distance_field.h"

#include <algorithm>
#include <utility>

#include "core/graph.h"
#include "geometry/line.h"
#include "navigation/standing.h"
#include "navigation/tangents.h"

namespace skulk {

DistanceField spread_distances(DistanceField::Data data) {
  const Walkable& walkable = *data.walkable;
  GraphSearch search(walkable.node_count());
  Tangents tangents(walkable);
  const auto spread = [&](Place place, Index node, double travelled) {
    for (const Index other : tangents.from(place, node))
      search.offer(other, travelled + distance(place.point, walkable.place_of(other).point));
  };
  for (const Place source : data.sources) spread(source, no_index, 0);
  data.distances.assign(walkable.node_count(), infinity);
  for (Index node = search.take(); node != no_index; node = search.take()) {
    const double travelled = data.distances[node] = search[node].distance;
    spread(walkable.place_of(node), node, travelled);
    if (walkable.across(node) != no_index)
      search.offer(walkable.across(node), travelled + walkable.link_at(node).length);
  }
  return DistanceField(std::make_shared<const DistanceField::Data>(std::move(data)));
}

DistanceField::DistanceField(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

std::optional<double> DistanceField::at(Vec3 point) const {
  const Walkable& walkable = *data_->walkable;
  const Place place = stand_near(*data_->world, *walkable.mesh, data_->world->frame.inward(point), snap_distance);
  if (!place.valid()) return std::nullopt;
  double least = infinity;
  Tangents tangents(walkable);
  for (const Index node : tangents.from(place, no_index))
    least = std::min(least, data_->distances[node] + distance(place.point, walkable.place_of(node).point));
  for (const Place source : data_->sources)
    if (distance(source.point, place.point) < least && in_line(*walkable.mesh, source, place))
      least = distance(source.point, place.point);
  return least < infinity ? std::optional(least) : std::nullopt;
}

}  // namespace skulk
