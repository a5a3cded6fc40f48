#include <algorithm>
#include <map>
#include <utility>

#include "core/failure.h"
#include "core/vectors.h"
#include "formats/json_node.h"
#include "formats/json_survey.h"
#include "formats/mesh_readers.h"
#include "formats/text.h"
#include "geometry/buckets.h"

namespace skulk {
namespace {

// In the file's units.
constexpr double quake_step = 18;    // Units. Its stairs are built for this.
constexpr double spawn_height = 24;  // Of a spawn above the feet.
constexpr double deepest_sunk = 8;   // That a point may be under its floor.
constexpr double longest_fall = 64;  // To a marker's floor. With none that near it stands on a lift, which is missing.

constexpr std::size_t most_entities = 10'000;

/// Finds the floor under points, which are in the level's axes. It keeps only the faces that are over or under them.
class Plumb {
 public:
  Plumb(const Level& level, std::span<const Vec3> points) : up_(level.up) {
    for (const Vec3 point : points) places_.push_back(place_of(turned(point)));
    buckets_ = bucket_points(places_);
    for (const Shape& shape : level.shapes) {
      if (shape.surface.footing == Footing::none) continue;
      for (const auto& [a, b, c] : shape.triangles)
        add(shape.vertices[a], shape.vertices[b], shape.vertices[c], shape.surface.footing == Footing::hazard);
    }
    for (const std::vector<Vec3>& polygon : level.polygons) {  // A mesh gives only triangles, wound either way.
      add(polygon[0], polygon[1], polygon[2], false);
      add(polygon[0], polygon[2], polygon[1], false);
    }
  }

  Vec3 above(Vec3 point, double rise) const { return turned(lifted(turned(point), rise)); }

  /// The first floor from `rise` above the point to `fall` below it. There is none under a hazard.
  std::optional<Vec3> floor_under(Vec3 point, double rise, double fall) const {
    const Vec3 from = turned(point);
    std::optional<std::pair<double, bool>> highest;
    for (const auto& [a, b, c, hazard] : faces_) {
      const std::array shares{side(plan(b), plan(c), plan(from)), side(plan(c), plan(a), plan(from)),
                              side(plan(a), plan(b), plan(from))};
      if (shares[0] < 0 || shares[1] < 0 || shares[2] < 0) continue;
      const double height = a.z + (shares[1] * (b.z - a.z) + shares[2] * (c.z - a.z)) / side(plan(a), plan(b), plan(c));
      if (height <= from.z + rise && height >= from.z - fall) highest = std::max(highest, {{height, hazard}});
    }
    if (!highest || highest->second) return std::nullopt;
    return turned(raised(plan(from), highest->first));
  }

 private:
  struct Face {
    Vec3 a;
    Vec3 b;
    Vec3 c;
    bool hazard;
  };

  Vec3 turned(Vec3 point) const { return up_ == Up::z ? point : Vec3{point.x, point.z, point.y}; }

  /// The level has not been checked yet, and buckets need sizes that do not overflow.
  static Vec2 place_of(Vec3 point) { return {std::clamp(point.x, -1e9, 1e9), std::clamp(point.y, -1e9, 1e9)}; }

  void add(Vec3 a, Vec3 b, Vec3 c, bool hazard) {
    if (up_ == Up::y) std::swap(b, c);  // Swapping two axes is a mirroring.
    const Face face{turned(a), turned(b), turned(c), hazard};
    if (!(unit(cross(face.b - face.a, face.c - face.a)).z > 0.5)) return;
    Box box;
    for (const Vec3 corner : {face.a, face.b, face.c}) box.add(place_of(corner));
    bool wanted = false;
    buckets_.within(box, [&](Index place) { wanted = wanted || box.contains(places_[place]); });
    if (wanted) faces_.push_back(face);
  }

