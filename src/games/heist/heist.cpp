#include "games/heist/heist.h"

#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "games/heist/heist_state.h"
#include "games/search_round.h"
#include "navigation/standing.h"

namespace skulk {
namespace {

Result<void> check_heist(const HeistDef& def) {
  constexpr double most = 10'000;
  const auto limit = [](std::string_view name, double value, double lowest) {
    return Limit{name, value, lowest, most};
  };
  return check_limits({limit("seconds", def.round.seconds, standard_tick), limit("coin_points", def.coin_points, 0),
                       limit("loot_points", def.loot_points, 0), limit("seen_points", def.seen_points, 0),
                       limit("caught_points", def.caught_points, 0), limit("winning_score", def.winning_score, 0),
                       limit("lives", def.lives, 1), limit("stones", def.stones, 0)});
}

void check_end(HeistState& heist) {
  const HeistDef& def = heist.def;
  HeistEnd& end = heist.tally.end;
  if (def.endless || end != HeistEnd::none) return;
  if (heist.tally.ticks >= def.round.ticks()) end = HeistEnd::out_of_time;
  if (def.winning_score > 0 && score_of(heist) >= def.winning_score) end = HeistEnd::won;
}

Result<void> step_theft(HeistState& heist, HeistInput input) {
  const auto move = [&](Accomplice& one) { return one.sneaker ? move_sneaker(heist, one) : move_person(heist, input); };
  Result<void> done = follow_director(heist).and_then([&] { return judge_heist(heist); });
  if (done && heist.tally.end == HeistEnd::none) done = heist.each_accomplice(move);
  return done.and_then([&] { return follow_director(heist); }).and_then([&] { return show_accomplices(heist); });
}

/// All of a theft that a new world or new rules make out of date. It is made before anything changes.
struct Refit {
  std::unique_ptr<HeistGround> ground;
  std::vector<Sneaker> sneakers;
};

Result<Refit> make_refit(HeistState& heist, const World& world, const HeistDef& def) {
  if (!heist.thief) return Refit{};
  auto ground = HeistGround::create(world, def.round.director.body, thief_body(world, def));
  if (!ground) return failure(ground);
  Refit refit{std::move(*ground), {}};
  const auto made = heist.each_accomplice([&](const Accomplice& one) -> Result<void> {
    if (!one.sneaker) return {};
    const Pose pose{refit.ground->position(refit.ground->stand(one.pose.position)), one.pose.heading};
    return make_sneaker(world, def, pose, &one != &*heist.thief).map([&](Sneaker sneaker) {
      refit.sneakers.push_back(std::move(sneaker));
    });
  });
  if (!made) return failure(made);
  return refit;
}

Result<void> apply_refit(HeistState& heist, Refit refit) {
  if (!heist.thief) return {};
  heist.ground = std::move(refit.ground);
  HeistGround& ground = *heist.ground;
  for (Index door = 0; door < ground.ways().doors.size(); ++door)
    ground.set_door(door, heist.director.door(door).value());
  auto sneaker = refit.sneakers.begin();
  const Result<void> done = heist.each_accomplice([&](Accomplice& one) {
    if (one.sneaker) one.sneaker = std::move(*sneaker++);
    return put_down(heist, one, one.pose.position);
  });
  if (heist.coin &&
      (!heist.world.clearance(*heist.coin, 1) ||
       !ground.ways().chambers.joined(heist.handling.place, ground.stand(*heist.coin), Keyring(heist.keys))))
    heist.coin.reset();
  return done.and_then([&] { return brief_sneakers(heist); });
}

}  // namespace

RoundDef standard_guards(const World& world, HeistRules rules) {
  const Level& level = world.level();
  RoundDef round{.director = {.body = world.body()}};
  // A tenth of a small level is too short a view to be a danger, so only the thesis's own rules keep to it there.
  const double least = rules == HeistRules::stealth ? Body{}.view_range : 0.1;
  round.director.body.view_range = level.body ? level.body->view_range : std::clamp(standard_range(world), least, 1e4);
  round.guards = static_cast<int>(std::clamp<std::size_t>(level.guards.size(), round.guards, 1000));
  return round;
}

HeistDef standard_heist(HeistRules rules, const DirectorDef& director) {
  HeistDef def{.round = {.director = director, .seconds = 180}, .rules = rules};
  if (rules == HeistRules::patrol) {
    def.round.seconds = 120;
    def.round.director.senses.plain = true;
  } else if (rules == HeistRules::chase) {
    def.round = {.director = with_standard_rules(director), .seconds = 99};
    def.winning_score = 100;
  }
  return def;
}

Heist::Heist(std::unique_ptr<HeistState> state) : state_(std::move(state)) {}
Heist::Heist(Heist&& other) noexcept = default;
Heist& Heist::operator=(Heist&& other) noexcept = default;
Heist::~Heist() = default;

Result<Heist> Heist::create(const World& world, const HeistDef& def) {
  if (auto checked = check_heist(def); !checked) return failure(checked);
  HeistDef own = def;
  DirectorDef& rules = own.round.director;
  rules.body = meant_body(*world.data(), rules.body, Body{});
  own.round.guards = 0;
  auto director = Director::create(world, rules);
  if (!director) return failure(director);
  auto state = std::make_unique<HeistState>(HeistState{world, own, std::move(*director)});
  state->random = Random(scrambled(rules.seed + 6));
  if (auto posted = post_guards(*state, def.round.guards); !posted) return failure(posted);
  mount_heist_cameras(*state);
  if (def.player != HeistPlayer::nobody) {
    auto ground = HeistGround::create(world, rules.body, thief_body(world, own));
    if (!ground) return failure(ground);
    state->ground = std::move(*ground);
    if (auto begun = begin_theft(*state); !begun) return failure(begun);
  }
  return Heist(std::move(state));
}

Result<void> Heist::step(HeistInput input) {
  HeistState& heist = *state_;
  heist.events.clear();
  if (over()) return {};
  Result<void> done = heist.director.step(standard_tick);
  if (done && heist.thief) done = step_theft(heist, input);
  // Only now, after the sneakers have chosen their own moves, does what the guards intended reach them.
  if (done) done = move_watchers(heist);
  ++heist.tally.ticks;
  if (heist.thief) check_end(heist);
  return done;
}

Result<void> Heist::set_world(const World& world) {
  HeistState& heist = *state_;
  auto refit = make_refit(heist, world, heist.def);
  if (!refit) return failure(refit);
  if (auto moved = heist.director.set_world(world); !moved) return moved;
  const World old = std::exchange(heist.world, world);
  Result<void> carried = carry_watchers_over(heist, old.level());
  return apply_refit(heist, std::move(*refit)).and_then([&] { return carried; });
}

Result<void> Heist::set_guards(int count) { return post_guards(*state_, count); }

Result<void> Heist::retune(const DirectorDef& director) {
  HeistState& heist = *state_;
  HeistDef def = heist.def;
  def.round.director = director;
  auto refit = make_refit(heist, heist.world, def);
  if (!refit) return failure(refit);
  heist.def = std::move(def);
  return apply_refit(heist, std::move(*refit));
}

const World& Heist::world() const { return state_->world; }
const HeistDef& Heist::def() const { return state_->def; }
Director& Heist::director() { return state_->director; }
const Director& Heist::director() const { return state_->director; }
std::span<const Watcher> Heist::watchers() const { return state_->watchers; }
Accomplice* Heist::thief() { return state_->thief ? &*state_->thief : nullptr; }
Accomplice* Heist::companion() { return state_->companion ? &*state_->companion : nullptr; }
const HeistTally& Heist::tally() const { return state_->tally; }
int Heist::score() const { return score_of(*state_); }
bool Heist::is_hidden() const { return state_->handling.locker != no_index; }
std::span<const HeistEvent> Heist::events() const { return state_->events; }

HeistView Heist::view() const {
  constexpr double crouched_steps = 0.2;  // As docs/senses.md has it.
  const HeistState& heist = *state_;
  if (!heist.thief) return {};
  const Accomplice& thief = *heist.thief;
  HeistView view{heist.coin, {}, heist.taken, heist.keys, heist.stones, stone_aim(heist), offer_to_thief(heist)};
  for (const Marker& marker : heist.world.level().markers)
    if (is_prize(heist, marker)) view.prizes.push_back(marker);
  const SensesDef& senses = heist.def.round.director.senses;
  if (!heist.is_stealth() || senses.plain) return view;
  const HeistGround& ground = *heist.ground;
  const Vec3 waist = ground.outward(lifted(ground.inward(thief.pose.position), ground.body().top(thief.stance) / 2));
  view.light = heist.director.light_at(waist).value_or(1);
  view.noise = senses.footstep_range * std::min(1.0, length(thief.velocity) / ground.body().speed) *
               thief_loudness(heist) * (thief.stance == Stance::crouching ? crouched_steps : 1);
  return view;
}

}  // namespace skulk
