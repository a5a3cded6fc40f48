#include "behaviour/patrol/lookahead/route_beam.h"

#include <algorithm>

namespace skulk {
namespace {

// The measures are not sensitive to any one of these. Costs are in seconds of usual gain.
constexpr std::size_t beam_width = 10;
constexpr Index layer_count = 18;      // A layer is a step between waypoints, so a plan spans about six ranges.
constexpr float impatience = 0.05F;    // Per layer: far gains are less sure, as the plan will have changed by then.
constexpr float turning_cost = 0.15F;  // For a second's turning at the full rate, so that heads do not swing idly.
constexpr float worn_cost = 0.025F;    // For a second's look at one cell that has had more than its share.
constexpr float crowding_cost = 0.5F;  // For a second beside a team-mate.
constexpr float pull_strength = 0.7F;  // Of the worth of the errand's cell, for each step towards it.

// Beyond its first layers, and where it has a choice, a plan does not turn back. That is seldom best, and costs time.
constexpr Index free_layers = 3;
constexpr std::size_t few_moves = 3;
constexpr float sharpest_turn = 100;  // Degrees.

constexpr float unreached = 1e-3F;  // Seconds; keeps an errand that is not yet seen above 0.

float degrees_between(float first, float second) {
  const float apart = std::abs(first - second);  // The two are within -180 to 360.
  return std::abs(apart > 180 ? 360 - apart : apart);
}

/// Seconds that a patrol loses on an arc to opening doors, and to shutting them again.
float delay_at_doors(const Beat& beat, Index from, Index to) {
  return static_cast<float>(beat.door_seconds(from, to) * (beat.def.shut_doors ? 2 : 1));
}

}  // namespace

RouteBeam::RouteBeam(const Beat& beat, const ViewTable& table, Prospects& prospects, const Pull& pull)
    : beat_(beat),
      table_(table),
      prospects_(prospects),
      pull_(pull),
      layer_seconds_(static_cast<float>(beat.waypoints.spacing / beat.def.body.speed)),
      glance_(static_cast<Index>(std::clamp(beat.def.body.head_turn / heading_step - 0.5, 0.0, 3.0))),
      layers_(layer_count + 1),
      seen_(layer_count * beam_width + 1) {
  for (Layer& layer : layers_) layer.steps.reserve(beam_width);
  taken_.reserve(seen_.size());
  route_.reserve(layer_count + 1);
}

void RouteBeam::offer(const Step& step, Index layer_number) {
  Layer& layer = layers_[layer_number];
  std::vector<Step>& steps = layer.steps;
  const bool full = steps.size() == beam_width;
  if (full && step.score <= layer.least) return;
  Step* replaced = nullptr;
  for (Step& other : steps) {
    if (other.view / heading_count == step.view / heading_count) {
      if (step.score <= other.score) return;
      replaced = &other;
      break;
    }
    if (full && other.score == layer.least) replaced = &other;
  }
  (replaced == nullptr ? steps.emplace_back() : *replaced) = step;
  if (steps.size() < beam_width) return;
  float least = step.score;
  for (const Step& other : steps) least = std::min(least, other.score);
  layer.least = least;
}

float RouteBeam::discount_at(Index layer) { return 1 / (1 + impatience * static_cast<float>(layer)); }

void RouteBeam::expand(const Guard& guard, Step step) {
  const Body& body = beat_.def.body;
  const Index number = count_of(taken_);
  Prospects::Seen& seen = seen_[number];
  seen = step.parent == no_index ? Prospects::Seen{} : seen_[step.parent];
  prospects_.add_view(step.view, seen);
  const float discount = discount_at(layer_);
  if ((seen[errand_slot_] & errand_mask_) != 0) step.score += discount * pull_rate_ * std::exchange(step.errand, 0.0F);
  taken_.push_back(step);

  const Index from = step.view / heading_count;
  const float heading = static_cast<float>(step.view % heading_count) * static_cast<float>(heading_step);
  const auto per_degree = static_cast<float>(1 / body.turn_rate);
  const float turn_cost = rate_ * turning_cost * per_degree;
  const bool goes_onward = layer_ >= free_layers && table_.moves[from].size() > few_moves;
  const bool by_doors = !beat_.doors.empty();
  for (const Move& move : table_.moves[from]) {
    if (by_doors && beat_.barred(guard, from, move.to)) continue;
    if (goes_onward && degrees_between(step.course, move.course) > sharpest_turn) continue;
    const float standing =
        std::max(0.0F, degrees_between(heading, move.course) - static_cast<float>(body.head_turn)) * per_degree;
    const float seconds = move.seconds + standing + (by_doors ? delay_at_doors(beat_, from, move.to) : 0);
    prospects_.prepare(move.to);
    const float wear_cost = rate_ * move.seconds * worn_cost;
    float best = -std::numeric_limits<float>::max();
    float best_gain = 0;
    Index best_view = 0;
    Glances glances{};
    for (Index glance = 0; glance < glance_count; ++glance)
      glances.headings[glance] = (move.heading + heading_count - glance_ + glance * glance_) % heading_count;
    prospects_.weigh(move.to, seen, wear_cost, glances);
    for (Index glance = 0; glance < glance_count; ++glance) {
      const Index look = glances.headings[glance];
      const float turn = degrees_between(heading, static_cast<float>(look) * static_cast<float>(heading_step));
      const Index view = move.to * heading_count + look;
      const float gain = glances.gains[glance];
      const float value = gain - turn * turn_cost - std::max(0.0F, turn * per_degree - seconds) * rate_;
      if (value <= best) continue;
      best = value;
      best_gain = gain;
      best_view = view;
    }
    Step next{0, step.gain + std::max(best_gain, 0.0F), step.seconds + seconds, 0, best_view, number, move.course};
    if (step.errand > 0) next.errand = pull_.seconds_from(move.to) + unreached;
    float value = best - rate_ * seconds + (step.errand - next.errand) * pull_rate_;
    if (prospects_.crowded(move.to, next.seconds)) value -= rate_ * seconds * crowding_cost;
    if (!guard.zone_sites.has_waypoint(move.to)) value -= rate_ * seconds;
    next.score = step.score + discount * value;
    const float layers = (next.seconds - taken_.front().seconds) / layer_seconds_;
    const auto layer = static_cast<Index>(std::min<float>(layers + 0.5F, layer_count));
    offer(next, std::clamp<Index>(layer, layer_ + 1, layer_count));
  }
}

const std::vector<Index>& RouteBeam::choose(Guard& guard, Index start, float seconds, float urgency) {
  rate_ = std::max(static_cast<float>(guard.planned_gain), Prospects::worth(1) / layer_seconds_);
  pull_rate_ = pull_strength * urgency / layer_seconds_;
  errand_slot_ = guard.errand.active() ? prospects_.slot(guard.errand.site / block_size) : 0;
  errand_mask_ = guard.errand.active() ? SiteMask{1} << guard.errand.site % block_size : 0;
  for (Layer& layer : layers_) layer.steps.clear();
  taken_.clear();
  prospects_.prepare(start / heading_count);
  layers_[0].steps.push_back(
      {0, 0, seconds, guard.errand.active() ? pull_.seconds_from(start / heading_count) + unreached : 0, start});
  for (layer_ = 0; layer_ < layer_count; ++layer_)
    for (const Step& step : layers_[layer_].steps) expand(guard, step);

  route_.clear();
  const std::vector<Step>& ends = layers_.back().steps;
  if (ends.empty()) return route_;
  const Step* step =
      &*std::max_element(ends.begin(), ends.end(), [](const Step& a, const Step& b) { return a.score < b.score; });
  if (guard.rationale) explain(guard, *step);
  guard.planned_gain = step->gain / (step->seconds - seconds + layer_seconds_);
  for (; step->parent != no_index; step = &taken_[step->parent]) route_.push_back(step->view);
  std::reverse(route_.begin(), route_.end());
  return route_;
}

}  // namespace skulk
