#include "core/digest.h"
#include "director/alerts/guardroom.h"
#include "director/director_access.h"
#include "director/recording/entries.h"

namespace skulk {

std::uint64_t step_digest(const Director& director) {
  const DirectorAccess::Data& data = DirectorAccess::data(director);
  Digest digest;
  const auto add_point = [&](Vec3 point) {
    for (const double coordinate : {point.x, point.y, point.z}) digest.add(coordinate);
  };
  const auto add_id = [&](AgentId id) { digest.add_bits(std::uint64_t{id.slot} << 32U | id.generation); };
  const auto add_choices = [&](auto... choices) {
    std::uint64_t bits = 0;
    ((bits = bits << 8U | static_cast<std::uint64_t>(choices)), ...);
    digest.add_bits(bits);
  };
  digest.add(director.time());
  for (const Guard& guard : data.beat.guards) {
    const Intent& intent = guard.intent;
    add_point(intent.velocity);
    digest.add(intent.heading);
    digest.add(data.perception.suspicion(guard.id).level);
    add_choices(intent.action, intent.stance, guard.state, guard.duty);
    if (intent.action != Action::none) add_point(intent.action_target);
  }
  for (const Camera& camera : data.alerts.guardroom().cameras) {
    digest.add(camera.heading());
    digest.add(data.perception.suspicion(camera.id).level);
    add_choices(camera.state);
  }
  for (const Event& event : director.events()) {
    add_choices(event.kind, event.trouble, event.reason, event.state, event.action);
    add_id(event.agent);
    add_id(event.other);
    add_point(event.position);
    digest.add_bits(event.item);
  }
  return digest.value;
}

}  // namespace skulk
