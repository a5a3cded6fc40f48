#include "formats/tiled/fittings.h"

#include <algorithm>
#include <array>
#include <utility>

#include "bake/level_check.h"
#include "core/failure.h"
#include "formats/nearest_outlines.h"
#include "formats/text.h"
#include "formats/tiled/names.h"
#include "formats/tiled/plotter.h"
#include "formats/tiled/settings.h"

namespace skulk::tiled {
namespace {

enum class Role { unsaid, region, door, light, marker };

struct RoleWord {
  std::string_view word;
  Role role = Role::unsaid;
};

/// The word of a marker is its kind.
constexpr std::array<RoleWord, 18> role_words = {{
    {"region", Role::region},
    {"room", Role::region},
    {"area", Role::region},
    {"zone", Role::region},
    {"door", Role::door},
    {"gate", Role::door},
    {"light", Role::light},
    {"lamp", Role::light},
    {"torch", Role::light},
    {"start", Role::marker},
    {"spawn", Role::marker},
    {"goal", Role::marker},
    {"loot", Role::marker},
    {"locker", Role::marker},
    {"alarm", Role::marker},
    {"camera", Role::marker},
    {"key", Role::marker},
    {"switch", Role::marker},
}};

/// By the last word, or else the first: "door key" is a key, and "Spawn Point" a spawn.
RoleWord role_in(std::string_view name) {
  const std::vector<std::string> words = words_of(name);
  if (words.empty()) return {};
  for (const std::string& word : {words.back(), words.front()})
    for (const RoleWord& known : role_words)
      if (word.starts_with(known.word) &&
          (word == known.word || word.substr(known.word.size()) == "s" || word.substr(known.word.size()) == "es"))
        return known;
  return {};
}

const std::string& class_of(const Object& object) {
  const bool inherits = object.tags.kind.empty() && object.tile && object.tile->tile != nullptr;
  return inherits ? object.tile->tile->tags.kind : object.tags.kind;
}

RoleWord role_of(const Layer& layer) {
  return sounds_like_walls(layer.tags.name) ? RoleWord{} : role_in(layer.tags.name);
}

/// The name of an object that has a class is only a name: an event called "Go to the door" is no door.
RoleWord role_of(const Object& object, const Layer& layer) {
  if (const RoleWord by_class = role_in(class_of(object)); by_class.role != Role::unsaid) return by_class;
  const RoleWord by_layer = role_of(layer);
  return by_layer.role != Role::unsaid || !class_of(object).empty() ? by_layer : role_in(object.tags.name);
}

/// An object in metres.
struct Fitting {
  const Object& object;
  Figure figure;
  Box box;
  std::string title;
  Settings settings;

  Vec3 middle() const { return raised(between(box.low, box.high, 0.5), 0); }
};

class Fitter {
 public:
  Fitter(const Map& map, double scale, LevelFile& file) : map_(map), scale_(scale), file_(file), level_(file.level) {}

  void add(const Object& object, const Layer& layer) {
    if (!object.tags.name.empty()) names_[object.id] = &object.tags.name;
    const auto [word, role] = role_of(object, layer);
    const bool marked = object.tags.property("off_limits") != nullptr || object.tags.property("concealment") != nullptr;
    const bool named = !object.tags.name.empty() || (object.form == Form::point && !class_of(object).empty());
    if (object.form == Form::text || (role == Role::unsaid && !named && !marked)) return;
    const Fitting fitting = fitting_of(object, layer);
    const bool is_area = fitting.figure.closed && !object.tile;
    const bool is_point = fitting.figure.points.size() == 1 || object.tile;
    if (role == Role::door) return add_door(fitting);
    if (role == Role::light) return add_light(fitting);
    if (role == Role::marker || is_point) add_marker(fitting, role == Role::marker ? word : "");
    // A marker that is drawn more than two tiles wide marks an area too.
    if (is_area && (role != Role::marker || fitting.box.longer_side() > 2 * scale_)) add_region(fitting);
    if (!is_area && !is_point && role != Role::marker)
      warn(file_.warnings, fitting.title + " is left out, as it is a line but neither a wall nor a door");
  }

  void finish() {
    hang_doors();
    close_cracks();
    for (Door& door : level_.doors) {  // A property that refers to an object holds its id.
      const double id = parse_number(door.key).value_or(-1);
      const auto found = id >= 0 && id <= UINT32_MAX ? names_.find(static_cast<std::uint32_t>(id)) : names_.end();
      if (found != names_.end()) door.key = *found->second;
      if (id == 0) door.key.clear();
    }
  }

  std::size_t points = 0;

 private:
  /// A door that was drawn as a box, and so may hang either way across it.
  struct Doorway {
    std::size_t door = 0;
    std::array<Vec2, 4> middles;  // Of its sides, in turn.
  };

  Fitting fitting_of(const Object& object, const Layer& layer) {
    const std::string title = described(object, layer);
    Fitting fitting{object,
                    figure_of(object, map_.grid),
                    {},
                    title,
                    {&object.tags, object.tile ? object.tile->tile : nullptr, &layer, title, file_.warnings}};
    for (Vec2& point : fitting.figure.points) {
      point = level_point(map_.grid, point + layer.offset, scale_);
      fitting.box.add(point);
    }
    points += fitting.figure.points.size();
    return fitting;
  }

  void add_region(const Fitting& fitting) {
    const Object& object = fitting.object;
    Region& region = level_.regions.emplace_back(Region{object.tags.name, {fitting.figure.points}});
    fitting.settings.expect(std::array<std::string_view, 3>{"importance", "off_limits", "concealment"});
    fitting.settings.read("importance", region.importance, 0, 100);
    fitting.settings.read("off_limits", region.off_limits);
    fitting.settings.read("cost", region.cost, 1, 1000);
    fitting.settings.read("concealment", region.concealment, 0, 1);
  }

