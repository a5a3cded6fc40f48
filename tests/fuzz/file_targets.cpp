// The readers of files that people and their editors write.
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>

#include "formats/bark_file.h"
#include "formats/mesh_readers.h"
#include "formats/table.h"
#include "skulk/formats.h"
#include "targets.h"

namespace skulk::fuzz {
namespace {

void check_round_trip(const Level& level) {
  const std::string path =
      (std::filesystem::temp_directory_path() / ("skulk-fuzz-" + std::to_string(getpid()) + ".json")).string();
  sure(save_level(path, level));
  const auto again = load_level(path);
  std::filesystem::remove(path);
  expect(sure(again).level == level, "a flat level is the same after writing and reading");
}

bool read_level(std::string_view input, const LoadDef& def) {
  const auto file = parse_level(input, def);
  if (!accepted(file)) return false;
  for (const std::string& warning : file->warnings) expect(!warning.empty(), "a warning has a message");
  const auto names_all_or_none = [](const std::vector<std::string>& origins, std::size_t count) {
    expect(origins.empty() || origins.size() == count, "each item of a list has an origin, or none has");
  };
  const Level& level = file->level;
  names_all_or_none(file->origins.floors, level.floors.size());
  names_all_or_none(file->origins.walls, level.walls.size());
  names_all_or_none(file->origins.doors, level.doors.size());
  names_all_or_none(file->origins.markers, level.markers.size());
  // A few bytes of a packed map can hold a vast level, which is slow to write and shows nothing new.
  constexpr std::size_t most_points_written = 2000;
  std::size_t points = 0;
  for (const Outline& floor : level.floors) points += floor.points.size();
  for (const Wall& wall : level.walls) points += wall.outline.points.size();
  if (level.flat() && !file->world && points <= most_points_written) check_round_trip(level);
  return true;
}

/// Each chunk is a length, a type, the data, and a checksum of the last two. Numbers are four bytes, highest first.
std::string with_chunk_checksums(std::string png) {
  constexpr std::size_t signature = 8;
  constexpr std::size_t wrapping = 12;
  for (std::size_t chunk = signature; chunk + wrapping <= png.size();) {
    std::size_t length = 0;
    for (std::size_t byte = 0; byte < 4; ++byte) length = length << 8U | static_cast<unsigned char>(png[chunk + byte]);
    if (length > png.size() - chunk - wrapping) break;
    const auto sum = crc32_z(0, reinterpret_cast<const Bytef*>(&png[chunk + 4]), length + 4);
    chunk += wrapping + length;
    for (std::size_t byte = 0; byte < 4; ++byte) png[chunk - 1 - byte] = static_cast<char>(sum >> (8 * byte));
  }
  return png;
}

}  // namespace

bool level_file(std::string_view input) {
  return read_level(input, input.size() % 4 == 0 ? LoadDef{.scale = 0.5, .up = Up::z} : LoadDef{});
}

bool tile_map(std::string_view input) {
  LoadDef chosen{.scale = 0.5, .walls = {"walls"}, .simplify = true};
  if (input.size() % 2 == 0) chosen.floors = {"ground"};
  if (input.size() % 3 == 0) chosen.walls = chosen.floors = {};
  const bool plain = read_level(input, {});
  return read_level(input, chosen) || plain;
}

bool png_plan(std::string_view input) {
  const std::string png = with_chunk_checksums(std::string(input));
  const bool plain = read_level(png, {});
  return read_level(png, {.scale = 0.5, .walls = {"white"}, .simplify = true}) || plain;
}

bool entities(std::string_view input) {
  static const LevelFile yard =
      sure(parse_level("v 0 0 0\nv 512 0 0\nv 512 512 0\nv 0 512 0\nv 0 0 96\nv 128 0 96\nv 0 128 64\n"
                       "f 1 2 3 4\nf 5 6 7\n",
                       {.scale = 0.03125, .up = Up::z}));
  LevelFile file = yard;
  return accepted(read_entities(input, {0.03125, Up::z, Up::z}, file));
}

bool barks(std::string_view input) {
  const BarkFile file = lint_barks(input);
  int line = 1;
  bool fatal = false;
  for (const LineFault& fault : file.faults) {
    expect(!fault.message.empty() && fault.line >= line, "faults have messages, and come by rising line");
    line = fault.line;
    fatal = fatal || fault.fatal;
  }
  expect(accepted(parse_barks(input)) != fatal, "a file of barks loads unless the lint finds a fatal fault");
  expect(is_bark_file(input) || fatal, "a sound file of barks is known for one");
  return !fatal;
}

bool table(std::string_view input) {
  constexpr std::array<std::string_view, 2> required{"from_x", "to_x"};
  const auto parsed = Table::parse(input, required);
  if (!accepted(parsed)) return false;
  for (const std::string_view name : required) expect(parsed->column(name).has_value(), "a required column is there");
  for (const std::string_view name : {"from_x", "from_y", "to_x", "to_z"}) {
    const auto column = parsed->column(name);
    for (std::size_t row = 0; column && row < parsed->row_count(); ++row)
      if (const auto number = parsed->number(row, *column); accepted(number))
        expect(std::isfinite(*number), "a number is finite");
  }
  return true;
}

}  // namespace skulk::fuzz
