#include "objects.h"

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_director_create(skulk_world world, const skulk_director_def* def, skulk_director* director) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(director, "director");
    const World& baked = call.use(world);
    result = create<skulk_director>(HeldDirector{take(Director::create(baked, read_def(def))), baked});
  });
}

skulk_status skulk_director_destroy(skulk_director director) { return destroy(__func__, director); }

skulk_status skulk_director_save(skulk_director director, skulk_bytes* snapshot) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(snapshot, "snapshot");
    result = create<skulk_bytes>(call.use(director).director.save());
  });
}

skulk_status skulk_director_restore(skulk_director director, const uint8_t* snapshot, uint32_t snapshot_count) {
  return guarded(__func__, [&](Call& call) {
    HeldDirector& held = call.use(director);
    if (held.director.recording()) refuse(SKULK_REFUSED, "the director is recording: stop that first");
    Director restored = take(Director::restore(held.world, read_bytes(snapshot, snapshot_count, "snapshot")));
    take(restored.set_tasks(held.tasks, held.threads));
    held.director = std::move(restored);
    held.mind_inputs.clear();  // The restored minds do not read them.
  });
}

skulk_status skulk_director_create_restored(skulk_world world, const uint8_t* snapshot, uint32_t snapshot_count,
                                            skulk_director* director) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(director, "director");
    const World& baked = call.use(world);
    const auto bytes = read_bytes(snapshot, snapshot_count, "snapshot");
    result = create<skulk_director>(HeldDirector{take(Director::restore(baked, bytes)), baked});
  });
}

skulk_status skulk_director_set_world(skulk_director director, skulk_world world) {
  return guarded(__func__, [&](Call& call) {
    HeldDirector& held = call.use(director);
    const World& baked = call.use(world);
    take(held.director.set_world(baked));
    held.world = baked;
  });
}

skulk_status skulk_director_set_patrol(skulk_director director, const skulk_patrol_def* def) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.set_patrol(read_def(def))); });
}

skulk_status skulk_director_set_search(skulk_director director, const skulk_search_def* def) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.set_search(read_def(def))); });
}

skulk_status skulk_director_set_senses(skulk_director director, const skulk_senses_def* def) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.set_senses(read_def(def))); });
}

skulk_status skulk_director_set_view(skulk_director director, double range, double angle) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.set_view(range, angle)); });
}

skulk_status skulk_director_add_guard(skulk_director director, const skulk_guard_def* def, skulk_agent* guard) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(guard, "guard");
    result = to_c(take(call.use(director).director.add_guard(read_def(def))));
  });
}

skulk_status skulk_director_add_intruder(skulk_director director, const skulk_intruder_def* def,
                                         skulk_agent* intruder) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(intruder, "intruder");
    result = to_c(take(call.use(director).director.add_intruder(read_def(def))));
  });
}

skulk_status skulk_director_add_camera(skulk_director director, const skulk_camera_def* def, skulk_agent* camera) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(camera, "camera");
    result = to_c(take(call.use(director).director.add_camera(read_def(def))));
  });
}

skulk_status skulk_director_remove(skulk_director director, skulk_agent agent) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.remove(from_c(agent))); });
}

skulk_status skulk_director_agents(skulk_director director, skulk_role role, skulk_agent* agents,
                                   uint32_t agents_capacity, uint32_t* agents_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(agents, agents_capacity, "agents")
        .fill(call.use(director).director.agents(read_enum<Role>(role)), agents_count);
  });
}

skulk_status skulk_director_set_poses(skulk_director director, const skulk_agent* agents, uint32_t agents_count,
                                      const skulk_pose* poses, uint32_t poses_count) {
  return guarded(__func__, [&](Call& call) {
    set_each_pose(call.use(director).director, read_span(agents, agents_count, "agents"),
                  read_span(poses, poses_count, "poses"));
  });
}

skulk_status skulk_director_set_players(skulk_director director, const skulk_vec3* positions,
                                        uint32_t positions_count) {
  return guarded(__func__, [&](Call& call) {
    HeldDirector& held = call.use(director);
    held.players.clear();
    for (const skulk_vec3& position : read_span(positions, positions_count, "positions"))
      held.players.push_back({position.x, position.y, position.z});
    take(held.director.set_players(held.players));
  });
}

