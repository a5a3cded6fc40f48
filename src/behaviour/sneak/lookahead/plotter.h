#pragma once

#include <vector>

#include "behaviour/sneak/lookahead/spotter.h"
#include "behaviour/sneak/lookahead/timetable.h"

namespace skulk {

/// What a plan starts from. With the hunches, it fixes the plan, however many ticks that takes.
struct Outlook {
  double time = 0;  ///< Of step 0.
  Vec3 position;    ///< Where the sneaker expects to be then.
  Index start = 0;  ///< The waypoint there.
  Index goal = no_index;
  double within = 0;  ///< Metres.
  bool stays = true;
  std::optional<Lane> keep_off{};
  double step_seconds = 1;
  Index steps = 1;
  double urgency = 0;  ///< The risk that a metre of progress is worth.
  std::vector<Gate> gates{};
};

/// Makes one plan at a time, in pieces.
class Plotter {
 public:
  Plotter(const Prowl& prowl, const SneakMap& map, const Hunches& hunches);

  /// Starts on `outlook`. Neither that nor the hunches may change until the plan is made. Gives the work that it took.
  Index begin();
  bool busy() const { return stage_ != Stage::idle; }
  /// Does about that much work, or less if that ends the plan, and says how much.
  Index work(Index budget);
  /// Of a plan that was just made, as `Timetable::trace`.
  Prognosis trace(std::vector<Index>& nodes) const { return timetable_.trace(nodes); }
  /// Notes the best ways of a plan that was just made.
  void explain(Shortlist& noted) const { timetable_.explain(map_.waypoints.positions, 3 * map_.spacing(), noted); }
  /// In place of a plan: foresees the guards from `outlook`, for `exposure`.
  void foresee_only();
  /// The greatest share of the futures that see a waypoint, at any step at which the sneaker could be there.
  double exposure(Index node);
  /// Metres to the goal, or infinity, from a waypoint of the last plan's environs.
  double metres_left(Index node) const { return field_[node].settled ? field_[node].distance : infinity; }
  void transfer(Archive& archive);

  Outlook outlook;

 private:
  enum class Stage { idle, measuring, wiping, foreseeing, working_back, searching };

  void survey();
  void note_cover();
  Index measure();
  void set_rents();
  Index foresee(Index hunch, Index step);
  bool is_skipped(Index step) const;
  Index do_piece();

  const Prowl& prowl_;
  const SneakMap& map_;
  const Hunches& hunches_;
  Environs environs_;
  Futures futures_;
  Spotter spotter_;
  Timetable timetable_;
  std::vector<std::uint8_t> shown_;  // As the spotter takes it.
  Stage stage_ = Stage::idle;
  Index piece_ = 0;  // Of the stage.

  // The way to the goal is kept from plan to plan, and searched only as far as they need it.
  FlowSearch field_;
  Index field_goal_ = no_index;
  std::vector<Gate> field_gates_;  // Open or barred.
  Index field_size_ = 0;           // Waypoints settled.

  // By waypoint: how far off it is made out, or 0 if that is not known. It holds while the light does.
  Scratch<std::uint8_t> lit_;
  std::uint64_t lit_at_ = 0;
};

}  // namespace skulk
