#include "games/vigil.h"

#include <algorithm>
#include <utility>

#include "formats/trace_writer.h"

namespace skulk {

Vigil::Vigil(const World& world, const Body& body, Garrison garrison)
    : world_(*world.data()), garrison_(std::move(garrison)), tracks_(garrison_.poses.size()) {
  sights_.emplace_back(world, body);
}

Result<void> Vigil::play_to(int tick) {
  Director& director = garrison_.director;
  while (std::ssize(doors_) <= tick) {
    if (auto stepped = director.step(standard_tick); !stepped) return stepped;
    for (const Event& event : director.events())
      if (event.kind == EventKind::door_changed)
        sights_.emplace_back(sights_.back()).set_door(event.item, director.door(event.item).value());
    const BareSight& sight = sights_.back();
    doors_.push_back(&sight.doors());
    for (std::size_t guard = 0; guard < tracks_.size(); ++guard) {
      auto& [glances, stride] = tracks_[guard];
      const Pose pose = as_traced(garrison_.poses[guard]);
      if (!glances.empty()) stride = std::max(stride, distance(glances.back().position, pose.position));
      glances.push_back(
          {pose.position, sight.eye_of(pose, glances.empty() ? Eye{} : glances.back().eye), sight.cone_of(pose)});
    }
    if (auto moved = garrison_.move(); !moved) return moved;
  }
  return {};
}

bool Vigil::sees(const Glance& glance, Vec3 feet) const {
  return squared(feet - glance.position) <= squared(glance.cone.range) &&
         sees_floor(world_, glance.eye, glance.cone, world_.frame.inward(feet));
}

bool Vigil::sees(int tick, Vec3 feet) const {
  return std::any_of(tracks_.begin(), tracks_.end(),
                     [&](const Track& track) { return sees(track.glances[tick], feet); });
}

void Vigil::mark_seen(Vec3 feet, int first, std::span<char> seen) const {
  for (const auto& [glances, stride] : tracks_) {
    for (std::size_t later = 0; later < seen.size(); ++later) {
      const Glance& glance = glances[first + later];
      if (squared(feet - glance.position) > squared(glance.cone.range)) {  // It takes this long to come within range.
        const double ticks = (distance(feet, glance.position) - glance.cone.range) / stride;
        later += static_cast<std::size_t>(std::clamp(ticks - 1, 0.0, static_cast<double>(seen.size())));
      } else if (seen[later] == 0 && sees(glance, feet)) {
        seen[later] = 1;
      }
    }
  }
}

}  // namespace skulk
