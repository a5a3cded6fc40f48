#include <optional>

#include "behaviour/sneak/beeline.h"
#include "behaviour/sneak/roadmap/road_distances.h"
#include "behaviour/sneak/roadmap/roads_ground.h"

namespace skulk {
namespace {

constexpr double shortest_rest = 5;  // Seconds.
constexpr double longest_rest = 20;
constexpr double at_spot = 0.01;  // Metres.

/// The "simple" baseline of the thesis's section 7.4.2. It takes no notice of its goal.
class TimidTactic : public Tactic {
 public:
  TimidTactic(Prowl& prowl, const SneakRoads& roads)
      : prowl_(prowl), roads_(roads), finder_(prowl, roads.nodes), from_guards_(roads), beeline_(prowl) {}

  void think(double /*seconds*/) override {
    if (leave_at_ && prowl_.now >= *leave_at_ && !prowl_.walker.crossing) {
      spot_ = farthest_spot();
      leave_at_.reset();
    }
    beeline_.follow(spot_ == no_index ? Place{} : roads_.spots[spot_].place, at_spot);
    if (!leave_at_ && prowl_.walker.idle()) {
      spot_ = no_index;
      leave_at_ = prowl_.now + prowl_.random.between(shortest_rest, longest_rest);
    }
    const SneakState resting = prowl_.quest.place.valid() ? SneakState::waiting : SneakState::idle;
    prowl_.progress = {leave_at_ ? resting : SneakState::evading};
  }

  void transfer(Archive& archive) override {
    beeline_.transfer(archive);
    archive.optional_index(spot_, count_of(roads_.spots));
    archive.field(leave_at_);
  }

 private:
  /// Of those that it can get to and back from, the one whose nearest guard is farthest. None if no guard can get to
  /// any of them.
  Index farthest_spot() {
    from_guards_.start_from_guards(prowl_, finder_);
    Index best = no_index;
    double farthest = -1;
    bool threatened = false;
    std::vector<Contender> all;  // Only if it is asked.
    Index winner = no_index;
    for (Index number = 0; number < roads_.spots.size(); ++number) {
      if (!prowl_.chambers.joined(prowl_.walker.feet, roads_.spots[number].place, prowl_.walker.keys)) continue;
      const double metres = from_guards_.at_spot(number);
      threatened = threatened || metres < infinity;
      if (prowl_.rationale) all.push_back({roads_.spots[number].eye.feet, metres});
      if (metres <= farthest) continue;
      winner = count_of(all) - 1;
      farthest = metres;
      best = number;
    }
    if (Shortlist* noted = threatened ? prowl_.note("far_spot") : nullptr)
      noted->fill(all, winner, 1, [](Index /*number*/, Contender& contender) {
        contender.terms = {{"remoteness", contender.score, contender.score, "m"}};
      });
    return threatened ? best : no_index;
  }

  Prowl& prowl_;
  const SneakRoads& roads_;
  NodeFinder finder_;
  RoadDistances from_guards_;
  Beeline beeline_;
  Index spot_ = no_index;           // That it is on its way to.
  std::optional<double> leave_at_;  // The sneaker's seconds, while it rests.
};

}  // namespace

std::shared_ptr<const SneakGround> make_timid_ground(Prowl& prowl) {
  return std::make_shared<RoadsGround<TimidTactic>>(prowl);
}

}  // namespace skulk
