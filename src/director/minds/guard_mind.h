#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "behaviour/utility/agent_subjects.h"
#include "behaviour/utility/spot_grid.h"
#include "director/alerts/guardroom.h"
#include "director/minds/host_answers.h"
#include "skulk/mind.h"

// Guards who choose by a mind. The mind picks a conduct, and the alerts' own chores and hunts carry it out.
namespace skulk {

class Method;

// In the order of `Conduct` from its second, and of `Focus`.
inline constexpr std::array<std::string_view, 10> conduct_names{
    "patrol", "stand", "stare", "investigate", "hunt", "raise_alarm", "wake", "look_for", "go_to", "run_to"};
inline constexpr std::array<std::string_view, 7> focus_names{"sign",  "lead", "body", "missing",
                                                             "panel", "mate", "spot"};
inline constexpr std::string_view quiet_behaviour = "keep_quiet";
inline constexpr std::size_t duty_channel = 0;
inline constexpr std::size_t voice_channel = 1;

/// A guard who is deciding, and all that its concerns may read.
struct Standpoint {
  Guardroom& guardroom;
  Method& patrol;
  Guard& guard;
  Memory& memory;

  Beat& beat() const { return guardroom.beat; }
  double now() const { return guardroom.beat.now; }
  Vec3 here() const { return guard.walker.pose.position; }
  /// Subjects are in the level's coordinates, since the game's concerns read them too.
  Vec3 where(const Subject& subject) const { return beat().world.frame.inward(subject.position); }
  /// Null until it has joined one.
  const Hunt* hunt() const { return memory.hunt == no_index ? nullptr : &guardroom.hunts[memory.hunt]; }
};

/// What a vocabulary's functions refer to.
struct GuardSensor {
  const Standpoint* standpoint = nullptr;  ///< Null but while the director steps the mind.
  Vocabulary own;                          ///< The game's. After a snapshot it has no functions.
  std::vector<GridSpot> spots;
  HostAnswers answers;
};

struct GuardMind {
  struct Recorded {
    MindDef def;
    std::vector<std::byte> state;
  };

  Temper temper;
  std::unique_ptr<GuardSensor> sensor;
  Mind mind;
  bool lent = false;  ///< The game has had a pointer to it, and so may change it with no call to the director.
  std::optional<Recorded> recorded{};  ///< If it is lent: as a replay of the recording under way would have it.
};

// guard_targets.cpp
/// A target's `index` is its `Focus`.
void gather_targets(GuardSensor& sensor, Focus focus, std::vector<Subject>& targets);
/// Whether the other is awake, and within the guard's range with nothing between.
bool keeps_company(const Standpoint& standpoint, const Guard& other);

// guard_concerns.cpp
struct GuardConcern {
  std::string_view name;
  std::vector<std::string> about;
  double highest = 1;  ///< The lowest is 0.
  std::string_view meaning;
  double (*measure)(const Standpoint& standpoint, const Subject& target) = nullptr;
};
std::vector<GuardConcern> guard_concerns();
/// From 0 to 1.
double likelihood_near(Guardroom& guardroom, const Memory& memory, Vec3 point);

// guard_mind.cpp
Result<std::shared_ptr<GuardMind>> make_guard_mind(const MindDef& def, const Vocabulary& own, const Temper& temper);
/// Reloads the mind if it has that temper and those names, and else replaces it. `mind` may be null.
Result<void> renew_guard_mind(std::shared_ptr<GuardMind>& mind, const MindDef& def, const Vocabulary& own,
                              const Temper& temper);

// guard_mind_bytes.cpp
void transfer_mind_def(Archive& archive, MindDef& def);
void transfer_vocabulary_names(Archive& archive, Vocabulary& own);
void transfer_guard_mind(Archive& archive, std::shared_ptr<GuardMind>& mind);

// conduct.cpp
/// Moves each mind on by `seconds`, and sets its guard to what it chooses. With 0, only news makes one decide.
void consult_minds(Guardroom& guardroom, Method& patrol, double seconds);

}  // namespace skulk
