#include "games/search_round.h"

#include <utility>

#include "core/failure.h"
#include "games/bare_sight.h"
#include "games/runner.h"
#include "geometry/line.h"
#include "navigation/standing.h"

namespace skulk {
namespace {

/// Keeps the host's own doors and lockers in step with the director's.
Result<void> pass_on_events(const Moment& moment, BareSight& sight, Runner& runner) {
  for (const Event& event : moment.events) {
    if (event.kind == EventKind::locker_opened && event.other == runner.fugitive().id) runner.flush_out();
    if (event.kind != EventKind::door_changed) continue;
    const DoorState state = moment.director.door(event.item).value();
    sight.set_door(event.item, state);
    if (auto told = runner.set_door(event.item, state); !told) return told;
  }
  return {};
}

Result<void> deal_minds(Garrison& garrison, const std::vector<MindDef>& minds) {
  for (std::size_t guard = 0; guard < garrison.ids.size() && !minds.empty(); ++guard)
    if (auto set = garrison.director.set_mind(garrison.ids[guard], minds[guard % minds.size()]); !set) return set;
  return {};
}

}  // namespace

DirectorDef with_standard_rules(DirectorDef def) {
  def.senses.plain = true;
  def.alerts.search_seconds = 1e9;
  def.alerts.haste = 1;
  def.alerts.radio_delay = 0;
  def.alerts.raise_alarms = false;
  return def;
}

Result<SearchStart> place_search(const World& world, const RoundDef& def, int round) {
  constexpr int headings = 72;
  constexpr double nearest = 0.01;  // Metres.
  const WorldData& data = *world.data();
  const Body& body = def.director.body;
  auto guards = place_guards(world, def, round);
  if (!guards) return failure(guards);
  const auto walkable = walkable_for(data, body, true);
  if (!walkable) return failure(walkable);
  const Mesh& mesh = *(*walkable)->mesh;
  const BareSight sight(world, body);
  Random random(scrambled(def.director.seed + 1), round);
  double metres = body.view_range / 2;
  while (metres > nearest) {
    for (Pose& guard : *guards) {
      const Place from = stand_near(data, mesh, data.frame.inward(guard.position), snap_distance);
      for (int attempt = 0; attempt < headings && from.valid(); ++attempt) {
        const Pose turned{guard.position, random.between(-180, 180)};
        const Place place = go_straight(mesh, from, from.point + direction(turned.heading) * metres);
        if (!place.valid()) continue;
        const Pose intruder{data.frame.outward(mesh.position(place)), turned.heading};
        if (!sight.sees(turned, intruder.position)) continue;
        guard = turned;
        return SearchStart{std::move(*guards), intruder};
      }
    }
    metres *= 0.7;
  }
  return failure("no guard has room for an intruder in its view");
}

Result<void> play_search_round(const World& world, const SearchRoundDef& def, int round,
                               const std::function<void(const Moment&)>& watch) {
  RoundDef rules = def.round;
  if (!def.full_senses) rules.director = with_standard_rules(rules.director);
  auto start = place_search(world, rules, round);
  if (!start) return failure(start);
  auto garrison = Garrison::create(world, rules, round, std::move(start->guards));
  if (!garrison) return failure(garrison);
  if (auto dealt = deal_minds(*garrison, def.minds); !dealt) return dealt;
  Director& director = garrison->director;
  const auto runner = Runner::create(world, def, round, start->intruder, director);
  if (!runner) return failure(runner);
  const auto cameras = def.full_senses ? mount_cameras(world.level(), director) : std::vector<AgentId>();
  if (!cameras) return failure(cameras);

  BareSight sight(world, rules.director.body);
  for (int tick = 0;; ++tick) {
    const bool last = tick >= rules.ticks();
    if (auto stepped = last ? Result<void>() : director.step(standard_tick); !stepped) return stepped;
    Moment moment = garrison->moment(tick, last);
    if (auto told = pass_on_events(moment, sight, **runner); !told) return told;
    moment.cameras = *cameras;
    Fugitive& fugitive = moment.intruder.emplace((*runner)->fugitive());
    bool spotted = false;
    for (std::size_t guard = 0; guard < garrison->ids.size() && !fugitive.locker && !spotted; ++guard) {
      if (!sight.sees(garrison->poses[guard], fugitive.pose.position)) continue;
      fugitive.in_view = true;
      spotted = !def.full_senses || director.awareness(garrison->ids[guard]).value().state == AlertState::chasing;
    }
    watch(moment);
    if (last) return {};
    if (auto moved = (*runner)->move(director, garrison->poses, spotted); !moved) return moved;
    if (auto moved = garrison->move(); !moved) return moved;
  }
}

}  // namespace skulk
