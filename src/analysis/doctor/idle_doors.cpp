#include <algorithm>

#include "analysis/doctor/examination.h"
#include "core/failure.h"
#include "geometry/clearance.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "world/doorways.h"

namespace skulk {
namespace {

/// A door that does not do what doors are for.
struct IdleDoor {
  Index door = 0;
  bool on_floor = false;
  std::optional<Vec2> free_post{};  // One that the body can walk round. With none, there is no way through the door.
};

class DoorTrial {
 public:
  explicit DoorTrial(const Examination& examined)
      : floor_(*examined.data.floor), leaves_(examined.data), radius_(std::max(examined.body.radius, 0.05)) {}

  const Leaves& leaves() const { return leaves_; }
  /// Metres either side of a door that must be floor.
  double depth() const { return radius_; }

  std::optional<IdleDoor> fault(Index door) {
    constexpr int samples = 16;
    const Leaf& leaf = leaves_[door];
    const Vec2 through = left_of(unit(leaf.to - leaf.from)) * depth();
    IdleDoor idle{door};
    bool passable = false;
    for (int sample = 0; sample < samples && !passable; ++sample) {
      const Place place = floor_at(between(leaf.from, leaf.to, (sample + 0.5) / samples), leaf.bottom);
      if (!place.valid()) continue;
      idle.on_floor = true;
      passable = go_straight(floor_, place, place.point + through).valid() &&
                 go_straight(floor_, place, place.point - through).valid();
    }
    if (!passable) return idle;
    for (const Vec2 post : {leaf.from, leaf.to}) {
      idle.free_post = post;
      if (has_room_beside(door, post)) return idle;
    }
    return std::nullopt;
  }

 private:
  /// The floor right under a door's foot, or a little over it.
  Place floor_at(Vec2 point, double foot) const {
    if (floor_.uneven()) return locate(floor_, point, foot);
    return snap(floor_, raised(point, foot + 0.25), 0, snap_distance);
  }

  /// Whether the body fits between a post and every wall and other door. A post that is beyond a wall has no room.
  bool has_room_beside(Index door, Vec2 post) {
    const Leaf& leaf = leaves_[door];
    const double wanted = 2 * radius_ + Doorways::overhang;
    const Place place = floor_at(post, leaf.bottom);
    if (!place.valid() || !go_straight(floor_, place, plan(leaf.middle())).valid()) return false;
    bool room = find_clearance(floor_, place, wanted, pending_).distance >= wanted;
    leaves_.each_near(box_around(post, wanted), [&](Index other) {
      const Leaf& near = leaves_[other];
      if (other != door && near.level_with(leaf.bottom, leaf.top - leaf.bottom) && near.gap(post) < wanted)
        room = false;
    });
    return room;
  }

  const Mesh& floor_;
  Leaves leaves_;
  double radius_;
  std::vector<Beam> pending_;
};

}  // namespace

void examine_doors(const Examination& examined, Diagnosis& diagnosis) {
  DoorTrial trial(examined);
  std::vector<IdleDoor> idle;
  for (Index door = 0; door < trial.leaves().size(); ++door)
    if (const auto fault = trial.fault(door)) idle.push_back(*fault);
  diagnosis.shorten(FindingKind::door, idle);
  std::vector<Vec3> middles;
  middles.reserve(idle.size());
  for (const IdleDoor& fault : idle) middles.push_back(trial.leaves()[fault.door].middle());
  const std::vector<std::string> walls = examined.objects.enclosing(middles);
  const auto beside = examined.data.flat() ? examined.objects.bordering(middles, trial.depth())
                                           : std::vector<Index>(idle.size(), no_index);
  for (std::size_t index = 0; index < idle.size(); ++index) {
    const IdleDoor& fault = idle[index];
    const Door& door = examined.level.doors[fault.door];
    Finding finding{.kind = FindingKind::door,
                    .message = examined.objects.door(fault.door) + " at " + examined.shown(middles[index]),
                    .position = between(door.from, door.to, 0.5),
                    .sources = {examined.objects.door(fault.door)},
                    .span = Segment{door.from, door.to}};
    if (fault.free_post) {
      finding.message += " blocks no way: the body can walk round its post at " +
                         examined.shown(raised(*fault.free_post, middles[index].z));
    } else if (!walls[index].empty()) {
      finding.message += " is inside " + walls[index] + ", which has no opening for it";
      finding.sources.push_back(walls[index]);
    } else if (!fault.on_floor) {
      finding.message += " is off the floor";
    } else if (beside[index] == no_index) {
      finding.message += " blocks no way: it has floor on one side only";
    } else {
      finding.sources.push_back(examined.objects.name(beside[index]));
      finding.message += " blocks no way: it lies along the edge of " + finding.sources.back();
    }
    diagnosis.findings.push_back(std::move(finding));
  }
}

}  // namespace skulk
