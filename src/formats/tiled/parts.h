#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/mesh_readers.h"
#include "formats/tiled/element.h"
#include "formats/tiled/map.h"

namespace skulk::tiled {

/// Adds an element's name, class and properties to those that `tags` has.
void read_tags(const Element& element, Tags& tags);

/// Reads tilesets and objects, and the files that they name: each once, and from the folder of the file that names it.
class PartReader {
 public:
  PartReader(Map& map, std::vector<std::string>& sources) : map_(map), sources_(sources) {}

  /// The tilesets of a map or a template. `path` is of the file that holds the element.
  Numbering numbering(const Element& holder, const Origin& path);
  Object object(const Element& element, const Numbering& of_map, const Origin& path);

 private:
  /// Its tileset is read only for an object of the map. A tile's shape needs none, so no files name each other in a
  /// ring.
  struct Template {
    std::string path;
    pugi::xml_document document;
    Object object;
    std::uint32_t tile_number = 0;
    std::size_t bytes = 0;  // That it adds to each object.
  };

  const Tileset* tileset(const Element& element, const Origin& path);
  void read_tileset(const Element& element, const Origin& path, Tileset& set);
  void read_tile(const Element& element, const Origin& path, Tileset& set);
  /// A blank one if the object names none.
  Template& template_of(const Element& user, const Origin& path);
  /// The root of a file, which must be a `kind`. After an error it is empty.
  Element open(const Element& user, const std::string& path, const char* kind, pugi::xml_document& document);
  /// Of the file that an attribute names; empty after an error.
  std::string path_in(const Element& user, const char* attribute, const char* kind, const Origin& holder);

  Map& map_;
  std::vector<std::string>& sources_;
  std::map<std::pair<Origin, std::string>, std::string> paths_;  // By the holder and the name.
  std::map<std::string, const Tileset*> tilesets_;               // By path.
  std::map<std::string, Template> templates_;
  std::size_t bytes_read_ = 0;
  std::size_t bytes_copied_ = 0;  // From templates.
};

}  // namespace skulk::tiled
