#include "behaviour/sneak/lookahead/hunches.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "geometry/locate.h"

namespace skulk {
namespace {

constexpr double walking_pace = 0.2;  // Of a guard's speed. Slower, it is standing.

/// From 0 to 1: how well a course that is `points` off explains a guard's.
float course_fit(int points) {
  const float off = static_cast<float>(points) / 24;
  return 0.01F + 1 / ((1 + off * off) * (1 + off * off));
}

}  // namespace

Hunches::Hunches(const Prowl& prowl, const SneakMap& map)
    : prowl_(prowl),
      map_(map),
      hunches_(most_hunches, Hunch{.rival = {}, .bound_for = std::vector<float>(map.landmarks.size())}),
      landmark_at_(map.size(), no_index),
      seen_at_(map.landmarks.size(), prowl.now - 5),
      staleness_(map.landmarks.size(), 1) {
  nearest_.reserve(prowl.rivals.capacity());
  for (Index landmark = 0; landmark < map.landmarks.size(); ++landmark)
    landmark_at_[map.landmarks[landmark]] = landmark;
}

float Hunches::appeal(Index landmark, Index node) const {
  const Flow& flow = map_.flow(landmark, node);
  if (flow.distance == Flow::no_way) return 0;
  const auto ranges = static_cast<float>(map_.metres(flow) / (prowl_.def.guard.view_range + map_.margin()));
  const float stale = staleness_[landmark];
  // Guards prefer what is stale and not too far, but have no need to go to what they can see from where they are.
  return (0.3F + stale * stale) * (flow.in_sight != 0 ? ranges * ranges : 1.0F) / (1 + ranges * 0.2F);
}

/// Puts the hunches of the nearest rivals first, and starts one for each that has none.
void Hunches::choose_rivals() {
  nearest_.clear();
  for (Index rival = 0; rival < prowl_.rivals.size(); ++rival)
    nearest_.emplace_back(squared(prowl_.rivals[rival].pose.position - prowl_.walker.pose.position), rival);
  const auto last = nearest_.begin() + static_cast<std::ptrdiff_t>(std::min(nearest_.size(), most_hunches));
  std::partial_sort(nearest_.begin(), last, nearest_.end());
  nearest_.erase(last, nearest_.end());
  for (Hunch& hunch : hunches_) {
    const auto is_it = [&](const auto& entry) { return prowl_.rivals[entry.second].id == hunch.rival.id; };
    if (&hunch >= hunches_.data() + count_ || std::none_of(nearest_.begin(), nearest_.end(), is_it))
      hunch.node = no_index;
  }
  count_ = 0;
}

void Hunches::update() {
  choose_rivals();
  for (const auto& [gap, number] : nearest_) {
    const Rival& rival = prowl_.rivals[number];
    Place place = prowl_.stand(rival.pose.position);
    if (!place.valid()) place = snap(prowl_.mesh(), rival.pose.position, snap_distance, 3 * eye_headroom);
    const Index node = map_.node_at(prowl_, place);
    if (node == no_index) continue;
    const auto rest = hunches_.begin() + static_cast<std::ptrdiff_t>(count_);
    auto own = std::find_if(rest, hunches_.end(),
                            [&](const Hunch& hunch) { return hunch.node != no_index && hunch.rival.id == rival.id; });
    const bool fresh = own == hunches_.end();
    if (fresh) own = std::find_if(rest, hunches_.end(), [](const Hunch& hunch) { return hunch.node == no_index; });
    if (own == hunches_.end()) continue;  // Two rivals have one id.
    std::iter_swap(rest, own);
    Hunch& hunch = hunches_[count_++];
    if (fresh) std::fill(hunch.bound_for.begin(), hunch.bound_for.end(), 0.0F);
    if (fresh) hunch.stood = hunch.glance = 0;
    const double seconds = fresh ? 0.2 : rival.known_at - hunch.rival.known_at;
    hunch.rival = rival;
    hunch.node = node;
    if (seconds <= 0) continue;
    note_view(hunch);
    if (!rival.camera) revise(hunch, static_cast<float>(seconds));
  }
  rank_staleness();
}

void Hunches::note_view(const Hunch& hunch) {
  const Compass heading = compass_of(hunch.rival.pose.heading);
  const int half_view = points_of(hunch.rival.view_angle / 2);
  const double reach = hunch.rival.view_range / map_.sight_range * Sightline::farthest;
  for (const Sightline& line : map_.sightlines[hunch.node]) {
    if (line.distance > reach) return;
    if (landmark_at_[line.node] != no_index && std::abs(turn_between(heading, line.bearing)) <= half_view)
      seen_at_[landmark_at_[line.node]] = hunch.rival.known_at;
  }
}

void Hunches::rank_staleness() {
  if (seen_at_.empty()) return;
  const auto [oldest, newest] = std::minmax_element(seen_at_.begin(), seen_at_.end());
  const double span = *newest - *oldest + 1;
  for (std::size_t landmark = 0; landmark < seen_at_.size(); ++landmark)
    staleness_[landmark] = static_cast<float>((*newest - seen_at_[landmark] + 1) / span);
}

void Hunches::revise(Hunch& hunch, float seconds) {
  const Body& guard = prowl_.def.guard;
  const Rival& rival = hunch.rival;
  const bool walks = length(plan(rival.velocity)) > walking_pace * guard.speed;
  const bool turns = std::abs(rival.turning) > turning_share * guard.turn_rate;
  const Compass heading = compass_of(rival.pose.heading);
  const Compass course = compass_of(bearing(plan(rival.velocity)));
  hunch.stood = walks ? 0 : hunch.stood + seconds;
  if (walks) {
    const auto aside = static_cast<float>(std::abs(turn_between(course, heading)) * 360.0 / compass_points);
    hunch.glance += (aside - hunch.glance) * std::min(seconds / 5, 1.0F);
  }

  // Some of each chance lapses, most where the guard has nearly arrived, and goes to what it may choose next.
  const float lapse = std::min(seconds * (walks ? fickleness() : 3.0F), 1.0F);
  float kept = 0;
  float appeals = 0;
  for (Index landmark = 0; landmark < map_.landmarks.size(); ++landmark) {
    const Flow& flow = map_.flow(landmark, hunch.node);
    const bool there = flow.in_sight != 0 && map_.metres(flow) < 0.7 * guard.view_range;
    kept += hunch.bound_for[landmark] *= 1 - (there ? std::min(2 * seconds + lapse, 1.0F) : lapse);
    appeals += appeal(landmark, hunch.node);
  }
  const float share = appeals > 0 ? std::max(1 - kept, 0.0F) / appeals : 0;
  float total = 0;
  float chosen_anew = 0;
  for (Index landmark = 0; landmark < map_.landmarks.size(); ++landmark) {
    const Flow& flow = map_.flow(landmark, hunch.node);
    const int ahead = turn_between(heading, flow.course) * (rival.turning > 0 ? 1 : -1);
    float fit = flow.distance == Flow::no_way ? 0.0F : 1.0F;
    if (walks) fit *= course_fit(turn_between(course, flow.course));
    if (!walks && turns) fit *= ahead > points_of(guard.head_turn / 2) || ahead < -points_of(150) ? 1.0F : 0.03F;
    const float fresh = share * appeal(landmark, hunch.node);
    chosen_anew += fresh * fit;
    total += hunch.bound_for[landmark] = (hunch.bound_for[landmark] + fresh) * fit;
  }
  if (total <= 0) return;
  for (float& chance : hunch.bound_for) chance = chance / total < 1e-12F ? 0 : chance / total;
  if (hunch.stood > 1) return;
  // A course that only a fresh choice explains is a sign of fickleness.
  constexpr float memory = 300;  // Seconds of guards' time.
  const float fading = std::max(1 - seconds / memory, 0.0F);
  watched_ = watched_ * fading + seconds;
  surprises_ = std::clamp(surprises_ * fading + 0.2F * chosen_anew / total, 0.02F * watched_, 0.5F * watched_);
}

void Hunches::transfer(Archive& archive) {
  auto count = static_cast<Index>(count_);
  archive.index(count, most_hunches + 1);
  count_ = count;
  for (Hunch& hunch : std::span(hunches_).first(count_)) {
    skulk::transfer(archive, hunch.rival);
    archive.index(hunch.node, map_.size());
    archive.fields(hunch.stood, hunch.glance);
    archive.require(hunch.stood >= 0 && hunch.glance >= 0 && hunch.glance <= 181);
    for (float& chance : hunch.bound_for) {
      archive.field(chance);
      archive.require(chance >= 0 && chance <= 1.01F);
    }
  }
  for (double& time : seen_at_) {
    archive.field(time);
    archive.require(std::abs(time) <= 1e13);
  }
  archive.fields(surprises_, watched_);
  archive.require(watched_ >= 1 && surprises_ > 0 && surprises_ <= watched_);
  if (archive.reading() && archive.ok()) rank_staleness();
}

}  // namespace skulk
