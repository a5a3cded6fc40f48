// What one actor has in mind.
#include "director/director_access.h"
#include "director/sneaker/sneaker_access.h"
#include "engine/core/call.h"
#include "engine/core/json.h"
#include "engine/run/runs.h"
#include "engine/run/timeline.h"
#include "formats/event_words.h"
#include "games/patrol_round.h"
#include "games/search_round.h"
#include "games/sneak_round.h"

namespace skulk::studio {
namespace {

/// A point of the level, with the name of its room.
JsonText spot_text(const World& world, Vec3 point) {
  const Room* room = room_at(world, point);
  return JsonText::object()
      .set("position", JsonText::point(point))
      .set("room", JsonText::string(room ? room->name : ""));
}

JsonText term_text(const ScoreTerm& term) {
  JsonText text = JsonText::object().set("name", JsonText::string(term.name));
  if (term.value) text.set("value", JsonText::number(*term.value));
  if (term.input) text.set("input", JsonText::number(*term.input)).set("unit", JsonText::string(term.unit));
  return text;
}

JsonText rationale_text(const World& world, const Rationale& rationale) {
  const Frame& frame = world.data()->frame;
  const auto contender_text = [&](const Contender& one) {
    return spot_text(world, frame.outward(one.position))
        .set("score", JsonText::number(one.score))
        .set("terms", JsonText::list_of(one.terms, term_text))
        .set("way", JsonText::list_of(one.way, [&](Vec3 point) { return JsonText::point(frame.outward(point)); }))
        .set("barred", JsonText::string(one.barred))
        .set("chosen", JsonText::flag(one.chosen));
  };
  const auto choice_of = [&](const Shortlist& choice) {
    return JsonText::object()
        .set("subject", JsonText::string(choice.subject))
        .set("weighed", JsonText::number(static_cast<double>(choice.weighed)))
        .set("best", JsonText::list_of(choice.best, contender_text));
  };
  return JsonText::object()
      .set("time", JsonText::rounded(rationale.time))
      .set("hunting", JsonText::flag(rationale.hunting))
      .set("choices", JsonText::list_of(rationale.choices, choice_of));
}

JsonText factors_text(const SightFactors& factors) {
  const auto [distance, angle, light, smoke, foliage, exposure, stance, motion, suspicion, keenness] = factors;
  JsonText text = JsonText::object();
  for (const auto& [name, value] : {std::pair{"distance", distance},
                                    {"angle", angle},
                                    {"light", light},
                                    {"smoke", smoke},
                                    {"foliage", foliage},
                                    {"exposure", exposure},
                                    {"stance", stance},
                                    {"motion", motion},
                                    {"suspicion", suspicion},
                                    {"keenness", keenness}})
    text.set(name, JsonText::rounded(value));
  return text;
}

JsonText meter_text(const Suspicion& meter) {
  JsonText text = JsonText::object();
  text.set("level", JsonText::rounded(meter.level))
      .set("rate", JsonText::rounded(meter.rate))
      .set("cause", choice_text(meter.cause, reason_words));
  if (meter.factors) text.set("factors", factors_text(*meter.factors));
  return text;
}

/// `way` starts from where the actor is.
JsonText plan_text(const World& world, const std::vector<Vec3>& way, const Intent& intent) {
  double metres = 0;
  for (std::size_t point = 1; point < way.size(); ++point) metres += distance(way[point - 1], way[point]);
  JsonText text = JsonText::object();
  text.set("way", JsonText::list_of(way, JsonText::point))
      .set("metres", JsonText::rounded(metres))
      .set("speed", JsonText::rounded(length(intent.velocity)))
      .set("action", choice_text(intent.action, action_words));
  if (way.size() > 1) text.set("end", spot_text(world, way.back()));
  return text;
}

void describe_guard(const World& world, const Beat& beat, const Guard& guard, JsonText& text) {
  std::vector<Vec3> way{beat.world.frame.outward(guard.walker.pose.position)};
  for (Index leg = guard.walker.next; leg < guard.walker.legs.size(); ++leg)
    way.push_back(beat.world.frame.outward(beat.mesh().position(guard.walker.legs[leg].place)));
  const Orders& orders = guard.orders;
  const char* kind = orders.post ? "post" : !orders.route.empty() ? "route" : !orders.zone.empty() ? "zone" : "";
  text.set("plan", plan_text(world, way, guard.intent))
      .set("orders", JsonText::string(kind))
      .set("method",
           JsonText::string(guard.patrols() ? name_of(beat.def.patrol.method) : name_of(beat.def.search.method)));
}

/// A guard or a camera.
void describe_watcher(const World& world, const Director& director, AgentId agent, JsonText& text) {
  const auto awareness = director.awareness(agent);
  if (!awareness) return;
  JsonText own = JsonText::object();
  own.set("reason", choice_text(awareness->reason, reason_words))
      .set("since", JsonText::rounded(awareness->since))
      .set("duty", choice_text(awareness->duty, duty_words))
      .set("wariness", JsonText::rounded(awareness->wariness));
  if (awareness->lead) own.set("lead", spot_text(world, *awareness->lead));
  text.set("awareness", own).set("meter", meter_text(director.suspicion(agent).value_or(Suspicion{})));
  DirectorAccess::Data& data = DirectorAccess::data(director);
  if (const auto guard = data.find(agent)) describe_guard(world, data.beat, **guard, text);
}

void describe_sneaker(const World& world, const Sneaker& sneaker, JsonText& text) {
  const Prowl& prowl = SneakerAccess::data(sneaker).prowl;
  std::vector<Vec3> way;
  sneaker.way_ahead(way);
  text.set("plan", plan_text(world, way, sneaker.intent()))
      .set("method", JsonText::string(name_of(prowl.def.method)))
      .set("sneaking", JsonText::object()
                           .set("risk", JsonText::rounded(sneaker.progress().risk))
                           .set("known", JsonText::number(static_cast<double>(prowl.rivals.size()))));
}

/// An empty object if the actor is not there at this tick.
Result<Reply> inspect_actor(const Request& request) {
  const auto timeline = find_timeline(request.json);
  if (!timeline) return failure(timeline);
  Run& run = (*timeline)->run();
  const std::vector<Actor> actors = run.actors();
  const Actor* actor = find_actor(actors, static_cast<int>(request.json["actor"].whole_number(INT32_MAX)));
  Reply reply;
  if (!actor) return reply;
  const World& world = run.world();
  JsonText& text = reply.json;
  text.set("here", spot_text(world, actor->pose.position))
      .set("minded", JsonText::flag(mind_of(run, *actor) != nullptr));
  if (actor->sneaker) describe_sneaker(world, *actor->sneaker, text);
  if (run.director() && (actor->role == "guard" || actor->role == "camera"))
    describe_watcher(world, *run.director(), actor->agent, text);
  if (const auto* notes = rationale_of(run, *actor); notes && *notes && !(*notes)->choices.empty())
    text.set("rationale", rationale_text(world, **notes));
  const auto& lately = (*timeline)->journal().lately;
  if (const auto own = lately.find(actor->id); own != lately.end())
    text.set("lately", JsonText::list_of(own->second, happening_text));
  return reply;
}

constexpr auto inspection_calls = std::to_array<Call>({{"inspect", inspect_actor}});
const Area inspection_area("watch", inspection_calls);

}  // namespace
}  // namespace skulk::studio
