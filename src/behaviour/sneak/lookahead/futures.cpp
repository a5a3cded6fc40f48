#include "behaviour/sneak/lookahead/futures.h"

#include <algorithm>

namespace skulk {
namespace {

constexpr float longest_hold = 1.4F;       // Seconds. Not every guard takes the shortest way round a corner.
constexpr double farthest_arrival = 0.55;  // Of its range: from how far a guard is content to see where it was bound.

float draw(Random& random) { return static_cast<float>(random.bits() >> 40U) * 0x1p-24F; }

/// Seconds until something that happens `rate` times a second, for a share from 0 to below 1. The series stands in for
/// a logarithm, and errs only in the long waits.
float wait_for(float rate, float share) { return share * (1 + share * (0.5F + share * share * 1.5F)) / rate; }

/// The middle of one of `future_count` equal parts of 0 to 1. Each odd `stride` deals them out in another order.
float stratum(Index future, Index stride, Index shift) {
  return (static_cast<float>((future * stride + shift) % future_count) + 0.5F) / future_count;
}

bool has_arrived(const Future& future, const Flow& flow) {
  return flow.distance == 0 || (flow.in_sight != 0 && flow.distance <= future.near_enough);
}

}  // namespace

void Futures::begin(const Hunch& hunch, std::span<const Gate> gates, std::uint64_t seed) {
  hunch_ = &hunch;
  gates_ = gates;
  const Rival& rival = hunch.rival;
  const Vec2 velocity = plan(rival.velocity);
  const bool walks = hunch.stood == 0;
  const bool turns = std::abs(rival.turning) > turning_share * guard_.turn_rate;
  Random dealer(seed, rival.id.slot);
  const Index order = 2 * dealer.below(future_count / 2) + 1;  // So that guards' futures are paired at random.
  const Index shift = dealer.below(future_count);
  Index landmark = 0;
  float below = 0;
  for (Index rank = 0; rank < future_count; ++rank) {
    const Index number = (rank * order + shift) % future_count;
    Random& random = randoms_[number] = Random(dealer.bits());
    Future& future = futures_[number] = {hunch.node, compass_of(rival.pose.heading)};
    future.whim = wait_for(hunches_.fickleness(), stratum(rank, 13, 3));
    if (rival.camera) {
      future.glance = points_of(std::clamp(rival.turning, -3600.0, 3600.0));
      future.whim = wait_for(0.3F, stratum(rank, 1, 0));
      continue;
    }
    const auto scatter = static_cast<float>(1.1 * map_.spacing());  // So that they differ about corners.
    future.x = static_cast<float>(rival.pose.position.x) + scatter * (stratum(rank, 7, 1) - 0.5F);
    future.y = static_cast<float>(rival.pose.position.y) + scatter * (stratum(rank, 19, 9) - 0.5F);
    future.speed = static_cast<float>(std::clamp(length(velocity), guard_.speed, 10 * guard_.speed)) *
                   (0.92F + 0.12F * draw(random));
    future.course = walks ? compass_of(bearing(velocity)) : future.heading;
    future.holds = walks ? longest_hold * draw(random) : 0;
    // One who has stood for long is likely to stand as long again.
    const float patience = draw(random);
    future.pause = walks || (turns && hunch.stood < 1.5F) ? 0 : hunch.stood * patience / (1.01F - patience);
    for (; landmark < hunch.bound_for.size() && below + hunch.bound_for[landmark] < stratum(rank, 1, 0); ++landmark)
      below += hunch.bound_for[landmark];
    if (landmark < hunch.bound_for.size()) future.landmark = landmark;
    const double near_enough = farthest_arrival * draw(random) * guard_.view_range + map_.spacing();
    future.near_enough = static_cast<std::uint16_t>(std::min(4 * near_enough / map_.spacing(), 6e4));
  }
}

/// One of a few landmarks, by their appeal.
void Futures::choose(Future& future, Random& random) const {
  constexpr int tries = 8;
  float total = 0;
  const Index last = future.landmark;
  future.landmark = no_index;
  for (int attempt = 0; attempt < tries && !map_.landmarks.empty(); ++attempt) {
    const Index landmark = random.below(count_of(map_.landmarks));
    const Flow& flow = map_.flow(landmark, future.node);
    if (landmark == last || has_arrived(future, flow)) continue;
    const bool behind = std::abs(turn_between(future.course, flow.course)) > compass_points / 4;
    const float appeal = hunches_.appeal(landmark, future.node) * (behind ? 0.8F : 1.0F);
    total += appeal;
    if (draw(random) * total < appeal) future.landmark = landmark;
  }
  future.whim = wait_for(hunches_.fickleness(), draw(random));
  future.holds = 0;
}

/// Puts it on the next waypoint of its way, and makes it wait there for as long as a detour takes.
void Futures::take_arc(Future& future, const Flow& flow) const {
  const auto detours = map_.detours[future.node];
  if (flow.arc < most_strides) {
    future.node = map_.stones[future.node].strides[flow.arc];
  } else if (flow.arc - most_strides < detours.size()) {
    const Detour& detour = detours[flow.arc - most_strides];
    const bool shut = detour.door != no_index && gates_[detour.door] != Gate::open;
    future.node = detour.to;
    future.pause =
        std::max(detour.length - static_cast<float>(map_.spacing()), 0.0F) / future.speed + (shut ? 0.4F : 0);
  }
  future.x = map_.stones[future.node].x;
  future.y = map_.stones[future.node].y;
}

void Futures::walk(Future& future, const Flow& flow, float seconds) const {
  if (flow.arc >= most_strides && future.holds <= 0) {
    take_arc(future, flow);
    return;
  }
  const auto spacing = static_cast<float>(map_.spacing());
  const auto [east, north] = map_.directions[future.course];
  const auto gap_to = [&](Index node) {
    const float across = map_.stones[node].x - future.x;
    const float along = map_.stones[node].y - future.y;
    return across * across + along * along;
  };
  constexpr int most_parts = 8;  // Of a spacing each.
  for (int part = 0; part < most_parts; ++part) {
    const float left = future.speed * seconds - static_cast<float>(part) * spacing;
    if (left <= 0) return;
    future.x += east * std::min(left, spacing);
    future.y += north * std::min(left, spacing);
    Index nearest = future.node;
    float least = gap_to(nearest);
    for (const Index node : map_.stones[future.node].strides) {
      const float gap = gap_to(node);
      nearest = gap < least ? node : nearest;
      least = std::min(least, gap);
    }
    if (least > 0.8F * spacing * spacing) {  // It has walked into a wall.
      future.holds = 0;
      take_arc(future, map_.flow(future.landmark, future.node));
      return;
    }
    future.node = nearest;
  }
}

void Futures::advance(float seconds) {
  const int most_turn = std::max(points_of(std::min(guard_.turn_rate * seconds, 180.0)), 1);
  const int head_turn = points_of(guard_.head_turn);
  const int glancing = std::min(points_of(hunch_->glance > 8 ? 2 * hunch_->glance : 0), head_turn);
  for (Index number = 0; number < future_count; ++number) {
    Future& future = futures_[number];
    Random& random = randoms_[number];
    future.whim -= seconds;
    if (hunch_->rival.camera) {
      if (future.whim <= 0) future.glance = -future.glance;
      if (future.whim <= 0) future.whim = 2 + 4 * draw(random);
      future.heading = static_cast<Compass>(
          future.heading + std::lround(static_cast<float>(future.glance) * seconds + draw(random) - 0.5F));
      continue;
    }
    future.pause -= seconds;
    if (future.pause > 0) continue;
    if (future.landmark == no_index || future.whim <= 0 || has_arrived(future, map_.flow(future.landmark, future.node)))
      choose(future, random);
    if (future.landmark == no_index) continue;
    const Flow& flow = map_.flow(future.landmark, future.node);
    future.holds -= seconds;
    if (future.holds <= 0) future.course = flow.course;
    if (glancing > 0 && draw(random) < 1.5F * seconds)
      future.glance = static_cast<int>(random.below(static_cast<Index>(2 * glancing + 1))) - glancing;
    const int wanted = turn_between(future.heading, static_cast<Compass>(future.course + future.glance));
    future.heading = static_cast<Compass>(future.heading + std::clamp(wanted, -most_turn, most_turn));
    if (std::abs(turn_between(future.heading, future.course)) <= head_turn) walk(future, flow, seconds);
  }
}

}  // namespace skulk
