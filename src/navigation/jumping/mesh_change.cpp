#include "navigation/jumping/mesh_change.h"

#include <tuple>

#include "geometry/locate.h"

namespace skulk {
namespace {

bool same(const Sheet& a, const Sheet& b) {
  const auto contents = [](const Sheet& sheet) {
    const auto& [triangles, relief] = sheet;
    return std::tie(relief.lowest, relief.columns, relief.rows, triangles.points, triangles.origins, relief.corners);
  };
  return &a == &b || (a.relief.origin == b.relief.origin && contents(a) == contents(b));
}

void add_sheets_not_in(const Mesh& mesh, const Mesh& other, std::vector<Box>& boxes) {
  const auto by_origin = [](const Sheet* a, const Sheet* b) {
    return std::tie(a->relief.origin.x, a->relief.origin.y) < std::tie(b->relief.origin.x, b->relief.origin.y);
  };
  std::vector<const Sheet*> others;
  others.reserve(other.sheets.size());
  for (const auto& sheet : other.sheets) others.push_back(sheet.get());
  std::sort(others.begin(), others.end(), by_origin);
  for (const auto& sheet : mesh.sheets) {
    const auto [first, end] = std::equal_range(others.begin(), others.end(), sheet.get(), by_origin);
    if (std::any_of(first, end, [&](const Sheet* twin) { return same(*sheet, *twin); })) continue;
    Box& box = boxes.emplace_back();
    for (const Vec2 point : sheet->triangles.points) box.add(point);
  }
}

}  // namespace

void add_changed_sheets(const Mesh& before, const Mesh& after, std::vector<Box>& boxes) {
  add_sheets_not_in(before, after, boxes);
  add_sheets_not_in(after, before, boxes);
}

Place carry_over(const Mesh& before, const Mesh& after, Place place) {
  const double height = before.height(place);
  for (const Index triangle : after.buckets.at(place.point))
    if (after.corners(triangle) == before.corners(place.triangle) && after.height({place.point, triangle}) == height)
      return {place.point, triangle};
  return locate(after, place.point, height);
}

}  // namespace skulk
