// A sneaker's making, and its tick.
#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "director/host_inputs.h"
#include "director/sneaker/footwork.h"
#include "director/sneaker/sneaker_data.h"
#include "navigation/standing.h"

namespace skulk {
namespace {

SneakDef meant_def(const WorldData& world, SneakDef def) {
  // Ducking never keeps a body from a floor, so it has no bearing on which baked body this one stands for.
  const bool crouches = def.body.can.crouch;
  def.body = meant_body(world, meant_body(world, def.body, SneakDef{}.body), Body{});
  def.body.can.crouch = def.body.can.crouch || crouches;
  def.body.can.crawl = def.body.can.push = false;
  def.guard = meant_body(world, def.guard, Body{});
  return def;
}

}  // namespace

Sneaker::Data::Data(World world, const std::shared_ptr<const Walkable>& walkable, const SneakDef& def)
    : world(std::move(world)),
      prowl(*this->world.data(), walkable, def),
      lookout(prowl.world, prowl.doors, prowl.surroundings, prowl.def),
      objective(this->world, prowl) {}

Result<std::unique_ptr<Sneaker::Data>> Sneaker::Data::make(const World& world, const SneakDef& def, const Data* like) {
  if (const auto checked = check_def(def); !checked) return failure(checked);
  const SneakDef own = meant_def(*world.data(), def);
  const bool same_body = like != nullptr && like->prowl.def.body == own.body;
  const auto walkable = same_body ? like->prowl.walkable : walkable_for(*world.data(), own.body, false);
  if (!walkable) return failure(walkable);
  if ((*walkable)->mesh->triangle_count() == 0)
    return failure("a body of radius " + text(own.body.radius) + " m fits nowhere on the floor");
  auto data = std::make_unique<Data>(world, *walkable, own);
  const bool alike = same_body && like->prowl.def.method == own.method && like->prowl.def.guard == own.guard &&
                     longest_view(like->prowl.def) == longest_view(own);
  data->ground = alike ? like->ground : make_sneak_ground(data->prowl);
  return data;
}

Result<Sneaker> Sneaker::Data::start(const World& world, const Pose& pose, const SneakDef& def, const Data* like) {
  const WorldData& baked = *world.data();
  const auto own = own_pose(baked, pose);
  if (!own) return failure(own);
  if (const auto place = place_near(baked, *baked.floor, "the sneaker at", pose.position, snap_distance); !place)
    return failure(place);
  return make(world, def, like).map([&](std::unique_ptr<Data> data) {
    data->prowl.walker.pose = *own;
    data->prowl.steering.track(data->prowl.walker);
    data->move.heading = own->heading;
    data->tactic = data->ground->make_tactic(data->prowl);
    return Sneaker(std::move(data));
  });
}

void Sneaker::Data::set_keys(std::vector<std::string> keys) {
  const std::uint64_t before = std::exchange(prowl.walker.keys, Keyring(keys)).digest();
  prowl.def.keys = std::move(keys);
  if (prowl.walker.keys.digest() == before) return;
  objective.reconsider();
  mind_locks(prowl);
}

void Sneaker::Data::end_work(bool done) {
  const Handiwork work = std::exchange(prowl.work, {});
  if (work.action == Action::open && done) {
    if (prowl.doors.state(work.item) == DoorState::locked) objective.reconsider();
    prowl.doors.set(work.item, DoorState::open);
  }
  if (work.action != Action::take) return;
  objective.strike_off(work.item);
  if (!done) return;
  std::vector<std::string> keys = prowl.def.keys;
  keys.push_back(prowl.world.level->markers[work.item].name);
  set_keys(std::move(keys));
}

void Sneaker::Data::tend_work() {
  finished = Action::none;
  finished_item = no_index;
  const Handiwork& work = prowl.work;
  if (distance(prowl.walker.pose.position, work.stood) > action_leeway) prowl.work = {};
  const bool timed = prowl.def.timed_actions;
  if (!work.under_way() || prowl.now < work.ends_at + (timed ? 0 : action_patience) - 1e-9) return;
  if (timed) {
    finished = work.action;
    finished_item = work.item;
  }
  end_work(timed);
}

Sneaker::Sneaker(std::unique_ptr<Data> data) : data_(std::move(data)) {}
Sneaker::Sneaker(Sneaker&& other) noexcept = default;
Sneaker& Sneaker::operator=(Sneaker&& other) noexcept = default;
Sneaker::~Sneaker() = default;

Result<Sneaker> Sneaker::create(const World& world, const Pose& pose, const SneakDef& def) {
  return Data::start(world, pose, def, nullptr);
}

Result<Sneaker> Sneaker::another(const Pose& pose, const SneakDef& def) const {
  return Data::start(data_->world, pose, def, data_.get());
}

Result<void> Sneaker::step(double seconds) {
  if (auto checked = check_limits({{"the step", seconds, 1e-6, 10}}); !checked) return checked;
  Prowl& prowl = data_->prowl;
  Objective& objective = data_->objective;
  Walker& walker = prowl.walker;
  const Stance held = walker.stance;
  prowl.steering.track(walker);
  data_->tend_work();
  prowl.surroundings.clouds.age(prowl.now);
  data_->lookout.update(walker.pose, held, prowl.now, prowl.rivals);
  walker.haste = 1;
  if (walker.feet.valid()) {
    objective.update(seconds);
    if (prowl.work.action == Action::take && prowl.work.item != objective.key()) prowl.work = {};
    if (!prowl.work.under_way() && objective.key_at_hand()) begin_work(prowl, Action::take, objective.key(), 0);
    walker.haste = prowl.quest.haste;
    prowl.stance = prowl.quest.stance;
    data_->tactic->think(seconds);
  }
  data_->move = next_move(prowl, seconds);
  prowl.now += seconds;
  return {};
}

Intent Sneaker::intent() const {
  Intent intent = data_->move;
  describe_move(data_->prowl, intent);
  return intent;
}

SneakProgress Sneaker::progress() const {
  const SneakProgress& own = data_->prowl.progress;
  return {data_->objective.state(own.state), std::clamp(own.risk, 0.0, 1.0), data_->finished, data_->finished_item};
}

void Sneaker::way_ahead(std::vector<Vec3>& points) const {
  const Prowl& prowl = data_->prowl;
  const Walker& walker = prowl.walker;
  points.assign(1, walker.pose.position);
  for (Index leg = walker.next; leg < walker.legs.size(); ++leg)
    points.push_back(prowl.mesh().position(walker.legs[leg].place));
  data_->tactic->add_way_beyond(points);
  for (Vec3& point : points) point = prowl.world.frame.outward(point);
}

}  // namespace skulk
