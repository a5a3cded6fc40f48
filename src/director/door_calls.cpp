// The host's calls about doors and keys.
#include <algorithm>
#include <string>

#include "behaviour/deeds.h"
#include "behaviour/door_changes.h"
#include "core/failure.h"
#include "director/director_data.h"
#include "director/host_inputs.h"

namespace skulk {

Result<void> Director::set_door(std::size_t door, DoorState state) {
  data_->record<set_door_by_number>(door, state);
  Beat& beat = data_->beat;
  if (auto checked = check_door_change(beat.doors, door, state); !checked) return checked;
  const auto number = static_cast<Index>(door);
  // A game may say again what it has been told, and that must not make a door that a guard opened one to leave open.
  if (beat.doors.state(number) == state) return {};
  // Nor must a game that opens or shuts the door because a guard asks it to.
  const Action action = state == DoorState::open ? Action::open : Action::close;
  const auto asker = std::find_if(beat.guards.begin(), beat.guards.end(), [&](const Guard& guard) {
    return guard.deed.under_way() && guard.deed.action == action && guard.deed.item == number;
  });
  if (asker != beat.guards.end()) end_deed(beat, *asker, Deed::Outcome::done, data_->coming_events);
  if (asker != beat.guards.end() && (state != DoorState::locked || beat.doors.state(number) == state) &&
      beat.doors.shut(number) == (action == Action::close))
    return {};
  beat.doors.keep(number, state);
  beat.between_steps(data_->coming_events, [&] { change_door(beat, number, state, nullptr); });
  return {};
}

Result<void> Director::set_door(std::string_view name, DoorState state) {
  const Doorways& doors = data_->beat.doors;
  bool found = false;
  for (Index door = 0; door < doors.size(); ++door) {
    if (doors.def(door).name != name) continue;
    if (auto set = set_door(door, state); !set) return set;
    found = true;
  }
  if (found) return {};
  data_->record<set_door_by_name>(name, state);  // Had it been found, its doors would have been recorded by number.
  return failure("the level has no door named \"" + std::string(name) + "\"");
}

Result<DoorState> Director::door(std::size_t door) const {
  const Doorways& doors = data_->beat.doors;
  if (const auto checked = check_door_number(doors, door); !checked) return failure(checked);
  return doors.state(static_cast<Index>(door));
}

Result<void> Director::set_keys(AgentId guard, const std::vector<std::string>& keys) {
  data_->record<&Director::set_keys>(guard, keys);
  return data_->find(guard).map([&](Guard* own) {
    own->walker.keys = Keyring(keys);
    data_->beat.between_steps(data_->coming_events, [&] { check_locks(data_->beat, *own); });
  });
}

}  // namespace skulk
