#include <algorithm>
#include <string>
#include <utility>

#include "core/angles.h"
#include "core/failure.h"
#include "games/placer.h"
#include "games/sneak_round.h"
#include "navigation/circuit_draw.h"
#include "navigation/standing.h"
#include "navigation/ways.h"

namespace skulk {
namespace {

constexpr int separation_samples = 10;  // That each guard has to choose from.
constexpr int random_samples = 100;     // Enough for some to lie in a guard's zone.

/// The spots for which `suits` holds; or all, if there is no such spot.
template <typename Suits>
std::vector<Vec3> preferring(std::vector<Vec3> spots, const Suits& suits) {
  if (std::any_of(spots.begin(), spots.end(), suits)) std::erase_if(spots, [&](Vec3 spot) { return !suits(spot); });
  return spots;
}

std::vector<Vec3> positions_of(const std::vector<Pose>& poses) {
  std::vector<Vec3> positions(poses.size());
  std::transform(poses.begin(), poses.end(), positions.begin(), [](const Pose& pose) { return pose.position; });
  return positions;
}

/// Draws points evenly from a body's largest circuit.
class FloorSampler {
 public:
  FloorSampler(const Frame& frame, const Walkable& walkable)
      : FloorSampler(frame, *walkable.mesh, Circuits(walkable)) {}

  Vec3 draw(Random& random) const { return frame_.outward(mesh_.position(places_.draw(random))); }

 private:
  FloorSampler(const Frame& frame, const Mesh& mesh, const Circuits& circuits)
      : frame_(frame), mesh_(mesh), places_(mesh, circuits, circuits.largest()) {}

  Frame frame_;
  const Mesh& mesh_;
  CircuitDraw places_;
};

class SneakPlacer {
 public:
  SneakPlacer(const World& world, const SneakRoundDef& def, int round, Placer placer,
              const std::shared_ptr<const Walkable>& intruders)
      : world_(*world.data()),
        def_(def),
        round_(round),
        standard_range_(standard_range(world)),
        placer_(std::move(placer)),
        corners_(placer_.spots()),
        ways_(world_, intruders, intruders, intruders->body),
        keys_(def.sneak.keys) {}

  Result<SneakStart> place() {
    if (auto stood = stand("the start", def_.start, start_); !stood) return failure(stood);
    if (auto stood = stand("the goal", def_.goal, goal_); !stood) return failure(stood);
    const bool scattered = def_.placement == GuardPlacement::random || def_.placement == GuardPlacement::separation;
    std::vector<Pose> guards = scattered ? scatter_guards() : corner_guards();
    const Vec3 start = start_ ? *start_ : choose_start(positions_of(guards));
    const Vec3 goal = goal_ ? *goal_ : choose_goal(start);
    if (!leads(start, goal))
      return failure("no way leads from the start " + text(start) + " to the goal " + text(goal));
    if (def_.placement == GuardPlacement::goal) gather(guards, goal);
    return SneakStart{std::move(guards), {start, bearing(plan(world_.frame.turned(goal - start)))}, goal};
  }

 private:
  Place place_of(Vec3 point) const { return ways_.stand(world_.frame.inward(point)); }

  /// Whatever doors are locked: the intruder may find their keys.
  bool leads(Vec3 from, Vec3 to) const {
    const Place first = place_of(from);
    const Place second = place_of(to);
    return first.valid() && second.valid() && ways_.router.reaches(first, second);
  }

  /// Whether the intruder's own keys take it there and back.
  bool joined(Vec3 from, Vec3 to) const {
    const Place first = place_of(from);
    const Place second = place_of(to);
    return first.valid() && second.valid() && ways_.chambers.joined(first, second, keys_);
  }

  Result<void> stand(const std::string& name, std::optional<Vec3> given, std::optional<Vec3>& stood) const {
    if (!given) return {};
    const auto on_floor = place_near(world_, *world_.floor, name, *given, snap_distance);
    if (!on_floor) return failure(on_floor);
    const Place place = stand_near(world_, ways_.mesh(), *on_floor, fitting_reach(*ways_.walkable));
    if (!place.valid()) return failure("the intruder has no room to stand at " + name + " " + text(*given));
    stood = world_.frame.outward(ways_.mesh().position(place));
    return {};
  }

  /// A round that is lost as it begins says nothing of a level. The gap is the same for all usual ranges of sight, so
  /// that they meet the same rounds.
  std::vector<Vec3> clear_of_start(std::vector<Vec3> spots) const {
    const double gap = std::max(2.5 * standard_range_, 1.25 * def_.round.director.body.view_range);
    return preferring(std::move(spots), [&](Vec3 spot) { return !start_ || distance(spot, *start_) > gap; });
  }

