#include "objects.h"

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_world_destroy(skulk_world world) { return destroy(__func__, world); }

skulk_status skulk_world_level(skulk_world world, skulk_level* level) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(level, "level");
    result = create<skulk_level>(HeldLevel{call.use(world).level()});
  });
}

skulk_status skulk_world_bounds(skulk_world world, skulk_bounds* bounds) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(bounds, "bounds");
    result = to_c(call.use(world).bounds());
  });
}

skulk_status skulk_world_figures(skulk_world world, skulk_level_figures* figures, uint32_t figures_size) {
  return guarded(__func__,
                 [&](Call& call) { write_record(call.use(world).figures(), figures, figures_size, "figures"); });
}

skulk_status skulk_world_edges(skulk_world world, skulk_segment* edges, uint32_t edges_capacity,
                               uint32_t* edges_count) {
  return guarded(__func__, [&](Call& call) {
    const World& baked = call.use(world);
    const bool y_up = baked.level().up == Up::y;
    std::vector<Segment> found;
    for (const Outline& ring : baked.outlines()) {
      const auto corner = [&](std::size_t index) {
        const Vec2 point = ring.points[index % ring.points.size()];
        return y_up ? Vec3{point.x, ring.elevation, point.y} : Vec3{point.x, point.y, ring.elevation};
      };
      for (std::size_t index = 0; index < ring.points.size(); ++index)
        found.push_back({corner(index), corner(index + 1)});
    }
    Outputs(edges, edges_capacity, "edges").fill(found, edges_count);
  });
}

skulk_status skulk_world_skeleton(skulk_world world, skulk_segment* edges, uint32_t edges_capacity,
                                  uint32_t* edges_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(edges, edges_capacity, "edges").fill(call.use(world).skeleton(), edges_count);
  });
}

skulk_status skulk_world_gaps(skulk_world world, double width, skulk_gap* gaps, uint32_t gaps_capacity,
                              uint32_t gaps_size, uint32_t* gaps_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(gaps, gaps_capacity, gaps_size, "gaps").fill(call.use(world).gaps(width), gaps_count);
  });
}

skulk_status skulk_world_rooms(skulk_world world, skulk_room* rooms, uint32_t rooms_capacity, uint32_t rooms_size,
                               uint32_t* rooms_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(rooms, rooms_capacity, rooms_size, "rooms").fill(rooms_of(call.use(world)), rooms_count);
  });
}

skulk_status skulk_world_room_at(skulk_world world, const skulk_vec3* point, uint32_t* room) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(room, "room");
    const World& baked = call.use(world);
    const Room* found = room_at(baked, read_point(point, "point"));
    result = found ? static_cast<uint32_t>(found - rooms_of(baked).data()) : SKULK_NO_ITEM;
  });
}

skulk_status skulk_world_nearest_floor(skulk_world world, const skulk_vec3* point, skulk_bool* has_floor,
                                       skulk_vec3* floor) {
  return guarded(__func__, [&](Call& call) {
    auto& has = output(has_floor, "has_floor");
    auto& result = need(floor, "floor");  // It may be `point`.
    const std::optional<Vec3> found = call.use(world).nearest_floor(read_point(point, "point"));
    has = to_c(found.has_value());
    if (found) result = to_c(*found);
  });
}

skulk_status skulk_world_clearance(skulk_world world, const skulk_vec3* point, double limit, skulk_bool* has_clearance,
                                   double* clearance) {
  return guarded(__func__, [&](Call& call) {
    auto& has = output(has_clearance, "has_clearance");
    auto& result = output(clearance, "clearance");
    const std::optional<double> found = call.use(world).clearance(read_point(point, "point"), limit);
    has = to_c(found.has_value());
    result = found.value_or(0);
  });
}
