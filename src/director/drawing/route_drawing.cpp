// Paths, and the routes of navigators and sneakers.
#include <array>

#include "core/failure.h"
#include "director/drawing/palette.h"
#include "director/drawing/parts.h"
#include "skulk/navigator.h"
#include "skulk/sneak.h"

namespace skulk {
namespace {

Colour colour_of(Ability ability) {
  if (ability == Ability::walk) return palette::sky;
  if (ability == Ability::crouch || ability == Ability::crawl) return palette::green;
  if (ability == Ability::jump) return palette::yellow;
  return ability == Ability::link || ability == Ability::custom ? palette::purple : palette::orange;
}

/// The points are in the level's coordinates.
void draw_line_through(std::span<const Vec3> points, Colour colour, SketchPen& pen) {
  for (std::size_t point = 1; point < points.size(); ++point)
    pen.line(pen.frame().inward(points[point - 1]), pen.frame().inward(points[point]), colour);
}

void draw_path(const Path& path, SketchPen& pen) {
  if (path.points.empty()) return;
  if (path.steps.empty()) draw_line_through(path.points, palette::sky, pen);
  for (const PathStep& step : path.steps) {
    draw_line_through(std::span(path.points).subspan(step.first, step.last - step.first + 1), colour_of(step.ability),
                      pen);
    if (step.first == step.last)
      pen.disc(pen.frame().inward(path.points[step.first]), 0.12, 8, colour_of(step.ability));
  }
  const Vec3 end = pen.frame().inward(path.points.back());
  if (path.status != PathStatus::partial) return pen.ring(end, 0.15, 8, palette::sky);
  for (const Vec3 arm : {Vec3{0.2, 0.2}, Vec3{0.2, -0.2}}) pen.line(end - arm, end + arm, palette::vermilion);
}

}  // namespace

Result<void> draw(const World& world, const Path& path, const SketchDef& def, Sketch& sketch) {
  for (const PathStep& step : path.steps)
    if (step.first > step.last || step.last >= path.points.size())
      return failure("a step of the path runs from point " + std::to_string(step.first) + " to point " +
                     std::to_string(step.last) + ", but it has " + std::to_string(path.points.size()));
  return SketchPen::create(world.data()->frame, def, sketch).map([&](SketchPen pen) {
    if (pen.choose(SketchLayer::routes)) draw_path(path, pen);
  });
}

Result<void> draw(const World& world, const Navigator& navigator, const SketchDef& def, Sketch& sketch) {
  return SketchPen::create(world.data()->frame, def, sketch).map([&](SketchPen pen) {
    Path path;
    for (const AgentId agent : navigator.agents())
      if (pen.choose(SketchLayer::routes, agent) && navigator.path_ahead(agent, path)) draw_path(path, pen);
  });
}

Result<void> draw(const World& world, const Sneaker& sneaker, const SketchDef& def, Sketch& sketch) {
  constexpr std::array colours{palette::grey,   palette::sky,   palette::yellow,
                               palette::orange, palette::green, palette::vermilion};  // As in SneakState.
  return SketchPen::create(world.data()->frame, def, sketch).map([&](SketchPen pen) {
    if (pen.choose(SketchLayer::risk)) draw_risk(sneaker, pen);
    std::vector<Vec3> points;
    if (pen.choose(SketchLayer::routes)) sneaker.way_ahead(points);
    const Colour colour = colours[static_cast<Index>(sneaker.progress().state)];
    draw_line_through(points, colour, pen);
    if (!points.empty()) pen.ring(pen.frame().inward(points.back()), 0.15, 8, colour);
  });
}

}  // namespace skulk
