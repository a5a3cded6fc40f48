#pragma once

#include <span>
#include <string>
#include <string_view>

#include "skulk/level.h"

namespace skulk {

/// What becomes of triangles.
enum class Use { shape, navigation, nothing };

struct Meaning {
  Surface surface{};
  Use use = Use::shape;
};

/// A row of a level file's table of surfaces.
struct MeaningRule {
  std::string pattern;
  Meaning meaning;
};

/// Whether all of `name` fits `pattern`, in any letter case. `*` stands for any text and `?` for one byte.
bool matches(std::string_view pattern, std::string_view name);

/// What Quake's materials and Skulk's own words say of a material on an object. `names` are the object's and those of
/// what holds it. docs/levels.md lists the words.
Meaning meaning_of(std::string_view material, std::span<const std::string_view> names);

}  // namespace skulk
