// Where a body can go, drawn by the ability that each space and link takes.
#include <algorithm>
#include <cmath>

#include "bake/facets.h"
#include "director/drawing/floor_squares.h"
#include "director/drawing/palette.h"
#include "director/drawing/pen.h"
#include "engine/core/bytes.h"
#include "engine/core/json.h"
#include "engine/core/worlds.h"
#include "navigation/jump_arc.h"
#include "navigation/standing.h"

namespace skulk::studio {
namespace {

enum class WayKind { walk, crouch, costly, named, jump, drop, link, open, push };
constexpr std::array<std::string_view, 9> way_names = {"walk", "crouch", "costly", "named", "jump",
                                                       "drop", "link",   "open",   "push"};
constexpr std::array<Colour, way_names.size()> way_colours = {palette::sky,    palette::green,  palette::orange,
                                                              palette::purple, palette::yellow, palette::white,
                                                              palette::purple, palette::orange, palette::vermilion};

constexpr double way_square = 0.4;  // Metres along the pieces in which uneven floor is followed.

Colour colour_of_way(WayKind kind, double opacity = 1) {
  return palette::faded(way_colours[static_cast<std::size_t>(kind)], opacity);
}

/// An open door is only its frame, and a locked one is crossed.
void paint_door(const Frame& frame, const Door& door, DoorState state, SketchPen& pen) {
  const Vec3 from = frame.inward(door.from);
  const Vec3 to = frame.inward(door.to);
  const std::array leaf{from, to, lifted(to, door.height), lifted(from, door.height)};
  const Colour colour = colour_of_way(WayKind::open);
  if (state != DoorState::open) pen.polygon(leaf, colour_of_way(WayKind::open, 0.4));
  for (std::size_t side = 0; side < leaf.size(); ++side) pen.line(leaf[side], leaf[(side + 1) % 4], colour);
  for (std::size_t corner = 0; state == DoorState::locked && corner < 2; ++corner)
    pen.line(leaf[corner], leaf[corner + 2], colour);
}

void paint_made_link(Vec3 from, Vec3 to, bool one_way, SketchPen& pen) {
  const Colour colour = colour_of_way(WayKind::link);
  pen.arrow(from, to, colour);
  if (!one_way) pen.arrowhead(to, from, colour);
  for (const Vec3 end : {from, to}) pen.disc(end, 0.25, 12, colour);
}

class WayPainter {
 public:
  WayPainter(const WorldData& world, const Walkable& walkable, const std::vector<WayKind>& hidden, SketchPen pen)
      : world_(world), walkable_(walkable), mesh_(*walkable.mesh), hidden_(hidden), pen_(pen) {}

  void paint() {
    pen_.choose(SketchLayer::staleness);  // The first that is lifted off the floor.
    paint_spaces();
    for (Index edge = 0; edge < mesh_.edge_count(); ++edge)
      if (mesh_.is_wall(edge) || edge < mesh_.twins[edge]) paint_edge(edge);
    for (const PlacedLink& link : walkable_.links) paint_link(link);
    for (const Door& door : world_.level->doors)
      if (counts(WayKind::open, 1)) paint_door(world_.frame, door, door.first_state(), pen_);
    for (const Obstacle& obstacle : world_.level->obstacles)
      if (obstacle.pushable && counts(WayKind::push, 1)) paint_crate(obstacle);
  }

  /// Square metres of each kind of space, and the number of each kind of link.
  JsonText amounts() const {
    JsonText text = JsonText::object();
    for (std::size_t kind = 0; kind < way_names.size(); ++kind)
      text.set(way_names[kind], JsonText::rounded(amounts_[kind], 1));
    return text;
  }

 private:
  bool shows(WayKind kind) const { return std::find(hidden_.begin(), hidden_.end(), kind) == hidden_.end(); }
  /// And says whether to draw it.
  bool counts(WayKind kind, double amount) {
    amounts_[static_cast<std::size_t>(kind)] += amount;
    return shows(kind);
  }

  WayKind kind_at(Place place) const {
    const Ground ground = mesh_.ground(place);
    const Surface& surface = world_.surfaces[ground.surface];
    if (!surface.ability.empty()) return WayKind::named;
    if (ground.low) return WayKind::crouch;
    return surface.cost > 1 ? WayKind::costly : WayKind::walk;
  }

  bool is_plain(Index triangle) const {
    return !mesh_.uneven() || (mesh_.relief(triangle).corners.empty() && mesh_.relief(triangle).grounds.size() == 1);
  }

