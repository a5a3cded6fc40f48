// One update of a pheromone layer of 1024 by 1024 cells.
#include "skulk/pheromones.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "core/random.h"
#include "harness.h"
#include "peers/opencv.h"

namespace skulk::bench {
namespace {

constexpr std::size_t scent_side = 1024;
constexpr std::size_t scent_cells = scent_side * scent_side;
constexpr float scent_given = 0.05F;  // In one update.
constexpr float scent_cap = 1000;

/// The rule as one would first write it well: a cell at a time, with its share worked out once.
struct PlainLayer {
  std::vector<std::uint8_t> open = std::vector<std::uint8_t>(scent_cells, 15);  ///< Bits: west, east, south, north.
  std::vector<float> per_neighbour = std::vector<float>(scent_cells);
  std::vector<float> values = std::vector<float>(scent_cells);
  std::vector<float> shares = std::vector<float>(scent_cells);

  void count_neighbours() {
    for (std::size_t cell = 0; cell < scent_cells; ++cell)
      per_neighbour[cell] = scent_given / static_cast<float>(std::max(__builtin_popcount(open[cell]), 1));
  }

  void update() {
    for (std::size_t cell = 0; cell < scent_cells; ++cell) shares[cell] = values[cell] * per_neighbour[cell];
    for (std::size_t cell = 0; cell < scent_cells; ++cell) {
      const unsigned sides = open[cell];
      float sum = sides == 0 ? values[cell] : values[cell] * (1 - scent_given);
      if ((sides & 1U) != 0) sum += shares[cell - 1];
      if ((sides & 2U) != 0) sum += shares[cell + 1];
      if ((sides & 4U) != 0) sum += shares[cell - scent_side];
      if ((sides & 8U) != 0) sum += shares[cell + scent_side];
      values[cell] = std::clamp(sum, -scent_cap, scent_cap);
    }
  }
};

/// A square with a thin wall 6 m long in each 8 by 8 m, so that every cell is floor and every patch has walls.
Level walled_square(PlainLayer& plain) {
  constexpr double side = scent_side;
  Level level{.floors = {{{{0, 0}, {side, 0}, {side, side}, {0, side}}}}};
  const auto shut = [&](std::size_t cell, unsigned sides) { plain.open[cell] &= static_cast<std::uint8_t>(~sides); };
  for (std::size_t along = 0; along < scent_side; ++along) {
    shut(along * scent_side, 1);
    shut(along * scent_side + scent_side - 1, 2);
    shut(along, 4);
    shut(scent_cells - 1 - along, 8);
  }
  Random random(1);
  for (std::size_t room = 0; room < scent_cells / 64; ++room) {
    const bool upright = random.share() < 0.5;
    const auto offset = static_cast<std::size_t>(random.between(1, 7));
    const std::size_t x = room % (scent_side / 8) * 8 + (upright ? offset : 1);
    const std::size_t y = room / (scent_side / 8) * 8 + (upright ? 1 : offset);
    const Vec2 start{static_cast<double>(x), static_cast<double>(y)};
    level.walls.push_back({{{start, start + (upright ? Vec2{0, 6} : Vec2{6, 0})}}});
    for (std::size_t metre = 0; metre < 6; ++metre) {
      const std::size_t cell = y * scent_side + x + metre * (upright ? scent_side : 1);
      shut(cell, upright ? 1 : 4);
      shut(cell - (upright ? 1 : scent_side), upright ? 2 : 8);
    }
  }
  plain.count_neighbours();
  return level;
}

/// Adds from `size` to twice that to every cell of both.
void fill_both(Pheromones& map, PlainLayer& plain, double size) {
  Random random(2);
  for (std::size_t cell = 0; cell < scent_cells; ++cell) {
    plain.values[cell] = static_cast<float>(size * random.between(1, 2));
    must(map.deposit(0, map.cells()[cell], plain.values[cell]));
  }
}

void require_same_rule(Pheromones& map, PlainLayer& plain) {
  std::vector<float> values;
  const LayerWeight weight;
  must(map.step(map.def().period));
  plain.update();
  map.read({{&weight, 1}}, values);
  for (std::size_t cell = 0; cell < scent_cells; ++cell)
    if (std::abs(values[cell] - plain.values[cell]) > 1e-5)
      throw std::runtime_error("the scalar loop has another rule");
}

/// Microseconds for the slowest of the updates that take every cell from about 1 to where floats are subnormal and
/// beyond. Each counts by its best of three runs.
double slowest_fading_update(const World& world, PlainLayer& plain) {
  Pheromones full = must(Pheromones::create(world, {{{"", 0.25, 0.2, scent_cap}}}));
  fill_both(full, plain, 1);
  std::vector<double> least(160, 1e9);
  for (int run = 0; run < 3; ++run) {
    Pheromones map = full;
    for (double& seconds : least) {
      const double start = thread_seconds();
      must(map.step(0.25));
      seconds = std::min(seconds, thread_seconds() - start);
    }
  }
  return 1e6 * *std::max_element(least.begin(), least.end());
}

}  // namespace

void compare_pheromones(const Scenes& /*scenes*/) {
  PlainLayer plain;
  const World world = must(bake(walled_square(plain)));
  const double start = thread_seconds();
  // Nothing evaporates, so that every run has the same work. The arithmetic is the same either way.
  Pheromones map = must(Pheromones::create(world, {{{"", PheromoneLayer::lasting, 0.2, scent_cap}}}));
  const double laying = thread_seconds() - start;
  const auto step = [&] { must(map.step(0.25)); };
  const double idle = microseconds(step);
  fill_both(map, plain, 1);
  require_same_rule(map, plain);

  const double own = microseconds(step);
  const auto row = [&](const char* name, double time) {
    fmt::print("{:<44}{:>10.2f}{:>10.2f}\n", name, time, time / own);
  };
  fmt::print("\nOne pheromone update of 1024 by 1024 cells, laid out in {:.2f} s\n{:<44}{:>10}{:>10}\n", laying, "",
             "time", "of Skulk");
  row("Skulk, with walls", own);
  row("a scalar loop, with walls", microseconds([&] { plain.update(); }));
  constexpr float aside = scent_given / 4;
  row("OpenCV's filter2D, without walls", microseconds([&] {
        filter_with_opencv(plain.values, plain.shares, scent_side,
                           {0, aside, 0, aside, 1 - scent_given, aside, 0, aside, 0});
      }));
  row("memcpy",
      microseconds([&] { std::memcpy(plain.shares.data(), plain.values.data(), scent_cells * sizeof(float)); }));
  row("Skulk, at its slowest while fading to 0", slowest_fading_update(world, plain));
  std::fill(plain.values.begin(), plain.values.end(), 1e-40F);
  row("the scalar loop, on subnormal values", microseconds([&] { plain.update(); }));
  row("Skulk, while all is 0", idle);
}

}  // namespace skulk::bench
