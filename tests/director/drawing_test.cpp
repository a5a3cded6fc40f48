#include "skulk/drawing.h"

#include <set>

#include "director/alerts/manor.h"
#include "skulk/navigator.h"
#include "skulk/pheromones.h"
#include "support/sneaking.h"

namespace skulk::testing {
namespace {

template <typename... Arguments>
Sketch sketch_of(const Arguments&... arguments) {
  Sketch sketch;
  must(draw(arguments..., sketch));
  return sketch;
}

double area_drawn(const Sketch& sketch, SketchLayer layer) {
  double area = 0;
  for (const SketchPolygon& polygon : sketch.polygons) {
    const auto corners = std::span(sketch.corners).subspan(polygon.first, polygon.count);
    for (std::size_t corner = 2; corner < corners.size() && polygon.layer == layer; ++corner)
      area += length(cross(corners[corner - 1] - corners[0], corners[corner] - corners[0])) / 2;
  }
  return area;
}

double length_drawn(const Sketch& sketch, SketchLayer layer) {
  double metres = 0;
  for (const SketchLine& line : sketch.lines) metres += line.layer == layer ? distance(line.from, line.to) : 0;
  return metres;
}

std::set<SketchLayer> layers_in(const Sketch& sketch) {
  std::set<SketchLayer> layers;
  for (const SketchLine& line : sketch.lines) layers.insert(line.layer);
  for (const SketchPolygon& polygon : sketch.polygons) layers.insert(polygon.layer);
  return layers;
}

TEST(SketchOfWorld, ItHasTheFloorsAreaAndTheWallsLength) {
  Level level = room_with_pillar();
  level.links = {{"chute", {1, 1}, {9, 1}}};
  level.doors = {{"gate", {6, 5}, {10, 5}}};
  const World world = must(bake(level));
  const Sketch sketch = sketch_of(world, SketchDef{});
  EXPECT_NEAR(area_drawn(sketch, SketchLayer::floor), 96, 1e-6);
  EXPECT_NEAR(length_drawn(sketch, SketchLayer::walls), 48, 1e-6);
  EXPECT_EQ(layers_in(sketch), (std::set{SketchLayer::floor, SketchLayer::walls, SketchLayer::links, SketchLayer::doors,
                                         SketchLayer::skeleton, SketchLayer::hiding_spots}));
  EXPECT_EQ(layers_in(sketch_of(world, SketchDef{.layers = layer_bit(SketchLayer::doors)})),
            std::set{SketchLayer::doors});
  const Sketch near = sketch_of(world, SketchDef{.box = Bounds{{3.5, 4.5, -1}, {4.5, 5.5, 1}}});
  EXPECT_NEAR(length_drawn(near, SketchLayer::walls), 2, 1e-6);
  EXPECT_TRUE(layers_in(sketch_of(world, SketchDef{.box = Bounds{{0, 0, 5}, {10, 10, 6}}})).empty());
}

TEST(SketchOfWorld, BadSettingsAreNamedAndAddNothing) {
  const World world = must(bake(room()));
  Sketch sketch;
  EXPECT_THAT(error_of(draw(world, {.cell = 0}, sketch)), HasSubstr("cell"));
  EXPECT_THAT(error_of(draw(world, {.lift = std::nan("")}, sketch)), HasSubstr("lift"));
  EXPECT_THAT(error_of(draw(world, {.box = Bounds{{1, 1}, {0, 2}}}, sketch)), HasSubstr("not low to high"));
  EXPECT_THAT(error_of(draw(world, Path{.points = {{}}, .steps = {{.last = 4}}}, {}, sketch)), HasSubstr("it has 1"));
  EXPECT_TRUE(layers_in(sketch).empty());
  must(draw(world, {.box = Bounds{{-infinity, -infinity, -infinity}, {infinity, infinity, infinity}}}, sketch));
  EXPECT_NEAR(area_drawn(sketch, SketchLayer::floor), 100, 1e-6);
}

class SketchOfDirector : public ::testing::TestWithParam<Build> {
 protected:
  Manor manor{GetParam()};
  World world = must(bake(manor.level));
  Host host{world, {.body = manor.level.standard_body(), .patrol = {.method = PatrolMethod::grid}}};
};
INSTANTIATE_TEST_SUITE_P(Each, SketchOfDirector, ::testing::Values(Build::flat, Build::solid_y_up));

TEST_P(SketchOfDirector, AConeStopsAtWallsAndShutDoors) {
  host.add_guard(posted(manor.at(3, 3)));
  const auto cone_area = [&] { return area_drawn(sketch_of(host.director, SketchDef{}), SketchLayer::cones); };
  const double leeway = GetParam() == Build::flat ? 0.05 : 1.5;
  const double to_wall = 2.9 * 2.9;
  EXPECT_NEAR(cone_area(), to_wall + 0.12, leeway);
  must(host.director.set_door(0, DoorState::open));
  const double through_door = 36 * std::atan(0.6 / 3.1) - 0.6 * 3.1 + 0.24;
  EXPECT_NEAR(cone_area(), to_wall + through_door, leeway);
}

TEST_P(SketchOfDirector, ASearchShowsEveryLayerInTheLevelsAxes) {
  const AgentId guard = host.add(manor.at(2, 3));
  const AgentId other = host.add(manor.at(15, 9));
  const AgentId intruder = host.add_intruder(manor.at(4, 3));
  must(host.director.add_camera({{manor.at(9, 9, 2)}}));
  ASSERT_TRUE(host.run_until(10, EventKind::spotted));
  host.pose(intruder).position = manor.at(17, 1);
  host.run(2.5);
  const Sketch sketch = sketch_of(host.director, SketchDef{});
  EXPECT_EQ(layers_in(sketch), (std::set{SketchLayer::staleness, SketchLayer::belief, SketchLayer::cones,
                                         SketchLayer::doors, SketchLayer::routes, SketchLayer::bodies,
                                         SketchLayer::suspicion, SketchLayer::light, SketchLayer::sound}));
  for (const SketchPolygon& polygon : sketch.polygons) {
    const Vec3 corner = world.data()->frame.turned(sketch.corners[polygon.first]);
    if (polygon.layer != SketchLayer::bodies || polygon.agent != guard) continue;
    EXPECT_NEAR(corner.z, 0.01 * static_cast<int>(SketchLayer::bodies), 0.01);
    EXPECT_LT(distance(sketch.corners[polygon.first], host.pose(guard).position), 0.5);
  }
  std::set<std::uint32_t> slots;
  for (const SketchLine& line : sketch_of(host.director, SketchDef{.agent = other}).lines)
    if (line.agent != AgentId{}) slots.insert(line.agent.slot);
  EXPECT_EQ(slots, std::set{other.slot});
}

/// The greatest opacity, from 0 to 255, of a layer's polygons that have a corner within a metre of a point.
int strength_near(const Sketch& sketch, SketchLayer layer, Vec3 point) {
  int most = 0;
  for (const SketchPolygon& polygon : sketch.polygons)
    if (polygon.layer == layer && distance(sketch.corners[polygon.first], point) < 1)
      most = std::max<int>(most, polygon.colour.alpha);
  return most;
}

TEST_P(SketchOfDirector, LightIsStrongerUnderALampWhileItIsOn) {
  const auto light_near = [&](Vec3 point) {
    return strength_near(sketch_of(host.director, SketchDef{}), SketchLayer::light, point);
  };
  const int ambient = light_near(manor.at(15, 9));
  EXPECT_GT(ambient, 0);
  EXPECT_GT(light_near(manor.at(9, 3)), ambient);
  must(host.director.set_light(0, false));
  EXPECT_EQ(light_near(manor.at(9, 3)), ambient);
}

TEST_P(SketchOfDirector, ANoiseIsDrawnWhereItIsHeard) {
  const Noise noise{manor.at(3, 3), 7};
  const auto shows_next_door = [&] {
    return strength_near(sketch_of(host.director, noise, SketchDef{}), SketchLayer::sound, manor.at(9.4, 3)) > 0;
  };
  EXPECT_FALSE(shows_next_door());
  must(host.director.set_door(0, DoorState::open));
  EXPECT_TRUE(shows_next_door());
  Sketch sketch;
  EXPECT_THAT(error_of(draw(host.director, Noise{manor.at(3, 3), -1}, {}, sketch)), HasSubstr("range"));
  EXPECT_TRUE(sketch.polygons.empty());
}

class SketchOfRisk : public EachSneakMethod {};
INSTANTIATE_TEST_SUITE_P(Each, SketchOfRisk, ::testing::Values(SneakMethod::roadmap, SneakMethod::lookahead),
                         sneak_method_name);

TEST_P(SketchOfRisk, ItLiesAheadOfAGuardAndDrawingItChangesNothing) {
  const World world = must(bake(wing()));
  std::array hosts{SneakHost(world, {{8, 2}}, def()), SneakHost(world, {{8, 2}}, def())};
  for (SneakHost& host : hosts) {
    host.watchers = {{{0, 1}, {{16, 9}, 180}, {-1, 0}}};
    host.run(0.5);
  }
  const Sketch sketch = sketch_of(world, hosts[0].sneaker, SketchDef{});
  EXPECT_GT(strength_near(sketch, SketchLayer::risk, {12.5, 9}), 10);
  EXPECT_EQ(strength_near(sketch, SketchLayer::risk, {35, 2}), 0);
  for (SneakHost& host : hosts) host.run(1);
  EXPECT_TRUE(hosts[0].sneaker.save() == hosts[1].sneaker.save());
}

TEST(SketchOfRoutes, EachIsAsLongAsItsPath) {
  const World world = must(bake(room_with_pillar()));
  constexpr double end_mark = 0.92;  // Metres round its ring.
  const Path path = path_between(world, {1, 5}, {9, 5}, 0.15);
  EXPECT_NEAR(length_drawn(sketch_of(world, path, SketchDef{}), SketchLayer::routes), path.length + end_mark, 0.01);

  Navigator navigator = must(Navigator::create(world));
  const AgentId agent = must(navigator.add_agent({{{1, 5}}}));
  must(navigator.go_to(agent, Vec3{9, 5}));
  must(navigator.step(0.01));
  const Sketch trip = sketch_of(world, navigator, SketchDef{});
  EXPECT_NEAR(length_drawn(trip, SketchLayer::routes), path.length + end_mark, 0.3);
  EXPECT_EQ(trip.lines.at(0).agent, agent);

  Sneaker sneaker = must(Sneaker::create(world, {{1, 5}}, {.method = SneakMethod::shortest}));
  must(sneaker.go_to({9, 5}));
  must(sneaker.step(0.01));
  EXPECT_NEAR(length_drawn(sketch_of(world, sneaker, SketchDef{}), SketchLayer::routes), path.length + end_mark, 0.3);
}

TEST(SketchOfPheromones, SignsHaveTheirOwnColoursAndEmptyCellsAreLeftOut) {
  Pheromones map = must(Pheromones::create(must(bake(room())), {.layers = {{"danger"}}}));
  const std::array weights{LayerWeight{}};
  EXPECT_TRUE(sketch_of(map, Blend{weights}, SketchDef{}).polygons.empty());
  must(map.deposit(0, {1.5, 1.5}, 4));
  must(map.deposit(0, {8.5, 8.5}, -1));
  const Sketch sketch = sketch_of(map, Blend{weights}, SketchDef{});
  ASSERT_EQ(sketch.polygons.size(), 2);
  EXPECT_LT(distance(sketch.corners[0], {1.5, 1.5}), 1.5);
  EXPECT_NE(sketch.polygons[0].colour.red, sketch.polygons[1].colour.red);
  EXPECT_EQ(sketch.polygons[0].colour.alpha, 2 * sketch.polygons[1].colour.alpha);
}

}  // namespace
}  // namespace skulk::testing
