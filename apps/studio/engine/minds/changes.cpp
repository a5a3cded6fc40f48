#include "engine/minds/changes.h"

#include <algorithm>

#include "core/failure.h"
#include "director/director_access.h"
#include "engine/minds/packet.h"
#include "engine/run/run.h"
#include "skulk/formats.h"

namespace skulk::studio {
namespace {

bool takes_mind(const MindChange& change, int actor) {
  return change.def && (!change.actors || std::count(change.actors->begin(), change.actors->end(), actor) > 0);
}

}  // namespace

const MindDef* MindChange::for_bot(int actor) const {
  return takes_mind(*this, actor) && (def->host == "bot" || def->host == "arena") ? &*def : nullptr;
}

const MindDef* MindChange::for_guard(int actor) const {
  return takes_mind(*this, actor) && def->host == "guard" ? &*def : nullptr;
}

Result<MindChange> read_mind_change(const JsonNode& value) {
  MindChange change;
  if (value.has("actors")) {
    change.actors.emplace();
    for (const JsonNode& actor : value.items("actors"))
      change.actors->push_back(static_cast<int>(actor.whole_number(first_free_actor)));
  }
  if (value.has("packet")) {
    MindFile file = read_linted_packet(value["packet"]);
    for (const auto& [place, message, fatal] : file.faults)
      if (fatal) return failure(place.file + ": line " + std::to_string(place.line) + ": " + message);
    change.def = std::move(file.def);
  }
  if (value.failed()) return failure("the change of minds is malformed");
  return change;
}

Result<void> change_guard_minds(Director& director, const JsonNode& value) {
  const auto change = read_mind_change(value);
  if (!change) return failure(change);
  for (const AgentId guard : director.agents()) {
    const MindDef* def = change->for_guard(static_cast<int>(guard.slot));
    // Lint has found all that would be refused, so this does not stop part of the way through.
    if (auto set = def == nullptr ? director.clear_mind(guard) : director.set_mind(guard, *def); !set) return set;
  }
  return {};
}

Result<void> change_barks(Director& director, const JsonNode& value) {
  BarksDef def = DirectorAccess::data(director).beat.def.barks;
  def.set.reset();
  if (value.has("text")) {
    auto set = parse_barks(value["text"].string());
    if (!set) return failure(set);
    def.set = std::move(*set);
  }
  return director.set_barks(def);
}

}  // namespace skulk::studio
