#include "analysis/doctor/likely_scale.h"

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "analysis/doctor/passages.h"
#include "analysis/doctor/source_objects.h"
#include "core/failure.h"

namespace skulk {
namespace {

constexpr double usual_extent = 40;  // Metres across a level.

/// The value that this share of them are below; 0 if there are none.
double ranked(std::vector<double> values, double share) {
  if (values.empty()) return 0;
  const auto chosen = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), chosen, values.end());
  return *chosen;
}

std::string three_figures(double value) {
  const double step = std::pow(10.0, std::floor(std::log10(value)) - 2);
  return text(value >= 100 ? std::round(value) : std::round(value / step) * step);
}

/// The sizes of a level's parts, in metres and with z up.
struct LevelSizes {
  LevelSizes(const Level& level, double file_scale) : frame{{}, level.up}, scale(file_scale) {
    for (const Outline& floor : level.floors) add(floor);
    for (const Wall& wall : level.walls) add(wall.outline);
    for (const Shape& shape : level.shapes) {
      for (const auto& [a, b, c] : shape.triangles)
        if (std::max({a, b, c}) < shape.vertices.size()) add({shape.vertices[a], shape.vertices[b], shape.vertices[c]});
    }
    for (const std::vector<Vec3>& polygon : level.polygons)
      for (std::size_t corner = 2; corner < polygon.size(); ++corner)
        add({polygon[0], polygon[corner - 1], polygon[corner]});
    for (const Door& door : level.doors)
      if (finite(door.to - door.from)) doors.push_back(distance(door.from, door.to));
  }

  void add_edge(Vec3 from, Vec3 to) {
    if (!within_reach(from) || !within_reach(to) || from == to) return;
    bounds.add(from);
    edges.push_back(distance(from, to));
    for (const double step : {(to.x - from.x) / scale, (to.y - from.y) / scale}) {
      const bool whole = std::abs(step) < 1e15 && std::abs(step - std::round(step)) < 1e-3;
      grid = std::gcd(grid, whole ? static_cast<std::int64_t>(std::round(step)) : 1);
    }
  }

  void add(const Outline& outline) {
    for (std::size_t corner = 0; corner < outline.points.size(); ++corner)
      add_edge(raised(outline.points[corner], 0), raised(outline.points[(corner + 1) % outline.points.size()], 0));
  }

  void add(const std::array<Vec3, 3>& corners) {
    const Facet facet{{frame.turned(corners[0]), frame.turned(corners[1]), frame.turned(corners[2])}};
    for (std::size_t corner = 0; corner < 3; ++corner) add_edge(facet.corners[corner], facet.corners[(corner + 1) % 3]);
    if (const Vec3 normal = facet.normal(); finite(normal) && std::abs(normal.z) < 0.1 * length(normal))
      wall_heights.push_back(facet.bounds().top - facet.bounds().bottom);
  }

  double extent() const { return bounds.empty() ? 0 : bounds.base.longer_side(); }

  Frame frame;
  double scale;
  Volume bounds;
  std::vector<double> edges;
  std::vector<double> wall_heights;  // Of upright triangles.
  std::vector<double> doors;
  std::int64_t grid = 0;  // Units of the file that every edge is a multiple of, along both axes.
};

/// Metres across the narrowest passage of a floor; 0 if none is under `limit`. Notches of up to 25 m² do not count.
double narrowest_passage(const Mesh& floor, double limit) {
  std::vector<double> widths;
  for (const Narrow& narrow : find_passages(floor, limit, 25)) widths.push_back(length(narrow.across));
  return ranked(std::move(widths), 0);
}

/// The body's largest island over the floor's.
double standing_share_of(const Walkable& walker) {
  return ranked(walker.mesh->island_areas, 1) / ranked(walker.source->island_areas, 1);
}

/// What shows that it is too large, or nothing. A wide level is no sign by itself: it must lack detail of a body's
/// size.
std::string sign_of_largeness(const LevelSizes& sizes, const Level& level, const Body& body, const Walkable* walker) {
  const double giant = std::max({1.0, body.radius / 0.5, level.flat() ? 0 : body.height / 2.5});
  if (const double door = ranked(sizes.doors, 0.25); door > 12 * giant && sizes.extent() > 100 * giant)
    return "its doors are " + three_figures(door) + " m wide or more";
  if (sizes.extent() < 300 * giant) return "";
  if (!sizes.wall_heights.empty()) {
    const double tall = ranked(sizes.wall_heights, 0.9);
    return tall < 25 * giant ? "" : "its taller walls are " + three_figures(tall) + " m high";
  }
  const double fine = ranked(sizes.edges, 0.1);
  if (fine >= (level.flat() ? 3 : 100) * giant && ranked(sizes.edges, 0.5) >= 8 * giant)
    return "nine in ten of its edges are " + three_figures(fine) + " m long or more";
  // The stair-steps of a picture are short, whatever it shows.
  if (!level.flat() || walker == nullptr || narrowest_passage(*walker->source, 5 * giant) > 0) return "";
  const double passage = narrowest_passage(*walker->source, 40 * giant);
  return passage == 0 ? "" : "its narrowest passage is " + three_figures(passage) + " m wide";
}

