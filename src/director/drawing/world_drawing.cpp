#include <cmath>

#include "director/drawing/floor_squares.h"
#include "director/drawing/palette.h"
#include "director/drawing/parts.h"
#include "world/hiding_spots.h"

namespace skulk {
namespace {

void draw_floor(const Mesh& floor, SketchPen& pen) {
  const Colour colour = palette::faded(palette::grey, 0.25);
  if (floor.uneven()) {
    each_floor_square(floor, pen.area(), pen.cell(), [&](const SquarePiece& square) {
      pen.floor_piece(floor, square.triangle, square.piece, colour);
    });
    return;
  }
  for (const Index triangle : triangles_near(floor, pen.area()))
    pen.floor_piece(floor, triangle, shape_of_triangle(floor, triangle), colour);
}

void draw_walls(const Mesh& floor, SketchPen& pen) {
  for (const Index triangle : triangles_near(floor, pen.area())) {
    for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
      if (floor.portals[edge].apex_vertex != no_index) continue;
      const Vec2 from = floor.start(edge);
      const Vec2 to = floor.end(edge);
      const int parts = floor.uneven() ? static_cast<int>(std::min(distance(from, to) / pen.cell(), 1000.0)) + 1 : 1;
      const auto at = [&](double part) { return floor.position({between(from, to, part / parts), triangle}); };
      for (int part = 0; part < parts; ++part) pen.line(at(part), at(part + 1), palette::grey);
    }
  }
}

void draw_links(const WorldData& world, SketchPen& pen) {
  for (const Link& link : world.level->links) {
    const Vec3 from = world.frame.inward(link.from);
    const Vec3 to = world.frame.inward(link.to);
    pen.arrow(from, to, palette::purple);
    if (!link.one_way) pen.arrowhead(to, from, palette::purple);
  }
}

}  // namespace

void draw_doors(const WorldData& world, const Doorways& doors, SketchPen& pen) {
  constexpr std::array colours{palette::green, palette::orange, palette::vermilion};  // As in DoorState.
  constexpr double half_thickness = 0.08;                                             // Metres.
  for (Index door = 0; door < doors.size(); ++door) {
    const Colour colour = colours[static_cast<Index>(doors.state(door))];
    const Vec3 from = world.frame.inward(doors.def(door).from);
    const Vec3 to = world.frame.inward(doors.def(door).to);
    const Vec3 aside = raised(left_of(unit(plan(to - from))) * half_thickness, 0);
    const double height = world.flat() ? 0 : doors.def(door).height;
    for (const Vec3 post : {from, to}) {
      pen.line(post - aside * 2, post + aside * 2, colour);
      pen.line(post, lifted(post, height), colour);
    }
    pen.line(lifted(from, height), lifted(to, height), colour);
    if (doors.shut(door)) pen.polygon({from - aside, to - aside, to + aside, from + aside}, colour);
    if (doors.state(door) == DoorState::locked) pen.disc(between(from, to, 0.5), 3 * half_thickness, 4, colour);
  }
}

Result<void> draw(const World& world, const SketchDef& def, Sketch& sketch) {
  const WorldData& data = *world.data();
  return SketchPen::create(data.frame, def, sketch).map([&](SketchPen pen) {
    if (pen.choose(SketchLayer::floor)) draw_floor(*data.floor, pen);
    if (pen.choose(SketchLayer::walls)) draw_walls(*data.floor, pen);
    if (pen.choose(SketchLayer::links)) draw_links(data, pen);
    if (pen.choose(SketchLayer::doors)) draw_doors(data, Doorways(data), pen);
    if (pen.choose(SketchLayer::skeleton))
      for (const Skeleton& skeleton = data.skeleton(); const Skeleton::Edge& edge : skeleton.edges)
        pen.line(skeleton.nodes[edge.from], skeleton.nodes[edge.to], palette::faded(palette::sky, 0.6));
    if (pen.choose(SketchLayer::hiding_spots) && !data.walkables.empty())
      for (const HidingSpot& spot : find_hiding_spots(*data.walkables.front()))
        pen.ring(spot.position, 0.15, 3, palette::yellow);
  });
}

}  // namespace skulk
