#include "objects.h"

namespace skulk::c {

SKULK_HANDLE(skulk_rebake, Rebake, exclusive);

}  // namespace skulk::c

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_world_bake(skulk_level level, const skulk_bake_def* def, skulk_world* world) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(world, "world");
    result = create<skulk_world>(take(bake(call.use(level).level, read_def(def))));
  });
}

skulk_status skulk_rebake_create(skulk_world world, skulk_level level, const skulk_rebake_def* def,
                                 skulk_rebake* rebake) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(rebake, "rebake");
    const World& before = call.use(world);
    const Level& edited = call.use(level).level;
    result = create<skulk_rebake>(take(Rebake::start(before, edited, read_def(def))));
  });
}

skulk_status skulk_rebake_destroy(skulk_rebake rebake) { return destroy(__func__, rebake); }

skulk_status skulk_rebake_changes(skulk_rebake rebake, skulk_bounds* changes, uint32_t changes_capacity,
                                  uint32_t* changes_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(changes, changes_capacity, "changes").fill(call.use(rebake).changes(), changes_count);
  });
}

skulk_status skulk_rebake_step(skulk_rebake rebake, uint32_t pieces, uint32_t* pieces_left) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(pieces_left, "pieces_left");
    result = static_cast<uint32_t>(call.use(rebake).step(pieces));
  });
}

skulk_status skulk_rebake_finish(skulk_rebake rebake, skulk_world* world) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(world, "world");
    result = create<skulk_world>(take(call.use(rebake).finish()));
  });
}

skulk_status skulk_world_save(skulk_world world, skulk_bytes* bytes) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(bytes, "bytes");
    result = create<skulk_bytes>(save_world(call.use(world)));
  });
}

skulk_status skulk_world_restore(const uint8_t* data, uint32_t data_count, skulk_world* world) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(world, "world");
    result = create<skulk_world>(take(restore_world(read_bytes(data, data_count, "data"))));
  });
}
