#include "knowledge/combat/chronicle.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "knowledge/lead.h"
#include "world/eye.h"

namespace skulk {
namespace {

constexpr double footstep_period = 0.25;  // Seconds; a runner leaves one in each cell.
constexpr double taker_reach = 3;         // Metres. A pickup that goes with nobody so near has only run out.
constexpr double camping_seconds = 8;     // Blows that are closer in time are one fight.
constexpr double camping_harm = 1.25;     // Shares of full health, which is more than one victim has.
constexpr double renewing_harm = 0.25;    // That a known camper must deal to be marked again.
constexpr double absence_seconds = 120;   // After which one who is not in the battle has left the game.
constexpr double even_seconds = 20;  // Of presence, taken as spread evenly, so that the first steps count for little.
constexpr std::size_t usual_actors = 16;
constexpr std::size_t usual_lying = 128;

}  // namespace

Chronicle::Chronicle(World world, const LoreDef& def, Pheromones layers, Pheromones blank_alarm)
    : world_(std::move(world)),
      def_(def),
      layers_(std::move(layers)),
      blank_alarm_(std::move(blank_alarm)),
      finder_(world_.data()->frame, layers_) {}

bool Chronicle::deposit(std::size_t layer, Vec3 position, double amount, AgentId source) {
  return layers_.deposit(layer, position, amount, source).value_or(false);
}

bool Chronicle::teach(Lesson lesson, Vec3 position, double amount, std::optional<std::uint32_t> weapon) {
  if (lesson == Lesson::presence) {
    has_people_ = true;
    return deposit(people_layer, position, amount);
  }
  if (lesson == Lesson::healing) deposit(healing_layer, position, amount);
  if (lesson == Lesson::healing || lesson == Lesson::pickup) return deposit(pickups_layer, position, amount);
  const LoreLayer layer = lesson == Lesson::kill ? kills_layer : deaths_layer;
  const double signed_amount = lesson == Lesson::kill ? amount : -amount;
  if (weapon && *weapon < def_.weapons) deposit(weapon_layer(layer, *weapon), position, signed_amount);
  return deposit(layer, position, signed_amount);
}

Chronicle::Actor* Chronicle::actor(AgentId id) {
  const auto found = std::find_if(actors_.begin(), actors_.end(), [&](const Actor& one) { return one.id == id; });
  return found != actors_.end() ? &*found : nullptr;
}

void Chronicle::follow(std::span<const Fighter> fighters) {
  for (const Fighter& fighter : fighters) {
    Actor* known = actor(fighter.id);
    Actor& one = known != nullptr ? *known : actors_.emplace_back();
    one = {fighter.id, fighter.pose.position, fighter.reach, fighter.weapon, fighter.team, now_, one.nest};
  }
}

void Chronicle::mark_field_of_fire(const Actor& camper) {
  const WorldData& world = *world_.data();
  const double height = world_.body().eye_height(Stance::standing);
  const Eye eye{{}, world.frame.inward(camper.position), height, true};
  const double reach = camper.reach + layers_.def().cell_size;
  for (const Vec3 cell : layers_.cells())
    if (squared(cell - camper.position) < squared(reach) &&
        ray_reaches(world, eye, lifted(world.frame.inward(cell), height)))
      deposit(danger_layer, cell, -def_.camper_danger, camper.id);
}

/// Danger is its maker's deposit, so the victim learns from it and the killer does not fear his own ground.
void Chronicle::note_kill(const Blow& blow) {
  const Actor* victim = actor(blow.victim);
  if (victim == nullptr) return;
  Actor* killer = blow.attacker != blow.victim ? actor(blow.attacker) : nullptr;
  teach(Lesson::death, victim->position, 1, victim->weapon);
  if (killer != nullptr) teach(Lesson::kill, killer->position, 1, killer->weapon);
  if (def_.team != 0 && victim->team != def_.team) return;
  deposit(danger_layer, victim->position, -def_.death_danger, killer != nullptr ? killer->id : AgentId{});
}

void Chronicle::note_blow(const Blow& blow) {
  if (blow.fatal) note_kill(blow);
  const Actor* victim = actor(blow.victim);
  Actor* attacker = actor(blow.attacker);
  if (victim == nullptr || attacker == nullptr || victim == attacker || (def_.team != 0 && victim->team != def_.team))
    return;
  Nest& nest = attacker->nest;
  if (nest.harm <= 0 || squared(nest.position - attacker->position) >= squared(def_.camper_radius))
    nest = {attacker->position, now_};
  nest.harm += std::clamp(blow.damage, 0.0, 1.0);
  if (nest.harm < camping_harm || now_ - nest.since < camping_seconds || def_.camper_danger == 0) return;
  nest.harm = camping_harm - renewing_harm;
  mark_field_of_fire(*attacker);
}

void Chronicle::note_footsteps(std::span<const Fighter> fighters, double seconds) {
  for (const Fighter& fighter : fighters) {
    footprints_.push_back({now_ + def_.delay, presence_layer, fighter.pose.position, seconds, {}});
    if (def_.team == 0 || fighter.team != def_.team)
      footprints_.push_back({now_ + def_.delay, trail_layer, fighter.pose.position, seconds, fighter.id});
  }
}

void Chronicle::note_pickups(const Battle& battle) {
  const auto lower_id = [](const Lying& first, const Lying& second) { return first.id < second.id; };
  lying_now_.clear();
  for (const Pickup& pickup : battle.pickups)
    if (pickup.present) lying_now_.push_back({pickup.id, pickup.position, pickup.kind == "health"});
  std::sort(lying_now_.begin(), lying_now_.end(), lower_id);
  for (const Lying& pickup : lying_) {
    const auto is_near = [&](const Fighter& fighter) {
      return squared(fighter.pose.position - pickup.position) < squared(taker_reach);
    };
    if (std::binary_search(lying_now_.begin(), lying_now_.end(), pickup, lower_id) ||
        std::none_of(battle.fighters.begin(), battle.fighters.end(), is_near))
      continue;
    footprints_.push_back({now_ + def_.delay, pickups_layer, pickup.position, 1, {}});
    if (pickup.heals) footprints_.push_back({now_ + def_.delay, healing_layer, pickup.position, 1, {}});
  }
  std::swap(lying_, lying_now_);
}

void Chronicle::lay_footprints() {
  auto next = footprints_.begin();
  for (; next != footprints_.end() && next->due <= now_ + 1e-9; ++next)
    deposit(next->layer, next->position, next->amount, next->source);
  footprints_.erase(footprints_.begin(), next);
}

void Chronicle::take_stock() {
  stock_due_ = now_ + def_.period - 1e-9;
  const auto read = [&](LoreLayer layer) {
    layers_.read({std::array{LayerWeight{layer}}}, values_);
    return std::accumulate(values_.begin(), values_.end(), 0.0);
  };
  read(danger_layer);
  grave_ = std::any_of(values_.begin(), values_.end(), [](float danger) { return danger < -grave_danger; });
  const double people = has_people_ ? read(people_layer) : 0;
  if (people <= 0) return;
  usage_.resize(values_.size());
  for (std::size_t cell = 0; cell < usage_.size(); ++cell)
    usage_[cell].people = static_cast<float>(values_[cell] / people);
  const double fighters = read(presence_layer) + even_seconds;
  const double even = even_seconds / static_cast<double>(usage_.size());
  for (std::size_t cell = 0; cell < usage_.size(); ++cell)
    usage_[cell].fighters = static_cast<float>((values_[cell] + even) / fighters);
}

void Chronicle::step(double seconds, const Battle& battle) {
  now_ += seconds;
  actors_.reserve(usual_actors);
  follow(battle.fighters);
  for (const Blow& blow : battle.blows) note_blow(blow);
  if (now_ - sampled_at_ < footstep_period - 1e-9) return;
  const double passed = now_ - std::exchange(sampled_at_, now_);
  lying_.reserve(usual_lying);
  lying_now_.reserve(usual_lying);
  footprints_.reserve(2 * usual_actors * static_cast<std::size_t>(def_.delay / footstep_period + 2));
  std::erase_if(actors_, [&](const Actor& one) { return now_ - one.alive_at > absence_seconds; });
  note_footsteps(battle.fighters, passed);
  note_pickups(battle);
  static_cast<void>(layers_.step(passed));
  lay_footprints();
  if (now_ >= stock_due_) take_stock();
}

void Chronicle::transfer(Archive& archive) {
  skulk::transfer(archive, world_, layers_);
  archive.fields(now_, sampled_at_, stock_due_, has_people_, grave_);
  archive.require(sampled_at_ >= 0 && sampled_at_ <= now_ && now_ <= sampled_at_ + footstep_period && now_ <= 1e12);
  archive.list(usage_, [&](Usage& usage) {
    archive.fields(usage.people, usage.fighters);
    archive.require(usage.people >= 0 && usage.fighters > 0);
  });
  archive.require(usage_.empty() || usage_.size() == layers_.cells().size());
  archive.list(actors_, [&](Actor& one) {
    skulk::transfer(archive, one.id);
    transfer_position(archive, one.position);
    archive.fields(one.reach, one.weapon, one.team, one.alive_at, one.nest.since, one.nest.harm);
    transfer_position(archive, one.nest.position);
  });
  archive.list(footprints_, [&](Footprint& print) {
    archive.fields(print.due, print.amount);
    archive.choice(print.layer, trail_layer);
    transfer_position(archive, print.position);
    skulk::transfer(archive, print.source);
  });
  archive.list(lying_, [&](Lying& pickup) {
    archive.fields(pickup.id, pickup.heals);
    transfer_position(archive, pickup.position);
  });
}

}  // namespace skulk
