// Light, sound and risk.
#include <algorithm>

#include "core/failure.h"
#include "director/director_access.h"
#include "director/drawing/floor_squares.h"
#include "director/drawing/palette.h"
#include "director/drawing/parts.h"
#include "director/host_inputs.h"
#include "director/sneaker/sneaker_access.h"

namespace skulk {
namespace {

/// A dot on each square from which a sound gets to a point, or the other way.
void draw_carry(const WorldData& world, Acoustics& acoustics, Vec3 centre, double range, Colour colour,
                SketchPen& pen) {
  constexpr double most_across = 24;  // Squares. Each costs a search.
  const Mesh& floor = *world.floor;
  const double side = std::max(pen.cell(), 2 * range / most_across);
  const Box area = box_around(plan(centre), range);
  if (range <= 0 || !area.overlaps(pen.area())) return;
  each_floor_square(floor, area, side, [&](const SquarePiece& square) {
    if (!floor.holds(square.triangle, square.middle)) return;
    const Vec3 point = floor.position({square.middle, square.triangle});
    if (const auto arrival = acoustics.hear(centre, point, range))
      pen.disc(point, side * (0.05 + 0.15 * arrival->loudness), 8, colour);
  });
}

}  // namespace

void draw_light(const Director& director, SketchPen& pen) {
  const DirectorAccess::Data& data = DirectorAccess::data(director);
  const Lighting& lighting = data.perception.surroundings().lighting;
  if (lighting.bright()) return;
  const Mesh& floor = *data.world->floor;
  each_floor_square(floor, pen.area(), pen.cell(), [&](const SquarePiece& square) {
    const double light = lighting.at(floor.position(place_in(floor, square)));
    if (light > 0) pen.floor_piece(floor, square.triangle, square.piece, palette::faded(palette::yellow, 0.35 * light));
  });
}

void draw_earshot(const Director& director, SketchPen& pen) {
  DirectorAccess::Data& data = DirectorAccess::data(director);
  const SensesDef& senses = data.beat.def.senses;
  if (senses.plain) return;
  for (const Guard& guard : data.beat.guards)
    if (guard.conscious() && pen.choose(SketchLayer::sound, guard.id))
      draw_carry(*data.world, data.perception.acoustics(), guard.walker.pose.position, senses.footstep_range,
                 palette::faded(palette::white, 0.6), pen);
}

void draw_risk(const Sneaker& sneaker, SketchPen& pen) {
  const SneakerAccess::Data& data = SneakerAccess::data(sneaker);
  const Mesh& mesh = data.prowl.mesh();
  const RiskMap risk_at = data.tactic->map_risk();
  if (!risk_at) return;
  each_floor_square(mesh, pen.area(), pen.cell(), [&](const SquarePiece& square) {
    const double risk = risk_at(place_in(mesh, square));
    if (risk > 0.01)
      pen.floor_piece(mesh, square.triangle, square.piece, palette::faded(palette::vermilion, 0.45 * risk));
  });
}

Result<void> draw(const Director& director, const Noise& noise, const SketchDef& def, Sketch& sketch) {
  DirectorAccess::Data& data = DirectorAccess::data(director);
  const auto source = own_point(*data.world, "noise.position", noise.position);
  if (!source) return failure(source);
  if (auto checked = check(noise); !checked) return checked;
  return SketchPen::create(data.world->frame, def, sketch).map([&](SketchPen pen) {
    if (pen.choose(SketchLayer::sound))
      draw_carry(*data.world, data.perception.acoustics(), *source, noise.range, palette::faded(palette::orange, 0.8),
                 pen);
  });
}

}  // namespace skulk
