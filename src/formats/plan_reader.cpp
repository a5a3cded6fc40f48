#include "core/failure.h"
#include "formats/level_readers.h"
#include "formats/png_picture.h"
#include "formats/text.h"

namespace skulk {
namespace {

Result<bool> has_white_walls(const LoadDef& def) {
  const std::string colour = def.walls.empty() ? "black" : lower_case(trimmed(def.walls.back()));
  if (colour == "black" || colour == "white") return colour == "white";
  return failure("--walls is " + in_quotes(def.walls.back()) + ", but the walls of a plan are black or white");
}

std::string percentage(std::size_t part, std::size_t whole) {
  return std::to_string((100 * part + whole / 2) / whole) + "%";
}

}  // namespace

Result<LevelFile> read_plan(std::string_view bytes, const LoadDef& def) {
  const auto white_walls = has_white_walls(def);
  if (!white_walls) return failure(white_walls);
  auto picture = decode_png(bytes, *white_walls ? 0 : 255);
  if (!picture) return failure(picture);
  std::size_t walls = 0;
  std::size_t greys = 0;
  for (std::uint8_t& pixel : picture->greys) {
    greys += pixel >= 64 && pixel < 192 ? 1 : 0;
    pixel = (pixel >= 128) == *white_walls ? 1 : 0;
    walls += pixel;
  }
  const std::size_t pixels = picture->greys.size();
  const std::string shade = *white_walls ? "light" : "dark";
  if (walls == pixels) return failure("every pixel is " + shade + ", and so is wall; a plan is black on white");
  auto file = read_tiles(picture->greys, {picture->columns, picture->rows, def.scale, def.simplify}, "pixel");
  if (!file) return file;
  file->choices.push_back("the walls are the " + shade + " pixels (" + percentage(walls, pixels) + " of " +
                          text(picture->columns) + " by " + text(picture->rows) + "), and a pixel is " +
                          text(def.scale) + " m");
  if (walls == 0) file->warnings.push_back("no pixel is " + shade + ", so the level is an open field");
  if (def.walls.empty() && 5 * walls > 4 * pixels)
    file->warnings.push_back(percentage(walls, pixels) +
                             " of the pixels are dark; if the walls are the light ones, give --walls white");
  // Smoothed edges and small print make a few grey pixels in any plan.
  if (greys > pixels / 10)
    file->warnings.push_back(percentage(greys, pixels) +
                             " of the pixels are neither black nor white, and were taken for the nearer of the two");
  if (!def.floors.empty()) file->warnings.emplace_back("--floors is ignored, as a plan has no layers");
  return file;
}

}  // namespace skulk
