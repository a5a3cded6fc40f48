#include "behaviour/sneak/prowl.h"

#include <cmath>

namespace skulk {
namespace {

constexpr double same_spot = 1e-3;  // Metres.

void transfer_quest(Archive& archive, const Mesh& mesh, Quest& quest) {
  transfer(archive, mesh, quest.place);
  archive.fields(quest.within, quest.due, quest.stays, quest.haste);
  archive.optional(quest.keep_off, [&](Lane& lane) {
    transfer_position(archive, lane.from);
    transfer_position(archive, lane.to);
    archive.field(lane.half_width);
    archive.require(lane.half_width >= 0 && lane.half_width <= 1000);
  });
  archive.choice(quest.stance, Stance::crouching);
  archive.require(quest.within >= 0 && quest.within <= 1000 && std::abs(quest.due) <= 1e13 && quest.haste > 0 &&
                  quest.haste <= 1);
}

void transfer_work(Archive& archive, const Level& level, Handiwork& work) {
  archive.choice(work.action, Action::take);
  archive.fields(work.item, work.ends_at, work.stood);
  archive.require(!work.under_way() || (work.action == Action::open && work.item < level.doors.size()) ||
                  (work.action == Action::take && work.item < level.markers.size()));
}

}  // namespace

Prowl::Prowl(const WorldData& world, const std::shared_ptr<const Walkable>& walkable, const SneakDef& def)
    : Ways(world, walkable, walkable, def.body), def(def), surroundings(world, doors, def.senses), random(def.seed) {
  constexpr std::size_t usual_bends = 512;
  bends_.reserve(usual_bends);
  walker.legs.reserve(usual_bends);
  walker.keys = Keyring(def.keys);
}

std::span<const Bend> Prowl::way_between(Place from, Place to) {
  bends_.clear();
  if (from.valid() && to.valid()) door_router.extend_one_way(from, to, walker.keys, bends_);
  return bends_;
}

double Prowl::metres_between(Place from, Place to) {
  const std::span<const Bend> way = way_between(from, to);
  return way.empty() ? infinity : path_length(mesh(), from, way);
}

bool Prowl::head_for(Place place) {
  if (walker.crossing) return false;
  const std::span<const Bend> way = way_between(walker.feet, steering.end_for(walker, place));
  if (!way.empty()) take_route(way);
  return !way.empty();
}

void Prowl::take_route(std::span<const Bend> way) {
  // A route may be given afresh at every tick, and must not lead back to a bend or a link's start that it has reached.
  const auto reached = [&] {
    if (way.size() < 2 || way[0].by_link) return false;
    return squared(way[0].place.point - walker.feet.point) < squared(same_spot) ||
           (walker.at_link() && way[1].by_link && way[0].place.point == plan(walker.leg_start));
  };
  Vec3 start = mesh().position(walker.feet);
  for (; reached(); way = way.subspan(1))
    if (way[1].by_link) start = mesh().position(way[0].place);
  walker.stop();
  walker.leg_start = start;
  for (const Bend& bend : way) walker.legs.push_back({bend.place, bend.by_link});
}

void Prowl::halt() {
  if (!walker.crossing) walker.stop();
}

void Prowl::transfer(Archive& archive) {
  archive.fields(now, random.state, progress.risk);
  archive.choice(progress.state, SneakState::blocked);
  archive.choice(stance, Stance::crouching);
  archive.require(now >= 0 && now <= 1e12);
  doors.transfer(archive);
  surroundings.lighting.transfer(archive);
  surroundings.clouds.transfer(archive);
  skulk::transfer(archive, mesh(), walker);
  archive.require(within_reach(walker.pose.position) && within_reach(walker.leg_start) &&
                  std::abs(walker.pose.heading) <= 180 &&
                  (walker.passage.link == no_index || walker.passage.link < world.links.size()));
  transfer_rivals(archive, rivals, longest_view(def), now);
  transfer_quest(archive, mesh(), quest);
  transfer_work(archive, *world.level, work);
}

}  // namespace skulk
