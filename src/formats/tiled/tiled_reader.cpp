// From a Tiled file to a level, saying what was chosen on the way.
#include <utility>

#include "core/failure.h"
#include "formats/level_readers.h"
#include "formats/text.h"
#include "formats/tiled/candidates.h"
#include "formats/tiled/element.h"
#include "formats/tiled/fittings.h"
#include "formats/tiled/map_reader.h"
#include "formats/tiled/plotter.h"
#include "formats/tiled/settings.h"
#include "formats/tiled/survey.h"

namespace skulk::tiled {
namespace {

bool wants_no_walls(const Map& map, const LoadDef& def) {
  return def.walls.size() == 1 && key_of(def.walls[0]) == "none" && !Names::given(def.walls).speak_of(map);
}

Result<Names> wall_names(const Map& map, const LoadDef& def) {
  if (wants_no_walls(map, def)) return Names::given({});
  if (!def.walls.empty()) return checked_names(map, def.walls, "--walls");
  return Names::usual(false);
}

/// Layers that were not taken, though their names sound as if they might be walls.
std::vector<std::string> near_misses(const Map& map, const Names& names) {
  std::vector<std::string> layers;
  for (const Layer& layer : map.layers)
    if (sounds_like_walls(layer.tags.name) && names.of(layer).reason.empty()) layers.push_back(described(layer));
  return layers;
}

/// Gives the objects that became walls.
Result<std::set<const Object*>> add_walls(const Map& map, const LoadDef& def, LevelFile& file) {
  auto names = wall_names(map, def);
  if (!names) return failure(names);
  auto found = survey(map, *names, def, Purpose::walls, file.warnings);
  if (found && names->are_usual() && !found->by_name && !near_misses(map, *names).empty()) {
    names = Names::usual(true);
    found = survey(map, *names, def, Purpose::walls, file.warnings);
  }
  if (!found) return failure(found);
  const std::vector<std::string> missed = def.walls.empty() ? near_misses(map, *names) : std::vector<std::string>{};
  if (wants_no_walls(map, def)) {
    file.choices.emplace_back("there are no walls, as was asked");
  } else if (found->reasons.empty() && def.walls.empty()) {
    return failure("no walls were found: nothing in use is called collision, collisions, walls, collides or solid" +
                   (missed.empty() ? ". " : "; did you mean " + missed.front() + "? ") + candidates_text(map) +
                   ". Name the walls with --walls NAME, or give --walls none for an open field");
  } else {
    file.choices.push_back("the walls are " +
                           (found->reasons.empty() ? "nothing that is in use" : listed(found->reasons)));
    if (found->walls.empty())
      file.warnings.push_back("what was taken for the walls is empty, so the level is an open field. " +
                              candidates_text(map));
  }
  if (!missed.empty()) file.choices.push_back("not taken for walls, unless --walls names them: " + listed(missed));
  file.level.walls = std::move(found->walls);
  file.origins.walls = std::move(found->origins);
  return std::move(found->objects);
}

/// In metres. An infinite map reaches as far as its chunks and what its objects became.
Box whole_map(const Map& map, const Level& level, double scale) {
  Box box;
  if (map.infinite) {
    for (const Layer& layer : map.layers)
      for (const Chunk& chunk : layer.chunks)
        for (const int far : {0, 1})
          box.add(level_point(map.grid,
                              layer.offset + map.grid.screen_of_tiles({1.0 * chunk.x + far * chunk.columns,
                                                                       1.0 * chunk.y + far * chunk.rows}),
                              scale));
  }
  if (box.empty()) box = {{}, Vec2{std::max(map.size.x, 1.0), std::max(map.size.y, 1.0)} * scale};
  if (!map.infinite) return box;
  for (const Wall& wall : level.walls)
    for (const Vec2 point : wall.outline.points) box.add(point);
  for (const Marker& marker : level.markers) box.add(plan(marker.position));
  return box;
}

void add_whole_floor(const Map& map, double scale, LevelFile& file) {
  const auto [low, high] = whole_map(map, file.level, scale);
  file.level.floors = {{{low, {high.x, low.y}, high, {low.x, high.y}}}};
  file.origins.floors = {"the map's edge"};
}

Result<void> add_named_floors(const Map& map, const LoadDef& def, std::set<const Object*>& taken, LevelFile& file) {
  auto found = checked_names(map, def.floors, "--floors").and_then([&](const Names& names) {
    return survey(map, names, def, Purpose::floors, file.warnings);
  });
  if (!found) return failure(found);
  for (std::size_t number = 0; number < found->walls.size(); ++number) {
    if (found->walls[number].outline.points.size() < 3) continue;
    file.level.floors.push_back(std::move(found->walls[number].outline));
    file.origins.floors.push_back("the edge of " + found->origins[number]);
  }
  if (file.level.floors.empty()) return failure("what --floors names is empty. " + candidates_text(map));
  // One with a name is a region too.
  std::erase_if(found->objects, [](const Object* object) { return !object->tags.name.empty(); });
  taken.merge(found->objects);
  file.choices.push_back("the floor is " + listed(found->reasons));
  return {};
}

void describe(const Map& map, double scale, LevelFile& file) {
  const Level& level = file.level;
  std::vector<std::string> counts;
  for (const auto& [count, noun] : {std::pair{level.regions.size(), " region"},
                                    {level.doors.size(), " door"},
                                    {level.lights.size(), " light"},
                                    {level.markers.size(), " marker"}})
    if (count > 0) counts.push_back(std::to_string(count) + noun + (count == 1 ? "" : "s"));
  if (!counts.empty()) file.choices.push_back("its objects give " + listed(counts));
  file.choices.push_back("a tile of " + text(map.grid.tile.x) + " by " + text(map.grid.tile.y) + " pixels is " +
                         text(scale) + " m square; x is the column and y the row" +
                         (map.grid.isometric ? " of the isometric grid" : ""));
}

Result<LevelFile> level_of(pugi::xml_node root, const Origin& path, const LoadDef& def) {
  Map map;
  LevelFile file;
  if (const auto read = read_map(root, path, map, file.sources); !read) return failure(read);
  auto taken = add_walls(map, def, file);
  if (!taken) return failure(taken);
  const auto added = (def.floors.empty() ? Result<void>() : add_named_floors(map, def, *taken, file)).and_then([&] {
    return add_fittings(map, *taken, def.scale, file);
  });
  if (!added) return failure(added);
  if (def.floors.empty()) add_whole_floor(map, def.scale, file);
  const Settings settings(&map.tags, nullptr, nullptr, "the map", file.warnings);
  settings.expect(std::array<std::string_view, 1>{"ambient_light"});
  double ambient = -1;
  settings.read("ambient_light", ambient, 0, 1);
  if (ambient >= 0) file.level.ambient_light = ambient;
  file.level.y_down = true;
  describe(map, def.scale, file);
  return file;
}

tl::unexpected<Error> not_a_map(std::string_view kind) {
  return failure("this is a Tiled " + std::string(kind) + ", not a map; give Skulk a map that " +
                 (kind == "world" ? "it lists" : "uses it"));
}

/// "map", "tileset", "template" or "world"; or empty. Old files do not say.
std::string kind_of(const JsonNode& root) {
  std::string type = root.has("type") ? root["type"].spelt() : "";
  if (type == "map" || type == "tileset" || type == "template" || type == "world") return type;
  if (root.has("layers") && (root.has("tilewidth") || root.has("tileheight") || root.has("tilesets"))) return "map";
  return root.has("tilecount") ? "tileset" : "";
}

}  // namespace
}  // namespace skulk::tiled

namespace skulk {

bool is_tiled_json(const JsonNode& root) { return !tiled::kind_of(root).empty(); }

Result<LevelFile> read_tiled_json(const JsonNode& root, const JsonProblems& problems, const Origin& path,
                                  const LoadDef& def) {
  if (const std::string kind = tiled::kind_of(root); kind != "map") return tiled::not_a_map(kind);
  pugi::xml_document document;
  tiled::translate_json(root, "map", document);
  if (problems.error) return failure(problems.error->message);
  return tiled::level_of(document.child("map"), path, def);
}

Result<LevelFile> read_tiled_xml(std::string_view text, const Origin& path, const LoadDef& def) {
  pugi::xml_document document;
  if (const auto parsed = tiled::parse_xml(text, document); !parsed) return failure(parsed);
  const std::string_view kind = document.document_element().name();
  if (kind == "map") return tiled::level_of(document.document_element(), path, def);
  if (kind == "tileset" || kind == "template") return tiled::not_a_map(kind);
  return failure("this XML is not a level: it holds " + in_quotes(kind) + ", where a Tiled map has \"map\"");
}

}  // namespace skulk
