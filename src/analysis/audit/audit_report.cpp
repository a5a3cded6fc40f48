#include "analysis/audit/audit_report.h"

#include <algorithm>

#include "analysis/audit/audit_text.h"
#include "analysis/audit/wording.h"
#include "analysis/patrol_report.h"
#include "analysis/report.h"
#include "analysis/report_map.h"
#include "analysis/sneak_replay.h"
#include "audit_page.h"

namespace skulk {
namespace {

Result<JsonText> replay_of(const World& world, const Floors& floors, const AuditDef& def, const Playtest& playtest,
                           const ChosenRound& chosen) {
  SneakReplay replay(world, def.round_def(chosen.setting, chosen.round), chosen.round);
  const auto result = playtest.replay(
      chosen.setting, chosen.round, [&](const Moment& moment, const Sneaker& sneaker) { replay.add(moment, sneaker); });
  if (!result) return failure(result);
  replay.finish(*result);
  const std::string cast =
      "The " + intruder_in_words(chosen.setting) + " intruder against " + guards_in_words(chosen.setting);
  return JsonText::object().set("cast", JsonText::string(cast)).set("replay", replay.text(floors));
}

/// The findings' places as the page draws them, in the order of `audit_text`.
JsonText places_text(const World& world, const Floors& floors, const AuditDef& def, const Audit& audit) {
  const auto spot = [&](Vec3 point) { return spot_text(*world.data(), floors, point); };
  const auto position = [&](const auto& finding) { return spot(finding.position); };
  const auto line = [&](const SafeRoute& route) { return JsonText::list_of(route.points, spot); };
  const auto ends = [&](const ChokePoint& choke) {
    return JsonText::list().add(spot(choke.position)).add(spot(choke.across.from)).add(spot(choke.across.to));
  };
  const std::vector<std::string> keys = keys_in(world.level());
  std::vector<Marker> key_markers = world.level().markers;
  std::erase_if(key_markers,
                [&](const Marker& marker) { return std::count(keys.begin(), keys.end(), marker.name) == 0; });
  const std::span blind(audit.survey.record.blind_spots);
  return JsonText::object()
      .set("starts", JsonText::list_of(def.ends.starts, position))
      .set("goals", JsonText::list_of(def.ends.goals, position))
      .set("keys", JsonText::list_of(key_markers, position))
      .set("catches", JsonText::list_of(audit.catches, spot))
      .set("catchSpots", JsonText::list_of(audit.catch_spots, position))
      .set("routes", JsonText::list_of(audit.routes, line))
      .set("chokePoints", JsonText::list_of(audit.choke_points, ends))
      .set("ambushPoints", JsonText::list_of(audit.ambush_points, position))
      .set("blindSpots", JsonText::list_of(blind.first(std::min<std::size_t>(blind.size(), 10)), position));
}

/// In 3D, the floors that guards or intruders go on.
Floors audited_floors(const World& world, const AuditDef& def, const Audit& audit) {
  std::vector<Vec3> wanted = audit.catches;
  if (!world.level().flat())
    wanted.insert(wanted.end(), audit.survey.record.cells.centres.begin(), audit.survey.record.cells.centres.end());
  for (const SafeRoute& route : audit.routes) wanted.insert(wanted.end(), route.points.begin(), route.points.end());
  for (const std::vector<Marker>* markers : {&def.ends.starts, &def.ends.goals})
    for (const Marker& marker : *markers) wanted.push_back(marker.position);
  for (Vec3& point : wanted) point = world.data()->frame.inward(point);
  return {*world.data(), wanted};
}

}  // namespace

Result<JsonText> audit_sheet(const Level& level, const World& world, const AuditDef& def, const Audit& audit,
                             const Playtest& playtest) {
  const Floors floors = audited_floors(world, def, audit);
  const Body& body = def.sneak.round.director.body;
  JsonText replays = JsonText::object();
  for (const auto& [key, chosen] : {std::pair("won", audit.won_round), std::pair("lost", audit.lost_round)}) {
    if (!chosen) continue;
    const auto replay = replay_of(world, floors, def, playtest, *chosen);
    if (!replay) return failure(replay);
    replays.set(key, *replay);
  }
  return JsonText::object()
      .set("level", map_text(level, world, floors, body))
      .set("seed", JsonText::string(std::to_string(def.sneak.round.director.seed)))
      .set("range", JsonText::rounded(body.view_range))
      .set("speed", JsonText::number(body.speed))
      .set("angle", JsonText::number(body.view_angle))
      .set("tick", JsonText::number(standard_tick))
      .set("heat", heat_text(world, floors, audit.survey.record))
      .set("blindAfter", JsonText::number(audit.survey.record.blind_after))
      .set("blindCount", JsonText::number(count_of(audit.survey.record.blind_spots)))
      .set("ends", JsonText::string(ends_in_words(def.ends)))
      .set("studiedWins", JsonText::number(audit.studied_wins))
      .set("audit", audit_text(level, def, audit))
      .set("places", places_text(world, floors, def, audit))
      .set("replays", replays);
}

std::string audit_report(std::span<const JsonText> sheets) {
  return filled_page(audit_page, JsonText::list_of(sheets, [](const JsonText& sheet) { return sheet; }));
}

}  // namespace skulk
