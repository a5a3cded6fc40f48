// A file just past each limit: the cost of its refusal, beside that of reading its bytes.
#include <fmt/core.h>

#include <filesystem>
#include <fstream>

#include "bake/level_check.h"
#include "formats/files.h"
#include "formats/json_survey.h"
#include "formats/mesh_builder.h"
#include "formats/queries.h"
#include "formats/table.h"
#include "sizes/child.h"
#include "sizes/sizes.h"
#include "sizes/writers.h"

namespace skulk::bench {
namespace {

template <typename Value>
std::string refusal_in(const Result<Value>& result) {
  return result ? "" : result.error().message;
}

std::string level_refusal(const std::string& path) {
  return refusal_in(load_level(path).and_then([](const LevelFile& file) { return check_level(file.level); }));
}

struct Excess {
  const char* name;
  const char* cause;  // A part of the message, so that a refusal for another reason is not timed.
  std::function<std::string()> contents;
  std::function<std::string(const std::string&)> refusal = level_refusal;
};

std::string json_of_points(std::string_view line_end) {
  return R"({"skulk_level": 1, "floors": [[)" +
         repeated(fmt::format("[1234.56789, 9876.54321],{}", line_end), most_points) + "[0, 0]]]}";
}

std::string as_utf16(const std::string& ascii) {
  std::string wide(2 * ascii.size(), '\0');
  for (std::size_t letter = 0; letter < ascii.size(); ++letter) wide[2 * letter] = ascii[letter];
  return wide;
}

std::string gltf_of_triangles(std::size_t instances, std::size_t triangles) {
  return fmt::format(
      R"({{"asset": {{"version": "2.0"}}, "nodes": [{0}{{}}], "meshes": [{{"primitives": [{{"attributes": )"
      R"({{"POSITION": 0}}}}]}}], "accessors": [{{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": {1}}}],)"
      R"("bufferViews": [{{"buffer": 0, "byteLength": {2}}}], "buffers": [{{"byteLength": {2}, "uri": )"
      R"("data:application/octet-stream;base64,{3}"}}]}})",
      repeated(R"({"mesh": 0},)", instances), 3 * triangles, 36 * triangles, std::string(48 * triangles, 'A'));
}

Raster checkerboard(int side) {
  Raster raster{side, side};
  for (int cell = 0; cell < side * side; ++cell) raster.walls.push_back((cell / side + cell % side) % 2 == 0 ? 0 : 1);
  return raster;
}

std::vector<Excess> excesses() {
  const auto zeros = [] { return std::string(largest_file + 1, '\0'); };
  const auto queries = [](const std::string& path) { return refusal_in(load_queries(path)); };
  const auto barks = [](const std::string& path) { return refusal_in(load_barks(path)); };
  return {
      {"file size", "256 MiB", zeros},
      {"JSON points", "lists and objects", [] { return json_of_points("\n"); }},
      {"the same with CRLF", "lists and objects", [] { return json_of_points("\r\n"); }},
      {"the same in UTF-16", "lists and objects", [] { return as_utf16(json_of_points("\n")); }},
      {"JSON values", "values", [] { return "[" + repeated("123456.789, ", JsonLimits().values) + "0]"; }},
      {"JSON nesting", "nested", [] { return std::string(deepest_json + 1, '['); }},
      {"extent", "across", [] { return R"({"skulk_level": 1, "floors": [[[0, 0], [50001, 0], [0, 1]]]})"; }},
      {"OBJ triangles", "triangles",
       [] {
         return repeated("v 123.456 1.5 654.321\n", most_triangles / 2) +
                repeated("f 1234567 1234568 1234569\n", most_triangles + 1);
       }},
      {"OBJ vertices", "vertices", [] { return repeated("v 123.4 1.5 65.4\n", most_vertices + 1); }},
      {"glTF triangles", "triangles", [] { return gltf_of_triangles(1, most_triangles + 1); }},
      {"glTF instances", "triangles", [] { return gltf_of_triangles(5001, 1000); }},
      {"CSV cells", "cells",
       [] {
         return "from_x,from_y,to_x,to_y\n" + repeated("123.456,123.456,654.321,654.321\n", most_table_cells / 4 + 1);
       },
       queries},
      {"values of barks", "values", [] { return "[" + repeated(R"("Who is it?", )", 1'000'000) + "0]"; }, barks},
      {"Moving AI cells", "limit", [] { return moving_ai_file(checkerboard(6001)); }},
      {"Tiled tiles", "limit", [] { return tmx_file(6001, 6000, std::string(std::size_t{4} * 6001 * 6000, '\0')); }},
      {"Tiled zlib bomb", "more than", [=] { return tmx_file(100, 100, zeros()); }},
      {"PNG pixels", "limit", [] { return png_file(6001, 6000, std::string(std::size_t{6002} * 6000, '\0')); }},
      {"PNG zlib bomb", "do not fit", [=] { return png_file(100, 100, zeros()); }},
      {"PNG corners", "points", [] { return png_file(checkerboard(2400)); }},
      {"Tiled corners", "points", [] { return tmx_file(checkerboard(2400)); }},
  };
}

std::string read_whole(const std::string& path) {
  std::string bytes(std::filesystem::file_size(path), '\0');
  std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  return "";
}

}  // namespace

void measure_refusals(const std::string& folder) {
  fmt::print("\nA file just past a limit: seconds and peak MiB to its refusal, and seconds only to read it\n");
  fmt::print("{:<20}{:>10}{:>9}{:>9}{:>9}\n", "limit", "file, MiB", "seconds", "MiB", "reading");
  const std::string path = folder + "/excess";
  for (const Excess& excess : excesses()) {
    in_child([&] {
      must(write_file(path, excess.contents()));
      return "";
    });
    const ChildCost cost = in_child([&] { return excess.refusal(path); });
    if (cost.said.find(excess.cause) == std::string::npos)
      throw std::runtime_error(fmt::format("{} is not refused for its limit: {}", excess.name, cost.said));
    fmt::print("{:<20}{:>10.1f}{:>9.3f}{:>9.0f}{:>9.3f}\n", excess.name,
               static_cast<double>(std::filesystem::file_size(path)) / (1U << 20U), cost.seconds, cost.megabytes,
               in_child([&] { return read_whole(path); }).seconds);
    std::filesystem::remove(path);
  }
}

}  // namespace skulk::bench
