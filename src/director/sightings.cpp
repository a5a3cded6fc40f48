// What the guards remember of where they saw intruders.
#include "core/failure.h"
#include "director/alerts/guardroom.h"
#include "director/director_data.h"
#include "director/host_inputs.h"

namespace skulk {

void Director::Data::remember_sightings(double seconds) {
  constexpr double while_in_view = 0.25;  // Sightings a second, so that the way that somebody ran is marked too.
  if (!sightings.prepared()) return;
  const bool faded = sightings.step(seconds);
  bool changed = faded;
  for (const Event& event : beat.events) {
    if (event.kind != EventKind::spotted) continue;
    sightings.add(world->frame.inward(event.position), 1);
    changed = true;
  }
  if (faded)
    for (const Memory& memory : alerts.guardroom().memories)
      for (const Sighting& sighting : memory.sightings)
        if (sighting.in_view) sightings.add(sighting.lead.position, while_in_view);
  if (changed) method->heed(sightings);
}

Result<void> Director::add_sighting(Vec3 position, double amount) {
  data_->record<&Director::add_sighting>(position, amount);
  const Mesh& floor = *data_->world->floor;
  if (auto checked = check_limits({{"amount", amount, 0, 1e9}}); !checked) return checked;
  const auto place = place_near(*data_->world, floor, "the position", position, eye_headroom);
  if (!place) return failure(place);
  if (data_->beat.def.patrol.sightings.strength == 0) return failure("sightings.strength is 0, so no sighting is kept");
  return data_->prepare().map([&] {
    data_->sightings.add(floor.position(*place), amount);
    data_->method->heed(data_->sightings);
  });
}

Result<double> Director::sightings_at(Vec3 point) const {
  return own_point(*data_->world, "the point", point).map([&](Vec3 own) { return data_->sightings.at(own); });
}

}  // namespace skulk
