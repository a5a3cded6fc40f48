#include "analysis/narrator.h"

#include <algorithm>

#include "formats/event_words.h"

namespace skulk {
namespace {

std::string agent_name(const Moment& moment, AgentId agent) {
  if (agent.slot < moment.guard_ids.size() && moment.guard_ids[agent.slot] == agent)
    return "g" + std::to_string(agent.slot);
  if (moment.intruder && moment.intruder->id == agent) return "i0";
  const auto camera = std::find(moment.cameras.begin(), moment.cameras.end(), agent);
  return camera == moment.cameras.end() ? "" : "c" + std::to_string(camera - moment.cameras.begin());
}

/// One with no name is called by its kind and its number in the level's list.
template <typename Item>
std::string item_name(const std::vector<Item>& items, std::size_t number, const char* kind) {
  if (number >= items.size()) return "";
  return items[number].name.empty() ? kind + (" " + std::to_string(number)) : items[number].name;
}

}  // namespace

void Narrator::add_details(const Level& level, const Director& director, const Event& event, EventRow& row) {
  switch (event.kind) {
    case EventKind::state_changed:
      row.value = word_for(event.state, alert_words);
      break;
    case EventKind::action_started:
    case EventKind::action_ended:
      row.value = word_for(event.action, action_words);
      if (event.action == Action::open || event.action == Action::close)
        row.item = item_name(level.doors, event.item, "door");
      else if (event.action == Action::relight)
        row.item = item_name(level.lights, event.item, "light");
      else if (event.action == Action::raise_alarm || event.action == Action::inspect)
        row.item = item_name(level.markers, event.item, "marker");
      break;
    case EventKind::door_changed:
      // The door may have gone with the last world.
      if (const auto state = director.door(event.item)) row.value = word_for(*state, door_words);
      row.item = item_name(level.doors, event.item, "door");
      break;
    case EventKind::light_changed:
      if (const auto on = director.light(event.item)) row.value = *on ? "on" : "off";
      row.item = item_name(level.lights, event.item, "light");
      break;
    case EventKind::alarm_raised:
    case EventKind::locker_opened:
      row.item = item_name(level.markers, event.item, "marker");
      break;
    case EventKind::bark_started:
      for (const Bark& bark : director.barks()) {
        if (bark.speaker != event.agent) continue;
        row.item = bark.id;
        row.text = bark.text;
      }
      lines_[row.agent] = row.item;
      break;
    case EventKind::bark_ended:
      row.item = lines_[row.agent];
      break;
    default:
      break;
  }
}

std::span<const EventRow> Narrator::describe(const Moment& moment) {
  return describe(level_, moment.director, moment.events, [&](AgentId agent) { return agent_name(moment, agent); });
}

std::span<const EventRow> Narrator::describe(const Level& level, const Director& director,
                                             std::span<const Event> events,
                                             const std::function<std::string(AgentId)>& name_of) {
  rows_.clear();
  for (const Event& event : events) {
    EventRow row{event.kind, event.position, name_of(event.agent), name_of(event.other)};
    row.reason =
        event.trouble == Trouble::none ? word_for(event.reason, reason_words) : word_for(event.trouble, trouble_words);
    add_details(level, director, event, row);
    rows_.push_back(std::move(row));
  }
  return rows_;
}

}  // namespace skulk
