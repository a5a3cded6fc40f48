#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "knowledge/lead.h"
#include "skulk/alerts.h"

// What one guard or camera knows. Positions are the world's own, and times are the director's seconds.
namespace skulk {

inline constexpr double long_ago = -1e12;
/// Seconds for which an intruder who is out of view is not yet said to be lost.
inline constexpr double sight_grace = 0.75;

/// Whether a hunt's search plans for a guard with that duty.
constexpr bool is_pursuit(Duty duty) { return duty == Duty::follow || duty == Duty::cut_off || duty == Duty::search; }

/// Word of something that is worth a hunt. It is what guards tell each other.
struct Tip {
  Lead lead;
  AgentId quarry{};         ///< Whom the hunt is for, if anyone has been recognised.
  double stamp = long_ago;  ///< When the search's time began to run. The alarm renews it.
  bool grave = false;       ///< A sighting or a body is behind it.
  Index locker = no_index;  ///< That the quarry was seen to enter, until it has been opened.
  std::uint64_t about = 0;  ///< The evidence or the body.

  bool in_view(double now) const { return valid(lead.intruder) && lead.time == now && locker == no_index; }
  /// Whether the locker still outranks a noise or a glimpse at that time. It may be one that nobody can get to.
  bool fixed_on_locker(double time) const {
    constexpr double seconds = 10;
    return locker != no_index && time < lead.time + seconds;
  }
};

inline Tip tip_of_sighting(const Lead& lead) { return {lead, lead.intruder, lead.time, true}; }

inline bool same_lead(const Lead& first, const Lead& second) {
  return first.time == second.time && first.position == second.position && first.intruder == second.intruder;
}

/// Something that is worth a stare or a walk, but no hunt.
struct Hint {
  Lead lead;
  double level = 0;  ///< Of the meter.
  std::uint64_t about = 0;
  Index light = no_index;  ///< That was put out.
};

/// An intruder who is in view, or only just out of it.
struct Sighting {
  Lead lead;
  bool in_view = true;  ///< At the last step.
  bool caught = false;  ///< That has been reported, and the intruder has not got away since.
};

/// How far a guard has got with a duty that takes it to `Guard::goal`.
struct Chore {
  enum class Stage { going, acting, looking };

  Stage stage = Stage::going;
  double began = 0;  ///< The stage.
  Vec3 spot{};       ///< Where it will stand.
  Index plans = 0;   ///< That it has made to get there.
  Reason reason = Reason::none;
  Index item = 0;      ///< The locker, the panel, the script's stop, or how many places it has tried for a noise.
  AgentId other{};     ///< The guard whom it looks for or wakes.
  Vec3 origin{};       ///< Where it stood when it began.
  double heading = 0;  ///< That it looks about from.
};

/// A guard's record while it is unconscious.
struct Casualty {
  std::uint64_t incident = 0;  ///< Names this knock-out among the things that guards know about.
  double wake_after = 0;       ///< Nobody tries before, since a try has failed.
  Vec3 found_at{};             ///< For those who know of it.
  bool missed = false;
  bool looked_for = false;
};

/// A hint that a guard's mind has yet to deal with.
struct Sign {
  Hint hint;
  double noticed_at = 0;  ///< The first of the hints that it was made of.
};

/// What a guard's mind has it do. But for the first, these are the behaviours of the channel "duty".
enum class Conduct { undecided, patrol, stand, stare, investigate, hunt, raise_alarm, wake, look_for, go_to, run_to };
/// The kinds of target of a guard's mind. The last is no target, or one of the game's kinds.
enum class Focus { sign, lead, body, missing, panel, mate, spot, other };

/// What passes between a guard's mind and the alerts. Without a mind, it stays as it starts.
struct Will {
  Conduct conduct = Conduct::undecided;
  Focus focus = Focus::other;
  std::uint64_t target = 0;  ///< The id of what the conduct is about.
  bool quiet = false;        ///< It tells nobody.
  std::optional<Sign> sign;
  std::uint64_t signs = 0;              ///< That it has had, which is the id of the last.
  std::optional<double> alarm_want_at;  ///< Since when its hunt has had cause to raise the alarm.
  Index situation = 0;                  ///< One bit for each thing whose change cannot wait for the next decision.

  /// Whether the duty `script` is the mind's, and not the game's.
  bool roams() const { return conduct == Conduct::stand || conduct == Conduct::go_to || conduct == Conduct::run_to; }
  bool heeds_sign() const {
    return focus == Focus::sign && (conduct == Conduct::stare || conduct == Conduct::investigate);
  }
};

struct GuardMind;

struct Memory {
  Tip tip;  ///< That it hunts by, or last did.
  bool hunting = false;
  Index hunt = no_index;
  std::optional<Tip> pending;   ///< For it to take up at the next step.
  double loyal_until = 0;       ///< It is not called over to another intruder before.
  double calmed_at = long_ago;  ///< It takes no tip that is older.
  double alarm_after = 0;       ///< It sends nobody to the alarm before.
  std::vector<Sighting> sightings;
  std::vector<std::uint64_t> known;  ///< The latest evidence and bodies that are no news to it.
  double making_out = 0;             ///< Seconds of plain view that it has had of a body that is news.
  double heard_at = long_ago;        ///< When it last reported a noise.

  Hint hint;                  ///< That it stares at or investigates.
  std::optional<Hint> later;  ///< Evidence that it had no time for.
  Chore chore;
  Script script;  ///< With its stops in the world's own coordinates.

  std::optional<double> call_at;  ///< When its radio call will go out.
  double news_at = long_ago;      ///< When it last had something to pass on.
  double called_at = long_ago;
  AgentId shouter{};  ///< Whose shouts reached it when that was last tested.

  Reason cause = Reason::none;  ///< For its next change of state.
  double wary_until = long_ago;
  bool shaken = false;  ///< Some of its wariness lasts.
  Index false_alarms = 0;

  Vec3 checked_in;  ///< Where its squad last knew it to be.
  Casualty casualty;

  std::shared_ptr<GuardMind> mind;  ///< Null for a guard who follows the fixed rules.
  Will will;

  /// What has happened to it so far in this tick. Between steps it is all clear.
  struct Tick {
    bool news = false;              ///< It has a tip that its radio has not carried.
    bool cries = false;             ///< That tip is the first for a while, so it shouts at once.
    bool briefed = false;           ///< Somebody is keeping it up to date.
    bool roused = false;            ///< It has begun to hunt, or has spotted somebody.
    AgentId teller{};               ///< Who told it something that is worth an event,
    Reason told_by = Reason::none;  ///< and how.
  } tick;

  bool knows(std::uint64_t about) const { return std::find(known.begin(), known.end(), about) != known.end(); }
  void learn(std::uint64_t about) {
    constexpr std::size_t most_known = 256;
    if (about == 0 || knows(about)) return;
    if (known.size() >= most_known) known.erase(known.begin());
    known.push_back(about);
  }
  /// Null unless it has that intruder in view, or only just had.
  const Sighting* sighting_of(AgentId intruder) const {
    for (const Sighting& sighting : sightings)
      if (sighting.lead.intruder == intruder) return &sighting;
    return nullptr;
  }
};

}  // namespace skulk
