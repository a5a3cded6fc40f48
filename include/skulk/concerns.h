#pragma once

#include <functional>
#include <string>

#include "skulk/agent.h"
#include "skulk/body.h"
#include "skulk/error.h"
#include "skulk/mind.h"
#include "skulk/pheromones.h"
#include "skulk/world.h"

// Ready-made parts of a `Vocabulary`. Each concern is about any kind of target, and reads only positions: clear its
// `describes` to have it describe `self`, and change its `name` to have two of a kind. One that cannot be measured, as
// for a point off the floor, scores 0. A Pathfinder, a Director or a Pheromones must stay where it is for as long as
// the concern is used.
namespace skulk {

class Director;
class DistanceField;
class Metric;
class Pathfinder;

/// "distance": metres in a straight line.
Concern distance_concern();
/// "path_length": metres by the shortest path. A target that is out of reach scores 0.
Concern path_length_concern(Pathfinder& finder);
/// A metric's sum over that path: with `Metric::time`, how long it takes; with `Metric::visibility`, how exposed it is.
Concern path_metric_concern(std::string name, Pathfinder& finder, const Metric& metric);
/// A metric's value at the target: its exposure, its want of cover, or a field of your own. `highest` is for lint.
Concern metric_concern(std::string name, Pathfinder& finder, const Metric& metric, double highest = 1);
/// Metres by path from the field's nearest source. For many targets it is much cheaper than a path to each.
Concern distance_field_concern(std::string name, const DistanceField& field);
/// "sight": how much of such a body at the target the same body at `self` sees, from 0 to 1. It knows of no doors.
Concern sight_concern(const World& world, const Body& body);
/// "clearance": metres to the nearest edge of the floor, but at most `limit`.
Concern clearance_concern(const World& world, double limit = 5);

/// "light", "staleness", "sightings" and "likelihood": as `Director::light_at` and its like give them.
Concern light_concern(const Director& director);
Concern staleness_concern(const Director& director);
Concern sightings_concern(const Director& director);
Concern likelihood_concern(const Director& director, AgentId guard);

/// The blend that an agent reads by. It is asked at each use, so the weights may follow the agent's state; they must
/// last until it is asked again. An empty one reads nothing.
using BlendOf = std::function<Blend()>;

/// The blend's value at the target.
Concern pheromone_concern(std::string name, const Pheromones& map, BlendOf blend);
/// How well the way to the target agrees with the attraction at `self`, as seen from above: 1 if it sets out along it,
/// -1 if against it, and 0 if nothing pulls. The way is the shortest path, or with no `finder` a straight line.
Concern attraction_concern(std::string name, const Pheromones& map, BlendOf blend, const AttractionDef& def = {},
                           Pathfinder* finder = nullptr);
/// The blend's highest peaks. The id and the index of each are its cell.
TargetKind peak_targets(std::string name, const Pheromones& map, BlendOf blend, const PeaksDef& def = {});
/// Metres, of which each costs 1 - v where the blend's value v is negative, and 1 / (1 + v) where it is positive. So a
/// path keeps off what repels and follows what attracts. `expiry` is that of `Metric::field`.
Metric pheromone_metric(const Pheromones& map, BlendOf blend, double expiry = 1);

struct SpotGridDef {
  Body body{};           ///< That must fit. A 3D world must have been baked for it, or for a body that it can follow.
  double spacing = 1.5;  ///< Metres, 0.01 to 1000.
  int rings = 2;         ///< Round the point that is nearest to `self`, 0 to 32. With 2, there are at most 25 spots.
};

/// "spot": the points of a grid near `self` that a straight walk reaches, as if all doors were open. The grid is fixed
/// to the world, so a spot keeps its id while `self` moves.
Result<TargetKind> spot_targets(const World& world, const SpotGridDef& def = {});
/// The level's markers of a kind, under that name. The id and the index of each are its number.
TargetKind marker_targets(const World& world, const std::string& kind);

}  // namespace skulk
