#include "skulk/recording.h"

#include "objects.h"

namespace skulk::c {

struct HeldReplay {
  Replay replay;
  Keep intent_texts{};
  Keep refusal_texts{};
};

/// In C a recording holds its worlds unless it is told not to, as the baking library is always there.
struct WholeRecordingDef {
  RecordingDef def{};
  bool with_worlds = true;
};

SKULK_HANDLE(skulk_replay, HeldReplay, exclusive);
SKULK_TWIN(skulk_recording_def, WholeRecordingDef);
SKULK_TWIN(skulk_replay_def, ReplayDef);
SKULK_TWIN(skulk_replay_figures, Replay);

void pair_fields(Pairing& pair, skulk_recording_def& plain, WholeRecordingDef& value) {
  pair(plain.every_call, value.def.every_call);
  pair(plain.with_worlds, value.with_worlds);
  if (!plain.write) return;
  value.def.write = [write = plain.write, user = plain.write_user](std::span<const std::byte> piece) {
    write(user, reinterpret_cast<const std::uint8_t*>(piece.data()), static_cast<std::uint32_t>(piece.size()));
  };
}

void pair_fields(Pairing& pair, skulk_replay_def& plain, ReplayDef& value) {
  pair(plain.accept_cut_short, value.accept_cut_short);
  if (!pair.reading()) return;
  for (skulk_world world : read_span(plain.worlds, plain.worlds_count, "skulk_replay_def.worlds"))
    value.worlds.push_back(*share(world));
  value.sight = read_sight(plain.sight, plain.sight_user);
}

void pair_fields(Pairing& pair, skulk_replay_figures& plain, Replay& value) {
  RecordingFigures figures = value.figures();
  pair(plain.ticks, figures.ticks);
  pair(plain.calls, figures.calls);
  pair(plain.worlds, figures.worlds);
  pair(plain.cut_short, figures.cut_short);
  pair(plain.start, figures.start);
  pair(plain.seconds, figures.seconds);
  pair(plain.host_sight, figures.host_sight);
  plain.tick = static_cast<std::uint32_t>(value.tick());
  plain.finished = to_c(value.finished());
  plain.first_difference = static_cast<std::uint32_t>(value.first_difference().value_or(0));
}

}  // namespace skulk::c

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_recording_def_init(skulk_recording_def* def, uint32_t def_size) {
  return init_def(__func__, def, def_size);
}

skulk_status skulk_replay_def_init(skulk_replay_def* def, uint32_t def_size) {
  return init_def(__func__, def, def_size);
}

skulk_status skulk_director_start_recording(skulk_director director, const skulk_recording_def* def) {
  return guarded(__func__, [&](Call& call) {
    WholeRecordingDef whole = read_def(def);
    if (whole.with_worlds) whole.def.save_world = [](const World& world) { return save_world(world); };
    take(call.use(director).director.start_recording(whole.def));
  });
}

skulk_status skulk_director_take_recording(skulk_director director, skulk_bytes* pieces) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(pieces, "pieces");
    std::vector<std::byte> bytes;
    call.use(director).director.take_recording(bytes);
    result = create<skulk_bytes>(std::move(bytes));
  });
}

skulk_status skulk_director_stop_recording(skulk_director director, skulk_bytes* pieces) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(pieces, "pieces");
    result = create<skulk_bytes>(call.use(director).director.stop_recording());
  });
}

skulk_status skulk_director_recording(skulk_director director, skulk_bool* recording) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(recording, "recording");
    result = to_c(call.use(director).director.recording());
  });
}

skulk_status skulk_replay_create(const uint8_t* recording, uint32_t recording_count, const skulk_replay_def* def,
                                 skulk_replay* replay) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(replay, "replay");
    ReplayDef how = read_def(def);
    how.restore_world = restore_world;
    const auto bytes = read_bytes(recording, recording_count, "recording");
    result = create<skulk_replay>(HeldReplay{take(Replay::create(bytes, how))});
  });
}

skulk_status skulk_replay_destroy(skulk_replay replay) { return destroy(__func__, replay); }

skulk_status skulk_replay_get_figures(skulk_replay replay, skulk_replay_figures* figures, uint32_t figures_size) {
  return guarded(__func__,
                 [&](Call& call) { write_record(call.use(replay).replay, figures, figures_size, "figures"); });
}

skulk_status skulk_replay_step(skulk_replay replay) {
  return guarded(__func__, [&](Call& call) { take(call.use(replay).replay.step()); });
}

skulk_status skulk_replay_seek(skulk_replay replay, uint32_t tick) {
  return guarded(__func__, [&](Call& call) { take(call.use(replay).replay.seek(tick)); });
}

skulk_status skulk_replay_refusals(skulk_replay replay, const char** refusals, uint32_t refusals_capacity,
                                   uint32_t* refusals_count) {
  return guarded(__func__, [&](Call& call) {
    HeldReplay& held = call.use(replay);
    std::vector<std::string_view> messages;
    for (const Error& error : held.replay.refusals()) messages.emplace_back(error.message);
    Outputs(refusals, refusals_capacity, "refusals", held.refusal_texts.renew()).fill(messages, refusals_count);
  });
}

skulk_status skulk_replay_agents(skulk_replay replay, skulk_role role, skulk_agent* agents, uint32_t agents_capacity,
                                 uint32_t* agents_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(agents, agents_capacity, "agents")
        .fill(call.use(replay).replay.director().agents(read_enum<Role>(role)), agents_count);
  });
}

skulk_status skulk_replay_poses(skulk_replay replay, const skulk_agent* agents, uint32_t agents_count,
                                skulk_pose* poses, uint32_t poses_capacity) {
  return guarded(__func__, [&](Call& call) {
    const Replay& held = call.use(replay).replay;
    answer_each(agents, agents_count, "agents", Outputs(poses, poses_capacity, "poses"),
                [&](AgentId agent) { return take(held.pose(agent)); });
  });
}

skulk_status skulk_replay_intents(skulk_replay replay, const skulk_agent* agents, uint32_t agents_count,
                                  skulk_intent* intents, uint32_t intents_capacity, uint32_t intents_size) {
  return guarded(__func__, [&](Call& call) {
    HeldReplay& held = call.use(replay);
    answer_each(agents, agents_count, "agents",
                Outputs(intents, intents_capacity, intents_size, "intents", held.intent_texts.renew()),
                [&](AgentId agent) { return take(held.replay.director().intent(agent)); });
  });
}

skulk_status skulk_replay_events(skulk_replay replay, skulk_event* events, uint32_t events_capacity,
                                 uint32_t events_size, uint32_t* events_count) {
  return guarded(__func__, [&](Call& call) {
    Outputs(events, events_capacity, events_size, "events")
        .fill(call.use(replay).replay.director().events(), events_count);
  });
}

skulk_status skulk_replay_world(skulk_replay replay, skulk_world* world) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(world, "world");
    result = create<skulk_world>(call.use(replay).replay.world());
  });
}

skulk_status skulk_replay_director(skulk_replay replay, skulk_director* director) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(director, "director");
    const Replay& held = call.use(replay).replay;
    Director copy = take(Director::restore(held.world(), held.director().save()));
    result = create<skulk_director>(HeldDirector{std::move(copy), held.world()});
  });
}

skulk_status skulk_sketch_add_replay(skulk_sketch sketch, skulk_replay replay, const skulk_sketch_def* def) {
  return guarded(__func__, [&](Call& call) {
    Sketch& drawn = call.use(sketch);
    take(draw(call.use(replay).replay.director(), read_def(def), drawn));
  });
}
