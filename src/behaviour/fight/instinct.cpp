#include "behaviour/fight/instinct.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/failure.h"

namespace skulk {
namespace {

constexpr double instinct_period = 0.5;  // Seconds.

double squashed(double value) { return value / (1 + std::abs(value)); }

}  // namespace

Result<std::unique_ptr<Instinct>> Instinct::make(const Combatant& body) {
  const Chronicle& lore = body.def.lore->data();
  if (lore.world().data()->floor != body.world.floor) return failure("a bot's lore must be made on the same world");
  return std::make_unique<Instinct>(body);
}

Instinct::Instinct(const Combatant& body) : body_(body) {
  if (reads(Reading::danger)) alarm_ = lore().blank_alarm();
}

bool Instinct::feel(const Battle& battle) {
  const AgentId own = body_.def.id;
  for (const Blow& blow : battle.blows)
    harm_ += blow.victim == own ? -blow.damage : blow.attacker == own ? blow.damage : 0;
  if (!body_.alive) {
    harm_ = 0;
    defensive_ = false;
  }
  if (!body_.alive || body_.now - thought_at_ < instinct_period - 1e-9) return false;
  const double passed = body_.now - std::exchange(thought_at_, body_.now);
  const double harm = std::exchange(harm_, 0);
  if (!alarm_) return true;
  const Vec3 here = body_.world.frame.outward(body_.here());
  static_cast<void>(alarm_->step(std::min(passed, 3600.0)));
  static_cast<void>(alarm_->centre_on(here));
  if (harm != 0) static_cast<void>(alarm_->deposit(0, here, harm));
  const auto cell = cell_at(body_.here());
  alarm_->read({std::array{LayerWeight{0, -1}}}, alarms_);
  const double pressure =
      std::max(0.0, std::accumulate(alarms_.begin(), alarms_.end(), 0.0)) + (cell ? danger(*cell) : 0);
  defensive_ = pressure >= lore().def().defend_at * (defensive_ ? 0.5 : 1);
  return true;
}

std::optional<std::size_t> Instinct::cell_at(Vec3 point) const {
  const auto cell = lore().finder().near(point);
  return cell ? cell : lore().layers().cell_at(body_.world.frame.outward(point));
}

double Instinct::danger(std::size_t cell) const {
  if (!reads(Reading::danger)) return 0;
  return std::clamp(lore().layers().value_in(cell, {std::array{LayerWeight{danger_layer, -1}}, body_.def.id}), 0.0,
                    1.0);
}

double Instinct::overuse(std::size_t cell) const {
  if (!imitates()) return 0;
  const auto [people, fighters] = lore().usage(cell);
  return fighters / (fighters + people);
}

double Instinct::shortfall(std::size_t cell) const {
  if (!imitates()) return 0;
  const auto [people, fighters] = lore().usage(cell);
  return std::max(0.0F, people - fighters) * lore().def().presence.half_life;
}

double Instinct::trail(std::size_t cell) const {
  return std::max(0.0, lore().layers().value_in(cell, {std::array{LayerWeight{trail_layer}}, body_.def.id}));
}

Instinct::Weights Instinct::weights(bool with_pickups) const {
  const LoreDef& def = lore().def();
  const LoreWeights& stance = defensive_ ? def.defence : def.attack;
  Weights mix;
  const auto add = [&](Reading reading, std::size_t layer, double weight) {
    if (reads(reading) && weight > 0) mix.items[mix.count++] = {layer, weight};
  };
  add(Reading::danger, danger_layer, stance.danger);
  add(Reading::fights, kills_layer, stance.kills);
  add(Reading::fights, deaths_layer, stance.deaths);
  if (const std::uint32_t weapon = body_.self.weapon; weapon < def.weapons) {
    add(Reading::weapon, weapon_layer(kills_layer, weapon), stance.weapon * stance.kills);
    add(Reading::weapon, weapon_layer(deaths_layer, weapon), stance.weapon * stance.deaths);
  }
  if (with_pickups) {
    add(Reading::pickups, pickups_layer, stance.pickups);
    add(Reading::pickups, healing_layer, stance.healing * (1 - body_.self.health));
  }
  return mix;
}

double Instinct::vantage(std::size_t cell) const {
  return squashed(lore().layers().value_in(cell, blend(weights(false))));
}

double Instinct::worth(std::size_t cell) const {
  return squashed(lore().layers().value_in(cell, blend(weights(true))));
}

Vec2 Instinct::pull() const {
  if (std::exchange(pulled_at_, body_.now) == body_.now) return pull_;
  const Frame& frame = body_.world.frame;
  const Vec2 sum = plan(frame.turned(
      lore().layers().attraction(frame.outward(body_.here()), blend(weights(true)), lore().def().attraction)));
  pull_ = unit(sum) * squashed(length(sum));
  return pull_;
}

double Instinct::alarm(Vec3 point) const {
  return alarm_ ? alarm_->value_at(body_.world.frame.outward(point), {std::array{LayerWeight{0, -1}}}) : 0;
}

void Instinct::transfer(Archive& archive) {
  if (alarm_) skulk::transfer(archive, body_.held, *alarm_);
  archive.fields(harm_, thought_at_, defensive_);
  archive.require(thought_at_ >= 0 && thought_at_ <= body_.now);
}

}  // namespace skulk
