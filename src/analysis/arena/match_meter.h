#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "analysis/arena/tally.h"
#include "games/arena/arena.h"

namespace skulk {

/// Measures one match from what its characters did, whoever held the controls. It never asks a bot.
class MatchMeter {
 public:
  MatchMeter(World world, ArenaRules rules);

  /// Call with the start, and after each standard tick.
  void add(std::span<const Character> characters, std::span<const ArenaEvent> events);
  /// By seat. An occasion that the end of the match cut short is not counted.
  std::vector<ArenaTally> tallies() const;

 private:
  static constexpr int window = 100;  // Ticks of the past that are kept: 2 s.
  static constexpr int long_ago = -1'000'000;

  struct Footstep {
    Vec3 position;
    bool wanted = false;
  };
  struct Flight {
    int began = 0;
    Vec3 hunter;  // Where each was then.
    Vec3 quarry;
  };
  struct Ambush {
    int began = 0;
    bool faced = false;
    bool dodged = false;
  };
  /// A seat's dealings with one other, in the present lives of both.
  struct Dealings {
    int last_hit = long_ago;  // The tick at which it last hurt the other.
    int last_targeted = long_ago;
    std::optional<Flight> flight{};  // Of the other.
    std::optional<Ambush> ambush{};  // By the other.
  };
  struct Life {
    int ticks = 0;
    std::array<Footstep, window + 1> steps{};  // A ring.
    int wanted = 0;                            // Among the last `window`.
    int stuck_until = 0;                       // Its ticks up to this one have been counted, if they were stuck.
    int target = no_seat;                      // The latest that it had.
    std::array<Dealings, most_seats> with{};

    const Footstep& ago(int past) const { return steps[(ticks - 1 - past) % (window + 1)]; }
  };

  void note_event(const ArenaEvent& event);
  void end_life(int seat, int killer);
  void note_footstep(int seat);
  void note_target(int seat);
  void note_flight(int seat, int quarry);
  void note_ambush(int seat, int attacker);
  bool could_keep(int seat, int target) const;
  /// Degrees between the way that a body faces and the way to a point.
  double aside(const Pose& pose, Vec3 point) const;

  World world_;
  ArenaRules rules_;
  int tick_ = -1;
  std::vector<Character> before_;
  std::vector<Character> now_;
  std::vector<Life> lives_;
  std::vector<ArenaTally> tallies_;
};

}  // namespace skulk
