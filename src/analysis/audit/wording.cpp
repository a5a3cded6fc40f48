#include "analysis/audit/wording.h"

#include <cmath>

#include "analysis/series.h"

namespace skulk {
namespace {

std::string markers_in_words(const std::vector<Marker>& markers, const char* otherwise) {
  if (markers.empty()) return otherwise;
  if (markers.size() > 3) return "each of " + std::to_string(markers.size()) + " markers";
  std::string words = markers.front().name.empty() ? "" : "the marker ";
  for (const Marker& marker : markers) words += (&marker == markers.data() ? "" : " or ") + called(marker);
  return words;
}

}  // namespace

std::string in_percent(double share) {
  if (share > 0 && percent(share) == 0) return "<1%";
  if (share < 1 && percent(share) == 100) return ">99%";
  return std::to_string(percent(share)) + "%";
}

std::string in_metres(double metres) { return text(std::round(10 * metres) / 10) + " m"; }

std::string with_count(int count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string interval_in_words(const AuditScore& score) {
  return in_percent(score.interval().low) + " to " + in_percent(score.interval().high);
}

std::string guards_in_words(const AuditSetting& setting) {
  return with_count(setting.guards, "guard") + (setting.guards == 1 ? " who sees " : " who see ") +
         in_metres(setting.range);
}

std::string intruder_in_words(const AuditSetting& setting) {
  if (setting.method != SneakMethod::lookahead) return "heedless";
  if (setting.skill == 0) return "novice";
  return setting.skill == 1 ? "expert" : "average";
}

std::string with_article(const std::string& name) {
  return "the " + name.substr(name.starts_with("The ") || name.starts_with("the ") ? 4 : 0);
}

std::string in_room(const std::string& room) { return room.empty() ? "" : " in " + with_article(room); }

std::string choke_in_words(const ChokePoint& choke) {
  std::string words = "the ";
  if (choke.width) words += in_metres(*choke.width) + " ";
  const char* const kind = choke.width ? "gap" : "link";
  words += choke.name.empty() ? kind : choke.name;
  if (choke.rooms.size() == 2)
    return words + " between " + with_article(choke.rooms[0]) + " and " + with_article(choke.rooms[1]);
  return words + (choke.rooms.empty() ? "" : in_room(choke.rooms.front()));
}

std::string ends_in_words(const AuditEnds& ends) {
  return "Intruders go from " + markers_in_words(ends.starts, "the corner farthest from the guards") + " to " +
         markers_in_words(ends.goals, "the corner farthest from there") + ".";
}

std::string tuning_in_words(const Tuning& tuning) {
  const std::string target = in_percent(tuning.target);
  const std::string guards = guards_in_words(tuning.setting);
  const std::string proof = "an expert won " + in_percent(tuning.fresh.share()) + " of " +
                            with_count(tuning.fresh.rounds, "fresh round") + " (" + interval_in_words(tuning.fresh) +
                            ").";
  if (tuning.status == TuningStatus::confirmed) return "For " + target + ", use " + guards + ": " + proof;
  if (tuning.status == TuningStatus::unconfirmed)
    return "No guards were confirmed to give " + target + "; more rounds may find some. Against the nearest, " +
           guards + ", " + proof;
  return "No guards make it as " + std::string(tuning.status == TuningStatus::too_easy ? "hard" : "easy") + " as " +
         target + ". Even against " + guards + ", " + proof;
}

}  // namespace skulk
