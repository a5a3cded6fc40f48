#include <cmath>
#include <map>
#include <utility>

#include "core/failure.h"
#include "formats/level_readers.h"
#include "formats/text.h"

namespace skulk {
namespace {

constexpr std::string_view floor_letters = ".GS";
constexpr std::string_view all_letters = ".GS@OTW";
constexpr double longest_side = 16384;  // Cells.

struct Header {
  std::size_t width = 0;
  std::size_t height = 0;
  std::size_t lines = 0;
};

std::string line_name(std::size_t index) { return "line " + std::to_string(index + 1); }

Result<Header> read_header(const std::vector<std::string_view>& lines) {
  Header header;
  while (header.lines < lines.size()) {
    const std::size_t index = header.lines++;
    const std::string line = lower_case(trimmed(lines[index]));
    if (line == "map") {
      if (header.width > 0 && header.height > 0) return header;
      return failure(line_name(index) + ": the map starts before its width and height are given");
    }
    for (const auto& [word, size] : {std::pair{std::string_view("width"), &header.width}, {"height", &header.height}}) {
      if (!line.starts_with(word)) continue;
      const double cells = parse_number(line.substr(word.size())).value_or(0);
      if (!(cells >= 1 && cells <= longest_side) || cells != std::floor(cells))
        return failure(line_name(index) + ": " + in_quotes(line) + " must give a whole number from 1 to " +
                       text(longest_side));
      *size = static_cast<std::size_t>(cells);
    }
  }
  return failure("the line \"map\" that ends a Moving AI header is missing");
}

/// Joins each row's runs of floor to equal runs in the rows before, to make few rectangles.
std::vector<Outline> to_rectangles(std::vector<std::string_view> rows, double scale) {
  using Run = std::pair<std::size_t, std::size_t>;
  std::vector<Outline> floors;
  std::map<Run, std::size_t> open;  // The row at which each began.
  rows.emplace_back();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::map<Run, std::size_t> continued;
    for (std::size_t start = rows[row].find_first_of(floor_letters); start != std::string_view::npos;) {
      const Run run{start, std::min(rows[row].find_first_not_of(floor_letters, start), rows[row].size())};
      const auto earlier = open.extract(run);
      continued[run] = earlier.empty() ? row : earlier.mapped();
      start = rows[row].find_first_of(floor_letters, run.second);
    }
    const auto corner = [&](std::size_t x, std::size_t y) {
      return Vec2{static_cast<double>(x), static_cast<double>(y)} * scale;
    };
    for (const auto& [run, first] : open)
      floors.push_back(
          {{corner(run.first, first), corner(run.second, first), corner(run.second, row), corner(run.first, row)}});
    open = std::move(continued);
  }
  return floors;
}

}  // namespace

Result<Level> read_moving_ai_map(std::string_view text, double scale) {
  const std::vector<std::string_view> lines = split(text, '\n');
  const auto header = read_header(lines);
  if (!header) return failure(header);
  std::vector<std::string_view> rows;
  for (std::size_t index = header->lines; index < lines.size(); ++index) {
    const std::string_view row = trimmed(lines[index]);
    if (row.empty()) continue;
    if (const std::size_t odd = row.find_first_not_of(all_letters); odd != std::string_view::npos)
      return failure(line_name(index) + ", column " + std::to_string(odd + 1) + ": a cell must be one of " +
                     std::string(all_letters) + ", but the row goes on " + in_quotes(row.substr(odd)));
    if (row.size() != header->width)
      return failure(line_name(index) + " has " + std::to_string(row.size()) + " cells, but the width is " +
                     std::to_string(header->width));
    rows.push_back(row);
  }
  if (rows.size() != header->height)
    return failure("the map has " + std::to_string(rows.size()) + " rows, but its height is " +
                   std::to_string(header->height));
  return Level{.floors = to_rectangles(std::move(rows), scale)};
}

}  // namespace skulk
