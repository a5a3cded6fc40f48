#include "objects.h"

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_director_set_presence(skulk_director director, skulk_agent intruder,
                                         const skulk_presence* presence) {
  return guarded(__func__, [&](Call& call) {
    take(call.use(director).director.set_presence(from_c(intruder), read_def(presence)));
  });
}

skulk_status skulk_director_make_noise(skulk_director director, const skulk_noise* noise) {
  return guarded(__func__,
                 [&](Call& call) { take(call.use(director).director.make_noise(read_def(&need(noise, "noise")))); });
}

skulk_status skulk_director_hearing(skulk_director director, const skulk_noise* noise, const skulk_vec3* listener,
                                    skulk_bool* has_hearing, skulk_hearing* hearing, uint32_t hearing_size) {
  return guarded(__func__, [&](Call& call) {
    auto& has = output(has_hearing, "has_hearing");
    const std::optional<Hearing> heard =
        take(call.use(director).director.hearing(read_def(&need(noise, "noise")), read_point(listener, "listener")));
    write_record(heard.value_or(Hearing{}), hearing, hearing_size, "hearing");
    has = to_c(heard.has_value());
  });
}

skulk_status skulk_director_add_evidence(skulk_director director, const skulk_evidence* evidence,
                                         skulk_evidence_id* id) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(id, "id");
    result = take(call.use(director).director.add_evidence(read_def(&need(evidence, "evidence")))).number;
  });
}

skulk_status skulk_director_remove_evidence(skulk_director director, skulk_evidence_id id) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.remove_evidence({id})); });
}

skulk_status skulk_director_add_smoke(skulk_director director, const skulk_smoke* smoke) {
  return guarded(__func__,
                 [&](Call& call) { take(call.use(director).director.add_smoke(read_def(&need(smoke, "smoke")))); });
}

skulk_status skulk_director_set_light(skulk_director director, uint32_t light, skulk_bool on) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.set_light(light, on != 0)); });
}

skulk_status skulk_director_set_named_light(skulk_director director, const char* name, skulk_bool on) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.set_light(read_text(name), on != 0)); });
}

skulk_status skulk_director_light(skulk_director director, uint32_t light, skulk_bool* on) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(on, "on");
    result = to_c(take(call.use(director).director.light(light)));
  });
}

skulk_status skulk_director_set_door(skulk_director director, uint32_t door, skulk_door_state state) {
  return guarded(__func__,
                 [&](Call& call) { take(call.use(director).director.set_door(door, read_enum<DoorState>(state))); });
}

skulk_status skulk_director_set_named_door(skulk_director director, const char* name, skulk_door_state state) {
  return guarded(__func__, [&](Call& call) {
    take(call.use(director).director.set_door(read_text(name), read_enum<DoorState>(state)));
  });
}

skulk_status skulk_director_door(skulk_director director, uint32_t door, skulk_door_state* state) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(state, "state");
    result = static_cast<skulk_door_state>(take(call.use(director).director.door(door)));
  });
}

skulk_status skulk_director_enter_locker(skulk_director director, skulk_agent intruder, uint32_t locker) {
  return guarded(__func__,
                 [&](Call& call) { take(call.use(director).director.enter_locker(from_c(intruder), locker)); });
}

skulk_status skulk_director_leave_locker(skulk_director director, skulk_agent intruder) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.leave_locker(from_c(intruder))); });
}
