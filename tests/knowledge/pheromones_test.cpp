// The update of pheromone maps.
#include "skulk/pheromones.h"

#include <array>
#include <cmath>

#include "core/digest.h"
#include "core/exponential.h"
#include "knowledge/pheromones/patch_field.h"
#include "support/allocations.h"
#include "support/scents.h"
#include "support/shapes.h"

namespace skulk::testing {
namespace {

constexpr double for_ever = PheromoneLayer::lasting;

/// Each cell's neighbours on a flat level whose walls all block sight, from what the world says.
std::vector<std::vector<std::size_t>> neighbours_by_sight(const World& world, std::span<const Vec3> cells,
                                                          double size) {
  std::vector<std::vector<std::size_t>> neighbours(cells.size());
  for (std::size_t a = 0; a < cells.size(); ++a) {
    for (std::size_t b = a + 1; b < cells.size() && cells[b].y < cells[a].y + 1.1 * size; ++b) {
      if (distance(cells[a], cells[b]) > 1.1 * size || !must(world.sees(cells[a], cells[b]))) continue;
      neighbours[a].push_back(b);
      neighbours[b].push_back(a);
    }
  }
  return neighbours;
}

std::vector<double> by_the_rule(const std::vector<double>& old, const std::vector<std::vector<std::size_t>>& neighbours,
                                double remains, double given) {
  std::vector<double> next(old.size());
  for (std::size_t cell = 0; cell < old.size(); ++cell) {
    next[cell] = remains * (neighbours[cell].empty() ? 1 : 1 - given) * old[cell];
    for (const std::size_t other : neighbours[cell])
      next[cell] += remains * given * old[other] / static_cast<double>(neighbours[other].size());
  }
  return next;
}

TEST(Pheromones, FollowTheRuleAmongWalls) {
  Random random(1);
  for (int level = 0; level < 4; ++level) {
    const World world = must(bake(cluttered_level(random)));
    Pheromones map = must(Pheromones::create(world, {{{"", 3, 0.4, 5}}, 0.55, 0.5}));
    const auto neighbours = neighbours_by_sight(world, map.cells(), 0.55);
    std::vector<double> plain(neighbours.size());
    for (int update = 0; update < 30; ++update) {
      const std::size_t cell = random.below(count_of(plain));
      const double amount = random.between(-9, 9);
      ASSERT_TRUE(must(map.deposit(0, map.cells()[cell], amount)));
      plain[cell] = std::clamp(plain[cell] + amount, -5.0, 5.0);
      must(map.step(0.5));
      plain = by_the_rule(plain, neighbours, std::pow(0.5, 0.5 / 3), 0.2);
    }
    EXPECT_THAT(scent_values(map), ::testing::Pointwise(::testing::DoubleNear(1e-5), plain));
  }
}

TEST(Pheromones, AreConservedWhenNothingEvaporates) {
  Random random(2);
  for (const Level& level : {cluttered_level(random), blocky_level(random), two_storeys(), hall_with_deck()}) {
    Pheromones map = must(Pheromones::create(must(bake(level)), {{{"", for_ever, 0.7}}, 0.4}));
    for (int count = 0; count < 50; ++count) must(map.deposit(0, map.cells()[random.below(count_of(map.cells()))], 2));
    must(map.step(100));
    EXPECT_NEAR(scent_total(map), 100, 1e-3);
    EXPECT_THAT(scent_values(map), ::testing::Each(::testing::Lt(2.01)));
  }
}

TEST(Pheromones, StopAtThinWallsAndFloorsButClimbRamps) {
  Pheromones halves = must(Pheromones::create(must(bake(room({{{{5.2, 0}, {5.2, 10}}}}))), {{{"", for_ever, 1}}}));
  must(halves.deposit(0, {5.1, 5}, 50));  // The centre of its square is beyond the wall.
  must(halves.step(300));
  EXPECT_GT(halves.value_at({0.5, 0.5}, first_layer), 0.5);
  EXPECT_EQ(halves.value_at({5.3, 5}, first_layer), 0);

  Pheromones storeys = must(Pheromones::create(must(bake(two_storeys())), {{{"", for_ever, 1}}}));
  must(storeys.deposit(0, {2, 2, 3}, 50));
  must(storeys.step(300));
  EXPECT_GT(storeys.value_at({9, 9, 3}, first_layer), 0.1);
  EXPECT_EQ(storeys.value_at({2, 2, 0}, first_layer), 0);

  Pheromones hall = must(Pheromones::create(must(bake(hall_with_deck())), {{{"", for_ever, 1}}}));
  must(hall.deposit(0, {13, 8, 3}, 500));
  must(hall.step(5));
  EXPECT_EQ(hall.value_at({13, 8, 0}, first_layer), 0);
  must(hall.step(3600));
  EXPECT_NEAR(hall.value_at({13, 7, 0}, first_layer) / hall.value_at({13, 7, 3}, first_layer), 1, 0.2);
}

TEST(Pheromones, ACellWithNoNeighbourKeepsItsShare) {
  Pheromones map = must(Pheromones::create(must(bake({.floors = {rectangle(0, 0, 1, 1)}})), {{{"", 2, 1}}}));
  must(map.deposit(0, {0.5, 0.5}, 8));
  must(map.step(4));
  EXPECT_NEAR(map.value_at({0.5, 0.5}, first_layer), 2, 1e-5);
}

TEST(Pheromones, ThePeriodBarelyMattersAndNothingChequers) {
  const World world = must(bake(room()));
  const auto after_a_while = [&](double period) {
    Pheromones map = must(Pheromones::create(world, {{{"", 10, 1}}, 1, period}));
    must(map.deposit(0, {4.5, 4.5}, 100));
    for (int tick = 0; tick < 400; ++tick) must(map.step(0.02));
    return scent_values(map);
  };
  for (const double period : {0.25, 1.0, 8.0})
    EXPECT_THAT(after_a_while(period), ::testing::Pointwise(::testing::DoubleNear(0.1), after_a_while(0.01)));
}

TEST(Pheromones, FadeToZeroWithoutSubnormalValuesOrAllocation) {
  Pheromones map = must(Pheromones::create(must(bake(room_with_pillar())), {{{"", 0.2, 0.5}}, 0.5}));
  const std::size_t blank = map.save().size();
  must(map.deposit(0, {1, 1}, -1000));
  for (int second = 0; second < 12; ++second) {
    const long before = allocations();
    must(map.step(1));
    EXPECT_TRUE(second < 3 || allocations() == before);
    for (const double value : scent_values(map)) ASSERT_TRUE(value == 0 || value <= -faintest_pheromone);
  }
  EXPECT_EQ(map.save().size(), blank);
}

/// One pass in plain arithmetic, by cell number, where no link is a stray one.
std::vector<float> passed_plainly(const PatchGrid& grid, const std::vector<float>& old, const SpreadRates& rates) {
  std::vector<float> next(old.size());
  for (const Index cell : grid.cells) {
    const auto from = [&](Index side) {
      const Index other = grid.neighbour(cell, side);
      if (other == no_index) return 0.0F;
      float degree = 0;
      for (Index own = 0; own < side_count; ++own) degree += grid.neighbour(other, own) == no_index ? 0 : 1;
      return old[other] * (1 / degree);
    };
    const float sum = old[cell] * rates.keep + ((from(0) + from(1)) + (from(2) + from(3))) * rates.give;
    next[cell] = std::abs(sum) < faintest_pheromone ? 0 : std::clamp(sum, -rates.cap, rates.cap);
  }
  return next;
}

void expect_scalar_bits(const PatchGrid& grid, const SpreadKernel& kernel, const SpreadRates& rates, double size) {
  Random random(3);
  SpreadRoom room;
  room.kernel = kernel;
  PatchField field;
  field.keep(grid, {});
  std::vector<float> plain(grid.triangles.size());
  for (const Index cell : std::span(grid.cells).first(grid.cells.size() / 3)) {
    field.add(cell, size * random.between(-1, 1), rates.cap);
    plain[cell] = field.at(cell);
  }
  for (int pass = 0; pass < 8; ++pass) {
    field.update(grid, {}, rates, room);
    plain = passed_plainly(grid, plain, rates);
  }
  for (const Index cell : grid.cells) ASSERT_EQ(bits_of(field.at(cell)), bits_of(plain[cell])) << cell;
}

TEST(Pheromones, VectorAndScalarCodeGiveEqualBits) {
  const World world = must(bake(room({rectangle(3, 3, 4, 7), {{{1, 1}, {9, 2.3}}}, {{{6.41, 2.5}, {7.3, 9}}}})));
  const auto grid = must(make_patch_grid(*world.data(), 0.27));
  for (const SpreadKernel& kernel : {spread_kernel_baseline(), best_spread_kernel()})
    for (const SpreadRates& rates : {SpreadRates{0.61F, 0.37F, 40}, SpreadRates{0.83F, 0, 40}})
      for (const double size : {2e-11, 1.0, 1e4}) expect_scalar_bits(*grid, kernel, rates, size);
}

TEST(Pheromones, PortablePowersAgreeWithTheLibrary) {
  Random random(4);
  for (int trial = 0; trial < 1000; ++trial) {
    const double power = random.between(-60, 60);
    EXPECT_NEAR(two_to_the(power) / std::exp2(power), 1, 1e-14);
    EXPECT_NEAR(binary_log(std::exp2(power)), power, 1e-12);
  }
  EXPECT_EQ(two_to_the(0), 1);
}

TEST(Pheromones, APrivateMapKeepsOnlyItsArea) {
  const World world = must(bake({.floors = {rectangle(0, 0, 100, 100)}}));
  Pheromones own = must(Pheromones::create(world, {.layers = {{"", for_ever, 0}}, .radius = 12}));
  EXPECT_FALSE(must(own.deposit(0, {50, 50}, 1)));
  std::vector<double> plain(own.cells().size());
  Random random(5);
  Vec3 centre{50.5, 50.5};
  for (int move = 0; move < 60; ++move) {
    centre = centre + Vec3{random.below(19) - 9.0, random.below(19) - 9.0};
    must(own.centre_on(centre));
    for (std::size_t cell = 0; cell < plain.size(); ++cell) {
      const bool inside = distance(own.cells()[cell], centre) <= 12;
      if (!inside) plain[cell] = 0;
      if (random.below(100) != 0) continue;
      ASSERT_EQ(must(own.deposit(0, own.cells()[cell], 1)), inside);
      plain[cell] += inside ? 1 : 0;
    }
    ASSERT_EQ(scent_values(own), plain);
  }

  Pheromones leaky = must(Pheromones::create(world, {.layers = {{"", for_ever, 1}}, .radius = 5}));
  must(leaky.centre_on({48, 48}));
  must(leaky.deposit(0, {48, 48}, 100));
  must(leaky.step(30));
  EXPECT_GT(leaky.value_at({44, 48}, first_layer), 0);
  EXPECT_EQ(leaky.value_at({42, 48}, first_layer), 0);
  EXPECT_LT(leaky.save().size(), 500);
}

}  // namespace
}  // namespace skulk::testing
