#include "analysis/report.h"

#include <algorithm>
#include <cmath>

#include "analysis/report_map.h"

namespace skulk {

JsonText with_measures(JsonText object, const PatrolMeasures& measures) {
  for (const MeasureName& name : measure_names) object.set(name.key, JsonText::rounded(measures.*name.value));
  return object;
}

JsonText with_cones(JsonText object, const DirectorDef& def) {
  const auto cone_text = [](double range, double angle) {
    return JsonText::object().set("range", JsonText::rounded(range)).set("angle", JsonText::number(angle));
  };
  return object.set("sideCone", cone_text(def.body.view_range * def.senses.side_range, def.senses.side_angle))
      .set("cameraCone", cone_text(CameraDef{}.view_range, CameraDef{}.view_angle));
}

int replay_stride(const RoundDef& def) {
  constexpr double most_poses = 150'000;  // About 3 MB of the page.
  return std::max(5, static_cast<int>(std::ceil(def.seconds / standard_tick * def.guards / most_poses)));
}

Floors measured_floors(const World& world, const PatrolRecord& record) {
  const WorldData& own = *world.data();
  std::vector<Vec3> measured;
  if (!own.flat())
    for (const Vec3 centre : record.cells.centres) measured.push_back(own.frame.inward(centre));
  return {own, measured};
}

JsonText series_text(const Series& series) { return JsonText::list_of(series.changes, JsonText::number); }

JsonText track_text(const World& world, const Floors& floors, std::span<const Pose> poses, int stride, int step) {
  const Frame& frame = world.data()->frame;
  JsonText list = JsonText::list();
  for (std::size_t index = 0; index < poses.size(); index += step) {
    const auto& [position, heading] = poses[index];
    const Vec3 upright = frame.turned(position);
    list.add(JsonText::rounded(upright.x, 2)).add(JsonText::rounded(upright.y, 2));
    list.add(JsonText::number(floors.at(frame.inward(position)))).add(JsonText::number(std::round(heading)));
  }
  return JsonText::object().set("interval", JsonText::rounded(standard_tick * stride * step)).set("poses", list);
}

JsonText report_data(const Level& level, const World& world, const Floors& floors, const RoundDef& def,
                     const PatrolRecord& record) {
  const Body& body = def.director.body;
  const int step = (replay_stride(def) + record.track_stride - 1) / record.track_stride;
  const auto guard_text = [&](const auto& poses) {
    return track_text(world, floors, poses, record.track_stride, step);
  };
  const auto measures_text = [](const PatrolMeasures& measures) { return with_measures(JsonText::object(), measures); };
  return JsonText::object()
      .set("level", map_text(level, world, floors, body))
      .set("seed", JsonText::string(std::to_string(def.director.seed)))
      .set("range", JsonText::rounded(body.view_range))
      .set("speed", JsonText::number(body.speed))
      .set("angle", JsonText::number(body.view_angle))
      .set("mean", measures_text(record.mean))
      .set("rounds", JsonText::list_of(record.rounds, measures_text))
      .set("replayed", JsonText::number(record.replayed))
      .set("tick", JsonText::number(standard_tick))
      .set("tracks", JsonText::list_of(record.tracks, guard_text))
      .set("doors", JsonText::list_of(record.doors, series_text));
}

std::string filled_page(std::string_view page, const JsonText& data) {
  const std::string_view mark = "REPORT_DATA";
  return std::string(page).replace(page.find(mark), mark.size(), data.text());
}

}  // namespace skulk