  /// All but plain walking is chequered, so that it does not differ by colour alone.
  void paint_spaces() {
    const auto plain_walk = [&](Index triangle) {
      return is_plain(triangle) && kind_at({mesh_.centroid(triangle), triangle}) == WayKind::walk;
    };
    for (Index triangle = 0; triangle < mesh_.triangle_count(); ++triangle)
      if (plain_walk(triangle) && counts(WayKind::walk, mesh_.area(triangle)))
        pen_.floor_piece(mesh_, triangle, shape_of_triangle(mesh_, triangle), colour_of_way(WayKind::walk, 0.22));
    each_floor_square(mesh_, pen_.area(), way_square, [&](const SquarePiece& square) {
      if (plain_walk(square.triangle)) return;
      const WayKind kind = kind_at({square.piece.centroid(), square.triangle});
      const bool odd = (std::lround((square.middle.x + square.middle.y) / way_square) & 1) != 0;
      const double chequer = odd ? 0.75 : 0.45;
      if (counts(kind, square.piece.area()))
        pen_.floor_piece(mesh_, square.triangle, square.piece,
                         colour_of_way(kind, kind == WayKind::walk ? 0.22 : chequer));
    });
  }

  void paint_edge(Index edge) {
    const Index triangle = triangle_of(edge);
    const Vec2 from = mesh_.start(edge);
    const Vec2 to = mesh_.end(edge);
    const int parts = is_plain(triangle) ? 1 : static_cast<int>(std::min(distance(from, to) / way_square, 1000.0)) + 1;
    const auto at = [&](double part) { return Place{between(from, to, part / parts), triangle}; };
    for (int part = 0; part < parts; ++part)
      if (const WayKind kind = kind_at(at(part + 0.5)); shows(kind))
        pen_.line(mesh_.position(at(part)), mesh_.position(at(part + 1)),
                  colour_of_way(kind, mesh_.is_wall(edge) ? 0.8 : 0.12));
  }

  void paint_link(const PlacedLink& link) {
    const Vec3 from = mesh_.position(link.from);
    const Vec3 to = mesh_.position(link.to);
    if (!link.is_jump()) {
      if (counts(WayKind::link, 1)) paint_made_link(from, to, link.one_way, pen_);
      return;
    }
    const WayKind kind = link.one_way ? WayKind::drop : WayKind::jump;
    if (!counts(kind, 1)) return;
    const JumpArc arc = jump_arc(mesh_, link);
    const Colour colour = colour_of_way(kind, link.one_way ? 0.35 : 0.55);
    for (std::size_t point = 1; point < arc.count; ++point) pen_.line(arc.points[point - 1], arc.points[point], colour);
    if (link.one_way) pen_.arrowhead(arc.points[arc.count - 2], to, colour);
  }

  void paint_crate(const Obstacle& crate) {
    const Vec3 top = lifted(world_.frame.inward(crate.position), world_.frame.turned(crate.size).z);
    for (const Vec2 corner : footprint(world_.frame, crate))
      pen_.arrow(top, raised(corner, top.z), colour_of_way(WayKind::push));
  }

  const WorldData& world_;
  const Walkable& walkable_;
  const Mesh& mesh_;
  const std::vector<WayKind>& hidden_;
  SketchPen pen_;
  std::array<double, way_names.size()> amounts_{};
};

/// For "body", or else the world's own, less the kinds that are "hidden". The bytes are a sketch.
Result<Reply> solid_ways(const Request& request) {
  const auto world = world_of(request);
  if (!world) return failure(world);
  const WorldData& data = *world->data();
  const Body body = request.json.has("body") ? read_body(request.json["body"], world->body()) : world->body();
  std::vector<WayKind> hidden;
  for (const JsonNode& name : request.json.items("hidden")) hidden.push_back(read_choice<WayKind>(name, way_names));
  const auto walkable = walkable_for(data, body, false);
  if (!walkable) return failure(walkable);
  Sketch sketch;
  return SketchPen::create(data.frame, {.lift = 0.03}, sketch).map([&](const SketchPen& pen) {
    WayPainter painter(data, **walkable, hidden, pen);
    painter.paint();
    return Reply{painter.amounts(), sketch_bytes(sketch)};
  });
}

/// A sketch of the hand-made links, and of the doors in the states at "doors" or else as they start.
Result<Reply> solid_fittings(const Request& request) {
  constexpr std::array<std::string_view, 3> states = {"open", "closed", "locked"};
  const auto world = world_of(request);
  if (!world) return failure(world);
  const Frame& frame = world->data()->frame;
  const std::vector<JsonNode> given = request.json.items("doors");
  Sketch sketch;
  return SketchPen::create(frame, {}, sketch).map([&](SketchPen pen) {
    pen.choose(SketchLayer::links);
    for (const Link& link : world->level().links)
      paint_made_link(frame.inward(link.from), frame.inward(link.to), link.one_way, pen);
    for (std::size_t index = 0; const Door& door : world->level().doors) {
      const DoorState state =
          index < given.size() ? read_choice<DoorState>(given[index++], states) : door.first_state();
      paint_door(frame, door, state, pen);
    }
    return Reply{.bytes = sketch_bytes(sketch)};
  });
}

constexpr auto way_calls = std::to_array<Call>({{"ways", solid_ways}, {"fittings", solid_fittings}});
const Area way_area("solid", way_calls);

}  // namespace
}  // namespace skulk::studio
