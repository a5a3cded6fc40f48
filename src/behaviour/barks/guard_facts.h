#pragma once

#include <array>

#include "behaviour/barks/voice.h"
#include "behaviour/guard.h"

namespace skulk {

/// What facts need to be told of a guard's surroundings.
class Vicinity {
 public:
  virtual ~Vicinity() = default;
  /// `no_index` if it is in none.
  virtual Index room_of(Vec3 point) = 0;
  /// Of a place where a guard can stand.
  virtual Vec3 position_of(Place place) const = 0;
  /// How many other guards would hear it speak.
  virtual Index company_of(const Guard& guard) = 0;
};

/// The room that a guard's route ends in. It has none while it stands, or while what it is making for is in
/// another room, as when it steps aside.
Index goal_room(const Guard& guard, Vicinity& vicinity);

/// Skulk's own facts about one guard at one moment. They come from nothing but the guard and its cue, so that a line
/// tells only what its speaker knows. Each is found when it is first asked for.
class GuardFacts {
 public:
  GuardFacts(const Guard& guard, const Voice& voice, const Cue& cue, Vicinity& vicinity, double now)
      : guard_(guard), voice_(voice), cue_(cue), vicinity_(vicinity), now_(now) {}

  /// As `Condition::holds` takes it.
  double value(Fact fact);
  /// The room of a room fact, or `no_index` while the guard does not know it.
  Index room(Fact fact);
  /// Takes a value on trust, to ask what would be said if it were so.
  void suppose(Fact fact, double value) { values_[number_of(fact)] = value; }

 private:
  double find(Fact fact);
  Index find_room(Fact fact);
  const Lead* sighting() const;
  double route_metres() const;

  const Guard& guard_;
  const Voice& voice_;
  const Cue& cue_;
  Vicinity& vicinity_;
  double now_;
  std::array<std::optional<double>, known_facts.size()> values_{};
  std::array<std::optional<Index>, room_fact_count> rooms_{};
};

}  // namespace skulk
