#include <algorithm>

#include "director/alerts/parts.h"
#include "director/director_access.h"
#include "director/drawing/floor_squares.h"
#include "director/drawing/palette.h"
#include "director/drawing/parts.h"

namespace skulk {
namespace {

constexpr double least_body = 0.25;  // Metres of radius, so that a point shows.

Colour colour_of(AlertState state) {
  constexpr std::array colours{palette::green,  palette::yellow, palette::orange, palette::vermilion,
                               palette::purple, palette::sky,    palette::grey};
  return colours[static_cast<Index>(state)];
}

void draw_staleness(const Director& director, const WorldData& world, SketchPen& pen) {
  constexpr double half_strength = 30;  // Seconds.
  const Mesh& floor = *world.floor;
  each_floor_square(floor, pen.area(), pen.cell(), [&](const SquarePiece& square) {
    const double age = director.staleness_at(world.frame.outward(floor.position(place_in(floor, square)))).value_or(0);
    pen.floor_piece(floor, square.triangle, square.piece, palette::faded(palette::blue, age / (age + half_strength)));
  });
}

/// Those who search together believe the same, and it is drawn as the first one's.
void draw_beliefs(Guardroom& guardroom, SketchPen& pen) {
  std::vector<Index> drawn{no_index};
  std::vector<Belief> points;
  for (const Guard& guard : guardroom.beat.guards) {
    const Memory& memory = guardroom.memory(guard);
    if (!pen.choose(SketchLayer::belief, guard.id) || std::count(drawn.begin(), drawn.end(), memory.hunt) > 0) continue;
    drawn.push_back(memory.hunt);
    points.clear();
    belief_of(guardroom, memory, points);
    for (const Belief& point : points)
      pen.square(point.position, 0.15 + 0.3 * point.weight, palette::faded(palette::purple, 0.4 + 0.6 * point.weight));
  }
}

void draw_legs(const Mesh& mesh, const Walker& walker, Colour colour, SketchPen& pen) {
  Vec3 from = walker.pose.position;
  for (Index leg = walker.next; leg < walker.legs.size(); ++leg) {
    const Vec3 to = mesh.position(walker.legs[leg].place);
    pen.line(from, to, colour);
    if (leg + 1 == walker.legs.size()) pen.ring(to, 0.15, 8, colour);
    from = to;
  }
}

void draw_body(const Pose& pose, double radius, int sides, Colour colour, SketchPen& pen) {
  pen.disc(pose.position, radius, sides, colour);
  pen.ring(pose.position, radius, sides, palette::black);
  const Vec3 ahead = raised(direction(pose.heading) * radius, 0);
  pen.line(pose.position + ahead, pose.position + ahead * 2.5, colour);
}

/// An arc round the body that closes as the meter fills, and a line to what it is about.
void draw_meter(const Suspicion& meter, Vec3 body, double radius, SketchPen& pen) {
  if (meter.level <= 0) return;
  const Colour colour = meter.level < 1 ? palette::yellow : palette::vermilion;
  const int parts = 1 + static_cast<int>(16 * meter.level);
  const auto at = [&](int part, double gap) {
    return body + raised(direction(360 * meter.level * part / parts) * (radius + gap), 0);
  };
  for (int part = 0; part < parts; ++part)
    pen.polygon({at(part, 0.1), at(part, 0.25), at(part + 1, 0.25), at(part + 1, 0.1)}, colour);
  pen.arrow(body, meter.position, colour);
}

Colour cone_colour(AlertState state) { return palette::faded(colour_of(state), 0.35); }

void draw_guard(const DirectorAccess::Data& data, const Guard& guard, SketchPen& pen) {
  const Body& body = data.beat.def.body;
  const Pose& pose = guard.walker.pose;
  const double radius = std::max(body.radius, least_body);
  if (pen.choose(SketchLayer::cones, guard.id) && guard.conscious()) {
    Eye eye = eye_at(*data.world, pose.position, body.eye_height(guard.walker.stance), {});
    eye.doors = &data.beat.doors;
    draw_cone(*data.world, eye, Cone::of(pose.heading, body.view_angle, body.view_range), cone_colour(guard.state),
              pen);
  }
  if (pen.choose(SketchLayer::routes, guard.id)) draw_legs(data.beat.mesh(), guard.walker, colour_of(guard.state), pen);
  if (pen.choose(SketchLayer::bodies, guard.id)) draw_body(pose, radius, 12, colour_of(guard.state), pen);
  if (pen.choose(SketchLayer::suspicion, guard.id))
    draw_meter(data.perception.suspicion(guard.id), pose.position, radius, pen);
}

/// It takes a copy, since a camera places its eye when it is first asked for it.
void draw_camera(const DirectorAccess::Data& data, Camera camera, SketchPen& pen) {
  const Vec3 lens = camera.def.pose.position;
  if (pen.choose(SketchLayer::cones, camera.id) && camera.on()) {
    const Observer observer = observer_of(data.alerts.guardroom(), camera);
    draw_cone(*data.world, observer.eye, observer.cone, cone_colour(camera.state), pen);
  }
  if (pen.choose(SketchLayer::bodies, camera.id))
    draw_body({lens, camera.heading()}, least_body, 3, colour_of(camera.state), pen);
  if (pen.choose(SketchLayer::suspicion, camera.id))
    draw_meter(data.perception.suspicion(camera.id), lens, least_body, pen);
}

}  // namespace

Result<void> draw(const Director& director, const SketchDef& def, Sketch& sketch) {
  const DirectorAccess::Data& data = DirectorAccess::data(director);
  return SketchPen::create(data.world->frame, def, sketch).map([&](SketchPen pen) {
    if (pen.choose(SketchLayer::staleness)) draw_staleness(director, *data.world, pen);
    if (pen.choose(SketchLayer::light)) draw_light(director, pen);
    draw_earshot(director, pen);
    draw_beliefs(data.alerts.guardroom(), pen);
    if (pen.choose(SketchLayer::doors)) draw_doors(*data.world, data.beat.doors, pen);
    for (const Guard& guard : data.beat.guards) draw_guard(data, guard, pen);
    for (const Camera& camera : data.alerts.guardroom().cameras) draw_camera(data, camera, pen);
    for (const Intruder& intruder : data.perception.intruders())
      if (pen.choose(SketchLayer::bodies, intruder.id))
        draw_body(intruder.pose, 1.3 * std::max(intruder.body.radius, least_body), 4, palette::white, pen);
  });
}

}  // namespace skulk
