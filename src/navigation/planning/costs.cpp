#include "navigation/planning/costs.h"

#include <algorithm>
#include <utility>

#include "navigation/jump_arc.h"

namespace skulk::planning {

Costs::Costs(Terrain& terrain, Doors& doors, Crates& crates, std::span<const CustomAbility> abilities)
    : terrain_(terrain), doors_(doors), crates_(crates), abilities_(abilities) {}

Result<void> Costs::use(const Metric& metric, ReadingsCache& cache) {
  return gauge_.use(metric, cache).map([&] {
    const double weight = gauge_.weight();
    tie_ = gauge_.least().value() > 0 ? 0 : 1e-3 * (weight > 0 ? weight : 1);
  });
}

double Costs::stride_to(Place& place, Vec2 end, double metres, double seconds, Grain grain, double step) const {
  if (gauge_.even()) return of(gauge_.least(), metres, seconds);
  constexpr double most_strides = 2048;
  const double stride = std::max(step, grain == Grain::fine ? terrain_.spacing() / 2 : terrain_.spacing());
  const Vec2 start = place.point;
  const auto count = static_cast<Index>(std::clamp(std::ceil(distance(start, end) / stride - 0.45), 1.0, most_strides));
  double sum = 0;
  double last = of(gauge_.near(place, grain), metres, seconds);
  for (Index done = 1; done <= count && sum < infinity; ++done) {
    place = terrain_.advance(place, between(start, end, static_cast<double>(done) / count));
    const double next = of(gauge_.near(place, grain), metres, seconds);
    sum += std::exchange(last, next) + next;
  }
  return sum / (2 * count);
}

double Costs::doors(Vec3 from, Vec3 to, Rates rates, Keys keys) {
  double cost = 0;
  for (const auto& [door, share, through] : doors_.meet(from, to)) {
    if (!doors_.opens(door, keys)) cost = infinity;
    if (through) cost += rates.of(0, doors_.seconds(door));
  }
  return cost;
}

double Costs::walk(Place from, Place to, Progress progress, Grain grain) {
  double cost = 0;
  Vec3 last = terrain_.mesh().position(from);
  for (const Piece& piece : terrain_.pieces(from, to)) {
    const double metres = distance(last, piece.end);
    if (crates_.block(last, piece.end, progress.push)) cost = infinity;
    if (!doors_.empty()) cost += doors(last, piece.end, gauge_.near(from, grain), progress.keys);
    if (cost < infinity) cost += stride_to(from, plan(piece.end), metres, metres / piece.speed, grain);
    last = piece.end;
  }
  return cost;
}

double Costs::of_hindrances(Place from, Place to, Progress progress) {
  const Vec3 start = terrain_.mesh().position(from);
  const Vec3 end = terrain_.mesh().position(to);
  if (crates_.block(start, end, progress.push)) return infinity;
  return doors_.empty() ? 0 : doors(start, end, gauge_.near(from, Grain::coarse), progress.keys);
}

double Costs::flight(Place from, Place to, double metres, double seconds, Grain grain) const {
  return (of(gauge_.near(from, grain), metres, seconds) + of(gauge_.near(to, grain), metres, seconds)) / 2;
}

double Costs::link(Place from, const Move& move, Progress progress, Grain grain) {
  const Mesh& mesh = terrain_.mesh();
  const PlacedLink& link = terrain_.walkable().link_at(move.item);
  const double cost = flight(from, move.to, link.length, terrain_.seconds(link), grain);
  const Vec3 end = mesh.position(move.to);
  if (crates_.holds(end, progress.push)) return infinity;
  if (!link.is_jump())
    return link.length == 0 ? cost : cost + doors(mesh.position(from), end, gauge_.near(from, grain), progress.keys);
  if (doors_.empty() && crates_.all().empty()) return cost;
  const JumpArc arc = jump_arc(mesh, link);
  for (std::size_t point = 1; point < arc.count; ++point) {
    const Vec3 a = arc.points[point - 1];
    const Vec3 b = arc.points[point];
    if (!doors_.meet(a, b).empty() || !doors_.meet(b, a).empty() || crates_.block(a, b, progress.push)) return infinity;
  }
  return cost;
}

double Costs::of(Place from, const Move& move, Progress progress, Grain grain) {
  if (move.ability == Ability::walk) return walk(from, move.to, progress, grain);
  if (move.ability == Ability::link) return link(from, move, progress, grain);
  if (move.ability == Ability::take) return 1e-6 * least_rate();  // So that nothing is taken for no reason.
  const Vec3 end = terrain_.mesh().position(move.to);
  Vec3 last = terrain_.mesh().position(from);
  if (move.ability == Ability::custom) {
    const double metres = distance(last, end);
    if (crates_.holds(end, progress.push)) return infinity;
    return flight(from, move.to, metres, seconds(abilities_[move.item], metres), grain);
  }
  if (crates_.block(last, end, move.item)) return infinity;
  // By distance alone a push would be as good as a walk, so it counts as a metre more.
  double cost = least_rate();
  for (const Piece& piece : terrain_.pieces(from, move.to)) {
    const double metres = distance(std::exchange(last, piece.end), piece.end);
    cost += stride_to(from, plan(piece.end), metres, push_pace * metres / piece.speed, grain);
  }
  return cost;
}

double Costs::of(const Course& course, Grain grain) {
  double cost = 0;
  Place from = course.start;
  Progress progress;
  for (const Move& move : course.moves) {
    cost += of(std::exchange(from, move.to), move, progress, grain);
    progress = after(move, progress);
  }
  return cost;
}

Progress Costs::after(const Move& move, Progress progress) const {
  if (move.ability == Ability::take) progress.keys |= doors_.key_at(move.item);
  if (move.ability == Ability::push) progress.push = move.item;
  return progress;
}

}  // namespace skulk::planning
