#include <algorithm>

#include "analysis/compare/comparison_text.h"
#include "analysis/report.h"
#include "analysis/report_map.h"
#include "compare_page.h"

namespace skulk {
namespace {

constexpr std::size_t most_squares_drawn = 40'000;  // Of one side. The page is then a few megabytes.

SquareSums merged_by_fours(const SquareSums& sums) {
  SquareSums merged;
  for (const auto& [square, amount] : sums) merged[{square.column >> 1U, square.row >> 1U}] += amount;
  return merged;
}

JsonText squares_text(const SquareSums& sums) {
  JsonText list = JsonText::list();
  for (const auto& [square, amount] : sums)
    list.add(JsonText::number(static_cast<double>(square.column)))
        .add(JsonText::number(static_cast<double>(square.row)))
        .add(JsonText::rounded(amount));
  return list;
}

}  // namespace

std::string comparison_report(const Comparison& comparison, const Level* level, const World* world) {
  auto maps = comparison.maps;
  double cell = comparison.def.cell;
  while (std::max(maps[0][0].size(), maps[0][1].size()) > most_squares_drawn) {
    cell *= 2;
    for (auto& both : maps)
      for (SquareSums& sums : both) sums = merged_by_fours(sums);
  }
  JsonText data = comparison_text(comparison);
  data.set("drawnCell", JsonText::number(cell))
      .set("lowHealth", JsonText::number(low_health_share))
      .set("maps", JsonText::list_of(maps, [](const auto& both) { return JsonText::list_of(both, squares_text); }));
  if (level != nullptr && world != nullptr) {
    const WorldData& own = *world->data();
    std::vector<Vec3> visited;
    for (const PlaySide& side : comparison.sides)
      for (const Vec3 place : side.places)
        if (!own.flat()) visited.push_back(own.frame.inward(place));
    data.set("level", map_text(*level, *world, Floors(own, visited), world->body()));
  }
  return filled_page(compare_page, data);
}

}  // namespace skulk
