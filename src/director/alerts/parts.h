#pragma once

#include <span>

#include "director/alerts/guardroom.h"

// The parts of the alerts, by the file that holds them. `Alerts::step` gives their order in a tick.
namespace skulk {

// noticing.cpp: from percepts to tips and hints.
void notice(Guardroom& guardroom);
/// Reports the intruder as spotted, unless the observer has it in view already.
Sighting& note_sighting(Guardroom& guardroom, AgentId observer, const Lead& lead);
/// An intruder is within the guard's reach.
void note_catch(Guardroom& guardroom, const Guard& guard, Sighting& sighting, Reason reason);

// telling.cpp: who learns which tip.
/// For what a guard or a camera has found out by itself.
void take_own_tip(Guardroom& guardroom, AgentId id, const Tip& tip);
/// The same for evidence or a body, which does not draw a hunter off a warm trail.
void take_find(Guardroom& guardroom, AgentId id, const Tip& tip);
void pass_on_tips(Guardroom& guardroom);
/// Whether one guard can speak to the other.
bool in_touch(Guardroom& guardroom, const Guard& speaker, const Guard& listener);

// hunts.cpp
/// Fills each hunt's party from the memories.
void gather_parties(Guardroom& guardroom);
void run_hunts(Guardroom& guardroom);
/// Overwrites `points` with where the guard's hunt thinks that the intruder may be. The greatest weight is 1.
void belief_of(const Guardroom& guardroom, const Memory& memory, std::vector<Belief>& points);

// chores.cpp: going somewhere, acting there, and looking about.
enum class Going { under_way, done, failed };
void begin_chore(Guardroom& guardroom, Guard& guard, Duty duty, Vec3 goal, Reason reason, Index item = 0);
/// Starts on another goal for the same duty.
void go_on_to(Guardroom& guardroom, Guard& guard, Vec3 goal);
/// Takes it to within `near` metres of where it can stand by its goal. If there is no way, it fails; or if `nearest`
/// will do, it goes as near as it can.
Going go_to_goal(Guardroom& guardroom, Guard& guard, double near, bool nearest = false);
/// Whether no wall or shut door is between the guard and a place nearby.
bool within_arms_reach(const Beat& beat, const Guard& guard, Place place);
/// Asks the host for an action at `target`, and then tells how it goes.
Going act(Guardroom& guardroom, Guard& guard, Action action, Index item, Vec3 target);
/// True once it has looked all round.
bool look_about(Guardroom& guardroom, Guard& guard);
/// Hands the guard back to its orders, or to its hunt if it has one.
void end_chore(Guardroom& guardroom, Guard& guard, Reason reason);

// investigating.cpp
bool may_be_one_thing(const Lead& first, const Lead& second);
/// Whether enough who are in touch with the guard have gone to look at that.
bool others_have_gone(Guardroom& guardroom, const Guard& guard, const Lead& lead);
void note_false_alarm(Guardroom& guardroom, Memory& memory);
void take_hint(Guardroom& guardroom, Guard& guard, const Hint& hint);
void begin_investigating(Guardroom& guardroom, Guard& guard, const Hint& hint);
/// Keeps evidence that it was attending to for when it has time.
void put_off_evidence(Memory& memory);
void stare(Guardroom& guardroom, Guard& guard);
void investigate(Guardroom& guardroom, Guard& guard);

// lockers.cpp
Result<void> hide_in_locker(Guardroom& guardroom, AgentId intruder, std::size_t marker);
/// That an intruder is in, or `no_index`.
Index locker_of(const Guardroom& guardroom, AgentId intruder);
/// Does nothing unless it is in one.
void come_out(Guardroom& guardroom, AgentId intruder);
/// `suspect` is a locker that must be opened first, or `no_index`.
void send_to_lockers(Guardroom& guardroom, Hunt& hunt, Index suspect);
void open_locker(Guardroom& guardroom, Guard& guard);

// alarm.cpp
/// `raiser` is not valid if the game did it.
Event& sound_alarm(Guardroom& guardroom, const Tip& tip, AgentId raiser, Vec3 position, Reason reason);
void silence_alarm(Guardroom& guardroom, Reason reason);
/// Whether the hunt has cause to, and has not just sent somebody.
bool wants_alarm(Guardroom& guardroom, const Hunt& hunt);
/// Whether they know of one from another hunt who is on the way to a panel.
bool know_of_runner(Guardroom& guardroom, const Hunt& hunt);
bool can_use_panel(const Beat& beat, const Guard& guard, const Fixture& panel);
/// Metres that are added to its way to a panel, so that one who has the intruder in view goes only if it is much
/// nearer.
inline double runners_handicap(const Guard& guard) { return guard.sees_intruder ? 15 : 0; }
void begin_alarm_run(Guardroom& guardroom, Guard& runner, Index panel);
void send_to_alarm(Guardroom& guardroom, const Hunt& hunt);
void run_for_alarm(Guardroom& guardroom, Guard& guard);

// cameras.cpp
/// `pose` is the definition's, in the world's own coordinates. The camera has no id yet.
Result<Camera> make_camera(const WorldData& world, const CameraDef& def, const Pose& pose);
Result<void> check(const CameraDef& def);
Observer observer_of(Guardroom& guardroom, Camera& camera);
/// What it last glimpsed or saw, or null.
const Lead* last_lead_of_camera(const Memory& memory);
void switch_camera(Guardroom& guardroom, Camera& camera, bool on);
/// Turns it, and settles its state.
void run_camera(Guardroom& guardroom, Camera& camera);

// casualties.cpp: guards who are knocked out, missed, found and woken.
void fall(Guardroom& guardroom, Guard& guard);
void come_round(Guardroom& guardroom, Guard& guard, Reason reason);
void check_in(Guardroom& guardroom);
void notice_casualties(Guardroom& guardroom);
/// Whether a guard has that duty for the sake of the body.
bool is_attended(Guardroom& guardroom, const Guard& body, Duty duty);
/// Where the seeker would look for a guard of its squad; nothing unless that one is missed, and nobody has gone.
std::optional<Vec3> where_to_look(Guardroom& guardroom, const Guard& seeker, const Guard& body);
void begin_looking(Guardroom& guardroom, Guard& seeker, const Guard& body, Vec3 expected);
void begin_waking(Guardroom& guardroom, Guard& guard, const Guard& body);
void look_for_guard(Guardroom& guardroom, Guard& guard);
void wake_guard(Guardroom& guardroom, Guard& guard);

// scripts.cpp
Result<void> begin_script(Guardroom& guardroom, Guard& guard, const Script& script);
inline bool is_scripted(const Guard& guard, const Memory& memory) {
  return guard.duty == Duty::script && !memory.will.roams();
}
/// Does nothing unless it has one.
void end_script(Guardroom& guardroom, Guard& guard, Reason reason);
void follow_script(Guardroom& guardroom, Guard& guard);

// wills.cpp: what a guard with a mind has noticed, and has been made to give up.
void note_sign(Guardroom& guardroom, Memory& memory, const Hint& hint);
/// Drops its sign, but keeps evidence for when it has time.
void put_off_sign(Memory& memory);
/// For when the game takes the guard over. Its mind chooses afresh when it is free.
void drop_will(Guardroom& guardroom, Guard& guard);

// states.cpp: wariness, and what the game is shown.
double wariness(const Guardroom& guardroom, const Memory& memory);
/// Adds to it, up to 1.
void grow_wary(Guardroom& guardroom, Memory& memory, double more);
/// Drops all that it senses, hunts and was about to say.
void blank(Guardroom& guardroom, AgentId id);
void calm_down(Guardroom& guardroom, Guard& guard);
void change_state(Guardroom& guardroom, Guard& guard, AlertState state, Reason reason);
/// Sets its state and its pace from what it knows and does.
void settle(Guardroom& guardroom, Guard& guard);
/// Whether a step of the alerts would leave it as it is, unless it sensed or was told something.
bool is_at_ease(Guardroom& guardroom, const Guard& guard);

}  // namespace skulk
