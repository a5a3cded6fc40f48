#include "behaviour/fight/wayfinding.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/angles.h"

namespace skulk {
namespace {

constexpr std::size_t resort_count = 12;
constexpr std::ptrdiff_t resorts_renewed = 3;  // At each review.
constexpr int far_contenders = 96;             // Cells among which one resort is drawn.
constexpr int near_contenders = 6;
constexpr double near_resort_range = 6;       // Metres.
constexpr double resort_nearness = 10;        // Metres at which a cell's chance has halved.
constexpr double resort_reached = 0.7;        // Metres.
constexpr double least_detour_gain = 4;       // Metres of cost that a bend must be able to save.
constexpr double slight_danger = 2;           // Metres in full danger that are not worth going round.
constexpr double least_sample_spacing = 1.5;  // Metres.
constexpr std::size_t usual_way_bends = 128;

}  // namespace

Wayfinding::Wayfinding(Combatant& body, const Instinct& instinct)
    : body_(body), instinct_(instinct), random_(body.def.seed, 11) {
  resorts_.reserve(resort_count);
  bends_.reserve(usual_way_bends);
}

/// Each cell's chance is the time that people spent there beyond the fighters', and falls with its distance.
Place Wayfinding::draw_far() {
  const Chronicle& lore = instinct_.lore();
  const std::span<const Vec3> cells = lore.layers().cells();
  std::optional<Vec3> picked;
  double total = 0;
  for (int draw = 0; draw < far_contenders; ++draw) {
    const std::size_t cell = random_.below(count_of(cells));
    const double want = lore.usage(cell).people - lore.usage(cell).fighters;
    if (want <= 0) continue;
    const Vec3 point = body_.world.frame.inward(cells[cell]);
    const double chance = want / (1 + distance(point, body_.here()) / resort_nearness);
    total += chance;
    if (random_.share() * total < chance) picked = point;
  }
  const Place place = picked ? body_.ways.stand(*picked) : Place{};
  return place.valid() && body_.ways.chambers.joined(body_.legs.feet(), place, {}) ? place : Place{};
}

/// The least overused end of a few short walks, which also serves while it waits to jump off an island.
Place Wayfinding::draw_near() {
  Place best;
  double least = 1;
  for (int draw = 0; draw < near_contenders; ++draw) {
    const double metres = random_.between(resort_reached, near_resort_range);
    const Vec2 offset = direction(random_.between(0, 360)) * metres;
    const Place place = body_.legs.towards_offset(body_.legs.feet(), offset);
    if (squared(place.point - body_.legs.feet().point) < squared(resort_reached)) continue;
    const auto cell = instinct_.lore().finder().near(body_.ways.mesh().position(place));
    if (!cell || instinct_.overuse(*cell) >= least) continue;
    least = instinct_.overuse(*cell);
    best = place;
  }
  return best;
}

void Wayfinding::drop_reached() {
  std::erase_if(resorts_,
                [&](const Haunt& resort) { return squared(resort.position - body_.here()) < squared(resort_reached); });
}

void Wayfinding::review(const std::optional<Vec3>& goal) {
  if (!body_.legs.feet().valid()) return;
  if (instinct_.imitates()) {
    const auto is_spare = [&](const Haunt& resort) { return !goal || squared(resort.position - *goal) > 1e-6; };
    const auto old = resorts_.begin() + std::min(resorts_renewed, std::ssize(resorts_));
    resorts_.erase(std::remove_if(resorts_.begin(), old, is_spare), old);
    for (std::size_t wanted = resort_count - resorts_.size(); wanted > 0; --wanted)
      if (const Place place = ++drawn_ % 3 == 0 ? draw_near() : draw_far(); place.valid())
        resorts_.push_back({drawn_, place, body_.ways.mesh().position(place)});
  }
  // A haunt is otherwise replaced only by going there, so that in time it would have none but those that it fears.
  const std::span<const Haunt> haunts = body_.haunts.all();
  if (!instinct_.wary() || haunts.empty() || (goal && instinct_.defensive())) return;
  const Haunt& haunt = haunts[random_.below(count_of(haunts))];
  if (danger_to(haunt.place) > 2 * slight_danger) body_.haunts.drop(haunt.id);
}

void Wayfinding::find_bends(Place from, Place to, bool on_foot) {
  const bool walks = on_foot && body_.on_foot && body_.on_foot->chambers.joined(from, to, {});
  bends_.clear();
  (walks ? *body_.on_foot : body_.ways).door_router.extend(from, to, {}, bends_);
}

double Wayfinding::cost(const WayToll& toll) const {
  const LoreDef& def = instinct_.lore().def();
  return toll.metres + def.danger_cost * toll.danger + def.overuse_cost * toll.overuse;
}

/// Beside a wall there may be no cell, and the last one stands for it.
void Wayfinding::sample(Vec3 point, double metres, WayToll& toll) const {
  if (const auto cell = instinct_.lore().finder().near(point)) {
    toll.last_danger =
        instinct_.wary() ? std::max(0.0, (instinct_.danger(*cell) - grave_danger) / (1 - grave_danger)) : 0;
    toll.last_overuse = instinct_.overuse(*cell);
  }
  toll.danger += toll.last_danger * metres;
  toll.overuse += toll.last_overuse * metres;
}

/// False if there is no way, or the toll comes to cost `most`.
bool Wayfinding::add_toll(Place from, Place to, double most, WayToll& toll) {
  if (!from.valid() || !to.valid() || !body_.ways.chambers.joined(from, to, {})) return false;
  const Mesh& mesh = body_.ways.mesh();
  find_bends(from, to, toll.jumps > 0 || !body_.self.can_jump);
  if (bends_.empty()) return false;
  toll.metres += path_length(mesh, from, bends_);
  const double spacing = std::max(instinct_.lore().layers().def().cell_size, least_sample_spacing);
  Vec3 last = mesh.position(from);
  for (const Bend& bend : bends_) {
    if (cost(toll) >= most) return false;
    const Vec3 next = mesh.position(bend.place);
    if (body_.legs.needs_jump(last, {bend.place, bend.by_link})) {
      const double wait = wait_for_jump * body_.def.body.speed * (toll.jumps++ == 0 && body_.self.can_jump ? 0.5 : 1);
      toll.metres += wait;
      sample(last, wait, toll);
    }
    const double metres = bend.by_link ? bend.link_length : distance(last, next);
    const int samples = static_cast<int>(std::ceil(metres / spacing));
    for (int step = 0; step < samples; ++step)
      sample(bend.by_link ? next : between(last, next, (step + 0.5) / samples), metres / samples, toll);
    last = next;
  }
  return cost(toll) < most;
}

WayToll Wayfinding::shortest(Place goal) {
  WayToll toll;
  return add_toll(body_.legs.feet(), goal, infinity, toll) ? toll : WayToll{};
}

WayToll Wayfinding::cheapen(WayToll best, Place goal) {
  const Place feet = body_.legs.feet();
  double most = cost(best) - least_detour_gain;
  const auto try_via = [&](Place via) {
    WayToll toll{.via = via};
    const double onward = distance(via.point, goal.point);
    if (distance(feet.point, via.point) + onward >= most || !add_toll(feet, via, most - onward, toll) ||
        !add_toll(via, goal, most, toll))
      return;
    best = toll;
    most = cost(toll);
  };
  for (const Haunt& haunt : body_.haunts.all()) try_via(haunt.place);
  for (const Haunt& resort : resorts_) try_via(resort.place);
  return best;
}

WayToll Wayfinding::cheapest(Place goal) {
  if (!instinct_.wary() && !instinct_.imitates()) return {};
  const WayToll direct = shortest(goal);
  // Half is the overuse of floor that is used just as people use it.
  const WayToll plain{direct.metres, 0, instinct_.imitates() ? direct.metres / 2 : 0};
  return cost(direct) - cost(plain) > least_detour_gain ? cheapen(direct, goal) : direct;
}

double Wayfinding::danger_to(Place goal) {
  const WayToll direct = shortest(goal);
  if (direct.danger <= slight_danger) return direct.danger;
  const auto cell = instinct_.cell_at(body_.ways.mesh().position(goal));
  return instinct_.defensive() || (cell && instinct_.danger(*cell) > 0.5) ? direct.danger
                                                                          : cheapen(direct, goal).danger;
}

void Wayfinding::transfer(Archive& archive) {
  archive.fields(random_.state, drawn_);
  skulk::transfer(archive, body_.ways.mesh(), resorts_);
  archive.require(resorts_.size() <= resort_count);
}

}  // namespace skulk
