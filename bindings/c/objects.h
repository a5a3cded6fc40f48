#pragma once

#include "twins.h"

// What the handles of levels, worlds, paths, directors and drawings stand for.
namespace skulk::c {

struct HeldLevel {
  Level level;
  std::vector<std::string> warnings{};
  std::array<Keep, SKULK_LEVEL_LIST_GUARDS + 1> lists{};
  Keep settings{};
  Keep warning_texts{};
};

struct HeldPath {
  /// Call it after each change of `path`, whose steps' names may not outlive what found it.
  void own_names() {
    Keep* keep = names.renew();
    for (PathStep& step : path.steps) step.name = keep->text(step.name);
  }

  Path path{};
  Keep names{};
  Keep step_texts{};
};

struct HeldPathfinder {
  Pathfinder finder;
  World world;
  Path path{};  // For batches, with all their points.
  std::vector<Vec3> points{};
};

class MindInputs;

struct HeldDirector {
  Director director;  // It stays at this address through a restore.
  World world;
  Keep intent_texts{};
  Keep bark_texts{};
  std::vector<Belief> belief{};
  std::vector<std::shared_ptr<MindInputs>> mind_inputs{};  // By slot.
  std::vector<Vec3> players{};
  TaskHook tasks{};  // For the director that a restore makes.
  std::size_t threads = 1;
};

SKULK_HANDLE(skulk_level, HeldLevel, exclusive);
SKULK_HANDLE(skulk_world, World, shared);
SKULK_HANDLE(skulk_metric, Metric, shared);
SKULK_HANDLE(skulk_goal, Goal, shared);
SKULK_HANDLE(skulk_path, HeldPath, exclusive);
SKULK_HANDLE(skulk_pathfinder, HeldPathfinder, exclusive);
SKULK_HANDLE(skulk_distance_field, DistanceField, shared);
SKULK_HANDLE(skulk_bark_set, BarkSet, shared);
SKULK_HANDLE(skulk_director, HeldDirector, exclusive);
SKULK_HANDLE(skulk_sketch, Sketch, exclusive);

/// Empty if `blocks` is null.
inline BlocksSight read_sight(skulk_blocks_sight blocks, void* user) {
  if (!blocks) return {};
  return [blocks, user](Vec3 eye, Vec3 target) {
    const skulk_segment line = to_c(Segment{eye, target});
    const Proxy stranger;
    return blocks(user, &line.from, &line.to) != 0;
  };
}

/// An input array of bytes that are text.
inline std::string_view read_contents(const std::uint8_t* data, std::uint32_t count) {
  return {reinterpret_cast<const char*>(read_span(data, count, "data").data()), count};
}

}  // namespace skulk::c
