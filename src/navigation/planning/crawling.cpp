#include "navigation/planning/crawling.h"

#include <algorithm>
#include <utility>

namespace skulk::planning {

Crawling::Crawling(const Terrain& terrain, Costs& costs)
    : terrain_(terrain), costs_(costs), crawler_(terrain.world(), terrain.body()) {}

std::optional<Grip> Crawling::hold(Vec3 point) {
  if (!finite(point)) return {};
  return crawler_.grip(terrain_.world().frame.inward(point), snap_distance);
}

bool Crawling::off_floor(Vec3 point, Place place) {
  const std::optional<Grip> held = hold(point);
  if (!held || !place.valid()) return held.has_value();
  const Vec3 local = terrain_.world().frame.inward(point);
  constexpr double slack = 0.15;  // Metres by which baked floor may be off the triangles.
  return distance(held->point, local) + terrain_.body().radius + slack <
         distance(terrain_.mesh().position(place), local);
}

double Crawling::speed(const Grip& from, const Grip& to) const {
  const std::vector<Surface>& surfaces = terrain_.world().surfaces;
  return terrain_.body().speed / std::max(surfaces[from.surface].cost, surfaces[to.surface].cost);
}

bool Crawling::find(const Grip& from, std::span<const Target::End> points, double most_cost, Budget& budget) {
  constexpr std::size_t most_points = 8;
  CrawlDef def{.least_rate = costs_.least_rate(), .most_cost = most_cost};
  def.cost = [&](const Grip& a, const Grip& b) {
    const auto feet = [&](const Grip& held) { return lifted(held.centre, -distance(held.centre, held.point)); };
    const Rates rates = costs_.gauge().at({between(feet(a), feet(b), 0.5), {}});
    const double metres = distance(a.point, b.point);
    return costs_.of(rates, metres, metres / speed(a, b)) + costs_.doors(feet(a), feet(b), rates, 0);
  };
  best_.points.assign(1, from);
  best_.cost = 0;
  reached_ = no_index;
  for (Index index = 0; index < std::min(points.size(), most_points); ++index) {
    const std::optional<Grip> to = hold(points[index].asked);
    if (!to) continue;
    def.most_steps = static_cast<Index>(std::min<std::size_t>(budget.most - budget.used, no_index));
    crawler_.find(from, *to, def, tried_);
    budget.exhausted = budget.exhausted || tried_.end == CrawlEnd::out_of_steps;
    if (tried_.end == CrawlEnd::arrived && tried_.cost < def.most_cost) {
      reached_ = index;
      def.most_cost = tried_.cost;
    }
    if ((reached_ == index || index == 0) && !tried_.points.empty()) std::swap(best_, tried_);
  }
  return reached_ != no_index;
}

bool Crawling::climbs() const {
  return std::any_of(best_.points.begin(), best_.points.end(),
                     [&](const Grip& grip) { return !is_walk(terrain_.body(), grip, grip); });
}

void Crawling::lay_out(Legs& legs) const {
  const std::vector<Grip>& points = best_.points;
  for (std::size_t index = points.size() > 1 ? 1 : 0; index < points.size(); ++index) {
    const Grip& from = points[index == 0 ? 0 : index - 1];
    const Grip& to = points[index];
    const Ability ability = is_walk(terrain_.body(), from, to) ? Ability::walk : Ability::crawl;
    // In a crevice the feet swing round the middle of the body, or one that is placed along its normal would not fit.
    if (dot(from.normal, to.normal) < -0.1) {
      const Vec3 sum = from.normal + to.normal;
      const Vec3 aside = std::abs(to.normal.z) < 0.9 ? Vec3{0, 0, 1} : Vec3{1, 0, 0};
      const Vec3 normal = unit(length(sum) > 1e-3 ? sum : cross(to.normal, aside));
      const Vec3 feet = between(from.centre, to.centre, 0.5) - normal * terrain_.body().radius;
      legs.add({.end = feet, .speed = speed(from, to), .ability = ability, .facing = normal});
    }
    legs.add({.end = to.point, .speed = speed(from, to), .ability = ability, .facing = to.normal});
  }
}

}  // namespace skulk::planning
