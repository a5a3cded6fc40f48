#include "analysis/report.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "analysis/report_map.h"
#include "report_page.h"

namespace skulk {
namespace {

constexpr std::size_t most_spots = 20;
constexpr double most_heat_cells = 150'000;  // These two keep the page under about 8 MB.
constexpr double most_replay_poses = 150'000;

struct Square {
  CellRecord sum;
  double height = 0;
  int cells = 0;
};

std::span<const BlindSpot> worst_spots(const PatrolRecord& record) {
  return std::span(record.blind_spots).first(std::min(record.blind_spots.size(), most_spots));
}

/// On a large level, squares of cells are averaged into one.
JsonText heat_text(const World& world, const Floors& floors, const PatrolRecord& record) {
  const std::vector<Vec3>& centres = record.cells.centres;
  const double size = record.cells.size * std::max(1.0, std::ceil(std::sqrt(count_of(centres) / most_heat_cells)));
  const Frame& frame = world.data()->frame;
  std::map<std::tuple<Index, int, int>, Square> squares;
  for (std::size_t cell = 0; cell < centres.size(); ++cell) {
    const Vec3 at = frame.turned(centres[cell] - world.bounds().low) * (1 / size);
    const Vec3 own = frame.inward(centres[cell]);
    auto& [sum, height, count] = squares[{floors.at(own), static_cast<int>(at.y), static_cast<int>(at.x)}];
    height = own.z;
    sum.watched += record.cell_means[cell].watched;
    sum.idleness += record.cell_means[cell].idleness / std::max(record.mean.seconds, standard_tick);
    sum.longest += record.cell_means[cell].longest;
    ++count;
  }
  JsonText cells = JsonText::list();
  for (const auto& [key, square] : squares) {
    const auto& [floor, row, column] = key;
    cells.add(JsonText::number(column)).add(JsonText::number(row)).add(JsonText::number(floor));
    cells.add(JsonText::rounded(square.height, 1));
    for (const double sum : {square.sum.watched, square.sum.idleness, square.sum.longest})
      cells.add(JsonText::rounded(sum / square.cells, 1));
  }
  return JsonText::object().set("size", JsonText::number(size)).set("cells", cells);
}

JsonText replay_text(const Frame& frame, const Floors& floors, const PatrolRecord& record) {
  const double poses = static_cast<double>(record.tracks.size()) * count_of(record.tracks.front());
  const auto stride =
      static_cast<std::size_t>(std::ceil(std::max(5.0 / record.track_stride, poses / most_replay_poses)));
  const auto track_text = [&](const std::vector<Pose>& track) {
    JsonText list = JsonText::list();
    for (std::size_t index = 0; index < track.size(); index += stride) {
      const auto& [position, heading] = track[index];
      const Vec3 upright = frame.turned(position);
      list.add(JsonText::rounded(upright.x, 2)).add(JsonText::rounded(upright.y, 2));
      list.add(JsonText::number(floors.at(frame.inward(position)))).add(JsonText::number(std::round(heading)));
    }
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
  return JsonText::list_of(worst_spots(record), [](const BlindSpot& spot) {
    return JsonText::object()
        .set("position", JsonText::point(spot.position))
        .set("area", JsonText::rounded(spot.area))
        .set("unseen", JsonText::rounded(spot.unseen, 2))
        .set("region", JsonText::string(spot.region));
  });
}

std::string patrol_report(const Level& level, const World& world, const RoundDef& def, const PatrolRecord& record) {
  const auto measures_text = [](const PatrolMeasures& measures) { return with_measures(JsonText::object(), measures); };
  const WorldData& own = *world.data();
  std::vector<Vec3> measured;
  if (!own.flat())
    for (const Vec3 centre : record.cells.centres) measured.push_back(own.frame.inward(centre));
  const Floors floors(own, measured);
  const auto place_text = [&](const BlindSpot& spot) { return spot_text(own, floors, spot.position); };
  const JsonText data = JsonText::object()
                            .set("level", map_text(level, world, floors, def.director.body))
                            .set("method", JsonText::string(name_of(def.director.patrol.method)))
                            .set("seed", JsonText::string(std::to_string(def.director.seed)))
                            .set("range", JsonText::rounded(def.director.body.view_range))
                            .set("speed", JsonText::number(def.director.body.speed))
                            .set("angle", JsonText::number(def.director.body.view_angle))
                            .set("mean", measures_text(record.mean))
                            .set("rounds", JsonText::list_of(record.rounds, measures_text))
                            .set("heat", heat_text(world, floors, record))
                            .set("blindAfter", JsonText::number(record.blind_after))
                            .set("blindCount", JsonText::number(count_of(record.blind_spots)))
                            .set("blindSpots", blind_spots_text(record))
                            .set("blindPlaces", JsonText::list_of(worst_spots(record), place_text))
                            .set("replay", replay_text(own.frame, floors, record));
  std::string page(report_page);
  const std::string_view mark = "REPORT_DATA";
  return page.replace(page.find(mark), mark.size(), data.text());
}

}  // namespace skulk
