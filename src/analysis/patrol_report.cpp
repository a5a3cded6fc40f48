#include "analysis/patrol_report.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "analysis/report.h"
#include "analysis/report_map.h"
#include "patrol_page.h"

namespace skulk {
namespace {

constexpr std::size_t most_spots = 20;
constexpr double most_heat_cells = 150'000;  // About 5 MB of the page.

struct Square {
  CellRecord sum;
  double height = 0;
  int cells = 0;
};

std::span<const BlindSpot> worst_spots(const PatrolRecord& record) {
  return std::span(record.blind_spots).first(std::min(record.blind_spots.size(), most_spots));
}

}  // namespace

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
  const Floors floors = measured_floors(world, record);
  const auto place_text = [&](const BlindSpot& spot) { return spot_text(*world.data(), floors, spot.position); };
  return filled_page(patrol_page, report_data(level, world, floors, def, record)
                                      .set("method", JsonText::string(name_of(def.director.patrol.method)))
                                      .set("heat", heat_text(world, floors, record))
                                      .set("blindAfter", JsonText::number(record.blind_after))
                                      .set("blindCount", JsonText::number(count_of(record.blind_spots)))
                                      .set("blindSpots", blind_spots_text(record))
                                      .set("blindPlaces", JsonText::list_of(worst_spots(record), place_text)));
}

}  // namespace skulk
