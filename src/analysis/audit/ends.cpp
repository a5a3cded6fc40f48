#include "analysis/audit/ends.h"

#include <algorithm>

#include "core/failure.h"
#include "core/vectors.h"
#include "formats/text.h"
#include "games/sneak_round.h"

namespace skulk {
namespace {

/// Those of that kind, or else those with that name.
std::vector<Marker> markers_called(const Level& level, const std::string& word) {
  std::vector<Marker> found;
  for (const auto field : {&Marker::kind, &Marker::name}) {
    for (const Marker& marker : level.markers)
      if (marker.*field == word) found.push_back(marker);
    if (!found.empty()) break;
  }
  return found;
}

Result<std::vector<Marker>> choose_markers(const Level& level, Pathfinder& finder,
                                           const std::optional<std::string>& wanted, const char* role,
                                           const char* second_best) {
  std::vector<Marker> markers = markers_called(level, wanted.value_or(role));
  if (markers.empty() && wanted)
    return failure("no marker has the kind or the name " + in_quotes(*wanted) + ", which was given as the " + role);
  if (markers.empty()) markers = markers_called(level, second_best);
  Path path;
  for (Marker& marker : markers) {
    if (!finder.find(marker.position, marker.position, path) || path.points.empty())
      return failure(std::string("an intruder cannot stand at the ") + role + ", " + called(marker));
    marker.position = path.points.front();
  }
  return markers;
}

}  // namespace

std::optional<Vec3> AuditEnds::start_of(int round) const {
  if (starts.empty()) return std::nullopt;
  return starts[round % starts.size()].position;
}

std::optional<Vec3> AuditEnds::goal_of(int round) const {
  if (goals.empty()) return std::nullopt;
  // Both change at each round, so that a few rounds already try every start and every goal.
  const std::size_t count = std::max<std::size_t>(starts.size(), 1);
  return goals[(round / count + round % count) % goals.size()].position;
}

std::vector<std::string> keys_in(const Level& level) {
  std::vector<std::string> keys;
  for (const Door& door : level.doors) {
    const auto opens = [&](const Marker& marker) { return marker.name == door.key; };
    if (door.locked && !door.key.empty() && std::any_of(level.markers.begin(), level.markers.end(), opens) &&
        std::find(keys.begin(), keys.end(), door.key) == keys.end())
      keys.push_back(door.key);
  }
  return keys;
}

std::string called(const Marker& marker) {
  return marker.name.empty() ? "the " + marker.kind + " marker at " + text(marker.position) : in_quotes(marker.name);
}

Result<AuditEnds> find_ends(const World& world, const Body& body, const EndsChoice& choice) {
  const Level& level = world.level();
  if (!choice.markers) return AuditEnds{};
  PathfinderDef def{body};
  def.body.can.crawl = def.body.can.push = false;  // A sneaker does neither.
  auto finder = Pathfinder::create(world, def);
  if (!finder) return failure(finder);
  auto starts = choose_markers(level, *finder, choice.start, "start", "spawn");
  if (!starts) return failure(starts);
  auto goals = choose_markers(level, *finder, choice.goal, "goal", "loot");
  if (!goals) return failure(goals);
  for (const Marker& start : *starts) {
    for (const Marker& goal : *goals) {
      const std::string pair = "the start, " + called(start) + ", to the goal, " + called(goal);
      if (distance(start.position, goal.position) <= goal_reach) return failure("it is no distance from " + pair);
      if (!finder->reaches(start.position, Goal::point(goal.position)).value_or(false))
        return failure("no way leads from " + pair);
    }
  }
  return AuditEnds{std::move(*starts), std::move(*goals)};
}

}  // namespace skulk
