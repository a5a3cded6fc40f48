// The largest real levels, laid side by side 1, 3 and 10 times.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>

#include "formats/files.h"
#include "sizes/child.h"
#include "sizes/sizes.h"
#include "sizes/writers.h"
#include "skulk/formats.h"
#include "skulk/tiles.h"

namespace skulk::bench {
namespace {

constexpr std::array<int, 3> copy_counts = {1, 3, 10};

std::string copies_path(const std::string& folder, int copies, std::string_view extension) {
  return fmt::format("{}/{}.{}", folder, copies, extension);
}

std::size_t point_count(const Level& level) {
  std::size_t points = 0;
  for (const Outline& floor : level.floors) points += floor.points.size();
  for (const Wall& wall : level.walls) points += wall.outline.points.size();
  return points;
}

std::size_t triangle_count(const Level& level) {
  std::size_t triangles = 0;
  for (const Shape& shape : level.shapes) triangles += shape.triangles.size();
  return triangles;
}

Level largest_flat_level(const Scenes& scenes) {
  Level largest;
  for (const std::string& folder : {scenes.grids, scenes.tiled}) {
    if (!std::filesystem::exists(folder)) continue;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
      if (entry.path().extension() == ".png") continue;  // The picture of a tileset.
      auto file = load_level(entry.path().string());
      if (!file || point_count(file->level) <= point_count(largest)) continue;
      largest = std::move(file->level);
      largest.name = entry.path().stem().string();
    }
  }
  return largest;
}

/// The floor at the middle of each square metre.
Raster raster_of(const World& world, int copies) {
  const auto [low, high] = world.bounds();
  const int columns = static_cast<int>(std::lround(high.x - low.x));
  Raster raster{columns * copies, static_cast<int>(std::lround(high.y - low.y))};
  for (int row = 0; row < raster.rows; ++row) {
    std::vector<std::uint8_t> walls;
    walls.reserve(static_cast<std::size_t>(columns));
    for (int column = 0; column < columns; ++column)
      walls.push_back(world.clearance({low.x + column + 0.5, low.y + row + 0.5}, 0.1) ? 0 : 1);
    for (int copy = 0; copy < copies; ++copy) raster.walls.insert(raster.walls.end(), walls.begin(), walls.end());
  }
  return raster;
}

std::string write_flat_copies(const Scenes& scenes, const std::string& folder) {
  const Level level = largest_flat_level(scenes);
  const World world = must(bake(level, {.index = false}));
  for (const int copies : copy_counts) {
    const Raster raster = raster_of(world, copies);
    must(write_file(copies_path(folder, copies, "map"), moving_ai_file(raster)));
    must(write_file(copies_path(folder, copies, "tmx"), tmx_file(raster)));
    must(write_file(copies_path(folder, copies, "png"), png_file(raster)));
    must(save_level(copies_path(folder, copies, "json"),
                    must(level_from_tiles(raster.walls, {raster.columns, raster.rows}))));
  }
  return fmt::format("{}, of {} points", level.name, point_count(level));
}

void print_growth(const std::string& name, const std::function<void(int)>& work) {
  fmt::print("{:<32}", name);
  ChildCost first;
  for (const int copies : copy_counts) {
    const ChildCost cost = in_child([&] {
      work(copies);
      return "";
    });
    if (!cost.finished) {
      fmt::print("  over {} s at {} times", longest_child, copies);
      break;
    }
    if (copies == 1) {
      first = cost;
      fmt::print("{:>9.3f}{:>7.0f}", cost.seconds, cost.megabytes);
    } else {
      fmt::print("{:>9.1f}{:>7.1f}", cost.seconds / first.seconds, cost.megabytes / first.megabytes);
    }
  }
  fmt::print("\n");
}

/// The stages of `skulk check`, each with those before it, and then a bake with the index.
void print_stages(const std::string& folder, std::string_view extension, const LoadDef& def) {
  const auto world = [&](int copies, bool index) {
    return must(bake(must(load_level(copies_path(folder, copies, extension), def)).level, {.index = index}));
  };
  print_growth(fmt::format(".{}: load, bake", extension), [&](int copies) { world(copies, false); });
  print_growth(fmt::format(".{}: load, bake, figures", extension), [&](int copies) { world(copies, false).figures(); });
  print_growth(fmt::format(".{}: load, bake with index", extension), [&](int copies) { world(copies, true); });
}

}  // namespace

void measure_growth(const Scenes& scenes, const std::string& folder) {
  if (scenes.grids.empty()) {
    fmt::print("\nGrowth with size is skipped, as it needs the data folder.\n");
    return;
  }
  const std::string flat = in_child([&] { return write_flat_copies(scenes, folder); }).said;
  const std::vector<Level> meshes = load_meshes(scenes);
  const Level& mesh = *std::max_element(meshes.begin(), meshes.end(), [](const Level& a, const Level& b) {
    return triangle_count(a) < triangle_count(b);
  });
  for (const int copies : copy_counts) must(write_file(copies_path(folder, copies, "obj"), obj_file(mesh, copies)));
  fmt::print("\nCopies side by side of {}, and for .obj of {}, of {} triangles.\n", flat, mesh.name,
             triangle_count(mesh));
  fmt::print("Seconds and peak MiB for one, and ratios to those for more\n{:<32}{:>9}{:>7}{:>9}{:>7}{:>9}{:>7}\n",
             "work", "seconds", "MiB", "3: time", "memory", "10: time", "memory");
  const LoadDef def{.up = mesh.up};
  for (const char* extension : {"map", "json", "tmx", "png", "obj"})
    print_growth(fmt::format(".{}: load", extension),
                 [&](int copies) { must(load_level(copies_path(folder, copies, extension), def)); });
  // The four flat formats give one level, so it is baked from one of them.
  for (const char* extension : {"map", "obj"}) print_stages(folder, extension, def);
}

}  // namespace skulk::bench
