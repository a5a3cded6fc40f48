#include "engine/heist/heist_text.h"

#include <array>

#include "engine/core/json.h"

namespace skulk::studio {
namespace {

JsonText prize_text(const Marker& marker) {
  return JsonText::object()
      .set("name", JsonText::string(marker.name))
      .set("kind", JsonText::string(is_loot(marker) ? "loot" : "key"))
      .set("position", JsonText::point(marker.position));
}

JsonText stone_text(const Stone& stone) {
  return JsonText::object()
      .set("from", JsonText::point(stone.from))
      .set("to", JsonText::point(stone.to))
      .set("share", JsonText::rounded(static_cast<double>(stone.ticks) / stone_ticks));
}

JsonText offer_text(const HeistOffer& offer) {
  return JsonText::object()
      .set("use", choice_text(offer.use, heist_use_names))
      .set("position", JsonText::point(offer.position))
      .set("progress", JsonText::rounded(offer.progress));
}

JsonText tally_text(const Heist& heist) {
  const HeistTally& tally = heist.tally();
  return JsonText::object()
      .set("score", JsonText::number(heist.score()))
      .set("coins", JsonText::number(tally.coins))
      .set("loot", JsonText::number(tally.loot))
      .set("seen", JsonText::flag(tally.seen))
      .set("seenSeconds", JsonText::rounded(tally.seen_ticks * standard_tick))
      .set("sightings", JsonText::number(tally.sightings))
      .set("arrests", JsonText::number(tally.arrests))
      .set("stones", JsonText::number(tally.stones))
      .set("end", choice_text(tally.end, heist_end_names));
}

JsonText terms_text(const HeistDef& def) {
  return JsonText::object()
      .set("rules", choice_text(def.rules, heist_rules_names))
      .set("seconds", JsonText::number(def.round.seconds))
      .set("coinPoints", JsonText::number(def.coin_points))
      .set("lootPoints", JsonText::number(def.loot_points))
      .set("seenPoints", JsonText::number(def.seen_points))
      .set("caughtPoints", JsonText::number(def.caught_points))
      .set("winningScore", JsonText::number(def.winning_score))
      .set("lives", JsonText::number(def.lives))
      .set("stones", JsonText::number(def.stones))
      .set("stoneNoise", JsonText::number(stone_noise));
}

}  // namespace

JsonText heist_text(const Heist& heist) {
  if (heist.def().player == HeistPlayer::nobody) return JsonText::object();
  const HeistView view = heist.view();
  JsonText text = JsonText::object();
  text.set("terms", terms_text(heist.def()))
      .set("tally", tally_text(heist))
      .set("prizes", JsonText::list_of(view.prizes, prize_text))
      .set("taken", JsonText::list_of(view.taken, JsonText::point))
      .set("keys", JsonText::list_of(view.keys, JsonText::string))
      .set("stones", JsonText::list_of(view.stones, stone_text))
      .set("light", JsonText::rounded(view.light, 3))
      .set("noise", JsonText::rounded(view.noise, 3))
      .set("alarm", JsonText::flag(heist.director().alarm_raised()));
  if (view.coin) text.set("coin", JsonText::point(*view.coin));
  if (view.aim) text.set("aim", JsonText::point(*view.aim));
  if (view.offer) text.set("offer", offer_text(*view.offer));
  return text;
}

Happening heist_happening(const HeistEvent& event) {
  // In the order of HeistEventKind. The director has its own words for sightings.
  constexpr std::array<const char*, heist_event_names.size()> sentences = {
      "The thief took a coin",  "The thief took the loot",    "The thief took a key", "", "",
      "The thief was arrested", "The companion was arrested", "A stone fell"};
  const auto kind = static_cast<std::size_t>(event.kind);
  return {std::string(heist_event_names[kind]), no_actor, event.position, sentences[kind]};
}

}  // namespace skulk::studio
