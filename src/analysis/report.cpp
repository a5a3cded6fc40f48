#include "analysis/report.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "report_page.h"
#include "world/outlines.h"

namespace skulk {
namespace {

constexpr std::size_t most_spots = 20;
constexpr double most_heat_cells = 150'000;  // These two keep the page under about 8 MB.
constexpr double most_replay_poses = 150'000;

JsonText flat_points(const std::vector<Vec2>& points) {
  JsonText list = JsonText::list();
  for (const Vec2 point : points) list.add(JsonText::rounded(point.x, 3)).add(JsonText::rounded(point.y, 3));
  return list;
}

JsonText outline_text(const Outline& outline) {
  return JsonText::object().set("z", JsonText::number(outline.elevation)).set("points", flat_points(outline.points));
}

JsonText level_text(const Level& level, const World& world) {
  const auto pair = [](Vec3 from, Vec3 to) {
    return JsonText::list().add(JsonText::point(from)).add(JsonText::point(to));
  };
  const auto region_text = [](const Region& region) {
    return outline_text(region.outline)
        .set("name", JsonText::string(region.name))
        .set("importance", JsonText::number(region.importance))
        .set("offLimits", JsonText::flag(region.off_limits));
  };
  const WorldData& data = *world.data();
  return JsonText::object()
      .set("name", JsonText::string(level.name))
      .set("area", JsonText::rounded(world.figures().area, 1))
      .set("bounds", pair(world.bounds().low, world.bounds().high))
      .set("outlines", JsonText::list_of(world.outlines(), outline_text))
      .set("sight",
           JsonText::list_of(data.sight == data.floor ? std::vector<Outline>() : outlines_of(*data.sight, data.frame),
                             outline_text))
      .set("regions", JsonText::list_of(world.regions(), region_text))
      .set("links", JsonText::list_of(level.links, [&](const Link& link) { return pair(link.from, link.to); }))
      .set("skeleton",
           JsonText::list_of(world.skeleton(), [&](const Segment& edge) { return pair(edge.from, edge.to); }));
}

/// On a large level, squares of cells are averaged into one.
JsonText heat_text(const World& world, const PatrolRecord& record) {
  const std::vector<Vec3>& centres = record.cells.centres;
  const double size = record.cells.size * std::max(1.0, std::ceil(std::sqrt(count_of(centres) / most_heat_cells)));
  const Vec3 low = world.bounds().low;
  std::map<std::tuple<double, int, int>, std::pair<CellRecord, int>> squares;
  for (std::size_t cell = 0; cell < centres.size(); ++cell) {
    const Vec3 at = (centres[cell] - low) * (1 / size);
    auto& [sum, count] = squares[{centres[cell].z, static_cast<int>(at.y), static_cast<int>(at.x)}];
    sum.watched += record.cell_means[cell].watched;
    sum.idleness += record.cell_means[cell].idleness / std::max(record.mean.seconds, standard_tick);
    sum.longest += record.cell_means[cell].longest;
    ++count;
  }
  JsonText cells = JsonText::list();
  for (const auto& [key, square] : squares) {
    const auto& [z, row, column] = key;
    cells.add(JsonText::number(column)).add(JsonText::number(row)).add(JsonText::number(z));
    for (const double sum : {square.first.watched, square.first.idleness, square.first.longest})
      cells.add(JsonText::rounded(sum / square.second, 1));
  }
  return JsonText::object().set("size", JsonText::number(size)).set("cells", cells);
}

JsonText replay_text(const PatrolRecord& record) {
  const double poses = static_cast<double>(record.tracks.size()) * count_of(record.tracks.front());
  const auto stride =
      static_cast<std::size_t>(std::ceil(std::max(5.0 / record.track_stride, poses / most_replay_poses)));
  const auto track_text = [&](const std::vector<Pose>& track) {
    JsonText list = JsonText::list();
    for (std::size_t index = 0; index < track.size(); index += stride)
      for (const double value : {track[index].position.x, track[index].position.y, track[index].position.z,
                                 std::round(track[index].heading)})
        list.add(JsonText::rounded(value, 2));
    return list;
  };
  return JsonText::object()
      .set("interval", JsonText::rounded(static_cast<double>(stride) * record.track_stride * standard_tick))
      .set("tracks", JsonText::list_of(record.tracks, track_text));
}

}  // namespace

JsonText with_measures(JsonText object, const PatrolMeasures& measures) {
  for (const MeasureName& name : measure_names) object.set(name.key, JsonText::rounded(measures.*name.value));
  return object;
}

JsonText blind_spots_text(const PatrolRecord& record) {
  const auto worst = std::span(record.blind_spots).first(std::min(record.blind_spots.size(), most_spots));
  return JsonText::list_of(worst, [](const BlindSpot& spot) {
    return JsonText::object()
        .set("position", JsonText::point(spot.position))
        .set("area", JsonText::rounded(spot.area))
        .set("unseen", JsonText::rounded(spot.unseen, 2))
        .set("region", JsonText::string(spot.region));
  });
}

std::string patrol_report(const Level& level, const World& world, const RoundDef& def, const PatrolRecord& record) {
  const auto measures_text = [](const PatrolMeasures& measures) { return with_measures(JsonText::object(), measures); };
  const JsonText data = JsonText::object()
                            .set("level", level_text(level, world))
                            .set("method", JsonText::string(name_of(def.director.patrol.method)))
                            .set("seed", JsonText::string(std::to_string(def.director.seed)))
                            .set("range", JsonText::rounded(def.director.body.view_range))
                            .set("angle", JsonText::number(def.director.body.view_angle))
                            .set("mean", measures_text(record.mean))
                            .set("rounds", JsonText::list_of(record.rounds, measures_text))
                            .set("heat", heat_text(world, record))
                            .set("blindAfter", JsonText::number(record.blind_after))
                            .set("blindCount", JsonText::number(count_of(record.blind_spots)))
                            .set("blindSpots", blind_spots_text(record))
                            .set("replay", replay_text(record));
  std::string page(report_page);
  const std::string_view mark = "REPORT_DATA";
  return page.replace(page.find(mark), mark.size(), data.text());
}

}  // namespace skulk
