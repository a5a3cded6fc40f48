#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/json_node.h"
#include "formats/json_text.h"
#include "skulk/agent.h"
#include "skulk/error.h"
#include "skulk/world.h"

namespace skulk {
class Director;
class Lore;
class Mind;
class Sneaker;
}  // namespace skulk

namespace skulk::studio {

inline constexpr int no_actor = -1;
/// An agent of a director has its slot for an id. Other actors in such a run count from here.
inline constexpr int first_free_actor = 1'000'000;

/// Somebody in a run, as they are at this tick. The pointers are valid until the run next steps or changes.
struct Actor {
  int id = 0;          ///< The same from tick to tick.
  std::string role{};  ///< "guard", "camera", "intruder", "player", "companion" or "bot".
  std::string name{};  ///< Such as "Guard 2".
  Pose pose{};
  double radius = 0.3;  ///< Metres.
  std::string state{};  ///< A word or two. That of a director's guard or camera is filled in for it.
  AgentId agent{};      ///< In the run's director, if it is there.
  Sneaker* sneaker = nullptr;
  Mind* mind = nullptr;  ///< A bot's. A guard's is found through the director.
};

/// Something that happened in a tick.
struct Happening {
  std::string kind{};  ///< Such as "coin" or "kill".
  int actor = no_actor;
  Vec3 position{};
  std::string text{};  ///< A short sentence. With one, it is also a mark on the timeline.
};

/// What is done to a run between two ticks, other than by its controls. Scrubbing does it again.
struct Change {
  std::string kind{};  ///< "world", one that `change_director` takes, or the game's own.
  JsonNode value;      ///< An object. Change nothing if it has `failed()` once it is read: its error is reported.
  std::optional<World> world{};  ///< For "world".
};

class Run;
/// Makes, any number of times, a run that goes on bit for bit as the one that it was taken from.
using Checkpoint = std::function<Result<std::unique_ptr<Run>>()>;

/// Anything that plays in fixed ticks. The same start, inputs and changes must give the same ticks.
class Run {
 public:
  virtual ~Run() = default;

  /// One tick. `input` is the game's own object for what the player holds down; `{}` for nothing.
  virtual Result<void> step(const JsonNode& input) = 0;
  /// After an error the run is as it was. A kind that means nothing to the game is no error.
  virtual Result<void> change(const Change& change) = 0;
  /// Taken every few seconds, so it should only save, and leave the work to the restoring.
  virtual Checkpoint checkpoint() const = 0;

  virtual const World& world() const = 0;
  virtual std::vector<Actor> actors() = 0;
  /// The game's own, in the last tick. A director's events are added for it.
  virtual std::vector<Happening> happenings() const { return {}; }
  /// Whatever else the game's views need: coins, score, shots.
  virtual JsonText game() const { return JsonText::object(); }
  /// The clock stops when it is.
  virtual bool over() const { return false; }
  /// That a tick lasts.
  virtual double tick_seconds() const { return 1.0 / 60; }
  /// How many ticks there are, if that is known from the start.
  virtual std::optional<int> length() const { return {}; }

  virtual Director* director() { return nullptr; }
  virtual const Lore* lore() const { return nullptr; }
};

/// What a run starts from. Each kind has a line in `run_kinds.cpp`.
struct RunStart {
  World world;
  /// `seed` and `tuning`, for `read_tuning`, and the game's own keys. Keep no node: they last only for the call.
  JsonNode options;
};

}  // namespace skulk::studio
