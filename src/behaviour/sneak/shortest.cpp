#include "behaviour/sneak/tactic.h"

namespace skulk {
namespace {

class ShortestTactic : public Tactic {
 public:
  explicit ShortestTactic(Prowl& prowl) : prowl_(prowl) {}

  void think(double /*seconds*/) override {
    const Place goal = prowl_.quest.place;
    const Walker& walker = prowl_.walker;
    if (!goal.valid()) {
      prowl_.halt();
      prowl_.progress = {SneakState::idle};
    } else if (!walker.crossing && (walker.idle() || walker.legs.back().place.point != goal.point)) {
      prowl_.progress = {prowl_.head_for(goal) ? SneakState::advancing : SneakState::blocked};
    }
  }
  void transfer(Archive& /*archive*/) override {}

 private:
  Prowl& prowl_;
};

struct ShortestGround : SneakGround {
  std::unique_ptr<Tactic> make_tactic(Prowl& prowl) const override { return std::make_unique<ShortestTactic>(prowl); }
};

}  // namespace

std::shared_ptr<const SneakGround> make_shortest_ground(Prowl& /*prowl*/) { return std::make_shared<ShortestGround>(); }

}  // namespace skulk
