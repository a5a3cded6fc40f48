#include "analysis/compare/comparison_text.h"

#include <fmt/core.h>

#include <cmath>
#include <filesystem>

#include "formats/text.h"

namespace skulk {
namespace {

/// Not a number, and so null in JSON, if there is no whole.
double part_of(double part, double whole) { return whole > 0 ? part / whole : NAN; }
double per_minute_of(PlayRate rate) { return part_of(60 * rate.count, rate.seconds); }
double count_if_known(PlayRate rate) { return rate.seconds > 0 ? rate.count : NAN; }

std::string side_label(const SideDef& def) {
  std::string label = std::filesystem::path(def.paths.front()).filename().string();
  if (def.paths.size() > 1) label += fmt::format(" and {} more", def.paths.size() - 1);
  for (const auto* words : {&def.roles, &def.agents})
    for (const std::string& word : *words) label += ", " + word;
  if (def.from) label += fmt::format(", from {} s", *def.from);
  if (def.to) label += fmt::format(", before {} s", *def.to);
  return label;
}

WeaponUse all_weapons_of(const PlaySide& side) {
  WeaponUse all;
  for (const auto& [name, use] : side.weapons) {
    all.shots += use.shots;
    all.kills += use.kills;
  }
  return all;
}

struct WeaponFigures {
  double shot_share;
  double kill_share;
  double distance;
  double accuracy;
};

WeaponFigures weapon_figures(const WeaponUse& use, const WeaponUse& all) {
  // More hits than shots means that the trace does not mark each shot, as with a beam.
  return {part_of(use.shots, all.shots), part_of(use.kills, all.kills), part_of(use.metres, use.ranged),
          use.hits > use.judged_shots ? NAN : part_of(use.hits, use.judged_shots)};
}

/// By the name of the figure or panel.
std::vector<std::pair<std::string_view, std::string_view>> missing_from(const PlaySide& side) {
  std::vector<std::pair<std::string_view, std::string_view>> missing;
  const WeaponUse all = all_weapons_of(side);
  if (side.low_health.seconds == 0) missing.emplace_back("low_health", "no row gives health");
  if (side.kills.seconds == 0) missing.emplace_back("kills", "no event shows who killed anybody");
  if (side.deaths.seconds == 0) missing.emplace_back("deaths", "there are no death events");
  if (all.shots == 0) missing.emplace_back("shots", "there are no shot events, and no row has fired");
  if (all.kills == 0) missing.emplace_back("kill_share", "no event names the weapon of a kill");
  if (side.hits.seconds == 0) missing.emplace_back("damage", "there are no damage events");
  if (side.pickups.seconds == 0) missing.emplace_back("pickups", "there are no pickup events");
  return missing;
}

JsonText play_side_text(const SideDef& def, const PlaySide& side) {
  const auto figure = [](double value) { return JsonText::rounded(value, 4); };
  const WeaponUse all = all_weapons_of(side);
  const auto weapon_text = [&](const auto& entry) {
    const WeaponFigures figures = weapon_figures(entry.second, all);
    return JsonText::object()
        .set("weapon", JsonText::string(entry.first))
        .set("shots", figure(all.shots > 0 ? entry.second.shots : NAN))
        .set("shot_share", figure(figures.shot_share))
        .set("kill_share", figure(figures.kill_share))
        .set("distance", figure(figures.distance))
        .set("accuracy", figure(figures.accuracy));
  };
  const auto item_text = [&](const auto& entry) {
    return JsonText::object()
        .set("item", JsonText::string(entry.first))
        .set("per_minute", figure(per_minute_of({entry.second, side.pickups.seconds})))
        .set("share", figure(part_of(entry.second, side.pickups.count)));
  };
  JsonText reactions = JsonText::list();
  for (std::size_t step = 0; step < reaction_steps; ++step) {
    const auto [approach, retreat, seconds] = side.reactions[step];
    reactions.add(JsonText::object()
                      .set("from", figure(static_cast<double>(step) * reaction_step))
                      .set("to", figure(static_cast<double>(step + 1) * reaction_step))
                      .set("seconds", figure(seconds))
                      .set("approach", figure(part_of(approach, seconds)))
                      .set("retreat", figure(part_of(retreat, seconds))));
  }
  JsonText missing = JsonText::object();
  for (const auto& [name, reason] : missing_from(side)) missing.set(name, JsonText::string(reason));
  return JsonText::object()
      .set("label", JsonText::string(side_label(def)))
      .set("agents", figure(side.agents))
      .set("rows", figure(side.rows))
      .set("seconds", figure(side.seconds))
      .set("full_health", JsonText::list_of(side.full_healths, figure))
      .set("low_health_share", figure(part_of(side.low_health.count, side.low_health.seconds)))
      .set("kills", figure(count_if_known(side.kills)))
      .set("deaths", figure(count_if_known(side.deaths)))
      .set("kills_per_minute", figure(per_minute_of(side.kills)))
      .set("deaths_per_minute", figure(per_minute_of(side.deaths)))
      .set("kills_per_death", figure(part_of(side.kills.count, side.deaths_beside_kills)))
      .set("pickups_per_minute", figure(per_minute_of(side.pickups)))
      .set("weapons", JsonText::list_of(side.weapons, weapon_text))
      .set("pickups", JsonText::list_of(side.items, item_text))
      .set("after_attack", reactions)
      .set("missing", missing);
}

double map_divergence(const Comparison& comparison, PlayMap map) {
  const auto& [first, second] = comparison.maps[static_cast<std::size_t>(map)];
  return divergence_of(first, second).value_or(NAN);
}

std::string figure_or_dash(double value, int decimals, std::string_view unit = "") {
  return std::isnan(value) ? "-" : fmt::format("{:.{}f}{}", value, decimals, unit);
}

std::string weapons_summary(const Comparison& comparison) {
  constexpr std::size_t most_weapons_listed = 12;
  std::set<std::string> names;
  for (const PlaySide& side : comparison.sides)
    for (const auto& [name, use] : side.weapons) names.insert(name);
  if (names.empty()) return "";
  std::string text =
      fmt::format("  {:<22}{:>14}{:>14}{:>16}{:>14}\n", "weapon (A / B)", "shots", "kills", "metres", "accuracy");
  std::size_t count = 0;
  for (const std::string& name : names) {
    if (++count > most_weapons_listed) return text + "  and more, which --json lists\n";
    std::array<WeaponFigures, 2> both{};
    for (std::size_t side = 0; side < 2; ++side) {
      const auto& weapons = comparison.sides[side].weapons;
      both[side] = weapon_figures(weapons.contains(name) ? weapons.at(name) : WeaponUse{},
                                  all_weapons_of(comparison.sides[side]));
    }
    const auto shares = [&](double WeaponFigures::*share) {
      return figure_or_dash(100 * both[0].*share, 0, "%") + " / " + figure_or_dash(100 * both[1].*share, 0, "%");
    };
    text += fmt::format("  {:<22}{:>14}{:>14}{:>16}{:>14}\n", in_quotes(name), shares(&WeaponFigures::shot_share),
                        shares(&WeaponFigures::kill_share),
                        figure_or_dash(both[0].distance, 1) + " / " + figure_or_dash(both[1].distance, 1),
                        shares(&WeaponFigures::accuracy));
  }
  return text;
}

double share_after_attack(const PlaySide& side, double ReactionTime::*way) {
  double part = 0;
  double whole = 0;
  for (const ReactionTime& reaction : side.reactions) {
    part += reaction.*way;
    whole += reaction.seconds;
  }
  return part_of(part, whole);
}

}  // namespace

JsonText comparison_text(const Comparison& comparison) {
  JsonText divergences = JsonText::object();
  for (std::size_t map = 0; map < play_map_names.size(); ++map)
    divergences.set(play_map_names[map], JsonText::rounded(map_divergence(comparison, static_cast<PlayMap>(map))));
  return JsonText::object()
      .set("divergence", JsonText::rounded(map_divergence(comparison, PlayMap::presence), 9))
      .set("divergences", divergences)
      .set("cell", JsonText::number(comparison.def.cell))
      .set("up", JsonText::string(comparison.up.up == Up::y ? "y" : "z"))
      .set("up_reason", JsonText::string(comparison.up.reason))
      .set("a", play_side_text(comparison.def.sides[0], comparison.sides[0]))
      .set("b", play_side_text(comparison.def.sides[1], comparison.sides[1]))
      .set("warnings", JsonText::list_of(comparison.warnings, JsonText::string));
}

std::string comparison_summary(const Comparison& comparison) {
  const auto bits = [&](PlayMap map) { return figure_or_dash(map_divergence(comparison, map), 3); };
  std::string text = fmt::format(
      "A: {}\nB: {}\nDivergence {} bits, in cells of {} m; {} is up, as {}\nAt low health {}, of kills {}, of deaths "
      "{}\n"
      "  {:<22}{:>14}{:>14}\n",
      side_label(comparison.def.sides[0]), side_label(comparison.def.sides[1]), bits(PlayMap::presence),
      comparison.def.cell, comparison.up.up == Up::y ? "y" : "z", comparison.up.reason, bits(PlayMap::low_health),
      bits(PlayMap::kills), bits(PlayMap::deaths), "", "A", "B");
  const auto row = [&](const char* name, double (*figure)(const PlaySide&)) {
    const double first = figure(comparison.sides[0]);
    const double second = figure(comparison.sides[1]);
    if (std::isnan(first) && std::isnan(second)) return;
    text += fmt::format("  {:<22}{:>14}{:>14}\n", name, figure_or_dash(first, 2), figure_or_dash(second, 2));
  };
  row("minutes alive", [](const PlaySide& side) { return side.seconds / 60; });
  row("kills a minute", [](const PlaySide& side) { return per_minute_of(side.kills); });
  row("deaths a minute", [](const PlaySide& side) { return per_minute_of(side.deaths); });
  row("kills per death", [](const PlaySide& side) { return part_of(side.kills.count, side.deaths_beside_kills); });
  row("pickups a minute", [](const PlaySide& side) { return per_minute_of(side.pickups); });
  row("approach when hurt", [](const PlaySide& side) { return share_after_attack(side, &ReactionTime::approach); });
  row("retreat when hurt", [](const PlaySide& side) { return share_after_attack(side, &ReactionTime::retreat); });
  text += weapons_summary(comparison);
  std::map<std::string_view, std::string> lacking;  // The sides, by reason.
  for (std::size_t side = 0; side < 2; ++side)
    for (const auto& [name, reason] : missing_from(comparison.sides[side]))
      lacking[reason] += lacking[reason].empty() ? std::string(1, "AB"[side]) : " and B";
  for (const auto& [reason, sides] : lacking) text += fmt::format("In {}, {}.\n", sides, reason);
  return text;
}

}  // namespace skulk
