#include "engine/run/happenings.h"

#include <algorithm>
#include <utility>

#include "formats/event_words.h"
#include "skulk/director.h"

namespace skulk::studio {
namespace {

std::string name_of_agent(std::span<const Actor> actors, AgentId agent) {
  for (const Actor& actor : actors)
    if (actor.agent == agent && agent != AgentId{}) return actor.name;
  return "somebody";
}

/// What follows the agent's name. It is empty for what goes on all the time.
std::string deed_words(std::span<const Actor> actors, const Event& event) {
  const std::string other = name_of_agent(actors, event.other);
  switch (event.kind) {
    case EventKind::state_changed:
      return "is " + std::string(word_for(event.state, alert_words));
    case EventKind::spotted:
      return "spotted " + other;
    case EventKind::lost:
      return "lost sight of " + other;
    case EventKind::caught:
      return "caught " + other;
    case EventKind::heard:
      return "heard a noise";
    case EventKind::found:
      return event.other == AgentId{} ? "found evidence" : "found " + other + " unconscious";
    case EventKind::told:
      return event.other == AgentId{} ? "was told of an intruder" : "was told by " + other;
    case EventKind::missed:
      return "missed " + other;
    case EventKind::alarm_raised:
      return "raised the alarm";
    case EventKind::locker_opened:
      return "opened a locker";
    case EventKind::blocked:
      return "found no way to its goal";
    default:
      return "";
  }
}

bool deserves_mark(const Event& event) {
  if (event.kind == EventKind::state_changed)
    return event.state == AlertState::investigating || event.state == AlertState::searching ||
           event.state == AlertState::unconscious;
  return event.kind == EventKind::spotted || event.kind == EventKind::caught || event.kind == EventKind::found ||
         event.kind == EventKind::missed || event.kind == EventKind::alarm_raised;
}

}  // namespace

double time_of(Run& run, int tick) { return run.director() ? run.director()->time() : tick * run.tick_seconds(); }

const Actor* find_actor(std::span<const Actor> actors, int id) {
  const auto found = std::find_if(actors.begin(), actors.end(), [&](const Actor& actor) { return actor.id == id; });
  return found == actors.end() ? nullptr : &*found;
}

std::vector<DatedHappening> happenings_of(Run& run, int tick) {
  const double time = time_of(run, tick);
  std::vector<DatedHappening> all;
  if (const Director* director = run.director(); director != nullptr && !director->events().empty()) {
    const std::vector<Actor> actors = run.actors();
    for (const Event& event : director->events()) {
      const bool nobody = event.agent == AgentId{};
      std::string words = deed_words(actors, event);
      if (!words.empty()) words.insert(0, (nobody ? "The game" : name_of_agent(actors, event.agent)) + " ");
      all.push_back({tick,
                     time,
                     {std::string(word_for(event.kind, event_words)),
                      nobody ? no_actor : static_cast<int>(event.agent.slot), event.position, std::move(words)},
                     deserves_mark(event)});
    }
  }
  for (Happening& own : run.happenings()) {
    const bool marked = !own.text.empty();
    all.push_back({tick, time, std::move(own), marked});
  }
  return all;
}

JsonText happening_text(const DatedHappening& happening) {
  return JsonText::object()
      .set("tick", JsonText::number(happening.tick))
      .set("time", JsonText::rounded(happening.time, 3))
      .set("kind", JsonText::string(happening.what.kind))
      .set("actor", JsonText::number(happening.what.actor))
      .set("position", JsonText::point(happening.what.position))
      .set("text", JsonText::string(happening.what.text));
}

}  // namespace skulk::studio
