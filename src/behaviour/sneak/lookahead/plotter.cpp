#include "behaviour/sneak/lookahead/plotter.h"

#include <algorithm>
#include <utility>

namespace skulk {
namespace {

/// The later a plan loses its way out, the likelier that the sneaker sees that coming and does otherwise.
float weight_of_doom(double seconds) {
  constexpr double reaction = 0.4;   // Seconds in which it can do nothing else.
  constexpr double half_life = 1.5;  // Seconds after that.
  constexpr double least = 0.08;
  return static_cast<float>(1 / (1 + squared(std::max(seconds - reaction, 0.0) / half_life)) + least);
}

void transfer_gates(Archive& archive, std::vector<Gate>& gates) {
  for (Gate& gate : gates) archive.choice(gate, Gate::barred);
}

}  // namespace

Plotter::Plotter(const Prowl& prowl, const SneakMap& map, const Hunches& hunches)
    : prowl_(prowl),
      map_(map),
      hunches_(hunches),
      environs_(map),
      futures_(prowl.def.guard, map, hunches),
      spotter_(prowl.def, map, environs_),
      timetable_(map, environs_),
      field_(prowl.mesh(), map.waypoints, map.inlets),
      field_gates_(prowl.doors.size(), Gate::open),
      lit_(map.size(), 0) {
  outlook.gates = field_gates_;
  shown_.reserve(Environs::most_perches);
}

void Plotter::survey() {
  environs_.survey(prowl_, outlook.start, outlook.steps, outlook.gates, outlook.step_seconds);
  timetable_.begin(outlook.steps);
}

void Plotter::note_cover() {
  const Surroundings& surroundings = prowl_.surroundings;
  constexpr double smoke_depth = 2;  // Metres of thick smoke that hide.
  const double range = prowl_.def.guard.view_range;
  const double margin = map_.margin();
  const bool smoky = !prowl_.def.senses.plain && surroundings.clouds.size() > 0;
  const std::uint64_t changes = surroundings.lighting.changes();
  if (std::exchange(lit_at_, changes) != changes) lit_.clear();
  shown_.resize(smoky || !surroundings.bare() ? environs_.size() : 0);
  for (Index perch = 0; perch < shown_.size(); ++perch) {
    const Index node = environs_.nodes[perch];
    const Vec3 point = map_.waypoints.positions[node];
    if (!lit_.has(node)) lit_.write(node) = map_.as_sightline(surroundings.notice_range(point, range) + margin);
    shown_[perch] = lit_[node];
    const auto hidden_from = [&](Vec3 side) {
      return surroundings.clouds.clarity(lifted(point + side, 1), lifted(point, 1)) < faintest_sight;
    };
    if (smoky && hidden_from({3, 0, 0}) && hidden_from({-3, 0, 0}) && hidden_from({0, 3, 0}) && hidden_from({0, -3, 0}))
      shown_[perch] = std::min(lit_[node], map_.as_sightline(smoke_depth + margin));
  }
}

Index Plotter::begin() {
  bool changed = std::exchange(field_goal_, outlook.goal) != outlook.goal;
  for (std::size_t door = 0; door < field_gates_.size(); ++door) {
    const Gate gate = outlook.gates[door] == Gate::barred ? Gate::barred : Gate::open;
    changed = std::exchange(field_gates_[door], gate) != gate || changed;
  }
  if (changed) field_.begin(field_goal_);
  if (changed) field_size_ = 0;
  survey();
  note_cover();
  stage_ = Stage::measuring;
  piece_ = 0;
  return 2 * (environs_.size() + count_of(hunches_.all()) * count_of(map_.landmarks));
}

/// Searches on from the goal until all the environs are settled. `piece_` counts the perches that are.
Index Plotter::measure() {
  constexpr Index batch = 32;
  constexpr Index work_each = 40;
  for (Index taken = 0; taken < batch; ++taken) {
    while (piece_ < environs_.size() && field_[environs_.nodes[piece_]].settled) ++piece_;
    if (piece_ == environs_.size() || field_.take(field_gates_) == no_index) {
      stage_ = Stage::wiping;
      piece_ = 0;
      return taken * work_each;
    }
    ++field_size_;
  }
  return batch * work_each;
}

void Plotter::set_rents() {
  constexpr double stranded_rent = 0.1;   // Where no way leads on from is nearly as bad as being seen.
  constexpr double lane_risk = 0.1;       // That standing in the lane for a whole plan is as bad as, at its edge.
  constexpr double longest_first = 1.35;  // Spacings that it can go in the first step.
  const double spacing = map_.spacing();
  const double from_start = metres_left(outlook.start);
  const double cost_of_metre = outlook.urgency / outlook.steps;
  for (Index perch = 0; perch < environs_.size(); ++perch) {
    const Index node = environs_.nodes[perch];
    const Vec3 point = map_.waypoints.positions[node];
    double rent = 0;
    const double left = metres_left(node);
    if (from_start < infinity)
      rent = left < infinity ? cost_of_metre * (std::max(left, outlook.within) - from_start) : stranded_rent;
    if (const std::optional<Lane>& lane = outlook.keep_off) {
      const double depth =
          1 - distance(point, nearest_on_segment(point, lane->from, lane->to)) / (lane->half_width + spacing / 2);
      if (depth > 0) rent += lane_risk * (1 + depth) / outlook.steps;
    }
    timetable_.rents[perch] = static_cast<float>(rent);
    timetable_.homes[perch] = !outlook.stays && left <= 0 ? 1 : 0;
    const double beyond = perch < environs_.within(1) ? distance(point, outlook.position) / spacing - longest_first : 0;
    timetable_.first_costs[perch] = static_cast<float>(std::max(beyond, 0.0));
  }
}

Index Plotter::foresee(Index hunch, Index step) {
  constexpr Index advance_work = 4 * future_count;
  constexpr double longest_guess = 10;  // Seconds since a rival was known of, beyond which more time tells nothing.
  const Hunch& own = hunches_.all()[hunch];
  if (step == 0) {
    spotter_.begin(own.rival, outlook.gates, shown_);
    futures_.begin(own, outlook.gates, prowl_.def.seed);
    const double age = std::clamp(outlook.time - own.rival.known_at, 0.0, longest_guess);
    const auto parts = static_cast<Index>(std::ceil(age / 0.25));
    for (Index part = 0; part < parts; ++part) futures_.advance(static_cast<float>(age / parts));
    return (parts + 1) * advance_work;
  }
  futures_.advance(static_cast<float>(outlook.step_seconds));
  if (is_skipped(step)) return advance_work;
  return advance_work + spotter_.mark(futures_.all(), environs_.within(step), timetable_.seen_at(step));
}

/// Far ahead, where futures are vague anyway, the views of every other step serve for two.
bool Plotter::is_skipped(Index step) const {
  constexpr double fine_seconds = 1.2;
  return step * outlook.step_seconds > fine_seconds && (outlook.steps - step) % 2 == 1;
}

Index Plotter::do_piece() {
  const Index layers = outlook.steps + 1;
  const auto next = [&](Index pieces, Stage after) {
    if (++piece_ < pieces) return;
    stage_ = after;
    piece_ = 0;
  };
  Index work = 0;
  switch (stage_) {
    case Stage::measuring:
      return measure();
    case Stage::wiping:
      if (piece_ == 0) set_rents();
      work = timetable_.wipe(piece_) + (piece_ == 0 ? 2 * environs_.size() : 0);
      next(layers, hunches_.all().empty() ? Stage::searching : Stage::foreseeing);
      break;
    case Stage::foreseeing:
      work = foresee(piece_ / layers, piece_ % layers);
      next(layers * count_of(hunches_.all()), Stage::working_back);
      break;
    case Stage::working_back:
      if (piece_ < outlook.steps && is_skipped(outlook.steps - piece_ - 1))
        timetable_.copy_back(outlook.steps - piece_);
      work = timetable_.work_back(outlook.steps - piece_);
      next(layers, Stage::searching);
      break;
    case Stage::searching:
      work = timetable_.search(piece_, weight_of_doom(piece_ * outlook.step_seconds));
      next(layers, Stage::idle);
      break;
    default:
      break;
  }
  return work;
}

Index Plotter::work(Index budget) {
  Index done = 0;
  while (done < budget && busy()) done += do_piece() + 1;
  return done;
}

void Plotter::foresee_only() {
  begin();
  stage_ = Stage::wiping;
  while (stage_ == Stage::wiping || stage_ == Stage::foreseeing) do_piece();
}

double Plotter::exposure(Index node) {
  const Index perch = node == no_index ? no_index : environs_.perch_of(node);
  if (perch >= environs_.size()) return 0;
  std::uint32_t most = 0;
  for (Index step = 1; step <= outlook.steps; ++step)
    if (perch < environs_.within(step)) most = std::max(most, count_futures(timetable_.seen_at(step)[perch])[0]);
  return static_cast<double>(most) / future_count;
}

/// Only what a plan started from is saved, and how far it had got. A reader makes that much of it again.
void Plotter::transfer(Archive& archive) {
  archive.optional_index(field_goal_, map_.size());
  archive.index(field_size_, map_.size() + 1);
  transfer_gates(archive, field_gates_);
  if (archive.reading() && archive.ok()) {
    field_.begin(field_goal_);
    for (Index taken = 0; taken < field_size_; ++taken) field_.take(field_gates_);
  }
  archive.choice(stage_, Stage::searching);
  if (!busy()) return;

  archive.fields(piece_, outlook.time, outlook.within, outlook.stays, outlook.step_seconds, outlook.urgency);
  transfer_position(archive, outlook.position);
  archive.index(outlook.start, map_.size());
  outlook.goal = field_goal_;
  archive.index(outlook.steps, most_steps + 1);
  archive.optional(outlook.keep_off, [&](Lane& lane) {
    transfer_position(archive, lane.from);
    transfer_position(archive, lane.to);
    archive.field(lane.half_width);
    archive.require(lane.half_width >= 0);
  });
  transfer_gates(archive, outlook.gates);
  archive.require(outlook.steps > 0 && outlook.step_seconds >= 1e-6 && outlook.step_seconds <= 1e9 &&
                  outlook.urgency >= 0 && outlook.urgency <= 1e3 && outlook.within >= 0 && outlook.within <= 1e6 &&
                  std::abs(outlook.time) <= 1e13);
  if (!archive.ok()) return;
  if (archive.reading()) survey();
  archive.list(shown_, [&](std::uint8_t& distance) {
    Index wide = distance;
    archive.compact(wide);
    distance = static_cast<std::uint8_t>(wide);
  });
  archive.require(shown_.empty() || shown_.size() == environs_.size());
  if (!archive.reading() || !archive.ok()) return;
  if (stage_ == Stage::measuring) {
    archive.require(piece_ <= environs_.size());
    return;
  }
  const std::pair reached{std::exchange(stage_, Stage::wiping), std::exchange(piece_, 0)};
  while (busy() && std::pair{stage_, piece_} != reached) do_piece();
  archive.require(busy());
}

}  // namespace skulk