  void add_marker(const Fitting& fitting, std::string_view kind) {
    const Object& object = fitting.object;
    Marker marker{object.tags.name, kind.empty() ? key_of(class_of(object)) : std::string(kind), fitting.middle()};
    if (!map_.grid.isometric) marker.heading = object.rotation;
    fitting.settings.expect(std::array<std::string_view, 1>{"heading"});
    fitting.settings.read("heading", marker.heading, -360, 360);
    level_.markers.push_back(std::move(marker));
    file_.origins.markers.push_back(fitting.title);
  }

  /// A light that is drawn more than two tiles wide reaches as far as it is drawn.
  void add_light(const Fitting& fitting) {
    Light& light = level_.lights.emplace_back(Light{fitting.object.tags.name, fitting.middle()});
    double tiles =
        fitting.object.tile || fitting.box.longer_side() <= 2 * scale_ ? 0 : fitting.box.longer_side() / 2 / scale_;
    fitting.settings.expect(std::array<std::string_view, 2>{"range", "brightness"});
    fitting.settings.read("range", tiles, 0.001, 1e6);
    if (tiles > 0) light.range = tiles * scale_;
    fitting.settings.read("brightness", light.brightness, 0, 100);
    fitting.settings.read("on", light.on);
  }

  void add_door(const Fitting& fitting) {
    const auto& [corners, closed] = fitting.figure;
    Door door{fitting.object.tags.name, raised(corners.front(), 0), raised(corners.back(), 0)};
    const Settings& settings = fitting.settings;
    settings.expect(std::array<std::string_view, 4>{"locked", "seconds", "blocks_sight", "muffling"});
    settings.read("locked", door.locked);
    if (!door.locked) settings.read("open", door.open);
    settings.read("seconds", door.seconds, 0, 3600);
    settings.read("blocks_sight", door.blocks_sight);
    settings.read("muffling", door.muffling, 0, 1);
    if (const std::string* key = settings.find("key")) door.key = *key;
    if (closed || door.from == door.to) {
      const auto [low, high] = corners.size() == 1 ? fitting.box.grown(scale_ / 2) : fitting.box;
      const std::vector<Vec2> box =
          closed && corners.size() == 4 ? corners : std::vector<Vec2>{low, {high.x, low.y}, high, {low.x, high.y}};
      Doorway& doorway = doorways_.emplace_back(Doorway{level_.doors.size(), {}});
      for (std::size_t side = 0; side < 4; ++side) doorway.middles[side] = between(box[side], box[(side + 1) % 4], 0.5);
    }
    level_.doors.push_back(std::move(door));
    file_.origins.doors.push_back(fitting.title);
  }

  /// The walls within a quarter of a tile of each point.
  std::vector<std::vector<NearOutline>> walls_near(const std::vector<Vec2>& places) const {
    std::vector<const Outline*> outlines;
    for (const Wall& wall : level_.walls)
      if (wall.blocks_movement) outlines.push_back(&wall.outline);
    return outlines_near(outlines, places, scale_ / 4);
  }

  /// A door that was drawn a little short is stretched to its walls, or there would be a way round it.
  void close_cracks() {
    std::vector<Vec2> posts;
    for (const Door& door : level_.doors) posts.insert(posts.end(), {plan(door.from), plan(door.to)});
    const auto near = walls_near(posts);
    for (std::size_t post = 0; post < posts.size(); ++post) {
      if (near[post].empty()) continue;
      Door& door = level_.doors[post / 2];
      const Vec2 outward = unit(posts[post] - posts[post ^ 1U]);
      (post % 2 == 0 ? door.from : door.to) = raised(posts[post] + outward * near[post].front().distance, 0);
    }
  }

  /// Between the two sides of its box that are nearer to walls, or else the long way.
  void hang_doors() {
    std::vector<Vec2> middles;
    for (const Doorway& doorway : doorways_)
      middles.insert(middles.end(), doorway.middles.begin(), doorway.middles.end());
    const auto near = walls_near(middles);
    for (std::size_t first = 0; first < middles.size(); first += 4) {
      const auto posts = [&](std::size_t side) {
        return std::pair{static_cast<int>(!near[side].empty()) + static_cast<int>(!near[side + 2].empty()),
                         distance(middles[side], middles[side + 2])};
      };
      const std::size_t side = posts(first) > posts(first + 1) ? first : first + 1;
      Door& door = level_.doors[doorways_[first / 4].door];
      door.from = raised(middles[side], 0);
      door.to = raised(middles[side + 2], 0);
      if (door.from.x + door.from.y > door.to.x + door.to.y) std::swap(door.from, door.to);
    }
  }

  const Map& map_;
  double scale_;
  LevelFile& file_;
  Level& level_;
  std::vector<Doorway> doorways_;
  std::map<std::uint32_t, const std::string*> names_;  // By id.
};

}  // namespace

bool is_door(const Object& object) {
  if (!class_of(object).empty()) return role_in(class_of(object)).role == Role::door;
  const std::vector<std::string> words = words_of(object.tags.name);
  return !words.empty() && role_in(words.back()).role == Role::door;
}

bool holds_doors(const Layer& layer) { return role_of(layer).role == Role::door; }

Result<void> add_fittings(const Map& map, const std::set<const Object*>& taken, double scale, LevelFile& file) {
  Fitter fitter(map, scale, file);
  for (const Layer& layer : map.layers) {
    for (const Object& object : layer.objects) {
      if (!taken.contains(&object)) fitter.add(object, layer);
      if (fitter.points > most_points)
        return failure("the named objects are past the limit of " + std::to_string(most_points) + " points");
    }
  }
  fitter.finish();
  return {};
}

}  // namespace skulk::tiled
