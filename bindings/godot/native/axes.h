#pragma once

#include <cmath>
#include <numbers>

#include "skulk/agent.h"
#include "skulk/level.h"
#include "value.h"

namespace skulk::godot {

/// Turns a scene's global coordinates into a level's, and back. It serves directions and velocities too.
struct Axes {
  /// Of a 2D scene, whose points are Vector2. With 0 the scene is 3D, in metres with y up.
  double pixels_per_metre = 0;
  Up up = Up::z;  ///< Of the level.
  bool y_down = false;

  bool planar() const { return pixels_per_metre > 0; }

  Vec3 point(const Value& value) const {
    if (planar()) {
      const Vec2 pixels = value.vector2();
      return {pixels.x / pixels_per_metre, pixels.y / pixels_per_metre, 0};
    }
    const Vec3 scene = value.vector3();
    return up == Up::y ? scene : Vec3{scene.x, y_down ? scene.z : -scene.z, scene.y};
  }

  Value scene(Vec3 point) const {
    if (planar()) return Vec2{point.x, point.y} * pixels_per_metre;
    return up == Up::y ? point : Vec3{point.x, point.z, y_down ? point.y : -point.y};
  }

  /// A point of the level, seen from above.
  Vec2 plan(Vec3 point) const { return {point.x, up == Up::y ? point.z : point.y}; }
  double height(Vec3 point) const { return up == Up::y ? point.y : point.z; }

  /// Skulk's degrees, from a direction of any length.
  double heading(const Value& facing) const {
    const Vec2 way = plan(point(facing));
    return std::atan2(way.y, way.x) * 180 / std::numbers::pi;
  }

  /// A unit vector.
  Value facing(double heading) const {
    const double radians = heading * std::numbers::pi / 180;
    const Vec2 way{std::cos(radians), std::sin(radians)};
    if (planar()) return way;
    return scene(up == Up::y ? Vec3{way.x, 0, way.y} : Vec3{way.x, way.y, 0});
  }

  Pose pose(const Value& position, const Value& direction) const { return {point(position), heading(direction)}; }
};

}  // namespace skulk::godot
