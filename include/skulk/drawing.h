#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "skulk/agent.h"
#include "skulk/error.h"
#include "skulk/vector.h"
#include "skulk/world.h"

namespace skulk {

class Director;    // In skulk/director.h.
class Navigator;   // In skulk/navigator.h.
class Pheromones;  // In skulk/pheromones.h.
class Sneaker;     // In skulk/sneak.h.
struct Blend;      // In skulk/pheromones.h.
struct Noise;      // In skulk/senses.h.
struct Path;       // In skulk/path.h.

/// What a line or a polygon shows. Polygons that are painted in this order hide nothing that matters.
enum class SketchLayer {
  floor,
  staleness,
  pheromones,
  belief,
  cones,
  walls,
  links,
  doors,
  skeleton,
  hiding_spots,
  routes,
  bodies,
  suspicion,
  light,
  risk,
  sound,
};

/// A layer's bit in `SketchDef::layers`.
constexpr std::uint32_t layer_bit(SketchLayer layer) { return std::uint32_t{1} << static_cast<unsigned>(layer); }

/// sRGB. The alpha is not multiplied in, and 255 is opaque.
struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;
  friend bool operator==(Colour, Colour) = default;
};

struct SketchLine {
  Vec3 from;
  Vec3 to;
  Colour colour;
  SketchLayer layer = SketchLayer::floor;
  AgentId agent{};  ///< Whose it is, if anyone's.
};

/// Convex, so a fan from its first corner fills it. Draw both of its sides.
struct SketchPolygon {
  std::uint32_t first = 0;  ///< In `Sketch::corners`.
  std::uint32_t count = 0;  ///< 3 or more.
  Colour colour;
  SketchLayer layer = SketchLayer::floor;
  AgentId agent{};
};

/// A debug drawing, in the level's own axes. Keep one, and clear it for each frame.
struct Sketch {
  std::vector<SketchLine> lines;
  std::vector<SketchPolygon> polygons;
  std::vector<Vec3> corners;

  /// It keeps its capacity.
  void clear() {
    lines.clear();
    polygons.clear();
    corners.clear();
  }
};

struct SketchDef {
  std::uint32_t layers = 0xFFFFFFFF;  ///< The `layer_bit` of each that is wanted.
  std::optional<Bounds> box{};        ///< What lies wholly outside it is left out. Nothing is cut.
  AgentId agent{};                    ///< If it is set, what belongs to other agents is left out.
  double lift = 0.01;  ///< Metres, 0 to 10, that each layer lies above the one before, so that none flickers in 3D.
  double cell = 1;     ///< Metres, 0.05 to 100, along the squares that show fields and follow uneven floor.
};

// Each adds to the sketch, and changes nothing else. After an error the sketch is as it was.

/// The floor, walls, links, doors as they start, skeleton and hiding spots. Draw it once for a world, and keep it.
Result<void> draw(const World& world, const SketchDef& def, Sketch& sketch);
/// Staleness, belief, cones, doors as they are, routes, bodies, suspicion, light, and where guards would hear a runner.
Result<void> draw(const Director& director, const SketchDef& def, Sketch& sketch);
/// Where a noise would be heard, with the doors as they are.
Result<void> draw(const Director& director, const Noise& noise, const SketchDef& def, Sketch& sketch);
/// A route, in the colour of each step's ability.
Result<void> draw(const World& world, const Path& path, const SketchDef& def, Sketch& sketch);
/// The route of each agent that has one.
Result<void> draw(const World& world, const Navigator& navigator, const SketchDef& def, Sketch& sketch);
/// Its route, in the colour of its state, and the risk of the floor as its method judges it.
Result<void> draw(const World& world, const Sneaker& sneaker, const SketchDef& def, Sketch& sketch);
/// A square for each cell that holds something, as strong as its share of the most that any holds.
Result<void> draw(const Pheromones& pheromones, const Blend& blend, const SketchDef& def, Sketch& sketch);

}  // namespace skulk
