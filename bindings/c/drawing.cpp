#include "objects.h"

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_sketch_create(skulk_sketch* sketch) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(sketch, "sketch");
    result = create<skulk_sketch>();
  });
}

skulk_status skulk_sketch_destroy(skulk_sketch sketch) { return destroy(__func__, sketch); }

skulk_status skulk_sketch_clear(skulk_sketch sketch) {
  return guarded(__func__, [&](Call& call) { call.use(sketch).clear(); });
}

skulk_status skulk_sketch_lines(skulk_sketch sketch, skulk_sketch_line* lines, uint32_t lines_capacity,
                                uint32_t lines_size, uint32_t* lines_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(lines, lines_capacity, lines_size, "lines").fill(call.use(sketch).lines, lines_count);
  });
}

skulk_status skulk_sketch_polygons(skulk_sketch sketch, skulk_sketch_polygon* polygons, uint32_t polygons_capacity,
                                   uint32_t polygons_size, uint32_t* polygons_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(polygons, polygons_capacity, polygons_size, "polygons").fill(call.use(sketch).polygons, polygons_count);
  });
}

skulk_status skulk_sketch_corners(skulk_sketch sketch, skulk_vec3* corners, uint32_t corners_capacity,
                                  uint32_t* corners_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(corners, corners_capacity, "corners").fill(call.use(sketch).corners, corners_count);
  });
}

skulk_status skulk_sketch_add_world(skulk_sketch sketch, skulk_world world, const skulk_sketch_def* def) {
  return guarded(__func__, [&](Call& call) {
    Sketch& drawn = call.use(sketch);
    take(draw(call.use(world), read_def(def), drawn));
  });
}

skulk_status skulk_sketch_add_director(skulk_sketch sketch, skulk_director director, const skulk_sketch_def* def) {
  return guarded(__func__, [&](Call& call) {
    Sketch& drawn = call.use(sketch);
    take(draw(call.use(director).director, read_def(def), drawn));
  });
}

skulk_status skulk_sketch_add_noise(skulk_sketch sketch, skulk_director director, const skulk_noise* noise,
                                    const skulk_sketch_def* def) {
  return guarded(__func__, [&](Call& call) {
    Sketch& drawn = call.use(sketch);
    const Director& held = call.use(director).director;
    const Noise made = read_def(&need(noise, "noise"));
    take(draw(held, made, read_def(def), drawn));
  });
}

skulk_status skulk_sketch_add_path(skulk_sketch sketch, skulk_world world, skulk_path path,
                                   const skulk_sketch_def* def) {
  return guarded(__func__, [&](Call& call) {
    Sketch& drawn = call.use(sketch);
    const World& baked = call.use(world);
    take(draw(baked, call.use(path).path, read_def(def), drawn));
  });
}
