#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "analysis/compare/floor_tally.h"
#include "analysis/compare/up_evidence.h"
#include "skulk/error.h"

// The analysis of Yahyavi et al., of any two sets of traces.
namespace skulk {

inline constexpr double low_health_share = 0.3;  ///< Of full health.
inline constexpr double reaction_step = 0.5;     ///< Seconds since being hurt, in each bar of the chart.
inline constexpr std::size_t reaction_steps = 12;

/// The rows that count for one side. An empty list takes all.
struct SideDef {
  std::vector<std::string> paths;
  std::vector<std::string> roles{};  ///< In lower case.
  std::vector<std::string> agents{};
  std::optional<double> from{};  ///< Seconds into each round.
  std::optional<double> to{};    ///< The first time that is left out.

  bool filtered() const { return !roles.empty() || !agents.empty() || from || to; }
};

struct ComparisonDef {
  std::array<SideDef, 2> sides;
  double cell = 2;  ///< Metres.
  std::optional<UpChoice> up{};
  std::optional<double> full_health{};  ///< By default, what most lives of a file have started with.
};

/// A count, and the time alive in those files that record such things at all.
struct PlayRate {
  double count = 0;
  double seconds = 0;
};

struct WeaponUse {
  double shots = 0;
  double judged_shots = 0;  ///< In files that record damage.
  double hits = 0;          ///< Moments at which it hurt another.
  double kills = 0;
  double metres = 0;  ///< Summed over `ranged` blows.
  double ranged = 0;
};

/// Seconds of moving towards the attacker, away, and in all.
struct ReactionTime {
  double approach = 0;
  double retreat = 0;
  double seconds = 0;
};

struct PlaySide {
  FloorTally floor;
  double seconds = 0;  ///< Alive.
  double rows = 0;
  double agents = 0;      ///< Those of different files are different.
  PlayRate low_health{};  ///< It counts seconds.
  PlayRate kills{};
  PlayRate deaths{};
  PlayRate pickups{};
  PlayRate hits{};
  double deaths_beside_kills = 0;  ///< In files that record both.
  std::set<double> full_healths{};
  std::map<std::string, WeaponUse, std::less<>> weapons{};
  std::map<std::string, double, std::less<>> items{};
  std::array<ReactionTime, reaction_steps> reactions{};
  std::vector<Vec3> places{};  ///< A few of its positions.
};

struct Comparison {
  ComparisonDef def;
  std::array<PlaySide, 2> sides;
  UpChoice up{};
  std::vector<std::string> warnings{};
  /// By PlayMap, and then by side.
  std::array<std::array<SquareSums, 2>, play_map_names.size()> maps{};
};

/// Reads each file once. `progress` is given the share that is done.
Result<Comparison> compare_traces(const ComparisonDef& def, const std::function<void(double)>& progress);

}  // namespace skulk
