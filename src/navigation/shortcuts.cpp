#include "navigation/shortcuts.h"

namespace skulk {

Shortcuts::Shortcuts(const Walkable& walkable) {
  for (const PlacedLink& link : walkable.links) {
    if (link.length >= distance(link.from.point, link.to.point)) continue;
    links_.push_back({link.from.point, link.to.point, link.length});
    if (!link.one_way) links_.push_back({link.to.point, link.from.point, link.length});
  }
  entrances_.reserve(links_.size());
}

std::span<const Shortcuts::Entrance> Shortcuts::towards(Vec2 goal) {
  double last_leg = infinity;  // From the entrance of whichever shortcut is taken last.
  for (const Shortcut& link : links_) last_leg = std::min(last_leg, link.length + distance(link.to, goal));
  entrances_.clear();
  for (const Shortcut& link : links_) {
    const double rest = link.length + std::min(distance(link.to, goal), last_leg);
    if (rest < distance(link.from, goal)) entrances_.push_back({link.from, rest});
  }
  return entrances_;
}

}  // namespace skulk
