// The readers of what Skulk itself saves. Each input is given a right checksum, or none would reach the parser.
#include "core/archive.h"
#include "skulk/bake.h"
#include "skulk/bot.h"
#include "skulk/director.h"
#include "skulk/lore.h"
#include "skulk/navigator.h"
#include "skulk/pheromones.h"
#include "skulk/sneak.h"
#include "targets.h"

namespace skulk::fuzz {
namespace {

std::vector<std::byte> with_checksum(std::string_view input) {
  const auto bytes = std::as_bytes(std::span(input));
  Archive archive;
  archive.written().assign(bytes.begin(), bytes.end());
  return archive.sealed();
}

std::string without_checksum(const std::vector<std::byte>& bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size() - sizeof(std::uint64_t)};
}

/// Something in each list, on a floor of 4 by 3 m, which keeps each run short.
Level with_fittings(Level level) {
  level.regions = {{"den", {{{0, 0}, {2, 0}, {0, 2}}}, 2}};
  level.links = {{"chute", {3.5, 0.5}, {0.5, 0.5}, true}};
  level.doors = {{"gate", {2, 2}, {2, 3}}};
  level.lights = {{"lamp", {1, 1, 2}}};
  level.markers = {{"chest", "locker", {3.5, 1.5}}, {"bell", "alarm", {0.5, 2.5}}};
  level.guards = {{.zone = {"den"}}, {.route = {{{1, 1}, 2}}}};
  return level;
}

Level flat_cabin() {
  return with_fittings({.floors = {{{{0, 0}, {4, 0}, {4, 3}, {0, 3}}}}, .walls = {{{{{2, 0}, {2, 2}}}}}});
}

Level solid_cabin() {
  const Shape ground{"ground", {{0, 0, 0}, {4, 0, 0}, {4, 3, 0}, {0, 3, 0.2}}, {{0, 1, 2}, {0, 2, 3}}};
  const Shape screen{"screen", {{2, 0, 0}, {2, 1, 0}, {2, 0, 2}}, {{0, 1, 2}}};
  return with_fittings({.shapes = {ground, screen}, .body = Body{.can = {.jump = true}}});
}

const std::vector<World>& snapshot_worlds() {
  static const std::vector<World> worlds{sure(bake(flat_cabin())), sure(bake(solid_cabin(), {.cell = 0.25}))};
  return worlds;
}

template <typename Owner>
std::string saved_after_a_while(Owner& owner) {
  for (int tick = 0; tick < 10; ++tick) sure(owner.step(0.1));
  return without_checksum(owner.save());
}

/// One in the middle of a search, with a casualty, a camera, smoke and evidence.
std::string director_seed(const World& world, PatrolMethod patrol, SearchMethod search) {
  DirectorDef def{.patrol = {.method = patrol}, .search = {.method = search}};
  // The default barks would be nine tenths of the bytes.
  def.barks.set =
      BarkSet{.rules = {{.id = "hello", .trigger = "greet", .lines = {{"hello_1", "Hello."}}}}, .triggers = {"greet"}};
  auto director = sure(Director::create(world, def));
  const AgentId guard = sure(director.add_guard({{{1, 1}}}));
  sure(director.add_guard({{{1, 2}}, {.route = {{{1, 2}, 1}, {{1, 1}}}}}));
  sure(director.knock_out(sure(director.add_guard({{{3, 2}}}))));
  sure(director.add_intruder({{{3, 1}}}));
  sure(director.add_camera({.pose = {{3.5, 2.5, 2}, 180}}));
  sure(director.add_smoke({.position = {3, 1}}));
  sure(director.add_evidence({.position = {1, 0.5}}));
  sure(director.alert(guard, {1.2, 1}));
  return saved_after_a_while(director);
}

PheromoneDef scents(double radius) { return {.layers = {{"trail"}, {"danger", 5, 0}}, .radius = radius, .sources = 2}; }

std::string pheromones_seed(const World& world, double radius) {
  auto map = sure(Pheromones::create(world, scents(radius)));
  sure(map.centre_on({1, 1}));
  sure(map.deposit(0, {1, 1}, 3, {0, 1}));
  sure(map.deposit(1, {1, 2}, -2));
  return saved_after_a_while(map);
}

std::string navigator_seed(const World& world) {
  auto navigator = sure(Navigator::create(world));
  const AgentId leader = sure(navigator.add_agent({{{1, 1}}}));
  sure(navigator.go_to(leader, Vec3{3, 1}));
  sure(navigator.follow(sure(navigator.add_agent({{{3, 2}}})), leader));
  return saved_after_a_while(navigator);
}

std::string sneaker_seed(const World& world, SneakMethod method) {
  auto sneaker = sure(Sneaker::create(world, {{1, 1}}, {.method = method}));
  sure(sneaker.set_watchers(std::vector<Watcher>{{{0, 1}, {{3, 2}, 0}}}));
  sure(sneaker.go_to({3, 1}));
  return saved_after_a_while(sneaker);
}

BotDef chasing_bot() {
  return {.id = {0, 1}, .mind = {.actions = {{"fight", "focus", "fight", "enemy"}, {"run", "move", "chase", "foe"}}}};
}

std::string bot_seed(const World& world) {
  auto bot = sure(Bot::create(world, chasing_bot()));
  const std::vector<Fighter> fighters{{.id = {0, 1}, .pose = {{1, 1}}}, {.id = {1, 1}, .pose = {{3, 1}}, .loud = true}};
  const std::vector<Pickup> pickups{{1, "health", {1, 2}, true, 5}};
  const std::vector<Hazard> hazards{{1, {3, 2}}};
  for (int step = 0; step < 3; ++step) sure(bot.step(0.2, {fighters, pickups, hazards}));
  return without_checksum(bot.save());
}

template <typename Owner>
bool saves_again(const Result<Owner>& owner) {
  if (!accepted(owner)) return false;
  expect(!owner->save().empty(), "what was restored can be saved");
  return true;
}

}  // namespace

