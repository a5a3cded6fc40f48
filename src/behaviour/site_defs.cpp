#include "behaviour/site_defs.h"

#include "core/failure.h"

namespace skulk {

Result<void> check(const GridDef& def, const std::string& prefix) {
  const auto checked = check_limits({
      {"grid.cell_size", def.cell_size, 0.05, 100},
      {"grid.staleness", def.staleness, 0, 1},
      {"grid.distance", def.distance, 0, 1},
      {"grid.separation", def.separation, 0, 1},
  });
  return checked ? checked : failure(prefix + checked.error().message);
}

Result<void> check(const RoadmapDef& def, const std::string& prefix) {
  const auto checked = check_limits({
      {"roadmap.choice", static_cast<double>(def.choice), 0, static_cast<double>(RoadmapChoice::best_segment)},
      {"roadmap.segment_length", def.segment_length, 0.1, 100},
      {"roadmap.staleness", def.staleness, 0, 1},
      {"roadmap.distance", def.distance, 0, 1},
      {"roadmap.separation", def.separation, 0, 1},
      {"roadmap.guard_portion", def.guard_portion, 0, 1},
      {"roadmap.connectivity", def.connectivity, 0, 1},
      {"roadmap.max_route", def.max_route, 0.001, 1},
      {"roadmap.passing_guards", static_cast<double>(def.passing_guards), 0, static_cast<double>(PassingGuards::max)},
  });
  return checked ? checked : failure(prefix + checked.error().message);
}

void transfer(Archive& archive, GridDef& def) {
  archive.fields(def.cell_size, def.staleness, def.distance, def.separation);
}

void transfer(Archive& archive, RoadmapDef& def) {
  archive.choice(def.choice, RoadmapChoice::best_segment);
  archive.choice(def.passing_guards, PassingGuards::max);
  archive.fields(def.segment_length, def.staleness, def.distance, def.separation, def.guard_portion, def.connectivity,
                 def.max_route, def.branches);
}

void transfer(Archive& archive, PatrolDef& def) {
  auto& [method, grid, roadmap, vismesh, lookahead, sightings] = def;
  archive.choice(method, PatrolMethod::lookahead);
  transfer(archive, grid);
  transfer(archive, roadmap);
  archive.choice(vismesh.inheritance, Inheritance::average);
  archive.fields(vismesh.staleness, vismesh.area, vismesh.distance, vismesh.separation, vismesh.coverage_threshold,
                 vismesh.update_interval, vismesh.keep_staleness, lookahead.surprise);
  archive.fields(sightings.strength, sightings.half_life, sightings.reach);
}

}  // namespace skulk