std::string sign_of_smallness(const LevelSizes& sizes, const Level& level, const Body& body, const Walkable* walker) {
  const double extent = sizes.extent();
  const double wall = ranked(sizes.wall_heights, 0.9);
  const bool low_walls = walker != nullptr
                             ? sizes.wall_heights.size() >= 50 && wall < body.height / 2 && extent < 5 * body.height
                             : wall > 0 && wall < body.height && extent < 12 * body.height;
  if (low_walls)
    return "its taller walls are " + three_figures(wall) + " m high, for a body of " + text(body.height) + " m";
  const std::string whom = "a body of radius " + text(body.radius) + " m";
  const double standing_share = walker != nullptr ? standing_share_of(*walker) : 1;
  if (standing_share == 0) return whom + " fits nowhere";
  if (standing_share < (extent < 8 ? 0.2 : 0.02))
    return whom + " can go round at most " + three_figures(100 * standing_share) + "% of the floor";
  const double dwarf = std::min(1.0, level.flat() ? body.radius / 0.15 : body.height / 1.8);
  return extent < 2 * dwarf ? "that is hardly larger than " + whom : "";
}

struct FileUnit {
  double metres;
  const char* name;
};

/// Of the usual units, the one that makes the level nearest to a usual size, or its doors to a usual width.
std::optional<FileUnit> likely_unit(const LevelSizes& sizes, bool too_large) {
  constexpr std::array<FileUnit, 9> units{{{1000, "kilometres"},
                                           {100, "hundreds of metres"},
                                           {10, "tens of metres"},
                                           {1, "metres"},
                                           {0.01, "centimetres"},
                                           {0.001, "millimetres"},
                                           {1.0 / 16, "pixels, 16 to the metre"},
                                           {1.0 / 32, "pixels or Quake's units, 32 to the metre"},
                                           {1.0 / 64, "pixels, 64 to the metre"}}};
  const bool binary = sizes.grid % 8 == 0 && sizes.grid % 25 != 0;
  const bool decimal = !binary && sizes.grid % 5 == 0;
  const double door = ranked(sizes.doors, 0.5);
  const double wanted = sizes.scale * (door > 0 ? 1.4 / door : usual_extent / sizes.extent());
  std::optional<FileUnit> best;
  double least = std::log(10.0);
  for (const FileUnit& unit : units) {
    const bool pixels = unit.metres < 1 && unit.metres > 0.01;
    if (too_large ? unit.metres > sizes.scale / 3 : unit.metres < sizes.scale * 3) continue;
    double misfit = std::abs(std::log(unit.metres / wanted));
    if (pixels ? decimal : binary) misfit += 1.2;
    if (pixels && unit.metres * static_cast<double>(sizes.grid) == 1) misfit -= 0.8;  // A tile is then a metre.
    if (unit.metres == 1.0 / 64) misfit += 0.5;                                       // It is the rarest.
    if (misfit >= least) continue;
    least = misfit;
    best = unit;
  }
  return best;
}

}  // namespace

std::optional<Finding> scale_finding(const Level& level, const Body& body, double scale, const Walkable* walker) {
  const LevelSizes sizes(level, scale);
  const double extent = sizes.extent();
  if (extent < 1e-12) return std::nullopt;
  std::string sign = sign_of_largeness(sizes, level, body, walker);
  const bool too_large = !sign.empty();
  if (!too_large) sign = sign_of_smallness(sizes, level, body, walker);
  if (sign.empty()) return std::nullopt;

  // A level of a usual size that the body cannot go round is in no other unit, but its tiles may be larger.
  const bool cramped = !too_large && extent >= 8 && walker != nullptr;
  const auto unit = cramped ? std::nullopt : likely_unit(sizes, too_large);
  double suggested = scale * std::pow(10.0, std::round(std::log10(usual_extent / extent)));
  if (unit) suggested = unit->metres;
  if (cramped || (!too_large && suggested <= scale)) suggested = scale * std::max(2.0, std::ceil(2 * body.radius));
  const Vec3 middle =
      sizes.frame.turned(raised(between(sizes.bounds.base.low, sizes.bounds.base.high, 0.5), sizes.bounds.bottom));
  return Finding{.kind = FindingKind::scale,
                 .message = std::string("the level seems too ") + (too_large ? "large" : "small") + ": it is " +
                            three_figures(extent) + " m across, and " + sign + ". " +
                            (unit ? "If it is in " + std::string(unit->name) + ", try" : "Try") + " --scale " +
                            text(suggested) + ", which makes it " + three_figures(extent * suggested / scale) + " m",
                 .position = middle,
                 .measure = suggested};
}

}  // namespace skulk
