#include "world/room_names.h"

#include <algorithm>
#include <map>
#include <string>
#include <tuple>
#include <utility>

#include "geometry/line.h"
#include "geometry/locate.h"
#include "world/room_words.h"

namespace skulk {
namespace {

constexpr double most_region_buckets = 1024;  // Each may list every region, if they all overlap.

double outline_area(const Outline& outline) {
  double twice = 0;
  for (std::size_t corner = 2; corner < outline.points.size(); ++corner)
    twice += side(outline.points[0], outline.points[corner - 1], outline.points[corner]);
  return std::abs(twice) / 2;
}

/// The height that most floor is within a metre of; of near equals, the lowest.
double main_height(const Mesh& floor, const RoomGrid& grid) {
  std::vector<double> heights;
  heights.reserve(grid.cells.size());
  for (const Place cell : grid.cells) heights.push_back(floor.height(cell));
  std::sort(heights.begin(), heights.end());
  std::vector<std::ptrdiff_t> counts;
  for (auto low = heights.begin(); low != heights.end(); ++low)
    counts.push_back(std::upper_bound(low, heights.end(), *low + 2) - low);
  if (counts.empty()) return 0;
  const std::ptrdiff_t most = *std::max_element(counts.begin(), counts.end());
  const auto first = std::find_if(counts.begin(), counts.end(), [&](auto count) { return 4 * count >= 3 * most; });
  return *(heights.begin() + (first - counts.begin()) + *first / 2);
}

}  // namespace

// Crates that can be pushed are left out, so that names stay when they move.
RoomNames::RoomNames(const WorldData& world) : grid_(*world.bare_floor) {
  const Mesh& floor = *world.bare_floor;
  name_regions(world);
  std::vector<Index> given(grid_.cells.size(), no_index);
  for (const NamedRegion& named : regions_) {
    Box box;
    for (const Vec2 point : world.regions.all()[named.region].outline.points) box.add(point - world.frame.origin);
    grid_.within(box, [&](Index cell) {
      if (given[cell] == no_index && world.regions.contains(named.region, floor.position(grid_.cells[cell])))
        given[cell] = named.room;
    });
  }
  RoomParts found = divide_floor(floor, grid_, std::move(given), count_of(rooms));
  describe(world, found);
  cell_rooms_ = std::move(found.parts);
}

void RoomNames::name_regions(const WorldData& world) {
  const std::vector<Region>& all = world.regions.all();
  std::map<std::string, Index> numbers;
  std::vector<double> areas;
  for (Index region = 0; region < all.size(); ++region) {
    areas.push_back(outline_area(all[region].outline));
    if (all[region].name.empty()) continue;
    const auto [entry, is_new] = numbers.emplace(all[region].name, count_of(rooms));
    if (is_new) rooms.push_back({all[region].name, world.frame.outward(world.regions.middle(region))});
    regions_.push_back({region, entry->second});
  }
  std::stable_sort(regions_.begin(), regions_.end(),
                   [&](const NamedRegion& a, const NamedRegion& b) { return areas[a.region] < areas[b.region]; });
  region_buckets_ =
      Buckets(count_of(regions_), std::min<double>(count_of(regions_), most_region_buckets), [&](Index named) {
        const auto [low, high] = world.regions.box(regions_[named].region);
        return std::array{low, Vec2{high.x, low.y}, high, Vec2{low.x, high.y}};
      });
}

void RoomNames::describe(const WorldData& world, const RoomParts& found) {
  struct Measure {
    double cells = 0;
    Vec3 sum;
    Volume bounds;
    double clearance = 0;
    double label_score = -infinity;
  };
  const Mesh& floor = *world.bare_floor;
  std::vector<Measure> measures(found.count);
  Box level;
  for (Index cell = 0; cell < grid_.cells.size(); ++cell) {
    if (found.parts[cell] == no_index) continue;
    const Vec3 position = floor.position(grid_.cells[cell]);
    Measure& measure = measures[found.parts[cell]];
    measure.cells += 1;
    measure.sum = measure.sum + position;
    measure.bounds.add(position);
    measure.clearance = std::max(measure.clearance, found.clearances[cell]);
    level.add(plan(position));
  }
  std::vector<std::string> taken;
  taken.reserve(rooms.size());
  for (const Room& room : rooms) taken.push_back(room.name);
  rooms.resize(found.count, {.name = {}, .label = {}, .generated = true});
  for (Index cell = 0; cell < grid_.cells.size(); ++cell) {
    if (found.parts[cell] == no_index) continue;
    const Vec3 position = floor.position(grid_.cells[cell]);
    Measure& measure = measures[found.parts[cell]];
    const double score = found.clearances[cell] - 0.25 * distance(position, measure.sum * (1 / measure.cells));
    if (score <= measure.label_score) continue;
    measure.label_score = score;
    rooms[found.parts[cell]].label = world.frame.outward(position);
    rooms[found.parts[cell]].area = measure.cells * squared(grid_.step);
  }

  // Across a long, thin level there is no north or south to speak of.
  const double least_span = std::max(0.5 * level.longer_side(), grid_.step);
  const double ground = main_height(floor, grid_);
  const double north = northward(*world.level);
  std::vector<RoomShape> shapes;
  for (std::size_t part = taken.size(); part < found.count; ++part) {
    const Measure& measure = measures[part];
    const Vec3 middle = measure.sum * (1 / measure.cells);
    const Vec2 offset = (plan(middle) - between(level.low, level.high, 0.5)) * 2;
    shapes.push_back(
        {rooms[part].area,
         2 * measure.clearance + grid_.step / 2,
         {offset.x / std::max(level.size().x, least_span), north * offset.y / std::max(level.size().y, least_span)},
         middle.z - ground,
         measure.bounds.top - measure.bounds.bottom,
         found.neighbours[part]});
  }
  std::vector<std::string> names = name_shapes(shapes, taken);
  for (std::size_t part = 0; part < names.size(); ++part) rooms[taken.size() + part].name = std::move(names[part]);
}

Index RoomNames::at(const WorldData& world, Vec3 point) const {
  const Mesh& floor = *world.bare_floor;
  const Place place = snap(floor, point, snap_distance, eye_headroom);
  if (!place.valid()) return no_index;
  const Vec3 position = floor.position(place);
  for (const Index named : region_buckets_.at(place.point))
    if (world.regions.contains(regions_[named].region, position)) return regions_[named].room;
  // The nearest cell in a straight line; or on a ledge or in a cranny, the nearest of any.
  std::tuple<bool, double, Index> best{true, infinity, no_index};
  for (const double reach : {grid_.step, 3 * grid_.step + snap_distance}) {
    grid_.within(box_around(place.point, reach), [&](Index cell) {
      const double gap = distance(floor.position(grid_.cells[cell]), position);
      if (cell_rooms_[cell] == no_index || (!std::get<0>(best) && gap >= std::get<1>(best))) return;
      const bool hidden = !in_line(floor, place, grid_.cells[cell]);
      if (!hidden || (floor.uneven() && gap <= eye_headroom)) best = std::min(best, {hidden, gap, cell_rooms_[cell]});
    });
    if (!std::get<0>(best)) break;
  }
  return std::get<2>(best);
}

const RoomNames& room_names(const WorldData& world) {
  return *world.lazy_rooms.get([&] { return std::make_shared<const RoomNames>(world); });
}

const std::vector<Room>& rooms_of(const World& world) { return room_names(*world.data()).rooms; }

const Room* room_at(const World& world, Vec3 point) {
  const WorldData& data = *world.data();
  const RoomNames& names = room_names(data);
  const Index room = names.at(data, data.frame.inward(point));
  return room == no_index ? nullptr : &names.rooms[room];
}

}  // namespace skulk
