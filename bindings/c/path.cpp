#include <limits>

#include "objects.h"

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_path_create(skulk_path* path) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(path, "path");
    result = create<skulk_path>();
  });
}

skulk_status skulk_path_destroy(skulk_path path) { return destroy(__func__, path); }

skulk_status skulk_path_get_figures(skulk_path path, skulk_path_figures* figures, uint32_t figures_size) {
  return guarded(__func__, [&](Call& call) { write_record(call.use(path).path, figures, figures_size, "figures"); });
}

skulk_status skulk_path_points(skulk_path path, skulk_vec3* points, uint32_t points_capacity, uint32_t* points_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(points, points_capacity, "points").fill(call.use(path).path.points, points_count);
  });
}

skulk_status skulk_path_steps(skulk_path path, skulk_path_step* steps, uint32_t steps_capacity, uint32_t steps_size,
                              uint32_t* steps_count) {
  return guarded(__func__, [&](Call& call) {
    HeldPath& held = call.use(path);
    Outputs(steps, steps_capacity, steps_size, "steps", held.step_texts.renew()).fill(held.path.steps, steps_count);
  });
}

skulk_status skulk_path_normals(skulk_path path, skulk_vec3* normals, uint32_t normals_capacity,
                                uint32_t* normals_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(normals, normals_capacity, "normals").fill(call.use(path).path.normals, normals_count);
  });
}

skulk_status skulk_path_passes_through(skulk_path path, const skulk_bounds* box, uint32_t first, skulk_bool* passes) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(passes, "passes");
    result = to_c(passes_through(call.use(path).path, from_c(need(box, "box")), first));
  });
}

skulk_status skulk_distance_field_create(skulk_pathfinder pathfinder, const skulk_vec3* sources, uint32_t sources_count,
                                         skulk_distance_field* field) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(field, "field");
    HeldPathfinder& held = call.use(pathfinder);
    read_list(sources, sources_count, held.points, "sources");
    result = create<skulk_distance_field>(take(held.finder.distances_from(held.points)));
  });
}

skulk_status skulk_distance_field_destroy(skulk_distance_field field) { return destroy(__func__, field); }

skulk_status skulk_distance_field_at(skulk_distance_field field, const skulk_vec3* points, uint32_t points_count,
                                     double* distances, uint32_t distances_capacity) {
  return guarded(__func__, [&](Call& call) {
    const DistanceField& held = call.use(field);
    answer_each(points, points_count, "points", Outputs(distances, distances_capacity, "distances"),
                [&](Vec3 point) { return held.at(point).value_or(std::numeric_limits<double>::infinity()); });
  });
}
