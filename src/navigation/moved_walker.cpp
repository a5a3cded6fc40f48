#include "navigation/moved_walker.h"

#include <algorithm>

namespace skulk {

void move_walker(const Ways& old, const Ways& ways, Vec3 shift, Walker& walker) {
  const Place end = walker.crossing ? ways.stand(old.mesh().position(walker.legs[walker.next].place) + shift) : Place{};
  walker.stop();
  walker.pose.position = walker.pose.position + shift;
  walker.leg_start = walker.leg_start + shift;
  walker.way_out = {};
  walker.feet = end;
  const std::vector<Link>& links = ways.world.level->links;
  if (Index& link = walker.passage.link; link != no_index) {
    const auto same = std::find(links.begin(), links.end(), old.world.level->links[link]);
    link = same == links.end() ? no_index : static_cast<Index>(same - links.begin());
  }
  if (!end.valid()) return;
  walker.legs.push_back({end, true});
  walker.crossing = true;
}

}  // namespace skulk
