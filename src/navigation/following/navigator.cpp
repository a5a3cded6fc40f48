#include "skulk/navigator.h"

#include <algorithm>
#include <string>
#include <utility>

#include "core/angles.h"
#include "core/failure.h"
#include "navigation/following/fleet.h"

namespace skulk {
namespace {

// Reserved up front, so that a tick does not allocate.
constexpr std::size_t events_per_agent = 8;
constexpr std::size_t usual_path_points = 512;

Result<Vec3> inward(const Frame& frame, const char* name, Vec3 point) {
  constexpr double farthest = 1e12;  // Metres; squares of distances must stay finite.
  if (!(length(point) <= farthest)) return failure(std::string(name) + " " + text(point) + " is not a finite point");
  return frame.inward(point);
}

Result<Pose> inward(const Frame& frame, const Pose& pose) {
  if (!std::isfinite(pose.heading)) return failure("the heading " + text(pose.heading) + " is not finite");
  return inward(frame, "the position", pose.position).map([&](Vec3 own) { return Pose{own, wrapped(pose.heading)}; });
}

/// The Pathfinder checks the goal and the options, in a search that is given no time.
Result<void> check_trip(Fleet& fleet, const Traveller& traveller, const Goal& goal, TripOptions options) {
  if (auto checked = check_limits({{"within", options.within, 0, 1e9}, {"refresh", options.refresh, 0, 1e9}}); !checked)
    return checked;
  const WorldData& world = fleet.scene.data();
  const Mesh& mesh = traveller.kit->mesh();
  Vec3 start =
      world.frame.outward(mesh.position(traveller.follower.feet.valid() ? traveller.follower.feet : mesh.place_of(0)));
  if (const auto point = goal.moves() ? std::nullopt : goal.position()) {
    if (place_near(world, *world.floor, "the goal", *point, snap_distance)) start = *point;
  }
  options.path.most_work = std::min<std::size_t>(options.path.most_work, 1);
  return traveller.kit->finder.find(start, goal, options.path, fleet.found);
}

TripState state_of(const Traveller& traveller) {
  const Route& route = traveller.follower.route;
  if (route.acting) return TripState::acting;
  if (route.empty()) return traveller.trip.wants_plan ? TripState::planning : traveller.trip.rest;
  if (traveller.manners.yields_to != no_index) return TripState::giving_way;
  return traveller.held ? TripState::waiting : TripState::moving;
}

}  // namespace

Result<Traveller*> Fleet::find(AgentId agent) {
  if (agent.slot < slots.size() && slots[agent.slot].kit && slots[agent.slot].id == agent) return &slots[agent.slot];
  return failure("there is no agent " + std::to_string(agent.slot) + " of generation " +
                 std::to_string(agent.generation) + "; it may have been removed");
}

Result<std::shared_ptr<Kit>> Fleet::kit_for(const Body& body, bool respect_off_limits) {
  for (const auto& kit : kits)
    if (kit->body == body && kit->respect_off_limits == respect_off_limits) return kit;
  auto made = make_kit(scene, body, respect_off_limits, def.abilities);
  if (!made) return failure(made);
  return kits.emplace_back(std::make_shared<Kit>(std::move(*made)));
}

void Fleet::drop_unused_kits() {
  std::erase_if(kits, [](const std::shared_ptr<Kit>& kit) { return kit.use_count() == 1; });
}

void Fleet::reserve() {
  events.reserve(events_per_agent * slots.capacity());
  movers.reserve(slots.capacity());
  avoidance.reserve(slots.capacity());
  found.points.reserve(usual_path_points);
  found.steps.reserve(usual_path_points / 8);
}

Navigator::Navigator(std::unique_ptr<Data> data) : data_(std::move(data)) {}
Navigator::Navigator(Navigator&& other) noexcept = default;
Navigator& Navigator::operator=(Navigator&& other) noexcept = default;
Navigator::~Navigator() = default;

Result<Navigator> Navigator::create(const World& world, const NavigatorDef& def) {
  const auto checked = check_limits({{"plans_per_tick", static_cast<double>(def.plans_per_tick), 1, 1e6},
                                     {"patience", def.patience, 0.01, 1e9},
                                     {"crowd_patience", def.crowd_patience, 0.01, 1e9},
                                     {"action_patience", def.action_patience, 0.01, 1e9},
                                     {"retries", static_cast<double>(def.retries), 0, 1000}});
  if (!checked) return failure(checked);
  // A Pathfinder is made only with the first agent that needs it, which is too late to say what is wrong here.
  for (std::size_t index = 0; index < def.abilities.size(); ++index) {
    const CustomAbility& ability = def.abilities[index];
    if (ability.name.empty() || !ability.moves)
      return failure("abilities[" + std::to_string(index) + "] needs a name and a function");
  }
  return Navigator(std::make_unique<Data>(Data{{def, Scene(world)}}));
}

Result<AgentId> Navigator::add_agent(const AgentDef& def) {
  const WorldData& world = data_->scene.data();
  const auto pose = inward(world.frame, def.pose);
  if (!pose) return failure(pose);
  const Body& body = def.body ? *def.body : world.bodies.front();
  const auto on_floor = place_near(world, *world.floor, "the agent at", def.pose.position, snap_distance);
  if (!on_floor && !body.can.crawl) return failure(on_floor);
  auto kit = data_->kit_for(body, def.respect_off_limits);
  if (!kit) return failure(kit);
  if (!on_floor && !(*kit)->finder.find(def.pose.position, def.pose.position, data_->found)) return failure(on_floor);

  std::vector<Traveller>& slots = data_->slots;
  const auto is_free = [](const Traveller& traveller) { return !traveller.kit; };
  const auto slot = static_cast<Index>(std::find_if(slots.begin(), slots.end(), is_free) - slots.begin());
  if (slot == slots.size()) slots.emplace_back();
  data_->reserve();
  Traveller& traveller = slots[slot];
  ++traveller.id.generation;
  traveller.id.slot = slot;
  traveller.kit = std::move(*kit);
  traveller.follower.pose = traveller.follower.last_pose = traveller.follower.aim.pose = *pose;
  traveller.intent.heading = pose->heading;
  traveller.intent.up = world.frame.turned(traveller.follower.up);
  data_->following(traveller).find_feet();
  return traveller.id;
}

Result<void> Navigator::remove(AgentId agent) {
  return data_->find(agent).map([&](Traveller* traveller) {
    *traveller = {.id = agent};
    for (Traveller& other : data_->slots)
      if (other.manners.yields_to == agent.slot) other.manners.yields_to = no_index;
    data_->drop_unused_kits();
  });
}

Result<void> Navigator::set_pose(AgentId agent, const Pose& pose) {
  const auto traveller = data_->find(agent);
  if (!traveller) return failure(traveller);
  return inward(data_->frame(), pose).map([&](const Pose& own) { (*traveller)->follower.pose = own; });
}

Result<void> Navigator::go_to(AgentId agent, Vec3 point, const TripOptions& options) {
  return go_to(agent, Goal::point(point), options);
}

Result<void> Navigator::go_to(AgentId agent, const Goal& goal, const TripOptions& options) {
  const auto traveller = data_->find(agent);
  if (!traveller) return failure(traveller);
  return check_trip(*data_, **traveller, goal, options).map([&] {
    begin_trip(*data_, **traveller, {.active = true, .goal = goal, .options = options});
  });
}

Result<void> Navigator::follow(AgentId agent, AgentId target, const TripOptions& options) {
  const auto traveller = data_->find(agent);
  if (!traveller) return failure(traveller);
  if (const auto other = data_->find(target); !other) return failure(other);
  if (target == agent) return failure("agent " + std::to_string(agent.slot) + " cannot follow itself");
  const Mesh& mesh = (*traveller)->kit->mesh();
  const Goal anywhere = Goal::point(data_->frame().outward(mesh.position(mesh.place_of(0))));
  return check_trip(*data_, **traveller, anywhere, options).map([&] {
    begin_trip(*data_, **traveller, {.active = true, .target = target, .options = options});
  });
}

Result<void> Navigator::stop(AgentId agent) {
  return data_->find(agent).map([&](Traveller* traveller) { begin_trip(*data_, *traveller, {}); });
}

Result<void> Navigator::finish_action(AgentId agent) {
  return data_->find(agent).map([](Traveller* traveller) {
    if (traveller->follower.route.acting) traveller->action_end = ActionEnd::finished;
  });
}

Result<void> Navigator::fail_action(AgentId agent) {
  return data_->find(agent).map([](Traveller* traveller) {
    if (traveller->follower.route.acting) traveller->action_end = ActionEnd::failed;
  });
}

Result<void> Navigator::set_door(std::size_t door, DoorState state) {
  if (state < DoorState::open || state > DoorState::locked) return failure("the state is not one of DoorState");
  return change_door(*data_, door, state);
}

Result<void> Navigator::set_marker(std::size_t marker, bool present) { return change_marker(*data_, marker, present); }

Result<void> Navigator::mark_changed(const Bounds& bounds) {
  const auto low = inward(data_->frame(), "the low corner", bounds.low);
  if (!low) return failure(low);
  const auto high = inward(data_->frame(), "the high corner", bounds.high);
  if (!high) return failure(high);
  if (low->x > high->x || low->y > high->y || low->z > high->z)
    return failure("the low corner " + text(bounds.low) + " is not below the high corner " + text(bounds.high));
  data_->scene.changes.push_back({{plan(*low), plan(*high)}, low->z, high->z});
  for (Traveller& traveller : data_->slots)
    if (traveller.kit) mark_route(*data_, traveller);
  return {};
}

Result<void> Navigator::set_world(const World& world) { return change_world(*data_, world); }

Result<void> Navigator::step(double seconds) {
  return check_limits({{"the step", seconds, 1e-6, 10}}).map([&] { step_fleet(*data_, seconds); });
}

Result<Intent> Navigator::intent(AgentId agent) const {
  return data_->find(agent).map([](const Traveller* traveller) { return traveller->intent; });
}

Result<TripProgress> Navigator::progress(AgentId agent) const {
  return data_->find(agent).map([](const Traveller* traveller) {
    const Route& route = traveller->follower.route;
    const Vec3 here = traveller->follower.last_pose.position;
    return TripProgress{state_of(*traveller),    traveller->trip.trouble,  traveller->trip.watchdog.done,
                        route.metres_left(here), route.seconds_left(here), traveller->marked};
  });
}

Result<void> Navigator::path_ahead(AgentId agent, Path& path) const {
  return data_->find(agent).map([&](const Traveller* traveller) {
    traveller->follower.route.write_ahead(traveller->follower.last_pose.position, data_->frame(), path);
  });
}

std::span<const Event> Navigator::events() const { return std::span(data_->events).first(data_->stepped_events); }

std::vector<AgentId> Navigator::agents() const {
  std::vector<AgentId> agents;
  for (const Traveller& traveller : data_->slots)
    if (traveller.kit) agents.push_back(traveller.id);
  return agents;
}

double Navigator::time() const { return data_->now; }

}  // namespace skulk
