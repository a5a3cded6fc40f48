#include "behaviour/patrol/surveyor.h"

namespace skulk {

void Surveyor::survey(const Beat& beat, Watch& watch) {
  constexpr std::size_t usual_blocks = 8;  // In one view.
  constexpr std::size_t spare_blocks = 256;
  Lanes& lanes = beat.team.lanes;
  while (lanes_.size() < lanes.size()) lanes_.push_back(std::make_unique<Lane>(beat.world));
  lanes.run([&](Index number) {
    Lane& lane = *lanes_[number];
    const auto [first, end] = lanes.share(number, beat.guards.size());
    lane.seen.clear();
    lane.seen.reserve(usual_blocks * beat.guards.capacity() / lanes.size() + spare_blocks);
    for (const Guard& guard : std::span(beat.guards).subspan(first, end - first)) {
      if (!guard.eye.open || !guard.surveys) continue;
      lane.gaze.aim(guard.eye, guard.cone);
      lane.gaze.each_seen(watch.sites(), [&](Index block, SiteMask seen) { lane.seen.emplace_back(block, seen); });
    }
  });
  watch.begin_tick(beat.now, lanes.size());
  lanes.run([&](Index part) {
    for (const auto& lane : std::span(lanes_).first(lanes.size())) watch.add_seen(part, lane->seen);
    watch.end_part(part);
  });
  watch.join_parts();
}

}  // namespace skulk
