#include "engine/run/journal.h"

#include <utility>

#include "director/director_access.h"
#include "director/minds/guard_mind.h"
#include "director/sneaker/sneaker_access.h"
#include "engine/run/director_changes.h"

namespace skulk::studio {
namespace {

Guard* guard_of(Run& run, const Actor& actor) {
  if (!run.director() || actor.role != "guard") return nullptr;
  return DirectorAccess::data(*run.director()).find(actor.agent).value_or(nullptr);
}

}  // namespace

std::shared_ptr<Rationale>* rationale_of(Run& run, const Actor& actor) {
  if (actor.sneaker) return &SneakerAccess::data(*actor.sneaker).prowl.rationale;
  Guard* guard = guard_of(run, actor);
  return guard ? &guard->rationale : nullptr;
}

Mind* mind_of(Run& run, const Actor& actor) {
  if (!guard_of(run, actor)) return actor.mind;
  const auto& held = DirectorAccess::data(*run.director()).alerts.guardroom().memories[actor.agent.slot].mind;
  return held ? &held->mind : nullptr;
}

void Journal::ask_why(Run& run) {
  for (const Actor& actor : run.actors()) {
    if (auto* notes = rationale_of(run, actor); notes && !*notes) *notes = std::make_shared<Rationale>();
    if (Mind* mind = mind_of(run, actor)) mind->set_explaining(true);
  }
}

void Journal::after_step(Run& run, int tick, std::span<const DatedHappening> happenings) {
  constexpr std::size_t most_lately = 6;
  constexpr double noise_seconds = 2;
  for (const DatedHappening& happening : happenings) {
    if (happening.what.text.empty() || happening.what.actor == no_actor) continue;
    std::deque<DatedHappening>& own = lately[happening.what.actor];
    if (!own.empty() && own.back().what.text == happening.what.text) own.pop_back();  // Footsteps, one by one.
    own.push_back(happening);
    if (own.size() > most_lately) own.pop_front();
  }
  std::erase_if(noises, [&](const MadeNoise& made) { return time_of(run, tick) > made.time + noise_seconds; });
  meter.after_step(run, tick);
}

void Journal::after_change(Run& run, int tick, const Change& change) {
  constexpr std::size_t most_noises = 8;
  if (change.kind == "tuning") meter.restart();
  if (change.kind != "noise") return;
  if (noises.size() == most_noises) noises.erase(noises.begin());
  noises.push_back({time_of(run, tick), read_noise(change.value)});
}

Journal Journal::kept(Run& run) const {
  Journal copy = *this;
  for (const Actor& actor : run.actors()) {
    if (const auto* notes = rationale_of(run, actor); notes && *notes) copy.rationales[actor.id] = **notes;
    if (const Mind* mind = mind_of(run, actor)) copy.explanations[actor.id] = mind->explanation();
  }
  return copy;
}

void Journal::hand_back(Run& run) {
  for (const Actor& actor : run.actors()) {
    if (auto* notes = rationale_of(run, actor)) *notes = std::make_shared<Rationale>(std::move(rationales[actor.id]));
    // The mind is not const, and never reads its explanation. Games have no need to write one.
    if (Mind* mind = mind_of(run, actor))
      const_cast<Explanation&>(mind->explanation()) = std::move(explanations[actor.id]);
  }
  explanations.clear();
  rationales.clear();
}

}  // namespace skulk::studio
