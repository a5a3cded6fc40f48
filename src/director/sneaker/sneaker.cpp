#include <algorithm>
#include <utility>

#include "behaviour/sneak/tactic.h"
#include "core/angles.h"
#include "core/failure.h"
#include "navigation/standing.h"
#include "skulk/sneak.h"

namespace skulk {

struct Sneaker::Data {
  Data(const World& world, const std::shared_ptr<const Walkable>& walkable, const SneakDef& def)
      : world(world), prowl(*world.data(), walkable, def) {}

  static Result<Sneaker> make(const World& world, const Pose& pose, const SneakDef& def, const Data* like) {
    const auto walkable = like != nullptr ? like->prowl.walkable : walkable_for(*world.data(), def.body, false);
    if (!walkable) return failure(walkable);
    auto data = std::make_unique<Data>(world, *walkable, def);
    data->ground = like != nullptr ? like->ground : make_sneak_ground(data->prowl);
    data->tactic = data->ground->make_tactic(data->prowl);
    Sneaker sneaker(std::move(data));
    return sneaker.set_pose(pose).map([&] { return std::move(sneaker); });
  }

  World world;
  Prowl prowl;
  std::shared_ptr<const SneakGround> ground;
  std::unique_ptr<Tactic> tactic;
  Intent intent;
  double last_seconds = 1;
};

Sneaker::Sneaker(std::unique_ptr<Data> data) : data_(std::move(data)) {}
Sneaker::Sneaker(Sneaker&& other) noexcept = default;
Sneaker& Sneaker::operator=(Sneaker&& other) noexcept = default;
Sneaker::~Sneaker() = default;

Result<Sneaker> Sneaker::create(const World& world, const Pose& pose, const SneakDef& def) {
  return Data::make(world, pose, def, nullptr);
}

Result<Sneaker> Sneaker::another(const Pose& pose, const SneakDef& def) const {
  const SneakDef& own = data_->prowl.def;
  const bool alike = own.method == def.method && own.body == def.body && own.guard == def.guard;
  return Data::make(data_->world, pose, def, alike ? data_.get() : nullptr);
}

Result<void> Sneaker::set_pose(const Pose& pose) {
  data_->prowl.walker.pose = {data_->prowl.world.frame.inward(pose.position), wrapped(pose.heading)};
  return {};
}

Result<void> Sneaker::set_watchers(std::span<const Watcher> watchers) {
  Prowl& prowl = data_->prowl;
  const Body& guard = prowl.def.guard;
  const bool same = prowl.rivals.size() == watchers.size();
  prowl.rivals.resize(watchers.size());
  for (std::size_t number = 0; number < watchers.size(); ++number) {
    const Watcher& watcher = watchers[number];
    Rival& rival = prowl.rivals[number];
    rival = {watcher.id,
             {prowl.world.frame.inward(watcher.pose.position), wrapped(watcher.pose.heading)},
             prowl.world.frame.turned(watcher.velocity),
             same ? wrapped(watcher.pose.heading - rival.pose.heading) / data_->last_seconds : 0,
             prowl.now,
             std::min(guard.view_range, watcher.view_range.value_or(guard.view_range)),
             watcher.view_angle.value_or(guard.view_angle),
             watcher.camera};
  }
  return {};
}

Result<void> Sneaker::go_to(Vec3 point, const SneakTrip& trip) {
  Prowl& prowl = data_->prowl;
  prowl.quest = {prowl.stand(prowl.world.frame.inward(point)), trip.within, prowl.now + trip.seconds, false};
  return {};
}

Result<void> Sneaker::set_door(std::size_t door, DoorState state) {
  data_->prowl.doors.set(static_cast<Index>(door), state);
  return {};
}

Result<void> Sneaker::set_light(std::size_t light, bool on) {
  data_->prowl.surroundings.lighting.set(static_cast<Index>(light), on);
  return {};
}

Result<void> Sneaker::step(double seconds) {
  Prowl& prowl = data_->prowl;
  Walker& walker = prowl.walker;
  prowl.steering.track(walker);
  walker.haste = prowl.quest.haste;
  prowl.stance = prowl.quest.stance;
  if (walker.feet.valid()) data_->tactic->think(seconds);
  if (prowl.stance == Stance::crouching && !walker.crossing) walker.stance = Stance::crouching;
  if (walker.at_link()) prowl.steering.enter_link(walker);
  const Vec3 wish = prowl.steering.wish(walker, seconds);
  data_->intent = prowl.steering.steer(walker, wish, wish, seconds);
  data_->intent.velocity = prowl.world.frame.turned(data_->intent.velocity);
  prowl.now += seconds;
  data_->last_seconds = seconds;
  return {};
}

Intent Sneaker::intent() const { return data_->intent; }
SneakProgress Sneaker::progress() const { return data_->prowl.progress; }

}  // namespace skulk
