#pragma once

#include <functional>

#include "analysis/patrol_record.h"
#include "support/levels.h"

namespace skulk::testing {

/// A game whose bodies do as they intend, until a test moves them.
struct Host {
  Host(const World& world, const DirectorDef& def) : director(must(Director::create(world, def))) {}
  /// Continues from a snapshot of another.
  Host(const World& world, const Host& saved);

  AgentId add(Vec3 position, const Orders& orders = {});
  void step();
  /// Calls `each` after every tick.
  void run(double seconds, const std::function<void()>& each = {});
  int count(EventKind kind) const;

  Director director;
  double tick = 0.02;
  std::vector<AgentId> agents;
  std::vector<Pose> poses;
  std::vector<Event> events;  ///< All so far.
};

/// One of the levels that Skulk ships.
Level shipped_level(const std::string& name);
/// Measures rounds with the standard range.
PatrolRecord patrol(const World& world, RoundDef def, int rounds = 1);

/// A suite that runs for each patrol method.
class EachMethod : public ::testing::TestWithParam<PatrolMethod> {
 protected:
  static DirectorDef def(double range = 4) { return {.body = {.view_range = range}, .patrol = {.method = GetParam()}}; }
};

inline auto all_methods() {
  return ::testing::Values(PatrolMethod::random, PatrolMethod::grid, PatrolMethod::roadmap, PatrolMethod::vismesh,
                           PatrolMethod::hybrid, PatrolMethod::lookahead);
}
inline std::string method_name(const ::testing::TestParamInfo<PatrolMethod>& info) {
  return std::string(name_of(info.param));
}

}  // namespace skulk::testing
