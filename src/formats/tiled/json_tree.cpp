// Tiled's JSON as the tree of its XML. Most keys are attributes of the same name, and the rest are spelt out here.
#include <algorithm>
#include <array>
#include <utility>

#include "formats/text.h"
#include "formats/tiled/element.h"

namespace skulk::tiled {
namespace {

void put(pugi::xml_node element, const char* attribute, const std::string& value) {
  element.append_attribute(attribute).set_value(value.c_str());
}

/// JSON values that wait to be put into elements.
using Waiting = std::vector<std::pair<JsonNode, pugi::xml_node>>;

/// The properties of Tiled before 1.2, and the members of a class, are an object of names and values.
void add_members(const JsonNode& outer, pugi::xml_node holder) {
  for (Waiting waiting{{outer, holder}}; !waiting.empty();) {
    auto [members, parent] = waiting.back();
    waiting.pop_back();
    pugi::xml_node list = parent.append_child("properties");
    for (const std::string& name : members.keys()) {
      const pugi::xml_node property = list.append_child("property");
      put(property, "name", name);
      if (members[name].is_object()) waiting.emplace_back(members[name], property);
      if (!members[name].is_object() && !members[name].is_list()) put(property, "value", members[name].spelt());
    }
  }
}

pugi::xml_node add_plain_values(const JsonNode& node, const char* name, pugi::xml_node parent) {
  const pugi::xml_node element = parent.append_child(name);
  for (const std::string& key : node.keys())
    if (node.has(key) && key != "data" && !node[key].is_list() && !node[key].is_object())
      put(element, key.c_str(), node[key].spelt());
  return element;
}

/// With its plain values as attributes, and its properties.
pugi::xml_node add_element(const JsonNode& node, const char* name, pugi::xml_node parent) {
  pugi::xml_node element = add_plain_values(node, name, parent);
  if (!node.has("properties")) return element;
  if (node["properties"].is_object()) {
    add_members(node["properties"], element);
    return element;
  }
  const pugi::xml_node list = element.append_child("properties");
  for (const JsonNode& item : node.items("properties")) {
    const pugi::xml_node property = add_plain_values(item, "property", list);
    if (item.has("value") && item["value"].is_object()) add_members(item["value"], property);
  }
  return element;
}

void add_object(const JsonNode& node, pugi::xml_node parent) {
  pugi::xml_node object = add_element(node, "object", parent);
  for (const char* form : {"ellipse", "capsule", "point"})
    if (node.has(form) && node[form].flag()) object.append_child(form);
  if (node.has("text")) object.append_child("text");
  for (const char* form : {"polygon", "polyline"}) {
    if (!node.has(form)) continue;
    std::string points;
    for (const JsonNode& point : node.items(form)) points += point["x"].spelt() + "," + point["y"].spelt() + " ";
    put(object.append_child(form), "points", points);
  }
}

void add_objects(const JsonNode& node, pugi::xml_node parent) {
  const pugi::xml_node group = add_element(node, "objectgroup", parent);
  for (const JsonNode& object : node.items("objects")) add_object(object, group);
}

void add_tile_layer(const JsonNode& node, pugi::xml_node parent) {
  pugi::xml_node data = add_element(node, "layer", parent).append_child("data");
  put(data, "encoding", node.has("encoding") ? node["encoding"].string() : "csv");
  if (node.has("compression")) put(data, "compression", node["compression"].string());
  if (node.has("data")) data.text().set(node["data"].spelt().c_str());
  for (const JsonNode& chunk : node.items("chunks"))
    add_element(chunk, "chunk", data).text().set(chunk["data"].spelt().c_str());
}

void add_layers(const JsonNode& holder, pugi::xml_node parent, Waiting& groups) {
  constexpr std::array<std::string_view, 4> types = {"tilelayer", "objectgroup", "group", "imagelayer"};
  for (const JsonNode& layer : holder.items("layers")) {
    const std::string type = layer["type"].string();
    if (type == types[0]) {
      add_tile_layer(layer, parent);
    } else if (type == types[1]) {
      add_objects(layer, parent);
    } else if (type == types[2]) {
      groups.emplace_back(layer, add_element(layer, "group", parent));
    } else if (type != types[3]) {
      layer.refuse((layer.has("name") ? "(the layer " + in_quotes(layer["name"].spelt()) + ") " : "") +
                   "has the type " + in_quotes(type) + ", but Tiled's are " + joined(types, ", "));
    }
  }
}

pugi::xml_node add_tile(const JsonNode& node, pugi::xml_node tileset) {
  pugi::xml_node tile = add_element(node, "tile", tileset);
  if (node.has("objectgroup")) add_objects(node["objectgroup"], tile);
  if (node.has("imagewidth") && node.has("imageheight")) {
    const pugi::xml_node image = tile.append_child("image");
    put(image, "width", node["imagewidth"].spelt());
    put(image, "height", node["imageheight"].spelt());
  }
  return tile;
}

void add_tileset(const JsonNode& node, pugi::xml_node parent) {
  pugi::xml_node tileset = add_element(node, "tileset", parent);
  for (const char* part : {"tileoffset", "grid"})
    if (node.has(part)) add_element(node[part], part, tileset);
  // Before 1.2, tiles were an object by their ids, and their properties another.
  if (node.has("tiles") && node["tiles"].is_object()) {
    for (const std::string& id : node["tiles"].keys()) put(add_tile(node["tiles"][id], tileset), "id", id);
  } else {
    for (const JsonNode& tile : node.items("tiles")) add_tile(tile, tileset);
  }
  if (!node.has("tileproperties")) return;
  for (const std::string& id : node["tileproperties"].keys()) {
    pugi::xml_node tile = tileset.append_child("tile");
    put(tile, "id", id);
    add_members(node["tileproperties"][id], tile);
  }
}

}  // namespace

void translate_json(const JsonNode& root, const char* name, pugi::xml_document& document) {
  if (std::string_view(name) == "tileset") return add_tileset(root, document.root());
  const pugi::xml_node element = add_element(root, name, document.root());
  for (const JsonNode& tileset : root.items("tilesets")) add_tileset(tileset, element);
  if (root.has("tileset")) add_tileset(root["tileset"], element);
  if (root.has("object")) add_object(root["object"], element);
  for (Waiting groups{{root, element}}; !groups.empty();) {
    const auto [group, parent] = groups.back();
    groups.pop_back();
    add_layers(group, parent, groups);
  }
}

}  // namespace skulk::tiled
