// The calls that start, play and change runs.
#include "engine/run/runs.h"

#include <utility>

#include "engine/core/held.h"
#include "engine/core/json.h"
#include "engine/core/worlds.h"
#include "engine/run/recorded_run.h"
#include "engine/run/run_kinds.h"
#include "engine/run/timeline.h"
#include "engine/run/tuning.h"
#include "formats/event_words.h"

namespace skulk::studio {
namespace {

constexpr std::size_t last_tick = 2'000'000'000;

Held<Timeline>& timelines() {
  static Held<Timeline> held("run");
  return held;
}

JsonText actor_text(const Actor& actor, const Director* director) {
  JsonText text = JsonText::object();
  text.set("id", JsonText::number(actor.id))
      .set("role", JsonText::string(actor.role))
      .set("name", JsonText::string(actor.name))
      .set("position", JsonText::point(actor.pose.position))
      .set("heading", JsonText::rounded(actor.pose.heading))
      .set("radius", JsonText::number(actor.radius));
  if (!director || (actor.role != "guard" && actor.role != "camera"))
    return text.set("state", JsonText::string(actor.state));
  text.set("state", choice_text(director->awareness(actor.agent).value_or(Awareness{}).state, alert_words))
      .set("suspicion", JsonText::rounded(director->suspicion(actor.agent).value_or(Suspicion{}).level));
  for (const Bark& bark : director->barks())
    if (bark.speaker == actor.agent) text.set("bark", JsonText::string(bark.text));
  return text;
}

/// In the level's order.
void add_fittings(const Director& director, const Level& level, JsonText& text) {
  JsonText doors = JsonText::list();
  for (std::size_t door = 0; door < level.doors.size(); ++door)
    doors.add(choice_text(director.door(door).value_or(DoorState::open), door_words));
  JsonText lights = JsonText::list();
  for (std::size_t light = 0; light < level.lights.size(); ++light)
    lights.add(JsonText::flag(director.light(light).value_or(true)));
  text.set("doors", doors).set("lights", lights);
}

JsonText frame_text(Timeline& timeline) {
  Run& run = timeline.run();
  JsonText text = JsonText::object();
  if (run.director()) add_fittings(*run.director(), run.world().level(), text);
  const auto address = reinterpret_cast<std::uintptr_t>(run.world().data().get());
  return text.set("tick", JsonText::number(timeline.tick()))
      .set("ground", JsonText::number(static_cast<double>(address)))
      .set("time", JsonText::rounded(time_of(run, timeline.tick())))
      .set("over", JsonText::flag(run.over()))
      .set("first", JsonText::number(timeline.first()))
      .set("end", JsonText::number(timeline.end()))
      .set("marks", JsonText::number(timeline.marks_revision()))
      .set("outdated", JsonText::flag(timeline.outdated()))
      .set("actors", JsonText::list_of(run.actors(), [&](const Actor& one) { return actor_text(one, run.director()); }))
      .set("events", JsonText::list_of(timeline.take_happenings(), happening_text))
      .set("game", run.game());
}

Reply hold_run(std::unique_ptr<Run> run) {
  Reply reply;
  reply.json.set("tick_seconds", JsonText::number(run->tick_seconds()))
      .set("guarded", JsonText::flag(run->director() != nullptr));
  Timeline timeline(std::move(run));
  reply.json.set("frame", frame_text(timeline)).set("run", JsonText::number(timelines().add(std::move(timeline))));
  return reply;
}

Result<Reply> start_run(const Request& request) {
  const auto world = world_of(request);
  if (!world) return failure(world);
  auto run = make_run(request.json["kind"].string(), {*world, request.json["options"]});
  if (!run) return failure(run);
  return request.json.failed() ? Reply{} : hold_run(std::move(*run));
}

Result<Reply> open_recording(const Request& request) {
  std::optional<World> open;
  if (request.json.has("world"))
    if (const auto world = world_of(request)) open = *world;
  return make_recorded_run(request.bytes, open).map(hold_run);
}

Result<Reply> drop_run(const Request& request) {
  timelines().drop(request.json["run"]);
  return {};
}

/// Answers with the frame after `act(timeline)`.
template <typename Act>
Result<Reply> frame_after(const Request& request, const Act& act) {
  if (request.json.failed()) return {};
  return find_timeline(request.json).and_then([&](Timeline* timeline) {
    return act(*timeline).map([&] { return Reply{frame_text(*timeline)}; });
  });
}

int read_ticks(const JsonNode& node) { return static_cast<int>(node.whole_number(last_tick)); }

Result<Reply> advance_run(const Request& request) {
  const int ticks = read_ticks(request.json["ticks"]);
  const auto input = request.json.has("input") ? std::optional(request.json["input"].string()) : std::nullopt;
  return frame_after(request, [&](Timeline& timeline) { return timeline.advance(ticks, input); });
}

Result<Reply> seek_in_run(const Request& request) {
  const int tick = read_ticks(request.json["tick"]);
  const int most_ticks = read_ticks(request.json["most_ticks"]);
  return frame_after(request, [&](Timeline& timeline) { return timeline.seek(tick, most_ticks); });
}

/// The value is in the bytes, as it is kept.
Result<Reply> change_run(const Request& request) {
  const std::string kind = request.json["kind"].string();
  std::optional<World> world;
  if (kind == "world") {
    const auto found = world_of(request);
    if (!found) return failure(found);
    world = *found;
  }
  return frame_after(request,
                     [&](Timeline& timeline) { return timeline.change(kind, std::string(request.text()), world); });
}

Result<Reply> list_marks(const Request& request) {
  return find_timeline(request.json).map([](const Timeline* timeline) {
    return Reply{JsonText::list_of(timeline->marks(), happening_text)};
  });
}

Result<Reply> record_run(const Request& request) {
  return find_timeline(request.json)
      .and_then([](const Timeline* timeline) { return timeline->record(); })
      .map([](std::vector<std::byte>&& bytes) {
        return Reply{JsonText::object(), std::move(bytes)};
      });
}

/// Those of the run, or with none the library's defaults.
Result<Reply> tell_settings(const Request& request) {
  if (!request.json.has("run")) return Reply{settings_text({})};
  return find_run(request.json).and_then([](Run* run) -> Result<Reply> {
    if (!run->director()) return failure("this run has no guards");
    return Reply{settings_text(tuning_of(*run->director()))};
  });
}

Result<Reply> tell_measures(const Request& request) {
  return find_timeline(request.json).map([](const Timeline* timeline) {
    return Reply{timeline->journal().meter.text()};
  });
}

Result<Reply> hold_world_of_run(const Request& request) {
  return find_run(request.json).map([](const Run* run) { return Reply{hold_world(run->world())}; });
}

constexpr auto run_calls = std::to_array<Call>({
    {"start", start_run},
    {"open_recording", open_recording},
    {"drop", drop_run},
    {"advance", advance_run},
    {"seek", seek_in_run},
    {"change", change_run},
    {"marks", list_marks},
    {"record", record_run},
    {"settings", tell_settings},
    {"measures", tell_measures},
    {"world", hold_world_of_run},
});
const Area run_area("run", run_calls);

}  // namespace

Result<Timeline*> find_timeline(const JsonNode& request) { return timelines().find(request["run"]); }

Result<Run*> find_run(const JsonNode& request) {
  return find_timeline(request).map([](const Timeline* timeline) { return &timeline->run(); });
}

}  // namespace skulk::studio
