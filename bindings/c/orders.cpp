#include "objects.h"

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_director_finish_action(skulk_director director, skulk_agent guard) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.finish_action(from_c(guard))); });
}

skulk_status skulk_director_fail_action(skulk_director director, skulk_agent guard) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.fail_action(from_c(guard))); });
}

skulk_status skulk_director_knock_out(skulk_director director, skulk_agent guard) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.knock_out(from_c(guard))); });
}

skulk_status skulk_director_wake(skulk_director director, skulk_agent guard) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.wake(from_c(guard))); });
}

skulk_status skulk_director_resume(skulk_director director, skulk_agent guard) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.resume(from_c(guard))); });
}

skulk_status skulk_director_calm(skulk_director director, skulk_agent guard) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.calm(from_c(guard))); });
}

skulk_status skulk_director_set_orders(skulk_director director, skulk_agent guard, const skulk_orders* orders) {
  return guarded(__func__,
                 [&](Call& call) { take(call.use(director).director.set_orders(from_c(guard), read_def(orders))); });
}

skulk_status skulk_director_set_keys(skulk_director director, skulk_agent guard, const char* const* keys,
                                     uint32_t keys_count) {
  return guarded(__func__, [&](Call& call) {
    std::vector<std::string> names;
    read_list(keys, keys_count, names, "keys");
    take(call.use(director).director.set_keys(from_c(guard), names));
  });
}

skulk_status skulk_director_interrupt(skulk_director director, skulk_agent guard, const skulk_script* script) {
  return guarded(__func__,
                 [&](Call& call) { take(call.use(director).director.interrupt(from_c(guard), read_def(script))); });
}

skulk_status skulk_director_alert(skulk_director director, skulk_agent guard, const skulk_vec3* position) {
  return guarded(__func__, [&](Call& call) {
    take(call.use(director).director.alert(from_c(guard), read_point(position, "position")));
  });
}

skulk_status skulk_director_add_sighting(skulk_director director, const skulk_vec3* position, double amount) {
  return guarded(__func__, [&](Call& call) {
    take(call.use(director).director.add_sighting(read_point(position, "position"), amount));
  });
}

skulk_status skulk_director_set_camera(skulk_director director, skulk_agent camera, skulk_bool on) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.set_camera(from_c(camera), on != 0)); });
}

skulk_status skulk_director_raise_alarm(skulk_director director, const skulk_vec3* position) {
  return guarded(__func__,
                 [&](Call& call) { take(call.use(director).director.raise_alarm(read_point(position, "position"))); });
}

skulk_status skulk_director_end_alarm(skulk_director director) {
  return guarded(__func__, [&](Call& call) { call.use(director).director.end_alarm(); });
}

skulk_status skulk_director_alarm_raised(skulk_director director, skulk_bool* raised) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(raised, "raised");
    result = to_c(call.use(director).director.alarm_raised());
  });
}
