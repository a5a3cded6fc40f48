#include <fmt/core.h>

#include <array>
#include <utility>

#include "formats/queries.h"
#include "inputs.h"
#include "path_answer.h"
#include "points.h"
#include "progress.h"

namespace skulk::cli {
namespace {

/// With fewer queries than this, searching for each is quicker than baking an index.
constexpr std::size_t queries_worth_an_index = 500;

enum class Measure { distance, time, visibility, cover };
constexpr std::array<std::string_view, 4> measure_names = {"distance", "time", "visibility", "cover"};

struct Request {
  LevelOptions level;
  BodyChanges body;
  std::optional<Vec3> from;
  std::vector<Vec3> to;
  std::optional<std::string> region;
  std::optional<std::string> marker;
  bool to_cover = false;
  bool to_hiding = false;
  std::optional<std::string> queries;

  std::vector<std::pair<Measure, double>> weights;
  Observers observers;  ///< Their eyes as they were given.
  bool crouched = false;
  std::vector<std::string> open_doors;
  PathOptions options;  ///< All but the metric.

  int goal_count() const {
    return (to.empty() ? 0 : 1) + (region ? 1 : 0) + (marker ? 1 : 0) + (to_cover ? 1 : 0) + (to_hiding ? 1 : 0);
  }
};

void read_weights(const std::string& list, std::vector<std::pair<Measure, double>>& weights) {
  for (const std::string_view term : split(list, ',')) {
    const std::size_t equals = term.find('=');
    const std::size_t measure = pick("--metric", trimmed(term.substr(0, equals)), measure_names);
    weights.emplace_back(
        static_cast<Measure>(measure),
        equals == std::string_view::npos ? 1 : read_finite("a weight of --metric", term.substr(equals + 1)));
  }
}

View read_observer(const std::string& text) {
  const auto parts = split(text, ':');
  if (parts.size() > 4) throw std::invalid_argument("--observer is " + in_quotes(text) + ", which has too many colons");
  View view{read_point("--observer", parts[0])};
  if (parts.size() > 1) view = {view.eye, read_finite("the heading of --observer", parts[1]), Body{}.view_angle};
  if (parts.size() > 2) view.angle = read_finite("the angle of --observer", parts[2]);
  if (parts.size() > 3) view.range = read_finite("the range of --observer", parts[3]);
  return view;
}

void add_path_flags(Flags& flags, Request& request) {
  define_level(flags, request.level);
  flags.group("Where");
  flags.add({"--from", "X,Y[,Z]", "The feet at the start, in metres",
             [&request](const std::string& word) { request.from = read_point("--from", word); }});
  const auto add_goal = [&request](const std::string& word) { request.to.push_back(read_point("--to", word)); };
  flags.add({"--to", "X,Y[,Z]", "The goal; of several, the one that costs least", add_goal}).repeats = true;
  flags.word("--to-region", "NAME", request.region, "Anywhere in a region");
  flags.word("--to-marker", "KIND", request.marker, "Any marker of this kind, or with this name");
  flags.toggle("--to-cover", request.to_cover, "Anywhere hidden from the observers, and a step from a sight of one");
  flags.toggle("--to-hiding", request.to_hiding, "Anywhere hidden from the observers");
  flags
      .word("--queries", "FILE", request.queries,
            "A CSV file with the columns from_x, from_y, to_x, to_y, and perhaps from_z, to_z")
      .excludes = {"--from", "--to", "--to-region", "--to-marker", "--to-cover", "--to-hiding"};

  flags.group("How");
  const auto add_weights = [&request](const std::string& list) { read_weights(list, request.weights); };
  flags
      .add({"--metric", "NAME[=WEIGHT],...", "What to have least of: " + joined(measure_names, ", "), add_weights,
            "distance"})
      .repeats = true;
  const auto add_observer = [&request](const std::string& word) {
    request.observers.views.push_back(read_observer(word));
  };
  flags.add({"--observer", "X,Y[,Z][:HEADING[:ANGLE[:RANGE]]]", "An eye that looks for the body", add_observer})
      .repeats = true;
  flags.number("--fade", request.observers.fade, "Metres at which the body counts as half seen");
  flags.toggle("--crouched", request.crouched, "The observers look at a crouching body");
  flags.word("--supply", "KIND", request.options.supply, "Take one marker of this kind on the way");
  flags.number("--detour", request.options.detour, "The most that --supply may add, in the metric's unit");
  flags.words("--key", "NAME", request.options.keys, "A key that the body holds already");
  flags.words("--open", "DOOR", request.open_doors, "A door that stands open");
  flags.toggle("--smooth", request.options.smooth, "Round the corners, and slow down for turns");
  flags.number("--most-work", request.options.most_work, "Samples that a search may visit");
  define_body(flags, request.body);
}

Result<void> check(const Request& request) {
  if (!request.queries && (!request.from || request.goal_count() == 0))
    return failure("path needs --from and --to (or --to-region, --to-marker, --to-cover, --to-hiding), or --queries");
  if (request.goal_count() > 1)
    return failure("give only one of --to, --to-region, --to-marker, --to-cover and --to-hiding");
  if (!request.observers.views.empty()) return {};
  if (request.to_cover || request.to_hiding)
    return failure(std::string(request.to_cover ? "--to-cover" : "--to-hiding") + " needs an --observer");
  for (const auto& [measure, weight] : request.weights)
    if (measure == Measure::visibility || measure == Measure::cover)
      return failure(fmt::format("--metric {} needs an --observer", measure_names[static_cast<std::size_t>(measure)]));
  return {};
}

/// A request, put to a world.
class Asker {
 public:
  Asker(const Request& request, const World& world, const Body& body, Pathfinder finder)
      : request_(request), world_(world), body_(body), finder_(std::move(finder)), options_(request.options) {}

