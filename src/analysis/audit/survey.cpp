#include "analysis/audit/survey.h"

#include <algorithm>

#include "analysis/audit/ambush_points.h"
#include "analysis/audit/room_at.h"
#include "world/world_data.h"

namespace skulk {
namespace {

constexpr int survey_stride = 5;  // Ticks between looks. A guard walks 0.24 m meanwhile, which is half a cell.
constexpr double survey_tick = survey_stride * standard_tick;

struct SurveyedRound {
  std::vector<CellRecord> records;
  std::vector<int> chances;
};

Result<SurveyedRound> survey_round(const World& world, const RoundDef& def, const MeasureCells& cells, int round) {
  Doorways doors(*world.data());
  PatrolMeter meter(world, cells, def.director.body, survey_tick, doors.empty() ? nullptr : &doors);
  AmbushMeter ambushes(*world.data(), cells, doors, survey_tick);
  const auto played = play_patrol_round(world, def, round, [&](const Moment& moment) {
    if (moment.tick % survey_stride != 0) return;
    for (Index door = 0; door < doors.size(); ++door) doors.set(door, moment.director.door(door).value());
    meter.add(moment.guards);
    ambushes.add(moment.guards, meter.records());
  });
  if (!played) return failure(played);
  meter.finish();
  return SurveyedRound{meter.records(), ambushes.chances()};
}

}  // namespace

double PatrolSurvey::watched(Index cell) const {
  return std::min(record.cell_means[cell].watched / record.mean.seconds, 1.0);
}

double PatrolSurvey::watched_at(const World& world, Vec3 point) const {
  const MeasureCells& cells = record.cells;
  std::pair<double, Index> nearest{3 * cells.size, 0};  // Cells keep off the walls, and bodies do not.
  bool found = false;
  cells.buckets.within(box_around(plan(world.data()->frame.turned(point)), nearest.first), [&](Index cell) {
    const std::pair entry{distance(cells.centres[cell], point), cell};
    found = found || entry < nearest;
    nearest = std::min(nearest, entry);
  });
  return found ? watched(nearest.second) : 0;
}

Result<PatrolSurvey> survey_patrols(const World& world, const AuditDef& def) {
  const RoundDef& patrol = def.sneak.round;
  const auto starts = place_guards(world, patrol, 0);
  if (!starts) return failure(starts);
  PatrolSurvey survey;
  PatrolRecord& record = survey.record;
  record.cells = find_measure_cells(world, patrol.director.body, *starts);
  const int count = std::min(def.rounds, 8);
  const auto rounds = def.gather<SurveyedRound>("Watching the guards", count, [&](std::size_t round) {
    return survey_round(world, patrol, record.cells, static_cast<int>(round));
  });
  if (!rounds) return failure(rounds);
  record.cell_means.resize(record.cells.centres.size());
  survey.chances.resize(record.cells.centres.size());
  for (const SurveyedRound& round : *rounds) {
    for (std::size_t cell = 0; cell < round.records.size(); ++cell) {
      record.cell_means[cell].watched += round.records[cell].watched / count;
      record.cell_means[cell].idleness += round.records[cell].idleness / count;
      record.cell_means[cell].longest += round.records[cell].longest / count;
      survey.chances[cell] += round.chances[cell];
    }
  }
  for (double& chances : survey.chances) chances /= count;
  record.mean.seconds = patrol.seconds;
  record.blind_after = std::min(patrol.seconds / 2, 60.0);
  record.blind_spots = find_blind_spots(world, record.cells, record.cell_means, record.blind_after);
  for (BlindSpot& spot : record.blind_spots)
    if (spot.region.empty()) spot.region = room_name_at(world, spot.position);
  return survey;
}

}  // namespace skulk