bool baked_world(std::string_view input) { return accepted(restore_world(with_checksum(input))); }

std::vector<std::string> baked_world_seeds() {
  Level crated = solid_cabin();
  crated.obstacles = {{"crate", {3, 2.5}, {0.5, 0.5, 0.5}, 20, true}};
  const Level bare{.floors = {{{{0, 0}, {4, 0}, {0, 3}}}}};
  const Level ready{.polygons = {{{0, 0, 0}, {4, 0, 0}, {0, 3, 1}}}};
  std::vector<std::string> seeds;
  for (const World& world : {sure(bake(bare)), sure(bake(ready)), sure(bake(flat_cabin(), {.bodies = {{.radius = 0}}})),
                             sure(bake(flat_cabin(), {.index = false})), sure(bake(crated, {.cell = 0.5}))})
    seeds.push_back(without_checksum(save_world(world)));
  return seeds;
}

std::string lore_seed(const World& world) {
  auto lore = sure(Lore::create(world));
  sure(lore.teach(Lesson::presence, {1, 1}));
  const std::vector<Fighter> fighters{{.id = {0, 1}, .pose = {{1, 1}}}};
  const std::vector<Pickup> pickups{{1, "health", {1, 2}, true, 5}};
  sure(lore.step(1, {fighters, pickups}));
  return without_checksum(lore.save());
}

bool snapshot(std::string_view input) {
  const std::vector<std::byte> bytes = with_checksum(input);
  for (const World& world : snapshot_worlds())
    if (saves_again(Director::restore(world, bytes)) || saves_again(Navigator::restore(world, bytes)) ||
        saves_again(Sneaker::restore(world, bytes)) || saves_again(Lore::restore(world, {}, bytes)) ||
        saves_again(Bot::restore(world, chasing_bot(), bytes)) ||
        saves_again(Pheromones::restore(world, scents(0), bytes)) ||
        saves_again(Pheromones::restore(world, scents(2), bytes)))
      return true;
  return false;
}

std::vector<std::string> snapshot_seeds() {
  const World& flat = snapshot_worlds().front();
  const World& solid = snapshot_worlds().back();
  std::vector<std::string> seeds{bot_seed(flat),
                                 lore_seed(flat),
                                 navigator_seed(flat),
                                 navigator_seed(solid),
                                 pheromones_seed(flat, 0),
                                 pheromones_seed(solid, 2),
                                 sneaker_seed(solid, SneakMethod::lookahead),
                                 director_seed(solid, PatrolMethod::lookahead, SearchMethod::lookahead)};
  for (int method = 0; method <= static_cast<int>(SneakMethod::lookahead); ++method)
    seeds.push_back(sneaker_seed(flat, static_cast<SneakMethod>(method)));
  for (int method = 0; method <= static_cast<int>(PatrolMethod::lookahead); ++method) {
    const int search = method % (static_cast<int>(SearchMethod::lookahead) + 1);
    seeds.push_back(director_seed(flat, static_cast<PatrolMethod>(method), static_cast<SearchMethod>(search)));
  }
  return seeds;
}

}  // namespace skulk::fuzz
