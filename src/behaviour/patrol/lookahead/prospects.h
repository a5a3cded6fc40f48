#pragma once

#include <array>
#include <vector>

#include "behaviour/patrol/lookahead/view_table.h"
#include "knowledge/watch.h"

namespace skulk {

/// The field as one guard's plan sees it: what each cell is worth, given its age, the guard's zone and hunches, and
/// what team-mates mean to see. Blocks are worked out only as the plan comes near them.
class Prospects {
 public:
  static constexpr Index most_slots = 64;  ///< Blocks in one plan. Slot 0 is for all the others, and is worthless.
  using Seen = std::array<SiteMask, most_slots>;

  Prospects(const Beat& beat, const ViewTable& table, const Watch& watch);

  static constexpr double errand_reach = 7;      ///< Ranges. Nothing farther bears on a plan.
  static constexpr std::size_t most_mates = 16;  ///< That a plan heeds: the nearest.
  /// Whether a guard's plan may heed another's. That of another squad may be in the making on another thread.
  static bool is_mate(const Guard& guard, const Guard& other) {
    return &other != &guard && other.patrols() && (!other.planning || other.squad == guard.squad);
  }
  /// What a cell of that many seconds is worth. Growing with the square makes the mean age least.
  static float worth(float age);

  void begin(const Guard& guard);
  /// Call before using any view of the waypoint.
  void prepare(Index waypoint) {
    if (!prepared_.has(waypoint)) prepare_blocks(waypoint);
  }
  Index slot(Index block);

  void weigh(Index waypoint, const Seen& seen, float wear_cost, Glances& glances) const {
    const auto outlooks = table_.outlooks[waypoint];
    sum_gains_(outlooks.data(), outlooks.data() + outlooks.size(),
               {table_.stencils.data(), slots_.data(), prospects_.data(), seen.data(), wear_cost}, glances);
  }
  void add_view(Index view, Seen& seen) const {
    table_.each_part(view, [&](Index block, SiteMask mask) { seen[slots_[block]] |= mask; });
  }

  /// The cells that a team-mate plans to see.
  SiteMask claimed(Index block) const { return claims_[block].soon | claims_[block].later; }
  /// Whether a team-mate will be at or next to the waypoint at about that many seconds from now.
  bool crowded(Index waypoint, float seconds) const {
    const Company& company = company_[waypoint];
    return seconds >= company.from && seconds <= company.until;
  }

 private:
  struct Claim {
    SiteMask soon = 0;
    SiteMask later = 0;
  };
  struct Company {
    float from = 1e9F;
    float until = 0;
  };

  void note_mate(const Guard& mate);
  void note_company(Index waypoint, float from, float until);
  void prepare_blocks(Index waypoint);
  float hunch(Index block) const;
  Prospect assess(Index block) const;

  const Beat& beat_;
  const ViewTable& table_;
  const Watch& watch_;
  decltype(&sum_gains_baseline) sum_gains_ = sum_gains_baseline;
  const Guard* guard_ = nullptr;
  float fair_attention_ = 0;         // Seconds.
  Scratch<Claim> claims_;            // By block.
  Scratch<Company> company_;         // By waypoint.
  Scratch<Index> prepared_;          // By waypoint: how many blocks it has.
  std::vector<std::uint8_t> slots_;  // By block.
  std::vector<Index> loaded_;        // The blocks that have a slot.
  std::vector<Neighbours::Found> mates_;
  std::array<Prospect, most_slots> prospects_{};
};

}  // namespace skulk
