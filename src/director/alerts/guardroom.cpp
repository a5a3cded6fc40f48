#include "director/alerts/guardroom.h"

#include <string_view>

#include "core/failure.h"
#include "geometry/locate.h"

namespace skulk {
namespace {

/// A marker may be on the floor, or up on a wall.
Place stand_at_or_under(const Beat& beat, Vec3 point) {
  if (const Place place = beat.stand(point); place.valid()) return place;
  const Mesh& floor = *beat.world.floor;
  const Place under = snap(floor, point, snap_distance, eye_headroom);
  return under.valid() ? beat.stand(floor.position(under)) : under;
}

std::vector<Fixture> fixtures_of_kind(const Beat& beat, std::string_view kind) {
  std::vector<Fixture> fixtures;
  const std::vector<Marker>& markers = beat.world.level->markers;
  for (Index marker = 0; marker < markers.size(); ++marker) {
    if (markers[marker].kind != kind) continue;
    const Vec3 position = beat.world.frame.inward(markers[marker].position);
    // A step to the front tells on which side of a thin wall it hangs.
    const Place front = stand_at_or_under(beat, position + raised(direction(markers[marker].heading) * 0.1, 0));
    fixtures.push_back({marker, position, front.valid() ? front : stand_at_or_under(beat, position)});
  }
  return fixtures;
}

}  // namespace

Guardroom::Guardroom(Beat& beat, Perception& perception)
    : beat(beat),
      perception(perception),
      astir(beat.team.astir),
      lockers(fixtures_of_kind(beat, "locker")),
      panels(fixtures_of_kind(beat, "alarm")) {}

Camera* Guardroom::camera(AgentId id) {
  const auto found = std::partition_point(cameras.begin(), cameras.end(),
                                          [&](const Camera& camera) { return camera.id.slot < id.slot; });
  return found != cameras.end() && found->id == id ? &*found : nullptr;
}

AlertState Guardroom::state_of(AgentId id) {
  if (const Guard* own = guard(id)) return own->state;
  const Camera* own = camera(id);
  return own == nullptr ? AlertState::calm : own->state;
}

Event& Guardroom::report(EventKind kind, AgentId agent, Vec3 position, Reason reason, AgentId other) {
  Event event{.kind = kind, .agent = agent, .position = beat.world.frame.outward(position), .reason = reason};
  event.other = other;
  event.state = state_of(agent);
  return beat.events.emplace_back(event);
}

Result<void> Guardroom::prepare() {
  constexpr int usual_hunts = 2;
  constexpr std::size_t usual_intruders = 16;
  if (ground) return {};
  auto made = make_search_ground(beat);
  if (!made) return failure(made);
  ground = std::move(*made);
  stirred = true;
  for (int hunt = 0; hunt < usual_hunts; ++hunt) add_hunt();
  tallies.reserve(usual_intruders);
  calls.reserve(usual_intruders);
  return {};
}

void Guardroom::add_hunt() {
  Hunt& hunt = hunts.emplace_back();
  hunt.search = ground->make_search();
  hunt.opened_at.resize(lockers.size(), long_ago);
  hunt.party.reserve(party_room());
}

}  // namespace skulk
