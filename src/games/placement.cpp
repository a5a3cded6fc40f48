#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "games/placer.h"
#include "navigation/circuits.h"
#include "navigation/standing.h"

namespace skulk {
namespace {

/// With more corners than this, a distance field for each guard would take longer than the round, so straight lines
/// stand in for paths.
constexpr std::size_t most_corners_by_path = 3000;

/// The corners of the largest circuit, so that no guard starts on a ledge, in a pit or in a sealed room.
std::vector<Vec3> starting_corners(const WorldData& world, const Walkable& walkable, const Pathfinder& finder) {
  const Mesh& mesh = *walkable.mesh;
  const Circuits circuits(walkable);
  const Index largest = circuits.largest();
  std::vector<Vec3> corners;
  if (world.flat()) {
    for (const Vec3 corner : finder.corners()) {
      const Place place = stand_near(world, mesh, world.frame.inward(corner), snap_distance);
      if (place.valid() && circuits.of(place) == largest) corners.push_back(corner);
    }
  }
  if (!corners.empty()) return corners;
  // A 3D level's own vertices are not corners of its floor, so those of the body's mesh serve.
  for (Index vertex = 0; vertex < mesh.points.size(); ++vertex) {
    const Place place = mesh.place_of(vertex);
    const Wedge& wedge = mesh.wedges[vertex];
    if (mesh.is_wall(wedge.edge) && !wedge.is_corner && circuits.of(place) == largest)
      corners.push_back(world.frame.outward(mesh.position(place)));
  }
  return corners;
}

}  // namespace

Placer::Placer(World world, std::shared_ptr<const Walkable> walkable, Pathfinder finder)
    : world_(std::move(world)), walkable_(std::move(walkable)), finder_(std::move(finder)) {
  choose_among(starting_corners(*world_.data(), *walkable_, finder_));
}

Result<Placer> Placer::create(const World& world, const Body& body) {
  auto finder = Pathfinder::create(world, {body, true});
  if (!finder) return failure(finder);
  auto walkable = walkable_for(*world.data(), body, true);
  if (!walkable) return failure(walkable);
  Placer placer(world, std::move(*walkable), std::move(*finder));
  if (placer.spots_.empty())
    return failure("a guard of radius " + text(body.radius) + " m fits nowhere on the floor that is not off limits");
  return placer;
}

void Placer::choose_among(std::vector<Vec3> spots) {
  spots_ = std::move(spots);
  gaps_.assign(spots_.size(), infinity);
  noted_ = false;
}

void Placer::note(std::span<const Vec3> positions) {
  if (positions.empty()) return;
  noted_ = true;
  const auto field = spots_.size() <= most_corners_by_path ? finder_.distances_from(positions)
                                                           : Result<DistanceField>(failure("too many corners"));
  for (std::size_t spot = 0; spot < spots_.size(); ++spot) {
    double straight = infinity;
    for (const Vec3 position : positions) straight = std::min(straight, distance(position, spots_[spot]));
    if (straight < gaps_[spot])
      gaps_[spot] = std::min(gaps_[spot], field ? field->at(spots_[spot]).value_or(straight) : straight);
  }
}

Vec3 Placer::farthest() const { return spots_[std::max_element(gaps_.begin(), gaps_.end()) - gaps_.begin()]; }

std::optional<Vec3> Placer::stand(Vec3 point) {
  Path path;
  if (!finder_.find(point, point, path) || path.points.empty()) return std::nullopt;
  return path.points.front();
}

Vec3 Placer::choose(const Orders& orders, Random& random) {
  if (orders.post || !orders.route.empty()) {
    const Vec3 wanted = orders.post ? orders.post->position : orders.route.front().position;
    if (const auto there = stand(wanted)) return *there;
  }
  const WorldData& data = *world_.data();
  const Zone zone = data.regions.zone_named(orders.zone).value_or(Zone{});
  std::vector<Index> open;
  for (Index spot = 0; spot < spots_.size(); ++spot)
    if (data.regions.contains(zone, data.frame.inward(spots_[spot]))) open.push_back(spot);
  for (std::size_t region = 0; region < zone.size() && open.empty(); ++region)  // In the open, or on another island.
    if (const auto inside = stand(data.frame.outward(data.regions.middle(zone[region])))) return *inside;
  if (open.empty()) return spots_[random.below(count_of(spots_))];
  const Index farthest =
      *std::max_element(open.begin(), open.end(), [&](Index a, Index b) { return gaps_[a] < gaps_[b]; });
  return spots_[noted_ && gaps_[farthest] > 0 ? farthest : open[random.below(count_of(open))]];
}

std::vector<Pose> Placer::spread_guards(const RoundDef& def, int round) {
  Random random(scrambled(def.director.seed), round);
  std::vector<Pose> poses;
  for (int guard = 0; guard < def.guards; ++guard) {
    if (!poses.empty()) note({&poses.back().position, 1});
    const Vec3 position = choose(def.orders_for(guard), random);
    poses.push_back({position, random.between(-180, 180)});
  }
  return poses;
}

Result<std::vector<Pose>> place_guards(const World& world, const RoundDef& def, int round) {
  return Placer::create(world, def.director.body).map([&](Placer placer) { return placer.spread_guards(def, round); });
}

}  // namespace skulk
