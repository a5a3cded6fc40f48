#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "behaviour/rationale.h"
#include "core/random.h"
#include "core/sparse_bits.h"
#include "knowledge/lead.h"
#include "navigation/following/mover.h"
#include "navigation/walker.h"
#include "skulk/alerts.h"
#include "world/eye.h"
#include "world/point_sites.h"

namespace skulk {

/// A stop of a designer's route, where the body can stand.
struct PlacedStop {
  Place place;
  double wait = 0;
  std::optional<double> heading{};
};

/// A site that a guard has set out to see.
struct Errand {
  Index site = no_index;  ///< In the method's own numbering; `no_index` when there is no errand.
  Vec3 point;

  bool active() const { return site != no_index; }
};

/// What a zone means for each kind of site. All empty without one.
struct ZoneSites {
  SparseBits holds_waypoint;
  std::vector<Index> waypoints;
  std::optional<SparseBits> sites;  ///< The method's point sites, if it has any.

  bool has_waypoint(Index waypoint) const { return holds_waypoint.empty() || holds_waypoint.has(waypoint); }
  SiteMask mask(Index block) const { return sites ? sites->word(block) : ~SiteMask{0}; }
  bool has_site(Index site) const { return (mask(site / block_size) >> site % block_size & 1U) != 0; }
};

/// An action that a guard has asked of the host. It stands still meanwhile.
struct Deed {
  enum class Outcome { none, under_way, done, failed };

  Action action = Action::none;
  Index item = 0;  ///< As in Intent.
  Vec3 target;
  double ends_at = 0;  ///< When it is done, unless the host says so sooner.
  Outcome outcome = Outcome::none;
  Duty duty = Duty::patrol;  ///< That it was begun for.
  Vec3 stood{};              ///< Where the guard was then.

  bool under_way() const { return outcome == Outcome::under_way; }
};

/// All that is known of one guard. Positions are the world's own, and times are the director's seconds.
struct Guard {
  AgentId id;
  Walker walker;
  Eye eye;
  Cone cone;
  Intent intent;
  bool on_link = false;     ///< The last link event about it was a start.
  bool giving_way = false;  ///< At the last tick.
  Manners manners;
  double held = 0;  ///< Seconds for which others have kept it near `held_at`.
  Vec3 held_at;
  Random random;

  Orders orders;  ///< As they were given, in the level's coordinates. The zone and the stops follow from them.
  Zone zone;
  ZoneSites zone_sites;
  double move_on_at = 0;          ///< When it next looks for a far part of its zone.
  std::vector<PlacedStop> stops;  ///< One for a post.
  Index stop = no_index;          ///< The one that it is at or on its way to.
  bool at_stop = false;

  Index squad = 0;
  bool radio = true;
  bool sentry = false;
  AlertState state = AlertState::calm;
  Reason reason = Reason::none;  ///< For its state.
  double state_since = 0;
  std::optional<Lead> lead;    ///< What it is acting on, or last acted on.
  bool sees_intruder = false;  ///< With its own eyes, in this tick.
  Duty duty = Duty::patrol;    ///< It tells who plans for the guard.
  Vec3 goal;  ///< What it stares at, or where it goes to investigate, open, raise, look for, wake or obey.
  Deed deed;

  // These, and its legs' tags, are in the numbering of whoever plans for its duty.
  Errand errand;
  std::vector<Index> claims;  ///< What it plans to pass, for its team-mates to see. Method's own numbering.
  double think_at = 0;        ///< It makes no new plan before this.
  double planned_gain = 0;    ///< Lookahead: what its last plan expected to see per second.
  Index sweeping = no_index;  ///< Hybrid: the dead end that it is searching.

  std::optional<double> waits_since;     ///< When the budget first refused it the plan that it wants.
  std::shared_ptr<Rationale> rationale;  ///< Null unless somebody asks why it does what it does.

  // For one tick.
  bool has_turn = false;     ///< The budget holds a plan for it.
  bool far = false;          ///< It is calm and far from all players.
  bool planning = false;     ///< In some lane, so that other squads may not read its plan.
  std::optional<Vec3> wish;  ///< The move that it would make if it were alone, if that is known before it is steered.

  bool at_work() const { return deed.under_way() && !walker.crossing; }
  bool patrols() const { return duty == Duty::patrol; }
  bool conscious() const { return state != AlertState::unconscious; }

  /// Where to note a choice of the plan that is being made. Null unless somebody asks.
  Shortlist* note(double now, std::string_view subject) const {
    return rationale ? &rationale->add(now, subject, !patrols()) : nullptr;
  }

  /// Forgets what its method planned. Its legs are left alone.
  void drop_plan() {
    errand = {};
    claims.clear();
    sweeping = no_index;
  }
  /// Drops its plan and its route, but for a link that it is in the middle of.
  void take_up(Duty next) {
    duty = next;
    drop_plan();
    think_at = 0;
    at_stop = false;
    if (!walker.crossing) {
      walker.stop();
      return;
    }
    walker.legs.resize(walker.next + 1);
    for (Leg& leg : walker.legs) leg.tag = no_index;
  }
};

}  // namespace skulk
