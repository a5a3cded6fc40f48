#include "analysis/audit/choke_points.h"

#include <algorithm>
#include <tuple>

#include "analysis/audit/cordons.h"
#include "analysis/audit/room_at.h"
#include "core/groups.h"
#include "navigation/doors/thresholds.h"
#include "navigation/router.h"
#include "navigation/standing.h"

namespace skulk {
namespace {

constexpr double widest_choke = 4;        // Metres: about what one guard's cone can close.
constexpr double least_detour = 4.0 / 3;  // Times the shortest way.

/// The doors that no key opens, and perhaps one cordon.
class Closure final : public Barrier {
 public:
  Closure(const Thresholds& thresholds, const Keyring& keys, const Cordon* cordon)
      : thresholds_(thresholds), keys_(keys), cordon_(cordon) {}

  bool stops(Place from, Place to, bool by_link) const override {
    bool barred = cordon_ != nullptr && cordon_->stops(*thresholds_.walkable().mesh, from, to, by_link);
    if (thresholds_.doors().any_locked())
      thresholds_.each_crossed(from, to, by_link,
                               [&](Index door) { barred = barred || thresholds_.bars(door, keys_); });
    return barred;
  }

 private:
  const Thresholds& thresholds_;
  const Keyring& keys_;
  const Cordon* cordon_;
};

struct Diversion {
  Index cordon = 0;
  double times = infinity;
};

/// The keys that the shortest way fetches, in order, and then the goal.
std::vector<Vec3> stops_of(const World& world, const Body& body, const Segment& trip) {
  std::vector<Vec3> stops;
  if (!keys_in(world.level()).empty()) {
    Path path;
    if (auto finder = Pathfinder::create(world, {body});
        finder && finder->find(trip.from, Goal::point(trip.to), {}, path))
      for (const PathStep& step : path.steps)
        if (step.ability == Ability::take) stops.push_back(path.points[step.first]);
  }
  stops.push_back(trip.to);
  return stops;
}

/// Only a cordon on the shortest way can make it longer, so each of those is closed in turn.
std::vector<Diversion> detours_of(const WorldData& world, const Thresholds& thresholds, const Keyring& keys,
                                  const std::vector<Cordon>& cordons, Vec3 from, const std::vector<Vec3>& stops) {
  const Walkable& walkable = thresholds.walkable();
  const Mesh& mesh = *walkable.mesh;
  const auto stand = [&](Vec3 point) {
    return stand_near(world, mesh, world.frame.inward(point), fitting_reach(walkable));
  };
  const Place start = stand(from);
  if (!start.valid()) return {};
  Router router(walkable);
  const auto way_without = [&](const Cordon* cordon) {
    const Closure closure(thresholds, keys, cordon);
    std::vector<Bend> bends;
    for (const Vec3 point : stops)
      if (const Place stop = stand(point);
          !stop.valid() || !router.extend(bends.empty() ? start : bends.back().place, stop, bends, &closure))
        return std::vector<Bend>();
    return bends;
  };
  const std::vector<Bend> shortest = way_without(nullptr);
  const double metres = std::max(path_length(mesh, start, shortest), goal_reach);
  std::vector<Diversion> detours;
  for (Index cordon = 0; cordon < cordons.size(); ++cordon) {
    Place last = start;
    const auto stopped = [&](const Bend& bend) {
      return cordons[cordon].stops(mesh, std::exchange(last, bend.place), bend.place, bend.by_link);
    };
    if (std::none_of(shortest.begin(), shortest.end(), stopped)) continue;
    const std::vector<Bend> round = way_without(&cordons[cordon]);
    const double times = round.empty() ? infinity : path_length(mesh, start, round) / metres;
    if (times >= least_detour) detours.push_back({cordon, times});
  }
  return detours;
}

ChokePoint choke_at(const World& world, const Cordon& cordon, std::span<const std::vector<Vec3>> tracks) {
  const WorldData& data = *world.data();
  const Frame& frame = data.frame;
  ChokePoint choke;
  choke.across = {frame.outward(cordon.from), frame.outward(cordon.to)};
  Segment sides = choke.across;
  if (cordon.link == no_index) {
    choke.position = frame.outward(cordon.middle());
    choke.width = distance(cordon.from, cordon.to);
    const Vec3 step = raised(left_of(unit(plan(cordon.to - cordon.from))), 0) * 1.5;
    sides = {frame.outward(cordon.middle() - step), frame.outward(cordon.middle() + step)};
    for (const Door& door : world.level().doors)
      if (distance(between(door.from, door.to, 0.5), choke.position) < 1) choke.name = door.name;
  } else {
    choke.position = choke.across.from;
    choke.name = data.links[cordon.link].name;
  }
  for (const Vec3 point : {sides.from, choke.position, sides.to})
    if (const std::string room = room_name_at(world, point);
        !room.empty() && std::find(choke.rooms.begin(), choke.rooms.end(), room) == choke.rooms.end())
      choke.rooms.push_back(room);
  if (choke.rooms.size() > 2) choke.rooms.erase(choke.rooms.begin() + 1);
  for (std::vector<Vec3> track : tracks) {
    for (Vec3& point : track) point = frame.inward(point);
    choke.crossings += cordon.passed_by(track) ? 1 : 0;
  }
  return choke;
}

/// Both ends of a doorway are narrow, and so is each bend of a corridor.
std::vector<ChokePoint> first_of_each_row(std::vector<ChokePoint> chokes) {
  const auto rank = [](const ChokePoint& choke) {
    // Detours that differ only by the width of a doorway count as equal.
    return std::tuple(-choke.share, -std::round(10 * choke.detour), choke.width.value_or(0));
  };
  std::stable_sort(chokes.begin(), chokes.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
  Groups rows(count_of(chokes));
  for (Index choke = 0; choke < chokes.size(); ++choke)
    for (Index other = 0; other < choke; ++other)
      if (distance(chokes[choke].position, chokes[other].position) < 3) rows.join(choke, other);
  std::vector<ChokePoint> firsts;
  for (Index choke = 0; choke < chokes.size(); ++choke)
    if (rows.of(choke) == choke) firsts.push_back(std::move(chokes[choke]));
  return firsts;
}

}  // namespace

Result<std::vector<ChokePoint>> find_choke_points(const World& world, const AuditDef& def,
                                                  std::span<const Segment> trips,
                                                  std::span<const std::vector<Vec3>> tracks) {
  const WorldData& data = *world.data();
  const Body body = sneak_def_for(world, def.sneak, 0).body;
  const auto walkable = walkable_for(data, body, false);
  if (!walkable) return failure(walkable);
  const Doorways doors(data);
  const Thresholds thresholds(data, doors, **walkable, body);
  const Keyring keys(keys_in(world.level()));
  const std::vector<Cordon> cordons = find_cordons(data, **walkable, widest_choke);

  std::vector<std::pair<Segment, int>> kinds;  // Of trip, with how many there are.
  for (const Segment& trip : trips) {
    const auto same = [&](const auto& kind) { return kind.first.from == trip.from && kind.first.to == trip.to; };
    if (const auto kind = std::find_if(kinds.begin(), kinds.end(), same); kind != kinds.end())
      ++kind->second;
    else
      kinds.emplace_back(trip, 1);
  }
  const auto detours = def.gather<std::vector<Diversion>>("Finding choke points", kinds.size(), [&](std::size_t kind) {
    const Segment& trip = kinds[kind].first;
    return detours_of(data, thresholds, keys, cordons, trip.from, stops_of(world, body, trip));
  });
  if (!detours) return failure(detours);
  std::vector<std::size_t> counts(cordons.size(), 0);
  std::vector<double> least(cordons.size(), infinity);
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    for (const auto& [cordon, times] : (*detours)[kind]) {
      counts[cordon] += kinds[kind].second;
      least[cordon] = std::min(least[cordon], times);
    }
  }
  std::vector<ChokePoint> chokes;
  for (std::size_t cordon = 0; cordon < cordons.size(); ++cordon) {
    if (counts[cordon] == 0 || 4 * counts[cordon] < trips.size()) continue;
    ChokePoint& choke = chokes.emplace_back(choke_at(world, cordons[cordon], tracks));
    choke.share = static_cast<double>(counts[cordon]) / static_cast<double>(trips.size());
    choke.detour = least[cordon];
  }
  return first_of_each_row(std::move(chokes));
}

}  // namespace skulk
