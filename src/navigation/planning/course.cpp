#include "navigation/planning/course.h"

namespace skulk::planning {
namespace {

/// The node at which the shortest link from one place to another is entered.
Index entrance(const Walkable& walkable, Place from, Place to) {
  const auto is_at = [&](Index node, Place place) {
    return walkable.place_of(node).point == place.point && walkable.place_of(node).triangle == place.triangle;
  };
  Index best = no_index;
  for (const Index node : walkable.link_ends[from.triangle]) {
    if (walkable.across(node) == no_index || !is_at(node, from) || !is_at(walkable.across(node), to)) continue;
    if (best == no_index || walkable.link_at(node).length < walkable.link_at(best).length) best = node;
  }
  return best;
}

}  // namespace

void follow_bends(const Walkable& walkable, Place start, std::span<const Bend> bends, Course& course) {
  course.start = start;
  course.moves.clear();
  Place last = start;
  for (const Bend& bend : bends) {
    if (bend.by_link)
      course.moves.push_back({bend.place, Ability::link, entrance(walkable, last, bend.place)});
    else if (bend.place.point != last.point)
      course.moves.push_back({bend.place});
    last = bend.place;
  }
}

}  // namespace skulk::planning
