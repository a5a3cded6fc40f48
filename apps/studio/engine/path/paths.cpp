// The path tool's question, put to the library's pathfinder.
#include <algorithm>
#include <optional>
#include <set>

#include "engine/core/bytes.h"
#include "engine/core/json.h"
#include "engine/core/worlds.h"
#include "formats/level_words.h"
#include "skulk/path.h"
#include "world/lighting.h"

namespace skulk::studio {
namespace {

constexpr std::array<std::string_view, 3> path_status_names = {"complete", "partial", "none"};
constexpr std::array<std::string_view, 9> step_names = {"walk", "crouch", "jump", "crawl", "link",
                                                        "push", "open",   "take", "custom"};
enum class PathEnd { point, cover, hiding };
constexpr std::array<std::string_view, 3> path_end_names = {"point", "cover", "hiding"};

/// The light on a body's middle, as a metric's field.
struct Brightness {
  explicit Brightness(World lit) : world(std::move(lit)), doors(*world.data()), lighting(*world.data(), doors) {}

  World world;
  Doorways doors;
  Lighting lighting;
};

/// Kept from call to call, with what its pathfinder has measured, so that a path can follow a drag.
struct PathDesk {
  World world;
  Body body;
  Pathfinder finder;
  Metric light;
  std::vector<View> views{};
  Stance stance = Stance::standing;
  Metric visibility = Metric::visibility({});
  Metric cover = Metric::cover({});

