#pragma once

#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "formats/json_node.h"
#include "skulk/error.h"
#include "skulk/vector.h"

// Tiled's JSON is first turned into the tree of its XML, so that one reader serves both and the two cannot disagree.
namespace skulk::tiled {

inline constexpr int deepest_group = 24;  ///< Groups in groups, or members in the members of a property.

/// `text` is as `decode_text` gives it.
Result<void> parse_xml(std::string_view text, pugi::xml_document& document);
/// A map, a tileset or a template, as the element `name`. Its faults go with the JSON's problems.
void translate_json(const JsonNode& root, const char* name, pugi::xml_document& document);

/// An element that knows what to call itself. Only the first error is kept, and reads after it give harmless values,
/// so a reader can go straight through and look once at the end.
class Element {
 public:
  Element(pugi::xml_node node, std::string title, std::optional<Error>& error);

  pugi::xml_node node() const { return node_; }
  const std::string& title() const { return title_; }
  /// Another element, which is called as this one is unless it has a `title`.
  Element with(pugi::xml_node node, const std::string& title = "") const;
  /// It may be absent, and then has no attributes.
  Element child(const char* name) const { return with(node_.child(name)); }

  bool has_child(const char* name) const { return !node_.child(name).empty(); }
  bool has(const char* attribute) const { return !node_.attribute(attribute).empty(); }
  std::string_view word(const char* attribute) const { return node_.attribute(attribute).value(); }
  /// Within 1e9 of 0.
  double number(const char* attribute, double absent) const;
  Vec2 pair(const char* x, const char* y, Vec2 absent = {}) const { return {number(x, absent.x), number(y, absent.y)}; }
  /// With no value for `absent`, the attribute must be there.
  std::int64_t whole(const char* attribute, std::int64_t lowest, std::int64_t highest,
                     std::optional<std::int64_t> absent = std::nullopt) const;

  void refuse(const std::string& reason) const;
  bool failed() const { return error_->has_value(); }

 private:
  void refuse_missing(const char* attribute) const;

  pugi::xml_node node_;
  std::string title_;
  std::optional<Error>* error_;
};

}  // namespace skulk::tiled
