#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "formats/meanings.h"
#include "skulk/formats.h"

namespace skulk {

inline constexpr std::size_t most_triangles = 5'000'000;          ///< In a mesh file, with each instance counted.
inline constexpr std::size_t longest_name = 200;                  ///< Bytes. The rest of a name is dropped.
inline constexpr std::size_t most_vertices = 3 * most_triangles;  ///< In an OBJ file, or in one accessor of glTF.
inline constexpr std::size_t most_corners = 1000;  ///< Of a face. Cutting it up takes more than linear time.

struct MeshSize {
  std::size_t vertices = 0;
  std::size_t triangles = 0;
};

/// Readers count before they build, so that a mesh past a limit costs no memory.
Result<void> check_mesh_size(const MeshSize& size);
Result<void> check_corners(std::size_t corners);

/// How to read a mesh file.
struct MeshDef {
  double scale = 1;
  Up up = Up::y;                     ///< Of the file.
  Up level_up = Up::y;               ///< If it differs, the mesh is given a quarter turn about x.
  std::vector<MeaningRule> rules{};  ///< The first that matches counts, in place of what the names say.
  bool navigation = false;           ///< All of its floor is ready navigation polygons.
  bool entities = true;              ///< Read `NAME.entities.json`, if it is there.

  /// From the file's units and axes to the level's.
  Vec3 placed(Vec3 point) const;
};

/// Sorts the faces that a reader finds into shapes and polygons, and welds the corners of each shape.
class MeshBuilder {
 public:
  explicit MeshBuilder(const MeshDef& def);

  /// Whose the next faces are. `names` end with the object's own.
  void select(std::string_view material, std::span<const std::string_view> names);
  /// Corners in the file's units, anticlockwise from the front. Triangles with no area are dropped.
  Result<void> add_face(std::span<const Vec3> corners);
  void warn(std::string warning) { file_.warnings.push_back(std::move(warning)); }
  Result<LevelFile> finish();

 private:
  void add_triangle(const std::array<Vec3, 3>& corners);

  const MeshDef& def_;
  LevelFile file_;
  std::vector<bool> rules_used_;
  std::multimap<std::pair<std::string, std::string>, std::size_t> shapes_by_name_;     // By object and material.
  std::map<std::tuple<std::size_t, double, double, double>, std::uint32_t> vertices_;  // By shape and position.
  Use use_ = Use::shape;
  std::size_t shape_ = 0;
  std::size_t triangles_ = 0;
};

}  // namespace skulk