  Observers observers() const { return {.views = views, .stance = stance}; }
};

std::optional<PathDesk> path_desk;

Result<PathDesk*> desk_for(const World& world, const Body& body) {
  if (path_desk && path_desk->world.data() == world.data() && path_desk->body == body) return &*path_desk;
  auto finder = Pathfinder::create(world, {body});
  if (!finder) return failure(finder);
  // With a clock that stands still, a field's values never expire.
  if (const auto timed = finder->set_time(0); !timed) return failure(timed);
  const auto light = [lit = std::make_shared<Brightness>(world), middle = body.height / 2](Vec3 feet) {
    return lit->lighting.at(lifted(lit->world.data()->frame.inward(feet), middle));
  };
  return &path_desk.emplace(PathDesk{world, body, std::move(*finder), Metric::field(light)});
}

/// Each of "observers" stands at its "position", with the eyes of the level's own body.
void watch_over(PathDesk& desk, const JsonNode& request) {
  const double eyes = desk.world.level().standard_body().eye_height(Stance::standing);
  std::vector<View> views;
  for (const JsonNode& node : request.items("observers")) {
    View view{read_point(node["position"]) + desk.world.data()->frame.turned({0, 0, eyes})};
    read_if(node, "heading", view.heading);
    read_if(node, "angle", view.angle);
    read_if(node, "range", view.range);
    views.push_back(view);
  }
  const Stance stance = request.has("crouched") && request["crouched"].flag() ? Stance::crouching : Stance::standing;
  const auto same = [](const View& a, const View& b) {
    return a.eye == b.eye && a.heading == b.heading && a.angle == b.angle && a.range == b.range;
  };
  if (stance == desk.stance && std::equal(views.begin(), views.end(), desk.views.begin(), desk.views.end(), same))
    return;
  desk.views = std::move(views);
  desk.stance = stance;
  desk.visibility = Metric::visibility(desk.observers());
  desk.cover = Metric::cover(desk.observers());
}

/// With no weight above 0, it is distance.
Metric weighted_metric(const PathDesk& desk, const JsonNode& weights) {
  const auto terms = std::to_array<std::pair<std::string_view, Metric>>({{"distance", Metric::distance()},
                                                                         {"time", Metric::time()},
                                                                         {"visibility", desk.visibility},
                                                                         {"cover", desk.cover},
                                                                         {"light", desk.light}});
  std::optional<Metric> sum;
  for (const auto& [name, metric] : terms)
    if (const double weight = weights.has(name) ? weights[name].number() : 0; weight != 0)
      sum = sum ? *sum + weight * metric : weight * metric;
  return sum.value_or(Metric{});
}

Goal goal_in(const PathDesk& desk, const JsonNode& request) {
  PathEnd end = PathEnd::point;
  read_if(request, "goal", end, path_end_names);
  if (end == PathEnd::point) return Goal::point(read_point(request["to"]));
  return end == PathEnd::cover ? Goal::cover(desk.observers()) : Goal::where(desk.visibility, 0);
}

/// Steps that differ only in speed, as those of a smooth path do, are one.
JsonText steps_text(const Path& path) {
  std::vector<PathStep> stretches;
  for (const PathStep& step : path.steps) {
    if (stretches.empty() || stretches.back().ability != step.ability || step.ability == Ability::jump ||
        step.item != no_item) {
      stretches.push_back(step);
    } else {
      stretches.back().last = step.last;
      stretches.back().length += step.length;
      stretches.back().seconds += step.seconds;
    }
  }
  return JsonText::list_of(stretches, [&](const PathStep& step) {
    const auto points = std::span(path.points).subspan(step.first, step.last - step.first + 1);
    return JsonText::object()
        .set("ability", choice_text(step.ability, step_names))
        .set("name", JsonText::string(step.name))
        .set("length", JsonText::rounded(step.length))
        .set("seconds", JsonText::rounded(step.seconds))
        .set("points", JsonText::list_of(points, JsonText::point));
  });
}

/// The keys are those of `PathQuestion` and `PathAnswer` in page/path/engine.ts. The bytes are the path's sketch.
Result<Reply> find_path(const Request& request) {
  const auto world = world_of(request);
  if (!world) return failure(world);
  const auto found_desk = desk_for(*world, read_body(request.json["body"], world->body()));
  if (!found_desk) return failure(found_desk);
  PathDesk& desk = **found_desk;
  watch_over(desk, request.json);
  PathOptions options{.metric = weighted_metric(desk, request.json["weights"])};
  read_if(request.json, "smooth", options.smooth);
  const Vec3 from = read_point(request.json["from"]);
  const Goal goal = goal_in(desk, request.json);
  if (request.json.failed()) return Reply{};

  Path path;
  if (const auto found = desk.finder.find(from, goal, options, path); !found) return failure(found);
  const auto cost = desk.finder.measure(path, options.metric);
  const auto exposure = desk.views.empty() ? 0.0 : desk.finder.measure(path, desk.visibility);
  if (!cost || !exposure) return failure(cost ? exposure : cost);
  Sketch sketch;
  if (const auto drawn = draw(*world, path, {}, sketch); !drawn) return failure(drawn);
  return Reply{JsonText::object()
                   .set("status", choice_text(path.status, path_status_names))
                   .set("length", JsonText::rounded(path.length))
                   .set("seconds", JsonText::rounded(path.seconds))
                   .set("cost", JsonText::rounded(*cost))
                   .set("exposure", JsonText::rounded(*exposure))
                   .set("exhausted", JsonText::flag(path.exhausted))
                   .set("steps", steps_text(path)),
               sketch_bytes(sketch)};
}

/// The point of the floor at or near "point", as "floor", if there is one.
Result<Reply> floor_near(const Request& request) {
  return world_of(request).map([&](const World& world) {
    const std::optional<Vec3> floor = world.nearest_floor(read_point(request.json["point"]));
    return floor ? Reply{JsonText::object().set("floor", JsonText::point(*floor))} : Reply{};
  });
}

/// The level's own body with every key, and the abilities that its surfaces and links name.
Result<Reply> level_body(const Request& request) {
  return world_of(request).map([](const World& world) {
    const Body& body = world.body();
    JsonText numbers = JsonText::object();
    for (const BodyNumber& number : body_numbers) numbers.set(number.key, JsonText::number(body.*number.field));
    JsonText can = JsonText::list();
    for (std::size_t ability = 0; ability < ability_names.size(); ++ability)
      if (ability == 0 || body.can.*ability_flags[ability]) can.add(JsonText::string(ability_names[ability]));
    std::set<std::string> named;
    for (const Shape& shape : world.level().shapes) named.insert(shape.surface.ability);
    for (const Link& link : world.level().links) named.insert(link.ability);
    named.erase("");
    return Reply{
        JsonText::object()
            .set("body", numbers.set("can", can).set("abilities", JsonText::list_of(body.can.named, JsonText::string)))
            .set("named", JsonText::list_of(named, JsonText::string))};
  });
}

Result<Reply> forget_paths(const Request& /*request*/) {
  path_desk.reset();
  return Reply{};
}

constexpr auto path_calls =
    std::to_array<Call>({{"find", find_path}, {"floor", floor_near}, {"body", level_body}, {"forget", forget_paths}});
const Area path_area("path", path_calls);

}  // namespace
}  // namespace skulk::studio