  Up up_;
  std::vector<Vec2> places_;
  Buckets buckets_;
  std::vector<Face> faces_;  // That look up, with z up.
};

std::string word(const JsonNode& entity, std::string_view key) { return entity.has(key) ? entity[key].string() : ""; }

/// One of the types that Skulk reads, as it is spelt here; empty for any other, whose keys are then not checked.
std::string type_of_entity(const JsonNode& entity) {
  const std::string given = entity["type"].string();
  for (const std::string_view type : {"spawn", "item", "button", "teleportSrc", "teleportDst"}) {
    if (!is_slip_for(given, type)) continue;
    if (lower_case(trimmed(given)) != lower_case(type))
      entity["type"].refuse("is " + in_quotes(given) + "; did you mean " + in_quotes(type) + "?");
    // The last four are Quake's too, and mean nothing to Skulk.
    entity.expect_keys({"type", "x", "y", "z", "name", "kind", "class", "target", "targetName", "loc", "bounds",
                        "spawnflags", "angle"});
    return std::string(type);
  }
  return "";
}

Vec3 position_of_entity(const JsonNode& entity, const MeshDef& def) {
  return def.placed({entity["x"].number(), entity["y"].number(), entity["z"].number()});
}

std::string kind_of_item(const std::string& item_class) {
  constexpr std::array<std::pair<std::string_view, const char*>, 8> kinds = {{{"item_health", "health"},
                                                                              {"item_armor*", "armor"},
                                                                              {"weapon_*", "weapon"},
                                                                              {"item_artifact*", "powerup"},
                                                                              {"item_shells", "ammo"},
                                                                              {"item_spikes", "ammo"},
                                                                              {"item_rockets", "ammo"},
                                                                              {"item_cells", "ammo"}}};
  for (const auto& [pattern, kind] : kinds)
    if (matches(pattern, item_class)) return kind;
  return "item";
}

class EntityReader {
 public:
  EntityReader(const MeshDef& def, LevelFile& file, std::span<const Vec3> positions)
      : def_(def), file_(file), plumb_(file.level, positions) {}

  void add_marker(const JsonNode& entity, const std::string& type) {
    const Vec3 feet = plumb_.above(position(entity), type == "spawn" ? -spawn_height * def_.scale : 0);
    const std::string what = entity.has("kind") ? word(entity, "kind") : type;
    file_.level.markers.push_back(
        {what + "@" + word(entity, "name"), type == "item" ? kind_of_item(word(entity, "class")) : type,
         plumb_.floor_under(feet, deepest_sunk * def_.scale, longest_fall * def_.scale).value_or(feet)});
  }

  void add_teleporter(const JsonNode& entity, const std::map<std::string, JsonNode>& destinations) {
    const std::string name = "teleporter@" + word(entity, "name");
    const auto destination = destinations.find(word(entity, "target"));
    if (destination == destinations.end()) {
      file_.warnings.push_back(in_quotes(name) + " is left out: no destination has its target's name");
      return;
    }
    const auto from = plumb_.floor_under(position(entity), deepest_sunk * def_.scale, HUGE_VAL);
    const auto to = plumb_.floor_under(position(destination->second), deepest_sunk * def_.scale, HUGE_VAL);
    if (from && to) {
      file_.level.links.push_back({name, *from, *to, true, LinkKind::teleporter});
    } else {
      file_.warnings.push_back(in_quotes(name) + " is left out: there is no floor under " +
                               text(position(from ? destination->second : entity)));
    }
  }

 private:
  Vec3 position(const JsonNode& entity) const { return position_of_entity(entity, def_); }

  const MeshDef& def_;
  LevelFile& file_;
  Plumb plumb_;
};

}  // namespace

Result<void> read_entities(std::string_view text, const MeshDef& def, LevelFile& file) {
  if (const auto survey = survey_json(text, {10 * most_entities, 100 * most_entities}); !survey) return failure(survey);
  JsonProblems problems;
  const auto root = JsonNode::parse(text, problems);
  if (!root) return failure(root);
  const std::vector<JsonNode> entities = (*root)["entities"].items();
  if (entities.size() > most_entities)
    return failure("it has more than the limit of " + std::to_string(most_entities) + " entities");
  std::map<std::string, JsonNode> destinations;
  std::vector<std::string> types;
  std::vector<Vec3> positions;
  for (const JsonNode& entity : entities) {
    const std::string& type = types.emplace_back(type_of_entity(entity));
    if (!type.empty()) positions.push_back(position_of_entity(entity, def));
    if (type == "teleportDst") destinations.emplace(word(entity, "targetName"), entity);
  }
  EntityReader reader(def, file, positions);
  for (std::size_t index = 0; index < entities.size() && !problems.error; ++index) {
    const JsonNode& entity = entities[index];
    const std::string& type = types[index];
    if (type == "spawn" || type == "item" || type == "button") reader.add_marker(entity, type);
    if (type == "teleportSrc") reader.add_teleporter(entity, destinations);
  }
  if (problems.error) return failure(problems.error->message);
  file.warnings.insert(file.warnings.end(), problems.warnings.begin(), problems.warnings.end());
  if (entities.empty()) return {};
  if (spawn_height * def.scale > 3) {
    file.warnings.emplace_back("it has Quake's entities, and Quake's unit is 1/32 m: try --scale 0.03125");
  } else {
    file.level.body = file.level.standard_body();
    file.level.body->step_height = quake_step * def.scale;
  }
  return {};
}

}  // namespace skulk