  Result<void> prepare() {
    observers_ = request_.observers;
    if (request_.crouched) observers_.stance = Stance::crouching;
    for (View& view : observers_.views) {
      const auto eye = as_eye(world_, Body{}, view.eye);
      if (!eye) return failure(eye);
      view.eye = *eye;
    }
    visibility_ = Metric::visibility(observers_);
    const std::array metrics{Metric::distance(), Metric::time(), visibility_, Metric::cover(observers_)};
    for (std::size_t term = 0; term < request_.weights.size(); ++term) {
      const Metric part =
          request_.weights[term].second * metrics[static_cast<std::size_t>(request_.weights[term].first)];
      options_.metric = term == 0 ? part : options_.metric + part;
    }
    for (const std::string& door : request_.open_doors)
      if (auto opened = finder_.set_door(door, DoorState::open); !opened) return opened;
    return {};
  }

  Result<Answer> answer_one(Vec3 start) {
    const auto from = as_feet(world_, start);
    if (!from) return failure(from);
    const auto found = goal().and_then([&](const Goal& to) { return finder_.find(*from, to, options_, path_); });
    if (!found) return failure(found);
    if (path_.exhausted) warn("the search ran into --most-work, so there may be a better path");
    auto pickups = finder_.markers_along(path_, "");
    if (!pickups) return failure(pickups);
    std::erase_if(*pickups, [&](std::size_t marker) { return world_.level().markers[marker].kind == "spawn"; });
    Answer answer = describe(path_, world_.level(), body_, *pickups);
    const auto cost = finder_.measure(path_, options_.metric);
    if (!cost) return failure(cost);
    answer.json.set("cost", JsonText::rounded(*cost));
    if (observers_.views.empty()) return answer;
    return finder_.measure(path_, visibility_).map([&](double exposure) {
      answer.summary += fmt::format("Exposure: {:.2f} s in view\n", exposure);
      answer.json.set("exposure", JsonText::rounded(exposure));
      return answer;
    });
  }

  Result<Answer> answer_all(const std::vector<Segment>& queries) {
    const bool watched = !observers_.views.empty();
    Answer answer{watched ? "status,length,seconds,exposure\n" : "status,length,seconds\n"};
    JsonText paths = JsonText::list();
    Progress progress("Finding paths", static_cast<double>(queries.size()));
    for (std::size_t row = 0; row < queries.size(); ++row) {
      const auto exposure =
          ask(queries[row]).and_then([&] { return watched ? finder_.measure(path_, visibility_) : 0.0; });
      if (!exposure) return failure(fmt::format("query {}: {}", row + 1, exposure.error().message));
      answer.summary += fmt::format("{},{:.6f},{:.6f}", name_of(path_.status), path_.length, path_.seconds);
      answer.summary += watched ? fmt::format(",{:.6f}\n", *exposure) : "\n";
      paths.add(watched ? outcome_text(path_).set("exposure", JsonText::rounded(*exposure)) : outcome_text(path_));
      progress.advance();
    }
    answer.json.set("paths", paths);
    return answer;
  }

 private:
  Result<Goal> goal() const {
    if (request_.region) return Goal::region(*request_.region);
    if (request_.marker) return Goal::marker(*request_.marker);
    if (request_.to_cover) return Goal::cover(observers_);
    if (request_.to_hiding) return Goal::where(visibility_, 0);
    std::vector<Vec3> points;
    for (const Vec3 given : request_.to) {
      const auto point = as_feet(world_, given);
      if (!point) return failure(point);
      points.push_back(*point);
    }
    return points.size() == 1 ? Goal::point(points.front()) : Goal::any_of(points);
  }

  /// An end that is off the floor gives no path, and no error.
  Result<void> ask(const Segment& query) {
    const auto from = as_feet(world_, query.from);
    const auto to = as_feet(world_, query.to);
    if (!from || !to) return failure(from ? to : from);
    auto found = finder_.find(*from, Goal::point(*to), options_, path_);
    if (found || (world_.nearest_floor(*from) && world_.nearest_floor(*to))) return found;
    path_ = {};
    return {};
  }

  const Request& request_;
  const World& world_;
  const Body& body_;
  Pathfinder finder_;
  PathOptions options_;
  Observers observers_;
  Metric visibility_;
  Path path_;
};

Result<Answer> run_path(const Request& request) {
  if (const auto checked = check(request); !checked) return failure(checked);
  const auto queries = request.queries ? load_queries(*request.queries, no_height) : std::vector<Segment>{};
  if (!queries) return failure(queries);
  const auto input = LevelInput::open(request.level);
  if (!input) return failure(input);
  input->show_warnings();
  const Body body = request.body.applied_to(input->path_body());
  const auto world = input->world(body, queries->size() >= queries_worth_an_index);
  if (!world) return failure(world);
  auto finder = Pathfinder::create(*world, {body});
  if (!finder) return input->blamed(finder.error());
  Asker asker(request, *world, body, std::move(*finder));
  auto answer = asker.prepare().and_then(
      [&] { return request.from ? asker.answer_one(*request.from) : asker.answer_all(*queries); });
  if (!answer) return input->blamed(answer.error());
  return answer;
}

}  // namespace

Command define_path(Flags& flags) { return command_of(flags, add_path_flags, run_path); }

}  // namespace skulk::cli
