// A run's layers, as sketches.
#include <algorithm>

#include "director/director_access.h"
#include "director/drawing/floor_squares.h"
#include "director/drawing/palette.h"
#include "director/drawing/pen.h"
#include "engine/core/bytes.h"
#include "engine/core/call.h"
#include "engine/core/json.h"
#include "engine/run/runs.h"
#include "engine/run/timeline.h"
#include "navigation/standing.h"
#include "skulk/lore.h"
#include "skulk/sneak.h"

namespace skulk::studio {
namespace {

/// A roadmap sneaker that only looks on, for the risk of a run in which nobody judges any.
struct Onlooker {
  World world;
  Body guard;
  Sneaker sneaker;
};

Result<void> draw_onlookers_risk(Run& run, const Director& director, const SketchDef& def, Sketch& sketch) {
  static std::optional<Onlooker> onlooker;
  const Beat& beat = DirectorAccess::data(director).beat;
  std::vector<Watcher> watchers;
  for (const Actor& actor : run.actors())
    if (actor.role == "guard" && director.awareness(actor.agent)->state != AlertState::unconscious)
      watchers.push_back({actor.agent, actor.pose, director.intent(actor.agent)->velocity});
  if (watchers.empty()) return {};
  if (!onlooker || onlooker->world.data() != run.world().data() || onlooker->guard != beat.def.body) {
    auto made = Sneaker::create(run.world(), watchers.front().pose,
                                {.method = SneakMethod::roadmap, .body = beat.def.body, .guard = beat.def.body});
    if (!made) return {};  // The guard is in the middle of a link.
    onlooker = Onlooker{run.world(), beat.def.body, std::move(*made)};
  }
  Sneaker& sneaker = onlooker->sneaker;
  for (Index door = 0; door < beat.doors.size(); ++door)
    if (auto told = sneaker.set_door(door, beat.doors.state(door)); !told) return told;
  return sneaker.set_watchers(watchers).and_then([&] { return sneaker.step(0.01); }).and_then([&] {
    return draw(run.world(), sneaker, def, sketch);
  });
}

/// The first sneaker's that judges any.
Result<void> draw_some_risk(Run& run, SketchDef def, Sketch& sketch) {
  def.layers = layer_bit(SketchLayer::risk);
  const std::size_t before = sketch.polygons.size();
  for (const Actor& actor : run.actors()) {
    if (!actor.sneaker) continue;
    if (auto drawn = draw(run.world(), *actor.sneaker, def, sketch); !drawn || sketch.polygons.size() > before)
      return drawn;
  }
  def.cell = std::min(1.5 * def.cell, 100.0);  // Each square costs it several lines of sight.
  return run.director() ? draw_onlookers_risk(run, *run.director(), def, sketch) : Result<void>();
}

/// A director's one layer of pheromone.
void draw_sightings(const Director& director, SketchPen& pen) {
  const DirectorAccess::Data& data = DirectorAccess::data(director);
  const Mesh& floor = *data.world->floor;
  each_floor_square(floor, pen.area(), pen.cell(), [&](const SquarePiece& square) {
    const double marked = data.sightings.at(floor.position(place_in(floor, square)));
    if (marked > 0.01)
      pen.floor_piece(floor, square.triangle, square.piece, palette::faded(palette::orange, marked / (marked + 0.7)));
  });
}

Result<void> draw_pheromones(Run& run, const std::string& name, const SketchDef& def, Sketch& sketch) {
  if (const Lore* lore = run.lore()) {
    const std::array weights{LayerWeight{lore->layers().layer(name).value_or(0), 1}};
    return draw(lore->layers(), Blend{weights}, def, sketch);
  }
  return SketchPen::create(run.world().data()->frame, def, sketch).map([&](SketchPen pen) {
    if (run.director() && pen.choose(SketchLayer::pheromones)) draw_sightings(*run.director(), pen);
  });
}

/// The edges of the triangles that guards, or else the world's first body, find their ways on.
Result<void> draw_mesh(Run& run, SketchDef def, Sketch& sketch) {
  const WorldData& world = *run.world().data();
  const Body body = run.director() ? DirectorAccess::data(*run.director()).beat.def.body : run.world().body();
  const auto walkable = walkable_for(world, body, run.director() != nullptr);
  if (!walkable) return failure(walkable);
  const Mesh& mesh = *(*walkable)->mesh;
  def.layers = layer_bit(SketchLayer::links);  // Over the fields, and under all else.
  return SketchPen::create(world.frame, def, sketch).map([&](SketchPen pen) {
    pen.choose(SketchLayer::links);
    for (const Index triangle : triangles_near(mesh, pen.area())) {
      const auto corners = mesh.corners(triangle);
      for (std::size_t corner = 0; corner < 3; ++corner)
        pen.line(mesh.position({corners[corner], triangle}), mesh.position({corners[(corner + 1) % 3], triangle}),
                 palette::faded(palette::grey, 0.4));
    }
  });
}

Result<void> draw_actor(Run& run, const Actor& actor, SketchDef def, Sketch& sketch) {
  if (actor.sneaker) return draw(run.world(), *actor.sneaker, def, sketch);
  def.agent = actor.agent;
  return run.director() && actor.agent != AgentId{} ? draw(*run.director(), def, sketch) : Result<void>();
}

/// What changes from tick to tick. "pheromone" names a layer of the lore, "noises" asks for the designer's, and "actor"
/// for only what is that one's.
Result<Reply> sketch_run(const Request& request) {
  const auto timeline = find_timeline(request.json);
  if (!timeline) return failure(timeline);
  Run& run = (*timeline)->run();
  const SketchDef def = read_sketch_def(request.json);
  const auto wants = [&](SketchLayer layer) { return (def.layers & layer_bit(layer)) != 0; };
  std::string pheromone;
  read_if(request.json, "pheromone", pheromone);
  Sketch sketch;
  const auto reply = [&] { return Reply{JsonText::object(), sketch_bytes(sketch)}; };
  if (request.json.has("actor")) {
    const std::vector<Actor> actors = run.actors();
    const Actor* actor = find_actor(actors, static_cast<int>(request.json["actor"].whole_number(INT32_MAX)));
    return (actor ? draw_actor(run, *actor, def, sketch) : Result<void>()).map(reply);
  }
  Result<void> drawn = run.director() ? draw(*run.director(), def, sketch) : Result<void>();
  if (drawn && wants(SketchLayer::pheromones)) drawn = draw_pheromones(run, pheromone, def, sketch);
  if (drawn && wants(SketchLayer::risk)) drawn = draw_some_risk(run, def, sketch);
  SketchDef part = def;
  part.layers &= layer_bit(SketchLayer::routes);
  for (const Actor& actor : run.actors())
    if (drawn && actor.sneaker) drawn = draw(run.world(), *actor.sneaker, part, sketch);
  part.layers = layer_bit(SketchLayer::sound);
  if (request.json.has("noises") && run.director())
    for (const Journal::MadeNoise& made : (*timeline)->journal().noises)
      if (drawn) drawn = draw(*run.director(), made.noise, part, sketch);
  return drawn.map(reply);
}

/// What changes only with the run's world. "mesh" asks for that too.
Result<Reply> sketch_ground(const Request& request) {
  return find_run(request.json).and_then([&](Run* run) {
    const SketchDef def = read_sketch_def(request.json);
    Sketch sketch;
    Result<void> drawn = request.json.has("mesh") ? draw_mesh(*run, def, sketch) : Result<void>();
    if (drawn) drawn = draw(run->world(), def, sketch);
    return drawn.map([&] { return Reply{JsonText::object(), sketch_bytes(sketch)}; });
  });
}

Result<Reply> list_pheromones(const Request& request) {
  return find_run(request.json).map([](const Run* run) {
    if (!run->lore()) return Reply{JsonText::list()};
    return Reply{JsonText::list_of(run->lore()->layers().def().layers,
                                   [](const PheromoneLayer& layer) { return JsonText::string(layer.name); })};
  });
}

constexpr auto layer_calls =
    std::to_array<Call>({{"sketch", sketch_run}, {"ground", sketch_ground}, {"pheromones", list_pheromones}});
const Area layer_area("watch", layer_calls);

}  // namespace
}  // namespace skulk::studio
