#include "skulk/navigator.h"

#include "objects.h"

namespace skulk::c {

struct HeldNavigator {
  Navigator navigator;
  World world;
  std::vector<CustomAbility> abilities;
  Keep intent_texts{};
};

struct ResumedTrip {
  AgentId agent;
  std::optional<Goal> goal;
  std::optional<Metric> metric;
};

SKULK_HANDLE(skulk_navigator, HeldNavigator, exclusive);
SKULK_ENUM(skulk_trip_state, TripState::stuck, SKULK_TRIP_STATE_STUCK);
SKULK_TWIN(skulk_navigator_def, NavigatorDef);
SKULK_TWIN(skulk_agent_def, AgentDef);
SKULK_TWIN(skulk_trip_options, TripOptions);
SKULK_TWIN(skulk_trip_progress, TripProgress);
SKULK_TWIN(skulk_resumed_trip, ResumedTrip);

void pair_fields(Pairing& pair, skulk_navigator_def& plain, NavigatorDef& value) {
  pair(plain.avoidance, value.avoidance);
  pair(plain.plans_per_tick, value.plans_per_tick);
  pair(plain.retries, value.retries);
  pair(plain.patience, value.patience);
  pair(plain.crowd_patience, value.crowd_patience);
  pair(plain.action_patience, value.action_patience);
  pair.list(plain.abilities, plain.abilities_count, plain.abilities_size, value.abilities,
            "skulk_navigator_def.abilities");
}

void pair_fields(Pairing& pair, skulk_agent_def& plain, AgentDef& value) {
  pair(plain.respect_off_limits, value.respect_off_limits);
  pair(plain.pose, value.pose);
  pair(plain.body, value.body);
}

void pair_fields(Pairing& pair, skulk_trip_options& plain, TripOptions& value) {
  pair(plain.path, value.path);
  pair(plain.within, value.within);
  pair(plain.refresh, value.refresh);
}

void pair_fields(Pairing& pair, skulk_trip_progress& plain, TripProgress& value) {
  pair(plain.state, value.state);
  pair(plain.trouble, value.trouble);
  pair(plain.metres_done, value.metres_done);
  pair(plain.metres_left, value.metres_left);
  pair(plain.seconds_left, value.seconds_left);
  pair(plain.marked, value.marked);
}

void pair_fields(Pairing& pair, skulk_resumed_trip& plain, ResumedTrip& value) {
  pair(plain.agent, value.agent);
  if (plain.goal) value.goal = *share(plain.goal);
  if (plain.metric) value.metric = *share(plain.metric);
}

namespace {

/// Looks up one part of each agent's trip.
template <typename Part>
auto part_of_trips(const std::vector<ResumedTrip>& trips, std::optional<Part> ResumedTrip::*part, const char* name) {
  return [&trips, part, name](AgentId agent) {
    for (const ResumedTrip& trip : trips)
      if (trip.agent == agent && trip.*part) return *(trip.*part);
    refuse(SKULK_REFUSED,
           "the agent " + std::to_string(to_c(agent)) + " of the snapshot needs its " + name + " in trips");
  };
}

}  // namespace
}  // namespace skulk::c

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_navigator_def_init(skulk_navigator_def* def, uint32_t def_size) {
  return init_def(__func__, def, def_size);
}

skulk_status skulk_agent_def_init(skulk_agent_def* def, uint32_t def_size) { return init_def(__func__, def, def_size); }

skulk_status skulk_trip_options_init(skulk_trip_options* def, uint32_t def_size) {
  return init_def(__func__, def, def_size);
}

skulk_status skulk_resumed_trip_init(skulk_resumed_trip* def, uint32_t def_size) {
  return init_def(__func__, def, def_size);
}

skulk_status skulk_navigator_create(skulk_world world, const skulk_navigator_def* def, skulk_navigator* navigator) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(navigator, "navigator");
    const World& baked = call.use(world);
    const NavigatorDef own = read_def(def);
    result = create<skulk_navigator>(HeldNavigator{take(Navigator::create(baked, own)), baked, own.abilities});
  });
}

skulk_status skulk_navigator_destroy(skulk_navigator navigator) { return destroy(__func__, navigator); }

skulk_status skulk_navigator_save(skulk_navigator navigator, skulk_bytes* snapshot) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(snapshot, "snapshot");
    result = create<skulk_bytes>(call.use(navigator).navigator.save());
  });
}

skulk_status skulk_navigator_restore(skulk_navigator navigator, const uint8_t* snapshot, uint32_t snapshot_count,
                                     const skulk_resumed_trip* trips, uint32_t trips_count, uint32_t trips_size) {
  return guarded(__func__, [&](Call& call) {
    HeldNavigator& held = call.use(navigator);
    std::vector<ResumedTrip> resumed;
    Pairing().list(trips, trips_count, trips_size, resumed, "trips");
    const RestoreDef def{held.abilities, part_of_trips(resumed, &ResumedTrip::goal, "goal"),
                         part_of_trips(resumed, &ResumedTrip::metric, "metric")};
    held.navigator = take(Navigator::restore(held.world, read_bytes(snapshot, snapshot_count, "snapshot"), def));
  });
}

skulk_status skulk_navigator_add_agent(skulk_navigator navigator, const skulk_agent_def* def, skulk_agent* agent) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(agent, "agent");
    result = to_c(take(call.use(navigator).navigator.add_agent(read_def(def))));
  });
}

skulk_status skulk_navigator_remove(skulk_navigator navigator, skulk_agent agent) {
  return guarded(__func__, [&](Call& call) { take(call.use(navigator).navigator.remove(from_c(agent))); });
}

