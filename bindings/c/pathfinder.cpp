#include "objects.h"

namespace skulk::c {
namespace {

/// Ends a search that overwrote the path.
void settle_path(HeldPath& held, Result<void> found) {
  held.own_names();
  take(std::move(found));
}

}  // namespace
}  // namespace skulk::c

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_pathfinder_create(skulk_world world, const skulk_pathfinder_def* def, skulk_pathfinder* pathfinder) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(pathfinder, "pathfinder");
    const World& baked = call.use(world);
    result = create<skulk_pathfinder>(HeldPathfinder{take(Pathfinder::create(baked, read_def(def))), baked});
  });
}

skulk_status skulk_pathfinder_destroy(skulk_pathfinder pathfinder) { return destroy(__func__, pathfinder); }

skulk_status skulk_pathfinder_find(skulk_pathfinder pathfinder, const skulk_vec3* from, const skulk_vec3* to,
                                   const skulk_path_options* options, skulk_path path) {
  return guarded(__func__, [&](Call& call) {
    Pathfinder& finder = call.use(pathfinder).finder;
    HeldPath& found = call.use(path);
    const Vec3 start = read_point(from, "from");
    const Vec3 end = read_point(to, "to");
    settle_path(found, options ? finder.find(start, Goal::point(end), read_def(options), found.path)
                               : finder.find(start, end, found.path));
  });
}

skulk_status skulk_pathfinder_find_goal(skulk_pathfinder pathfinder, const skulk_vec3* from, skulk_goal goal,
                                        const skulk_path_options* options, skulk_path path) {
  return guarded(__func__, [&](Call& call) {
    Pathfinder& finder = call.use(pathfinder).finder;
    const Goal& end = call.use(goal);
    HeldPath& found = call.use(path);
    settle_path(found, finder.find(read_point(from, "from"), end, read_def(options), found.path));
  });
}

skulk_status skulk_pathfinder_find_many(skulk_pathfinder pathfinder, const skulk_segment* trips, uint32_t trips_count,
                                        const skulk_path_options* options, skulk_path_figures* figures,
                                        uint32_t figures_capacity, uint32_t figures_size, skulk_vec3* points,
                                        uint32_t points_capacity, uint32_t* points_count) {
  return guarded(__func__, [&](Call& call) {
    HeldPathfinder& held = call.use(pathfinder);
    const PathOptions how = read_def(options);
    const Path none;
    held.points.clear();
    answer_each(trips, trips_count, "trips", Outputs(figures, figures_capacity, figures_size, "figures"),
                [&](const Segment& trip) -> const Path& {
                  Result<void> found = options ? held.finder.find(trip.from, Goal::point(trip.to), how, held.path)
                                               : held.finder.find(trip.from, trip.to, held.path);
                  if (!found && !(held.world.nearest_floor(trip.from) && held.world.nearest_floor(trip.to)))
                    return none;
                  take(std::move(found));
                  held.points.insert(held.points.end(), held.path.points.begin(), held.path.points.end());
                  return held.path;
                });
    Outputs(points, points_capacity, "points").fill(held.points, points_count);
  });
}

skulk_status skulk_pathfinder_reaches(skulk_pathfinder pathfinder, const skulk_vec3* from, skulk_goal goal,
                                      const skulk_path_options* options, skulk_bool* reaches) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(reaches, "reaches");
    Pathfinder& finder = call.use(pathfinder).finder;
    result = to_c(take(finder.reaches(read_point(from, "from"), call.use(goal), read_def(options))));
  });
}

skulk_status skulk_pathfinder_measure(skulk_pathfinder pathfinder, skulk_path path, skulk_metric metric, double* sum) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(sum, "sum");
    Pathfinder& finder = call.use(pathfinder).finder;
    const Path& found = call.use(path).path;
    result = take(finder.measure(found, call.use(metric)));
  });
}

skulk_status skulk_pathfinder_value_at(skulk_pathfinder pathfinder, const skulk_vec3* point, skulk_metric metric,
                                       double* value) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(value, "value");
    result = take(call.use(pathfinder).finder.value_at(read_point(point, "point"), call.use(metric)));
  });
}

skulk_status skulk_pathfinder_markers_along(skulk_pathfinder pathfinder, skulk_path path, const char* kind,
                                            double reach, uint32_t* markers, uint32_t markers_capacity,
                                            uint32_t* markers_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(markers, markers_capacity, "markers")
        .fill(take(call.use(pathfinder).finder.markers_along(call.use(path).path, read_text(kind), reach)),
              markers_count);
  });
}

skulk_status skulk_pathfinder_corners(skulk_pathfinder pathfinder, skulk_vec3* corners, uint32_t corners_capacity,
                                      uint32_t* corners_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(corners, corners_capacity, "corners").fill(call.use(pathfinder).finder.corners(), corners_count);
  });
}

skulk_status skulk_pathfinder_set_door(skulk_pathfinder pathfinder, uint32_t door, skulk_door_state state) {
  return guarded(__func__,
                 [&](Call& call) { take(call.use(pathfinder).finder.set_door(door, read_enum<DoorState>(state))); });
}

skulk_status skulk_pathfinder_set_named_door(skulk_pathfinder pathfinder, const char* name, skulk_door_state state) {
  return guarded(__func__, [&](Call& call) {
    take(call.use(pathfinder).finder.set_door(read_text(name), read_enum<DoorState>(state)));
  });
}

skulk_status skulk_pathfinder_set_marker(skulk_pathfinder pathfinder, uint32_t marker, skulk_bool present) {
  return guarded(__func__, [&](Call& call) { take(call.use(pathfinder).finder.set_marker(marker, present != 0)); });
}

skulk_status skulk_pathfinder_set_time(skulk_pathfinder pathfinder, double seconds) {
  return guarded(__func__, [&](Call& call) { take(call.use(pathfinder).finder.set_time(seconds)); });
}

skulk_status skulk_pathfinder_set_world(skulk_pathfinder pathfinder, skulk_world world) {
  return guarded(__func__, [&](Call& call) {
    HeldPathfinder& held = call.use(pathfinder);
    const World& baked = call.use(world);
    take(held.finder.set_world(baked));
    held.world = baked;
  });
}
