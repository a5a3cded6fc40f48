#include "behaviour/patrol/surveyor.h"

#include "core/prefetch.h"

namespace skulk {

void Surveyor::look(const Beat& beat, const PointSites& sites, Lane& lane) {
  for (std::size_t turn = 0; turn < lane.guards.size(); ++turn) {
    const Index number = lane.guards[turn];
    GazeTrail* trail = nullptr;
    if (!trails_.empty()) {  // Each stage reads what the one before has fetched.
      const auto ahead = [&](std::size_t turns) { return lane.guards[std::min(turn + turns, lane.guards.size() - 1)]; };
      prefetch(&trails_[ahead(4)]);
      prefetch(&beat.guards[ahead(4)].eye);
      prefetch(&beat.guards[ahead(4)].cone);
      lane.gaze.fetch_triangles(trails_[ahead(2)]);
      lane.gaze.fetch_points(trails_[ahead(1)], sites);
      trail = &trails_[number];
    }
    lane.gaze.leave_trail(trail);
    lane.gaze.aim(beat.guards[number].eye, beat.guards[number].cone);
    lane.gaze.each_seen(sites, [&](Index block, SiteMask seen) { lane.seen.emplace_back(block, seen); });
  }
}

void Surveyor::survey(const Beat& beat, Watch& watch, double interval) {
  constexpr std::size_t usual_blocks = 6;  // In one view.
  constexpr std::size_t spare_blocks = 256;
  Lanes& lanes = beat.team.lanes;
  while (lanes_.size() < lanes.size()) lanes_.push_back(std::make_unique<Lane>(beat.world));
  trails_.resize(beat.guards.size() < prefetching_team ? 0 : beat.guards.size());
  lanes.run([&](Index number) {
    Lane& lane = *lanes_[number];
    const std::size_t most = beat.guards.capacity() / lanes.size() + 1;
    lane.guards.clear();
    lane.guards.reserve(most);
    lane.seen.clear();
    lane.seen.reserve(usual_blocks * most + spare_blocks);
    for (auto [guard, end] = lanes.share(number, beat.guards.size()); guard < end; ++guard)
      if (beat.team.surveys[guard] != 0) lane.guards.push_back(guard);
    look(beat, watch.sites(), lane);
  });
  const bool gathered = watch.begin_tick(beat.now, lanes.size(), interval);
  lanes.run([&](Index part) {
    for (const auto& lane : std::span(lanes_).first(lanes.size())) watch.add_seen(part, lane->seen);
    if (gathered) watch.end_part(part);
  });
  watch.join_parts();
}

}  // namespace skulk