  std::vector<Pose> corner_guards() {
    placer_.choose_among(clear_of_start(corners_));
    return placer_.spread_guards(def_.round, round_);
  }

  std::vector<Pose> scatter_guards() {
    const bool apart = def_.placement == GuardPlacement::separation;
    const FloorSampler sampler(world_.frame, placer_.walkable());
    Random random(scrambled(def_.round.director.seed + 4), round_);
    std::vector<Pose> guards;
    for (int guard = 0; guard < def_.round.guards; ++guard) {
      std::vector<Vec3> spots(apart ? separation_samples : random_samples);
      for (Vec3& spot : spots) spot = sampler.draw(random);
      placer_.choose_among(clear_of_start(std::move(spots)));
      if (apart) placer_.note(positions_of(guards));
      const Vec3 position = placer_.choose(def_.round.orders_for(guard), random);
      guards.push_back({position, random.between(-180, 180)});
    }
    return guards;
  }

  /// A goal that is off limits has them at the nearest corner that is not.
  void gather(std::vector<Pose>& guards, Vec3 goal) const {
    const Mesh& mesh = *placer_.walkable().mesh;
    const Place place = stand_near(world_, mesh, world_.frame.inward(goal), snap_distance);
    const auto nearer = [&](Vec3 a, Vec3 b) { return distance(a, goal) < distance(b, goal); };
    const Vec3 point = place.valid() ? world_.frame.outward(mesh.position(place))
                                     : *std::min_element(corners_.begin(), corners_.end(), nearer);
    for (std::size_t guard = 0; guard < guards.size(); ++guard)
      if (def_.round.orders_for(guard) == Orders{}) guards[guard].position = point;
  }

  /// The corners of the largest part that the locked doors leave.
  std::vector<Vec3> unlocked_corners() const {
    if (!ways_.doors.any_locked()) return corners_;
    const auto area_at = [&](Vec3 corner) {
      const Place place = place_of(corner);
      return place.valid() ? ways_.chambers.area_joined(place, keys_) : 0;
    };
    double most = 0;
    for (const Vec3 corner : corners_) most = std::max(most, area_at(corner));
    return preferring(corners_, [&](Vec3 corner) { return area_at(corner) == most; });
  }

  Vec3 choose_start(const std::vector<Vec3>& guards) {
    const auto farthest_of = [&](std::vector<Vec3> spots) {
      placer_.choose_among(preferring(std::move(spots), [&](Vec3 spot) { return !goal_ || leads(spot, *goal_); }));
      placer_.note(guards);
      if (goal_) placer_.note({&*goal_, 1});
      return placer_.farthest();
    };
    const Vec3 corner = farthest_of(unlocked_corners());
    if (std::find(guards.begin(), guards.end(), corner) == guards.end()) return corner;
    // Guards have taken every corner, so other floor must serve.
    const FloorSampler sampler(world_.frame, placer_.walkable());
    Random random(scrambled(def_.round.director.seed + 5), round_);
    std::vector<Vec3> spots(random_samples);
    for (Vec3& spot : spots) spot = sampler.draw(random);
    return farthest_of(preferring(std::move(spots), [&](Vec3 spot) { return joined(corner, spot); }));
  }

  /// However far it is by path, a goal just behind a wall makes no standard round.
  Vec3 choose_goal(Vec3 start) {
    const auto is_open = [&](Vec3 corner) { return !ways_.doors.any_locked() || joined(start, corner); };
    const auto is_far = [&](Vec3 corner) { return distance(corner, start) > standard_range_; };
    placer_.choose_among(preferring(preferring(corners_, is_open), is_far));
    placer_.note({&start, 1});
    return placer_.farthest();
  }

  const WorldData& world_;
  const SneakRoundDef& def_;
  int round_;
  double standard_range_;  // Metres.
  Placer placer_;
  std::vector<Vec3> corners_;
  Ways ways_;  // The intruder's.
  Keyring keys_;
  std::optional<Vec3> start_;  // Those that were given, where the intruder can stand.
  std::optional<Vec3> goal_;
};

}  // namespace

Result<SneakStart> place_sneak(const World& world, const SneakRoundDef& def, int round) {
  auto placer = Placer::create(world, def.round.director.body);
  if (!placer) return failure(placer);
  const auto walkable = walkable_for(*world.data(), sneak_def_for(world, def, round).body, false);
  if (!walkable) return failure(walkable);
  return SneakPlacer(world, def, round, std::move(*placer), *walkable).place();
}

}  // namespace skulk
