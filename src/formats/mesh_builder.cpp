#include "formats/mesh_builder.h"

#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "core/vectors.h"
#include "formats/face_triangles.h"
#include "formats/text.h"

namespace skulk {

Result<void> check_mesh_size(const MeshSize& size) {
  if (size.triangles > most_triangles)
    return failure("the mesh has more than the limit of " + std::to_string(most_triangles) + " triangles");
  if (size.vertices > most_vertices)
    return failure("the mesh has more than the limit of " + std::to_string(most_vertices) + " vertices");
  return {};
}

Result<void> check_corners(std::size_t corners) {
  if (corners >= 3 && corners <= most_corners) return {};
  return failure("a face has " + std::to_string(corners) + " corners, but needs from 3 to " +
                 std::to_string(most_corners));
}

Vec3 MeshDef::placed(Vec3 point) const {
  if (up == level_up) return point * scale;
  return (up == Up::y ? Vec3{point.x, -point.z, point.y} : Vec3{point.x, point.z, -point.y}) * scale;
}

MeshBuilder::MeshBuilder(const MeshDef& def) : def_(def), rules_used_(def.rules.size()) {
  file_.level.up = def.level_up;
}

void MeshBuilder::select(std::string_view material, std::span<const std::string_view> names) {
  material = clipped(material, longest_name);
  std::vector<std::string_view> given;
  for (const std::string_view name : names)
    if (!name.empty()) given.push_back(clipped(name, longest_name));
  const auto rule = std::find_if(def_.rules.begin(), def_.rules.end(), [&](const MeaningRule& candidate) {
    const auto fits = [&](std::string_view name) { return matches(candidate.pattern, name); };
    return fits(material) || std::any_of(given.begin(), given.end(), fits);
  });
  if (rule != def_.rules.end()) rules_used_[static_cast<std::size_t>(rule - def_.rules.begin())] = true;
  auto [surface, use] = rule != def_.rules.end() ? rule->meaning : meaning_of(material, given);
  surface.name = material;
  use_ = use == Use::shape && def_.navigation && surface.footing == Footing::floor ? Use::navigation : use;
  if (use_ != Use::shape) return;

  std::vector<Shape>& shapes = file_.level.shapes;
  const std::pair<std::string, std::string> key(given.empty() ? "" : given.back(), material);
  for (auto [known, end] = shapes_by_name_.equal_range(key); known != end; ++known) {
    shape_ = known->second;
    if (shapes[shape_].surface == surface) return;
  }
  shape_ = shapes.size();
  shapes_by_name_.emplace(key, shape_);
  shapes.push_back({.name = key.first, .surface = std::move(surface)});
}

Result<void> MeshBuilder::add_face(std::span<const Vec3> corners) {
  if (auto checked = check_corners(corners.size()); !checked) return checked;
  triangles_ += corners.size() - 2;
  if (auto checked = check_mesh_size({.triangles = triangles_}); !checked) return checked;
  for (const Vec3 corner : corners)
    if (!finite(def_.placed(corner))) return failure("the corner " + text(def_.placed(corner)) + " is not finite");
  for (const auto& [a, b, c] : face_triangles(corners))
    add_triangle({def_.placed(corners[a]), def_.placed(corners[b]), def_.placed(corners[c])});
  return {};
}

void MeshBuilder::add_triangle(const std::array<Vec3, 3>& corners) {
  if (use_ == Use::nothing || cross(corners[1] - corners[0], corners[2] - corners[0]) == Vec3{}) return;
  if (use_ == Use::navigation) {
    file_.level.polygons.emplace_back(corners.begin(), corners.end());
    return;
  }
  Shape& shape = file_.level.shapes[shape_];
  const auto vertex = [&](Vec3 corner) {
    const auto [found, fresh] = vertices_.try_emplace({shape_, corner.x, corner.y, corner.z},
                                                      static_cast<std::uint32_t>(shape.vertices.size()));
    if (fresh) shape.vertices.push_back(corner);
    return found->second;
  };
  shape.triangles.push_back({vertex(corners[0]), vertex(corners[1]), vertex(corners[2])});
}

Result<LevelFile> MeshBuilder::finish() {
  std::erase_if(file_.level.shapes, [](const Shape& shape) { return shape.triangles.empty(); });
  if (file_.level.flat())
    return failure(triangles_ == 0 ? "the mesh has no faces" : "every face of the mesh is left out or has no area");
  for (std::size_t rule = 0; rule < def_.rules.size(); ++rule)
    if (!rules_used_[rule])
      warn("the pattern " + in_quotes(def_.rules[rule].pattern) + " is the first match of no material or object");
  return std::move(file_);
}

}  // namespace skulk
