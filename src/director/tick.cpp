// The order of a director's tick, and the game's say in how its work is done.
#include <string>
#include <utility>

#include "core/failure.h"
#include "director/director_data.h"
#include "director/host_inputs.h"

namespace skulk {

void Director::Data::tick(double seconds) {
  beat.events.assign(coming_events.begin(), coming_events.end());
  const std::size_t from_host = beat.events.size();
  coming_events.clear();
  shift.begin(*method, players, seconds);
  method->observe();
  alerts.step(seconds, *method);
  remember_sightings(seconds);
  shift.plan(*method, seconds);
  shift.steer(seconds);
  speech.talk();
  alerts.explain_events(from_host);
  plans_made = beat.team.budget.spent();
  beat.team.neighbours.forget();
  beat.now += seconds;
}

Result<void> Director::set_tasks(TaskHook tasks, std::size_t threads) {
  if (auto checked = check_limits({{"threads", static_cast<double>(threads), 1, 256}}); !checked) return checked;
  data_->use_tasks(std::move(tasks), static_cast<Index>(threads));
  return {};
}

void Director::Data::use_tasks(TaskHook tasks, Index threads) {
  beat.team.lanes.use(std::move(tasks), threads);
  shift.make_room();
  method->make_room();
}

Result<void> Director::set_players(std::span<const Vec3> positions) {
  data_->record<&Director::set_players>(positions);
  if (positions.size() > most_players)
    return failure("there may be " + std::to_string(most_players) + " players at most, not " +
                   std::to_string(positions.size()));
  for (const Vec3 position : positions)
    if (const auto own = own_point(*data_->world, "a player's position", position); !own) return failure(own);
  data_->players.clear();
  for (const Vec3 position : positions) data_->players.push_back(data_->world->frame.inward(position));
  return {};
}

std::size_t Director::plans_made() const { return data_->plans_made; }

}  // namespace skulk
