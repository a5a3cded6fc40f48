#include "behaviour/search/search.h"
#include "behaviour/site_defs.h"
#include "core/failure.h"
#include "director/director_data.h"
#include "world/bodies.h"

namespace skulk {

Result<void> check_def(const DirectorDef& def) {
  if (auto checked = check_body(def.body, "body"); !checked) return checked;
  for (const Result<void>& checked : {check(def.senses), check(def.alerts), check(def.search), check(def.barks),
                                      check(def.patrol.grid, ""), check(def.patrol.roadmap, "")})
    if (!checked) return checked;
  const auto& [method, grid, roadmap, vismesh, lookahead, sightings] = def.patrol;
  const auto choice = [](std::string_view name, auto value, auto last) {
    return Limit{name, static_cast<double>(value), 0, static_cast<double>(last)};
  };
  return check_limits({
      choice("patrol.method", method, PatrolMethod::lookahead),
      {"vismesh.staleness", vismesh.staleness, 0, 1},
      {"vismesh.area", vismesh.area, 0, 1},
      {"vismesh.distance", vismesh.distance, 0, 1},
      {"vismesh.separation", vismesh.separation, 0, 1},
      {"vismesh.coverage_threshold", vismesh.coverage_threshold, 0.001, 1},
      {"vismesh.update_interval", vismesh.update_interval, 0, 60},
      choice("vismesh.inheritance", vismesh.inheritance, Inheritance::average),
      {"lookahead.surprise", lookahead.surprise, 0, 1},
      {"sightings.strength", sightings.strength, 0, 100},
      {"sightings.half_life", sightings.half_life, 1, 1e6},
      {"sightings.reach", sightings.reach, 0.2, 400},
      {"work.plans", static_cast<double>(def.work.plans), 0, 1e6},
      {"work.far_distance", def.work.far_distance, 0, 1e9},
      {"work.far_interval", def.work.far_interval, 0, 10},
  });
}

}  // namespace skulk
