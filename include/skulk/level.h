#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "skulk/body.h"
#include "skulk/vector.h"

namespace skulk {

enum class Up { z, y };

/// A closed ring of points, wound either way. Outlines with the same elevation make one storey. When y is up, the
/// points are x and z.
struct Outline {
  std::vector<Vec2> points;
  double elevation = 0;  ///< Metres up, to the storey's floor.
  friend bool operator==(const Outline&, const Outline&) = default;
};

/// A solid outline, or a thin wall if it has two points. Glass blocks only movement, foliage only sight.
struct Wall {
  Outline outline;
  bool blocks_movement = true;
  bool blocks_sight = true;
  std::optional<bool> blocks_sound{};  ///< If not said, it does when it blocks movement.
  friend bool operator==(const Wall&, const Wall&) = default;
};

enum class Footing {
  floor,   ///< It is walked where it faces up and is flat enough.
  none,    ///< It is never walked.
  hazard,  ///< Neither is the floor that it covers, as lava covers its bed.
};

/// What triangles mean.
struct Surface {
  std::string name{};  ///< Of the material.
  Footing footing = Footing::floor;
  double cost = 1;        ///< 1 to 1000: how many times longer a metre of it takes.
  std::string ability{};  ///< If not empty, it is floor only to a body that names this ability.
  bool blocks_movement = true;
  bool blocks_sight = true;
  std::optional<bool> blocks_sound{};  ///< If not said, it does when it blocks movement.
  friend bool operator==(const Surface&, const Surface&) = default;
};

/// Triangles of one surface. Each is anticlockwise seen from its front; it blocks from both sides.
struct Shape {
  std::string name{};
  std::vector<Vec3> vertices{};
  std::vector<std::array<std::uint32_t, 3>> triangles{};
  Surface surface{};
  friend bool operator==(const Shape&, const Shape&) = default;
};

/// An upright box, such as a crate, on a flat or a 3D level.
struct Obstacle {
  std::string name{};
  Vec3 position{};     ///< The middle of its base.
  Vec3 size{1, 1, 1};  ///< Metres along the level's axes, before it is turned; each above 0.
  double heading = 0;  ///< Degrees that it is turned by.
  bool pushable = false;
  friend bool operator==(const Obstacle&, const Obstacle&) = default;
};

enum class DoorState {
  open,
  closed,  ///< A path through it has an `open` step.
  locked,  ///< The same, once the body has been to its key. Without a key it is a wall.
};

/// An upright leaf between two posts. A body opens it on its way through.
struct Door {
  std::string name{};
  Vec3 from{};  ///< The foot of each post.
  Vec3 to{};
  double height = 2.5;       ///< Metres.
  double seconds = 1;        ///< That it takes to open, 0 to 3600.
  bool locked = false;       ///< Then it opens only for a body that has been to its key.
  std::string key{};         ///< The name of a marker: the key or the switch.
  bool blocks_sight = true;  ///< While it is shut. A gate of bars does not.
  double muffling = 0.75;    ///< The share, 0 to 1, that it takes from the range of a sound while it is shut.
  bool open = false;         ///< At the start. Then it cannot be locked.

  DoorState first_state() const {
    if (open) return DoorState::open;
    return locked ? DoorState::locked : DoorState::closed;
  }
  friend bool operator==(const Door&, const Door&) = default;
};

struct Light {
  std::string name{};
  Vec3 position{};
  double range = 8;       ///< Metres at which it has faded to nothing, 0.001 to 1e6.
  double brightness = 1;  ///< 0 to 100, right beside it. 1 is full light.
  bool on = true;         ///< At the start.
  friend bool operator==(const Light&, const Light&) = default;
};

/// A named point: a spawn, a pickup, a key, a switch. A Director uses those of the kinds "locker" and "alarm".
struct Marker {
  std::string name{};
  std::string kind{};  ///< Any word, such as "spawn" or "health".
  Vec3 position{};
  double heading = 0;  ///< Degrees that it faces.
  friend bool operator==(const Marker&, const Marker&) = default;
};

/// A named area. Several regions may share a name. Where regions overlap, the last importance other than 1 counts.
struct Region {
  std::string name;
  Outline outline;
  double importance = 1;    ///< 0 to 100. How fast the area goes stale: 2 is twice as fast, 0 is never.
  bool off_limits = false;  ///< Guards neither enter nor patrol it.
  double cost = 1;          ///< 1 to 1000: how many times longer a metre of it takes.
  /// Metres. On a 3D level it holds the floor from half a metre under its elevation to this far above.
  double height = 2;
  double concealment = 0;  ///< 0 to 1: how well it hides a crouching body, as tall grass does.
  friend bool operator==(const Region&, const Region&) = default;
};

enum class LinkKind { plain, ladder, lift, teleporter };

/// A hand-made way between two points on the floor. It is as long as a straight line, but a teleporter has no length.
struct Link {
  std::string name;
  Vec3 from;
  Vec3 to;
  bool one_way = false;
  LinkKind kind = LinkKind::plain;
  double seconds = 0;     ///< That it takes, 0 to 3600. With 0, its length at the body's speed.
  std::string ability{};  ///< If not empty, it is only for a body that names this ability.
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

/// Plain, editable data. A flat level has `floors`: on each storey the floor is their union less the union of `walls`.
/// A 3D level has `shapes`, `polygons` or both instead.
struct Level {
  std::string name{};
  std::vector<Outline> floors{};
  std::vector<Wall> walls{};
  std::vector<Region> regions{};
  std::vector<Link> links{};
  std::vector<Orders> guards{};  ///< The designer's orders, one per guard, for the host to hand to a Director.

  Up up = Up::z;
  std::vector<Shape> shapes{};
  /// An engine's ready navigation polygons: convex, wound either way. They are the floor for a body of any size, and
  /// the shapes then only block sight, jumps and crawling.
  std::vector<std::vector<Vec3>> polygons{};
  std::vector<Obstacle> obstacles{};
  std::vector<Door> doors{};
  std::vector<Light> lights{};
  std::vector<Marker> markers{};
  std::optional<Body> body{};  ///< Whom it was built for.
  /// 0 to 1: the light that is everywhere. If not said, 1 on a level with no lights and 0.1 on one with some.
  std::optional<double> ambient_light{};
  /// y runs down the page, as in a tile map or a picture. This only says where north is, for reports and the names of
  /// rooms. When y is up, z always runs down the page.
  bool y_down = false;

  bool flat() const { return shapes.empty() && polygons.empty(); }
  /// Its own body, or else the default one, whose radius is 0.15 m on a flat level and 0.3 m in 3D.
  Body standard_body() const { return body.value_or(Body{.radius = flat() ? 0.15 : 0.3}); }
  friend bool operator==(const Level&, const Level&) = default;
};

}  // namespace skulk
