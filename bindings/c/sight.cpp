#include "objects.h"

namespace skulk::c {

struct HeldSeen {
  SeenArea area{};
  std::vector<Vec3> points{};
  std::vector<std::uint32_t> indices{};
};

SKULK_HANDLE(skulk_seen, HeldSeen, exclusive);

}  // namespace skulk::c

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_world_sees(skulk_world world, const skulk_vec3* eye, const skulk_vec3* target, skulk_bool* seen) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(seen, "seen");
    result = to_c(take(call.use(world).sees(read_point(eye, "eye"), read_point(target, "target"))));
  });
}

skulk_status skulk_world_sees_many(skulk_world world, const skulk_segment* lines, uint32_t lines_count,
                                   skulk_bool* seen, uint32_t seen_capacity) {
  return guarded(__func__, [&](Call& call) {
    const World& baked = call.use(world);
    answer_each(lines, lines_count, "lines", Outputs(seen, seen_capacity, "seen"),
                [&](const Segment& line) { return take(baked.sees(line.from, line.to)); });
  });
}

skulk_status skulk_world_seen_share(skulk_world world, const skulk_vec3* eye, const skulk_vec3* feet,
                                    const skulk_body* body, skulk_stance stance, double* share) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(share, "share");
    result = take(call.use(world).seen_share(read_point(eye, "eye"), read_point(feet, "feet"), read_def(body),
                                             read_enum<Stance>(stance)));
  });
}

skulk_status skulk_seen_create(skulk_seen* seen) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(seen, "seen");
    result = create<skulk_seen>();
  });
}

skulk_status skulk_seen_destroy(skulk_seen seen) { return destroy(__func__, seen); }

skulk_status skulk_world_seen_area(skulk_world world, const skulk_view* view, skulk_seen seen) {
  return guarded(__func__, [&](Call& call) {
    const World& baked = call.use(world);
    SeenArea& area = call.use(seen).area;
    take(baked.seen_area(from_c(need(view, "view")), area));
  });
}

skulk_status skulk_world_seen_points(skulk_world world, const skulk_view* view, const skulk_vec3* points,
                                     uint32_t points_count, skulk_seen seen) {
  return guarded(__func__, [&](Call& call) {
    const World& baked = call.use(world);
    HeldSeen& held = call.use(seen);
    read_list(points, points_count, held.points, "points");
    take(baked.seen_points(from_c(need(view, "view")), held.points, held.indices));
  });
}

skulk_status skulk_seen_area(skulk_seen seen, double* area) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(area, "area");
    result = call.use(seen).area.area;
  });
}

skulk_status skulk_seen_outline(skulk_seen seen, skulk_vec3* points, uint32_t points_capacity, uint32_t* points_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(points, points_capacity, "points").fill(call.use(seen).area.outline, points_count);
  });
}

skulk_status skulk_seen_samples(skulk_seen seen, skulk_vec3* points, uint32_t points_capacity, uint32_t* points_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(points, points_capacity, "points").fill(call.use(seen).area.samples, points_count);
  });
}

skulk_status skulk_seen_indices(skulk_seen seen, uint32_t* indices, uint32_t indices_capacity,
                                uint32_t* indices_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(indices, indices_capacity, "indices").fill(call.use(seen).indices, indices_count);
  });
}

skulk_status skulk_world_with_sight(skulk_world world, skulk_blocks_sight blocks, void* blocks_user,
                                    skulk_world* sighted) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(sighted, "sighted");
    result = create<skulk_world>(call.use(world).with_sight(read_sight(blocks, blocks_user)));
  });
}
