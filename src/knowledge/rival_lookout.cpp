#include "knowledge/rival_lookout.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace skulk {
namespace {

// Seconds.
constexpr double rival_memory = 10;      // After that, a guard could be almost anywhere.
constexpr double listening_pause = 0.2;  // Less than lies between two footfalls.
constexpr double just_now = 0.25;
constexpr double glance_seconds = 0.75;

constexpr double camera_size = 0.2;  // Metres.

/// Keeps the order, and makes room by dropping what is oldest.
void remember(const Rival& rival, std::vector<Rival>& known) {
  const auto at = std::lower_bound(known.begin(), known.end(), rival, by_id);
  if (at != known.end() && at->id == rival.id) {
    *at = rival;
    return;
  }
  known.insert(at, rival);
  if (known.size() <= most_rivals) return;
  known.erase(std::min_element(known.begin(), known.end(), [](const Rival& first, const Rival& second) {
    return first.known_at < second.known_at;
  }));
}

}  // namespace

Lookout::Lookout(const WorldData& world, const Doorways& doors, const Surroundings& surroundings, const SneakDef& def)
    : world_(world),
      doors_(doors),
      def_(def),
      noticing_(world, doors, surroundings, def.senses),
      acoustics_(world, doors) {
  if (def.own_senses) acoustics_.prepare();
}

void Lookout::set_present(std::span<Rival> present, double now) {
  auto before = present_.begin();
  for (Rival& rival : present) {
    rival.known_at = now;
    before = std::lower_bound(before, present_.end(), rival, by_id);
    if (before == present_.end() || before->id != rival.id) continue;
    const double turned = wrapped(rival.pose.heading - before->pose.heading);
    rival.turning = now > before->known_at ? turned / (now - before->known_at) : before->turning;
  }
  present_.assign(present.begin(), present.end());
}

bool Lookout::sees(const Observer& observer, const Rival& rival) const {
  Figure figure{rival.pose.position, def_.guard.height, def_.guard.radius};
  if (!Noticing::in_range(observer, figure.feet, figure.radius)) return false;
  if (def_.senses.plain || rival.camera) figure.presence.light = 1;
  if (world_.flat()) {
    const Place under = place_above(*world_.floor, figure.feet);
    if (under.valid()) figure.feet.z = world_.floor->height(under);
  }
  if (rival.camera) {  // Its lens stands out from the wall that it hangs on.
    const double drop = world_.flat() ? 0 : camera_size;
    figure.feet = figure.feet + raised(direction(rival.pose.heading) * camera_size, -drop);
    figure.radius = camera_size / 2;
    if (!world_.flat()) figure.top = camera_size;
  }
  return noticing_.look(observer, figure, true).has_value();
}

bool Lookout::hears(Vec3 feet, const Rival& rival) {
  const double pace = std::min(1.0, length(plan(rival.velocity)) / def_.guard.speed);
  const double range = def_.senses.footstep_range * pace;
  return range > 0 && acoustics_.hear(rival.pose.position, feet, range).has_value();
}

void Lookout::forget(const Observer& observer, double now, std::vector<Rival>& known) const {
  std::erase_if(known, [&](const Rival& rival) {
    const double age = now - rival.known_at;
    if (!rival.camera && age > rival_memory) return true;
    // It can tell that one is gone only by looking at where that one must be.
    return (rival.camera || age <= just_now) && !std::binary_search(present_.begin(), present_.end(), rival, by_id) &&
           sees(observer, rival);
  });
}

void Lookout::update(const Pose& pose, Stance stance, double now, std::vector<Rival>& known) {
  if (!def_.own_senses) {
    known.assign(present_.begin(), present_.end());
    for (Rival& rival : known) rival.known_at = now;
    return;
  }
  known.reserve(present_.size());
  const Body& body = def_.body;
  Observer observer{{},
                    eye_at(world_, pose.position, body.eye_height(stance), {}),
                    Cone::of(pose.heading, body.view_angle, body.view_range)};
  observer.eye.doors = &doors_;
  observer.hears = false;  // That leaves out a guard's side cone.
  const bool listens = now >= listen_at_;
  if (listens) listen_at_ = now + listening_pause;
  forget(observer, now, known);
  for (Rival rival : present_) {
    rival.known_at = now;
    if (!sees(observer, rival)) {
      if (!listens || !hears(pose.position, rival)) continue;
      rival.pose.heading = bearing(plan(rival.velocity));  // Footsteps do not tell where a head is turned.
      rival.turning = 0;
    }
    remember(rival, known);
  }
}

void Lookout::inherit(const Lookout& old, Vec3 shift) {
  present_ = old.present_;
  for (Rival& rival : present_) rival.pose.position = rival.pose.position + shift;
}

void Lookout::transfer(Archive& archive, double now) {
  transfer_rivals(archive, present_, longest_view(def_), now);
  archive.field(listen_at_);
}

Vec2 point_to_watch(Vec3 feet, std::optional<double> course, double now, std::span<const Rival> known) {
  constexpr std::array<double, 4> while_walking{0, 90, 0, -90};  // Degrees aside; the head turns as far as it can.
  const auto glance = static_cast<std::size_t>(std::fmod(now / glance_seconds, while_walking.size()));
  const Rival* nearest = nullptr;
  for (const Rival& rival : known)
    if (!rival.camera &&
        (nearest == nullptr || squared(rival.pose.position - feet) < squared(nearest->pose.position - feet)))
      nearest = &rival;
  if (nearest == nullptr)
    return plan(feet) + direction(course ? *course + while_walking[glance] : 90.0 * static_cast<double>(glance));
  const Vec2 offset = plan(nearest->pose.position - feet);
  return glance == 0 ? plan(feet) - offset : plan(feet) + offset;  // Another may be coming from behind.
}

}  // namespace skulk
