#pragma once

#include <optional>
#include <string>
#include <vector>

#include "skulk/vector.h"

namespace skulk {

/// A closed ring of points, wound either way. Outlines with the same elevation make one storey.
struct Outline {
  std::vector<Vec2> points;
  double elevation = 0;  ///< Metres; the z of the storey's floor.
  friend bool operator==(const Outline&, const Outline&) = default;
};

/// A solid outline, or a thin wall if it has two points. Glass blocks only movement, foliage only sight.
struct Wall {
  Outline outline;
  bool blocks_movement = true;
  bool blocks_sight = true;
  friend bool operator==(const Wall&, const Wall&) = default;
};

/// A named area. Several regions may share a name. Where regions overlap, the last importance other than 1 counts.
struct Region {
  std::string name;
  Outline outline;
  double importance = 1;    ///< 0 to 100. How fast the area goes stale: 2 is twice as fast, 0 is never.
  bool off_limits = false;  ///< Guards neither enter nor patrol it.
  friend bool operator==(const Region&, const Region&) = default;
};

/// A hand-made way between two points on the floor, such as stairs or a ladder. It costs its straight length.
struct Link {
  std::string name;
  Vec3 from;
  Vec3 to;
  bool one_way = false;
  friend bool operator==(const Link&, const Link&) = default;
};

/// A point that a guard is told to go to.
struct Stop {
  Vec3 position;
  double wait = 0;                  ///< Seconds to stand there. A post is held for good.
  std::optional<double> heading{};  ///< Degrees from +x towards +y to face while standing.
  friend bool operator==(const Stop&, const Stop&) = default;
};

/// How a designer overrules one guard. Set at most one of the three; with none, the guard patrols everywhere.
struct Orders {
  std::vector<std::string> zone{};  ///< Names of regions. The guard patrols only these, and may walk between them.
  std::optional<Stop> post{};       ///< The guard stands here.
  std::vector<Stop> route{};        ///< The guard walks these in turn by shortest paths, and then starts again.
  friend bool operator==(const Orders&, const Orders&) = default;
};

/// Plain, editable data. On each storey the floor is the union of `floors` less the union of `walls`.
struct Level {
  std::string name{};
  std::vector<Outline> floors{};
  std::vector<Wall> walls{};
  std::vector<Region> regions{};
  std::vector<Link> links{};
  std::vector<Orders> guards{};  ///< The designer's orders, one per guard, for the host to hand to a Director.
  friend bool operator==(const Level&, const Level&) = default;
};

}  // namespace skulk
