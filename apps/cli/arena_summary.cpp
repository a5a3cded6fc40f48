#include "arena_summary.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace skulk::cli {
namespace {

std::string ratio_cell(const RatioEstimate& ratio) {
  if (std::isnan(ratio.value)) return "-";
  return fmt::format("{:.2f}", ratio.value) +
         (std::isnan(ratio.low) ? "" : fmt::format(" ({:.2f} to {:.2f})", ratio.low, ratio.high));
}

std::string occasions_cell(const Occasions& occasions) {
  if (occasions.count == 0) return "-";
  return fmt::format("{:.0f}% of {}", 100.0 * occasions.answered / occasions.count, occasions.count);
}

}  // namespace

std::string standings_table(const Standings& standings) {
  const auto cells_of = [](const Standing& standing) {
    const ArenaTally& sum = standing.sum;
    return std::vector<std::string>{
        standing.kind,
        std::to_string(standing.players),
        std::to_string(sum.kills),
        std::to_string(sum.deaths),
        ratio_cell(standing.kills_per_death),
        fmt::format("{:.0f}", standing.score.value),
        fmt::format("{:.3f}%", 100 * sum.stuck_seconds / sum.alive_seconds),
        fmt::format("{:.1f} ({:.1f})", sum.per_minute(sum.switches), sum.per_minute(sum.free_switches)),
        occasions_cell(sum.pursuits),
        occasions_cell(sum.ambushes)};
  };
  std::vector<std::vector<std::string>> rows = {{"kind", "bots", "kills", "deaths", "kills/death", "score", "stuck",
                                                 "switches/min (free)", "pursues", "responds"}};
  for (const Standing& kind : standings.kinds) rows.push_back(cells_of(kind));
  if (standings.kinds.size() > 1) rows.push_back(cells_of(standings.all));
  std::vector<std::size_t> widths(rows.front().size());
  for (const auto& row : rows)
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], row[column].size());
  std::string table;
  for (const auto& row : rows) {
    table += fmt::format("  {:<{}}", row.front(), widths.front());
    for (std::size_t column = 1; column < row.size(); ++column)
      table += fmt::format("  {:>{}}", row[column], widths[column]);
    table += '\n';
  }
  return table;
}

}  // namespace skulk::cli
