#include "analysis/sneak_replay.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/report.h"
#include "analysis/report_map.h"
#include "core/simplify.h"

namespace skulk {
namespace {

constexpr int most_ways = 1200;
constexpr std::size_t most_way_points = 60;
constexpr double way_tolerance = 0.05;  // Metres.

}  // namespace

SneakReplay::SneakReplay(World world, const SneakRoundDef& def, int round)
    : world_(std::move(world)),
      rules_(def.round.director),
      full_senses_(def.full_senses),
      round_(round),
      stride_(replay_stride(def.round)),
      way_stride_(std::max(stride_, def.round.ticks() / most_ways)),
      doors_(world_.level().doors.size()) {}

void SneakReplay::sample_minds(const Moment& moment, const Sneaker& sneaker) {
  const SneakProgress progress = sneaker.progress();
  state_.note(moment.tick, static_cast<int>(progress.state));
  risk_.note(moment.tick, percent(progress.risk));
  crouching_.note(moment.tick, moment.intruder->stance == Stance::crouching ? 1 : 0);
  if (!full_senses_) return;
  const std::size_t guards = moment.guard_ids.size();
  meters_.resize(guards + moment.cameras.size());
  headings_.resize(moment.cameras.size());
  for (std::size_t number = 0; number < meters_.size(); ++number) {
    const AgentId agent = number < guards ? moment.guard_ids[number] : moment.cameras[number - guards];
    meters_[number].note(moment.tick, percent(moment.director.suspicion(agent)->level));
    if (number >= guards)
      headings_[number - guards].note(moment.tick,
                                      static_cast<int>(std::lround(moment.director.intent(agent)->heading)));
  }
}

void SneakReplay::sample_way(int tick, const Sneaker& sneaker) {
  sneaker.way_ahead(ahead_);
  const auto error = [&](Index first, Index point, Index last) {
    return distance(ahead_[point], nearest_on_segment(ahead_[point], ahead_[first], ahead_[last])) / way_tolerance;
  };
  Way way{tick, {}};
  for (const Index kept : simplify(count_of(ahead_), error, [](Index /*first*/, Index /*last*/) { return true; }))
    if (kept > 0 && way.points.size() < most_way_points) way.points.push_back(ahead_[kept]);
  if (ways_.empty() || ways_.back().points != way.points) ways_.push_back(std::move(way));
}

void SneakReplay::add(const Moment& moment, const Sneaker& sneaker) {
  const int tick = moment.tick;
  tracks_.resize(moment.guards.size() + 1);
  for (std::size_t body = 0; body < tracks_.size(); ++body) {
    tracks_[body].resize((tick + stride_ - 1) / stride_ + 1);
    tracks_[body].back() = body < moment.guards.size() ? moment.guards[body] : moment.intruder->pose;
  }
  for (std::size_t door = 0; door < doors_.size(); ++door)
    doors_[door].note(tick, static_cast<int>(moment.director.door(door).value()));
  if (tick % stride_ == 0) sample_minds(moment, sneaker);
  if (tick % way_stride_ == 0) sample_way(tick, sneaker);
}

void SneakReplay::finish(const SneakResult& result) {
  result_ = result;
  if (const auto seer = static_cast<std::size_t>(result.seen_by); seer < meters_.size())
    meters_[seer].note(static_cast<int>(std::lround(result.seconds / standard_tick)), percent(1));
}

JsonText SneakReplay::text(const Floors& floors) const {
  const JsonText seconds = JsonText::rounded(result_.seconds);
  const auto spot = [&](Vec3 point) { return spot_text(*world_.data(), floors, point); };
  const auto track = [&](std::span<const Pose> poses) {
    return track_text(world_, floors, poses, stride_).set("end", seconds);
  };
  const auto way_text = [&](const Way& way) {
    return JsonText::object()
        .set("tick", JsonText::number(way.tick))
        .set("points", JsonText::list_of(way.points, spot));
  };
  const std::span guards(tracks_.data(), tracks_.empty() ? 0 : tracks_.size() - 1);
  return with_cones(JsonText::object(), rules_)
      .set("round", JsonText::number(round_))
      .set("seconds", seconds)
      .set("outcome", JsonText::string(name_of(result_.outcome)))
      .set("seenBy", JsonText::number(result_.seen_by))
      .set("range", JsonText::rounded(rules_.body.view_range))
      .set("angle", JsonText::number(rules_.body.view_angle))
      .set("fullSenses", JsonText::flag(full_senses_))
      .set("start", spot(result_.start.intruder.position))
      .set("goal", spot(result_.start.goal))
      .set("tracks", JsonText::list_of(guards, track))
      .set("doors", JsonText::list_of(doors_, series_text))
      .set("meters", JsonText::list_of(meters_, series_text))
      .set("cameras", JsonText::list_of(headings_, series_text))
      .set("intruder", track(tracks_.empty() ? std::span<const Pose>() : tracks_.back())
                           .set("state", series_text(state_))
                           .set("risk", series_text(risk_))
                           .set("crouching", series_text(crouching_)))
      .set("ways", JsonText::list_of(ways_, way_text));
}

}  // namespace skulk
