#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "skulk/agent.h"
#include "skulk/director.h"
#include "skulk/error.h"
#include "skulk/world.h"

namespace skulk {

/// For `Director::start_recording`. A recording is a run of pieces: join them in the order in which they came.
struct RecordingDef {
  /// Is handed the first piece at once, and then one just before each step runs, so that a step that crashes is in the
  /// file already. It must neither throw nor call the director. With none, the pieces wait for `take_recording`.
  std::function<void(std::span<const std::byte> piece)> write{};
  bool every_call = false;  ///< `write` is handed a piece before every call, and not only before steps.
  /// With `skulk::save_world` here, the recording holds its worlds, and a replay needs nothing else.
  std::vector<std::byte> (*save_world)(const World& world) = nullptr;
};

struct ReplayDef {
  /// Those that the director was in, in any order. They are needed unless the recording holds them.
  std::vector<World> worlds{};
  /// `skulk::restore_world`, for the worlds that the recording holds.
  Result<World> (*restore_world)(std::span<const std::byte> bytes) = nullptr;
  /// A recording does not hold the answers of a host's ray cast. This one answers wherever the host's did.
  BlocksSight sight{};
  bool accept_cut_short = true;  ///< Or else a recording that lacks its end is refused.
  bool explaining = false;       ///< Guards' minds keep their explanations.
};

/// What a recording holds.
struct RecordingFigures {
  std::size_t ticks = 0;    ///< Calls of `step`.
  std::size_t calls = 0;    ///< All the others.
  std::size_t worlds = 1;   ///< The first, and one for each `set_world`.
  double start = 0;         ///< The director's time when it began.
  double seconds = 0;       ///< That its steps add up to.
  bool cut_short = false;   ///< It lacks the end that `stop_recording` gives it, and stops at its last whole piece.
  bool host_sight = false;  ///< The host cast its own rays, so a replay needs `ReplayDef::sight` to do the same.
};

/// Makes a recording's calls again, on a director of its own, and checks that each step comes out as it did.
class Replay {
 public:
  /// It starts at tick 0, and keeps its own copy of the bytes. Damaged bytes or a missing world are refused.
  static Result<Replay> create(std::span<const std::byte> recording, const ReplayDef& def = {});
  Replay(Replay&& other) noexcept;
  Replay& operator=(Replay&& other) noexcept;
  ~Replay();

  const RecordingFigures& figures() const;

  /// Makes the calls up to the next step, and that step. If calls follow the last step, one more `step` makes them, and
  /// counts no tick. It does nothing once it has finished, and fails only if a world or a mind cannot be restored.
  Result<void> step();
  /// Goes to just after a tick, from 0 to `figures().ticks`, forwards or back.
  Result<void> seek(std::size_t tick);
  /// How many steps it has made.
  std::size_t tick() const;
  bool finished() const;

  /// The first tick so far, counted from 1, whose intents, states or events were not those that were recorded.
  std::optional<std::size_t> first_difference() const;
  /// The errors that the director gave to the calls of the last `step`, each after the name of its call.
  std::span<const Error> refusals() const;

  /// Each is valid while the replay is, and follows it from tick to tick.
  const Director& director() const;
  const World& world() const;
  /// As the host last set it. A camera's heading is where it looks.
  Result<Pose> pose(AgentId agent) const;
  /// Null if the guard has none. Valid until the next `step` or `seek`.
  Result<const Mind*> mind(AgentId guard) const;

 private:
  struct Data;
  explicit Replay(std::unique_ptr<Data> data);
  std::unique_ptr<Data> data_;
};

}  // namespace skulk
