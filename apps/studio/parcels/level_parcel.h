#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parcels/parcel.h"
#include "skulk/bake.h"
#include "skulk/formats.h"

namespace skulk::studio {

struct Reading {
  LoadDef load{};
  BakeDef bake{};  ///< For a 3D level.
};

struct OpenedLevel {
  std::string name;  ///< Of the file, without its folder.
  LevelFile file;    ///< A 3D level has its world.
  /// Its text, if it is a flat level in Skulk's JSON and in metres. Only such a file is ever saved over.
  std::optional<std::string> own_text{};
};

/// A level that cannot be baked is an error too. Each error starts with the path.
Result<OpenedLevel> open_level(const std::string& path, const Reading& reading);

/// About it: "name", "warnings" and "choices". Its parts: "level", which is Skulk's JSON without any triangles;
/// "source", if it has its `own_text`; and "world", a .skw file, if it is 3D.
Result<Parcel> level_parcel(const OpenedLevel& opened);

/// Opens the level among the files that a user picked, with no file but those. About them: "scale", "up", "walls",
/// "floors" and "simplify", each as its flag and each optional.
Result<Parcel> open_picked(std::string_view parcel, const TaskHook& tasks = {});

/// Bakes the level of the one part, a .skw file, into the part "world". It is for "bodies", each with the keys of a
/// level's own and with no abilities but those it lists; or, if "arena" is true, for the arena's standard rules.
Result<Parcel> bake_again(std::string_view parcel, const TaskHook& tasks = {});

}  // namespace skulk::studio
