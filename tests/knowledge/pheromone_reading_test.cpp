// Reading, saving and deciding by pheromone maps.
#include <cmath>
#include <cstdlib>

#include "formats/files.h"
#include "skulk/concerns.h"
#include "skulk/metric.h"
#include "support/scents.h"
#include "support/shapes.h"
#include "support/snapshots.h"

namespace skulk::testing {
namespace {

PheromoneDef still_layers() { return {{{"food", PheromoneLayer::lasting, 0}, {"danger", PheromoneLayer::lasting, 0}}}; }

TEST(PheromoneReading, AReaderSeesWhatThereWouldBeWithoutItEvenAtTheCap) {
  const World world = must(bake(room_with_pillar()));
  Pheromones shared = must(Pheromones::create(world, {{{"", 4, 0.5, 3}}}));
  Pheromones others = shared;
  Random random(1);
  for (int tick = 0; tick < 200; ++tick) {
    const AgentId source{random.below(4), 1};
    const Vec3 point{random.between(0, 3), 1};
    const double amount = random.between(-2, 6);
    must(shared.deposit(0, point, amount, source));
    if (source.slot != 2) must(others.deposit(0, point, amount));
    must(shared.step(0.1));
    must(others.step(0.1));
  }
  EXPECT_EQ(scent_values(shared, {2, 1}), scent_values(others));
  EXPECT_NE(scent_values(shared), scent_values(others));
  EXPECT_EQ(scent_values(shared, {2, 2}), scent_values(shared));
}

TEST(PheromoneReading, SourcesComeAndGoInBoundedMemory) {
  PheromoneDef def = still_layers();
  def.sources = 2;
  Pheromones map = must(Pheromones::create(must(bake(room())), def));
  for (std::uint32_t slot = 0; slot < 3; ++slot) must(map.deposit(0, {1, 1}, 1, {slot, 1}));
  EXPECT_EQ(scent_total(map, {1, 1}), 2);
  EXPECT_EQ(scent_total(map, {2, 1}), 3);  // The other two were busy.
  const std::size_t size = map.save().size();
  for (std::uint32_t generation = 2; generation < 100; ++generation) {
    must(map.step(0.5));
    must(map.deposit(0, {1, 1}, 1, {0, generation}));
    ASSERT_EQ(scent_total(map, {0, generation}), scent_total(map) - 1);
  }
  EXPECT_EQ(map.save().size(), size);
}

TEST(PheromoneReading, AttractionIsTheSumOfEachCellsPull) {
  Pheromones map = must(Pheromones::create(must(bake({.floors = {rectangle(0, 0, 40, 40)}})), still_layers()));
  Random random(2);
  for (const Vec3 cell : map.cells()) must(map.deposit(0, cell, random.between(-1, 1)));
  const std::vector<double> values = scent_values(map);
  const Vec3 from{16.5, 30.5};
  for (const double exponent : {0.0, 1.0, 1.7, 2.0}) {
    Vec3 plain;
    for (std::size_t cell = 0; cell < values.size(); ++cell)
      if (const Vec3 offset = map.cells()[cell] - from; length(offset) > 0 && length(offset) <= 13)
        plain = plain + unit(offset) * (values[cell] / std::pow(length(offset), exponent));
    EXPECT_LT(distance(map.attraction(from, first_layer, {13, exponent}), plain), 1e-9);
  }
}

TEST(PheromoneReading, NothingPullsThroughAWallOrAFloor) {
  Pheromones flat = must(Pheromones::create(must(bake(room({{{{5, 0}, {5, 8}}}}))), still_layers()));
  must(flat.deposit(0, {6.5, 2.5}, 10));
  EXPECT_EQ(flat.attraction({4.5, 2.5}, first_layer), Vec3{});
  EXPECT_LT(flat.attraction({4.5, 9.5}, first_layer).y, -1);

  Pheromones hall = must(Pheromones::create(must(bake(with_y_up(hall_with_deck()))), still_layers()));
  ASSERT_TRUE(must(hall.deposit(0, {13, 3, 8}, 10)));
  EXPECT_EQ(hall.attraction({13, 0, 4}, first_layer), Vec3{});
  EXPECT_GT(hall.attraction({13, 3, 4}, first_layer).z, 2);
}

TEST(PheromoneReading, ConcernsTargetsAndPathsFollowWeightsThatChange) {
  const World world = must(bake(room_with_pillar()));
  Pheromones map = must(Pheromones::create(world, still_layers()));
  for (const double y : {0.5, 1.5, 2.5, 3.5}) must(map.deposit(1, {5.5, y}, 20));
  must(map.deposit(0, {1.5, 8.5}, 3));
  must(map.deposit(0, {8.5, 8.5}, 1));
  std::vector<LayerWeight> weights{{0, 1}, {1, -1}};
  const BlendOf blend = [&] { return Blend{weights}; };
  const Subject self{0, {1.5, 3.5}};
  Pathfinder finder = must(Pathfinder::create(world, {Body{0.1}}));
  const Concern value = pheromone_concern("scent", map, blend);
  const Concern pull = attraction_concern("pull", map, blend, {}, &finder);
  const TargetKind peaks = peak_targets("peak", map, blend);
  const auto crossing = [&] {
    Path path;
    must(finder.find({1, 4.5}, Goal::point({9, 4.5}), {.metric = pheromone_metric(map, blend)}, path));
    return path.points[path.points.size() / 2].y;
  };

  std::vector<Subject> found;
  peaks.gather(self, found);
  ASSERT_EQ(found.size(), 2);
  EXPECT_EQ(found[0].position, (Vec3{1.5, 8.5}));
  EXPECT_EQ(value.measure(self, found[0]), 3);
  EXPECT_TRUE(std::isnan(value.measure(self, {0, {50, 50}})));
  EXPECT_LT(pull.measure(self, {0, {8, 2}}), -0.9);
  EXPECT_GT(crossing(), 4);

  weights = {{1, 1}};
  found.clear();
  peaks.gather(self, found);
  ASSERT_EQ(found.size(), 1);  // A plateau has one peak.
  EXPECT_EQ(value.measure(self, found[0]), 20);
  EXPECT_GT(pull.measure(self, {0, {8, 2}}), 0.9);
  EXPECT_LT(crossing(), 4);
}

TEST(PheromoneReading, BadInputIsNamed) {
  const World world = must(bake({.floors = {rectangle(0, 0, 1000, 1000)}}));
  const auto refusal = [&](const PheromoneDef& def) { return error_of(Pheromones::create(world, def)); };
  EXPECT_THAT(refusal({}), HasSubstr("number of layers is 0"));
  EXPECT_THAT(refusal({{{"a"}, {"b", 0}}}), HasSubstr("layers[1].half_life is 0"));
  EXPECT_THAT(refusal({{{"a", 1, std::nan("")}}}), HasSubstr("layers[0].spread is NaN"));
  EXPECT_THAT(refusal({{{"a"}, {"a"}}}), HasSubstr("an earlier layer"));
  EXPECT_THAT(refusal({{{"a"}}, 0.05}), HasSubstr("cell_size of 0.05 m is too small"));
  Pheromones map = must(Pheromones::create(world, {{{"a"}}, 50}));
  EXPECT_THAT(error_of(map.deposit(1, {}, 1)), HasSubstr("no layer 1"));
  EXPECT_THAT(error_of(map.deposit(0, {}, infinity)), HasSubstr("amount"));
  EXPECT_THAT(error_of(map.centre_on({infinity, 0})), HasSubstr("finite"));
  EXPECT_THAT(error_of(map.step(-1)), HasSubstr("seconds is -1"));
  EXPECT_FALSE(must(map.deposit(0, {-1e300, 0}, 1)));
  EXPECT_TRUE(must(map.deposit(0, {5, 5}, 1e300)));
  EXPECT_EQ(map.value_at({5, 5}, first_layer), 1000);
  EXPECT_EQ(map.value_at({std::nan(""), 5}, first_layer), 0);
}

TEST(PheromoneReading, TheFixtureOfVersion1ContinuesAndDamageIsRefused) {
  const std::string path = SKULK_ROOT "/tests/fixtures/pheromones-1.bin";
  const World world = must(bake(room_with_pillar()));
  const PheromoneDef def{.layers = {{"trail"}, {"danger", 2, 0}}, .cell_size = 0.5, .radius = 2};
  Pheromones map = must(Pheromones::create(world, def));
  must(map.centre_on({8, 8}));
  must(map.deposit(0, {8, 8}, 5, {3, 1}));
  must(map.deposit(1, {7, 8}, -5));
  must(map.step(1.1));
  const std::vector<std::byte> whole = map.save();
  if (std::getenv("SKULK_WRITE_FIXTURES") != nullptr)
    must(write_file(path, {reinterpret_cast<const char*>(whole.data()), whole.size()}));
  const std::string stored = must(read_file(path));
  Pheromones restored = must(Pheromones::restore(world, def, std::as_bytes(std::span(stored))));
  for (Pheromones* each : {&map, &restored}) {
    must(each->deposit(0, {8, 7}, 1, {4, 1}));
    must(each->step(2.2));
  }
  EXPECT_EQ(restored.save(), map.save());

  EXPECT_THAT(error_of(Pheromones::restore(world, still_layers(), whole)), HasSubstr("another definition"));
  EXPECT_THAT(error_of(Pheromones::restore(must(bake(room())), def, whole)), HasSubstr("another level"));
  for (std::size_t byte = 0; byte < whole.size(); byte += byte < 70 ? 1 : 7) {
    ASSERT_FALSE(Pheromones::restore(world, def, std::span(whole).first(byte)));
    std::vector<std::byte> damaged = whole;
    damaged[byte] ^= std::byte{0xc1};
    ASSERT_FALSE(Pheromones::restore(world, def, damaged));
    mend_checksum(damaged);
    if (auto opened = Pheromones::restore(world, def, damaged)) {
      must(opened->step(1));
      ASSERT_TRUE(std::isfinite(scent_total(*opened, {3, 1})));
    }
  }
}

}  // namespace
}  // namespace skulk::testing
