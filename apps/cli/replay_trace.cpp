#include "replay_trace.h"

namespace skulk::cli {

void ReplayCast::meet(const Director& director) {
  for (std::size_t role = 0; role < role_words.size(); ++role)
    for (const AgentId agent : director.agents(static_cast<Role>(role)))
      if (std::string& name = names_[{agent.slot, agent.generation}]; name.empty())
        name = role_words[role].front() + std::to_string(counts_[role]++);
}

std::string ReplayCast::name(AgentId agent) const {
  const auto found = names_.find({agent.slot, agent.generation});
  return found == names_.end() ? "" : found->second;
}

void trace_replay(const Replay& replay, double time, const ReplayCast& cast, Narrator& narrator, TraceFiles& files) {
  files.set_time(0, time);
  for (const Role role : {Role::guard, Role::intruder})
    for (const AgentId agent : replay.director().agents(role))
      files.pose_row(cast.name(agent), role_words[static_cast<std::size_t>(role)], *replay.pose(agent)).end();
  const auto name_of = [&](AgentId agent) { return cast.name(agent); };
  add_event_rows(files,
                 narrator.describe(replay.world().level(), replay.director(), replay.director().events(), name_of));
}

}  // namespace skulk::cli
