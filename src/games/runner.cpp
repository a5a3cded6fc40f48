#include "games/runner.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/failure.h"
#include "navigation/standing.h"

namespace skulk {
namespace {

constexpr double evader_turn_rate = 1080;  // Degrees a second.
constexpr double shortest_wait = 5;        // Seconds.
constexpr double longest_wait = 10;
constexpr double locker_reach = 6;  // Metres, by path, from a spot to a locker that is taken in its place.
// On a vast level, a choice among all spots by true paths would take longer than the round.
constexpr std::size_t most_spots = 2000;
constexpr Index most_vertices_by_path = 30'000;

/// Those that a body can get to from `start` and back, thinned evenly if there are very many.
std::vector<HidingSpot> spots_around(const Walkable& walkable, Place start) {
  std::vector<HidingSpot> spots = find_hiding_spots(walkable);
  const Circuits circuits(walkable);
  std::erase_if(spots, [&](const HidingSpot& spot) { return !circuits.joined(start, spot.place); });
  if (spots.size() <= most_spots) return spots;
  for (std::size_t kept = 0; kept < most_spots; ++kept) spots[kept] = spots[kept * spots.size() / most_spots];
  spots.resize(most_spots);
  return spots;
}

}  // namespace

Runner::Runner(const World& world, const SearchRoundDef& def, Random random, std::shared_ptr<const Walkable> walkable,
               Navigator navigator)
    : world_(world),
      evader_(def.evader),
      full_senses_(def.full_senses),
      speed_(def.round.director.search.intruder_speed),
      random_(random),
      walkable_(std::move(walkable)),
      router_(*walkable_),
      navigator_(std::move(navigator)),
      leave_at_(def.full_senses ? shortest_wait : 0) {}  // A meter takes time to fill, so it lets itself be seen.

Result<std::unique_ptr<Runner>> Runner::create(const World& world, const SearchRoundDef& def, int round, Pose pose,
                                               Director& director) {
  Body body = def.round.director.body;
  body.speed = def.round.director.search.intruder_speed;
  body.turn_rate = evader_turn_rate;
  body.can.crawl = body.can.push = false;  // No guard could follow.
  auto walkable = walkable_for(*world.data(), body, true);
  if (!walkable) return failure(walkable);
  auto navigator = Navigator::create(world, {.avoidance = false});
  if (!navigator) return failure(navigator);
  const auto traveller = navigator->add_agent({pose, body, true});
  if (!traveller) return failure(traveller);
  const auto id = director.add_intruder({pose, body});
  if (!id) return failure(id);

  const Random random(scrambled(def.round.director.seed + 2), round);
  auto runner = std::make_unique<Runner>(world, def, random, std::move(*walkable), std::move(*navigator));
  runner->traveller_ = *traveller;
  runner->fugitive_ = {*id, pose};
  runner->spots_ = spots_around(*runner->walkable_, runner->stand(pose.position));
  runner->open_all_spots();
  return runner;
}

Place Runner::stand(Vec3 point) const {
  const WorldData& world = *world_.data();
  return stand_near(world, *walkable_->mesh, world.frame.inward(point), fitting_reach(*walkable_));
}

double Runner::metres_between(Place from, Place to) {
  const Mesh& mesh = *walkable_->mesh;
  const bool straight = walkable_->vertex_count() > most_vertices_by_path && from.valid() && to.valid();
  return straight ? distance(mesh.position(from), mesh.position(to)) : router_.metres(from, to);
}

Index Runner::farthest_spot(std::span<const Pose> guards) {
  std::vector<Place> places;
  for (const Pose& guard : guards) places.push_back(stand(guard.position));
  Index best = no_index;
  double farthest = -1;
  for (const Index spot : open_) {
    if (spot == spot_ && !running_) continue;  // It means to leave.
    double nearest = infinity;
    for (auto guard = places.begin(); guard != places.end() && nearest > farthest; ++guard) {
      nearest = std::min(nearest, metres_between(*guard, spots_[spot].place));
      if (nearest <= farthest) std::iter_swap(guard, places.begin());  // It will rule out the next spot too.
    }
    if (nearest <= farthest) continue;
    farthest = nearest;
    best = spot;
  }
  return best;
}

Result<void> Runner::set_out(Director& director, std::span<const Pose> guards) {
  Index spot = no_index;
  if (evader_ != Evader::random) {
    spot = farthest_spot(guards);
  } else if (!open_.empty()) {
    spot = open_[random_.below(count_of(open_))];
  }
  leave_at_ = infinity;
  if (spot == no_index) return {};
  spot_ = spot;
  running_ = true;
  door_work_ = {};
  if (std::exchange(fugitive_.locker, std::nullopt))
    if (auto left = director.leave_locker(fugitive_.id); !left) return left;
  wanted_locker_ = full_senses_ ? locker_near(spots_[spot].place) : std::nullopt;
  const Place goal = wanted_locker_ ? stand(world_.level().markers[*wanted_locker_].position) : spots_[spot].place;
  return navigator_.go_to(traveller_, world_.data()->frame.outward(walkable_->mesh->position(goal)));
}

std::optional<std::size_t> Runner::locker_near(Place spot) {
  const std::vector<Marker>& markers = world_.level().markers;
  std::optional<std::size_t> nearest;
  double least = locker_reach;
  for (std::size_t marker = 0; marker < markers.size(); ++marker) {
    if (markers[marker].kind != "locker" || marker == last_locker_) continue;
    const double metres = metres_between(spot, stand(markers[marker].position));
    if (metres >= least) continue;
    least = metres;
    nearest = marker;
  }
  return nearest;
}

Result<void> Runner::arrive(Director& director) {
  running_ = false;
  if (evader_ != Evader::hide) leave_at_ = director.time() + random_.between(shortest_wait, longest_wait);
  if (!wanted_locker_) return {};
  last_locker_ = fugitive_.locker = wanted_locker_;
  return director.enter_locker(fugitive_.id, *wanted_locker_);
}

void Runner::flush_out() {
  fugitive_.locker.reset();
  leave_at_ = 0;
}

Result<void> Runner::set_door(std::size_t door, DoorState state) {
  open_all_spots();
  return navigator_.set_door(door, state);
}

void Runner::open_all_spots() {
  open_.resize(spots_.size());
  std::iota(open_.begin(), open_.end(), 0);
}

Result<void> Runner::act(Director& director, const Intent& intent) {
  if (intent.action == Action::take) return navigator_.finish_action(traveller_);
  if (!door_work_.opens(world_.level(), intent)) return {};
  return director.set_door(intent.item, DoorState::open).and_then([&] { return navigator_.finish_action(traveller_); });
}

Result<void> Runner::move(Director& director, std::span<const Pose> guards, bool spotted) {
  const bool startled = spotted && (!was_spotted_ || !running_);
  was_spotted_ = spotted;
  if (startled || director.time() >= leave_at_)
    if (auto left = set_out(director, guards); !left) return left;
  if (!running_) return {};

  if (auto stepped = navigator_.step(standard_tick); !stepped) return stepped;
  Intent intent = navigator_.intent(traveller_).value();
  // A navigator's pace is as seen from above. Guards' is along the slope, so the intruder's must be too.
  if (const double pace = length(intent.velocity); pace > speed_) intent.velocity = intent.velocity * (speed_ / pace);
  const TripProgress progress = navigator_.progress(traveller_).value();
  if (progress.trouble == Trouble::no_way || progress.state == TripState::stuck) {
    std::erase(open_, spot_);
    running_ = false;
    leave_at_ = 0;
    return {};
  }
  if (progress.state == TripState::arrived)
    if (auto arrived = arrive(director); !arrived) return arrived;
  fugitive_.pose = follow(fugitive_.pose, intent, standard_tick);
  fugitive_.stance = intent.stance;
  return act(director, intent).and_then([&] { return navigator_.set_pose(traveller_, fugitive_.pose); }).and_then([&] {
    return director.set_pose(fugitive_.id, fugitive_.pose);
  });
}

}  // namespace skulk
