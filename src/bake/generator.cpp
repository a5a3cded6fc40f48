#include "skulk/generator.h"

#include <algorithm>
#include <string>
#include <utility>

#include "core/angles.h"
#include "core/failure.h"
#include "core/groups.h"
#include "core/random.h"
#include "core/vectors.h"

namespace skulk {
namespace {

constexpr double plot = 10;  // Metres.

Outline outline_of(const Box& box) { return {{box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}}; }

/// A length in quarter metres, which a file stores exactly.
double quarters(Random& random, double lowest, double highest) {
  return lowest + 0.25 * random.below(static_cast<std::uint32_t>((highest - lowest) * 4) + 1);
}

/// Each room covers at least the middle 5 m of its plot, so a straight corridor joins any two neighbours.
void add_room(Vec2 centre, Random& random, Level& level) {
  Box room;
  room.low = centre - Vec2{quarters(random, 2.5, 4.5), quarters(random, 2.5, 4.5)};
  room.high = centre + Vec2{quarters(random, 2.5, 4.5), quarters(random, 2.5, 4.5)};
  level.floors.push_back(outline_of(room));
  level.regions.push_back({"room " + std::to_string(level.regions.size() + 1), outline_of(room)});
  if (std::min(room.size().x, room.size().y) < 6.5 || random.share() < 0.25) return;

  const Vec2 half{quarters(random, 0.5, 1.25), quarters(random, 0.5, 1.25)};
  const Vec2 turn = direction(random.share() < 0.3 ? random.between(0, 90) : 0);
  Outline crate = outline_of({opposite(half), half});
  for (Vec2& point : crate.points) {
    point = between(room.low, room.high, 0.5) + rotated(point, turn);
    point = {std::round(point.x * 100) / 100, std::round(point.y * 100) / 100};
  }
  level.walls.push_back({std::move(crate)});
}

void add_corridor(Vec2 from, Vec2 to, Random& random, Level& level) {
  const Vec2 along = unit(to - from);
  const double width = quarters(random, 1.25, 2.5);
  const double offset = quarters(random, -2.5, 2.5 - width);
  Box corridor;
  corridor.add(from + along * 2 + left_of(along) * offset);
  corridor.add(to - along * 2 + left_of(along) * (offset + width));
  level.floors.push_back(outline_of(corridor));
}

}  // namespace

Result<Level> generate_level(const GeneratorDef& def) {
  const auto checked = check_limits({{"columns", static_cast<double>(def.columns), 1, 1000},
                                     {"rows", static_cast<double>(def.rows), 1, 1000},
                                     {"the number of rooms", static_cast<double>(def.columns) * def.rows, 1, 100'000}});
  if (!checked) return failure(checked);
  const auto columns = static_cast<Index>(def.columns);
  const Index rooms = columns * static_cast<Index>(def.rows);
  const auto centre = [&](Index room) {
    const Index row = room / columns;
    return Vec2{room % columns + 0.5, row + 0.5} * plot;
  };

  Random random(def.seed);
  Level level{"Generated " + std::to_string(def.seed)};
  std::vector<std::pair<Index, Index>> doors;
  for (Index room = 0; room < rooms; ++room) {
    add_room(centre(room), random, level);
    if (room % columns > 0) doors.emplace_back(room - 1, room);
    if (room >= columns) doors.emplace_back(room - columns, room);
  }
  for (Index left = count_of(doors); left > 1; --left) std::swap(doors[left - 1], doors[random.below(left)]);
  Groups joined(rooms);
  constexpr double loop_chance = 0.45;
  for (const auto& [from, to] : doors) {
    if (joined.of(from) == joined.of(to) && random.share() >= loop_chance) continue;
    joined.join(from, to);
    add_corridor(centre(from), centre(to), random, level);
  }
  return level;
}

}  // namespace skulk
