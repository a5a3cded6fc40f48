#include "analysis/arena/arena_replay.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/arena/arena_words.h"
#include "analysis/report.h"
#include "analysis/report_map.h"

namespace skulk {
namespace {

constexpr int most_reasons = 1000;  // For each player, which keeps the page to a few megabytes.

/// In the order of the page's `postures`.
int posture_of(const Character& character) {
  if (!character.alive) return 0;
  if (character.airborne) return 2;
  if (character.dashing) return 3;
  if (character.sprinting) return 4;
  return character.charging == AttackKind::none ? 1 : 5;
}

bool is_replayed(ArenaEventKind kind) {
  return kind == ArenaEventKind::shot || kind == ArenaEventKind::damage || kind == ArenaEventKind::death;
}

}  // namespace

ArenaReplay::ArenaReplay(const Contest& contest, int round)
    : contest_(contest),
      round_(round),
      stride_(replay_stride({.guards = contest.size(), .seconds = contest.seconds})),
      players_(contest.players.size()),
      layers_(contest.ticks()) {}

int ArenaReplay::word(std::string_view text) {
  const auto place = std::find(words_.begin(), words_.end(), text) - words_.begin();
  if (place == std::ssize(words_)) words_.emplace_back(text);
  return static_cast<int>(place);
}

/// On each channel, what was chosen with its axes, and the best other action.
JsonText ArenaReplay::reason_text(int tick, const Explanation& explanation) {
  const auto named = [&](std::string_view name, double number) {
    return JsonText::list().add(JsonText::number(word(name))).add(JsonText::rounded(number, 2));
  };
  const auto axis_text = [&](const AxisScore& axis) {
    return named(axis.axis, axis.score).add(JsonText::rounded(axis.input, 2));
  };
  JsonText choices = JsonText::list();
  for (const OptionScore& option : explanation.options) {
    if (!option.chosen) continue;
    JsonText choice = named(option.action, option.score);
    choice.add(JsonText::number(word(option.channel))).add(JsonText::list_of(option.axes, axis_text));
    const auto rival =
        std::find_if(explanation.options.begin(), explanation.options.end(), [&](const OptionScore& other) {
          return other.channel == option.channel && other.action != option.action && other.barred.empty() &&
                 other.score > 0;
        });
    choices.add(rival == explanation.options.end() ? choice : choice.add(named(rival->action, rival->score)));
  }
  return JsonText::list().add(JsonText::number(tick)).add(choices);
}

void ArenaReplay::sample(int tick, Match& match, int player) {
  const int seat = contest_.seat_of_player(player, round_);
  const Character& character = match.arena().characters()[seat];
  Player& own = players_[player];
  own.poses.resize((tick + stride_ - 1) / stride_ + 1);
  own.poses.back() = character.pose;
  own.reason_due = own.decider.changed(match, seat) != nullptr || own.reason_due;
  if (own.reason_due && tick >= own.next_reason) {
    own.reasons.add(reason_text(tick, match.mind(seat)->explanation()));
    own.reason_due = false;
    own.next_reason = tick + contest_.ticks() / most_reasons;
  }
  const auto note = [&](std::string_view name, double value) {
    own.series[name].note(tick, static_cast<int>(std::lround(value)));
  };
  note("kills", character.kills);
  note("deaths", character.deaths);
  if (tick % stride_ != 0 && tick != contest_.ticks()) return;
  note("posture", posture_of(character));
  note("health", std::ceil(character.health));
  note("score", character.score);
  note("dashes", character.dashes);
  note("ammunition", character.ammunition);
  note("weapon", word(match.arena().rules().weapons[character.weapon].name));
  note("foe", contest_.player_in(match.foe(seat), round_));
  note("doing", word(match.doing(seat)));
}

void ArenaReplay::note_stay(int tick, std::uint64_t id, std::string_view kind, Vec3 position, double radius) {
  const Stay stay{word(kind), position, radius, tick, tick};
  const auto [latest, first] = latest_stays_.try_emplace({stay.kind, id}, 0);
  if (first || stays_[latest->second].until < tick - 1) {
    latest->second = stays_.size();
    stays_.push_back(stay);
  }
  stays_[latest->second].until = tick;
}

void ArenaReplay::add(int tick, Match& match) {
  for (int player = 0; player < contest_.size(); ++player) sample(tick, match, player);
  for (ArenaEvent event : match.events()) {
    if (!is_replayed(event.kind)) continue;
    event.seat = contest_.player_in(event.seat, round_);
    event.other = contest_.player_in(event.other, round_);
    const int item = word(std::exchange(event.item, {}));
    happenings_.push_back({tick, event, item});
  }
  layers_.add(tick, match);
  const Battle battle = match.arena().battle();
  for (const Pickup& pickup : battle.pickups)
    if (pickup.present) note_stay(tick, pickup.id, pickup.kind, pickup.position, 0);
  for (const Hazard& hazard : battle.hazards) note_stay(tick, hazard.id, "grenade", hazard.position, hazard.radius);
}

JsonText ArenaReplay::with_text(JsonText object, const World& world, const Floors& floors) const {
  const JsonText seconds = JsonText::rounded(contest_.ticks() * standard_tick);
  const auto track = [&](const Player& player) {
    return track_text(world, floors, player.poses, stride_).set("end", seconds);
  };
  const auto story_text = [](const Player& player) {
    JsonText story = JsonText::object().set("reasons", player.reasons);
    for (const auto& [name, series] : player.series) story.set(name, series_text(series));
    return story;
  };
  const auto happening_text = [&](const Happening& happening) {
    const ArenaEvent& event = happening.event;
    JsonText list = JsonText::list().add(JsonText::string(word_for(event.kind, arena_event_words)));
    for (const int number : {happening.tick, event.seat, event.other, static_cast<int>(event.attack), happening.item})
      list.add(JsonText::number(number));
    return list;
  };
  const auto stay_text = [&](const Stay& stay) {
    return JsonText::object()
        .set("kind", JsonText::string(words_[stay.kind]))
        .set("at", spot_text(*world.data(), floors, stay.position))
        .set("radius", JsonText::rounded(stay.radius, 2))
        .set("from", JsonText::number(stay.from))
        .set("until", JsonText::number(stay.until));
  };
  return object.set("replayed", JsonText::number(round_))
      .set("seconds", seconds)
      .set("tracks", JsonText::list_of(players_, track))
      .set("stories", JsonText::list_of(players_, story_text))
      .set("happenings", JsonText::list_of(happenings_, happening_text))
      .set("stays", JsonText::list_of(stays_, stay_text))
      .set("layers", layers_.text(world, floors))
      .set("words", JsonText::list_of(words_, [](const std::string& text) { return JsonText::string(text); }));
}

}  // namespace skulk
