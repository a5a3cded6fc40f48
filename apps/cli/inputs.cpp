#include <fmt/core.h>

#include <array>
#include <cmath>
#include <filesystem>
#include <utility>

#include "commands.h"
#include "core/failure.h"
#include "formats/text.h"

namespace skulk::cli {

Result<OpenLevel> open_level(const LevelOptions& options, const BakeDef& def) {
  auto file = load_level(options.path, {options.scale, options.up});
  if (!file) return failure(file);
  auto world = bake(file->level, def);
  if (!world) return failure(options.path + ": " + world.error().message);
  for (std::string& warning : file->warnings) warning.insert(0, options.path + ": ");
  if (file->level.name.empty()) file->level.name = std::filesystem::path(options.path).stem().string();
  return OpenLevel{std::move(*file), std::move(*world)};
}

Result<Vec3> parse_point(const std::string& flag, const std::string& text) {
  const auto parts = split(text, ',');
  if (parts.size() != 2 && parts.size() != 3)
    return failure(fmt::format("{} is {}, but a point is X,Y or X,Y,Z", flag, in_quotes(text)));
  std::array<double, 3> numbers{};
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const auto number = parse_number(parts[part]);
    if (!number || !std::isfinite(*number))
      return failure(fmt::format("{} has {}, which is not a finite number", flag, in_quotes(parts[part])));
    numbers[part] = *number;
  }
  return Vec3{numbers[0], numbers[1], numbers[2]};
}

std::string shown(Vec3 point) {
  const auto rounded = [](double value) { return std::round(value * 100) / 100 + 0.0; };
  return text(Vec3{rounded(point.x), rounded(point.y), rounded(point.z)});
}

}  // namespace skulk::cli
