#include "analysis/compare/play_meter.h"

#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "core/vectors.h"
#include "formats/text.h"

namespace skulk {
namespace {

constexpr double teleport_speed = 50;      // Metres a second. Nothing runs or is thrown so fast.
constexpr double least_closing_speed = 1;  // Metres a second, for a step to be towards or away.
constexpr std::size_t most_moment_events = 10'000;
constexpr std::size_t most_places_kept = 500;
constexpr double seconds_between_places = 2;
constexpr auto compared_events =
    std::to_array<std::string_view>({"shot", "damage", "kill", "death", "score", "pickup"});

bool passes_filter(const std::vector<std::string>& wanted, std::string_view word) {
  return wanted.empty() || std::find(wanted.begin(), wanted.end(), word) != wanted.end();
}

}  // namespace

template <typename Value>
Value& PlayMeter::entry(std::map<std::string, Value, std::less<>>& entries, std::string_view name) {
  name = name.empty() ? "unnamed" : clipped(name, longest_trace_word);
  if (const auto found = entries.find(name); found != entries.end()) return found->second;
  if (entries.size() < most_trace_words) return entries[std::string(name)];
  trouble_ = "there are more than the limit of " + std::to_string(most_trace_words) + " weapons or items";
  return entries.begin()->second;
}

PlayMeter::Player& PlayMeter::player_of(const TraceSample& sample) {
  if (sample.agent >= players_.size()) players_.resize(sample.agent + 1);
  Player& player = players_[sample.agent];
  const bool first = player.round < 0;
  if (first) {
    numbers_.emplace(sample.name, sample.agent);
    player.named = passes_filter(def_.agents, sample.name);
  }
  if (first || player.role != sample.role) {
    player.role = *roles_.emplace(sample.role).first;
    player.chosen = player.named && passes_filter(def_.roles, sample.role);
  }
  if (player.round != sample.round) player.died_at = -largest_trace_number;
  if (!sample.continues) player.attacker.reset();
  return player;
}

void PlayMeter::note_health(const TraceSample& sample) {
  if (sample.continues || !sample.health || *sample.health <= 0) return;
  if (lives_.size() >= most_trace_words && !lives_.contains(*sample.health)) return;
  const double lives = ++lives_[*sample.health];
  const double most = usual_health_ == 0 ? 0 : lives_[usual_health_];
  if (std::pair(lives, *sample.health) > std::pair(most, usual_health_)) usual_health_ = *sample.health;
}

void PlayMeter::add_step(const Player& player, const TraceSample& sample) {
  const Vec3 step = sample.position - player.position;
  const double seconds = sample.time - player.time;
  if (!sample.continues || seconds <= 0 || length(step) > teleport_speed * seconds) return;
  evidence_.add_step(step, sample.heading);
  if (!player.attacker) return;
  const Player& attacker = players_[*player.attacker];
  const double steps = (player.time + seconds / 2 - player.attacked_at) / reaction_step;
  const bool present = attacker.died_at < player.attacked_at && attacker.time + 2 * attacker.seconds >= player.time;
  const Vec3 towards = attacker.position - player.position;
  if (steps < 0 || steps >= reaction_steps || !present || length(towards) == 0) return;
  const double closing = dot(step, towards) / length(towards) / seconds;
  ReactionTime& reaction = side_.reactions[static_cast<std::size_t>(steps)];
  reaction.seconds += seconds;
  if (closing >= least_closing_speed) reaction.approach += seconds;
  if (closing <= -least_closing_speed) reaction.retreat += seconds;
}

void PlayMeter::add(const TraceSample& sample) {
  end_moment();
  note_health(sample);
  Player& player = player_of(sample);
  if (player.chosen && in_span(sample.time)) {
    add_step(player, sample);
    evidence_.add_place(sample.position);
    side_.agents += std::exchange(player.counted, true) ? 0 : 1;
    side_.rows += 1;
    seconds_ += sample.seconds;
    if (!sample.continues && player.round == sample.round && in_span(player.time))
      absent_ += std::max(0.0, sample.time - player.time - player.seconds);
    side_.floor.add(PlayMap::presence, sample.position, sample.seconds);
    if (side_.places.size() < most_places_kept &&
        static_cast<double>(side_.places.size()) * seconds_between_places <= side_.seconds + seconds_)
      side_.places.push_back(sample.position);
    if (sample.health) side_.low_health.seconds += sample.seconds;
    if (sample.health && *sample.health < low_health_share * given_health_.value_or(usual_health_)) {
      side_.low_health.count += sample.seconds;
      side_.floor.add(PlayMap::low_health, sample.position, sample.seconds);
    }
    if (sample.fired.value_or(false)) entry(fired_, sample.weapon) += 1;
  }
  player.round = sample.round;
  player.time = sample.time;
  player.position = sample.position;
  player.seconds = sample.seconds;
}

void PlayMeter::add(const TraceEvent& event) {
  if (std::find(compared_events.begin(), compared_events.end(), event.event) == compared_events.end()) return;
  if (event.round != moment_round_ || event.time != moment_time_) end_moment();
  moment_round_ = event.round;
  moment_time_ = event.time;
  if (moment_.size() == most_moment_events) {
    trouble_ = "more than the limit of " + std::to_string(most_moment_events) + " events are at one moment";
    return;
  }
  const auto kept = [](std::string_view word) { return std::string(clipped(word, longest_trace_word)); };
  moment_.push_back({kept(event.event), kept(event.agent), kept(event.other), kept(event.item), event.value.value_or(0),
                     event.position});
  if (!kinds_.contains(event.event)) kinds_.emplace(event.event);
}

PlayMeter::Player* PlayMeter::find(const std::string& name) {
  const auto found = numbers_.find(name);
  return found == numbers_.end() || players_[found->second].round != moment_round_ ? nullptr : &players_[found->second];
}

PlayMeter::Player* PlayMeter::find_chosen(const std::string& name) {
  Player* player = find(name);
  return player != nullptr && player->chosen && in_span(moment_time_) ? player : nullptr;
}

void PlayMeter::add_blow(const KeptEvent& blow, bool first_of_shot) {
  Player* victim = find(blow.other);
  const Player* attacker = find(blow.agent);
  if (victim != nullptr && attacker != nullptr) {
    victim->attacker = numbers_.at(blow.agent);
    victim->attacked_at = moment_time_;
  }
  if (attacker == nullptr || find_chosen(blow.agent) == nullptr) return;
  WeaponUse& use = entry(side_.weapons, blow.item);
  use.hits += first_of_shot ? 1 : 0;
  side_.hits.count += first_of_shot ? 1 : 0;
  if (victim == nullptr) return;
  use.metres += length(victim->position - attacker->position);
  use.ranged += 1;
}

void PlayMeter::add_kept(const KeptEvent& event) {
  if (Player* dead = event.event == "death" ? find(event.agent) : nullptr) dead->died_at = moment_time_;
  const Player* player = find_chosen(event.agent);
  if (player == nullptr) return;
  if (event.event == "shot") {
    entry(shots_, event.item) += 1;
  } else if (event.event == "pickup") {
    entry(side_.items, event.item) += 1;
    side_.pickups.count += 1;
  } else if (event.event == "death") {
    deaths_ += 1;
    side_.floor.add(PlayMap::deaths, event.position.value_or(player->position), 1);
  }
}

void PlayMeter::end_moment() {
  if (moment_.empty()) return;
  std::set<std::pair<std::string_view, std::string_view>> struck;  // Who, and with what.
  for (const KeptEvent& event : moment_) {
    add_kept(event);
    if (event.event == "damage" && event.agent != event.other)
      add_blow(event, struck.emplace(event.agent, event.item).second);
  }
  for (const auto& [killer, weapon] : killings_in(moment_)) {
    kinds_.emplace("kill");
    const Player* player = find_chosen(killer);
    if (player == nullptr) continue;
    side_.kills.count += 1;
    side_.floor.add(PlayMap::kills, player->position, 1);
    if (!weapon.empty()) entry(side_.weapons, weapon).kills += 1;
  }
  moment_.clear();
}

Result<void> PlayMeter::finish() {
  end_moment();
  side_.seconds += seconds_;
  side_.deaths.count += deaths_;
  for (const auto& [kind, rate] : {std::pair("kill", &side_.kills), std::pair("death", &side_.deaths),
                                   std::pair("pickup", &side_.pickups), std::pair("damage", &side_.hits)})
    if (kinds_.contains(kind)) rate->seconds += seconds_;
  if (kinds_.contains("kill")) side_.deaths_beside_kills += deaths_;
  if (usual_health_ > 0) side_.full_healths.insert(given_health_.value_or(usual_health_));
  for (const auto& [weapon, shots] : kinds_.contains("shot") ? shots_ : fired_) {
    WeaponUse& use = entry(side_.weapons, weapon);
    use.shots += shots;
    use.judged_shots += kinds_.contains("damage") ? shots : 0;
  }
  if (trouble_) return failure(*trouble_);
  return {};
}

}  // namespace skulk
