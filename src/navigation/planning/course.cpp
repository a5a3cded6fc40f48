#include "navigation/planning/course.h"

namespace skulk::planning {

void follow_bends(Place start, std::span<const Bend> bends, Course& course) {
  course.start = start;
  course.moves.clear();
  Place last = start;
  for (const Bend& bend : bends) {
    if (bend.by_link)
      course.moves.push_back({bend.place, Ability::link, bend.entrance});
    else if (bend.place.point != last.point)
      course.moves.push_back({bend.place});
    last = bend.place;
  }
}

}  // namespace skulk::planning
