#pragma once

namespace skulk {

enum class PatrolMethod {
  random,     ///< Walk to one random point of the roadmap after another. A baseline.
  grid,       ///< Go to the fittest cell of a grid.
  roadmap,    ///< Follow the level's skeleton.
  vismesh,    ///< Go to the fittest convex piece of what nobody has seen yet.
  hybrid,     ///< The roadmap along main ways, the VisMesh in dead ends.
  lookahead,  ///< Plan where to walk and look by what will be seen on the way.
};

/// Every weight runs from 0 to 1. The defaults are those of Al Enezi's thesis, tables 3.13 to 3.15.
struct GridDef {
  double cell_size = 0.75;  ///< Metres, 0.05 to 100.
  double staleness = 1;     ///< Prefer what has gone unseen longest.
  double distance = 0.5;    ///< Prefer what is near.
  double separation = 0.5;  ///< Prefer what is far from the other guards.
};

enum class RoadmapChoice { best_route, best_segment };

/// How the guards who plan to pass a segment count against it: by their share of all guards, or in full if any.
enum class PassingGuards { actual, max };

struct RoadmapDef {
  RoadmapChoice choice = RoadmapChoice::best_route;
  double segment_length = 2;   ///< Metres at most, 0.1 to 100.
  double staleness = 1;        ///< Prefer what has gone unseen longest.
  double distance = 0.5;       ///< best_segment: prefer what is near.
  double separation = 0.5;     ///< best_segment: prefer what is far from the other guards.
  double guard_portion = 0.5;  ///< best_route: prefer segments that no other guard plans to pass.
  double connectivity = 0.5;   ///< best_route: prefer junctions.
  double max_route = 1;        ///< best_route: the longest route, as a share of the level's diameter; above 0.
  PassingGuards passing_guards = PassingGuards::max;
  bool branches = false;  ///< Add branches into open floor and corners that a guard on the skeleton would miss.
};

/// Which of the old pieces under a new piece gives it its staleness.
enum class Inheritance { largest_overlap, stalest, average };

struct VisMeshDef {
  double staleness = 1;             ///< Prefer what has gone unseen longest.
  double area = 1;                  ///< Prefer large pieces.
  double distance = 1;              ///< Prefer what is near.
  double separation = 1;            ///< Prefer what is far from the other guards.
  double coverage_threshold = 0.9;  ///< The share of the floor, above 0, that must be seen before starting afresh.
  double update_interval = 0.5;     ///< Seconds between updates, 0 to 60.
  Inheritance inheritance = Inheritance::largest_overlap;
  bool keep_staleness = false;  ///< Remember when each part was seen, so that a fresh start has an order.
};

struct LookaheadDef {
  double surprise = 0.2;  ///< 0 is steady and as thorough as can be; 1 is hard to predict.
};

/// Guards patrol more where they or their cameras have seen intruders, by every method but `random`.
struct SightingsDef {
  double strength = 2;     ///< 0 to 100. A fresh sighting multiplies importance by 1 plus this. With 0, none is kept.
  double half_life = 300;  ///< Seconds, 1 to 1e6.
  double reach = 4;        ///< Metres round a sighting that it marks, 0.2 to 400.
};

struct PatrolDef {
  PatrolMethod method = PatrolMethod::lookahead;
  GridDef grid{};
  RoadmapDef roadmap{};  ///< Also used by random and hybrid.
  VisMeshDef vismesh{};  ///< Also used by hybrid.
  LookaheadDef lookahead{};
  SightingsDef sightings{};
};

}  // namespace skulk