skulk_status skulk_navigator_agents(skulk_navigator navigator, skulk_agent* agents, uint32_t agents_capacity,
                                    uint32_t* agents_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(agents, agents_capacity, "agents").fill(call.use(navigator).navigator.agents(), agents_count);
  });
}

skulk_status skulk_navigator_go_to(skulk_navigator navigator, skulk_agent agent, const skulk_vec3* point,
                                   const skulk_trip_options* options) {
  return guarded(__func__, [&](Call& call) {
    take(call.use(navigator).navigator.go_to(from_c(agent), read_point(point, "point"), read_def(options)));
  });
}

skulk_status skulk_navigator_go_to_goal(skulk_navigator navigator, skulk_agent agent, skulk_goal goal,
                                        const skulk_trip_options* options) {
  return guarded(__func__, [&](Call& call) {
    Navigator& held = call.use(navigator).navigator;
    take(held.go_to(from_c(agent), call.use(goal), read_def(options)));
  });
}

skulk_status skulk_navigator_follow(skulk_navigator navigator, skulk_agent agent, skulk_agent target,
                                    const skulk_trip_options* options) {
  return guarded(__func__, [&](Call& call) {
    take(call.use(navigator).navigator.follow(from_c(agent), from_c(target), read_def(options)));
  });
}

skulk_status skulk_navigator_stop(skulk_navigator navigator, skulk_agent agent) {
  return guarded(__func__, [&](Call& call) { take(call.use(navigator).navigator.stop(from_c(agent))); });
}

skulk_status skulk_navigator_set_poses(skulk_navigator navigator, const skulk_agent* agents, uint32_t agents_count,
                                       const skulk_pose* poses, uint32_t poses_count) {
  return guarded(__func__, [&](Call& call) {
    set_each_pose(call.use(navigator).navigator, read_span(agents, agents_count, "agents"),
                  read_span(poses, poses_count, "poses"));
  });
}

skulk_status skulk_navigator_step(skulk_navigator navigator, double seconds) {
  return guarded(__func__, [&](Call& call) { take(call.use(navigator).navigator.step(seconds)); });
}

skulk_status skulk_navigator_intents(skulk_navigator navigator, const skulk_agent* agents, uint32_t agents_count,
                                     skulk_intent* intents, uint32_t intents_capacity, uint32_t intents_size) {
  return guarded(__func__, [&](Call& call) {
    HeldNavigator& held = call.use(navigator);
    answer_each(agents, agents_count, "agents",
                Outputs(intents, intents_capacity, intents_size, "intents", held.intent_texts.renew()),
                [&](AgentId agent) { return take(held.navigator.intent(agent)); });
  });
}

skulk_status skulk_navigator_progress(skulk_navigator navigator, const skulk_agent* agents, uint32_t agents_count,
                                      skulk_trip_progress* progress, uint32_t progress_capacity,
                                      uint32_t progress_size) {
  return guarded(__func__, [&](Call& call) {
    const Navigator& held = call.use(navigator).navigator;
    answer_each(agents, agents_count, "agents", Outputs(progress, progress_capacity, progress_size, "progress"),
                [&](AgentId agent) { return take(held.progress(agent)); });
  });
}

skulk_status skulk_navigator_events(skulk_navigator navigator, skulk_event* events, uint32_t events_capacity,
                                    uint32_t events_size, uint32_t* events_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(events, events_capacity, events_size, "events").fill(call.use(navigator).navigator.events(), events_count);
  });
}

skulk_status skulk_navigator_path_ahead(skulk_navigator navigator, skulk_agent agent, skulk_path path) {
  return guarded(__func__, [&](Call& call) {
    const Navigator& held = call.use(navigator).navigator;
    HeldPath& ahead = call.use(path);
    take(held.path_ahead(from_c(agent), ahead.path));
    ahead.own_names();
  });
}

skulk_status skulk_navigator_time(skulk_navigator navigator, double* seconds) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(seconds, "seconds");
    result = call.peek(navigator).navigator.time();
  });
}

skulk_status skulk_navigator_finish_action(skulk_navigator navigator, skulk_agent agent) {
  return guarded(__func__, [&](Call& call) { take(call.use(navigator).navigator.finish_action(from_c(agent))); });
}

skulk_status skulk_navigator_fail_action(skulk_navigator navigator, skulk_agent agent) {
  return guarded(__func__, [&](Call& call) { take(call.use(navigator).navigator.fail_action(from_c(agent))); });
}

skulk_status skulk_navigator_set_door(skulk_navigator navigator, uint32_t door, skulk_door_state state) {
  return guarded(__func__,
                 [&](Call& call) { take(call.use(navigator).navigator.set_door(door, read_enum<DoorState>(state))); });
}

skulk_status skulk_navigator_set_marker(skulk_navigator navigator, uint32_t marker, skulk_bool present) {
  return guarded(__func__, [&](Call& call) { take(call.use(navigator).navigator.set_marker(marker, present != 0)); });
}

skulk_status skulk_navigator_mark_changed(skulk_navigator navigator, const skulk_bounds* box) {
  return guarded(__func__,
                 [&](Call& call) { take(call.use(navigator).navigator.mark_changed(from_c(need(box, "box")))); });
}

skulk_status skulk_navigator_set_world(skulk_navigator navigator, skulk_world world) {
  return guarded(__func__, [&](Call& call) {
    HeldNavigator& held = call.use(navigator);
    const World& baked = call.use(world);
    take(held.navigator.set_world(baked));
    held.world = baked;
  });
}

skulk_status skulk_sketch_add_navigator(skulk_sketch sketch, skulk_navigator navigator, const skulk_sketch_def* def) {
  return guarded(__func__, [&](Call& call) {
    Sketch& drawn = call.use(sketch);
    const HeldNavigator& held = call.use(navigator);
    take(draw(held.world, held.navigator, read_def(def), drawn));
  });
}