skulk_status skulk_director_set_tasks(skulk_director director, skulk_task_hook tasks, void* tasks_user,
                                      uint32_t threads) {
  return guarded(__func__, [&](Call& call) {
    HeldDirector& held = call.use(director);
    skulk::TaskHook hook = read_tasks(tasks, tasks_user);
    take(held.director.set_tasks(hook, threads));
    held.tasks = std::move(hook);
    held.threads = threads;
  });
}

skulk_status skulk_director_plans_made(skulk_director director, uint32_t* plans) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(plans, "plans");
    result = static_cast<uint32_t>(call.use(director).director.plans_made());
  });
}

skulk_status skulk_director_step(skulk_director director, double seconds) {
  return guarded(__func__, [&](Call& call) { take(call.use(director).director.step(seconds)); });
}

skulk_status skulk_director_intents(skulk_director director, const skulk_agent* agents, uint32_t agents_count,
                                    skulk_intent* intents, uint32_t intents_capacity, uint32_t intents_size) {
  return guarded(__func__, [&](Call& call) {
    HeldDirector& held = call.use(director);
    answer_each(agents, agents_count, "agents",
                Outputs(intents, intents_capacity, intents_size, "intents", held.intent_texts.renew()),
                [&](AgentId agent) { return take(held.director.intent(agent)); });
  });
}

skulk_status skulk_director_events(skulk_director director, skulk_event* events, uint32_t events_capacity,
                                   uint32_t events_size, uint32_t* events_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(events, events_capacity, events_size, "events").fill(call.use(director).director.events(), events_count);
  });
}

skulk_status skulk_director_awareness(skulk_director director, const skulk_agent* agents, uint32_t agents_count,
                                      skulk_awareness* awareness, uint32_t awareness_capacity,
                                      uint32_t awareness_size) {
  return guarded(__func__, [&](Call& call) {
    const Director& held = call.use(director).director;
    answer_each(agents, agents_count, "agents", Outputs(awareness, awareness_capacity, awareness_size, "awareness"),
                [&](AgentId agent) { return take(held.awareness(agent)); });
  });
}

skulk_status skulk_director_suspicion(skulk_director director, const skulk_agent* agents, uint32_t agents_count,
                                      skulk_suspicion* suspicion, uint32_t suspicion_capacity,
                                      uint32_t suspicion_size) {
  return guarded(__func__, [&](Call& call) {
    const Director& held = call.use(director).director;
    answer_each(agents, agents_count, "agents", Outputs(suspicion, suspicion_capacity, suspicion_size, "suspicion"),
                [&](AgentId agent) { return take(held.suspicion(agent)); });
  });
}

skulk_status skulk_director_belief(skulk_director director, skulk_agent guard, skulk_belief* points,
                                   uint32_t points_capacity, uint32_t points_size, uint32_t* points_count) {
  return guarded(__func__, [&](Call& call) {
    HeldDirector& held = call.use(director);
    take(held.director.belief(from_c(guard), held.belief));
    Outputs(points, points_capacity, points_size, "points").fill(held.belief, points_count);
  });
}

skulk_status skulk_director_likelihood_at(skulk_director director, skulk_agent guard, const skulk_vec3* point,
                                          double* likelihood) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(likelihood, "likelihood");
    result = take(call.peek(director).director.likelihood_at(from_c(guard), read_point(point, "point")));
  });
}

skulk_status skulk_director_light_at(skulk_director director, const skulk_vec3* point, double* light) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(light, "light");
    result = take(call.peek(director).director.light_at(read_point(point, "point")));
  });
}

skulk_status skulk_director_staleness_at(skulk_director director, const skulk_vec3* point, double* staleness) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(staleness, "staleness");
    result = take(call.peek(director).director.staleness_at(read_point(point, "point")));
  });
}

skulk_status skulk_director_sightings_at(skulk_director director, const skulk_vec3* point, double* sightings) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(sightings, "sightings");
    result = take(call.peek(director).director.sightings_at(read_point(point, "point")));
  });
}

skulk_status skulk_director_time(skulk_director director, double* seconds) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(seconds, "seconds");
    result = call.peek(director).director.time();
  });
}
