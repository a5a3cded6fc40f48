#include "behaviour/sneak/beeline.h"
#include "behaviour/sneak/tactic.h"

namespace skulk {
namespace {

/// The first baseline of the thesis's section 7.4.2.
class ShortestTactic : public Tactic {
 public:
  explicit ShortestTactic(Prowl& prowl) : prowl_(prowl), beeline_(prowl) {}

  void think(double /*seconds*/) override {
    const Quest& quest = prowl_.quest;
    prowl_.note("shortest");
    prowl_.progress = {beeline_.follow(quest.place, quest.within) ? SneakState::advancing : SneakState::blocked};
    if (!quest.place.valid()) prowl_.progress = {SneakState::idle};
  }
  void transfer(Archive& archive) override { beeline_.transfer(archive); }

 private:
  Prowl& prowl_;
  Beeline beeline_;
};

struct ShortestGround : SneakGround {
  std::unique_ptr<Tactic> make_tactic(Prowl& prowl) const override { return std::make_unique<ShortestTactic>(prowl); }
};

}  // namespace

std::shared_ptr<const SneakGround> make_shortest_ground(Prowl& /*prowl*/) { return std::make_shared<ShortestGround>(); }

}  // namespace skulk
