#include "analysis/audit/audit_text.h"

#include "analysis/audit/verdict.h"
#include "analysis/audit/wording.h"
#include "analysis/patrol_report.h"

namespace skulk {
namespace {

JsonText sentences_text(const std::vector<std::string>& sentences) {
  return JsonText::list_of(sentences, JsonText::string);
}

JsonText with_score(JsonText object, const AuditScore& score) {
  const Interval interval = score.interval();
  return object.set("success", JsonText::rounded(score.share()))
      .set("success_interval",
           JsonText::list().add(JsonText::rounded(interval.low)).add(JsonText::rounded(interval.high)))
      .set("won", JsonText::number(score.won))
      .set("rounds", JsonText::number(score.rounds));
}

JsonText with_guards(JsonText object, const AuditSetting& setting) {
  return object.set("guards", JsonText::number(setting.guards)).set("range", JsonText::rounded(setting.range));
}

JsonText trial_text(const AuditTrial& trial) {
  JsonText object = JsonText::object().set("intruder", JsonText::string(intruder_in_words(trial.setting)));
  if (trial.setting.method == SneakMethod::lookahead) object.set("skill", JsonText::number(trial.setting.skill));
  return with_score(with_guards(object, trial.setting), trial.score)
      .set("gained", JsonText::number(trial.change.gained))
      .set("lost", JsonText::number(trial.change.lost))
      .set("clear", JsonText::flag(trial.change.clear()));
}

JsonText catch_spot_text(const CatchSpot& spot) {
  return JsonText::object()
      .set("position", JsonText::point(spot.position))
      .set("room", JsonText::string(spot.room))
      .set("count", JsonText::number(spot.count));
}

JsonText safe_route_text(const SafeRoute& route) {
  return JsonText::object()
      .set("points", JsonText::list_of(route.points, JsonText::point))
      .set("rooms", sentences_text(route.rooms))
      .set("length", JsonText::rounded(route.length, 2))
      .set("watched", JsonText::rounded(route.watched, 4))
      .set("wins", JsonText::number(route.wins));
}

JsonText choke_text(const ChokePoint& choke) {
  return JsonText::object()
      .set("position", JsonText::point(choke.position))
      .set("across", JsonText::list().add(JsonText::point(choke.across.from)).add(JsonText::point(choke.across.to)))
      .set("width", JsonText::rounded(choke.width.value_or(infinity), 3))
      .set("name", JsonText::string(choke.name))
      .set("rooms", sentences_text(choke.rooms))
      .set("share", JsonText::rounded(choke.share))
      .set("detour", JsonText::rounded(choke.detour, 3))
      .set("wins", JsonText::number(choke.crossings));
}

JsonText ambush_text(const AmbushPoint& point) {
  return JsonText::object()
      .set("position", JsonText::point(point.position))
      .set("room", JsonText::string(point.room))
      .set("chances", JsonText::rounded(point.chances, 2))
      .set("watched", JsonText::rounded(point.watched, 4));
}

JsonText end_text(const Marker& marker) {
  return JsonText::object()
      .set("name", JsonText::string(marker.name))
      .set("kind", JsonText::string(marker.kind))
      .set("position", JsonText::point(marker.position));
}

JsonText verdict_text(const AuditVerdict& verdict) {
  return JsonText::object()
      .set("grade", JsonText::string(verdict.grade))
      .set("summary", JsonText::string(verdict.summary))
      .set("reasons", sentences_text(verdict.reasons))
      .set("harder", sentences_text(verdict.harder))
      .set("easier", sentences_text(verdict.easier));
}

JsonText tuning_text(const Tuning& tuning) {
  const JsonText object = JsonText::object()
                              .set("wanted", JsonText::number(tuning.target))
                              .set("status", JsonText::string(name_of(tuning.status)))
                              .set("summary", JsonText::string(tuning_in_words(tuning)));
  return with_score(with_guards(object, tuning.setting), tuning.fresh);
}

}  // namespace

JsonText audit_text(const Level& level, const AuditDef& def, const Audit& audit) {
  JsonText object = with_score(JsonText::object().set("name", JsonText::string(level.name)), audit.expert.score);
  object = with_guards(object, audit.expert.setting)
               .set("seconds", JsonText::number(def.sneak.round.seconds))
               .set("patrol", JsonText::string(name_of(def.sneak.round.director.patrol.method)))
               .set("full_senses", JsonText::flag(def.sneak.full_senses))
               .set("starts", JsonText::list_of(def.ends.starts, end_text))
               .set("goals", JsonText::list_of(def.ends.goals, end_text))
               .set("verdict", verdict_text(judge_audit(def, audit)))
               .set("timeouts", JsonText::number(audit.timeouts))
               .set("foresight", with_score(JsonText::object(), audit.foresight));
  if (audit.heedless) object.set("heedless", trial_text(*audit.heedless));
  if (audit.tuning) object.set("target", tuning_text(*audit.tuning));
  return object.set("by_skill", JsonText::list_of(audit.by_skill, trial_text))
      .set("by_guards", JsonText::list_of(audit.by_guards, trial_text))
      .set("by_range", JsonText::list_of(audit.by_range, trial_text))
      .set("catches", JsonText::number(count_of(audit.catches)))
      .set("catch_spots", JsonText::list_of(audit.catch_spots, catch_spot_text))
      .set("routes", JsonText::list_of(audit.routes, safe_route_text))
      .set("choke_points", JsonText::list_of(audit.choke_points, choke_text))
      .set("ambush_points", JsonText::list_of(audit.ambush_points, ambush_text))
      .set("blind_spots", blind_spots_text(audit.survey.record));
}

}  // namespace skulk
