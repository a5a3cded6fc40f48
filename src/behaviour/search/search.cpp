#include "behaviour/search/search.h"

#include <algorithm>

#include "behaviour/patrol/random_patrol.h"
#include "behaviour/search/field_search.h"
#include "behaviour/search/lookahead/lookahead_search.h"
#include "behaviour/site_defs.h"
#include "core/failure.h"
#include "geometry/locate.h"

namespace skulk {
namespace {

/// The baseline of section 5.4.1 walks just as that of patrols does, and believes nothing.
class RandomSearch : public Search {
 public:
  RandomSearch(Beat& beat, RandomPatrol& walk) : Search(beat), walk_(walk) {}

  void begin(Party /*party*/, const Lead& /*lead*/) override {}
  void observe(Party /*party*/, double /*seconds*/) override {}
  void direct(Party /*party*/, Guard& guard) override { walk_.direct(guard); }
  void belief(std::vector<Belief>& /*points*/) const override {}
  void transfer(Archive& /*archive*/, Party /*party*/) override {}

 private:
  RandomPatrol& walk_;
};

class RandomGround : public SearchGround {
 public:
  explicit RandomGround(Beat& beat) : beat_(beat), walk_(beat) {}
  std::unique_ptr<Search> make_search() override { return std::make_unique<RandomSearch>(beat_, walk_); }

 private:
  Beat& beat_;
  RandomPatrol walk_;
};

/// Sets out afresh for a point. If there is no way to it, the guard goes as near as it can.
void pursue(Beat& beat, Guard& guard, Vec3 point) {
  // Seconds between plans. Far off, a stale one does as well, and a new one costs more.
  constexpr double shortest_interval = 0.1;
  constexpr double longest_interval = 5;
  constexpr double retry_interval = 0.5;
  Walker& walker = guard.walker;
  const double gap = distance(walker.pose.position, point);
  guard.think_at = beat.now + std::clamp(gap / 100 * std::max(1.0, gap / 50), shortest_interval, longest_interval);
  if (!walker.idle() && walker.legs.back().place.point == beat.mesh().lattice.snap(plan(point))) return;
  walker.stop();
  if (beat.steering.add_path(walker, beat.stand(point))) return;
  guard.think_at = std::max(guard.think_at, beat.now + retry_interval);
  const auto within_reach = [&](Index triangle) { return beat.circuits.joined(walker.feet, {{}, triangle}); };
  const auto any = [](Place /*place*/) { return true; };
  beat.steering.add_path(walker, nearest_place(beat.mesh(), point, infinity, any, within_reach));
}

}  // namespace

void Search::chase(Party party, const Lead& lead) {
  for (Guard* guard : party) follow_lead(beat_, *guard, lead, has_in_the_open(beat_, *guard, lead));
}

bool has_in_the_open(const Beat& beat, const Guard& guard, const Lead& lead) {
  return sees_floor(beat.world, guard.eye, {.range = guard.cone.range}, lead.position);
}

void follow_lead(Beat& beat, Guard& guard, const Lead& lead, bool in_the_open) {
  constexpr double arms_length = 0.3;  // Metres between the two bodies at which it stops.
  Walker& walker = guard.walker;
  if (walker.crossing || !walker.feet.valid() || guard.deed.under_way()) return;
  if (in_the_open && distance(walker.pose.position, lead.position) <= 2 * beat.def.body.radius + arms_length) {
    walker.stop();
  } else if (beat.now >= guard.think_at && beat.team.budget.take(guard)) {
    pursue(beat, guard, lead.position);
  }
  walker.watching = in_the_open ? std::optional(plan(lead.position)) : std::nullopt;
}

Result<std::unique_ptr<SearchGround>> make_search_ground(Beat& beat) {
  switch (beat.def.search.method) {
    case SearchMethod::grid:
      return make_grid_ground(beat);
    case SearchMethod::roadmap:
      return make_roadmap_ground(beat);
    case SearchMethod::lookahead:
      return make_lookahead_ground(beat);
    default:
      return std::make_unique<RandomGround>(beat);
  }
}

Result<void> check(const SearchDef& def) {
  return check_limits(
             {{"search.method", static_cast<double>(def.method), 0, static_cast<double>(SearchMethod::lookahead)},
              {"search.intruder_speed", def.intruder_speed, 0.01, 1000},
              {"search.spread", static_cast<double>(def.spread), 0, static_cast<double>(Spread::diffuse)}})
      .and_then([&] { return check(def.grid, "search."); })
      .and_then([&] { return check(def.roadmap, "search."); });
}

void transfer(Archive& archive, SearchDef& def) {
  archive.choice(def.method, SearchMethod::lookahead);
  archive.field(def.intruder_speed);
  archive.choice(def.spread, Spread::diffuse);
  transfer(archive, def.grid);
  transfer(archive, def.roadmap);
}

}  // namespace skulk
