// Finds the part of a level that is played on, and puts spawns, pickups and crates there.
#include <algorithm>
#include <utility>

#include "core/angles.h"
#include "core/graph.h"
#include "formats/text.h"
#include "games/arena/ground.h"
#include "geometry/locate.h"
#include "navigation/standing.h"

namespace skulk {
namespace {

/// The spots of one kind.
struct SpotList {
  const PlacingRules* rules = nullptr;
  std::vector<ArenaSpot>* spots = nullptr;
  std::size_t wanted = 0;
};

std::vector<ArenaSpot> marked_spots(const ArenaGround& ground, const PlacingRules& rules) {
  const WorldData& world = *ground.world.data();
  std::vector<ArenaSpot> spots;
  for (const Marker& marker : world.level->markers) {
    if (std::count(rules.markers.begin(), rules.markers.end(), lower_case(marker.kind)) == 0) continue;
    const Place place = stand_near(world, *ground.mesh, world.frame.inward(marker.position), snap_distance);
    if (place.valid()) spots.push_back({place, ground.mesh->position(place), wrapped(marker.heading)});
  }
  return spots;
}

/// By island: the first of those that it can be reached from and can reach.
std::vector<Index> round_trip_groups(const ArenaGround& ground) {
  const Mesh& mesh = *ground.mesh;
  const Index count = count_of(mesh.island_areas);
  std::vector<std::pair<Index, Arc>> forwards;
  std::vector<std::pair<Index, Arc>> backwards;
  for (const Vault& vault : ground.vaults) {
    if (vault.costs_dash() && ground.rules.dashes == 0) continue;
    const Index from = mesh.islands[vault.from.triangle];
    const Index to = mesh.islands[vault.to.triangle];
    forwards.push_back({from, {to, 1}});
    backwards.push_back({to, {from, 1}});
  }
  const Graph onward(count, forwards);
  const Graph homeward(count, backwards);
  GraphSearch out(count);
  GraphSearch back(count);
  std::vector<Index> groups(count, no_index);
  for (Index island = 0; island < count; ++island) {
    if (groups[island] != no_index) continue;
    out.from(onward, island);
    back.from(homeward, island);
    for (const Index other : out.reached())
      if (back[other].distance < infinity) groups[other] = island;
  }
  return groups;
}

/// The group with the most markers, as a roof may be larger than all that is under it; or else the largest.
std::vector<bool> played_islands(const ArenaGround& ground, const std::vector<SpotList>& lists) {
  const Mesh& mesh = *ground.mesh;
  const std::vector<Index> groups = round_trip_groups(ground);
  std::vector<std::pair<int, double>> merits(groups.size());
  for (Index island = 0; island < groups.size(); ++island) merits[groups[island]].second += mesh.island_areas[island];
  for (const SpotList& list : lists)
    for (const ArenaSpot& spot : *list.spots) ++merits[groups[mesh.islands[spot.place.triangle]]].first;
  for (auto& merit : merits)
    if (merit.first == 1) merit.first = 0;  // One marker may be a stray.
  const auto best = static_cast<Index>(std::max_element(merits.begin(), merits.end()) - merits.begin());
  std::vector<bool> played(groups.size());
  for (Index island = 0; island < groups.size(); ++island) played[island] = groups[island] == best;
  return played;
}

struct SpotCandidate {
  ArenaSpot spot;
  double room = 0;  ///< Metres to the edge of the floor, up to `ample_spot_room`.
};

constexpr double ample_spot_room = 1.5;

/// Evenly over the floor that is played on. Each faces the middle of them all.
std::vector<SpotCandidate> spot_candidates(const ArenaGround& ground) {
  constexpr int count = 600;
  const Mesh& mesh = *ground.mesh;
  std::vector<Index> triangles;
  std::vector<double> sums;
  for (Index triangle = 0; triangle < mesh.triangle_count(); ++triangle) {
    if (!ground.played[mesh.islands[triangle]]) continue;
    triangles.push_back(triangle);
    sums.push_back((sums.empty() ? 0 : sums.back()) + mesh.area(triangle));
  }
  Random random(1);
  std::vector<SpotCandidate> candidates;
  Vec2 middle{};
  for (int index = 0; index < count; ++index) {
    const auto found = std::lower_bound(sums.begin(), sums.end(), sums.back() * (index + 0.5) / count);
    const Place place = random_place(mesh, triangles[static_cast<std::size_t>(found - sums.begin())], random);
    const Vec3 position = mesh.position(place);
    const auto room = ground.world.clearance(ground.world.data()->frame.outward(position), ample_spot_room);
    candidates.push_back({{place, position}, std::max(room.value_or(0), 0.01)});
    middle = middle + place.point * (1.0 / count);
  }
  for (SpotCandidate& candidate : candidates) candidate.spot.heading = bearing(middle - candidate.spot.place.point);
  return candidates;
}

/// Far from the others of its kind, half as far from any other kind, and clear of walls.
ArenaSpot loneliest_spot(const std::vector<SpotCandidate>& candidates, const std::vector<SpotList>& lists,
                         const SpotList& own) {
  const SpotCandidate* best = candidates.data();
  double best_merit = -1;
  for (const SpotCandidate& candidate : candidates) {
    double gap = 1e9;
    for (const SpotList& list : lists)
      for (const ArenaSpot& spot : *list.spots)
        gap = std::min(gap, distance(spot.position, candidate.spot.position) * (&list == &own ? 1 : 2));
    if (gap * candidate.room <= best_merit) continue;
    best_merit = gap * candidate.room;
    best = &candidate;
  }
  return best->spot;
}

}  // namespace

void choose_arena_spots(ArenaGround& ground) {
  std::vector<SpotList> lists;
  lists.reserve(pickup_words.size());
  for (std::size_t kind = 0; kind < pickup_words.size(); ++kind)
    lists.push_back({&ground.rules.pickups[kind].placing, &ground.pickups[kind]});
  lists.push_back({&ground.rules.crates.placing, &ground.crates});
  lists.push_back({&ground.rules.spawns.placing, &ground.spawns});
  for (const SpotList& list : lists) *list.spots = marked_spots(ground, *list.rules);
  ground.played = played_islands(ground, lists);

  std::size_t rounds = 0;
  for (SpotList& list : lists) {
    std::erase_if(*list.spots, [&](const ArenaSpot& spot) { return !ground.is_played(spot.place); });
    // Spawns are made up to their number even on a level with markers, which may have fewer than there are seats.
    if (list.spots->empty() || list.spots == &ground.spawns) list.wanted = static_cast<std::size_t>(list.rules->places);
    rounds = std::max(rounds, list.wanted);
  }
  ground.marked_spawns = ground.spawns.size();

  const std::vector<SpotCandidate> candidates = spot_candidates(ground);
  for (std::size_t round = 0; round < rounds; ++round)
    for (const SpotList& list : lists)
      if (list.spots->size() < list.wanted) list.spots->push_back(loneliest_spot(candidates, lists, list));
}

}  // namespace skulk
