// Guards who hold the same lead hunt together.
#include "director/alerts/parts.h"
#include "director/perception.h"

namespace skulk {
namespace {

bool chases(const Guard& guard) { return guard.duty == Duty::follow || guard.duty == Duty::cut_off; }

/// The hunt that somebody has joined for a lead in this tick, or `no_index`.
Index hunt_by(const Guardroom& guardroom, const Lead& lead) {
  for (Index hunt = 0; hunt < guardroom.hunts.size(); ++hunt)
    if (!guardroom.hunts[hunt].party.empty() && same_lead(guardroom.hunts[hunt].lead, lead)) return hunt;
  return no_index;
}

Index free_hunt(Guardroom& guardroom) {
  Index hunt = 0;
  while (hunt < guardroom.hunts.size() && !guardroom.hunts[hunt].party.empty()) ++hunt;
  if (hunt == guardroom.hunts.size()) guardroom.add_hunt();
  return hunt;
}

void join(Guardroom& guardroom, Guard& guard, Index number) {
  Memory& memory = guardroom.memory(guard);
  Hunt& hunt = guardroom.hunts[number];
  if (hunt.party.empty()) {
    hunt.lead = memory.tip.lead;
    hunt.begun = false;
    if (memory.hunt != number) std::fill(hunt.opened_at.begin(), hunt.opened_at.end(), long_ago);
  }
  hunt.party.push_back(&guard);
  // What it planned for one search means nothing to another.
  if (std::exchange(memory.hunt, number) != number && is_pursuit(guard.duty)) guard.take_up(Duty::patrol);
}

/// A hunt stays with those whose lead has not changed. If it has changed for all, the hunt goes with the first.
void regroup(Guardroom& guardroom) {
  for (Hunt& hunt : guardroom.hunts) hunt.party.clear();
  std::vector<Guard*>& movers = guardroom.chosen;
  movers.clear();
  for (Guard& guard : guardroom.astir) {
    const Memory& memory = guardroom.memory(guard);
    if (!memory.hunting) continue;
    const bool stays = memory.hunt != no_index && same_lead(guardroom.hunts[memory.hunt].lead, memory.tip.lead);
    (stays ? guardroom.hunts[memory.hunt].party : movers).push_back(&guard);
  }
  if (movers.empty()) return;
  for (Guard*& mover : movers) {
    const Memory& memory = guardroom.memory(*mover);
    Index hunt = hunt_by(guardroom, memory.tip.lead);
    if (hunt == no_index && memory.hunt != no_index && guardroom.hunts[memory.hunt].party.empty()) hunt = memory.hunt;
    if (hunt != no_index) join(guardroom, *std::exchange(mover, nullptr), hunt);
  }
  for (Guard* mover : movers) {
    if (mover == nullptr) continue;
    const Index hunt = hunt_by(guardroom, guardroom.memory(*mover).tip.lead);
    join(guardroom, *mover, hunt == no_index ? free_hunt(guardroom) : hunt);
  }
  gather_parties(guardroom);
}

/// It watches a lead that is near and fresh, and otherwise keeps to its orders.
void stand_sentry(Guardroom& guardroom, Guard& guard, const Lead& lead) {
  const bool watches = guardroom.beat.now <= lead.time + guardroom.def().stare_seconds &&
                       distance(guard.walker.pose.position, lead.position) < 2 * guard.cone.range;
  const Duty duty = watches ? Duty::stare : Duty::patrol;
  if (guard.duty != duty) guard.take_up(duty);
  guard.goal = lead.position;
  guard.walker.watching = watches ? std::optional(plan(lead.position)) : std::nullopt;
}

/// Whether it goes on with a duty of its own.
bool is_engaged(const Guard& guard, const Memory& memory, const Hunt& hunt) {
  if (memory.mind && memory.will.conduct != Conduct::hunt) return true;
  switch (guard.duty) {
    case Duty::script:
    case Duty::raise_alarm:
      return true;
    case Duty::wake_guard:
    case Duty::open_locker:
      return !hunt.chasing;
    case Duty::investigate:
      return !hunt.chasing && same_lead(memory.hint.lead, hunt.lead);
    default:
      return false;
  }
}

/// `afresh` drops the plans of those who search already.
void hand_out_duties(Guardroom& guardroom, const Hunt& hunt, bool afresh) {
  for (Guard* guard : hunt.party) {
    Memory& memory = guardroom.memory(*guard);
    if (is_engaged(*guard, memory, hunt)) continue;
    if (guard->sentry) {
      stand_sentry(guardroom, *guard, hunt.lead);
    } else if (hunt.chasing ? !chases(*guard) : afresh || guard->duty != Duty::search) {
      if (guard->duty == Duty::stare || guard->duty == Duty::investigate) put_off_evidence(memory);
      guard->walker.watching.reset();
      guard->take_up(hunt.chasing ? Duty::follow : Duty::search);
    }
  }
}

/// A search from evidence or a body begins with somebody going to see it.
void send_to_the_find(Guardroom& guardroom, const Hunt& hunt) {
  if (hunt.lead.source != Reason::evidence && hunt.lead.source != Reason::body) return;
  for (const Guard* guard : hunt.party)
    if (guard->duty == Duty::wake_guard || guard->duty == Duty::investigate) return;
  const auto searches = [](const Guard& guard) { return guard.duty == Duty::search; };
  if (Guard* nearest = nearest_guard(hunt.party, hunt.lead.position, searches))
    begin_investigating(guardroom, *nearest, {hunt.lead, 1});
}

void chase(Guardroom& guardroom, Hunt& hunt, const Lead& lead) {
  hunt.chasing = true;
  hunt.begun = false;
  hand_out_duties(guardroom, hunt, false);
  send_to_alarm(guardroom, hunt);
  guardroom.chosen.clear();
  for (Guard* guard : hunt.party)
    if (chases(*guard)) guardroom.chosen.push_back(guard);
  if (!guardroom.chosen.empty()) hunt.search->chase(guardroom.chosen, lead);
}

void search(Guardroom& guardroom, Hunt& hunt, Index suspect) {
  if (!hunt.begun && !guardroom.beat.team.budget.take_for_party(*hunt.party.back())) return;
  const bool afresh = !std::exchange(hunt.begun, true);
  hunt.chasing = false;
  hand_out_duties(guardroom, hunt, afresh);
  if (afresh) {
    send_to_the_find(guardroom, hunt);
    hunt.search->begin(hunt.party, hunt.lead);
  }
  send_to_lockers(guardroom, hunt, suspect);
  send_to_alarm(guardroom, hunt);
  hunt.search->observe(hunt.party, guardroom.seconds);
  for (Guard* guard : hunt.party)
    if (guard->duty == Duty::search && guard->walker.feet.valid() && !guard->walker.crossing)
      hunt.search->direct(hunt.party, *guard);
}

/// The one place where guards are given the truth.
void cheat(Guardroom& guardroom, Hunt& hunt, const Intruder& truth) {
  if (!truth.hidden) {
    chase(guardroom, hunt, {truth.id, truth.pose.position, truth.velocity, guardroom.beat.now});
    return;
  }
  search(guardroom, hunt, locker_of(guardroom, truth.id));
}

void run_hunt(Guardroom& guardroom, Hunt& hunt) {
  Tip tip = guardroom.memory(*hunt.party.front()).tip;
  for (const Guard* guard : hunt.party) {
    const Tip& own = guardroom.memory(*guard).tip;
    if (!valid(tip.quarry)) tip.quarry = own.quarry;
    if (tip.locker == no_index) tip.locker = own.locker;
  }
  const bool cheats = guardroom.beat.def.search.method == SearchMethod::cheating;
  if (tip.in_view(guardroom.beat.now)) {
    chase(guardroom, hunt, hunt.lead);
  } else if (const Intruder* truth = cheats ? guardroom.perception.intruder(tip.quarry) : nullptr) {
    cheat(guardroom, hunt, *truth);
  } else {
    search(guardroom, hunt, tip.locker);
  }
}

/// One who is in the middle of something that matters sees it through first.
void give_up_if_stale(Guardroom& guardroom, Guard& guard) {
  Memory& memory = guardroom.memory(guard);
  if (!memory.hunting || !guardroom.stale(memory.tip)) return;
  if (guard.duty == Duty::raise_alarm || guard.duty == Duty::wake_guard || guard.duty == Duty::open_locker) return;
  memory.hunting = false;
  memory.hunt = no_index;
  memory.call_at.reset();
  memory.cause = Reason::nothing_found;
  grow_wary(guardroom, memory, 1);
  if (guard.duty != Duty::script && !guard.patrols()) end_chore(guardroom, guard, Reason::nothing_found);
}

}  // namespace

void gather_parties(Guardroom& guardroom) {
  for (Hunt& hunt : guardroom.hunts) hunt.party.clear();
  for (Guard& guard : guardroom.astir)
    if (const Index hunt = guardroom.memory(guard).hunt; hunt != no_index)
      guardroom.hunts[hunt].party.push_back(&guard);
}

void run_hunts(Guardroom& guardroom) {
  if (!guardroom.ground) return;
  for (Guard& guard : guardroom.astir) give_up_if_stale(guardroom, guard);
  regroup(guardroom);
  for (Hunt& hunt : guardroom.hunts)
    if (!hunt.party.empty()) run_hunt(guardroom, hunt);
}

void belief_of(const Guardroom& guardroom, const Memory& memory, std::vector<Belief>& points) {
  points.clear();
  if (memory.hunt == no_index) return;
  const Hunt& hunt = guardroom.hunts[memory.hunt];
  if (hunt.chasing) {
    points.push_back({hunt.lead.position, 1});
  } else {
    hunt.search->belief(points);
  }
  std::erase_if(points, [](const Belief& point) { return !(point.weight > 0); });
  double most = 0;
  for (const Belief& point : points) most = std::max(most, point.weight);
  for (Belief& point : points) point.weight /= most;
}

}  // namespace skulk
