#include "navigation/walker.h"

namespace skulk {

void transfer(Archive& archive, const Mesh& mesh, Place& place) {
  archive.field(place.point);
  archive.optional_index(place.triangle, mesh.triangle_count());
  archive.require(!place.valid() ||
                  (mesh.holds(place.triangle, place.point) && mesh.lattice.snap(place.point) == place.point));
}

void transfer(Archive& archive, const Mesh& mesh, Walker& walker) {
  archive.fields(walker.pose.position, walker.pose.heading, walker.leg_start, walker.crossing, walker.link_left);
  transfer(archive, mesh, walker.feet);
  transfer(archive, mesh, walker.way_out);
  archive.fields(walker.facing, walker.watching, walker.haste, walker.shuts_from);
  archive.fields(walker.passage.apex, walker.passage.link, walker.passage.teleports, walker.passage.seconds);
  walker.keys.transfer(archive);
  archive.require(walker.haste > 0 && walker.haste <= 100);
  archive.choice(walker.stance, Stance::crouching);
  archive.list(walker.legs, [&](Leg& leg) {
    transfer(archive, mesh, leg.place);
    archive.fields(leg.look, leg.by_link, leg.tag);
    archive.require(leg.place.valid());
  });
  archive.index(walker.next, count_of(walker.legs) + 1);
  archive.require(!walker.crossing || (!walker.idle() && walker.feet.valid()));
}

}  // namespace skulk
