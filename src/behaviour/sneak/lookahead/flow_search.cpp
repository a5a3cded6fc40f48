#include "behaviour/sneak/lookahead/flow_search.h"

#include "geometry/line.h"

namespace skulk {

FlowSearch::FlowSearch(const Mesh& mesh, const Waypoints& waypoints, const Lists<Inlet>& inlets)
    : mesh_(mesh), waypoints_(waypoints), inlets_(inlets), visits_(waypoints.size(), {}) {}

void FlowSearch::begin(Index goal) {
  visits_.clear();
  queue_.clear();
  if (goal == no_index) return;
  visits_.write(goal) = {0, goal, goal};
  queue_.push(0, goal);
}

Index FlowSearch::take(std::span<const Gate> gates) {
  constexpr float longest_line = 12;  // Spacings. A longer one costs more to test, and bends the way no less.
  while (!queue_.empty() && visits_[queue_.top().index].settled) queue_.pop();
  if (queue_.empty()) return no_index;
  const Index node = queue_.pop().index;
  Visit& visit = visits_.write(node);
  visit.settled = true;
  if (visit.corner != visit.next && !in_line(mesh_, waypoints_.places[node], waypoints_.places[visit.corner])) {
    visit.distance = 1e30F;
    for (const Inlet& beside : inlets_[node]) {
      if (!beside.straight || !visits_[beside.from].settled) continue;
      const float metres = visits_[beside.from].distance + beside.length;
      if (metres < visit.distance) visit = {metres, beside.from, beside.from, true};
    }
  }
  const Index corner = between(node, visit.corner) < longest_line * waypoints_.spacing ? visit.corner : node;
  for (const Inlet& inlet : inlets_[node]) {
    if (visits_[inlet.from].settled) continue;
    if (inlet.door != no_index && !gates.empty() && gates[inlet.door] == Gate::barred) continue;
    const Index by = inlet.straight && visit.walks_on ? corner : node;
    const float metres = visits_[by].distance + (by == node ? inlet.length : between(by, inlet.from));
    if (metres >= visits_[inlet.from].distance) continue;
    visits_.write(inlet.from) = {metres, node, by, false, inlet.straight};
    queue_.push(metres, inlet.from);
  }
  return node;
}

}  // namespace skulk
