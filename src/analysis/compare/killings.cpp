#include "analysis/compare/killings.h"

#include <map>
#include <set>
#include <string_view>

namespace skulk {
namespace {

struct MomentClues {
  std::set<std::string_view> killed;                        // Whom a `kill` names.
  std::map<std::string_view, double> points;                // Not yet accounted for, by agent.
  std::multimap<std::string_view, const KeptEvent*> blows;  // By victim.

  double points_of(std::string_view agent) const { return points.contains(agent) ? points.at(agent) : 0; }

  std::optional<Killing> killing_of(const std::string& victim) const {
    if (points_of(victim) < 0) return std::nullopt;
    const KeptEvent* last = nullptr;
    for (auto [blow, end] = blows.equal_range(victim); blow != end; ++blow) {
      last = blow->second;
      if (last->agent != victim && points_of(last->agent) > 0) return Killing{last->agent, last->item};
    }
    if (last != nullptr && points.empty()) return Killing{last->agent, last->item};
    if (last != nullptr && points_of(last->agent) < 0) return std::nullopt;  // By a team-mate.
    std::optional<Killing> scorer;
    for (const auto& [agent, left] : points) {
      if (left <= 0 || agent == victim) continue;
      if (scorer) return std::nullopt;
      scorer = Killing{std::string(agent), ""};
    }
    return scorer;
  }
};

}  // namespace

std::vector<Killing> killings_in(std::span<const KeptEvent> moment) {
  std::vector<Killing> killings;
  MomentClues clues;
  const auto credit = [&](const Killing& killing, const std::string& victim) {
    if (killing.killer.empty() || killing.killer == victim) return;
    killings.push_back(killing);
    if (clues.points_of(killing.killer) > 0) clues.points.at(killing.killer) -= 1;
  };
  for (const KeptEvent& event : moment) {
    if (event.event == "score") clues.points[event.agent] += event.value;
    if (event.event == "damage") clues.blows.emplace(event.other, &event);
  }
  for (const KeptEvent& event : moment) {
    if (event.event != "kill") continue;
    clues.killed.insert(event.other);
    credit({event.agent, event.item}, event.other);
  }
  for (const KeptEvent& event : moment) {
    // A `kill` that names no victim may be of any of them.
    if (event.event != "death" || clues.killed.contains(event.agent) || clues.killed.contains("")) continue;
    const auto killing = event.other.empty() ? clues.killing_of(event.agent) : Killing{event.other, event.item};
    if (killing) credit(*killing, event.agent);
  }
  return killings;
}

}  // namespace skulk
