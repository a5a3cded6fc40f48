#include "formats/tiled_maps.h"

namespace skulk::testing {
namespace {

using ::testing::ElementsAre;
using namespace std::string_literals;

std::string big_endian(std::uint32_t number) {
  return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
          static_cast<char>(number)};
}

std::string png_chunk(const std::string& kind, const std::string& data) {
  const std::string chunk = kind + data;
  return big_endian(data.size()) + chunk +
         big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()));
}

struct PngDef {
  std::uint32_t columns = 4;
  std::uint32_t rows = 2;
  char depth = 8;
  char colours = 0;
  std::string palette{};
};

std::string png_of(const std::vector<std::string>& rows, const PngDef& def = {}) {
  std::string pixels;
  for (const std::string& row : rows) pixels += '\0' + row;
  return "\x89PNG\r\n\x1A\n" +
         png_chunk("IHDR", big_endian(def.columns) + big_endian(def.rows) + def.depth + def.colours + "\0\0\0"s) +
         (def.palette.empty() ? "" : png_chunk("PLTE", def.palette)) + png_chunk("IDAT", deflated(pixels)) +
         png_chunk("IEND", "");
}

/// The second pixel of the first row is a wall.
std::vector<std::string> plan_rows(const std::string& wall, const std::string& floor) {
  return {floor + wall + floor + floor, floor + floor + floor + floor};
}

TEST(Plan, DarkPixelsAreWallsInAnyKindOfPng) {
  for (const std::string& png : {png_of(plan_rows("\x10", "\xF0")), png_of({"\xB0", "\xF0"}, {.depth = 1}),
                                 png_of(plan_rows("\0\xFF"s, "\xFF\0"s), {.depth = 16}),
                                 png_of(plan_rows("\0\0\x80"s, "\xFF\xFF\xE0"), {.colours = 2}),
                                 png_of(plan_rows("\x01", "\0"s), {.colours = 3, .palette = "\xFF\xFF\xFF\0\0\0"s}),
                                 png_of(plan_rows("\0\0\0\xFF"s, "\0\0\0\0"s), {.colours = 6})}) {
    const LevelFile file = must(parse_level(png, {.scale = 0.5}));
    EXPECT_THAT(wall_sides(file.level), ElementsAre(Sides{0.5, 0, 1, 0.5}));
    EXPECT_DOUBLE_EQ(floor_area(file), 7 * 0.25);
    EXPECT_THAT(file.choices, ElementsAre("the walls are the dark pixels (13% of 4 by 2), and a pixel is 0.5 m"));
    EXPECT_TRUE(file.warnings.empty());
    EXPECT_THAT(file.origins.walls, ElementsAre("the wall that begins at pixel (1, 0)"));
  }
}

TEST(Plan, WallsMayBeWhite) {
  const std::string png = png_of(plan_rows("\xFF", "\0"s));
  EXPECT_DOUBLE_EQ(floor_area(must(parse_level(png, {.walls = {"White"}}))), 7);
  EXPECT_THAT(must(parse_level(png)).warnings, ElementsAre(HasSubstr("--walls white")));
  EXPECT_THAT(error_of(parse_level(png, {.walls = {"red"}})), HasSubstr("black or white"));
}

TEST(Plan, WhatIsNoPlanIsSaid) {
  EXPECT_THAT(must(parse_level(png_of(plan_rows("\xFF", "\xFF")))).warnings, ElementsAre(HasSubstr("an open field")));
  EXPECT_THAT(must(parse_level(png_of(plan_rows("\x70", "\x90")))).warnings,
              ElementsAre(HasSubstr("neither black nor white")));
  EXPECT_THAT(error_of(parse_level(png_of(plan_rows("\x01", "\x01")))), HasSubstr("every pixel is dark"));
}

TEST(Plan, DamageAndExcessAreRefused) {
  std::string png = png_of(plan_rows("\x10", "\xF0"));
  for (std::size_t length = 4; length < png.size(); ++length)
    ASSERT_EQ(error_of(parse_level(png.substr(0, length))), "the PNG is cut short") << length;
  png[png.size() - 20] ^= 1;
  EXPECT_THAT(error_of(parse_level(png)), HasSubstr("checksum"));
  EXPECT_THAT(error_of(parse_level(png_of({}, {100000, 100000}))), HasSubstr("limit of 36000000 tiles or pixels"));
  EXPECT_THAT(error_of(parse_level(png_of({std::string(1000000, '\0')}))), HasSubstr("do not fit its header"));
}

TEST(Plan, FlagsThatDoNotApplyAreMentioned) {
  const std::string level = R"({"skulk_level": 1, "floors": [[[0, 0], [1, 0], [1, 1]]]})";
  EXPECT_THAT(must(parse_level(level, {.walls = {"a"}, .simplify = true})).warnings,
              ElementsAre(HasSubstr("--walls"), HasSubstr("--simplify")));
}

}  // namespace
}  // namespace skulk::testing
