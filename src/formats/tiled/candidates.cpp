#include "formats/tiled/candidates.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/failure.h"
#include "formats/text.h"

namespace skulk::tiled {
namespace {

struct Candidates {
  std::array<std::vector<std::string>, 3> layers;  // By their kind.
  std::set<std::string> classes;
  std::set<std::string> properties;
  bool shapes = false;
};

Candidates candidates_in(const Map& map) {
  Candidates found;
  const auto note = [&](const Tags& tags) {
    if (!tags.kind.empty()) found.classes.insert(tags.kind);
    for (const auto& [key, value] : tags.properties)
      if (is_true(value)) found.properties.insert(key);
  };
  for (const Layer& layer : map.layers) {
    found.layers[static_cast<std::size_t>(layer.kind)].push_back(layer.tags.name);
    note(layer.tags);
  }
  each_tagged(map, note);
  for (const Tileset& set : map.tilesets)
    for (const auto& [id, tile] : set.tiles) found.shapes = found.shapes || !tile.shapes.empty();
  return found;
}

std::string suggestion_for(const Map& map, const std::string& name) {
  const Candidates found = candidates_in(map);
  std::vector<std::string> names(found.properties.begin(), found.properties.end());
  names.insert(names.end(), found.classes.begin(), found.classes.end());
  for (const auto& layers : found.layers) names.insert(names.begin(), layers.begin(), layers.end());
  for (const std::string& other : names) {
    const std::string key = key_of(other);
    if (likely_meant(key_of(name), std::array<std::string_view, 1>{key}))
      return "; did you mean " + in_quotes(other) + "? ";
  }
  return ". ";
}

bool is_in(const Map& map, const std::string& name) {
  const Names names = Names::given({name});
  return names.speak_of(map) || (names.take_shapes() && candidates_in(map).shapes);
}

}  // namespace

std::string listed(const std::vector<std::string>& items) {
  constexpr std::size_t most_listed = 20;
  std::vector<std::string_view> shown(items.begin(),
                                      items.begin() + static_cast<std::ptrdiff_t>(std::min(items.size(), most_listed)));
  if (items.size() > most_listed)
    return joined(shown, ", ") + " and " + std::to_string(items.size() - most_listed) + " more";
  if (items.size() < 2) return joined(shown, "");
  shown.pop_back();
  return joined(shown, ", ") + " and " + items.back();
}

std::string candidates_text(const Map& map) {
  const Candidates found = candidates_in(map);
  std::string sentence;
  const auto add = [&](const char* one, const char* many, const auto& names) {
    std::vector<std::string> quoted;
    quoted.reserve(names.size());
    for (const std::string& name : names) quoted.push_back(in_quotes(name));
    if (!quoted.empty()) sentence += std::string("; the ") + (quoted.size() == 1 ? one : many) + " " + listed(quoted);
  };
  add("tile layer", "tile layers", found.layers[0]);
  add("object layer", "object layers", found.layers[1]);
  add("group", "groups", found.layers[2]);
  add("class", "classes", found.classes);
  add("property", "properties", found.properties);
  if (found.shapes) sentence += "; and tiles' collision shapes, as " + in_quotes(shapes_name);
  return sentence.empty() ? "The map has no layer of tiles or objects" : "The map has" + sentence.substr(1);
}

Result<Names> checked_names(const Map& map, const std::vector<std::string>& names, const std::string& flag) {
  std::vector<std::string> single;
  for (const std::string& name : names) {
    if (is_in(map, name)) {
      single.push_back(name);
      continue;
    }
    for (const std::string_view part : split(name, ',')) {
      if (!is_in(map, single.emplace_back(part)))
        return failure(flag + " names " + in_quotes(part) + ", which is not in the map" +
                       suggestion_for(map, single.back()) + candidates_text(map));
    }
  }
  return Names::given(single);
}

}  // namespace skulk::tiled
